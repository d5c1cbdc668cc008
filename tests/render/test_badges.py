from PIL import Image

from cavegame.games.caveman.narration.owners import BADGES
from cavegame.render.badges import SHAPES, Team, badge, with_key
from cavegame.render.brush import SOOT


def test_eight_team_mates_differ_by_shape_alone_and_look_as_they_do_in_text():
    assert len({badge(place, 20).getchannel("A").tobytes() for place in range(8)}) == 8
    assert "".join(SHAPES) == BADGES


def test_the_key_has_rows_only_for_shared_teams_and_wraps_long_names():
    def height(*players):
        return with_key(Image.new("RGB", (1200, 100)), [Team("Red", players, SOOT)]).height - 100

    assert height("Ann") == 0
    assert 0 < height("Ann", "Bo") < height(*["Wilhelmina Longname"] * 8)
