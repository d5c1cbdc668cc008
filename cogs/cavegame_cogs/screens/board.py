"""The one public message of a game."""

from collections.abc import Sequence
from functools import partial

from cavegame.games.registry import KITS
from cavegame.records.honours import MEDAL
from cavegame.render.scene import Scene
from cavegame.rules.prompts import Form
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens import story
from cavegame_cogs.screens.crowd import crowd_rows
from cavegame_cogs.screens.doors import doors
from cavegame_cogs.screens.ids import IN_PLACE, Do
from cavegame_cogs.screens.lobby import lobby_screen
from cavegame_cogs.screens.offers import challenge_screen, offer_parts
from cavegame_cogs.screens.parts import Button, Part, Picture, Row, Screen, Tone, leaf, picture, rows
from cavegame_cogs.screens.saga import way_back
from cavegame_cogs.screens.text import called, clip, countdown, length, lines, pages, plain, small
from cavegame_cogs.screens.vote import HEAR, waiting_for_umpire

_ONWARD = {
    Form.ORDERS: ("Give orders", "📜"),
    Form.HAND: ("Pick my hand", "✊"),
    Form.GUESS: ("Aim or dodge", "🎯"),
    Form.CHOICE: ("Decide", "🤔"),
    Form.ROLL: ("Go to my roll", "🎲"),
    Form.VOTE: HEAR,
    Form.PAD: ("Plan my move", "🧭"),
}
_WORDS_ON_THE_BOARD, _WORDS_ON_A_PAGE = 1200, 3800
MOST_LINES, _LEAST_STORY, _MEDALS_ON_THE_BOARD = 14, 4, 2


def board_screen(table: TableView, own_scenarios: Sequence[str] = ()) -> Screen:
    if table.lobby:
        return lobby_screen(table, table.lobby, own_scenarios)
    if table.stage is Stage.LOBBY:
        return challenge_screen(table)
    title = plain(table.title)
    if table.board is None:
        return Screen.of(f"**{title}**", plain(table.ending))
    view, kit, over = table.board, KITS[table.ruleset], table.stage is Stage.OVER
    scene = kit.artist.board(view, table.names)
    counting_rounds = table.round and (table.exclusive or table.private) and not over
    status = [] if over else [plain(line) for line in kit.narrator.status(view, table.people)]
    below = [*offer_parts(table), *(_game_over(table) if over else _whose_move(table))]
    # The title and the teams take a line each, and the publisher adds one that points to any open votes.
    room = MOST_LINES - 2 - any(vote.verdict is None for vote in table.votes.values())
    room -= sum(part.count("\n") + 1 for part in below if isinstance(part, str) and part)
    if room - len(status) < _LEAST_STORY:
        status = [" · ".join(status)]
    return Screen.of(
        f"### {title} · round {table.round}" if counting_rounds else f"### {title}",
        _teams(table),
        story.last_blows(table) if over else story.latest(table, room - len(status)),
        Picture(scene, partial(_in_words, table, scene)),
        picture(kit.artist.rolls(view, table.story)),
        picture(kit.artist.close_up(view, table.fighters)) if table.fighters else None,
        "\n".join(map(small, status)),
        *below,
        *([] if over or table.private else crowd_rows(table)),
    )


def _in_words(table: TableView, scene: Scene) -> str:
    words = lines(KITS[table.ruleset].narrator.in_words(table.board, table.people))
    if length(words) > _WORDS_ON_THE_BOARD:
        words = f"{clip(plain(scene.alt), _WORDS_ON_THE_BOARD)}\n{small('As text has the rest.')}"
    return words


def _teams(table: TableView) -> str:
    teams = []
    for index, side in enumerate(table.sides):
        seats = [seat for seat in table.seats if seat.side == index]
        who = dict.fromkeys(plain(f"{seat.name} (away)" if seat.minded else seat.name) for seat in seats)
        if who:
            teams.append(f"{side.emoji} {clip(', '.join(who), 350)}")
    if table.umpire:
        teams.append(f"⚖️ {plain(table.umpire.name)}")
    return "  ·  ".join(teams)


def _whose_move(table: TableView) -> list[Part]:
    extras = [
        Button(Do.VOLUNTEER.id(table.id), "Fled? Play the beasts", "🐾", Tone.CHOSEN)
        if table.volunteers
        else None,
        Button(Do.STORY.id(table.id), "Story"),
        Button(Do.WORDS.id(table.id), "As text"),
        Button(Do.RULES.id(table.id if table.private else "", detail=table.ruleset), "Rules"),
    ]
    if table.paused:
        resume = Button(Do.RESUME.id(table.id), "Carry on", "▶️", Tone.ONWARD)
        return [f"⏸️ **Paused.** {plain(table.paused)}", *rows([resume, *extras])]
    if not table.awaited and table.thinking is not None:
        side = table.side_of(table.thinking)
        return [f"💭 **The computer is thinking** for {side.emoji} {plain(side.name)}…", *rows(extras)]
    if not table.awaited:
        return [waiting_for_umpire(table), *rows(extras)]
    who = " ".join(_call(table, person) for person in table.awaited_people)
    clocks = [each.clock for each in table.awaited if each.clock]
    sign = "⏰ **Hurry" if any(each.is_hurried for each in table.awaited) else "👉 **Your move"
    until = f" Time runs out {countdown(min(clock.due for clock in clocks))}." if clocks else ""
    onward = Button(
        Do.PLAY.id(table.id, detail=IN_PLACE if table.private else ""),
        *_ONWARD[table.awaited[0].form],
        Tone.ONWARD,
    )
    return [f"{sign}**, {who}.{until}", *_pad(table), *rows([onward, *extras])]


def _call(table: TableView, person: int) -> str:
    """Where a phone is shared, it says who should have it."""
    seats = table.seats_of(person)
    awaited, owner = (
        {each.seat for each in table.awaited}.intersection(seats),
        called(person, table.names[seats[0]]),
    )
    if len(seats) == 1 or len(awaited) > 1:
        return owner
    [seat] = awaited
    return f"{table.side_of(seat).emoji} {plain(table.names[seat])} ({owner})"


def _pad(table: TableView) -> list[Row]:
    if table.pad is None:
        return []
    top, *middle, bottom = (
        Button(Do.PAD.id(table.id, table.pad.topic, option.key), option.label, option.emoji, Tone.CHOSEN)
        for option in table.pad.options
    )
    return [*rows([top]), *rows(middle), *rows([bottom])]


def _game_over(table: TableView) -> list[Part]:
    day = int(table.occasion.key) if table.private and table.occasion else None
    buttons = [
        Button(Do.DAILY.id(prompt=day), "See my score", "🦣", Tone.ONWARD) if day else None,
        way_back(table),
        None
        if table.superseded or table.occasion
        else Button(Do.REMATCH.id(table.id), "Rematch", "🔁", Tone.CHOSEN),
        Button(Do.REPLAY.id(table.id), "Replay") if table.exclusive else None,
        Button(Do.STORY.id(table.id), "Story"),
        Button(Do.RECORD.id(table.id), "Record"),
    ]
    return [
        f"### 🏁 {plain(table.ending)}",
        lines(table.saga),
        lines([line for line in table.honours if line.startswith(MEDAL)][:_MEDALS_ON_THE_BOARD], "-# "),
        *rows(buttons),
        *([doors(table.place.guild, table.ruleset)] if table.place and table.exclusive else []),
        small(f"Story has every roll, and who was lucky. {story.seed_note(table.seed)}"),
    ]


def words_screen(table: TableView, page: int) -> Screen:
    """The whole table in words. It is what an onlooker sees, since a phone may be shared."""
    view, narrator = table.board, KITS[table.ruleset].narrator
    told = (*narrator.status(view, table.people), *narrator.in_words(view, table.people))
    book = pages([plain(line) for line in told], _WORDS_ON_A_PAGE)
    return leaf(book, min(max(page, 1), len(book)), partial(Do.WORDS.id, table.id))
