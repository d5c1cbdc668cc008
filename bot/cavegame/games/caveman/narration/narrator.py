from cavegame.narration.narrator import Narrator


class CavemanNarrator(Narrator):
    title = "The Caveman Game"
    words = question = option = status = in_words = None
