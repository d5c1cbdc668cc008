"""What waits for someone's consent: a challenge, a seat, the umpire's chair, or an end by agreement."""

from cavegame.narration.words import listed
from cavegame.tables.snapshot import Offer, OfferKind
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Part, Row, Screen, Tone
from cavegame_cogs.screens.text import called, clip, countdown, plain, small


def challenge_screen(table: TableView) -> Screen:
    [offer] = table.offers
    accept = Button(Do.ACCEPT.id(table.id), "Accept", "✊", Tone.ONWARD)
    return Screen.of(
        f"### {plain(table.title)}",
        f"**{plain(table.names[0])}** challenges {called(offer.person.id, offer.person.name)} to a bout!",
        small(f"The challenge lapses {countdown(offer.lapses_at)}."),
        Row((accept, Button(Do.DECLINE.id(table.id), "Decline"))),
    )


def offer_parts(table: TableView) -> list[Part]:
    """The oldest offer of the chair, and all the others. One pair of buttons serves every offered seat."""
    of = {kind: [offer for offer in table.offers if offer.kind is kind] for kind in OfferKind}
    parts: list[Part] = []
    if seats := of[OfferKind.SEAT]:
        parts.append(" ".join(_seat_offer(table, offer) for offer in seats))
        parts.append(
            _yes_or_no(Do.ACCEPT.id(table.id), "Take the seat", Do.DECLINE.id(table.id), "No thanks")
        )
    candidates = [offer.person for offer in of[OfferKind.CHAIR]]
    if table.umpire and not table.umpire_approved and not table.ending:
        candidates = [table.umpire]
    for person in candidates[:1]:
        yes, no = (do.id(table.id, detail=person.id) for do in (Do.APPROVE, Do.TURN_DOWN))
        parts.append(f"⚖️ Host, may {plain(person.name)} make the rulings?")
        parts.append(_yes_or_no(yes, "Approve umpire", no, "Turn down"))
    if stopping := [offer.person.name for offer in of[OfferKind.STOP]]:
        parts.append(f"🤝 Stop here, with no result? Agreed so far: {clip(plain(listed(stopping)), 200)}.")
        parts.append(_yes_or_no(Do.STOP.id(table.id), "Agree to stop", Do.PLAY_ON.id(table.id), "Play on"))
    return parts


def _seat_offer(table: TableView, offer: Offer) -> str:
    seat, who = offer.seat or 0, called(offer.person.id, offer.person.name)
    return f"🪑 {who}, will you take over from {table.side_of(seat).emoji} {plain(table.names[seat])}?"


def _yes_or_no(yes: str, yes_label: str, no: str, no_label: str) -> Row:
    return Row((Button(yes, yes_label, tone=Tone.CHOSEN), Button(no, no_label)))
