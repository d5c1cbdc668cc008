"""The beats that need no memory: marches, magic, beasts on the move and the score."""

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.narration.recap.beat import FILLER, MINOR, NOTABLE, Beat
from cavegame.games.caveman.narration.recap.cast import band, bare, number, pair, several
from cavegame.games.caveman.rules.facts import beasts, magic, turns
from cavegame.games.caveman.rules.facts.endings import ClanBroke, PointScored
from cavegame.games.caveman.rules.facts.fighting import Fled, Pursuit
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.field import Field
from cavegame.narration.recap import Moment


def aside(field: Field, moment: Moment) -> Beat:
    """A fact that the stock has nothing for keeps its plain words."""
    found = _turn(field, moment) or _score(field, moment) or _magic(field, moment) or _beast(field, moment)
    return found or Beat(moment, NOTABLE, "")


def dodge(field: Field, moment: Moment, ball: BallThrown) -> Beat:
    """A paper ball that missed."""
    key = "miss.spoiled" if ball.on_target else f"miss.{ball.dodge}"
    slots = pair(field, moment.people, ball.thrower, ball.target)
    return Beat(
        moment, NOTABLE + 4, "" if ball.on_target else "dodged", [key], slots, ball.thrower, ball.target
    )


def _turn(field: Field, moment: Moment) -> Beat | None:
    match moment.event.fact:
        case turns.Marched(clan, strides):
            key = f"march.{field.clans[clan].temperament}" if strides else "march.still"
            return Beat(moment, FILLER, "quiet", [key], {"clan": clan_name(field, clan)})
        case turns.ChildWhined(child):
            return Beat(moment, FILLER, "quiet", ["turn.whined"], {"name": bare(field, child)})
        case turns.WomenRoused(women):
            return Beat(
                moment,
                MINOR + 4,
                "roused" if women[1:] else "",
                ["turn.roused"],
                {"band": band(field, women)},
            )
        case turns.Skidded():
            return Beat(moment, 0, "")
        case Fled(_, flight, victor, pursuit) if pursuit is not Pursuit.CAUGHT:
            slots = pair(field, moment.people, victor, flight.piece)
            return Beat(moment, MINOR + 6, "fled", ["turn.fled"], slots, victor, flight.piece)
    return None


def _score(field: Field, moment: Moment) -> Beat | None:
    match moment.event.fact:
        case PointScored(clan, place, points, needed):
            slots = {"clan": clan_name(field, clan), "place": place, "points": points, "needed": needed}
            if points == needed - 1:
                return Beat(moment, 58, "match_point", ["score.point"], slots)
            return Beat(moment, 100 if points == needed else NOTABLE + 6, "point", ["score.point"], slots)
        case ClanBroke(clan, losses, standing, last=False):
            slots = {"clan": clan_name(field, clan), "count": number(losses)}
            return Beat(moment, 100, "broke", ["score.ran" if standing else "score.flat"], slots)
    return None


def _magic(field: Field, moment: Moment) -> Beat | None:
    match moment.event.fact:
        case magic.Danced(doer):
            return Beat(moment, MINOR, "", ["magic.dancing"], pair(field, moment.people, doer), doer)
        case magic.Chanted(doer):
            return Beat(moment, MINOR, "", ["magic.chanting"], pair(field, moment.people, doer), doer)
        case magic.DanceJudged(doer, totems):
            slots = pair(field, moment.people, doer, doer) | {"totems": several(totems, "totem")}
            return Beat(
                moment, NOTABLE + 1, "dance", ["magic.earned" if totems else "magic.flop"], slots, doer
            )
        case magic.ChantJudged(doer, blessed):
            key = "magic.blessed" if blessed else "magic.off_key"
            return Beat(moment, NOTABLE, "", [key], pair(field, moment.people, doer), doer)
        case magic.TotemSpent(clan, spell, figures):
            slots = {"clan": clan_name(field, clan), "name": bare(field, figures[0])}
            return Beat(moment, MINOR + 2, "", [f"magic.{spell}"], slots)
        case magic.GoodMagic():
            return Beat(moment, FILLER, "")
    return None


def _beast(field: Field, moment: Moment) -> Beat | None:
    fact = moment.event.fact
    if not isinstance(fact, beasts.BeastFact):
        return None
    first = field.beast(fact.beasts[0])
    name = f"the {first.species.name} herd" if fact.beasts[1:] else field.name(first.id)
    slots: dict[str, object] = {"beast": name, "cry": first.species.cry}
    match fact:
        case beasts.Grazed():
            return Beat(moment, FILLER + 1, "quiet", ["beast.grazed"], slots)
        case beasts.Ambled(nearest=nearest, closer=closer, moved=moved):
            slots |= pair(field, moment.people, None, nearest)
            key = "beast.ambled_up" if closer else "beast.ambled_off"
            return Beat(moment, FILLER + 1, "quiet", [key] if moved else [], slots)
        case beasts.Bolted():
            return Beat(moment, MINOR + 3, "beast_leaving", ["beast.bolted"], slots)
        case beasts.Stampeded():
            return Beat(moment, NOTABLE + 2, "", ["beast.stampeded"], slots)
        case beasts.WentFor(prey=prey, reached=reached):
            key = "beast.charged" if reached else "beast.stalked"
            slots |= pair(field, moment.people, None, prey)
            return Beat(moment, NOTABLE + 2, "beast_coming", [key], slots, first.id, prey)
        case beasts.RoundedOn():
            return Beat(moment, 0, "")
    return None
