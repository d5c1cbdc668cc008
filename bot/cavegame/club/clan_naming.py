"""What a clan may be called, and how a name or a drawing that was reset is known again."""

import unicodedata
from hashlib import blake2b

from cavegame.games.caveman.rules.names import BEASTS_SIDE, CLANS
from cavegame.rules.refusals import Refusal
from cavegame.rules.typed_text import folded, words_in

LONGEST_NAME = 20
_RESERVED = {folded(side.name) for side in (BEASTS_SIDE, *CLANS)}


def checked(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A clan's name can have {LONGEST_NAME} letters at most. Cavemen tire easily.")
    if not name.isprintable() or not words_in(name):
        raise Refusal("A clan's name needs a letter or a number, and can have no invisible characters.")
    if folded(name) in _RESERVED:
        raise Refusal(f"The computer plays as {name}. Pick another name.")
    return name


def digest(shown: str | bytes) -> str:
    """A name's is the same however it is spaced, accented or capitalised."""
    return blake2b(
        "".join(words_in(shown)).encode() if isinstance(shown, str) else shown, digest_size=16
    ).hexdigest()
