import pytest
from msgspec.structs import replace

from cavegame.records.honours import ROOM, honours
from cavegame.records.luck import luck_of
from cavegame.rules.dice import BLACK, OCHRE, SIDES, Die, Roll
from cavegame.rules.events import DETAIL, FIGHT, TURN, Event
from cavegame.rules.prompts import Pick
from cavegame.scenarios import catalogue
from cavegame.tables import seats
from cavegame.tables.snapshot import Entry
from tests.records.played import ANN, begun, finished, opened


def rolled(side, die, *faces):
    return Event("throw", "", tuple(Roll(die, 0, SIDES.get(die, 10), face) for face in faces), side=side)


def contest(*faces):
    return Event(FIGHT, "", tuple(Roll(Die.PIPS, 0, 6, face, side) for side, face in faces))


def told(*events):
    """The honours of a game that was called off after these events, and so has no others."""
    return "\n".join(honours(begun("clan-war"), [Entry(events)]))


def events_of(game):
    return [event for entry in game.entries for event in entry.events]


@pytest.mark.parametrize(
    ("events", "line"),
    [
        ([rolled(0, Die.ROCK, *[OCHRE] * 8, BLACK)], "Red, blessed: 8/9 rocks ochre (4.5 is usual)."),
        ([rolled(0, Die.PIPS, 1, 2, 4)], "Red, unlucky: 3 dice averaged 2.3 (3.5 is usual)."),
        ([rolled(0, Die.FALL, 1, 1, 1, 2, 5, 6)], "Red, cursed: 3/6 falls survived (5 is usual)."),
        ([rolled(0, Die.LOT, 5, 6)], "Red, middling luck: 1/2 lots high (1 is usual)."),
        (
            [Event(DETAIL, "", hands=h) for h in [(0, 1), (0, None), (None, 1)]],
            "Red, lucky: 2/2 hands won (1 is usual).",
        ),
        ([rolled(1, Die.ROCK, OCHRE), rolled(None, Die.ROCK, OCHRE), rolled(0, Die.BONE, 12)], None),
    ],
)
def test_luck_sets_a_sides_own_chances_against_par(events, line):
    assert luck_of(0, events).told("Red") == line


def test_each_die_of_a_farmers_clash_belongs_to_the_team_that_the_story_says():
    game = finished("festival")
    won = [event for event in events_of(game) if event.kind == FIGHT and "beats" in event.text]
    assert won
    for event in won:
        winner = max(event.rolls, key=lambda roll: roll.face)
        assert event.owner(winner) == (0 if "farmer wins" in event.caption else 1)


def test_the_best_die_of_a_stevens_fight_belongs_to_the_side_that_did_not_fall():
    games = (finished("romans-and-britons", seed=str(number)) for number in range(4))
    fights = [event for game in games for event in events_of(game) if event.kind == FIGHT and event.rolls]
    decided = [(event, event.text.partition(", so ")[2]) for event in fights]
    assert any("Roman" in fate for _, fate in decided)
    assert any("Briton" in fate for _, fate in decided)
    for event, fate in decided:
        if "Roman" in fate or "Briton" in fate:
            assert event.owner(max(event.rolls, key=lambda roll: roll.face)) == ("Roman" in fate)


@pytest.mark.parametrize("scenario", ["quarrel", "first-hunt", "rps"])
def test_each_hand_is_credited_to_the_clan_that_the_story_says(scenario):
    games = [finished(scenario, seed=str(number)) for number in range(3)]
    emojis = [side.emoji for side in games[0].sides]
    throws = [event for game in games for event in events_of(game) if event.kind == DETAIL]
    assert any(event.hands for event in throws)
    for event in throws:
        first = emojis.index(event.text[0])
        other = None if scenario == "first-hunt" else 1 - first
        won, lost = " beat " in event.text, " lost to " in event.text
        assert event.hands == ((first, other) if won else (other, first) if lost else None)


@pytest.mark.parametrize(
    ("events", "deed"),
    [
        (
            [rolled(0, Die.ROCK, 2, 1, 2, 2), rolled(1, Die.ROCK, 1), rolled(0, Die.ROCK, 2)],
            "Red rolled 3 ochres in",
        ),
        ([rolled(1, Die.PIPS, 3, 1, 2, 4, 3)], "Ash rolled 3 or less 3 times running"),
        ([rolled(1, Die.FALL, 6, 3, 6)], "Ash tumbled and landed feet first twice"),
        ([contest((0, 1), (1, 2))], "Ash won a fight with a 2"),
        ([contest((0, 5), (0, 1), (1, 6))], "Red rolled a 5 in a fight, and still lost"),
        ([contest((0, 4), (1, 2), (1, 4))], "dead level once"),
        ([Event(TURN, "One"), contest(), Event(TURN, "Two"), contest(), contest()], "2 fights in “Two”"),
    ],
)
def test_an_honour_says_what_happened(events, deed):
    assert deed in told(*events)


def test_a_favourite_hand_is_noticed():
    log = [Entry((), 0, 1, Pick(key)) for key in ("rock", "yes", "rock", "paper", "rock")]
    assert honours(begun("clan-war"), log) == ["🏅 Good Old Rock: 🔴 Ann showed rock in 3 hands of 4."]


def test_winning_against_the_dice_and_losing_with_them_are_noticed():
    game = finished("quick-battle")
    winner = game.table.ending.winner
    names = [f"{side.emoji} {side.name}" for side in game.sides]
    unlucky = Entry((rolled(winner, Die.PIPS, 2),))
    lucky = replace(unlucky, events=(rolled(1 - winner, Die.PIPS, 5),))
    assert f"{names[winner]} won with luck against them" in honours(game, [unlucky])[0]
    assert f"{names[1 - winner]} had luck on their side, and lost" in honours(game, [lucky])[0]


@pytest.mark.parametrize(("winners_die", "losers_die"), [(6, 5), (2, 1)])
def test_nobody_is_said_to_defy_the_dice_when_the_winner_rolled_better(winners_die, losers_die):
    game = finished("quick-battle")
    winner = game.table.ending.winner
    log = [Entry((rolled(winner, Die.PIPS, winners_die), rolled(1 - winner, Die.PIPS, losers_die)))]
    given = "\n".join(honours(game, log))
    assert "No Excuses" not in given
    assert "Pure Skill" not in given


@pytest.mark.parametrize("scenario", catalogue.names())
def test_every_game_earns_two_or_three_honours_in_the_room_that_there_is(scenario, sweep):
    for number in range(20 if sweep else 1):
        game = finished(scenario, seed=f"honours {number}")
        lines = honours(game, game.entries)
        given = sum(line.startswith("🏅") for line in lines)
        assert given in (2, 3)
        assert len("\n".join(lines)) <= ROOM + (60 if given == 2 else 0)


def test_a_game_in_which_nothing_happened_earns_nothing():
    game = opened("clan-war")
    seats.end(game, ANN, moderator=False)
    assert honours(game, game.entries) == []
    assert told() == ""
