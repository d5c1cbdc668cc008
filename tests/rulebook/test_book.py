import re
from collections import Counter

import msgspec
import pytest

from cavegame.games.caveman.narration.talk.words import real_words
from cavegame.games.caveman.rules.pieces import Species
from cavegame.games.registry import KITS
from cavegame.rulebook import pages
from cavegame.scenarios import catalogue
from scripts import write_rulebook

BY_KEY = {page.key: page for page in pages()}


def test_the_book_opens_with_how_to_play_and_each_game_with_its_summary():
    assert (pages()[0].key, pages()[0].game) == ("how-to-play", "")
    for game in ("caveman", "farmers", "steven"):
        assert next(page.key for page in pages() if page.game == game) == game


def test_every_ruleset_has_a_page_under_its_own_name():
    assert set(KITS) <= set(BY_KEY)


def test_keys_and_titles_are_unique_and_each_game_fits_one_menu():
    assert len(BY_KEY) == len({page.title for page in pages()}) == len(pages())
    assert max(Counter(page.game for page in pages()).values()) <= 25


@pytest.mark.parametrize("page", pages(), ids=BY_KEY)
def test_a_page_fits_a_phone_in_markdown_that_discord_shows(page):
    assert re.fullmatch(r"[a-z-]{1,24}", page.key)
    assert len(page.title) <= 45
    assert len(page.text) <= 1500
    assert not set(page.text) & set("|<>@#")
    for line in page.text.splitlines():
        assert line.count("*") % 2 == line.count("`") % 2 == 0, line
        assert not line[:1].islower(), f"a paragraph is broken before: {line}"


def test_every_ruling_and_addition_is_marked_and_gives_its_reason():
    lines = [line for page in pages() for line in page.text.splitlines()]
    marked = [line for line in lines if line.startswith(("⚖️", "➕"))]
    assert marked
    assert marked == [line for line in lines if "*Why:*" in line]


def test_a_page_that_is_pointed_to_exists():
    pointed_to = {title for page in pages() for title in re.findall(r"see \*(.+?)\*", page.text)}
    assert pointed_to
    assert pointed_to <= {page.title for page in pages()}


@pytest.mark.parametrize(
    ("game", "author"),
    [("caveman", "Howard Whitehouse"), ("farmers", "English Heritage"), ("steven", "Gary Thomas")],
)
def test_each_game_is_credited(game, author):
    assert author in BY_KEY[game].text
    assert author in BY_KEY["credits"].text


def test_the_bestiary_page_agrees_with_the_bestiary():
    beasts = msgspec.convert(catalogue.library()["bestiary"], dict[str, Species]).values()
    lines = {f"- **{b.name.capitalize()}:** {b.hits}, {b.stride}in, {b.nature}" for b in beasts}
    assert lines == {line for line in BY_KEY["bestiary"].text.splitlines() if line.startswith("- ")}


def test_stevens_pages_have_short_words_and_short_sentences():
    text = "\n".join(page.text for page in pages() if page.game == "steven")
    assert {word.spelling for word in real_words(text) if word.syllables > 2} <= {
        "medium",
        "enemy",
        "another",
    }
    assert max(len(sentence.split()) for sentence in re.split(r"[.!?:\n]", text)) <= 22


def test_the_rulebook_in_the_docs_is_current():
    written = write_rulebook.TARGET.read_text("utf-8")
    assert written == write_rulebook.markdown(), "run scripts/write_rulebook.py"
