"""The one public message of a game."""

from collections.abc import Sequence
from functools import partial

from cavegame.render.scene import Scene
from cavegame.rules.dice import fingerprint
from cavegame.rules.prompts import Form
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Stage
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.lobby import lobby_screen
from cavegame_cogs.screens.parts import Button, Part, Picture, Row, Screen, Tone, leaf, picture, rows
from cavegame_cogs.screens.text import clip, countdown, length, lines, mention, pages, plain, small

_ONWARD = {
    Form.ORDERS: ("Give orders", "📜"),
    Form.HAND: ("Pick my hand", "✊"),
    Form.CHOICE: ("Decide", "🤔"),
    Form.PAD: ("Plan my move", "🧭"),
}
_WORDS_ON_THE_BOARD, _WORDS_ON_A_PAGE = 1200, 3800


def board_screen(game: Game, honours: Sequence[str] = ()) -> Screen:
    if game.table.stage is Stage.LOBBY:
        return lobby_screen(game)
    title = plain(game.scenario.title)
    if game.state is None:
        return Screen.of(f"**{title}**", _ending(game))
    view, artist, over = game.view(), game.kit.artist, game.table.stage is Stage.OVER
    narrator = game.kit.narrator
    fighters = [figure for prompt in game.prompts if prompt.form is Form.HAND for figure in prompt.figures]
    return Screen.of(
        f"### {title}"
        + (f" · round {game.round}" if game.round and not over and game.table.exclusive else ""),
        _teams(game),
        story.latest(game),
        _picture(artist.board(view, game.names()), lines(narrator.in_words(view))),
        picture(artist.rolls(view, story.public(game.table.story))),
        picture(artist.close_up(view, sorted(set(fighters)))) if fighters else None,
        "" if over else lines(narrator.status(view), "-# "),
        *(_afterwards(game, honours) if over else _whose_move(game)),
    )


def _picture(scene: Scene, words: str) -> Picture:
    if length(words) > _WORDS_ON_THE_BOARD:
        words = f"{clip(plain(scene.alt), _WORDS_ON_THE_BOARD)}\n{small('As text has the rest.')}"
    return Picture(scene, words)


def _teams(game: Game) -> str:
    names, teams = game.names(), []
    for index, side in enumerate(game.sides):
        seats = [at for at in range(len(names)) if game.side_of(at) == index]
        who = dict.fromkeys(plain(names[at]) + " (away)" * game.table.seats[at].minded for at in seats)
        if who:
            teams.append(f"{side.emoji} {clip(', '.join(who), 350)}")
    if game.table.umpire:
        teams.append(f"⚖️ {plain(game.table.umpire.name)}")
    return "  ·  ".join(teams)


def _whose_move(game: Game) -> list[Part]:
    table, awaited = game.table, game.awaited()
    extras = [
        Button(Do.STORY.id(table.id), "Story"),
        Button(Do.WORDS.id(table.id), "As text"),
        Button(Do.RULES.id(detail=table.ruleset), "Rules"),
    ]
    if table.paused:
        resume = Button(Do.RESUME.id(table.id), "Carry on", "▶️", Tone.ONWARD)
        return [f"⏸️ **Paused.** {plain(table.paused)}", *rows([resume, *extras])]
    who = " ".join(_call(game, person) for person in game.awaited_people())
    clocks = [table.clocks[prompt.id] for prompt in awaited if prompt.id in table.clocks]
    sign = "⏰ **Hurry" if any(clock.reminded for clock in clocks) else "👉 **Your move"
    until = f" Time runs out {countdown(min(clock.due for clock in clocks))}." if clocks else ""
    onward = Button(Do.PLAY.id(table.id), *_ONWARD[awaited[0].form], Tone.ONWARD)
    return [f"{sign}**, {who}.{until}", *_pad(game), *rows([onward, *extras])]


def _call(game: Game, person: int) -> str:
    """Where a phone is shared, it says who should have it."""
    seats = game.seats_of(person)
    awaited = {prompt.seat for prompt in game.awaited()}.intersection(seats)
    if len(seats) == 1 or len(awaited) > 1:
        return mention(person)
    [seat] = awaited
    return f"{game.sides[game.side_of(seat)].emoji} {plain(game.names()[seat])} ({mention(person)})"


def _pad(game: Game) -> list[Row]:
    """Everyone's pad is the same, so one on the board serves all who have a phone to themselves."""
    pads = ([p for p in game.prompts_of(each.id) if p.form is Form.PAD] for each in game.players())
    prompt = next((theirs[0] for theirs in pads if len(theirs) == 1), None)
    if prompt is None or not prompt.options:
        return []
    top, *middle, bottom = (
        Button(Do.PAD.id(game.table.id, prompt.topic, option.key), option.label, option.emoji, Tone.CHOSEN)
        for option in prompt.options
    )
    return [*rows([top]), *rows(middle), *rows([bottom])]


def _ending(game: Game) -> str:
    return plain(game.table.ending.text) if game.table.ending else ""


def _afterwards(game: Game, honours: Sequence[str]) -> list[Part]:
    table = game.table
    buttons = [
        None if table.superseded else Button(Do.REMATCH.id(table.id), "Rematch", "🔁", Tone.CHOSEN),
        Button(Do.REPLAY.id(table.id), "Replay") if table.exclusive else None,
        Button(Do.STORY.id(table.id), "Story"),
        Button(Do.RECORD.id(table.id), "Record"),
    ]
    return [
        f"### 🏁 {_ending(game)}",
        lines(honours),
        *rows(buttons),
        small(f"The dice came from seed {table.seed}, whose fingerprint is {fingerprint(table.seed)}"),
    ]


def words_screen(game: Game, page: int) -> Screen:
    """The whole table in words. It is what an onlooker sees, since a phone may be shared."""
    view, narrator = game.view(), game.kit.narrator
    book = pages(
        [plain(line) for line in (*narrator.status(view), *narrator.in_words(view))], _WORDS_ON_A_PAGE
    )
    return leaf(book, min(max(page, 1), len(book)), partial(Do.WORDS.id, game.table.id))
