"""The order panel: a plan that is ready to go, one or two others, and the means to change any part."""

from collections.abc import Callable
from functools import partial

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.players.planner import Verb
from cavegame.render.scene import Focus
from cavegame.tables.person_view import STANDING_ORDERS, PanelView, PersonView
from cavegame.tables.plans_view import PlansView
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import (
    MENU_LENGTH,
    MOST_COMPONENTS,
    Button,
    Menu,
    Part,
    Picture,
    Screen,
    Tone,
    chunks,
    rows,
)
from cavegame_cogs.screens.text import clip, lines, plain, small

_Id = Callable[..., str]
"""Gives a control's id, from what it does and any detail."""


def panel_screen(view: PersonView, panel: PanelView, link: str | None = None) -> Screen:
    table, id = view.table, partial(_id, view.table.id, panel.prompt)
    focus = Focus(panel.seat, panel.plan, panel.picked)
    # The first row is straight under the plan, where a phone shows both without scrolling.
    first_row = [
        Button(id(Do.GO), "Keep it for my turn" if panel.early else "Go", "✅", Tone.ONWARD),
        Button(id(Do.UNDO), "Undo") if panel.can_undo else None,
        *_chanting(id, panel.performers),
    ]
    last_row = [
        Button(id(Do.BACK), "Back") if panel.picked_bands or panel.verb else None,
        _more_or_less(id, panel.plans),
        Button(id(Do.STANDING_ORDERS), "Standing orders") if view.standing_orders else None,
        Button(link, "Move them by hand", "👆", Tone.LINK) if link else None,
    ]
    screen = Screen.of(
        story.news(view),
        lines(panel.notices, "📣 "),
        f"### {table.side_of(panel.seat).emoji} {plain(table.names[panel.seat])}, here is a plan",
        small("It is not your turn yet, and the table may change first.") if panel.early else None,
        Picture(KITS[table.ruleset].artist.board(panel.board, table.names, focus)),
        _forecast(panel.plans.chosen) if panel.plans.chosen else None,
        lines(panel.plans.description, "- "),
        lines((f"{changed.label}: {changed.hint}" for changed in panel.changes), "✏️ "),
        *rows(first_row),
        *(_aiming(id, panel, panel.verb) if panel.verb else _choosing(id, panel)),
        *rows(last_row),
    )
    return panel_screen(view, panel) if link and screen.components > MOST_COMPONENTS else screen


def _id(game: str, prompt: int, do: Do, detail: object = "") -> str:
    return do.id(game, prompt, detail)


def _button(id: _Id, do: Do, option: Option, chosen: bool = False) -> Button:
    return Button(id(do, option.key), option.label, option.emoji, Tone.CHOSEN if chosen else Tone.PLAIN)


def _forecast(plan: Option) -> str:
    label = plain(plan.label)
    return f"{plan.emoji} **{label if label.endswith('!') else f'{label}:'}** {plain(plan.hint)}"


def _more_or_less(id: _Id, plans: PlansView) -> Button | None:
    if plans.chosen is None:
        return None
    return Button(id(Do.LESS), "Less") if plans.detailed else Button(id(Do.MORE), "More")


def _chanting(id: _Id, performers: dict[str, str]) -> list[Button]:
    label = "Build a chant" if len(performers) == 1 else "{who}'s chant"
    buttons = [
        Button(id(Do.BUILD_CHANT, kind), label.format(who=who.capitalize()), "🎶", Tone.CHOSEN)
        for kind, who in performers.items()
    ]
    if len(performers) == 1:
        buttons.append(Button(id(Do.ASK_CHANT, *performers), "Write the chant", "✏️"))
    return buttons


def _choosing(id: _Id, panel: PanelView) -> list[Part]:
    menus = [
        Menu(
            id(Do.BANDS, at),
            "More to pick from" if at else "Pick who gets a new order",
            chunk,
            panel.picked_bands,
            several=True,
        )
        for at, chunk in enumerate(chunks(panel.bands, MENU_LENGTH))
    ]
    plans = panel.plans
    chosen = plans.chosen.key if plans.chosen else panel.stance
    others = "\n".join(small(_forecast(plan)) for plan in plans.others) or small("Or change the plan first:")
    return [
        _now_order(panel) if panel.picked_bands else others,
        *rows(_button(id, Do.STANCE, stance, stance.key == chosen) for stance in plans.stances),
        *(menus if len(panel.bands) > 1 else []),
        *rows(_button(id, Do.VERB, verb.option) for verb in panel.verbs),
    ]


def _now_order(panel: PanelView) -> str:
    picked = clip("; ".join(plain(band.label) for band in panel.bands if band.key in panel.picked_bands), 200)
    return f"**{picked}**\n{small('Now give an order. One with nothing in reach has no button.')}"


def _aiming(id: _Id, panel: PanelView, verb: Verb) -> list[Part]:
    menus = [
        Menu(id(Do.TARGET, at), "More targets" if at else "Pick a target", chunk)
        for at, chunk in enumerate(chunks(panel.targets, MENU_LENGTH))
    ]
    spot = Button(id(Do.ASK_SPOT), "An exact spot", "📍") if verb.spot_target else None
    order = verb.option
    return [f"{order.emoji} **{plain(order.label)}** {plain(order.hint)}".strip(), *menus, *rows([spot])]


def standing_orders_screen(view: PersonView) -> Screen:
    return Screen.of(
        "### Standing orders",
        "What your side does when it must decide in a hurry. Your plan is still waiting above.",
        *(
            Menu(
                Do.STANDING_ORDER.id(view.table.id, 0, each.key),
                each.label,
                tuple(Option(order, f"{each.label}: {STANDING_ORDERS[order]}") for order in each.offered),
                (each.given,),
            )
            for each in view.standing_orders
        ),
    )
