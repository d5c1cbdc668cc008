"""Which option someone meant by what they typed or pasted."""

import re
from collections.abc import Callable, Iterable, Sequence

from cavegame.narration.options import Option
from cavegame.narration.words import listed
from cavegame.rules.refusals import Refusal
from cavegame.rules.typed_text import words_in

_MOST_ASKED = 6


def named(typed: str, options: Sequence[Option]) -> list[Option]:
    """The options whose whole key or shown name this is, whatever its case, spacing and punctuation."""
    text, spelling = typed.strip(), _spelling(typed)
    return (
        [option for option in options if text == option.key]
        or [option for option in options if text == option.label]
        or [option for option in options if spelling and spelling == _spelling(option.key)]
        or [option for option in options if spelling and spelling == _spelling(option.label)]
    )


def matches(typed: str, options: Sequence[Option]) -> list[Option]:
    """The options that are named, or else those whose shown names fit best.

    Part of a key never counts, since the numbers in keys are not those on the board.
    """
    if (found := named(typed, options)) or not (wanted := words_in(typed)):
        return found
    for fits in (str.__eq__, str.startswith, str.__contains__):
        if found := [option for option in options if _holds(option.label, wanted, fits)]:
            return found
    return []


def meant(typed: str, options: Sequence[Option], what: str) -> str:
    """The key of the one option that someone picked, or typed enough of. `what` follows "Say"."""
    if not options:
        raise Refusal("That cannot be done in this game just now.")
    found = matches(typed, options)
    if len(found) == 1:
        return found[0].key
    if 1 < len(found) <= _MOST_ASKED:
        raise Refusal(which(found))
    example = (found or options)[0].label
    raise Refusal(f"Say {what}: pick one from the list that the command offers, such as “{example}”.")


def which(options: Sequence[Option]) -> str:
    """The question to ask when several fit."""
    return f"Which do you mean: {listed((f'“{option.label}”' for option in options), 'or')}?"


def suggested(typed: str, options: Iterable[Option]) -> list[Option]:
    """The options to offer for what has been typed so far, the best first."""
    offered, wanted = list(options), words_in(typed)
    begun = [option for option in offered if all(word in _spelling(option.label) for word in wanted)]
    letters = "".join(wanted)
    keyed = [option for option in offered if letters.isalpha() and letters in _spelling(option.key)]
    return list(dict.fromkeys([*matches(typed, offered), *begun, *keyed]))


def _spelling(text: str) -> str:
    """Its words run together, with numbers kept apart and signed: "1 2" is not "12", nor "-1" "1"."""
    sign = "-" if re.match(r"\s*[-−－]\d", text) else ""
    return sign + "".join(f" {word} " if word.isdigit() else word for word in words_in(text))


def _holds(label: str, wanted: Sequence[str], fits: Callable[[str, str], bool]) -> bool:
    """Whether every wanted word fits a word of the label. A number must be whole: 1 is not 12."""
    words = words_in(label)
    return all(
        want in words if want.isdigit() else any(fits(word, want) for word in words) for want in wanted
    )
