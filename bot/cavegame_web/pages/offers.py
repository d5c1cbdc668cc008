"""What waits for someone's consent: a seat, the umpire's chair, or an end by agreement."""

from cavegame.narration.words import listed
from cavegame.tables import ending, offers, umpire
from cavegame.tables.snapshot import OfferKind
from cavegame.tables.table_view import TableView
from cavegame_web.page import Act, Block, Button, Row, blocks
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit


def invitation(table: TableView, person: int) -> str:
    """Empty unless they are offered a seat."""
    for offer in table.offers:
        if offer.kind is OfferKind.SEAT and offer.person.id == person:
            if offer.seat is None:
                return f"{table.names[0]} challenges you to a bout!"
            return f"Will you take over from {table.names[offer.seat]}?"
    return ""


def offer_blocks(visit: Visit, table: TableView) -> tuple[Block, ...]:
    """Those that this person can answer."""
    me, parts = visit.person.id, list[Block | str]()
    of = {kind: [offer for offer in table.offers if offer.kind is kind] for kind in OfferKind}
    if invited := invitation(table, me):
        parts += [invited, _yes_or_no("Accept", "No thanks", act(answer_seat, table.id))]
    candidates = [offer.person for offer in of[OfferKind.CHAIR]]
    if table.umpire and not table.umpire_approved and not table.ending:
        candidates = [table.umpire]
    if candidates and (visit.is_keeper or table.host == me):
        parts.append(f"May {candidates[0].name} be the umpire, and make the rulings?")
        parts.append(_yes_or_no("Approve umpire", "Turn down", act(answer_chair, table.id, candidates[0].id)))
    stopping = [offer.person for offer in of[OfferKind.STOP]]
    if stopping and table.seats_of(me) and me not in [person.id for person in stopping]:
        parts.append(f"Stop here, with no result? Agreed so far: {listed([each.name for each in stopping])}.")
        parts.append(_yes_or_no("Agree to stop", "Play on", act(answer_stop, table.id)))
    return blocks(*parts)


def _yes_or_no(yes: str, no: str, answer: Act) -> Row:
    return Row(
        (
            Button(yes, Act(answer.name, (*answer.args, True)), tone="bright"),
            Button(no, Act(answer.name, (*answer.args, False))),
        )
    )


@action
async def answer_seat(visit: Visit, id: str, yes: bool) -> None:
    await visit.do(id, offers.accept_seat if yes else offers.decline_seat)


@action
async def answer_chair(visit: Visit, id: str, person: int, yes: bool) -> None:
    await visit.do(id, umpire.approve if yes else umpire.turn_down, person)


@action
async def answer_stop(visit: Visit, id: str, yes: bool) -> None:
    await visit.do(id, ending.agree_to_stop if yes else ending.refuse_to_stop)
