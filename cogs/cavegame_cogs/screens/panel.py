"""The order panel: a whole plan that is ready to go, and the means to change any part of it."""

from cavegame.narration.options import Option
from cavegame.players.planner import Verb
from cavegame.render.scene import Focus
from cavegame.tables import play
from cavegame.tables.drafts import Drafting
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Standing
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import MENU_LENGTH, Button, Menu, Part, Picture, Screen, Tone, chunks, rows
from cavegame_cogs.screens.text import clip, lines, plain, small

_STANDING = {
    Standing.SENSIBLE: "do what is sensible",
    Standing.ALWAYS: "always",
    Standing.NEVER: "never",
    Standing.ASK: "ask me",
}


def panel_screen(drafting: Drafting, news: str) -> Screen:
    game, view, seat, plan = drafting.game, drafting.view, drafting.seat, drafting.draft.plan
    names, side, verb = game.names(), game.sides[game.side_of(seat)], drafting.verb()
    scene = game.kit.artist.board(view, names, Focus(seat, plan, drafting.picked()))
    return Screen.of(
        news,
        f"### {side.emoji} {plain(names[seat])}, here is a plan",
        Picture(scene),
        lines(drafting.planner.describe(view, seat, plan), "- "),
        lines((f"{changed.label}: {changed.hint}" for changed in drafting.changes()), "✏️ "),
        *rows(_first_row(drafting)),
        *(_aiming(drafting, verb) if verb else _choosing(drafting)),
        *rows(_last_row(drafting)),
    )


def _id(drafting: Drafting, do: Do, detail: object = "") -> str:
    return do.id(drafting.game.table.id, drafting.prompt.id, detail)


def _button(drafting: Drafting, do: Do, option: Option, chosen: bool = False) -> Button:
    return Button(
        _id(drafting, do, option.key), option.label, option.emoji, Tone.CHOSEN if chosen else Tone.PLAIN
    )


def _choosing(drafting: Drafting) -> list[Part]:
    draft, bands = drafting.draft, [band.option for band in drafting.bands()]
    stances = () if draft.bands else drafting.planner.stances(drafting.view, drafting.seat)
    menus = [
        Menu(
            _id(drafting, Do.BANDS, at),
            "More to pick from" if at else "Pick who gets a new order",
            chunk,
            draft.bands,
            True,
        )
        for at, chunk in enumerate(chunks(bands, MENU_LENGTH))
    ]
    return [
        _now_order(drafting, bands) if draft.bands else small("Or change the plan first:"),
        *rows(_button(drafting, Do.STANCE, stance, stance.key == draft.stance) for stance in stances),
        *(menus if len(bands) > 1 else []),
        *rows(_button(drafting, Do.VERB, verb.option) for verb in drafting.verbs()),
    ]


def _now_order(drafting: Drafting, bands: list[Option]) -> str:
    picked = clip("; ".join(plain(band.label) for band in bands if band.key in drafting.draft.bands), 200)
    return f"**{picked}**\n{small('Now give an order. One with nothing in reach has no button.')}"


def _aiming(drafting: Drafting, verb: Verb) -> list[Part]:
    menus = [
        Menu(_id(drafting, Do.TARGET, at), "More targets" if at else "Pick a target", chunk)
        for at, chunk in enumerate(chunks(drafting.targets(verb), MENU_LENGTH))
    ]
    spot = Button(_id(drafting, Do.ASK_SPOT), "An exact spot", "📍") if verb.spot_target else None
    order = verb.option
    return [f"{order.emoji} **{plain(order.label)}** {plain(order.hint)}".strip(), *menus, *rows([spot])]


def _first_row(drafting: Drafting) -> list[Button | None]:
    """Straight under the plan, where a phone shows both without scrolling."""
    draft, rules = drafting.draft, drafting.game.rules
    judged = any({order.verb, *order.extras}.intersection(rules.judged) for order in draft.plan.orders)
    return [
        Button(_id(drafting, Do.GO), "Go", "✅", Tone.ONWARD),
        Button(_id(drafting, Do.UNDO), "Undo") if len(draft.plans) > 1 else None,
        Button(_id(drafting, Do.ASK_CHANT), "Write the chant", "🎶") if judged else None,
    ]


def _last_row(drafting: Drafting) -> list[Button | None]:
    draft = drafting.draft
    return [
        Button(_id(drafting, Do.BACK), "Back") if draft.bands or draft.verb else None,
        Button(_id(drafting, Do.HABITS), "Standing orders") if drafting.game.rules.habits else None,
    ]


def habits_screen(game: Game, seat: int) -> Screen:
    given, offered = game.table.seats[seat].standing, play.standing_orders(game)
    return Screen.of(
        "### Standing orders",
        "What your side does when it must decide in a hurry. Your plan is still waiting above.",
        *(
            Menu(
                Do.HABIT.id(game.table.id, 0, habit.key),
                habit.label,
                tuple(Option(order, f"{habit.label}: {_STANDING[order]}") for order in offered[habit.key]),
                (given.get(habit.key, Standing.SENSIBLE),),
            )
            for habit in game.rules.habits
        ),
    )
