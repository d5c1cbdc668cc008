"""The words of a question or a page, as the search compares them."""

import re
from itertools import pairwise

from cavegame.rules.typed_text import words_in

_FILLERS = frozenset(
    words_in(
        """a about am an and any are as at be but by can cant could did didnt do does doesnt dont every for
        from game get got had happen happens has have he her him his how i if im in into is it its me mean
        means much my of on or our please rule rules she should so that the their them then there they this
        to us was we were what whats when where which why will with wont work works would you
        your"""
    )
)
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|(?<!s)s)$")


def stem(word: str) -> str:
    """What "move", "moves", "moved" and "moving" have in common."""
    word = _ENDING.sub("", word)
    return re.sub(r"(?<=\w{3})e$|(?<=\w\w([^aeiou]))\1$", "", word)


def stems(text: str) -> list[str]:
    return [stem(word) for word in words_in(text)]


def terms(question: str) -> list[str]:
    """The stems that tell what a question is about, each once."""
    words = words_in(question)
    return list(dict.fromkeys(map(stem, [word for word in words if word not in _FILLERS] or words)))


def pairs(text: str) -> list[str]:
    """Each two telling words that follow one another, such as "miss turn"."""
    telling = [stem(word) for word in words_in(text) if word not in _FILLERS]
    return [f"{first} {second}" for first, second in pairwise(telling)]
