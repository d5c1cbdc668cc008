from fractions import Fraction

from tests.enumeration import odds
from tests.games.farmers.rules.meadow import field, places, play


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


def test_the_story_says_who_was_sent_back():
    _, events = play(field("A1 B1", "E5"), {1: "right", 3: "up"})
    assert [event.text for event in events] == [
        "Round 1 of 10",
        "No farmers and 1 hunter move. Oof! Number 1 bumps into a team-mate and goes back.",
    ]
