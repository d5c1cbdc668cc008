"""A dance or a chant, put to the vote."""

from cavegame.render.drawing import Drawing
from cavegame.tables.table_view import TableView, VoteView
from cavegame_cogs.screens.chant import build_button
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Part, Picture, Screen, Tone, rows
from cavegame_cogs.screens.text import called, countdown, plain, small

HEAR = ("Hear the verdict", "⚖️")


def vote_screen(table: TableView, id: int) -> Screen:
    vote, umpire = table.votes[id], table.umpire
    performance = (
        f"### {plain(vote.question)}",
        _chant(vote),
        Picture(Drawing(alt="A drawing offered to the spirits.", file=vote.drawing))
        if vote.drawing
        else None,
    )
    if vote.verdict is not None:
        return Screen.of(*performance, f"⚖️ {plain(vote.verdict)}")
    judge = (
        f"{called(umpire.id, umpire.name)}, you are the judge" if umpire else "Onlookers, you are the judges"
    )
    until = "" if vote.due is None else f" The vote closes {countdown(vote.due)}."
    meanwhile = "Play waits for the verdict." if vote.holds_up else "Play goes on until the verdict matters."
    buttons = [
        Button(Do.HEAR.id(table.id), *HEAR, Tone.ONWARD) if vote.holds_up and not umpire else None,
        build_button(table.id, id),
        None if umpire else Button(Do.ROCKS.id(table.id, id), "Ask the rocks", "🪨"),
        Button(Do.ASK_CHANT.id(table.id, id), "Sing my own", "✏️"),
    ]
    return Screen.of(
        *performance,
        f"{judge}. React with " + "  ·  ".join(f"{o.emoji} {plain(o.label)}" for o in vote.options),
        small(f"Players have no vote. {meanwhile}{until}"),
        *([] if table.seats[vote.seat].person is None else rows(buttons)),
    )


def _chant(vote: VoteView) -> str:
    return f"🎶 “{plain(vote.chant)}”" if vote.chant else "🤫 It is performed in silence."


def on_stage(table: TableView, ids: list[int]) -> list[Part]:
    """A performer's own screen while play waits for these verdicts. Nothing, if it waits for none."""
    parts: list[Part] = []
    for id in ids:
        vote = table.votes[id]
        parts += [f"**{plain(vote.question)}**", _chant(vote), *rows([build_button(table.id, id)])]
    if parts:
        parts.append(small("Onlookers can vote until you hear the verdict. If none has, the rocks decide."))
        parts += rows([Button(Do.PLAY.id(table.id), *HEAR, Tone.ONWARD)])
    return parts


def waiting_for_umpire(table: TableView) -> str:
    """The board's line while nobody but the umpire is awaited."""
    umpire = called(table.umpire.id, table.umpire.name) if table.umpire else "the umpire"
    dues = [vote.due for vote in table.votes.values() if vote.holds_up and vote.due is not None]
    until = f" The vote closes {countdown(min(dues))}." if dues else ""
    return f"⚖️ **Waiting for the verdict** of {umpire}.{until}"


def pointer(vote: VoteView, address: str) -> str:
    """An open vote in one line, for a board that has been posted below it."""
    return f"🎶 {plain(vote.question)} **[Go to the vote]({address})**"
