import pytest

from cavegame.render.caveman.clans import Pose
from cavegame.render.duel import DuelArtist
from cavegame.rules.caveman.scoring import Hand, Throw
from cavegame.rules.duel import View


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
    assert "Red's rock against Ash's rock." in after.alt
