"""Facts: what the rules say of an event, an outcome or a refusal. A game's narrator has the words."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

from cavegame.rules.values import Document, Value


class Fact:
    """Each game derives its facts from one base, whose tag keeps them apart from other games':

        class FarmersFact(Fact, Value, frozen=True, omit_defaults=True, tag="farmers.{}".format): ...

    The tag is stored. So a released fact keeps its name, and gains only fields that have defaults.
    """

    __slots__ = ()


class Worded(Fact, Value, frozen=True, omit_defaults=True, tag="worded"):
    """A sentence from format 1, which stored no facts. It is shown as it was."""

    text: str
    caption: str = ""


def read_fact(_: type, stored: Document) -> Fact:
    """The fact that was stored. This is msgspec's `dec_hook` for any value that holds facts."""
    fact: Fact = msgspec.convert(stored, _kind(stored["type"]), str_keys=True, dec_hook=read_fact)
    return fact


def kinds(base: type[Fact] = Fact) -> Iterator[Any]:
    """Every class of fact that has been imported."""
    derived: list[type] = base.__subclasses__()
    for kind in derived:
        yield kind
        yield from kinds(kind)


@cache
def _kind(tag: str) -> Any:
    return {kind.__struct_config__.tag: kind for kind in kinds()}[tag]
