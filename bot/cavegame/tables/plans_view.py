"""The plans on an order panel: the one in hand, and the others that are a tap away."""

from cavegame.narration.options import Option
from cavegame.players.shortlist import READY
from cavegame.rules.values import Value
from cavegame.tables.drafting import Drafting

_OWN = Option("", "Your own plan", "✏️")


class PlansView(Value, frozen=True, kw_only=True):
    """Each plan's hint is its forecast."""

    chosen: Option | None
    """None in a game that foretells nothing, where every stance and the whole description are shown."""
    others: tuple[Option, ...]
    stances: tuple[Option, ...]
    """Those that get a button."""
    description: list[str]
    detailed: bool


def plans_view(drafting: Drafting) -> PlansView:
    shortlist, draft = drafting.shortlist, drafting.draft
    offers, foretold = shortlist.offers(), shortlist.foretold(draft.plan)
    stances = drafting.planner.stances(drafting.view, drafting.seat)
    if offers:
        stances = (READY, *stances)
    names = (
        *(stance for stance in stances if stance.key == draft.stance),
        *(offer.stance for offer in offers if offer.plan == draft.plan),
        _OWN,
    )
    chosen = names[0]
    others = [offer for offer in offers if offer.plan != draft.plan and offer.stance != chosen]
    if offers and not draft.detailed:
        stances = tuple(offer.stance for offer in others)
    return PlansView(
        chosen=_told(chosen, foretold.full) if foretold else None,
        others=() if draft.bands else tuple(_told(offer.stance, offer.foretold.brief) for offer in others),
        stances=() if draft.bands else stances,
        description=shortlist.lines(draft.plan, in_full=draft.detailed),
        detailed=draft.detailed,
    )


def _told(stance: Option, forecast: str) -> Option:
    return Option(stance.key, stance.label, stance.emoji, forecast)
