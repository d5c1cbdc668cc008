"""Missiles and bouts in words."""

from cavegame.games.caveman.narration import paper_ball
from cavegame.games.caveman.narration.grunts import vary
from cavegame.games.caveman.narration.hands import throw_in_words
from cavegame.games.caveman.narration.names import agreeing, band, opening, who
from cavegame.games.caveman.rules.facts import fighting
from cavegame.games.caveman.rules.facts.fighting import Pursuit
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Role
from cavegame.narration.words import counted
from cavegame.rules.facts import Fact

_MISSES = ("Miss.", "Wide.", "Nowhere near.", "A bush is hurt.", "Miss.")
_THUDS = ("Bonk!", "Thwack!", "Donk!", "Crump!")
_FLIGHTS = {
    Pursuit.IMPOSSIBLE: "{runaway} runs from {victor}.",
    Pursuit.DECLINED: "{runaway} runs from {victor}, who makes a rude noise.",
    Pursuit.FAILED: "{runaway} runs from {victor}, who puffs along behind.",
    Pursuit.CAUGHT: "{runaway} runs, but {victor} runs too. Caught!",
}


def words(field: Field, fact: Fact) -> str | None:
    """None for a fact of another kind."""
    match fact:
        case fighting.Threw():
            return f"{_aim(field, fact)} {_effect(field, fact)}"
        case BallThrown():
            return paper_ball.words(field, fact)
        case fighting.StartedBehind(figure, outnumbered=True):
            return f"{who(field, figure)} is outnumbered, and starts a throw down."
        case fighting.StartedBehind(figure):
            return f"{who(field, figure)} has only a bow, and starts a throw down."
        case fighting.HandsShown((first, second), throw):
            return f"{who(field, first)} {throw_in_words(throw, 0)} {who(field, second)}"
        case fighting.BeastStruck(bout, hits_left, mob):
            (hunter, beast), hits = bout.fighters, counted(bout.lost[1], "hit")
            condition = _condition(field, beast, hits_left, mob)
            return f"{who(field, hunter)} lands {hits} on {who(field, beast)}. {condition}"
        case fighting.BoutCutShort(bout):
            return f"{who(field, bout.fighters[0])} claims the credit."
        case fighting.Fled(_, flight, victor, pursuit):
            return _FLIGHTS[pursuit].format(runaway=who(field, flight.piece), victor=who(field, victor))
    return None


def _aim(field: Field, threw: fighting.Threw) -> str:
    archery = all(field.figures[id].role is Role.ARCHER for id in threw.throwers)
    verb = agreeing("shoot" if archery else "throw", len(threw.throwers))
    throwers, target = band(field, threw.throwers), who(field, threw.target)
    if threw.at_charger:
        return f"{throwers} {verb} at {target} in mid-charge."
    if any(missile.covered for missile in threw.missiles):
        return f"{throwers} {verb} at {target} in cover."
    return f"{throwers} {verb} at {target}."


def _effect(field: Field, threw: fighting.Threw) -> str:
    hits = sum(missile.hit for missile in threw.missiles)
    noise = vary(_THUDS if hits else _MISSES, threw.variety)
    if hits and threw.hits_left is not None:
        condition = _condition(field, threw.target, threw.hits_left, threw.mob)
        return f"{noise} {counted(hits, 'hit')}. {condition}"
    return f"{noise} {hits} hits." if hits > 1 else noise


def _condition(field: Field, beast: int, hits_left: int, mob: int) -> str:
    if mob:
        return f"{hits_left} to go, but only while {mob} hunters touch it."
    return f"{hits_left} to go." if hits_left else f"{opening(field.name(beast))} keels over. Dinner!"
