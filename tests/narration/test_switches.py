import pytest

from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, numbers, settle
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import OFF, ON

SWITCHES = (Switch("small_hands", "Small hands", "", OFF), Switch("dogs", "Dogs", "", "2", numbers(0, 2)))


def test_a_switch_that_is_not_chosen_takes_its_default():
    assert settle(SWITCHES, {"dogs": "0"}) == {"small_hands": OFF, "dogs": "0"}


@pytest.mark.parametrize("value", ["on", " ON ", "True", "yes", "1"])
def test_case_spaces_dashes_and_other_words_for_on_are_understood(value):
    assert settle(SWITCHES, {" Small-Hands": value})["small_hands"] == ON


def test_one_is_a_number_where_a_number_is_wanted():
    assert settle(SWITCHES, {"dogs": "1"})["dogs"] == "1"


def test_a_wrong_value_is_refused_with_the_right_ones():
    with pytest.raises(Refusal, match=r"dogs cannot be '3'. It can be: 0, 1, 2\."):
        settle(SWITCHES, {"dogs": "3"})


def test_a_wrong_key_is_refused_with_the_nearest():
    with pytest.raises(Refusal, match="Did you mean dogs"):
        settle(SWITCHES, {"dog": "1"})


def test_no_guess_is_made_when_nothing_is_close():
    assert nearest("xyz", ["dogs"]) == "The choices are: dogs."
    assert nearest("xyz", []) == "There are none to choose from."


@pytest.mark.parametrize("key", ["Small hands", "“small  hands”", "ＳＭＡＬＬ＿ＨＡＮＤＳ"])
def test_a_switch_and_its_value_answer_to_their_shown_names(key):
    pace = Switch("pace", "The clock", "", "live", (Option("live", "Live"), Option("none", "No clock")))
    chosen = {key: "Ｏｎ", "the clock": "No clock", "dogs": "١"}
    assert settle((*SWITCHES, pace), chosen) == {"small_hands": ON, "pace": "none", "dogs": "1"}


@pytest.mark.parametrize("value", ["-1", "1.5", "1 2", ""])
def test_a_number_is_not_read_as_another(value):
    with pytest.raises(Refusal, match="cannot be"):
        settle(SWITCHES, {"dogs": value})
