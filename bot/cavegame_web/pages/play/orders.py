"""A plan that is ready to go, and the buttons and menus that change it without the board."""

from cavegame.narration.options import Option
from cavegame.players.planner import Verb
from cavegame.rules.refusals import Refusal
from cavegame.rules.spots import read_spots
from cavegame.tables import drafts, play
from cavegame.tables.person_view import PanelView
from cavegame.tables.table_view import TableView
from cavegame_web.page import Block, Button, Card, Field, Form, Menu, Row, Text, blocks, row
from cavegame_web.pages.play.chants import chant_card
from cavegame_web.pages.play.parts import Parts, button, quiet, who
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_A_SPOT = "A square such as F4, or inches across and down such as 21 14"


def panel_parts(table: TableView, panel: PanelView) -> Parts:
    at = table.id, panel.prompt
    picked = [band for band in panel.bands if band.key in panel.picked_bands]
    others = () if (panel.can_undo and not panel.stance) or panel.verb else panel.plans.others
    onward = row(
        *(Button(f"Or: {plan.label}", act(take_stance, *at, plan.key)) for plan in others),
        Button("Back" if panel.verb else "Put down", act(back, *at)) if picked or panel.verb else None,
        Button("Undo", act(undo, *at), "↩️") if panel.can_undo and not picked else None,
        Button("Keep it for my turn" if panel.early else "Go", act(go, *at), tone="go"),
    )
    if panel.verb:
        say, dock = _aiming(at, panel, panel.verb)
    elif picked:
        say = f"{picked[0].emoji} {picked[0].label}: tap a place or a target, or pick an order."
        dock = blocks(_verbs(at, panel))
    else:
        say = _call(table, panel)
        dock = blocks(quiet(_gist(panel)), _pad(table, panel) or _verbs(at, panel))
    chants = (
        chant_card(*at, kind, performer, panel.chants.get(kind, ""))
        for kind, performer in panel.performers.items()
    )
    notices = (Text(notice, "warning") for notice in panel.notices)
    return Parts(say, blocks(*notices, *dock, onward), blocks(_plan(at, panel), *chants))


def _call(table: TableView, panel: PanelView) -> str:
    if panel.early:
        return "It is not your turn yet, so the table may change before this plan is played."
    return f"{who(table, panel.seat)}, here is a plan. Drag a figure to change it, or press Go."


def _gist(panel: PanelView) -> str:
    """The order that was just given, or else how the plan is likely to go."""
    if panel.changes:
        return f"{panel.changes[0].label}: {panel.changes[0].hint}"
    return _forecast(panel.plans.chosen) if panel.plans.chosen else ""


def _forecast(plan: Option) -> str:
    return f"{plan.emoji} {plan.label}{'' if plan.label.endswith('!') else ':'} {plan.hint}"


def _pad(table: TableView, panel: PanelView) -> Row | None:
    """A lone figure is moved in one tap."""
    is_shared = sum(seat.person == table.seats[panel.seat].person for seat in table.seats) > 1
    if table.pad is None or len(panel.bands) > 1 or is_shared:
        return None
    ways = {verb.option.key for verb in panel.verbs}
    steps = (option for option in table.pad.options if option.key in ways)
    return row(*(button(step, act(press_pad, table.id, table.pad.topic, step.key)) for step in steps))


def _verbs(at: tuple[str, int], panel: PanelView) -> Row | None:
    return row(*(button(verb.option, act(pick_verb, *at, verb.option.key)) for verb in panel.verbs))


def _stances(at: tuple[str, int], panel: PanelView) -> Row | None:
    chosen = panel.plans.chosen.key if panel.plans.chosen else panel.stance
    forecasts = {plan.key: plan.hint for plan in panel.plans.others}
    return row(
        *(
            Button(
                each.label,
                act(take_stance, *at, each.key),
                each.emoji,
                "chosen" if each.key == chosen else "plain",
                forecasts.get(each.key, each.hint),
            )
            for each in panel.plans.stances
        )
    )


def _aiming(at: tuple[str, int], panel: PanelView, verb: Verb) -> tuple[str, tuple[Block, ...]]:
    order = verb.option
    say = f"{order.emoji} {order.label} {order.hint} Tap {'a place' if verb.spot_target else 'the target'}."
    return say, blocks(Menu("Or pick a target", panel.targets, act(aim, *at)) if panel.targets else None)


def _plan(at: tuple[str, int], panel: PanelView) -> Card:
    plans, aims_at_a_spot = panel.plans, panel.verb and panel.verb.spot_target
    details = Button(
        "Less" if plans.detailed else "More plans and odds", act(detail, *at, not plans.detailed)
    )
    chosen = next(iter(panel.picked_bands), None)
    return Card(
        "The plan",
        blocks(
            _forecast(plans.chosen) if plans.chosen else None,
            *plans.description,
            *(f"✏️ {changed.label}: {changed.hint}" for changed in panel.changes),
            _stances(at, panel),
            row(details if plans.chosen else None),
            Menu("Give an order to", tuple(panel.bands), act(pick_band, *at), chosen)
            if len(panel.bands) > 1
            else None,
            Form((Field(_A_SPOT, most=32),), Button("Aim there", act(aim_at_spot, *at)))
            if aims_at_a_spot
            else None,
        ),
    )


@action
async def take_stance(visit: Visit, id: str, prompt: int, stance: str) -> None:
    await visit.do(id, drafts.take_stance, prompt, stance)


@action
async def detail(visit: Visit, id: str, prompt: int, shown: bool) -> None:
    await visit.do(id, drafts.show_details, prompt, shown)


@action
async def pick_band(visit: Visit, id: str, prompt: int, band: str) -> None:
    await visit.do(id, drafts.pick_bands, prompt, [band], slice(None))


@action
async def pick_verb(visit: Visit, id: str, prompt: int, verb: str) -> None:
    await visit.do(id, drafts.pick_verb, prompt, verb)


@action
async def aim(visit: Visit, id: str, prompt: int, target: str) -> None:
    await visit.do(id, drafts.aim, prompt, target)


@action
async def aim_at_spot(visit: Visit, id: str, prompt: int, typed: str) -> None:
    if len(spots := read_spots(typed[:100])) != 1:
        raise Refusal(f"That is not one spot on the table. {_A_SPOT} will do.")
    await visit.do(id, drafts.aim, prompt, spots[0])


@action
async def press_pad(visit: Visit, id: str, topic: int, key: str) -> None:
    await visit.do(id, play.press_pad, topic, key)


@action
async def back(visit: Visit, id: str, prompt: int) -> None:
    await visit.do(id, drafts.back, prompt)


@action
async def undo(visit: Visit, id: str, prompt: int) -> None:
    await visit.do(id, drafts.undo, prompt)


@action
async def go(visit: Visit, id: str, prompt: int) -> None:
    await visit.do(id, drafts.go, prompt)
