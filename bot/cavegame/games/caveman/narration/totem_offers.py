"""What a player should know before spending a totem: the odds, what hangs on it, and how many are left."""

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.rules.pieces import Figure, Piece
from cavegame.games.caveman.rules.stakes import Stake, stake
from cavegame.games.caveman.rules.standing_orders import CANCEL, RETHROW
from cavegame.games.caveman.rules.toughness import bout_odds, toughness
from cavegame.games.caveman.rules.view import View
from cavegame.rules.facts import Worded
from cavegame.rules.prompts import Prompt

_STAKES = {
    Stake.HUNT: "One more hit wins the hunt.",
    Stake.BREAK: "One more loss would break {clan}.",
    Stake.POINT: "This round's point could hang on it.",
}


def notes(view: View, prompt: Prompt) -> list[str]:
    """The sentences that follow the question. There are none unless it offers a totem."""
    if prompt.kind not in (CANCEL, RETHROW) or isinstance(prompt.about, Worded):
        return []
    field = view.field
    figure, other = field.figures[prompt.figures[0]], field.piece(prompt.figures[1])
    said = [_replay(view, prompt.topic, figure, other)] if prompt.kind == CANCEL else []
    at_risk = figure if prompt.kind == CANCEL else other
    if (hangs := stake(field, at_risk)) in _STAKES:
        clan = clan_name(field, at_risk.clan) if isinstance(at_risk, Figure) else ""
        said.append(_STAKES[hangs].format(clan=clan))
    totems = field.clans[figure.clan].totems
    return [*said, "It is your last totem." if totems == 1 else f"You have {totems} totems."]


def _replay(view: View, topic: int, figure: Figure, foe: Piece) -> str:
    if not isinstance(foe, Figure):
        return "A replay is won 50% of the time."
    bout = next(bout for bout in view.bouts if bout.topic == topic)
    own = bout.fighters.index(figure.id)
    endings = bout_odds((toughness(figure), toughness(foe)), (bout.lost[own], bout.lost[1 - own]))
    wins = float(sum(chance for ending, chance in endings.items() if ending.loser == 1))
    return f"With a replay, the chance of winning the bout is {wins:.0%}."
