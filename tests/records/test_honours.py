import dataclasses
from collections import defaultdict

import pytest
from msgspec.structs import replace

from cavegame.games.registry import KITS
from cavegame.narration.luck import Luck, gambles_of
from cavegame.narration.narrator import Line
from cavegame.players.planner import whim
from cavegame.records.honours import ROOM, Played, honours
from cavegame.rules.dice import BLACK, OCHRE, SIDES, Die, Roll
from cavegame.rules.events import DETAIL, FIGHT, TURN, Event
from cavegame.rules.facts import Worded
from cavegame.rules.prompts import UMPIRE, Pick
from cavegame.rules.ruleset import Outcome, Side
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

RED_AND_ASH = (Side("Red", "🔴", 1), Side("Ash", "⚪", 1))
UNTOLD = Worded("")


def finished(scenario, seed="seed"):
    match = Match(catalogue.built_in(KITS, scenario), ["computer"], {})
    kit, picks = match.playable.kit, defaultdict(list)
    rules, player = kit.rules, kit.players["computer"]
    state, events = match.opening(seed)
    while prompt := next((prompt for prompt in rules.prompts(state) if prompt.waiting), None):
        action = prompt.default
        if prompt.seat != UMPIRE:
            action = player(rules.view(state, prompt.seat), prompt, whim(seed, prompt.id))
            if isinstance(action, Pick):
                picks[f"🔴 Computer {prompt.seat}"].append(action.key)
        state, more = rules.apply(state, prompt.seat, prompt.id, action)
        events += more
    view = rules.view(state, None)
    lines = [kit.narrator.line(view, event) for event in events]
    return Played(kit, match.sides, rules.round(state), rules.outcome(state), lines, list(picks.items()))


def rolled(side, die, *faces):
    return Event("throw", UNTOLD, tuple(Roll(die, 0, SIDES.get(die, 10), face) for face in faces), side=side)


def contest(*faces):
    return Event(FIGHT, UNTOLD, tuple(Roll(Die.PIPS, 0, 6, face, side) for side, face in faces))


def turn(heading):
    return Event(TURN, Worded(heading))


def told(game, *events, winner=None, picks=()):
    """The honours of a log of format 1. With no winner the game was called off, and so has no others."""
    lines = [Line(event, event.fact.text) for event in events]
    outcome = None if winner is None else Outcome(winner, UNTOLD)
    return "\n".join(honours(Played(KITS[game], RED_AND_ASH, 2, outcome, lines, picks)))


@pytest.mark.parametrize(
    ("game", "events", "line"),
    [
        (
            "caveman",
            [rolled(0, Die.ROCK, *[OCHRE] * 8, BLACK)],
            "Red, blessed: 8/9 rocks ochre (4.5 is usual).",
        ),
        ("steven", [rolled(0, Die.PIPS, 1, 2, 4)], "Red, unlucky: 3 dice averaged 2.3 (3.5 is usual)."),
        ("caveman", [rolled(0, Die.FALL, 1, 1, 1, 2, 5, 6)], "Red, cursed: 3/6 falls survived (5 is usual)."),
        ("farmers", [rolled(0, Die.LOT, 5, 6)], "Red, middling luck: 1/2 lots high (1 is usual)."),
        (
            "rps",
            [Event(DETAIL, UNTOLD, hands=h) for h in [(0, 1), (0, None), (None, 1)]],
            "Red, lucky: 2/2 hands won (1 is usual).",
        ),
        (
            "caveman",
            [rolled(1, Die.ROCK, OCHRE), rolled(None, Die.ROCK, OCHRE), rolled(0, Die.BONE, 12)],
            None,
        ),
    ],
)
def test_luck_sets_a_sides_own_chances_against_par(game, events, line):
    assert Luck(tuple(KITS[game].awards.measures(gambles_of(0, events)))).told("Red") == line


def test_each_die_of_a_farmers_clash_belongs_to_the_team_that_the_story_says():
    won = [line for line in finished("festival").lines if line.event.kind == FIGHT and "is out" in line.text]
    assert won
    for line in won:
        winner = max(line.event.rolls, key=lambda roll: roll.face)
        assert line.event.owner(winner) == (0 if line.caption.startswith("Hunter") else 1)


def test_the_best_die_of_a_stevens_fight_belongs_to_the_side_that_did_not_fall():
    lines = [line for number in range(4) for line in finished("romans-and-britons", str(number)).lines]
    fights = [line for line in lines if line.event.kind == FIGHT and line.event.rolls]
    decided = [(line.event, line.text.partition(", so ")[2]) for line in fights]
    assert any("Roman" in fate for _, fate in decided)
    assert any("Briton" in fate for _, fate in decided)
    for event, fate in decided:
        if "Roman" in fate or "Briton" in fate:
            assert event.owner(max(event.rolls, key=lambda roll: roll.face)) == ("Roman" in fate)


@pytest.mark.parametrize("scenario", ["quarrel", "first-hunt", "rps"])
def test_each_hand_is_credited_to_the_clan_that_the_story_says(scenario):
    games = [finished(scenario, str(number)) for number in range(3)]
    emojis = [side.emoji for side in games[0].sides]
    throws = [line for game in games for line in game.lines if line.event.kind == DETAIL]
    assert any(line.event.hands for line in throws)
    for line in throws:
        first = emojis.index(line.text[0])
        other = None if scenario == "first-hunt" else 1 - first
        won, lost = " beat " in line.text, " lost to " in line.text
        assert line.event.hands == ((first, other) if won else (other, first) if lost else None)


@pytest.mark.parametrize(
    ("game", "events", "deed"),
    [
        (
            "caveman",
            [rolled(0, Die.ROCK, 2, 1, 2, 2), rolled(1, Die.ROCK, 1), rolled(0, Die.ROCK, 2)],
            "Red rolled 3 ochres in",
        ),
        ("steven", [rolled(1, Die.PIPS, 3, 1, 2, 4, 3)], "Ash rolled 3 or less 3 times running"),
        ("caveman", [rolled(1, Die.FALL, 6, 3, 6)], "Ash tumbled and landed feet first twice"),
        ("farmers", [contest((0, 1), (1, 2))], "Ash won a fight with a 2"),
        ("steven", [contest((0, 5), (0, 1), (1, 6))], "Red rolled a 5 in a fight, and still lost"),
        ("steven", [contest((0, 4), (1, 2), (1, 4))], "dead level once"),
        ("caveman", [turn("One"), contest(), turn("Two"), contest(), contest()], "2 fights in “Two”"),
        ("caveman", [turn("Same"), contest(), turn("Same"), contest()], "the first fight came in “Same”"),
    ],
)
def test_an_honour_says_what_happened(game, events, deed):
    assert deed in told(game, *events)


def test_a_favourite_hand_is_noticed():
    picks = [("🔴 Ann", ["rock", "yes", "rock", "paper", "rock"])]
    assert told("caveman", picks=picks) == "🏅 Good Old Rock: 🔴 Ann showed rock in 3 hands of 4."


def test_winning_against_the_dice_and_losing_with_them_are_noticed():
    assert told("steven", rolled(0, Die.PIPS, 2), winner=0).startswith("🏅 Pure Skill: 🔴 Red won with luck")
    assert told("steven", rolled(1, Die.PIPS, 5), winner=0).startswith("🏅 No Excuses: ⚪ Ash had luck on")


@pytest.mark.parametrize(("winners_die", "losers_die"), [(6, 5), (2, 1)])
def test_nobody_is_said_to_defy_the_dice_when_the_winner_rolled_better(winners_die, losers_die):
    given = told("steven", rolled(0, Die.PIPS, winners_die), rolled(1, Die.PIPS, losers_die), winner=0)
    assert "No Excuses" not in given
    assert "Pure Skill" not in given


@pytest.mark.parametrize("scenario", catalogue.names())
def test_every_game_earns_two_or_three_honours_that_fit_and_need_no_facts(scenario, sweep):
    for number in range(20 if sweep else 1):
        game = finished(scenario, f"honours {number}")
        lines = honours(game)
        given = sum(line.startswith("🏅") for line in lines)
        assert given in (2, 3)
        assert len("\n".join(lines)) <= ROOM + (60 if given == 2 else 0)
        worded = [Line(replace(line.event, fact=Worded(line.text)), line.text) for line in game.lines]
        assert honours(dataclasses.replace(game, lines=worded)) == lines


def test_a_game_in_which_nothing_happened_earns_nothing():
    assert told("caveman") == ""
