"""Votes on a dance or a chant, and what the umpire does unasked."""

from cavegame.games.registry import KITS
from cavegame.render.drawing import Drawing
from cavegame.tables import umpire, votes
from cavegame.tables.denials import Denied, Why
from cavegame.tables.table_view import TableView, VoteView
from cavegame.tables.views import Views
from cavegame.touch.layout import Art
from cavegame_web.messages import Confirm, Done
from cavegame_web.page import Block, Button, Card, Clock, Menu, Picture, blocks, row
from cavegame_web.pages.play.chants import chant_card, heard
from cavegame_web.pages.play.parts import Parts, button, quiet
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_DRAWING = "A drawing offered to the spirits."


def is_umpire(table: TableView, person: int) -> bool:
    return table.umpire is not None and table.umpire.id == person


def _open(table: TableView) -> list[tuple[int, VoteView]]:
    """Any that holds the game up comes first."""
    found = [(id, vote) for id, vote in table.votes.items() if vote.verdict is None and vote.options]
    return sorted(found, key=lambda each: not each[1].holds_up)


def judge_parts(table: TableView, person: int) -> Parts | None:
    """For someone with no seat, while there is a performance to judge."""
    if not (found := _open(table)):
        return None
    id, vote = found[0]
    call = "You are the judge." if is_umpire(table, person) else "Onlookers, you are the judges."
    return Parts(f"{vote.question} {call}", blocks(heard(vote.chant), _ballot(table, id, vote)))


def _ballot(table: TableView, id: int, vote: VoteView) -> Block | None:
    return row(*(button(option, act(cast, table.id, id, option.key), "bright") for option in vote.options))


def vote_cards(table: TableView, person: int) -> list[Card]:
    cards, theirs = [], table.seats_of(person)
    for at, (id, vote) in enumerate(_open(table)):
        rocks = None if table.umpire else Button("Ask the rocks", act(ask_the_rocks, table.id, id), "🪨")
        performing = blocks(chant_card(table.id, id, "", "", vote.chant), row(rocks))
        shown = blocks(
            vote.question,
            heard(vote.chant),
            Picture(Art(Drawing(alt=_DRAWING, file=vote.drawing)), _DRAWING) if vote.drawing else None,
            quiet(
                "Play waits for the verdict." if vote.holds_up else "Play goes on until the verdict matters."
            ),
            Clock("The vote closes in", vote.due) if vote.due else None,
            _ballot(table, id, vote) if at and not theirs else None,
            *(performing if vote.seat in theirs else ()),
        )
        cards.append(Card(f"🎶 Vote on {table.side_of(vote.seat).name}", shown))
    return cards


def rulings_card(views: Views) -> Card | None:
    offered, shown = views.rulings, list[Block | None]()
    for kind in KITS[views.public.ruleset].narrator.ruling_kinds:
        options = tuple(option for option in offered if option.key.startswith(kind.key))
        if options and kind.subject:
            shown.append(Menu(kind.about, options, act(consider, views.id)))
        elif options:
            shown.append(row(button(options[0], act(consider, views.id, options[0].key))))
    return Card("⚖️ Make a ruling", blocks(*shown)) if shown else None


@action
async def cast(visit: Visit, id: str, vote: int, verdict: str) -> Done:
    await visit.do(id, votes.change_ballot, vote, verdict)
    return Done("Your vote is in.")


@action
async def ask_the_rocks(visit: Visit, id: str, vote: int) -> None:
    await visit.do(id, votes.ask_the_rocks, vote)


@action
async def consider(visit: Visit, id: str, ruling: str) -> Confirm:
    """A ruling cannot be undone, and a finger slips easily on a list."""
    await visit.do(id, umpire.check_ruling)
    option = next((each for each in (await visit.views(id)).rulings if each.key == ruling), None)
    if option is None:
        raise Denied(Why.NO_SUCH_RULING)
    said = f"{option.emoji} {option.label}. A ruling cannot be undone."
    return Confirm(said, Button("So be it", act(rule, id, ruling), tone="danger"))


@action
async def rule(visit: Visit, id: str, ruling: str) -> None:
    await visit.do(id, umpire.rule, ruling)
