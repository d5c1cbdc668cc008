"""A season: its public table, a member's own view of it, its notices and its crowning."""

from cavegame.club.season import FEWEST, MOST, MOST_ABSENCES, USUAL_DAYS, Fixture, How, Phase, Player, Season
from cavegame.club.season_table import DRAW, WIN, Standing, champions, crowning, standings
from cavegame.club.seasons import Summary
from cavegame.narration.words import counted, listed
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Part, Picture, Screen, Tone, rows
from cavegame_cogs.screens.text import called, channel_link, clip, countdown, plain, small

_LONGEST_NAME = 20
"""So that a row fits a phone, and sixteen of them fit a message."""
_WINS = {
    How.PLAYED: "**{winner}** beat {loser}.",
    How.CONCEDED: "**{winner}** beat {loser}, who gave up.",
    How.ON_TIME: "**{winner}** beat {loser} on time.",
    How.ABSENCE: "**{winner}** wins, as {loser} never came.",
    How.WITHDRAWAL: "**{winner}** wins, as {loser} withdrew.",
}
_NO_WINNER = {
    How.PLAYED: "{home} and {away} drew.",
    How.ON_TIME: "{home} and {away} drew on time.",
    How.ABSENCE: "Neither {home} nor {away} came.",
}
_ENDS = {
    Phase.FINISHED: "The season is over.",
    Phase.TOO_FEW: f"Fewer than {FEWEST} joined, so there is no season this time.",
    Phase.CALLED_OFF: "The season was called off.",
}
_POINTS = f"Points ({WIN} a win, {DRAW} a draw) · won-drew-lost"
_ON_TIME = "If it is unfinished then, whoever has kept it waiting longer loses."
_ABOUT = (
    "### 🏆 A season\n"
    f"From {FEWEST} to {MOST} members each play all the others, one match a round, whenever suits them. "
    "I open a thread for each match, keep the table, and crown the winner."
)


def _name(player: Player) -> str:
    return plain(clip(player.name, _LONGEST_NAME))


def _mention(player: Player) -> str:
    return called(player.person or 0, player.name)


def _row(season: Season, standing: Standing) -> str:
    name, record = _name(standing.player), f"{standing.won}-{standing.drew}-{standing.lost}"
    if standing.player.withdrawn:
        return small(f"{name} withdrew · {record}")
    if season.is_out(standing.player):
        return small(f"{name} never played · {record}")
    return f"`{standing.place:>2}` {name} · **{standing.points}** · {record}"


def _fixture(season: Season, fixture: Fixture) -> str:
    home, away = (_name(season.players[at]) for at in fixture.players)
    if fixture.how is None:
        return f"⚔️ {channel_link(fixture.thread)}" if fixture.thread else f"⏳ {home} v {away}"
    if fixture.winner is None:
        return _NO_WINNER.get(fixture.how, "{home} v {away} has no result.").format(home=home, away=away)
    winner, loser = (home, away) if fixture.winner == fixture.players[0] else (away, home)
    return _WINS[fixture.how].format(winner=winner, loser=loser)


def _entry(season: Season) -> list[str]:
    return [
        f"Play everyone once, with up to {counted(season.days, 'day')} for each match. The best is crowned.",
        f"**In so far ({len(season.players)}):** {', '.join(map(_name, season.players)) or 'nobody'}",
        small(f"It starts {countdown(season.entry_closes)}, if {FEWEST} have joined ({MOST} at most)."),
    ]


def _round(season: Season) -> list[str]:
    due, bye = max(fixture.due for fixture in season.live), season.bye_in(season.round)
    return [
        f"### Round {season.round} of {season.rounds}",
        *(_fixture(season, fixture) for fixture in season.fixtures_in(season.round)),
        f"💤 {_name(bye)} has a bye." if bye else "",
        small(f"The round ends {countdown(due)}, or as soon as all have played.") if due else "",
    ]


def _body(season: Season) -> list[str]:
    title = f"## 🏆 Season {season.number}: {plain(season.title)}"
    trouble = f"⚠️ {plain(season.hindrance)}" if season.hindrance and not season.is_over else ""
    if season.phase is Phase.ENTRY:
        return [title, *_entry(season), trouble]
    table = [*(_row(season, each) for each in standings(season)), small(_POINTS)] if season.fixtures else []
    return [title, *table, *([_ENDS[season.phase]] if season.is_over else _round(season)), trouble]


def _join(season: Season) -> Button:
    return Button(Do.SEASON_JOIN.id("", season.number), "Join", tone=Tone.ONWARD)


def table_screen(season: Season) -> Screen:
    mine = None if season.is_over else Button(Do.SEASON.id(), "My season")
    return Screen.of(*_body(season), *rows([_join(season) if season.phase is Phase.ENTRY else None, mine]))


def home_screen(summary: Summary | None, moderator: bool) -> Screen:
    if summary is None:
        return Screen.of(_ABOUT, *_opening(moderator))
    season, standing = summary.season, summary.standing
    if season.is_over:
        return Screen.of(*_body(season), summary_line(summary), *_opening(moderator))
    is_in, entry, nth = standing and not standing.player.withdrawn, season.phase is Phase.ENTRY, season.number
    tone = Tone.ONWARD if is_in else Tone.CHOSEN
    buttons = [
        _join(season) if entry and not is_in else None,
        Button(Do.SEASON_START.id("", nth), "Start now", tone=tone) if entry and moderator else None,
        Button(Do.SEASON_LEAVE.id("", nth), "Leave" if entry else "Withdraw") if is_in else None,
        Button(Do.SEASON_CALL_OFF.id("", nth), "Call it off") if moderator else None,
    ]
    return Screen.of(*_body(season), summary_line(summary) if standing else "", *rows(buttons))


def _opening(moderator: bool) -> list[Part]:
    if not moderator:
        return [small("Ask a moderator to open a season with /cavegame league season.")]
    return [
        small(
            f"This opens a season of the usual caveman war here, with {USUAL_DAYS} days a round. "
            "/cavegame league season can set another scenario, or other days."
        ),
        *rows([Button(Do.SEASON_OPEN.id(), "Open a season", "🏆", Tone.ONWARD)]),
    ]


def summary_line(summary: Summary | None) -> str:
    if summary is None or (summary.standing is None and summary.season.phase is not Phase.ENTRY):
        return ""
    season, standing = summary.season, summary.standing
    if standing is None:
        said = "Season {nth} is open, and you can join."
    elif season.phase is Phase.ENTRY:
        said = "You are in season {nth}. I will call you when your first match opens."
    elif standing.player.withdrawn:
        said = "You are withdrawn from season {nth}."
    elif standing in champions(season):
        said = "You won season {nth}!"
    elif season.phase is Phase.FINISHED and standing.player.came:
        said = "You finished season {nth} in place {place} of {players}."
    elif season.is_over:
        return ""
    elif summary.thread:
        said = "You are in place {place} of {players} in season {nth}. Play your match in {thread}."
    else:
        said = "You are in place {place} of {players} in season {nth}. I will call you for your next match."
    place, thread = standing and standing.place, channel_link(summary.thread or 0)
    return "🏆 " + said.format(nth=season.number, place=place, players=len(season.players), thread=thread)


def thread_name(season: Season, fixture: Fixture) -> tuple[str, str]:
    """The part that tells it from the season's others, and the whole."""
    home, away = (clip(season.players[at].name, _LONGEST_NAME) for at in fixture.players)
    return f"Match {fixture.number}:", f"Match {fixture.number}: {home} v {away}"


def notice(season: Season, fixture: Fixture) -> str:
    home, away = (_mention(season.players[at]) for at in fixture.players)
    if fixture.notices:
        return f"⏰ {home} and {away}, your match ends {countdown(fixture.due)}. {_ON_TIME}"
    return (
        f"🏆 {home} v {away}, in round {fixture.round} of season {season.number}. "
        f"Take your turns whenever you can. The match ends {countdown(fixture.due)}. {_ON_TIME}\n"
        + small(f"Anyone who misses {MOST_ABSENCES} matches in a row is withdrawn.")
    )


def crown_screen(season: Season) -> Screen:
    first = champions(season)
    said = "## 👑 {who} wins season {nth}!" if len(first) == 1 else "## 👑 {who} share season {nth}!"
    return Screen.of(
        said.format(who=listed(_mention(each.player) for each in first), nth=season.number),
        Picture(crowning(season)),
    )
