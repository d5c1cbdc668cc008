"""Moving a lobby's toys by hand."""

from random import Random

import pytest

from cavegame.games.caveman.rules.scenario import Battle, Hunt
from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue, files
from cavegame.scenarios.writing import toml_of
from cavegame.tables import arranging, lobby, toys
from cavegame.tables.denials import Why
from tests.tables.table import ANN, Table


class Hand:
    def __init__(self, scenario, **chosen):
        self.table = Table(scenario, start=False, **chosen)

    @property
    def laid(self):
        return arranging.arrangement(self.table.game, ANN)

    @property
    def spares(self):
        return [toy for shelf in self.laid.shelves.values() for toy in shelf]

    def do(self, command, *args, **more):
        self.table.do(ANN, command, self.laid.stamp, *args, **more)

    def number(self, label):
        return [toy.label for toy in self.laid.toys].index(label)

    def add(self, label, to):
        self.do(arranging.add_toy, [toy.label for toy in self.spares].index(label), to)


@pytest.mark.parametrize(
    "name", [name for game, kit in KITS.items() if kit.toybox for name in catalogue.names(game)]
)
def test_a_gesture_disturbs_no_other_toy_and_the_table_can_be_saved(name, request):
    hand, luck, made = Hand(name), Random(name), 0
    tries = 60 if request.config.getoption("--sweep") else 6
    for _ in range(tries):
        before, to = hand.laid.toys, (luck.uniform(-2, 50), luck.uniform(-2, 38))
        toy, spare = luck.randrange(len(before)), luck.randrange(len(hand.spares))
        gestures = (arranging.move_toy, toy, to), (arranging.add_toy, spare, to), (arranging.remove_toy, toy)
        command, *args = luck.choice(gestures)
        try:
            hand.do(command, *args)
        except Refusal:
            assert hand.laid.toys == before
            continue
        made += 1
        after = [each.base for each in hand.laid.toys]
        others = [each.base for at, each in enumerate(before) if command is arranging.add_toy or at != toy]
        assert set(others) <= set(after)
        assert len(after) == len(others) + (command is not arranging.remove_toy)
    assert made >= 2 * tries / 3
    reading = files.read(KITS, "saved", toml_of(hand.laid.scenario).encode(), strict=True)
    assert (reading.playable.scenario, reading.remarks) == (hand.laid.scenario, [])
    hand.table.do(ANN, lobby.start)
    assert hand.table.game.table.earlier_scenarios == []


def test_a_rival_makes_a_hunt_a_battle_and_taking_him_away_makes_it_a_hunt():
    hand = Hand("herd")
    hand.add("New clan", (46, 2))
    assert hand.laid.scenario.objective == Battle()
    with pytest.raises(Refusal, match="Only the last clan"):
        hand.do(arranging.remove_toy, hand.number("Red hero"), whole_side=True)
    hand.do(arranging.remove_toy, hand.number("Ash hero"))
    assert hand.laid.scenario.objective == Hunt(1)
    for _ in hand.laid.scenario.beasts[1:]:
        hand.do(arranging.remove_toy, len(hand.laid.scenario.scenery))
    with pytest.raises(Refusal, match="needs a beast"):
        hand.do(arranging.remove_toy, len(hand.laid.scenario.scenery))


def test_without_its_prize_a_table_is_a_battle():
    hand = Hand("water-hole")
    prize = hand.laid.scenario.objective.place.capitalize()
    hand.do(arranging.move_toy, hand.number(prize), (20, 20))
    assert hand.laid.scenario.objective.place.capitalize() == prize
    hand.do(arranging.remove_toy, hand.number(prize))
    assert hand.laid.scenario.objective == Battle()


def test_the_toys_are_those_that_the_house_rules_set_out():
    hand = Hand("water-hole", clans="3", lugs="7")
    before = hand.laid.toys
    assert [toy.label.endswith(" lug") for toy in before].count(True) == 21
    hand.do(arranging.remove_toy, len(before) - 1)
    assert hand.laid.toys == before[:-1]
    hand.table.do(ANN, toys.take_back)
    assert hand.laid.toys == before


def test_each_landmark_has_a_name_of_its_own_that_stays_true():
    hand = Hand("herd")
    hand.table.do(ANN, toys.change, "landscape", "forest", "seed")
    northern = next(at for at, toy in enumerate(hand.laid.toys) if toy.label.startswith("North"))
    hand.do(arranging.move_toy, northern, (24, 33))
    assert hand.laid.toys[northern].label in ("Wood", "Boulders")
    for _ in range(2):
        hand.add("Pool", (10, 10))
    assert [each.name for each in hand.laid.scenario.scenery[-2:]] == ["pool", "second pool"]


def test_only_so_many_changes_can_be_undone():
    table = Table("romans-and-britons", start=False)
    for count in range(toys.MOST_UNDOS + 1):
        table.do(ANN, toys.retitle, str(count))
    for _ in range(toys.MOST_UNDOS):
        table.do(ANN, toys.take_back)
    assert table.game.scenario.title == "0"
    assert table.denied(ANN, toys.take_back) is Why.NOTHING_TO_UNDO
