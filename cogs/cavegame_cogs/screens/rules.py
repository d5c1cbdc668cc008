"""A page of the rulebook."""

from collections.abc import Sequence

from cavegame import rulebook
from cavegame.narration.options import Option
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Menu, Row, Screen, Tone, rows

INVITATIONS = Row(
    tuple(
        Button(Do.OPEN.id(detail=game_and_scenario), label, emoji, Tone.CHOSEN)
        for game_and_scenario, label, emoji in (
            ("caveman quarrel", "A clan war", "🪨"),
            ("caveman first-hunt", "A first hunt", "🦣"),
            ("farmers festival", "Farmers", "🌾"),
            ("steven romans-and-britons", "Toy soldiers", "💂"),
        )
    )
)


def rules_screen(page: rulebook.Page, others: Sequence[rulebook.Page] = ()) -> Screen:
    """`others` are pages that might answer the same question."""
    book = rulebook.pages()
    chapter = [other for other in book if other.game == page.game]
    first_pages = {other.game: other for other in reversed(book)}
    at = book.index(page)
    alternatives = tuple(Option(other.key, rulebook.heading(other)) for other in others)
    turns = [(at - 1, "Back", "◀️"), (at + 1, "Next", "▶️")]
    return Screen.of(
        f"## {rulebook.heading(page)}",
        page.text,
        None if at else INVITATIONS,
        Menu(Do.RULES.id("", 3), "Other pages that may answer it", alternatives) if others else None,
        Menu(
            Do.RULES.id("", 1), "In this chapter", tuple(Option(p.key, p.title) for p in chapter), (page.key,)
        ),
        Menu(
            Do.RULES.id("", 2),
            "Another chapter",
            tuple(Option(p.key, p.title) for p in reversed(first_pages.values()) if p.game != page.game),
        ),
        *rows(
            Button(Do.RULES.id(detail=book[to].key), label, emoji)
            for to, label, emoji in turns
            if 0 <= to < len(book)
        ),
    )
