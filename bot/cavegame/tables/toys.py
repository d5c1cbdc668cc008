"""Laying the lobby's table with no file: by surprise, or a change at a time."""

from random import Random
from typing import Any

from cavegame.narration.options import Option
from cavegame.rules.ruleset import Scenario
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


def _toybox(game: Game) -> Toybox[Any]:
    lobby.require_no_occasion(game)
    if game.kit.toybox is None:
        raise Denied(Why.NO_TOYS)
    return game.kit.toybox


def _with_parties(game: Game) -> Scenario:
    """The scenario, with the parties as the house rules have made them."""
    toybox, chosen = _toybox(game), game.table.house_rules
    scenario: Scenario = toybox.settled(
        game.scenario, {key: chosen[key] for key in toybox.party_rules if key in chosen}
    )
    return scenario


def look(game: Game, actor: Actor) -> ToysView:
    toybox = _toybox(game)
    trays = (
        TrayView(key, label, tuple(changes)) for key, label, changes in toybox.trays(_with_parties(game))
    )
    scenario = toybox.settled(game.scenario, game.table.house_rules)
    return ToysView(scenario, tuple(tray for tray in trays if tray.options), *lobby.preview(game))


def surprise(game: Game, actor: Actor, seed: str, *, warned: bool = False) -> None:
    """People who sit on different sides stay rivals. The seed has nothing to do with the dice."""
    rivals = len({seat.side for seat in game.table.seats if game.sides[seat.side].seats}) > 1
    scenario = _toybox(game).surprise(seed, rivals=rivals)
    lobby.set_scenario(game, actor, catalogue.Playable(SURPRISE, game.kit, scenario), warned=warned)


def change(game: Game, actor: Actor, tray: str, key: str, seed: str) -> None:
    toybox = _toybox(game)
    offered = {
        (each.key, option.key): make
        for each in toybox.trays(_with_parties(game))
        for option, make in each.changes.items()
    }
    if (tray, key) not in offered:
        raise Denied(Why.NO_SUCH_CHANGE)
    try:
        document = document_of(toybox.as_own(offered[tray, key](Random(seed))))
        playable = catalogue.check({game.rules.name: game.kit}, lobby.ARRANGED, document, strict=True)
    except (NoRoom, Mistakes) as error:
        raise Denied(Why.NO_ROOM_FOR_TOYS) from error
    for rule in toybox.party_rules:
        game.table.house_rules.pop(rule, None)
    lobby.set_scenario(game, actor, playable, warned=True)
