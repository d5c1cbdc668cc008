"""The daily hunt: a day's screen, the lines to share, and yesterday's table."""

from datetime import UTC, datetime

from cavegame.club import daily_score
from cavegame.club.daily_hunt import begins
from cavegame.club.daily_views import MOST_TRIES, Day, Summary, Visit, place_of
from cavegame.narration.words import counted
from cavegame.store.daily import Entry, Tries
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Part, Picture, Screen, Tone, rows
from cavegame_cogs.screens.story import seed_note
from cavegame_cogs.screens.text import channel_link, countdown, plain, small

STOP = "stop"
_LISTED = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_SCORING = (
    f"The kill is worth {daily_score.KILL}, and each round to spare {daily_score.SPARE_ROUND}. "
    f"Each wounded hunter costs {daily_score.WOUNDED}, and each dead one {daily_score.DEAD}."
)
_KEY = (
    f"A mark for each round: {daily_score.QUIET} quiet, {daily_score.HIT} a hit, "
    f"{daily_score.FALL} a hunter down, {daily_score.MEAT} supper."
)
_TODAY = Button(Do.DAILY.id(), "Today's hunt", "🦣", Tone.CHOSEN)


def day_screen(visit: Visit, person: int, posted_in: int | None, *, may_post_in: int | None) -> Screen:
    """`may_post_in` is the channel, for a moderator."""
    day, tries = visit.day, visit.tries
    still_out = tries is not None and tries.playing == tries.first and day.seed is None
    yesterday = day.is_today and visit.has_yesterday
    return Screen.of(
        f"### 🦣 {plain(day.title)}",
        small(f"The daily hunt of {_date(day)}"),
        *(_result(day, tries) if tries and tries.score is not None else _briefing(visit)),
        _table(day, person),
        small(f"The next hunt begins {countdown(begins(day.number + 1))}.")
        if day.is_today
        else small(seed_note(day.seed)),
        small(f"Each day's table is posted in {channel_link(posted_in)}.") if posted_in else "",
        *rows(
            [
                Button(Do.DAILY.id(prompt=day.number - 1), "Yesterday") if yesterday else None,
                None if day.is_today or still_out else _TODAY,
                Button(Do.RECORD.id(tries.first), "Record") if tries and day.seed else None,
                _posting(posted_in, may_post_in) if may_post_in else None,
            ]
        ),
    )


def _briefing(visit: Visit) -> list[Part]:
    day, tries = visit.day, visit.tries
    if tries and tries.playing != tries.first:
        return ["You did not finish this hunt, so it has no score.", *rows([_hunting(day, tries)])]
    if not (day.is_today or tries):
        return [f"You stayed in the cave. The computer's par was **{day.par}**."]
    return [
        plain(day.blurb),
        Picture(day.scene),
        f"Can you beat the computer's par of **{day.par}**?",
        f"🔥 Your streak is {counted(visit.streak, 'day')}. Finish this hunt to keep it."
        if visit.streak
        else "",
        *rows([_hunting(day, tries)]),
        small("Everyone has this table and these dice. Only you see your hunt, and the first try counts."),
        small(_SCORING),
    ]


def _result(day: Day, tries: Tries) -> list[Part]:
    buttons = [
        Button(Do.SHARE_HUNT.id(prompt=day.number), "Share", "📣", Tone.CHOSEN),
        Button(Do.COPY_HUNT.id(prompt=day.number), "Copy"),
        _hunting(day, tries),
        Button(Do.CLAN.id(), "My clan", "🖐️"),
    ]
    practice = f"Your last practice scored {tries.practice}, which does not count."
    return [_lines(day, tries), small(_KEY), "" if tries.practice is None else practice, *rows(buttons)]


def _hunting(day: Day, tries: Tries | None) -> Button | None:
    id = Do.HUNT.id(prompt=day.number)
    if tries is None:
        return Button(id, "Start", "🦣", Tone.ONWARD)
    if tries.playing and day.seed is None:
        return Button(id, "Carry on", "▶️", Tone.ONWARD)
    return Button(id, "Practise") if day.is_today and tries.begun < MOST_TRIES else None


def _posting(posted_in: int | None, here: int) -> Button:
    if posted_in == here:
        return Button(Do.POST_HUNTS.id(detail=STOP), "Stop posting tables")
    return Button(Do.POST_HUNTS.id(), "Post each day's table here")


def _lines(day: Day, tries: Tries) -> str:
    lead = (tries.score or 0) - day.par
    against = f"{lead} better than par" if lead > 0 else f"{-lead} short of par" if lead else "level with par"
    points, streak = counted(tries.score or 0, "point"), counted(tries.streak, "day")
    return f"{tries.marks}\n**{points}**, {against} · 🔥 {streak}"


def share_text(day: Day, tries: Tries) -> str:
    """Plain text, which is all that a phone will copy."""
    return f"Cavegame daily hunt, {_date(day)}\n{_lines(day, tries).replace('**', '')}"


def shared_screen(day: Day, tries: Tries, name: str) -> Screen:
    return Screen.of(
        f"**{plain(name)}** went on the hunt of {_date(day)}.", _lines(day, tries), *rows([_TODAY])
    )


def post_screen(day: Day) -> Screen:
    return Screen.of(
        f"### 🦣 Yesterday's hunt: {plain(day.title)}",
        small(f"{_date(day)}. The computer's par was {day.par}."),
        *(_standing(day, entry) for entry in (day.best or ())[:_LISTED]),
        small(seed_note(day.seed)),
        *rows([_TODAY]),
    )


def _table(day: Day, person: int) -> str:
    if day.best is None:
        return ""
    shown = [entry for at, entry in enumerate(day.best) if at < _LISTED or entry.person == person]
    lines = [_standing(day, entry, own=entry.person == person) for entry in shown]
    empty = "Nobody is back yet. Be the first!" if day.is_today else "Nobody came back."
    return "\n".join(["**This server's table**", *(lines or [empty])])


def _standing(day: Day, entry: Entry, *, own: bool = False) -> str:
    place = place_of(entry.person, day.best or ()) or 0
    line = f"{plain(entry.name)} · {entry.score}"
    # Discord would number a list afresh, and so hide a shared place.
    return f"{_MEDALS.get(place, f'`{place}`')} {f'**{line}**' if own else line}"


def _date(day: Day) -> str:
    date = datetime.fromtimestamp(begins(day.number), UTC)
    return f"{date.day} {date:%B %Y}"


def daily_line(summary: Summary | None) -> str:
    """For `/cavegame me`."""
    if summary is None:
        return "🦣 **Daily hunt**: five minutes, with the same dice for everyone."
    streak = counted(summary.streak, "day")
    if summary.score is None:
        return f"🦣 **Daily hunt**: hunt today to keep your streak of {streak}."
    place = f", in place {summary.place} here" if summary.place else ""
    return f"🦣 **Daily hunt**: {counted(summary.score, 'point')} today{place}. Your streak is {streak}."
