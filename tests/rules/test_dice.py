from collections import Counter

import pytest

from cavegame.rules.dice import SIDES, Dice, Die, draw, face, fingerprint
from cavegame.rules.events import Chronicle


def test_the_hashes_match_the_published_test_vectors():
    # RFC 4231, case 2, and FIPS 180-2, appendix B.1. Records of old games rest on these never changing.
    expected = 0x5BDCC146BF60754E6A042426089575C75A003F089D2739839DEC58B964EC3843
    assert draw("Jefe", "what do ya want for nothing?") == expected
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_anyone_can_check_a_roll_from_the_seed_and_its_number():
    dice = Dice("seed")
    rolls = [dice.roll(Die.BONE), dice.roll(Die.LOT, 1000)]
    assert [roll.face for roll in rolls] == [draw("seed", "0") % 12 + 1, draw("seed", "1") % 1000 + 1]
    assert [(roll.index, roll.sides) for roll in rolls] == [(0, 12), (1, 1000)]


@pytest.mark.parametrize("sides", sorted(set(SIDES.values())))
def test_every_face_comes_up_about_as_often(sides):
    counts = Counter(face("seed", index, sides) for index in range(1000 * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(880 < count < 1120 for count in counts.values())


def test_each_roll_is_pinned_to_the_next_public_event():
    chronicle = Chronicle(Dice("seed"))
    chronicle.roll(Die.ROCK)
    chronicle.whisper(0, "hint", "Psst.")
    chronicle.roll(Die.FALL)
    chronicle.tell("throw", "Bonk.")
    chronicle.tell("throw", "Ow.")
    assert [[roll.index for roll in event.rolls] for event in chronicle.events] == [[], [0, 1], []]
