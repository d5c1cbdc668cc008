"""What happened, and how the game ended."""

from cavegame.games.farmers.rules import facts
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, name_of
from cavegame.games.farmers.rules.state import Clash
from cavegame.narration.words import counted, listed
from cavegame.rules.facts import Fact

_HOW_TO_PLAY = (
    "Everyone steps at once, in secret. Enemies who land on one square roll a die each: "
    "the lower is out, and a tie turns the hunter into a farmer."
)
_HUNTER_EXITS = (
    "{} is out.",
    "{} is weeded out.",
    "{} is out, chased by a goat.",
    "{} is out, and off to find berries.",
)
_FARMER_EXITS = (
    "{} is out.",
    "{} drops the hoe and is out.",
    "{} is out, and goes home to the sheep.",
    "{} is out, muttering about turnips.",
)
_CONVERSIONS = (
    "The hunter tastes bread and becomes a farmer!",
    "The hunter discovers cheese and becomes a farmer!",
    "The hunter is shown a roof and becomes a farmer!",
    "The hunter cuddles a lamb and becomes a farmer!",
    "The hunter tries porridge and becomes a farmer!",
)
_WIPED_OUT = {
    HUNTERS: "The farmers win! No hunter-gatherer is left. Porridge for everyone.",
    FARMERS: "The hunter-gatherers win! No farmer is left, and the weeds are delighted.",
}


def story(fact: Fact) -> str | None:
    """The words for an event or an outcome, or None for any other fact."""
    match fact:
        case facts.GameBegan():
            return _HOW_TO_PLAY
        case facts.PlacingBegan():
            return "Take your places"
        case facts.Placed():
            return _placed(fact)
        case facts.RoundBegan(round, rounds):
            return f"Round {round} of {rounds}"
        case facts.DrewLots(at, rivals, winner):
            return f"Team-mates {listed(rivals)} draw lots for {name_of(at)}: {winner} wins."
        case facts.Moved():
            return _moved(fact)
        case facts.Clashed(clash):
            return f"{name_of(clash.at)}: {_clashed(clash)}"
        case facts.Converted():
            return _converted(fact)
        case facts.Recruited(piece):
            return f"Hunter {piece} has taken up farming, and is yours to move."
        case facts.WipedOut(side):
            return _WIPED_OUT[side]
        case facts.Outlasted(hunters, rounds):
            return f"The hunter-gatherers win, with {hunters} still roaming after {counted(rounds, 'round')}!"
    return None


def clash_caption(clash: Clash) -> str:
    verdict = {clash.hunter: "farmer wins", clash.farmer: "hunter wins", None: "a tie!"}[clash.loser]
    return f"{name_of(clash.at)}: {verdict}"


def _placed(fact: facts.Placed) -> str:
    text = "Farmers on the left, hunter-gatherers on the right. Everyone glares."
    if fact.stragglers:
        text += f" Lots are drawn to place {counted(len(fact.stragglers), 'straggler')}."
    return text


def _moved(fact: facts.Moved) -> str:
    text = "Nobody gets anywhere. The grass grows."
    if fact.steps:
        farmers = sum(step.side == FARMERS for step in fact.steps)
        hunters = len(fact.steps) - farmers
        text = f"{counted(farmers, 'farmer')} and {counted(hunters, 'hunter')} move.".capitalize()
    bounced = [step.piece for step in fact.bounced]
    if len(bounced) == 1:
        return f"{text} Oof! Number {bounced[0]} bumps into a team-mate and goes back."
    return f"{text} Oof! Numbers {listed(bounced)} bump into team-mates and go back." if bounced else text


def _clashed(clash: Clash) -> str:
    def one_of(sentences: tuple[str, ...]) -> str:
        return sentences[(clash.farmer + clash.hunter + clash.farmer_die) % len(sentences)]

    farmer, hunter = f"Farmer {clash.farmer}", f"Hunter {clash.hunter}"
    if clash.loser is None:
        return f"{farmer} and {hunter} both roll {clash.farmer_die}. {one_of(_CONVERSIONS)}"
    low, high = sorted((clash.farmer_die, clash.hunter_die))
    if clash.loser == clash.hunter:
        winner, loser, exits = farmer, hunter, _HUNTER_EXITS
    else:
        winner, loser, exits = hunter, farmer, _FARMER_EXITS
    return f"{winner} wins, since {high} beats {low}. {one_of(exits).format(loser)}"


def _converted(fact: facts.Converted) -> str:
    news = f"Your Hunter {fact.piece} is now Farmer {fact.piece}, on {name_of(fact.at)}."
    if fact.new_seat == fact.old_seat:
        return f"{news} You have changed teams: catch the hunter-gatherers!"
    return f"{news} The farmers run that piece from now on."
