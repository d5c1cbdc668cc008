"""The lobby, and the private screens that it opens."""

from collections.abc import Sequence
from functools import cache

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch
from cavegame.scenarios import catalogue
from cavegame.tables.lobby import PACE
from cavegame.tables.person_view import PersonView
from cavegame.tables.table_view import LobbyView, TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.offers import offer_parts
from cavegame_cogs.screens.parts import MENU_LENGTH, Button, Menu, Picture, Screen, Tone, chunks, rows
from cavegame_cogs.screens.text import lines, plain, small

MOVE, ADD = "move", "add"
_HINTS = {"talk": "What may be said with /cavegame grunt."}
"""For house rules that are about a command."""
_MOST_TRAIT_MENUS = 12
_APART = "Friends press Join. Then the host presses Start, and the computer takes any empty side."
_TOGETHER = "Friends press Join to share the clan. The host presses Start, with them or alone."


def lobby_screen(table: TableView, lobby: LobbyView, own_scenarios: Sequence[str]) -> Screen:
    id, umpire = table.id, table.umpire
    kit = KITS[table.ruleset]
    return Screen.of(
        f"## {plain(table.title)}",
        plain(table.blurb),
        Picture(kit.artist.board(lobby.opening, lobby.names), lines(kit.narrator.status(lobby.opening))),
        *(
            _team(table, lobby, side)
            for side, each in enumerate(table.sides)
            if each.seats or each.volunteers
        ),
        f"⚖️ **Umpire**: {plain(umpire.name)}" if umpire else "",
        *offer_parts(table),
        small(_house_rules(lobby)),
        small(_TOGETHER if table.occasion and table.occasion.together else _APART),
        *rows(
            [
                Button(Do.START.id(id), "Start", "▶️", Tone.ONWARD),
                Button(Do.JOIN.id(id), "Join", tone=Tone.CHOSEN),
                None if umpire else Button(Do.UMPIRE.id(id), "Be umpire"),
            ]
        ),
        _sides_menu(table, lobby),
        *_scenario_menus(table, own_scenarios),
        *rows(_toy_buttons(id) if kit.toybox and not table.occasion else ()),
        *rows(
            [
                Button(Do.RULES.id(detail=table.ruleset), "How to play"),
                Button(Do.HOUSE_RULES.id(id), "House rules"),
                Button(Do.MY_SEAT.id(id), "My seat") if lobby.traits else None,
                Button(Do.ASK_NAMES.id(id), "Name seats") if len(table.seats) > len(table.players) else None,
                Button(Do.SEATS.id(id), "Seats") if len(table.seats) > 1 or umpire else None,
                Button(Do.SHUFFLE.id(id), "Shuffle teams") if _has_teams(table) else None,
                Button(Do.LEAVE.id(id), "Leave"),
            ]
        ),
    )


def _toy_buttons(id: str) -> list[Button]:
    return [Button(Do.SURPRISE.id(id), "Surprise me", "🎲"), Button(Do.TOYS.id(id), "Set up the toys", "🧸")]


def _has_teams(table: TableView) -> bool:
    return len({seat.side for seat in table.seats if table.sides[seat.side].seats}) > 1


def _team(table: TableView, lobby: LobbyView, side: int) -> str:
    names = [plain(seat.name) for seat in table.seats if seat.side == side]
    wild = "*wild*" if table.occasion else "*wild, unless you pick them*"
    who = ", ".join(names) or ("*the computer*" if table.sides[side].seats else wild)
    usual, own = plain(table.sides[side].name), lobby.banners.get(side)
    # The menus go by the usual name, which stays put when people change sides.
    called = f"**{plain(own)}** ({usual})" if own else f"**{usual}**"
    return f"{table.sides[side].emoji} {called}: {who}"


def _house_rules(lobby: LobbyView) -> str:
    settings = lobby.settings
    return " · ".join(
        plain(_setting(switch, settings[switch.key]))
        for switch in lobby.switches
        if switch is PACE or settings[switch.key] != switch.default
    )


def hint(switch: Switch) -> str:
    return _HINTS.get(switch.key, switch.hint)


def _setting(switch: Switch, value: str) -> str:
    return f"{switch.label}: {switch.label_of(value)}"


def _sides_menu(table: TableView, lobby: LobbyView) -> Menu | None:
    sides = [(side, table.sides[side]) for side in lobby.sides_with_room]
    moves = [Option(f"{MOVE} {at}", f"Play for {side.name}", side.emoji) for at, side in sides]
    adds = [
        Option(f"{ADD} {at}", f"Add a seat with {side.name}", "📱", "For someone who shares this phone.")
        for at, side in sides
    ]
    return Menu(Do.SIDE.id(table.id), "Pick a side, or add a seat", (*moves, *adds)) if sides else None


@cache
def built_in_scenarios(ruleset: str) -> tuple[Option, ...]:
    scenarios = {name: catalogue.built_in(KITS, name).scenario for name in catalogue.names(ruleset)}
    return tuple(Option(name, scenario.title, hint=scenario.blurb) for name, scenario in scenarios.items())


def _scenario_menus(table: TableView, own: Sequence[str]) -> list[Menu]:
    if table.occasion:
        return []
    built_in = [option for option in built_in_scenarios(table.ruleset) if option.key not in own]
    offered = [*built_in, *(Option(name, name, hint="This server's own.") for name in own)]
    others = [option for option in offered if option.key != table.scenario_name]
    return [
        Menu(Do.SCENARIO.id(table.id, at), "More scenarios" if at else "Play another scenario", chunk)
        for at, chunk in enumerate(chunks(others, MENU_LENGTH))
    ]


def house_rules_screen(table: TableView, lobby: LobbyView, key: str = "") -> Screen:
    """Every house rule in one menu, and the values of the one that is picked in another."""
    settings, switches = lobby.settings, lobby.switches
    picked = next((switch for switch in switches if switch.key == key), None)
    listed = tuple(Option(s.key, _setting(s, settings[s.key]), hint=hint(s)) for s in switches[:MENU_LENGTH])
    return Screen.of(
        "### House rules",
        "The host or an approved umpire can change these until the game starts.",
        Menu(Do.HOUSE_RULES.id(table.id), "Pick a rule", listed, (key,)),
        plain(hint(picked)) if picked else None,
        Menu(Do.HOUSE_RULE.id(table.id, 0, key), picked.label, picked.options, (settings[key],))
        if picked
        else None,
        small(f"Dice fingerprint, for checking the rolls afterwards: {table.fingerprint}"),
    )


def seat_screen(view: PersonView, lobby: LobbyView) -> Screen:
    table, traits, names = view.table, lobby.traits, view.table.names
    menus = []
    for seat, values in view.traits.items():
        whose = f"{names[seat]} · " if len(view.traits) > 1 else ""
        menus += [trait_menu(Do.TRAIT.id(table.id, seat, t.key), t, values[t.key], whose) for t in traits]
    hints = [f"**{plain(trait.label)}**: {plain(trait.hint)}" for trait in traits]
    return Screen.of("### Your seat", *hints, *menus[:_MOST_TRAIT_MENUS])


def trait_menu(id: str, trait: Switch, value: str, whose: str = "") -> Menu:
    """A closed menu shows only its choice, so each choice names what it is for."""
    options = (Option(o.key, f"{whose}{trait.label}: {o.label}", o.emoji, o.hint) for o in trait.options)
    return Menu(id, trait.label, tuple(options), (value,))
