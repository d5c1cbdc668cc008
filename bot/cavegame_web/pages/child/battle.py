"""The battle itself: tap a soldier, tap a place, and roll."""

from msgspec.structs import replace

from cavegame.games.steven.narration import child as words
from cavegame.games.steven.players.planner import StevensPlanner
from cavegame.games.steven.touch.child import at_stake, cheers, for_orders
from cavegame.games.steven.touch.touch import StevensTouch
from cavegame.players.shortlist import READY
from cavegame.render.scene import Focus
from cavegame.rules.prompts import ROLL, Form, Plan
from cavegame.tables import drafts, play
from cavegame.tables.denials import Stale, Why
from cavegame.tables.person_view import PanelView, PersonView, PickerView
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame.touch.layout import Mark
from cavegame_web.page import Board, Button, Goto, Moment, Page, back, blocks, row
from cavegame_web.pages.play.board import Goal, pick, public_board
from cavegame_web.pages.play.ending import rematch
from cavegame_web.pages.play.orders import undo
from cavegame_web.pages.play.waiting import resume
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_HOLD = "hold"


def for_grown_ups(path: str) -> Button:
    return Button("Grown-ups", Goto(path), "⚙️")


def battle(view: PersonView) -> Page | Goto:
    table, screen = view.table, view.screen
    if table.board is None or _needs_a_grown_up(table):
        return Goto(f"play/{table.id}")
    if table.stage is Stage.OVER:
        again = Button("Play again", act(rematch, table.id), "🔁", "bright")
        board = _marked(table, cheers(table.board))
        return _page(
            table, words.ending(table.board), again if table.seats_of(view.person) else None, board=board
        )
    if table.paused:
        return _page(table, "The soldiers are resting.", Button("Carry on", act(resume, table.id), tone="go"))
    if isinstance(screen, PanelView) and not screen.early:
        return _orders(table, screen)
    waiting = (
        [asked for asked in screen.asked if asked.answer is None] if isinstance(screen, PickerView) else []
    )
    if waiting:
        dice = Button("Roll", act(roll, table.id, waiting[0].prompt), "🎲", "go")
        board = _marked(table, at_stake(table.board, waiting[0].figures))
        return _page(table, waiting[0].question.text, dice, board=board)
    return _page(table, words.thinking(table.board))


def _needs_a_grown_up(table: TableView) -> bool:
    """Clocks, choices and changes of seat come only of a grown-up's settings, and must not be hidden."""
    unusual = any(each.clock or each.form is Form.CHOICE for each in table.awaited)
    return unusual or bool(table.offers) or any(seat.minded for seat in table.seats)


def _page(table: TableView, say: str, *buttons: Button | None, board: Board | None = None) -> Page:
    board = board or public_board(table)
    return Page(
        title=words.score(table.board),
        look="child",
        say=say,
        board=board and replace(board, moments=_moments(table)),
        dock=blocks(row(*buttons)),
        bar=(back(), for_grown_ups(f"more/{table.id}")),
    )


def _marked(table: TableView, marks: tuple[Mark, ...]) -> Board | None:
    board = public_board(table)
    return board and replace(board, layout=replace(board.layout, marks=board.layout.marks + marks))


def _moments(table: TableView) -> tuple[Moment, ...]:
    return tuple(
        Moment(f"{table.page}.{at}", words.caption(table.board, line.event.fact), beats)
        for at, line in enumerate(table.story)
        if (beats := StevensTouch().beats(table.board, line.event))
    )


def _orders(table: TableView, panel: PanelView) -> Page:
    at, still = (table.id, panel.prompt), _standing_still(panel)
    plan = still if _is_untouched(panel) else panel.plan
    changed = set(plan.orders) != set(still.orders)
    layout = StevensTouch().layout(panel.board, table.names, Focus(panel.seat, plan, panel.picked))
    board = Board(
        key=table.id,
        layout=for_orders(layout, panel.board, picked=bool(panel.picked)),
        picked=next(iter(panel.picked), None),
        pick=act(pick, *at),
        give=act(give, *at),
    )
    # A last soldier is always picked, even once he has been moved.
    picked = bool(panel.picked_bands or (panel.picked and not changed))
    say = words.what_next(panel.board, plan, picked=picked)
    onward = Button("Go", act(go, *at), tone="go")
    if changed:
        return _page(table, say, Button("Undo", act(undo, *at), "↩️"), onward, board=board)
    helped = Button("Move for me", act(move_for_me, *at), "✨")
    if panel.stance == READY.key or words.does_something(panel.board, plan):
        return _page(table, say, None if panel.stance == READY.key else helped, onward, board=board)
    return _page(table, say, Button("Stay still", act(go, *at)), replace(helped, tone="go"), board=board)


def _standing_still(panel: PanelView) -> Plan:
    return StevensPlanner().plan(panel.board, panel.seat, _HOLD)


def _is_untouched(panel: PanelView) -> bool:
    """A draft begins as the ready plan, which would march soldiers whom the child has not moved."""
    return panel.stance is None and not panel.can_undo


async def _halt(visit: Visit, id: str, prompt: int) -> None:
    """Make the draft what the child was shown, before anything is done with it."""
    panel = (await visit.view(id)).screen
    if isinstance(panel, PanelView) and _is_untouched(panel):
        await visit.do(id, drafts.take_stance, prompt, _HOLD)


@action
async def give(visit: Visit, id: str, prompt: int, figure: int, goal: Goal) -> None:
    await _halt(visit, id, prompt)
    await visit.do(id, drafts.send, prompt, figure, goal)


@action
async def move_for_me(visit: Visit, id: str, prompt: int) -> None:
    await _halt(visit, id, prompt)
    await visit.do(id, drafts.take_stance, prompt, READY.key)


@action
async def go(visit: Visit, id: str, prompt: int) -> None:
    await _halt(visit, id, prompt)
    await visit.do(id, drafts.go, prompt)


@action
async def roll(visit: Visit, id: str, prompt: int) -> None:
    """On one tablet a press throws both sides' dice, since neither's lands until the other's is let go."""
    table = (await visit.views(id)).public
    own = table.seats_of(visit.person.id)
    rolls = [each.prompt for each in table.awaited if each.form is Form.ROLL and each.seat in own]
    if prompt not in rolls:
        raise Stale(Why.PASSED)
    for each in rolls:
        await visit.do(id, play.pick, each, ROLL)
