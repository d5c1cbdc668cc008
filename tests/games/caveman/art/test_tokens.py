from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from cavegame.games.caveman.art.beasts import HIDES
from cavegame.games.caveman.art.clans import PAINTS, Pose
from cavegame.games.caveman.art.poses import animal
from cavegame.games.caveman.art.scenery import PAINTERS
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.rules.pieces import Ground, Role
from cavegame.render.brush import stamp
from tests.games.caveman.art.boards import BESTIARY, beast


def on_a_phone(token):
    """In greyscale, at the size of a board 380 px wide."""
    picture = Image.new("RGB", (300, 300), "white")
    stamp(picture, token.sprite(90), (150, 150))
    return picture.convert("L").resize((95, 95), Image.Resampling.LANCZOS)


def unlikeness(one, other):
    """The share of two silhouettes that is not common to both."""
    one, other = (on_a_phone(token).point(lambda shade: 255 * (shade < 225)) for token in (one, other))
    apart, together = ImageChops.difference(one, other), ImageChops.lighter(one, other)
    return ImageStat.Stat(apart).sum[0] / ImageStat.Stat(together).sum[0]


def test_every_beast_and_kind_of_ground_has_its_own_drawing():
    assert set(HIDES) == set(BESTIARY)
    assert set(PAINTERS) == set(Ground)


@pytest.mark.parametrize(
    "tokens",
    [
        [FigureToken(role, Pose.STANDING, 1) for role in Role],
        [animal(beast(0, kind, 9, 9), left=False) for kind in BESTIARY],
    ],
    ids=["roles", "beasts"],
)
def test_no_two_share_a_silhouette_on_a_phone(tokens):
    assert [pair for pair in combinations(tokens, 2) if unlikeness(*pair) < 0.2] == []


def test_every_role_looks_different_when_wounded():
    assert all(
        unlikeness(FigureToken(role, Pose.STANDING, 1), FigureToken(role, Pose.WOUNDED, 1)) > 0.4
        for role in Role
    )


def test_the_clans_differ_in_greyscale():
    chests = [
        on_a_phone(FigureToken(Role.LUG, Pose.STANDING, clan)).getpixel((47, 44))
        for clan in range(len(PAINTS))
    ]
    assert all(abs(one - other) > 20 for one, other in combinations(chests, 2))
