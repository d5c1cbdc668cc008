"""The lesson's last step: guesses beside results, on the chart of the odds, on paper and as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from statistics import fmean

from cavegame.games.farmers.experiment import Tally, class_chart, pooled
from cavegame.narration.words import counted, percent
from cavegame.touch.layout import Art
from cavegame_web.messages import File
from cavegame_web.page import Button, Grid, Page, Picture, Print, Text, back, blocks, row
from cavegame_web.pages.classroom.fields import trials
from cavegame_web.pages.classroom.setting import OUT_OF, Setting, require_teacher, setting_of
from cavegame_web.routes import act, action, page
from cavegame_web.visit import Visit

_TITLE = "Do more farmers win more often?"
_QUESTIONS = (
    "1. Which guess was nearest to what happened? Which was furthest?",
    "2. Read along a row of the chart. What happens as farmers are added?",
    "3. Find a square where each team wins about half of the games. Are the teams equal there?",
    "4. Why might a few games of ours differ from hundreds of the computer's?",
)
_FORMULA_SIGNS = "=+-@＝＋－＠"


@page("lesson")
async def lesson(visit: Visit) -> Page:
    require_teacher(visit)
    played = await trials(visit)
    if not played:
        say = "There are no results yet. Play The Festival Game to its end, and they appear here."
        return Page(title=_TITLE, say=say, bar=(back("class"),))
    tallies = pooled(played)
    chart, wins = class_chart(tallies), sum(each.farmers_won for each in played)
    return Page(
        title=_TITLE,
        main=blocks(
            f"The class has played {counted(len(played), 'game')}, and the farmers won {wins or 'none'}.",
            results_grid(setting_of(visit.room), tallies),
            Picture(Art(chart), chart.alt),
            Text("Talk it over", "heading"),
            *_QUESTIONS,
        ),
        dock=blocks(
            row(
                Button("Print", Print(), "🖨️"),
                Button("Games as CSV", act(games_file)),
                Button("Guesses as CSV", act(guesses_file)),
            )
        ),
        bar=(back("class"),),
    )


def results_grid(setting: Setting, tallies: Sequence[Tally]) -> Grid | None:
    def line(tally: Tally) -> tuple[str, ...]:
        guesses = setting.guessed(tally.sizes).values()
        return (
            "{} v {}".format(*tally.sizes),
            percent(fmean(guesses) / OUT_OF) if guesses else "No guess",
            f"{percent(tally.farmer_wins / tally.games)} ({tally.farmer_wins}/{tally.games})",
            percent(tally.computer_share),
        )

    head = ("Farmers v hunters", "Our average guess", "Our games", "Computer games")
    return Grid("How often the farmers win", head, tuple(map(line, tallies))) if tallies else None


@action
async def games_file(visit: Visit) -> File:
    require_teacher(visit)
    head = ("farmers", "hunters", "farmers_won", "rounds", "farmers_left", "hunters_left", "computer_seats")
    rows = (
        (*each.sizes, int(each.farmers_won), each.rounds, *each.left, each.computer_seats)
        for each in await trials(visit)
    )
    return _csv("class-games.csv", head, rows)


@action
async def guesses_file(visit: Visit) -> File:
    require_teacher(visit)
    names = {each.id: _as_text(each.name) for each in visit.site.rooms.visitors(visit.room.id)}
    rows = ((names.get(each.person, ""), *each.sizes, each.wins) for each in setting_of(visit.room).guesses)
    return _csv("class-guesses.csv", ("name", "farmers", "hunters", f"farmer_wins_in_{OUT_OF}"), rows)


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{name}" if name.startswith(tuple(_FORMULA_SIGNS)) else name


def _csv(name: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> File:
    text = io.StringIO()
    # Quoted, so that a spreadsheet which splits at semicolons cannot begin a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([head, *rows])
    # Without the mark, Excel garbles any name with an accent.
    return File(name, text.getvalue().encode("utf-8-sig"))
