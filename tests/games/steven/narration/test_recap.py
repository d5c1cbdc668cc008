"""The recap, the saga and the honours, each held against the dice."""

import re
from collections import Counter

import pytest

from cavegame.games.steven.narration import blows, recap
from cavegame.games.steven.rules.facts import Fell, Fought, ShotAt
from tests.narration.reading import Reading

MEN = r"(Roman|Briton)s?(?: riders?)? (\d+(?:(?:, | and )\d+)*)"
GAMES = [("romans-and-britons", seed, player) for seed in "abc" for player in ("computer", "charge")]


def ids(table, army, numbers):
    numbers = set(map(int, re.findall(r"\d+", numbers)))
    return {man.id for man in table.men if man.side == (army == "Briton") and man.number in numbers}


def named(table, text):
    return [ids(table, *found) for found in re.findall(MEN, text)]


def falls(facts):
    """Who beat each man who fell."""
    found = {}
    for fact in facts:
        if isinstance(fact, ShotAt) and fact.hit:
            found[fact.target] = {fact.shots[-1].man}
        elif isinstance(fact, Fought) and not fact.pick_one:
            found |= {man: {*fact.many, fact.one} - {*fact.losers} for man in fact.losers}
        elif isinstance(fact, Fell):
            found[fact.man] = {fact.beaten_by}
    return found


def throws(facts):
    for fact in facts:
        if isinstance(fact, ShotAt):
            yield from (({shot.man}, (shot.face,)) for shot in fact.shots)
        elif isinstance(fact, Fought):
            yield from ((set(fact.many), fact.many_dice), ({fact.one}, fact.one_dice))


def check_pages(game):
    for table, facts, told in game.pages:
        fell, said = falls(facts), set()
        for line in told.lines:
            rolled = re.findall(MEN + r" (?:shoots and )?rolls? (\d(?: and \d)?)", line)
            for army, numbers, dice in rolled:
                assert (ids(table, army, numbers), tuple(map(int, dice.split(" and ")))) in throws(facts)
            if line.endswith(" too."):
                said.update(*named(table, line))
            elif (rolled or "no dice" in line) and not re.search("draw|must fall", line):
                victors, *_, fallen = named(table, line)
                assert all(fell.get(man) == victors for man in fallen)
                said |= fallen
            for army, count in re.findall(r"(Roman|Briton)s miss (\d+)", line):
                shots = (shot for fact in facts if isinstance(fact, ShotAt) for shot in fact.shots)
                missed = Counter(table.men[shot.man].side for shot in shots if not shot.hit)
                assert missed[army == "Briton"] == int(count)
        assert said == fell.keys()
        assert all(men <= said for men in named(table, told.headline))


@pytest.mark.parametrize("game", GAMES)
def test_every_page_says_whose_die_was_whose_and_names_all_who_fall(game):
    check_pages(Reading(*game))


def test_that_check_fails_when_victor_and_loser_are_swapped(monkeypatch):
    def swapped(*args):
        found = blows.blows(*args)
        return [
            blow._replace(victors=blow.losers, losers=blow.victors, fallen=blow.victors) for blow in found
        ]

    monkeypatch.setattr(recap, "blows", swapped)
    with pytest.raises(AssertionError):
        check_pages(Reading(*GAMES[0]))


@pytest.mark.parametrize("game", GAMES)
def test_the_saga_the_honours_and_the_replay_come_from_deeds(game):
    game = Reading(*game)
    table, fell, (hero, turn, fallen) = game.view, falls(game.facts), game.saga
    beaten = Counter(man for victors in fell.values() for man in victors)
    [[man]] = named(table, hero)
    assert beaten[man] == max(beaten.values())
    assert f"He beat {beaten[man]} m" in hero
    assert set().union(*named(table, fallen)) == {man.id for man in table.men if not man.standing}
    for text in (turn, *(text for _, text in game.deeds)):
        victors, losers = named(table, text)
        assert all(fell[man] == victors for man in losers)
    if hits := Counter(fact.shots[-1].man for fact in game.facts if isinstance(fact, ShotAt) and fact.hit):
        [[man]] = named(table, game.honours["Best Shot"])
        assert hits[man] == max(hits.values())
    assert game.honours
