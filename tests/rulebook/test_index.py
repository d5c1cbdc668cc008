import pytest
from hypothesis import given
from hypothesis import strategies as st

from cavegame.rulebook import heading, pages, search


def test_a_key_or_a_title_finds_its_own_page_first():
    for page in pages():
        assert search(page.key)[0] == search(f" {page.title.upper()} ")[0] == page


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("dog", "dogs"),
        ("totems", "shaman"),
        ("mammoth", "bestiary"),
        ("rock paper scissors", "bouts"),
        ("how do I heal?", "healer"),
        ("can I move diagonally", "steps"),
        ("steven shooting", "shots"),
        ("farmers tie", "converts"),
        ("stamp", "herds"),
        ("shamen", "shaman"),
        ("arhcer", "archer"),
        ("moral", "morale"),
        ("tyranosorus", "bestiary"),
        ("runing awya", "running-away"),
    ],
)
def test_a_question_half_a_word_or_a_typo_finds_the_page(query, key):
    assert search(query)[0].key == key


def test_an_empty_query_gives_the_whole_book_and_nonsense_gives_nothing():
    assert search(" ") == list(pages())
    assert search("xqzzy") == search("🦣") == []


@given(st.text())
def test_no_query_gives_a_page_twice(query):
    found = search(query)
    assert len(set(found)) == len(found)


@pytest.mark.parametrize("playing", ["", "caveman", "farmers", "steven"])
def test_a_heading_finds_its_page_whatever_is_being_played(playing):
    for page in pages():
        assert search(heading(page).replace("'", "’"), playing)[0] == page


@pytest.mark.parametrize(
    ("query", "playing", "game"),
    [
        ("how far can a caveman move", "farmers", "caveman"),
        ("how do I win at Steven’s Rules?", "caveman", "steven"),
        ("how do I win?", "farmers", "farmers"),
        ("moving", "steven", "steven"),
        ("shooting", "caveman", "caveman"),
        ("shaman", "steven", "caveman"),
    ],
)
def test_a_named_game_wins_and_then_the_one_being_played(query, playing, game):
    assert search(query, playing)[0].game == game
