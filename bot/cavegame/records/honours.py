"""The prize-giving: a few true things from the log, and everyone's luck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cavegame.kit import Kit
from cavegame.narration.honours import Honour
from cavegame.narration.luck import LUCKY, Luck, gambles_of
from cavegame.narration.narrator import Line
from cavegame.narration.recap import Moment
from cavegame.narration.words import counted
from cavegame.rules.events import FIGHT, TURN, Event
from cavegame.rules.ruleset import Outcome, Side

ROOM = 600
"""In characters. Every side's luck and two honours are given even where they need a little more."""
MEDAL = "🏅"
"""Starts each honour, and no line of luck."""
_FEWEST, _MOST = 2, 3


@dataclass(frozen=True)
class Played:
    """A game that is over."""

    kit: Kit[Any]
    sides: tuple[Side, ...]
    rounds: int
    outcome: Outcome | None
    """None if it was called off."""
    lines: Sequence[Line]
    """Every event of its log."""
    picks: Sequence[tuple[str, Sequence[str]]]
    """Each player, such as "🔴 Ann", with the keys that they picked, in order."""
    view: Any = None
    moments: Sequence[Moment] = ()
    """All of the rules' events, or none if any was stored without its fact."""


def honours(played: Played) -> list[str]:
    """Lines of plain text. A game that was called off early may have earned none."""
    awards, events = played.kit.awards, [line.event for line in played.lines]
    names = [f"{side.emoji} {side.name}" for side in played.sides]
    earned = [*awards.for_game(names, events), *_brawls(played.lines)]
    if played.moments:
        earned += awards.for_deeds(played.view, played.moments)
    for who, picks in played.picks:
        earned += awards.for_player(who, picks)
    lucks = []
    for side, name in enumerate(names):
        gambles = gambles_of(side, events)
        earned += awards.for_side(name, gambles)
        lucks.append(Luck(tuple(awards.measures(gambles))))
    if played.outcome:
        earned += _quiet(events, played.rounds)
        if played.outcome.winner is not None:
            earned += _excuses(names, lucks, played.outcome.winner)

    best: dict[str, str] = {}
    for honour in sorted(earned, reverse=True):
        best.setdefault(honour.theme, f"{MEDAL} {honour.title}: {honour.deed}.")
    given = list(best.values())[:_MOST]
    told = [line for name, luck in zip(names, lucks, strict=True) if (line := luck.told(name))]
    return given + told if len("\n".join(given + told)) <= ROOM else given[:_FEWEST] + told


def _brawls(lines: Sequence[Line]) -> Iterator[Honour]:
    fights: Counter[int] = Counter()
    turn = None
    for at, line in enumerate(lines):
        if line.event.kind == TURN:
            turn = at
        elif line.event.kind == FIGHT and turn is not None:
            fights[turn] += 1
    for at, count in fights.most_common(1):
        heading = lines[at].text
        if count > 1:
            yield Honour(count / 2, "Biggest Dust-Up", f"{count} fights in “{heading}”", "fights")
        else:
            yield Honour(0.5, "Somebody Had to Start It", f"the first fight came in “{heading}”", "fights")


def _quiet(events: Sequence[Event], rounds: int) -> Iterator[Honour]:
    if not any(event.kind == FIGHT for event in events):
        yield Honour(3, "The Peace Prize", "a whole game without one hand-to-hand fight", "fights")
    if rounds > 1:
        rolls = counted(sum(len(event.rolls) for event in events), "roll")
        yield Honour(0, "Long Service Medal", f"everyone, for {rounds} rounds and {rolls}", "service")
    else:
        yield Honour(0, "Home in Time for Tea", "it was all over in one round", "service")


def _excuses(names: Sequence[str], lucks: Sequence[Luck], winner: int) -> Iterator[Honour]:
    """Honours for a game in which the dice favoured a loser over the winner."""
    winners_luck = lucks[winner].surprise
    for name, luck in zip(names, lucks, strict=True):
        if luck.surprise <= winners_luck:
            continue
        if winners_luck < -LUCKY:
            yield Honour(4, "Pure Skill", f"{names[winner]} won with luck against them", "excuse")
        elif luck.surprise >= LUCKY:
            yield Honour(4, "No Excuses", f"{name} had luck on their side, and lost anyway", "excuse")
