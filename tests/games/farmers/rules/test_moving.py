from fractions import Fraction

from cavegame.games.farmers.rules.facts import (
    DrewLots,
    Moved,
    RoundBegan,
)
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.state import Piece, Step
from tests.enumeration import odds
from tests.games.farmers.rules.meadow import SQUARE, field, places, play


def farmers_after(squares, ways):
    return " ".join(list(places(play(field(squares, "E5"), ways)[0]).values())[:-1])


def test_a_stayer_keeps_the_square(script):
    script()
    assert farmers_after("A1, B1, C1", {1: "right", 3: "left"}) == "A1 B1 C1"


def test_team_mates_draw_even_lots_for_a_square_and_the_losers_go_back():
    chances = odds(lambda choose: farmers_after("A2, B1, C2", {1: "right", 2: "down", 3: "left"}))
    assert chances == dict.fromkeys(("B2 B1 C2", "A2 B2 C2", "A2 B1 B2"), Fraction(1, 3))


def test_one_who_goes_back_counts_as_a_stayer(script):
    script(2)
    assert farmers_after("B2, D2, A2, A1", {1: "right", 2: "left", 3: "right", 4: "down"}) == "B2 C2 A2 A1"


def test_no_lots_are_drawn_for_a_square_that_someone_must_come_back_to(script):
    script()
    assert farmers_after("A2, B1, B2, C2", {1: "right", 2: "down", 3: "right"}) == "A2 B1 B2 C2"


def test_swaps_trains_and_loops_are_fine(script):
    script()
    assert farmers_after("A1 B1", {1: "right", 2: "left"}) == "B1 A1"
    assert farmers_after("A1 B1 C1", {1: "right", 2: "right", 3: "right"}) == "B1 C1 D1"
    assert farmers_after("A1 B1 B2 A2", {1: "right", 2: "down", 3: "left", 4: "up"}) == "B1 B2 A2 A1"


def test_the_facts_say_who_went_where_and_who_was_sent_back(script):
    script(2)
    _, events = play(field("A1 C1", "E5"), {1: "right", 2: "left", 3: "up"})
    one, two = Piece(1, FARMERS, 0), Piece(2, FARMERS, 0)
    a1, b1, c1, e4, e5 = (SQUARE[name] for name in ("A1", "B1", "C1", "E4", "E5"))
    assert [event.fact for event in events] == [
        RoundBegan(1, 10),
        DrewLots(b1, (1, 2), winner=2, who=(one, two)),
        Moved(
            (Step(2, FARMERS, c1, b1), Step(3, HUNTERS, e5, e4)),
            bounced=(Step(1, FARMERS, a1, b1),),
            who=(one,),
        ),
    ]
