"""A plan's likely gain and the enemy's likely answer, in words."""

from fractions import Fraction

from cavegame.narration.words import counted, listed
from cavegame.rules.values import Value

_SLIGHT, _LIKELY = 0.2, 0.7
"""Fewer falls expected than the first read as none, and fewer than the second as one that may happen."""
_EVENS = 0.5


class Outlook(Value, frozen=True, kw_only=True):
    """Falls are those expected, of people and dogs who stay down."""

    felled: float
    cost: float
    """Of the clan's own, in its own turn."""
    answer: float
    """Of the clan's own before its next turn, if no rival is drawn ahead of it in the next round."""
    worse: float
    """The same, if one is."""
    skull: Fraction = Fraction(0)
    """The chance of that."""
    rivals: tuple[str, ...] = ()
    waiting: int = 0
    """How many of them are sure to answer."""
    beasts: bool = False
    takes: str | None = None
    """The place that scores, if the clan is likely to end its turn with most there."""
    prey: str | None = None
    hits: float = 0
    kill: float = 0


def in_full(outlook: Outlook) -> str:
    enemy = f" of {outlook.rivals[0]}" if len(outlook.rivals) == 1 else ""
    return f"{_gain(outlook, 'likely ', enemy)}. {_answer(outlook)}"


def in_brief(outlook: Outlook) -> str:
    """For a plan that is shown under one told in full, which has given the skull's odds."""
    gain = _gain(outlook, "", "")
    if not _sure_answer(outlook):
        return f"{gain}. Answer: {_number(outlook.worse)} of yours." if outlook.skull else f"{gain}."
    answer, worse = _count(outlook.answer), _count(outlook.worse)
    if not _worsens(outlook):
        return f"{gain}. Answer: {_number(outlook.answer)} of yours."
    if _may_go_twice(outlook):
        return f"{gain}. Answer: {answer} of yours, {worse} if twice."
    return f"{gain}. Answer: {answer} to {worse} of yours."


def _count(falls: float) -> int:
    return 0 if falls < _SLIGHT else max(1, round(falls))


def _number(falls: float) -> str:
    if falls < _LIKELY:
        return "none" if falls < _SLIGHT else "maybe 1"
    return str(_count(falls))


def _fells(falls: float, likely: str = "", whose: str = "") -> str:
    if falls < _SLIGHT:
        return f"{likely}fells nobody"
    return f"may fell 1{whose}" if falls < _LIKELY else f"{likely}fells {_count(falls)}{whose}"


def _gain(outlook: Outlook, likely: str, enemy: str) -> str:
    deeds = [_hunts(outlook, likely) if outlook.prey else _fells(outlook.felled, likely, enemy)]
    if outlook.cost >= _SLIGHT:
        deeds.append("may lose 1" if outlook.cost < _LIKELY else f"loses {_count(outlook.cost)}")
    if outlook.takes:
        deeds.append(f"takes the {outlook.takes}")
    return listed(deeds)


def _hunts(outlook: Outlook, likely: str) -> str:
    if outlook.kill > _EVENS:
        return f"{likely}kills {outlook.prey}"
    if outlook.hits < _LIKELY:
        return f"may hit {outlook.prey}" if outlook.hits else f"leaves {outlook.prey} unhurt"
    return f"{likely}lands {counted(_count(outlook.hits), 'hit')} on {outlook.prey}"


def _sure_answer(outlook: Outlook) -> bool:
    return bool(outlook.waiting or outlook.beasts)


def _may_go_twice(outlook: Outlook) -> bool:
    return outlook.waiting == len(outlook.rivals) == 1


def _worsens(outlook: Outlook) -> bool:
    return _count(outlook.worse) > _count(outlook.answer)


def _answer(outlook: Outlook) -> str:
    rivals, skull = outlook.rivals, outlook.skull
    if not rivals:
        whose = "The beasts'"
    else:
        whose = f"{rivals[0]}'s" if len(rivals) == 1 and not outlook.beasts else "Their"
    if not _sure_answer(outlook):
        if not skull:
            return "Night falls before any answer."
        harm = _fells(outlook.worse, "likely ", " of yours")
        if outlook.worse < _SLIGHT:
            return f"{whose} answer: {harm}, and you may go twice ({_odds(1 - skull)})."
        return f"{whose} answer: {harm}, unless you go twice ({_odds(1 - skull)})."
    answer = f"{whose} answer: {_fells(outlook.answer, 'likely ', ' of yours')}"
    if not skull:
        return f"{answer}."
    risk = "they go twice" if _may_go_twice(outlook) else "a rival is drawn before you"
    if _worsens(outlook):
        return f"{answer}, or {_number(outlook.worse)} if {risk} ({_odds(skull)})."
    return f"{answer}, even if {risk} ({_odds(skull)})."


def _odds(chance: Fraction) -> str:
    return f"{chance.numerator} in {chance.denominator}"
