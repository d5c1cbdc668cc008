"""The prize-giving: a few true things from the log, and everyone's luck."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cavegame.games.caveman.rules.casualties import CHEST, FEET
from cavegame.records.luck import LUCKY, Luck, luck_of
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.events import FIGHT, TURN, Event
from cavegame.rules.prompts import Pick
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Entry

ROOM = 600
"""In characters. Every side's luck and two honours are given even where they need a little more."""
_FEWEST, _MOST = 2, 3
_HABITS = {"rock": "Good Old Rock", "paper": "Ahead of Their Time", "scissors": "Runs with Scissors"}


class Honour(NamedTuple):
    merit: float
    """How well worth telling it is: about the number of coin tosses that would be as surprising."""
    title: str
    deed: str
    theme: str
    """Only the best of each theme is given."""


def honours(game: Game, log: Sequence[Entry]) -> list[str]:
    """Lines of plain text for a finished game. One that was called off early may have earned none."""
    if game.state is None:
        return []
    events = [event for entry in log for event in entry.events]
    names = [f"{side.emoji} {side.name}" for side in game.sides]
    lucks = {name: luck_of(side, events) for side, name in enumerate(names)}
    earned = [*_habits(game, log), *_contests(events, names), *_brawls(events)]
    for name, luck in lucks.items():
        earned += [*_streaks(name, luck), *_collections(name, luck)]
    if outcome := game.rules.outcome(game.state):
        earned += _quiet(events, game.round)
        earned += _excuses(lucks, names[outcome.winner]) if outcome.winner is not None else ()

    best: dict[str, str] = {}
    for honour in sorted(earned, reverse=True):
        best.setdefault(honour.theme, f"🏅 {honour.title}: {honour.deed}.")
    given = list(best.values())[:_MOST]
    told = [line for name, luck in lucks.items() if (line := luck.told(name))]
    return given + told if len("\n".join(given + told)) <= ROOM else given[:_FEWEST] + told


def _longest(results: Iterable[bool], wanted: bool) -> int:
    return max((len(list(run)) for result, run in groupby(results) if result == wanted), default=0)


def _streaks(name: str, luck: Luck) -> Iterator[Honour]:
    ochres = [face == OCHRE for face in luck.faces(Die.ROCK)]
    highs = [face > 3 for face in luck.faces(Die.PIPS)]
    for results, wanted, title, deed in (
        (ochres, True, "Hot Rocks", "rolled {} ochres in a row"),
        (ochres, False, "Wrong Side of the Rock", "rolled {} blacks in a row"),
        (highs, True, "Please Check Those Dice", "rolled 4 or more {} times running"),
        (highs, False, "The Wooden Spoon", "rolled 3 or less {} times running"),
        (luck.hands, True, "Mind Reader", "won {} hands in a row"),
        (luck.hands, False, "Open Book", "lost {} hands in a row"),
    ):
        if (run := _longest(results, wanted)) > 1:
            theme = "hands" if results is luck.hands else "streak"
            yield Honour(run - 1, title, f"{name} {deed.format(run)}", theme)


def _collections(name: str, luck: Luck) -> Iterator[Honour]:
    for die, face, title, deed in (
        (Die.FALL, FEET, "Rubber Bones", "tumbled and landed feet first"),
        (Die.FALL, CHEST, "Friend of the Fossil Record", "landed face down"),
        (Die.PIPS, 6, "Keeper of the Sixes", "saw a six come up"),
        (Die.PIPS, 1, "One Is a Number Too", "saw a one come up"),
    ):
        faces = luck.faces(die)
        if (count := faces.count(face)) > len(faces) / 6:
            yield Honour(1 + count - len(faces) / 6, title, f"{name} {deed} {_times(count)}", die)


def _habits(game: Game, log: Sequence[Entry]) -> Iterator[Honour]:
    for seat, name in enumerate(game.names()):
        picks = (entry.action for entry in log if entry.seat == seat)
        hands = Counter(pick.key for pick in picks if isinstance(pick, Pick) and pick.key in _HABITS)
        who = f"{game.sides[game.side_of(seat)].emoji} {name}"
        for hand, count in hands.most_common(1):
            if count > 1 and 2 * count >= hands.total():
                deed = f"{who} showed {hand} in {count} hands of {hands.total()}"
                yield Honour(1 + count - hands.total() / 3, _HABITS[hand], deed, "habit")


def _contests(events: Iterable[Event], names: Sequence[str]) -> Iterator[Honour]:
    """Fights in which each side rolls, and the best die wins."""
    ties = 0
    for event in events:
        rolls = sorted(event.rolls, key=lambda roll: roll.face)
        best = {roll.side: roll.face for roll in rolls if roll.side is not None}
        if event.kind != FIGHT or len(best) != 2:
            continue
        (low, loser), (high, winner) = sorted((face, side) for side, face in best.items())
        if low == high:
            ties += 1
        elif high == 2:
            yield Honour(3.5, "Just Enough", f"{names[winner]} won a fight with a 2", "squeak")
        elif low == 5:
            yield Honour(3.5, "Robbed", f"{names[loser]} rolled a 5 in a fight, and still lost", "squeak")
    if ties:
        yield Honour(ties, "Snap", f"a fight came out dead level {_times(ties)}", "ties")


def _brawls(events: Iterable[Event]) -> Iterator[Honour]:
    fights: Counter[str] = Counter()
    turn = ""
    for event in events:
        if event.kind == TURN:
            turn = event.text
        elif event.kind == FIGHT and turn:
            fights[turn] += 1
    for turn, count in fights.most_common(1):
        if count > 1:
            yield Honour(count / 2, "Biggest Dust-Up", f"{count} fights in “{turn}”", "fights")
        else:
            yield Honour(0.5, "Somebody Had to Start It", f"the first fight came in “{turn}”", "fights")


def _quiet(events: Sequence[Event], rounds: int) -> Iterator[Honour]:
    if not any(event.kind == FIGHT for event in events):
        yield Honour(3, "The Peace Prize", "a whole game without one hand-to-hand fight", "fights")
    dice = sum(len(event.rolls) for event in events)
    if rounds > 1:
        deed = f"everyone, for {rounds} rounds and {dice or 'no'} roll{'s' * (dice != 1)}"
        yield Honour(0, "Long Service Medal", deed, "service")
    else:
        yield Honour(0, "Home in Time for Tea", "it was all over in one round", "service")


def _excuses(lucks: Mapping[str, Luck], winner: str) -> Iterator[Honour]:
    """Only where the dice favoured a loser over the winner."""
    winners_luck = lucks[winner].surprise
    for name, luck in lucks.items():
        if luck.surprise <= winners_luck:
            continue
        if winners_luck < -LUCKY:
            yield Honour(4, "Pure Skill", f"{winner} won with luck against them", "excuse")
        elif luck.surprise >= LUCKY:
            yield Honour(4, "No Excuses", f"{name} had luck on their side, and lost anyway", "excuse")


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
