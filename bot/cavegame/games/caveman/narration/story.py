"""The story of a game: each event's sentences, and the caption under its rolls."""

from cavegame.games.caveman.narration import beasts, falls, fighting, magic, setbacks, umpire
from cavegame.games.caveman.narration.grunts import grunts, vary
from cavegame.games.caveman.narration.house_rules import TALK
from cavegame.games.caveman.narration.names import PAW, agreeing, band, clan_name, label, who
from cavegame.games.caveman.narration.tips import TIPS
from cavegame.games.caveman.rules.facts import turns
from cavegame.games.caveman.rules.facts.beasts import BeastFact
from cavegame.games.caveman.rules.facts.endings import ClanBroke, PointScored
from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.facts.magic import ChantJudged, DanceJudged, Treated
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.facts.setbacks import OrdersFailed
from cavegame.games.caveman.rules.facts.umpire import ActOfGod, LavaFell
from cavegame.games.caveman.rules.field import Field
from cavegame.narration.words import counted
from cavegame.rules.facts import Fact

_WHINES = (
    "Little {} asks to stay up and see the brontosaurus.",
    "Little {} gets under everyone's feet.",
    "Little {} wants to know if it is the Bronze Age yet.",
    "Little {} howls. Nobody knows why.",
    "Little {} has put a pebble up one nostril.",
)


def words(field: Field, fact: Fact) -> str | None:
    """The sentences for an event's fact, or None for any other."""
    if isinstance(fact, Fell):
        return falls.words(field, fact)
    if isinstance(fact, OrdersFailed):
        return setbacks.words(field, fact)
    if isinstance(fact, ActOfGod):
        return umpire.words(field, fact)
    if isinstance(fact, BeastFact):
        return beasts.words(field, fact)
    return (
        _turn(field, fact) or fighting.words(field, fact) or magic.words(field, fact) or _ruling(field, fact)
    )


def caption(field: Field, fact: Fact) -> str:
    match fact:
        case Fell(figure=id) | Treated(patient=id):
            return label(field, id)
        case Threw():
            return f"{','.join(label(field, id) for id in fact.throwers)} at {label(field, fact.target)}"
        case BallThrown(thrower, target):
            return f"{label(field, thrower)} at {label(field, target)}"
        case turns.Skidded(runners):
            return f"trip? {','.join(label(field, id) for id in runners)}"
        case BeastFact(ids):
            return "".join(label(field, id) for id in ids)
        case LavaFell(target):
            return f"lava at {label(field, target)}"
        case DanceJudged():
            return "dance"
        case ChantJudged():
            return "chant"
    return ""


def _turn(field: Field, fact: Fact) -> str | None:
    match fact:
        case turns.SkullDrawn(order):
            clans = (field.clans[side] for side in order)
            drawn = ", then ".join(f"{clan.pictograph} {clan.name}" for clan in clans)
            return f"💀 The order of play, out of the skull: {drawn}."
        case turns.TurnBegan(round, side):
            return f"Round {round}: {f'{PAW} the beasts' if side is None else clan_name(field, side)}"
        case turns.Marched(clan, (), variety):
            return f"{clan_name(field, clan)} stays put. “{vary(grunts(field, clan).waiting, variety)}”"
        case turns.Marched(clan, strides, variety):
            movers = band(field, [stride.piece for stride in strides])
            return f"{movers} on the move. “{vary(grunts(field, clan).marching, variety)}”"
        case turns.Skidded(runners, tripped):
            skid = f"{band(field, runners)} {agreeing('skid', len(runners))} into the scenery."
            return skid if tripped else f"{skid} No harm done."
        case turns.WomenRoused(women):
            return f"{band(field, women)} {agreeing('see', len(women))} red. Now there will be trouble. 💢"
        case turns.ChildWhined(child, variety):
            return vary(_WHINES, variety).format(field.figures[child].name)
        case turns.TookTheBeasts(clan=clan):
            return (
                f"{PAW} A player from {clan_name(field, clan)} is back from the hills, and plays the beasts."
            )
        case turns.RuleCameUp(tip):
            return TIPS[tip]
        case ClanBroke(clan, standing=0):
            return f"{clan_name(field, clan)} is all flat. 🏳️"
        case ClanBroke(clan, losses, last=True):
            return f"{clan_name(field, clan)} has lost {losses} and wavers too, but is the last to run."
        case ClanBroke(clan, losses):
            return f"{clan_name(field, clan)} has lost {losses}, and runs for the hills. 🏳️"
        case PointScored(clan, place, points, needed):
            return f"{clan_name(field, clan)} holds the {place}: {points} of {needed} points. 🍖"
    return None


def _ruling(field: Field, fact: Fact) -> str | None:
    match fact:
        case turns.UmpireGaveTotems(clan, totems):
            return f"⚖️ The umpire is moved to give {clan_name(field, clan)} {counted(totems, 'totem')}."
        case turns.UmpireBlessed(healer):
            return f"⚖️ The umpire blesses the next poultice of {who(field, healer)}."
        case turns.UmpireSetTalk(talk):
            return f"⚖️ The umpire changes the talk rule: {TALK.label_of(talk).lower()}."
    return None
