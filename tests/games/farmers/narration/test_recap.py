"""The recap, the saga and the honours, each held against the dice."""

import re
from collections import Counter

import pytest

from cavegame.games.farmers.narration.meetings import Meeting
from cavegame.games.farmers.rules.facts import Clashed
from tests.narration.reading import Reading

PIECE = re.compile(r"(?:Farmer|Hunter) (\d+)")
DICE = re.compile(r"Farmer (\d+) rolls (\d)\. .*?Hunter (\d+) rolls (\d)\.")


def clashes(facts):
    return [fact.clash for fact in facts if isinstance(fact, Clashed)]


def pieces(text):
    return [int(number) for number in PIECE.findall(text)]


def duel(clash):
    """Who came off best, and who worst."""
    return (
        [clash.hunter, clash.farmer] if clash.hunter_die > clash.farmer_die else [clash.farmer, clash.hunter]
    )


def check_pages(game):
    for _, facts, recap in game.pages:
        by_dice = {(c.farmer, c.farmer_die, c.hunter, c.hunter_die): c for c in clashes(facts)}
        told = []
        for line in recap.lines:
            if dice := DICE.search(line):
                clash = by_dice[tuple(map(int, dice.groups()))]
                assert pieces(line)[2:] in (duel(clash), duel(clash)[1:])
                assert (
                    ("becomes a farmer" in line) == (clash.farmer_die == clash.hunter_die) != (" out" in line)
                )
                told.append(pieces(line)[-1])
            elif line.startswith("Also"):
                told += pieces(line)
        assert sorted(told) == sorted(duel(clash)[1] for clash in clashes(facts))
        assert set(pieces(recap.headline)) <= set(told)


@pytest.mark.parametrize("seed", "abc")
def test_every_page_says_whose_die_was_whose_and_names_all_who_are_out(seed):
    check_pages(Reading("festival", seed))


def test_that_check_fails_when_victor_and_loser_are_swapped(monkeypatch):
    victor, victim = Meeting.victor, Meeting.victim
    monkeypatch.setattr(Meeting, "victor", victim)
    monkeypatch.setattr(Meeting, "victim", victor)
    with pytest.raises(AssertionError):
        check_pages(Reading("festival", "a"))


@pytest.mark.parametrize("seed", "abc")
def test_the_saga_the_honours_and_the_replay_come_from_deeds(seed):
    game = Reading("festival", seed)
    won = [clash for clash in clashes(game.facts) if clash.farmer_die != clash.hunter_die]
    wins, (hero, _, fallen, *_) = Counter(duel(clash)[0] for clash in won), game.saga
    assert wins[pieces(hero)[0]] == max(wins.values())
    assert f"{max(wins.values())} win" in hero
    assert sorted(map(int, re.findall(r"\d+", fallen))) == sorted(duel(clash)[1] for clash in won)
    caught = Counter(clash.farmer for clash in won if clash.farmer_die > clash.hunter_die)
    [farmer] = pieces(game.honours["The Golden Hoe"])
    assert f"caught {caught[farmer]} hunter" in game.honours["The Golden Hoe"]
    assert caught[farmer] == max(caught.values())
    assert [pieces(text) for _, text in game.deeds] == [duel(clash) for clash in clashes(game.facts)]
