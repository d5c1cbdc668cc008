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
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Illegal, Refusal
from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Document
from cavegame.scenarios.key_paths import Mistake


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


def check(kits: Kits, name: str, document: Document) -> Playable:
    game = str(document.get("game", ""))
    if game not in kits:
        raise Mistake(("game",), f"there is no game called {game!r}. {nearest(game, kits)}")
    try:
        return Playable(name, kits[game], kits[game].rules.read_scenario(document, library()))
    except Illegal as illegal:
        key, sentence = kits[game].narrator.mistake(illegal.why)
        raise Mistake((key,), sentence) from illegal
    except msgspec.ValidationError as error:
        raise _as_mistake(error) from error


def _as_mistake(error: msgspec.ValidationError) -> Refusal:
    """msgspec's complaint at its key, which msgspec gives only as part of the message."""
    complaint, _, place = str(error).removesuffix("`").partition(" - at `$")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`?", complaint):
        place, complaint = f"{place}.{missing[1]}", "this key is missing. Add it"
    return Mistake((place.removeprefix("."),), f"{complaint}.") if place else Refusal(f"{error}.")


def built_in(kits: Kits, typed: str, game: str | None = None) -> Playable:
    name = typed.strip().lower()
    if name not in names(game):
        raise Refusal(f"There is no scenario called {typed!r}. {nearest(name, names(game))}")
    return check(kits, name, _document(name))
