"""The board's text, straight from a view, with no Discord."""

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.turns import RuleCameUp, UmpireGaveTotems
from cavegame.games.caveman.rules.tips import Tip
from cavegame.narration.recap import MOST_LINES, Recap
from cavegame.rules.events import RULING, TIP
from cavegame.rules.facts import Worded
from cavegame.scenarios import catalogue
from cavegame.tables import facts, lobby, lobby_seats
from cavegame.tables.actor import Actor
from cavegame.tables.snapshot import Offer, OfferKind, Person
from cavegame.tables.table_view import VoteView, table_view
from cavegame_cogs.screens import story
from cavegame_cogs.screens.board import board_screen
from cavegame_cogs.screens.lobby import house_rules_screen
from tests.tables.table import ANN, Table

STRANGERS = [Person(5000 + at, f"Stranger {at}") for at in range(20)]


def text_of(view):
    return "\n".join(part for part in board_screen(view).parts if isinstance(part, str))


def full_table(scenario):
    table = Table(scenario, start=False)
    for person in STRANGERS:
        if lobby_seats.sides_with_room(table.game):
            table.do(Actor(person), lobby_seats.join)
    table.do(ANN, lobby.start)
    return table


@pytest.mark.parametrize("scenario", [name for name in catalogue.names() if name != "rps"])
def test_a_live_board_has_at_most_14_lines_with_every_seat_taken_and_everything_happening(scenario):
    game = full_table(scenario).game
    for fact in (facts.Hurried(), facts.Resumed(), facts.PlayerLeft(0, 0), facts.UmpireArrived()):
        game.announce(fact)
    for number in range(4):
        game.announce(Worded(f"Tip {number}."), TIP)
    recap = Recap("Headline", tuple(f"Line {number}." for number in range(MOST_LINES)), cut=True)
    calm = replace(table_view(game, ()), recap=recap)
    offers = tuple(Offer(kind, person, 0, 0) for kind in OfferKind for person in STRANGERS[:3])
    voting = {1: VoteView(0, "Any good?", "Ug", None, (), None, False, None)}
    # The publisher adds a line that points to open votes.
    for view, most in (
        (calm, 14),
        (replace(calm, offers=offers), 14),
        (replace(calm, offers=offers, votes=voting), 13),
    ):
        text = text_of(view)
        assert len(text.split("\n")) <= most
        for words in (
            "Headline",
            *recap.lines,
            "Tip 0.",
            "Tip 3.",
            "taps a foot",
            "pause is over",
            "has left",
        ):
            assert words in text


def test_rulings_and_tips_reach_the_board_but_only_the_recap_is_left_behind():
    game = Table("quarrel").game
    game.announce(UmpireGaveTotems(0, 2), RULING)
    game.announce(RuleCameUp(Tip.DANCE), TIP)
    view = table_view(game, ())
    text, left = text_of(view), "\n".join(story.recap(view))
    assert left.startswith("**")
    assert left in text
    for sign in ("⚖️ The umpire is moved", "💡"):
        assert sign in text
        assert sign not in left


def test_the_fingerprint_is_in_the_lobby_and_under_story_but_not_on_the_board():
    table = Table("quarrel", start=False)
    waiting = table_view(table.game, ())
    assert waiting.fingerprint in repr(house_rules_screen(waiting, waiting.lobby))
    table.do(ANN, lobby.start)
    assert waiting.fingerprint in table.story[0]
    assert waiting.fingerprint not in text_of(waiting) + text_of(table_view(table.game, ()))
