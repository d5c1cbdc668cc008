from tests.games.steven.rules.toybox import NARRATOR, battle


def test_the_battle_can_be_followed_in_words():
    table = battle("10,10 10,20", "26,10 13,20 h40,30", bricks=[(22, 10)]).table
    assert NARRATOR.status(table)[:2] == [
        "The Romans have 2 men. The Britons have 3 men.",
        "The Romans must knock over 2 more. The Britons must knock over 1 more.",
    ]
    assert {
        "Briton 1 is at G3, behind the bricks, 13 inches from Roman 1.",
        "Roman 2 fights Briton 2.",
        "You can hide behind the bricks at F3.",
    } <= set(NARRATOR.in_words(table))


def test_the_battle_in_words_says_who_has_which_men():
    table = battle("10,10 10,20 10,30", "30,10", sides=(0, 0, 1)).table
    words = NARRATOR.in_words(table, {0: "Ann", 1: "Bob"})
    assert {"Ann has Romans 1 and 3.", "Bob has Roman 2."} <= set(words)
