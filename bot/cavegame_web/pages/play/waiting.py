"""Whom the game waits for, and what the others can do meanwhile."""

from cavegame.tables import cheers, private_screens, seats, umpire, volunteers
from cavegame.tables.person_view import Receipt
from cavegame.tables.table_view import TableView
from cavegame.tables.views import Views
from cavegame_web.page import Button, Card, blocks, row
from cavegame_web.pages.play.chants import heard
from cavegame_web.pages.play.judging import is_umpire
from cavegame_web.pages.play.parts import Parts, named, quiet
from cavegame_web.pages.play.picks import revising
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit


def whose_move(table: TableView) -> str:
    if table.awaited:
        return f"Waiting for {named(table, (each.seat for each in table.awaited))}."
    if table.thinking is not None:
        side = table.side_of(table.thinking)
        return f"The computer is thinking for {side.emoji} {side.name}…"
    return "Waiting for the umpire's verdict."


def paused_parts(table: TableView, person: int) -> Parts:
    may = table.seats_of(person) or is_umpire(table, person)
    carry_on = Button("Carry on", act(resume, table.id), "▶️", "go") if may else None
    return Parts(f"The game is paused. {table.paused}", blocks(row(carry_on)))


def player_parts(views: Views, person: int, receipt: Receipt | None) -> Parts:
    table, theirs = views.public, views.public.seats_of(person)
    if any(table.seats[at].minded for at in theirs):
        back = Button("I am back", act(sit_down, table.id), tone="go")
        return Parts("The computer is minding your seat while you are away.", blocks(row(back)))
    if receipt and receipt.verdicts_due:
        vote = table.votes[receipt.verdicts_due[0]]
        hear = Button("Hear the verdict", act(sit_down, table.id), "⚖️", "go")
        judges = quiet("Onlookers can vote until you hear the verdict. If none has, the rocks decide.")
        return Parts(vote.question, blocks(heard(vote.chant), judges, row(hear)))
    secret, invited = receipt.secret if receipt else None, set(table.volunteers).intersection(theirs)
    meanwhile = row(
        Button("Change my move", act(sit_down, table.id), "✏️") if secret else None,
        Button("Plan my next turn", act(plan_ahead, table.id), "📝")
        if views.can_plan_ahead(person)
        else None,
        Button("Play the beasts", act(volunteer, table.id), "🐾", "bright") if invited else None,
    )
    said = "🤫 Your move is a secret until everyone has chosen." if secret else table.recap.headline
    dock = blocks(quiet(said), meanwhile, revising(table, receipt.revisable if receipt else {}))
    return Parts(
        whose_move(table), dock, blocks(Card("Your move", blocks(*secret.words)) if secret else None)
    )


def onlooker_parts(table: TableView, person: int) -> Parts:
    if is_umpire(table, person):
        doing = row(Button("Hurry them up", act(hurry, table.id), "⏰")) if table.awaited else None
    else:
        doing = row(*(_cheer(table, at) for at in sorted({seat.side for seat in table.seats})))
    return Parts(whose_move(table), blocks(quiet(table.recap.headline), doing))


def _cheer(table: TableView, at: int) -> Button:
    return Button(f"Cheer {table.sides[at].name}", act(cheer, table.id, at), table.sides[at].emoji)


@action
async def sit_down(visit: Visit, id: str) -> None:
    await visit.do(id, private_screens.sit_down)


@action
async def plan_ahead(visit: Visit, id: str) -> None:
    await visit.do(id, private_screens.plan_ahead)


@action
async def volunteer(visit: Visit, id: str) -> None:
    await visit.do(id, volunteers.volunteer)


@action
async def resume(visit: Visit, id: str) -> None:
    await visit.do(id, seats.resume)


@action
async def hurry(visit: Visit, id: str) -> None:
    await visit.do(id, umpire.hurry)


@action
async def cheer(visit: Visit, id: str, side: int) -> None:
    await visit.do(id, cheers.cheer, side)
