"""The lobby, and the private screens that it opens."""

from functools import cache

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, settle
from cavegame.scenarios import catalogue
from cavegame.tables import lobby
from cavegame.tables.game import Game
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import MENU_LENGTH, Button, Menu, Picture, Screen, Tone, rows
from cavegame_cogs.screens.text import lines, plain, small

MOVE, ADD = "move", "add"
_MOST_TRAIT_MENUS = 12


def lobby_screen(game: Game) -> Screen:
    id, umpire = game.table.id, game.table.umpire
    view, names = lobby.preview(game)
    return Screen.of(
        f"## {plain(game.scenario.title)}",
        plain(game.scenario.blurb),
        Picture(game.kit.artist.board(view, names), lines(game.kit.narrator.status(view))),
        *(_team(game, side) for side, each in enumerate(game.sides) if each.seats),
        f"⚖️ **Umpire**: {plain(umpire.name)}" if umpire else "",
        small(_house_rules(game)),
        small("Friends press Join. Then press Start: the computer takes any empty side."),
        *rows(
            [
                Button(Do.START.id(id), "Start", "▶️", Tone.ONWARD),
                Button(Do.JOIN.id(id), "Join", tone=Tone.CHOSEN),
                None if umpire else Button(Do.UMPIRE.id(id), "Be umpire"),
            ]
        ),
        _sides_menu(game),
        _scenario_menu(game),
        *rows(
            [
                Button(Do.RULES.id(detail=game.table.ruleset), "How to play"),
                Button(Do.HOUSE_RULES.id(id), "House rules"),
                Button(Do.MY_SEAT.id(id), "My seat") if lobby.traits(game) else None,
                Button(Do.ASK_NAMES.id(id), "Name seats")
                if len(game.table.seats) > len(game.players())
                else None,
                Button(Do.LEAVE.id(id), "Leave"),
            ]
        ),
    )


def _team(game: Game, side: int) -> str:
    names = [plain(name) for at, name in enumerate(game.names()) if game.side_of(at) == side]
    return (
        f"{game.sides[side].emoji} **{plain(game.sides[side].name)}**: {', '.join(names) or '*the computer*'}"
    )


def _house_rules(game: Game) -> str:
    settings = lobby.settings(game)
    return " · ".join(
        plain(_setting(switch, settings[switch.key]))
        for switch in lobby.switches(game)
        if switch is lobby.PACE or settings[switch.key] != switch.default
    )


def _setting(switch: Switch, value: str) -> str:
    return f"{switch.label}: {switch.label_of(value)}"


def _sides_menu(game: Game) -> Menu | None:
    sides = [(side, game.sides[side]) for side in lobby.sides_with_room(game)]
    moves = [Option(f"{MOVE} {at}", f"Play for {side.name}", side.emoji) for at, side in sides]
    adds = [
        Option(f"{ADD} {at}", f"Add a seat with {side.name}", "📱", "For someone who shares this phone.")
        for at, side in sides
    ]
    return Menu(Do.SIDE.id(game.table.id), "Pick a side, or add a seat", (*moves, *adds)) if sides else None


@cache
def built_in_scenarios(ruleset: str) -> tuple[Option, ...]:
    scenarios = {name: catalogue.built_in(KITS, name).scenario for name in catalogue.names(ruleset)}
    return tuple(Option(name, scenario.title, hint=scenario.blurb) for name, scenario in scenarios.items())


def _scenario_menu(game: Game) -> Menu | None:
    others = [
        option for option in built_in_scenarios(game.table.ruleset) if option.key != game.table.scenario_name
    ]
    return Menu(Do.SCENARIO.id(game.table.id), "Play another scenario", tuple(others)) if others else None


def house_rules_screen(game: Game, key: str = "") -> Screen:
    """Every house rule in one menu, and the values of the one that is picked in another."""
    settings, switches = lobby.settings(game), lobby.switches(game)
    picked = next((switch for switch in switches if switch.key == key), None)
    listed = tuple(Option(s.key, _setting(s, settings[s.key]), hint=s.hint) for s in switches[:MENU_LENGTH])
    return Screen.of(
        "### House rules",
        "The host or the umpire can change these until the game starts.",
        Menu(Do.HOUSE_RULES.id(game.table.id), "Pick a rule", listed, (key,)),
        plain(picked.hint) if picked else None,
        Menu(Do.HOUSE_RULE.id(game.table.id, 0, key), picked.label, picked.options, (settings[key],))
        if picked
        else None,
    )


def seat_screen(game: Game, person: int) -> Screen:
    traits, names, seats = lobby.traits(game), game.names(), game.seats_of(person)
    menus = []
    for seat in seats:
        values = settle(traits, lobby.known_traits(game, game.table.seats[seat]))
        whose = f"{names[seat]} · " if len(seats) > 1 else ""
        menus += [
            trait_menu(Do.TRAIT.id(game.table.id, seat, t.key), t, values[t.key], whose) for t in traits
        ]
    hints = [f"**{plain(trait.label)}**: {plain(trait.hint)}" for trait in traits]
    return Screen.of("### Your seat", *hints, *menus[:_MOST_TRAIT_MENUS])


def trait_menu(id: str, trait: Switch, value: str, whose: str = "") -> Menu:
    """A closed menu shows only its choice, so each choice names what it is for."""
    options = (Option(o.key, f"{whose}{trait.label}: {o.label}", o.emoji, o.hint) for o in trait.options)
    return Menu(id, trait.label, tuple(options), (value,))
