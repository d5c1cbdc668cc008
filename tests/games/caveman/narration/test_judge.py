import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cavegame.games.caveman.narration.magic import READY_CHANTS
from cavegame.games.caveman.narration.talk.judge import scolding
from cavegame.games.caveman.narration.talk.palette import GRUNTS, PICTOGRAPHS
from cavegame.games.caveman.rules.scenario import Talk


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Ugh! Oh. Ow, ouch, hmm, aha, uh-oh",
        "Zug krug ogg thag wumbawumba",
        "Uuuuugh aaaaargh AAAA oooOOOooo grrrrr booooom hisssss",
        "*cough* *growl*",
        "🦣👉🔥 👨‍👩‍👧 🇬🇧 3️⃣ ℹ️ ™ 🆗",
        "<:mammoth:123456789> <a:big_fire:42> :fire:",
        "<@123456789> <@!12> <@&34> <#56> ug",
        "Ug'thak ük",
        *READY_CHANTS,
    ],
)
def test_grunts_made_up_words_pictographs_and_pointing_are_always_allowed(text):
    assert scolding(text, Talk.GRUNTS) is None
    assert scolding(text, Talk.GENEROUS) is None


@pytest.mark.parametrize("text", ["атакуем слева", "攻撃する", "هجوم", "आक्रमण", "angreifen"])
def test_doubtful_words_pass(text):
    assert scolding(text, Talk.GRUNTS) is None


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("ug ug rock ug", "Rock"),
        ("NOOOOO", "No"),
        ("attaaaack", "Attack"),
        ("killlll", "Kill"),
        ("ug-run-ug", "Run"),
        ("||**_run_**||", "Run"),
        ("🦣run🦣", "Run"),
        ("𝐫𝐮𝐧", "Run"),
        ("ｒｕｎ", "Run"),
        ("rún", "Run"),
        ("ru\u200bn", "Run"),
        ("@everyone", "Everyone"),
    ],
)
def test_a_real_word_is_named_however_it_is_dressed(text, word):
    said = scolding(text, Talk.GRUNTS)
    assert f"“{word}” is a real word" in said
    assert "grunts, made-up words and pictographs" in said


@pytest.mark.parametrize("word", ["queue", "league", "squeezed", "tongue", "eyes", "whole", "fire", "hour"])
def test_a_generous_umpire_allows_one_syllable_however_many_vowels(word):
    assert scolding(word, Talk.GENEROUS) is None
    assert scolding(word, Talk.GRUNTS)


@pytest.mark.parametrize(
    ("word", "count"),
    [("rhythm", 2), ("lion", 2), ("poem", 2), ("prism", 2), ("naked", 2), ("idea", 3), ("brachiosaurus", 5)],
)
def test_a_generous_umpire_refuses_more_syllables_however_few_vowels(word, count):
    said = scolding(f"me {word}", Talk.GENEROUS)
    assert f"“{word.capitalize()}” has {count} syllables" in said
    assert "three words of one syllable" in said


def test_a_generous_umpire_allows_three_words_in_a_message_and_grunts_are_free():
    assert scolding("Ugh! Me hit beast, ooga booga 🦣", Talk.GENEROUS) is None
    assert "4 real words" in scolding("Me hit big beast", Talk.GENEROUS)
    assert "4 real words" in scolding("Go. Go. Go. Go.", Talk.GENEROUS)
    assert "4 real words" in scolding("I hit a dog", Talk.GENEROUS)


@pytest.mark.parametrize("mark", ["'", "’", "`", ""])
def test_an_apostrophe_does_not_split_a_word(mark):
    assert scolding(f"I{mark}m sure don{mark}t", Talk.GENEROUS) is None
    assert "2 syllables" in scolding(f"doesn{mark}t", Talk.GENEROUS)


def test_numbers_are_words_and_are_judged_as_they_are_said():
    assert "“3” is a number" in scolding("ug 3", Talk.GRUNTS)
    assert "“3” is a number" in scolding("٣", Talk.GRUNTS)
    assert scolding("3 men 12", Talk.GENEROUS) is None
    assert "4 real words" in scolding("1 2 3 4", Talk.GENEROUS)
    for number in ("7", "11", "13", "9" * 5000):
        assert "more than one syllable" in scolding(number, Talk.GENEROUS)


def test_free_talk_allows_anything():
    assert scolding("I propose an enveloping manoeuvre at 0700.", Talk.FREE) is None


@given(st.text(st.characters(exclude_categories=())), st.sampled_from([Talk.GRUNTS, Talk.GENEROUS]))
def test_a_scolding_is_short_and_repeats_no_markup(text, talk):
    said = scolding(f"{text} @everyone **mammoth**", talk)
    assert len(said) < 250
    assert not set(said) & set("@*_`<>|\n")


def test_the_examples_in_the_scoldings_obey_their_own_rule():
    for talk in (Talk.GRUNTS, Talk.GENEROUS):
        example = scolding("mammoth", talk).split("like “")[1].split("”")[0]
        assert scolding(example, talk) is None


def test_the_palette_fits_a_menu_and_passes_the_strictest_umpire():
    for menu in (GRUNTS, PICTOGRAPHS):
        assert len({option.key for option in menu}) == len(menu) <= 25
        assert all(len(option.key) <= 24 for option in menu)
    said = [grunt.label for grunt in GRUNTS] + [pictograph.emoji for pictograph in PICTOGRAPHS]
    assert all(said)
    assert [text for text in said if scolding(text, Talk.GRUNTS)] == []


def test_the_table_is_loaded_only_when_a_word_is_judged_and_stays_small():
    code = """
import tracemalloc
from cavegame.games.caveman.narration.talk.judge import Talk, scolding
tracemalloc.start()
scolding("mammoth", Talk.GRUNTS)
print(tracemalloc.get_traced_memory()[0])
"""
    assert 300_000 < int(subprocess.check_output([sys.executable, "-c", code])) < 1_500_000
