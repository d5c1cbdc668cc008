import pytest

from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.duel import DuelArtist
from cavegame.games.caveman.rules.duel import View
from cavegame.games.caveman.rules.hands import Hand, Throw


@pytest.mark.parametrize(
    ("lost", "poses"),
    [
        ((0, 2), [Pose.FIGHTING, Pose.FIGHTING]),
        ((1, 2), [Pose.EMPTY_HANDED, Pose.WOUNDED]),
        ((3, 0), [Pose.DEAD, Pose.EMPTY_HANDED]),
    ],
)
def test_the_winner_cheers_over_the_loser(lost, poses):
    (fight,) = DuelArtist().board(View(lost), ["Ann", "Bo"]).fights
    assert [corner.fighter.pose for corner in fight.corners] == poses


def test_the_hands_are_drawn_and_told():
    before = DuelArtist().board(View(), ["Ann", "Bo"])
    after = DuelArtist().board(View(throws=(Throw((Hand.ROCK, Hand.ROCK)),)), ["Ann", "Bo"])
    assert before.draw().tobytes() != after.draw().tobytes()
    assert "Ann's rock against Bo's rock." in after.alt
    assert [corner.name for corner in after.fights[0].corners] == ["Ann", "Bo"]
