"""What a screen keeps when it has too much to say."""

from cavegame.rules.events import TIP
from cavegame.rules.facts import Worded
from cavegame.rules.geometry import Point
from cavegame.tables.drafting import Drafting
from cavegame.tables.table_view import table_view
from cavegame_cogs.screens import story
from tests.tables.table import Table


def test_a_flood_of_tips_is_cut_to_the_latest_and_the_rest_are_counted():
    game = Table("quarrel").game
    for number in range(8):
        game.announce(Worded(f"Tip {number}."), TIP)
    text = story.latest(table_view(game, ()), 8)
    assert [number for number in range(8) if f"Tip {number}." in text] == [5, 6, 7]
    assert text.endswith("Story has 5 more tips.")


def test_the_panel_says_where_an_order_takes_a_man_however_many_he_displaces():
    game = Table("quarrel").game
    drafting = Drafting(game, next(prompt for prompt in game.rules.prompts(game.state) if prompt.waiting))
    before = drafting.bands()
    hero = next(band.option for band in before if ", hero" in band.option.label)
    drafting.pick_bands([hero.key])
    drafting.pick_verb("haste")
    drafting.aim(Point(9, 18))
    assert sum(band not in before for band in drafting.bands()) > 4
    assert [option.label for option in drafting.changes()] == [hero.label]
