"""The umpire's ear. A breach of the talk rule costs nothing but a scolding."""

from zlib import crc32

from cavegame.games.caveman.narration.talk.words import Word, real_words
from cavegame.games.caveman.rules.scenario import Talk

_MOST_WORDS = 3
_LONGEST_QUOTE = 24

_ALLOWED = {
    Talk.GRUNTS: "Stick to grunts, made-up words and pictographs, like “Ug ooga 🦣”.",
    Talk.GENEROUS: "You get three words of one syllable, like “Me hit beast”, plus all the grunts you like.",
}
_A_WORD = (
    "{} is a real word, and those have not been invented yet.",
    "{} is a real word. The clan backs away from you slowly.",
    "{} is a real word. Somewhere, a mammoth faints.",
)
_A_NUMBER = (
    "{} is a number. Nobody here can count, and they are happy that way.",
    "{} is a number. Next you will be wanting a wheel.",
)
_A_LONG_WORD = (
    "{} has {} syllables. The shaman has to go and lie down.",
    "{} has {} syllables. Who do you think you are, the Bronze Age?",
    "{} has {} syllables. The clan dozed off after the first.",
)
_A_LONG_NUMBER = ("{} is a number that takes more than one syllable to say. The clan has run out of grunt.",)
_A_SPEECH = (
    "That was {} real words. The ice age ended while you were talking.",
    "That was {} real words. Nobody has a forehead big enough to hold them all.",
    "That was {} real words. You have invented the speech, and nobody thanks you.",
)


def scolding(text: str, talk: Talk) -> str | None:
    """What the umpire says to a message that breaks the rule, in plain text. None if it is allowed."""
    if talk == Talk.FREE:
        return None
    breach = _breach(list(real_words(text)), talk)
    if breach is None:
        return None
    lines, *facts = breach
    line = lines[crc32(text.encode(errors="replace")) % len(lines)]
    return f"{line.format(*facts)} {_ALLOWED[talk]}"


def _breach(words: list[Word], talk: Talk) -> tuple[tuple[str, ...], *tuple[str | int, ...]] | None:
    """The scoldings that fit, and the facts that go in their gaps."""
    if not words:
        return None
    worst = max(words, key=lambda word: word.syllables)
    number = worst.spelling.isdecimal()
    quote = f"“{worst.spelling[:_LONGEST_QUOTE].capitalize()}”"
    if talk == Talk.GRUNTS:
        return (_A_NUMBER if number else _A_WORD), quote
    if worst.syllables > 1:
        return (_A_LONG_NUMBER if number else _A_LONG_WORD), quote, worst.syllables
    return (_A_SPEECH, len(words)) if len(words) > _MOST_WORDS else None
