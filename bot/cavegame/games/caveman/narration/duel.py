from cavegame.narration.narrator import Narrator


class DuelNarrator(Narrator):
    title = "Rock, Paper, Scissors"
    words = question = option = status = in_words = None
