import codecs
import re
import unicodedata

import pytest

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.files import MOST_BYTES, open_scenario, read, summary

BATTLE = """\
game = "steven"
title = "Café Wars"
blurb = "It's # not a comment, nor [a table]."
scenery = [
    { kind = "mug", at = [24, 18] },
    { kind = "tree", at = [24, 8], size = 5 },
]

[house_rules]
last_man = true

[[armies]]
name = "Spoons"
look = "guards"
foot = [[4, 4], [4, 10]]

[[armies]]
name = "Forks"
look = "french"
foot = [
    [44, 4],
    [44, 10],
]
"""
_WORDS = r'\b((?:game|kind|look|gaps|talk|place) = )"(.+?)"'
_KEYS = r"(?m)(?:^|(?<=\{ )|(?<=, ))\w+(?= = )|^\[+[\w.-]+\]+$"

SAVED = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "two byte-order marks": lambda text: codecs.BOM_UTF8 * 2 + text.encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
}
TYPED = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "code fence": lambda text: f"```toml\n{text}```\n",
    "capital keys": lambda text: re.sub(_KEYS, lambda key: key[0].upper(), text),
    "one capital heading": lambda text: re.sub(r"(?m)^\[\[\w+", lambda key: key[0].title(), text, count=1),
    "dashes in keys": lambda text: re.sub(_KEYS, lambda key: key[0].replace("_", "-"), text),
    "spaces in keys": lambda text: re.sub(_KEYS, lambda key: key[0].replace("_", " "), text),
    "capital words": lambda text: re.sub(_WORDS, lambda word: f'{word[1]}"{word[2].upper()}"', text),
    "spaces for dashes": lambda text: re.sub(_WORDS, lambda word: word[0].replace("-", " "), text),
    "spaces inside quotes": lambda text: re.sub(r'= "(.+?)"', r'= "  \1 "', text),
    "stray spaces": lambda text: text.replace("\n", " \t\n\xa0 ").replace(" = ", "\xa0=\u3000"),
    "curly quotes": lambda text: re.sub(r'"(.+?)"', r"“\1”", text),
    "capital truths": lambda text: text.replace("= true", "= True").replace("= false", "= FALSE"),
    "on and off": lambda text: text.replace("= true", '= "On"').replace("= false", "= off"),
    "quoted numbers": lambda text: re.sub(r"(?m)^(\w+) = ([\d.]+)", r'\1 = "\2"', text),
    "decimal points": lambda text: re.sub(r"\[(\d+), (\d+)\]", r"[\1.0, \2.0]", text),
}


def reading(text):
    return read(KITS, "mine", text if isinstance(text, bytes) else text.encode())


def refusal(text):
    with pytest.raises(Refusal) as refused:
        reading(text)
    return str(refused.value)


@pytest.mark.parametrize("name", catalogue.names())
def test_a_downloaded_built_in_reads_as_itself_with_no_remarks(name):
    found = read(KITS, name, catalogue.sources()[name].encode())
    assert (found.playable, found.remarks) == (catalogue.built_in(KITS, name), [])


@pytest.mark.parametrize("habit", [*SAVED, *TYPED])
def test_a_file_as_people_save_it_reads_the_same_as_a_clean_one(habit):
    change = (SAVED | TYPED)[habit]
    assert change(BATTLE) != BATTLE or any(change(text) != text for text in catalogue.sources().values())
    for text in (BATTLE, *catalogue.sources().values()):
        assert reading(change(text)).playable == reading(text).playable


def test_text_keeps_its_case_and_its_script():
    title = "Тогу 返锭 👩‍💻 ㎡ “Ug”"
    scenario = reading(BATTLE.replace("Café Wars", title)).playable.scenario
    assert (scenario.title, scenario.blurb) == (title, "It's # not a comment, nor [a table].")


def test_remarks_say_how_the_file_was_understood_and_are_few():
    odd = BATTLE.replace("title", "Title").replace('"mug"', '"MUG"').encode("utf-16")
    assert reading(odd).remarks == [
        "Read the file as UTF-16.",
        "Read 'Title' as title.",
        "Read 'MUG' as mug.",
    ]
    assert "guess" in reading(BATTLE.encode("cp1252")).remarks[0]
    assert reading(TYPED["capital keys"](BATTLE)).remarks[6:] == ["And 7 more like those."]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"steven"', '"stephen"', "Line 1, game: it cannot be 'stephen'. Did you mean steven?"),
        ('game = "steven"', "", "game: this key is missing."),
        ("title", "titel", "Line 2, titel: there is no such key here. Did you mean title?"),
        ("title", "tittle.tattle", "Line 2, tittle: there is no such key here."),
        ('"Café Wars"', "1815", "Line 2, title: this needs text in quotation marks, not 1815."),
        ("Café Wars", " ", "Line 2, title: this is empty"),
        ("Café Wars", "x" * 61, "Line 2, title: this has 61 characters, and the most is 60."),
        ("Café Wars", r"a\u0000", "Line 2, title: this holds a control character."),
        ("Café Wars", r"C:\wars", "Line 2: a backslash in text must be doubled."),
        ('Wars"', "Wars", "Line 2: a quotation mark is opened and never closed."),
        ('"tree"', '"tre"', "Line 6, scenery[1].kind: it cannot be 'tre'. Did you mean tree?"),
        ("size = 5", "size = 9", "Line 6, scenery[1].size: this needs a whole number from 3 to 8, not 9."),
        ("size = 5", "size = 4.5", "Line 6, scenery[1].size: this needs a whole number from 3 to 8, not 4.5"),
        ("size = 5", "size = nan", "Line 6, scenery[1].size: this needs a whole number"),
        ("size = 5", "size = true", "Line 6, scenery[1].size: this needs a whole number"),
        ("size = 5", 'size = "4,5"', "Line 6, scenery[1].size: this needs a whole number"),
        ("18] },", "18] }", "Line 6: a comma or a closing ] is missing here, or on the line above."),
        ("[house_rules]", "", "Line 10, last_man: this key belongs under [house_rules]."),
        ("[house_rules]", "[[house_rules]]", "Line 9, house_rules: this needs one table"),
        ("last_man = true", "rounds = 3", "Line 10, house_rules.rounds: this key belongs at the top"),
        ("last_man = true", "last_man: true", "Line 10: 'last_man: true' cannot be a key. Write key = value"),
        ("= true", '= "maybe"', "Line 10, house_rules.last_man: it cannot be 'maybe'."),
        ("= true", "= true\nLAST_MAN = false", "Line 11: this key or table is given twice."),
        ("= true", "= true\nlast-man = false", "Line 10, house_rules.last-man: this key is given twice"),
        ('look = "french"', "", "Line 17, armies[1].look: this key is missing."),
        ('"french"', "french", "Line 19: a value is missing or misspelt. Words go in quotation marks"),
        ("[44, 10]", "[44]", "Line 22, armies[1].foot[1]: this needs a list of 2, not a list of 1."),
        ("[44, 10]", "[44, 99]", "Line 22, armies[1].foot[1][1]: this needs a whole number from 0 to 36"),
        ("[44, 10]", "[44, 5]", "Line 22, armies[1].foot[1]: [44, 5] is on top of armies[1].foot[0]."),
    ],
)
def test_a_mistake_gets_its_line_its_key_its_cause_and_the_nearest_word(right, wrong, message):
    text = BATTLE.replace(right, wrong)
    assert refusal(text).startswith(message)
    assert refusal(text.replace("\n", "\r\n").encode("utf-16")) == refusal(text)


def test_one_army_under_single_brackets_is_told_to_double_them():
    assert "[[armies]]" in refusal(BATTLE[: BATTLE.rindex("[[armies]]")].replace("[[armies]]", "[armies]"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "The file is empty."),
        (b"# nothing yet\n", "The file is empty."),
        (b"PK\x03\x04\x14\x00", "This is a document or a picture"),
        (b"{\\rtf1\\ansi game", "This is a document or a picture"),
        (b'game = "steven"\n\x00\x01', "Line 2: there is a control character"),
        (BATTLE.encode("utf-16")[:-1], "Line 1: there is a control character"),
    ],
)
def test_what_is_not_text_is_refused(source, message):
    assert refusal(source).startswith(message)


@pytest.mark.parametrize(
    "source",
    [BATTLE.replace("Café", "Битва").encode("cp1251"), BATTLE.encode().replace(b"Forks", b"F\xf6rks")],
)
def test_another_code_page_or_a_mixture_is_read_with_a_warning(source):
    assert reading(source).remarks == [
        "Read the file as Windows-1252, which is a guess. If any letter looks wrong, save it as UTF-8."
    ]


def test_a_line_is_counted_past_long_text_and_inside_nested_brackets():
    text = BATTLE.replace('"Café Wars"', '"""Café\n\nWars"""').replace("[24, 8]", "[\n24,\n99]")
    assert refusal(text).startswith("Line 10, scenery[1].at[1]: ")
    assert refusal(text.replace("title", "titel")).startswith("Line 2, titel: ")


def test_a_file_may_fill_the_size_limit_but_not_pass_it():
    full = BATTLE.encode().ljust(MOST_BYTES, b"#")
    assert reading(full).playable == reading(BATTLE).playable
    assert "32 kB at most" in refusal(full + b"#")


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 9000, "a = " + "{a = " * 5000, "a." * 9000 + "a = 1", "[" + "a." * 9000 + "a]"]
)
def test_deep_nesting_is_refused_before_it_is_parsed(text):
    assert refusal(text).startswith("Line 1: this is nested more than 8 deep.")


@pytest.mark.parametrize("number", ["9" * 5000, "0x" + "f" * 5000, "1e999", "-inf", "1979-05-27"])
def test_an_absurd_number_gets_a_short_refusal(number):
    said = refusal(BATTLE.replace("size = 5", f"size = {number}"))
    assert said.startswith("Line 6")
    assert len(said) < 150


def test_a_scenario_opens_by_its_name_or_from_a_file(tmp_path):
    (tmp_path / "cutlery.toml").write_bytes(BATTLE.encode("utf-16"))
    assert open_scenario(KITS, " Festival").playable == catalogue.built_in(KITS, "festival")
    opened = open_scenario(KITS, str(tmp_path / "cutlery.toml"))
    assert (opened.playable.name, opened.playable.scenario) == ("cutlery", reading(BATTLE).playable.scenario)
    assert opened.remarks


@pytest.mark.parametrize(
    ("typed", "message"),
    [("festivle", "Did you mean festival?"), (".", "cannot be read"), ("a\0", "cannot be")],
)
def test_a_wrong_name_or_path_is_refused(typed, message):
    with pytest.raises(Refusal, match=re.escape(message)):
        open_scenario(KITS, typed)


def test_the_summary_says_what_a_scenario_holds():
    assert summary(reading(BATTLE).playable) == [
        "Café Wars (Steven's Rules)",
        "It's # not a comment, nor [a table].",
        "It lasts 12 rounds at most.",
        "Spoons: 2 on foot and no riders.",
        "Forks: 2 on foot and no riders.",
        "Toys to hide behind: mug ×1 and tree ×1.",
        "House rules: Easy shots: Off; To the last man: On; Roll your own dice: Off",
    ]


def test_a_place_may_be_named_by_its_square():
    def mug_at(place):
        return read(KITS, "cafe", BATTLE.replace("[24, 18]", place).encode()).playable.scenario

    assert mug_at('"g5"') == mug_at("[26, 18]")
    with pytest.raises(Refusal, match=r"'I5' is no place"):
        mug_at('"I5"')
