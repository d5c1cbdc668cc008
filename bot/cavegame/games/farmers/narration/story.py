"""What happened, and how the game ended."""

from cavegame.games.farmers.narration.names import called, fighters
from cavegame.games.farmers.rules import facts
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, name_of
from cavegame.games.farmers.rules.state import Clash
from cavegame.narration.narrator import People
from cavegame.narration.words import counted, listed
from cavegame.rules.facts import Fact

_HOW_TO_PLAY = (
    "Everyone steps at once, in secret. Enemies on one square roll a die each. "
    "The lower roll is out. A tie turns the hunter into a farmer."
)
_WIPED_OUT = {
    HUNTERS: "The farmers win! No hunter-gatherer is left. Porridge for everyone.",
    FARMERS: "The hunter-gatherers win! No farmer is left, and the weeds are delighted.",
}


def story(fact: Fact, people: People) -> str | None:
    """The words for an event or an outcome, or None for any other fact."""
    match fact:
        case facts.GameBegan():
            return _HOW_TO_PLAY
        case facts.PlacingBegan():
            return "Take your places"
        case facts.Placed():
            return _placed(fact, people)
        case facts.RoundBegan(round, rounds):
            return f"Round {round} of {rounds}"
        case facts.DrewLots():
            return _drew_lots(fact, people)
        case facts.Moved():
            return _moved(fact, people)
        case facts.Clashed(clash, who):
            return f"{name_of(clash.at)}: {_clashed(clash, fighters(clash) | called(who, people))}"
        case facts.Converted():
            return _converted(fact)
        case facts.Recruited(piece):
            return f"Hunter {piece} has taken up farming, and is yours to move."
        case facts.WipedOut(side):
            return _WIPED_OUT[side]
        case facts.Outlasted(hunters, rounds):
            return f"The hunter-gatherers win, with {hunters} still roaming after {counted(rounds, 'round')}!"
    return None


def clash_caption(fact: facts.Clashed, people: People) -> str:
    """The player comes last, where a long name can be cut short."""
    clash = fact.clash
    number = clash.loser or clash.hunter
    verdict = f"{fighters(clash)[number]} {'is out' if clash.loser else 'turns farmer'}"
    player = next((people.get(piece.seat) for piece in fact.who if piece.number == number), None)
    return f"{verdict} ({player})" if player else verdict


def _placed(fact: facts.Placed, people: People) -> str:
    sentences = ["Farmers on the left, hunter-gatherers on the right. Everyone glares."]
    names, squares = called((piece for piece, _ in fact.outdrawn), people), dict(fact.squares)
    for piece, wish in fact.outdrawn:
        sentences.append(
            f"{names[piece.number]} loses {name_of(wish)} to a team-mate by lot, "
            f"and starts on {name_of(squares[piece.number])}."
        )
    if unplaced := len(fact.stragglers) - len(fact.outdrawn):
        sentences.append(f"Lots are drawn to place {counted(unplaced, 'straggler')}.")
    return " ".join(sentences)


def _drew_lots(fact: facts.DrewLots, people: People) -> str:
    names = {number: f"Number {number}" for number in fact.rivals} | called(fact.who, people)
    return f"{listed(names.values())} draw lots for {name_of(fact.at)}. {names[fact.winner]} wins."


def _moved(fact: facts.Moved, people: People) -> str:
    text = "Nobody gets anywhere."
    if fact.steps:
        farmers = sum(step.side == FARMERS for step in fact.steps)
        hunters = len(fact.steps) - farmers
        text = f"{counted(farmers, 'farmer')} and {counted(hunters, 'hunter')} move.".capitalize()
    names = {step.piece: f"Number {step.piece}" for step in fact.bounced} | called(fact.who, people)
    if len(names) == 1:
        return f"{text} Oof! {listed(names.values())} bumps into a team-mate and goes back."
    return f"{text} Oof! {listed(names.values())} bump into team-mates and go back." if names else text


def _clashed(clash: Clash, names: dict[int, str]) -> str:
    farmer, hunter = names[clash.farmer], names[clash.hunter]
    if clash.loser is None:
        return f"{farmer} and {hunter} both roll {clash.farmer_die}. {hunter} becomes a farmer!"
    return (
        f"{farmer} rolls {clash.farmer_die}. {hunter} rolls {clash.hunter_die}. {names[clash.loser]} is out."
    )


def _converted(fact: facts.Converted) -> str:
    news = f"Your Hunter {fact.piece} is now Farmer {fact.piece}, on {name_of(fact.at)}."
    if fact.new_seat == fact.old_seat:
        return f"{news} You have changed teams: catch the hunter-gatherers!"
    return f"{news} The farmers run that piece from now on."
