"""Finding a page from a few words or a whole question, typed with a thumb."""

import math
from collections import Counter, defaultdict
from difflib import SequenceMatcher, get_close_matches
from functools import cache

from cavegame.rulebook.book import Page, chapters, heading, pages
from cavegame.rulebook.terms import pairs, stems, terms
from cavegame.rules.typed_text import words_in

_MOST_TERMS, _LONGEST_QUERY = 10, 200
_IN_KEY, _IN_TITLE, _IN_WORDS, _IN_BOLD = 7.0, 6.0, 5.0, 3.0
"""What a word is worth in each part of a page. In plain text it is worth less than any of these."""
_TOGETHER = 6.0
"""What is added for two words that follow one another both in the question and on the page."""
_NOT_NAMED, _NOT_PLAYED, _NOT_FIRST = 0.05, 0.35, 0.85
"""What is left of a page's score when another game is named, is being played, or comes first in the book."""
_GENERAL = 0.8
"""The same for a summary, or a page about all the games: a page on the very point is better."""


@cache
def _index() -> dict[str, dict[str, float]]:
    """For each stem in the book, its worth on each page that has it, by key."""
    index: dict[str, dict[str, float]] = {}
    for page in pages():
        in_text = {word: 3 - 2 / count for word, count in Counter(stems(page.text)).items()}
        worths = dict(in_text)
        for part, worth in (
            (" ".join(page.text.split("**")[1::2]), _IN_BOLD),
            (page.words, _IN_WORDS),
            (page.title, _IN_TITLE),
            (page.key, _IN_KEY),
        ):
            worths |= {word: worth + in_text.get(word, 0) / 2 for word in stems(part)}
        for word, worth in worths.items():
            index.setdefault(word, {})[page.key] = worth
    return index


@cache
def _pairs(page: Page) -> frozenset[str]:
    return frozenset(pair for part in (page.title, page.words, page.text) for pair in pairs(part))


def _meanings(term: str) -> dict[str, float]:
    """The book's stems that a term may stand for, and how likely each is."""
    known = _index()
    if term in known:
        return {term: 1.0}
    found = {word: 0.7 for word in known if word.startswith(term)}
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


def _called_for(query: str, playing: str) -> Page | None:
    """The page whose heading this is. A bare key or title gives way to the game that is being played."""
    words = words_in(query)
    for page in pages():
        if words == words_in(heading(page)):
            return page
    own = [page for page in pages() if playing and page.game == playing]
    covered = any(set(terms(query)) <= set(stems(f"{page.title} {page.words}")) for page in own)
    for page in own if covered else pages():
        if words in (words_in(page.key), words_in(page.title)):
            return page
    return None


def search(query: str, playing: str = "") -> list[Page]:
    """The pages that match, the best first. An empty query gives the whole book, and nonsense nothing.

    A game that the query names is preferred, and failing that the one that is being played.
    """
    if not query.strip():
        return list(pages())
    query = query[:_LONGEST_QUERY]
    asked = terms(query)[:_MOST_TERMS]
    games = {name: chapter.game for chapter in chapters() for name in stems(chapter.names)}
    named = {games[term] for term in asked if term in games}
    # A game's name narrows the search to its pages, and hardly favours one of them.
    totals: dict[str, float] = defaultdict(float, dict.fromkeys(named, 1.0))
    for term in asked:
        for key, score in _scores(term).items():
            totals[key] += score / 10 if term in games else score
    together = set(pairs(query))
    for page in pages():
        if shared := together & _pairs(page):
            totals[page.key] += _TOGETHER * len(shared)
    if named:
        preferred, others = named, _NOT_NAMED
    elif playing:
        preferred, others = {playing}, _NOT_PLAYED
    else:
        preferred, others = {next(iter(games.values()))}, _NOT_FIRST
    first = _called_for(query, playing)

    def rank(page: Page) -> tuple[bool, float]:
        weight = 1 if page.game in ("", *preferred) else others
        if page.game in ("", page.key):
            weight *= _GENERAL
        return page != first, -totals[page.key] * weight

    return sorted((page for page in pages() if page.key in totals or page == first), key=rank)
