"""The scenarios that come in the box."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import msgspec

from cavegame.kit import Kit, Kits
from cavegame.narration.matching import named
from cavegame.narration.options import Option
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Illegal, Refusal
from cavegame.rules.ruleset import Ruleset, Scenario
from cavegame.rules.values import Document
from cavegame.scenarios.key_paths import Mistake, Mistakes


@dataclass(frozen=True)
class Playable:
    """A checked scenario, with the game that it is for."""

    name: str
    kit: Kit[Any]
    scenario: Scenario


def _toml_files(folder: Traversable) -> dict[str, str]:
    found = sorted((file for file in folder.iterdir() if file.name.endswith(".toml")), key=lambda f: f.name)
    return {file.name.removesuffix(".toml"): file.read_text("utf-8") for file in found}


@cache
def sources() -> Mapping[str, str]:
    """The text of each built-in scenario, by name."""
    return _toml_files(files("cavegame_data") / "scenarios")


@cache
def library() -> Mapping[str, Document]:
    """What scenarios may draw on, such as the bestiary."""
    return {name: tomllib.loads(text) for name, text in _toml_files(files("cavegame_data")).items()}


@cache
def _document(name: str) -> Document:
    return tomllib.loads(sources()[name])


def names(game: str | None = None) -> list[str]:
    return [name for name in sources() if game in (None, _document(name)["game"])]


def options(game: str | None = None) -> list[Option]:
    """Each built-in scenario, shown by its title."""
    return [Option(name, _document(name)["title"]) for name in names(game)]


def check(kits: Kits, name: str, document: Document, *, strict: bool = False) -> Playable:
    """The scenario, if it can be played. Strictly, it must also be laid out as its author will expect."""
    game = str(document.get("game", ""))
    if game not in kits:
        raise Mistakes([Mistake(("game",), f"there is no game called {game!r}. {nearest(game, kits)}")])
    try:
        return Playable(name, kits[game], kits[game].rules.read_scenario(document, library(), strict=strict))
    except Illegal as illegal:
        worded = map(kits[game].narrator.mistake, illegal.args)
        raise Mistakes([Mistake((key,), sentence) for key, sentence in worded]) from illegal
    except msgspec.ValidationError as error:
        raise Mistakes([_as_mistake(error)]) from error


def _as_mistake(error: msgspec.ValidationError) -> Mistake:
    """msgspec's complaint at its key, which msgspec gives only as part of the message."""
    complaint, _, place = str(error).removesuffix("`").partition(" - at `$")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`?", complaint):
        place, complaint = f"{place}.{missing[1]}", "this key is missing. Add it"
    return Mistake((place.removeprefix("."),), f"{complaint}.")


def built_in(kits: Kits, typed: str, game: str | None = None) -> Playable:
    found = named(typed, options(game))
    if not found:
        raise Refusal(f"There is no scenario called {typed!r}. {nearest(typed.strip(), names(game))}")
    name = found[0].key
    kit = kits[str(_document(name)["game"])]
    return Playable(name, kit, _read_once(kit.rules, name))


@cache
def _read_once(rules: Ruleset[Any, Any, Any], name: str) -> Scenario:
    """Reading one lays out all its figures, and every lobby's screen lists them all."""
    scenario: Scenario = rules.read_scenario(_document(name), library(), strict=False)
    return scenario
