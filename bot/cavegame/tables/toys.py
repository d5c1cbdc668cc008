"""Laying the lobby's table with no file: by surprise, or a change at a time."""

from random import Random
from typing import Any
from unicodedata import category

import msgspec
from msgspec.structs import replace

from cavegame.narration.options import Option
from cavegame.rules.ruleset import LONGEST_TITLE, Scenario
from cavegame.rules.values import Value
from cavegame.scenarios import catalogue
from cavegame.scenarios.key_paths import Mistakes
from cavegame.scenarios.writing import document_of
from cavegame.tables import lobby
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.toybox import NoRoom, Toybox

SURPRISE = "_surprise"
"""Like `lobby.ARRANGED`, a name that no scenario can have."""
MOST_UNDOS = 20


class TrayView(Value, frozen=True):
    key: str
    label: str
    options: tuple[Option, ...]


class ToysView(Value, frozen=True):
    scenario: Scenario
    """With the lobby's house rules as its own."""
    trays: tuple[TrayView, ...]
    opening: Any
    names: list[str]


def toybox_of(game: Game) -> Toybox[Any]:
    lobby.require_no_occasion(game)
    if game.kit.toybox is None:
        raise Denied(Why.NO_TOYS)
    return game.kit.toybox


def _with_parties(game: Game) -> Scenario:
    """The scenario, with the parties as the house rules have made them."""
    toybox, chosen = toybox_of(game), game.table.house_rules
    scenario: Scenario = toybox.settled(
        game.scenario, {key: chosen[key] for key in toybox.party_rules if key in chosen}
    )
    return scenario


def settled(game: Game) -> Scenario:
    """The scenario with the lobby's house rules as its own."""
    scenario: Scenario = toybox_of(game).settled(game.scenario, game.table.house_rules)
    return scenario


def tray_views(game: Game) -> tuple[TrayView, ...]:
    trays = toybox_of(game).trays(_with_parties(game))
    return tuple(TrayView(key, label, tuple(changes)) for key, label, changes in trays if changes)


def look(game: Game, actor: Actor) -> ToysView:
    return ToysView(settled(game), tray_views(game), *lobby.preview(game))


def surprise(game: Game, actor: Actor, seed: str, *, warned: bool = False) -> None:
    """People who sit on different sides stay rivals. The seed has nothing to do with the dice."""
    rivals = len({seat.side for seat in game.table.seats if game.sides[seat.side].seats}) > 1
    scenario = toybox_of(game).surprise(seed, rivals=rivals)
    _remember(game)
    lobby.set_scenario(game, actor, catalogue.Playable(SURPRISE, game.kit, scenario), warned=warned)


def change(game: Game, actor: Actor, tray: str, key: str, seed: str) -> None:
    offered = {
        (each.key, option.key): make
        for each in toybox_of(game).trays(_with_parties(game))
        for option, make in each.changes.items()
    }
    if (tray, key) not in offered:
        raise Denied(Why.NO_SUCH_CHANGE)
    try:
        changed = offered[tray, key](Random(seed))
    except NoRoom as error:
        raise Denied(Why.NO_ROOM_FOR_TOYS) from error
    lay(game, actor, changed)


def lay(game: Game, actor: Actor, changed: Scenario) -> None:
    """Make a changed scenario the lobby's. A table that is already someone's own keeps its title."""
    own = toybox_of(game).as_own(changed)
    if game.table.scenario_name == lobby.ARRANGED:
        own = replace(own, title=game.scenario.title)
    try:
        playable = catalogue.check({own.game: game.kit}, lobby.ARRANGED, document_of(own), strict=True)
    except Mistakes as error:
        raise Denied(Why.NO_ROOM_FOR_TOYS) from error
    take_up(game, actor, playable)


def retitle(game: Game, actor: Actor, typed: str) -> None:
    title = " ".join(typed.split())
    if not 0 < len(title) <= LONGEST_TITLE or any(category(letter) in ("Cc", "Cs") for letter in title):
        raise Denied(Why.BAD_TITLE, most=LONGEST_TITLE)
    scenario = replace(_with_parties(game), title=title)
    take_up(game, actor, catalogue.Playable(lobby.ARRANGED, game.kit, scenario))


def take_up(game: Game, actor: Actor, playable: catalogue.Playable) -> None:
    """Put another scenario on the table, with its own parties. It needs no warning, as it can be undone."""
    if playable.scenario.game != game.scenario.game:
        raise Denied(Why.OTHER_GAME)
    _remember(game)
    _put(game, actor, playable)


def take_back(game: Game, actor: Actor) -> None:
    if not game.table.earlier_scenarios:
        raise Denied(Why.NOTHING_TO_UNDO)
    name, stored = game.table.earlier_scenarios.pop()
    scenario = msgspec.json.decode(stored, type=game.rules.scenario_type)
    _put(game, actor, catalogue.Playable(name, game.kit, scenario))


def _remember(game: Game) -> None:
    table, stored = game.table, msgspec.Raw(msgspec.json.encode(settled(game)))
    table.earlier_scenarios = [*table.earlier_scenarios, (table.scenario_name, stored)][-MOST_UNDOS:]


def _put(game: Game, actor: Actor, playable: catalogue.Playable) -> None:
    for rule in toybox_of(game).party_rules:
        game.table.house_rules.pop(rule, None)
    lobby.set_scenario(game, actor, playable, warned=True)
