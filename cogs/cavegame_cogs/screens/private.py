"""Whatever is privately in front of a person."""

from cavegame.rules.prompts import Form, Pick
from cavegame.tables.drafts import Drafting
from cavegame.tables.game import Game
from cavegame.tables.private_screens import Desk, Handover, Panel, Picker
from cavegame.tables.snapshot import Stage
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.panel import panel_screen
from cavegame_cogs.screens.parts import Button, Row, Screen, Tone
from cavegame_cogs.screens.picker import picker_screen, results
from cavegame_cogs.screens.text import lines, plain, small


def desk_screen(game: Game, person: int, desk: Desk | None, *, by_dm: bool = False) -> Screen:
    match desk:
        case Panel(prompt):
            return panel_screen(Drafting(game, prompt), story.news(game, person))
        case Picker():
            return picker_screen(game, desk, by_dm=by_dm)
        case Handover():
            return _handover(game, desk)
        case None:
            return Screen.of(story.news(game, person), results(game), _receipt(game, person))


def _handover(game: Game, handover: Handover) -> Screen:
    seat = handover.prompt.seat
    name, side = game.names()[seat], game.sides[game.side_of(seat)]
    ready = Button(Do.TAKE_PHONE.id(game.table.id, handover.prompt.id), "I have the phone", "📱", Tone.ONWARD)
    return Screen.of(
        f"### Pass the phone to {plain(name)}",
        f"{side.emoji} This choice is for {plain(side.name)}. The other side must look away!",
        Row((ready,)),
    )


def _receipt(game: Game, person: int) -> str:
    if game.table.stage is Stage.OVER:
        return "🏁 That was the last move. The board has the result."
    theirs, planner = game.prompts_of(person), game.kit.planner
    # With several seats the phone is shared, and a secret must not be left on it.
    if planner is None or len(game.seats_of(person)) > 1 or len(theirs) != 1:
        return "✅ Done. The board shows what happened."
    [prompt] = theirs
    if prompt.form is not Form.PAD or prompt.waiting:
        return "✅ Done. The board shows what happened."
    view = game.view(prompt.seat)
    plan = planner.plan(view, prompt.seat) if isinstance(prompt.answer, Pick | None) else prompt.answer
    told = lines(planner.describe(view, prompt.seat, plan))
    return f"🤫 {told}\n{small('You can change your mind until everyone has chosen.')}"
