import pytest

from cavegame.narration.matching import meant, suggested
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal

FIGURES = [
    Option("topple:4", "Topple Red lug Ug (5)"),
    Option("topple:5", "Topple Red lug Zog (6)"),
    Option("topple:14", "Topple Red dog Yip (15)"),
    Option("topple:21", "Topple Blue lug Ugga (6)"),
]
SCENARIOS = [Option("quarrel", "The Quarrel"), Option("one-million-bc", "Steven's Million Years B.C.")]


@pytest.mark.parametrize("typed", ["5", "５", "٥", "(5)", "red 5", "ug", "topple:4", "Topple Red lug Ug (5)"])
def test_a_number_is_the_one_on_the_board(typed):
    assert meant(typed, FIGURES, "who") == "topple:4"


def test_a_number_that_two_clans_have_is_a_question():
    with pytest.raises(Refusal, match=r"Which do you mean: .*Red lug Zog \(6\)” or .*Blue lug Ugga \(6\)”\?"):
        meant("6", FIGURES, "who")


@pytest.mark.parametrize("typed", ["4", "1", "21", "", "?", "green 5"])
def test_the_number_in_a_key_or_part_of_a_number_means_nobody(typed):
    with pytest.raises(Refusal, match="Say who"):
        meant(typed, FIGURES, "who")


@pytest.mark.parametrize(
    "typed",
    [
        "“STEVEN’S  million years bc”",
        "ＯＮＥ－ＭＩＬＬＩＯＮ－ＢＣ",
        "one_million bc\u200b",
        "stévens",
        "mill",
    ],
)
def test_any_keyboard_will_do(typed):
    assert meant(typed, SCENARIOS, "what") == "one-million-bc"


def test_suggestions_narrow_as_one_types():
    assert suggested("", FIGURES) == FIGURES
    assert suggested("5", FIGURES) == [FIGURES[0], FIGURES[2]]
    assert suggested("one-m", SCENARIOS) == SCENARIOS[1:]
