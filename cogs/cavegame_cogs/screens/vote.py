"""A dance or a chant, put to the vote."""

from cavegame.render.drawing import Drawing
from cavegame.tables import votes
from cavegame.tables.game import Game
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Picture, Screen, Tone, rows
from cavegame_cogs.screens.text import countdown, mention, plain, small


def vote_screen(game: Game, id: int) -> Screen:
    table, vote = game.table, game.table.votes[id]
    drawing = vote.chant.drawing
    performance = (
        f"### {plain(vote.question)}",
        f"🎶 “{plain(vote.chant.text)}”",
        Picture(Drawing(alt="A drawing offered to the spirits.", file=drawing)) if drawing else None,
    )
    prompt = next((prompt for prompt in votes.open_votes(game) if prompt.id == id), None)
    if prompt is None:
        return Screen.of(*performance, f"⚖️ {plain(vote.verdict or '')}")
    judge = (
        f"{mention(table.umpire.id)}, you are the judge" if table.umpire else "Onlookers, you are the judges"
    )
    until = f" The vote closes {countdown(table.clocks[id].due)}." if id in table.clocks else ""
    buttons = [
        None if table.umpire else Button(Do.ROCKS.id(table.id, id), "Ask the rocks", "🪨", Tone.ONWARD),
        Button(Do.ASK_CHANT.id(table.id, id), "Sing my own", "🎶"),
    ]
    return Screen.of(
        *performance,
        f"{judge}. React with " + "  ·  ".join(f"{o.emoji} {plain(o.label)}" for o in prompt.options),
        small(f"Players have no vote, and play goes on meanwhile.{until}"),
        *(rows(buttons) if table.seats[vote.seat].person else []),
    )
