"""A server's ratings at one game."""

from collections.abc import Sequence

from cavegame.club.ratings import Placed, Standings
from cavegame.club.skill import FIRST_POINTS
from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.store.ratings import PLACES
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Menu, Screen, rows
from cavegame_cogs.screens.text import clip, plain, small

GAMES = tuple(Option(name, kit.narrator.title) for name, kit in KITS.items())
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_NAME = 13
"""So that a row is one line on a phone."""
_HOW = (
    "Rating, last change, and wins out of games. "
    f"Everyone starts at {FIRST_POINTS}, and only games between people count."
)


def standings_screen(standings: Standings) -> Screen:
    ruleset, page = standings.ruleset, standings.page
    return Screen.of(
        *_table(standings),
        _own(standings) if standings.rows else "",
        Menu(Do.STANDINGS.id(), "Game", GAMES, (ruleset,)),
        *rows(
            [
                Button(Do.STANDINGS.id("", page - 1, ruleset), "Back", "◀️") if page else None,
                Button(Do.STANDINGS.id("", page + 1, ruleset), "Next", "▶️") if standings.goes_on else None,
                Button(Do.POST_STANDINGS.id("", page, ruleset), "Show everyone") if standings.rows else None,
                Button(Do.SEASON.id(), "Season"),
            ]
        ),
    )


def posted_screen(standings: Standings) -> Screen:
    mine = Button(Do.STANDINGS.id(detail=standings.ruleset), "Where am I?", "📊")
    return Screen.of(*_table(standings), *rows([mine]))


def ratings_line(theirs: Sequence[Placed]) -> str:
    """For `/cavegame me`."""
    return "\n".join(f"📊 **{KITS[each.rating.ruleset].narrator.title}**: {_where(each)}" for each in theirs)


def _table(standings: Standings) -> list[str]:
    invitation = (
        f"Nobody is rated yet. Play a friend at `/cavegame {standings.ruleset}`, and you both will be."
    )
    return [
        f"### 📊 {KITS[standings.ruleset].narrator.title}",
        *([*map(_row, standings.rows), small(_HOW)] if standings.rows else [invitation]),
    ]


def _row(placed: Placed) -> str:
    place, rating = placed
    # A plain "4." would begin a Markdown list, which numbers itself and so hides a shared place.
    mark = _MEDALS.get(place or 0, f"`{place:>2}`" if place else "")
    arrow = f" ▲{rating.change}" if rating.change > 0 else f" ▼{-rating.change}" if rating.change else ""
    name = plain(clip(rating.name, _LONGEST_NAME))
    return f"{mark} **{rating.points}** {name}{arrow} · {rating.won}/{rating.played}"


def _own(standings: Standings) -> str:
    if standings.own is None:
        return f"Play someone at `/cavegame {standings.ruleset}` to join the table."
    return f"You are {_where(standings.own)}"


def _where(placed: Placed) -> str:
    if placed.place is None:
        return f"rated {placed.rating.points}, outside the top {PLACES} here."
    return f"rated {placed.rating.points}, in place {placed.place} here."
