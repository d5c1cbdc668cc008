from cavegame.narration.narrator import Narrator


class FarmersNarrator(Narrator):
    title = "Farmers and Hunter-Gatherers"
    words = question = option = status = in_words = None
