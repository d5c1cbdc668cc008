"""Finding a page from a few words, typed with a thumb."""

import math
import re
from collections import Counter
from difflib import SequenceMatcher, get_close_matches
from functools import cache

from cavegame.rulebook.book import Page, pages

_MOST_TERMS, _LONGEST_QUERY = 8, 200
_FILLERS = frozenset(re.findall(r"\w+", "a an and are can do does how i is it my of s the to what when"))
_IN_KEY, _IN_TITLE, _IN_WORDS, _IN_GAME, _IN_BOLD = 8.0, 6.0, 5.0, 4.0, 3.0
"""What a word is worth in each part of a page. In plain text it is worth less than any of these."""


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@cache
def _index() -> dict[str, dict[str, float]]:
    """For each word in the book, its worth on each page that has it, by key."""
    index: dict[str, dict[str, float]] = {}
    for page in pages():
        worths = {word: 3 - 2 / count for word, count in Counter(_words(page.text)).items()}
        for part, worth in (
            (" ".join(page.text.split("**")[1::2]), _IN_BOLD),
            (page.words, _IN_WORDS),
            (page.title, _IN_TITLE),
            (page.key, _IN_KEY),
            # Last, so that a game's name narrows a search to its pages, and favours none of them.
            (page.game, _IN_GAME),
        ):
            worths |= dict.fromkeys(_words(part), worth)
        for word, worth in worths.items():
            index.setdefault(word, {})[page.key] = worth
    return index


def _meanings(term: str) -> dict[str, float]:
    """The book's words that a term may stand for, and how likely each is."""
    known = _index()
    found = {word: 1.0 if word == term else 0.7 for word in known if word.startswith(term)}
    if term not in known:
        for word in get_close_matches(term, known, n=5, cutoff=0.75):
            found[word] = max(found.get(word, 0), SequenceMatcher(None, term, word).ratio() ** 2)
    return found


def _scores(term: str) -> dict[str, float]:
    scores: dict[str, float] = {}
    for word, likelihood in _meanings(term).items():
        for key, worth in _index()[word].items():
            scores[key] = max(scores.get(key, 0), worth * likelihood)
    rarity = math.log(1 + len(pages()) / max(1, len(scores)))
    return {key: score * rarity for key, score in scores.items()}


def search(query: str) -> list[Page]:
    """The pages that match, the best first. An empty query gives the whole book, and nonsense nothing."""
    words = _words(query[:_LONGEST_QUERY])
    if not query.strip():
        return list(pages())
    totals = {page.key: math.inf for page in pages() if words in (_words(page.key), _words(page.title))}
    for term in ([word for word in words if word not in _FILLERS] or words)[:_MOST_TERMS]:
        for key, score in _scores(term).items():
            totals[key] = totals.get(key, 0) + score
    found = [page for page in pages() if page.key in totals]
    return sorted(found, key=lambda page: (_words(page.key) != words, -totals[page.key]))
