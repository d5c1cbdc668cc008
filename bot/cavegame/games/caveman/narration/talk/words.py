"""Finding the real words in a message. Whatever is in doubt is a grunt."""

import gzip
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import islice, product
from typing import NamedTuple

_NOISES = frozenset(
    re.findall(
        r"\w+",
        """
        aah achoo ah aha ahem argh aw ay bah boo duh eh em er err es gee ha hah hey ho hoorah hooray huh
        hurrah hurray la lo ma mi mm mo mu nu oh oho oomph ooh oops ouch ow pa phew pooh sh shoo tut ugh
        uh um wee whee whew whoa whoop whoops whoosh woo wow yay yikes yippee yo yuck yuk yum
        arf baa bang blah boing bong bonk boom bop buzz caw chomp clonk clunk coo crunch ding dong glug
        gong hiss honk hoot hum meow miaow moo munch neigh oink ping plonk plop poof pop pow purr quack
        splat swish thud thump thwack toot twang whack wham woof yap yip zap zoom
        belch burp cough gasp groan growl grunt gulp hiccup howl moan roar sigh slurp snarl sneeze sniff
        snore snort sob squeak wheeze yawn yelp
        """,
    )
)
"""In the dictionary, but only the names of noises."""

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_SHORT_NUMBERS = {str(number): name for number, name in enumerate((*_NUMBERS, "twelve"))}

_PICTURES = re.compile(
    r"""
      <(?:@[!&]?|\#|a?:\w+:)\d+>       # a mention, which is pointing, or a server's own emoji
    | (?<![\w:]):\w+:(?!\w)            # an emoji by its name
    | .[\ufe0f\u20e3]+                 # a letter or a digit that is drawn as an emoji
    """,
    re.VERBOSE,
)
_APOSTROPHES = "'’‘`´ʼ"
_MOST_SPELLINGS = 16


class Word(NamedTuple):
    spelling: str
    syllables: int
    """Of a number past twelve, all that is known is that it has two or more."""


@cache
def _table() -> bytes:
    """Sorted lines, such as "rock 1". Kept whole, they take a seventh of the memory of a dict."""
    return gzip.decompress((files("cavegame_data") / "words" / "syllables.txt.gz").read_bytes())


def _line(at: int) -> bytes:
    """The line of the table that a byte belongs to."""
    table = _table()
    return table[table.rfind(b"\n", 0, at) + 1 : table.index(b"\n", at)]


def _syllables(spelling: str) -> int:
    """The fewest that the word can be said in, or 0 if the table lacks it."""
    key = f"{spelling} ".encode()
    line = _line(bisect_left(range(len(_table()) - 1), key, key=_line))
    return int(line.removeprefix(key)) if line.startswith(key) else 0


def _plain(text: str) -> str:
    """Lower case, with no pictures, accents, fancy lettering, apostrophes or invisible marks."""
    letters = (" " if unicodedata.category(char) == "So" else char for char in _PICTURES.sub(" ", text))
    bare = unicodedata.normalize("NFKD", "".join(char for char in letters if char not in _APOSTROPHES))
    return "".join(char for char in bare if unicodedata.category(char) not in ("Mn", "Cf")).casefold()


def _spellings(token: str) -> list[str]:
    """A letter typed three times or more may stand for one or for two: "noooo", "attaaaack"."""
    runs = [match[0] for match in re.finditer(r"(.)\1*", token)]
    if len(runs) == 1 and len(token) > 1:
        return []  # "Aaaa" is a scream, and no indefinite article.
    choices = [(run[0], run[:2]) if len(run) > 2 else (run,) for run in runs]
    return ["".join(parts) for parts in islice(product(*choices), _MOST_SPELLINGS)]


def real_words(text: str) -> Iterator[Word]:
    """The English words and the numbers in a message, in order."""
    for token in re.findall(r"\d+|[^\W\d_]+", _plain(text)):
        if token.isdecimal():
            digits = "".join(str(int(digit)) for digit in token)
            yield Word(digits, _syllables(_SHORT_NUMBERS[digits]) if digits in _SHORT_NUMBERS else 2)
        elif _NOISES.isdisjoint(spellings := _spellings(token)):
            readings = [Word(spelling, count) for spelling in spellings if (count := _syllables(spelling))]
            if readings:
                yield min(readings, key=lambda word: word.syllables)
