from cavegame.narration.narrator import Narrator


class StevensNarrator(Narrator):
    title = "Steven's Rules"
    words = question = option = status = in_words = None
