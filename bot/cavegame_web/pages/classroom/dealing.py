"""Setting the game, and dealing the class into it."""

from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from random import SystemRandom

from msgspec.structs import replace

from cavegame.games.registry import LOBBY_GAMES
from cavegame.narration.options import Option
from cavegame.narration.switches import read_settings
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Side
from cavegame.scenarios import catalogue
from cavegame.tables import classes, lobby, matches
from cavegame.tables.snapshot import Person, Seat
from cavegame_web import limits
from cavegame_web.messages import Confirm, Done
from cavegame_web.page import Button, Goto
from cavegame_web.pages.classroom.fields import STYLE, Field, field_of, latest_fields, occasion
from cavegame_web.pages.classroom.people import others, present
from cavegame_web.pages.classroom.setting import Setting, change_setting, require_teacher, setting_of
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_STILL_PLAYING = "That ends the games that are still going, and they will not count."


def scenarios() -> tuple[Option, ...]:
    return tuple(option for game in LOBBY_GAMES for option in catalogue.options(game))


def sides(setting: Setting) -> tuple[Side, ...]:
    return classes.sides_of(setting.playable, setting.house_rules)


def unseated(visit: Visit, fields: Sequence[Field] = ()) -> list[Person]:
    """The pupils who have a page open, and no seat on these fields."""
    here = present(visit)
    pupils = (pupil for pupil in others(visit) if pupil.id in here and not field_of(fields, pupil.id))
    return [Person(pupil.id, pupil.name) for pupil in pupils]


@action
async def set_scenario(visit: Visit, name: str) -> None:
    require_teacher(visit)
    if name not in [option.key for option in scenarios()]:
        raise Refusal("There is no such game. Pick one from the list.")
    await change_setting(visit, lambda setting: replace(setting, scenario=name, house_rules={}))


@action
async def set_house_rule(visit: Visit, key: str, value: str) -> None:
    def change(setting: Setting) -> Setting:
        chosen = read_settings(setting.switches, {key: value})
        return replace(setting, house_rules=setting.house_rules | chosen)

    require_teacher(visit)
    await change_setting(visit, change)


@action
async def deal(visit: Visit, sure: bool = False) -> Confirm | None:
    require_teacher(visit)
    pupils, fields = unseated(visit), await latest_fields(visit)
    if not pupils:
        raise Refusal("No pupil is here yet. Show them the code, or play from this screen.")
    SystemRandom().shuffle(pupils)
    dealt = classes.deal(sides(setting_of(visit.room)), pupils)
    _require_room(len(dealt))
    if not sure and any(field.is_open for field in fields):
        return Confirm(_STILL_PLAYING, Button("Deal again", act(deal, True), tone="danger"))
    await _begin(visit, fields, dealt)
    return None


@action
async def play_here(visit: Visit, sure: bool = False) -> Confirm | Goto:
    require_teacher(visit)
    fields = await latest_fields(visit)
    if not sure and any(field.is_open for field in fields):
        return Confirm(_STILL_PLAYING, Button("Play from this screen", act(play_here, True), tone="danger"))
    await _begin(visit, fields, [classes.team_seats(sides(setting_of(visit.room)), visit.person)])
    return Goto((await latest_fields(visit))[0].path)


@action
async def seat_late(visit: Visit) -> Done:
    """They take the computer's seats, and those who are left over get a field of their own."""
    require_teacher(visit)
    fields = await latest_fields(visit)
    if not fields or not unseated(visit, fields):
        raise Refusal("Nobody is waiting for a seat.")
    for field in fields:
        if field.is_open and (late := unseated(visit, await latest_fields(visit))):
            await visit.site.service.arrange(field.table.id, partial(classes.seat_late, pupils=late))
    dealt = classes.deal(sides(setting_of(visit.room)), unseated(visit, await latest_fields(visit)))
    _require_room(len(dealt) + sum(field.is_open for field in fields))
    await _open(visit, dealt, fields[-1].deal, fields[-1].number + 1)
    return Done("Everyone has a seat.")


@action
async def move_on(visit: Visit, id: str, prompts: list[int]) -> None:
    require_teacher(visit)
    await visit.style(id)
    await visit.site.service.arrange(id, partial(classes.move_on, prompts=prompts))


def _require_room(fields: int) -> None:
    if fields > limits.MOST_OPEN_GAMES:
        raise Refusal(f"A class can have {limits.MOST_OPEN_GAMES} fields going. Make the teams bigger.")


async def _begin(visit: Visit, last: Sequence[Field], dealt: list[list[Seat]]) -> None:
    for field in last:
        if field.is_open:
            await visit.site.service.arrange(field.table.id, matches.call_off)
    await _open(visit, dealt, last[0].deal + 1 if last else 1, 1)


async def _open(visit: Visit, dealt: list[list[Seat]], deal: int, first: int) -> None:
    service, setting, room = visit.site.service, setting_of(visit.room), visit.room.id
    try:
        for number, seated in enumerate(dealt, first):
            _, filing = await visit.opener(STYLE)
            table = classes.new_field(
                setting.playable, setting.house_rules, visit.person, seated, service.now()
            )
            table.occasion = occasion(deal, number)
            # So that presses in two of the teacher's tabs cannot open one field twice.
            table.id = blake2b(f"{room}/{table.occasion.key}".encode(), digest_size=6).hexdigest()
            await service.openings.open_occasion(table, lobby.set_out, [filing(table.id)])
    finally:
        visit.site.changes.announce(room)
