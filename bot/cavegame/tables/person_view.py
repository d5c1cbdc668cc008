"""What one person may see of a game, beyond what everyone may."""

from typing import Any

from cavegame.narration.narrator import Line
from cavegame.narration.options import Option, Question
from cavegame.narration.switches import settle
from cavegame.players.planner import Verb
from cavegame.render.scene import Focus
from cavegame.rules.prompts import SECRET_PICKS, Form, Pick, Plan, Prompt
from cavegame.rules.values import Value
from cavegame.tables import chants, early, lobby, play, private_screens, rolls, seats, votes, words
from cavegame.tables.drafting import Drafting
from cavegame.tables.game import Game
from cavegame.tables.plans_view import PlansView, plans_view
from cavegame.tables.private_screens import Handover, Panel, Picker
from cavegame.tables.snapshot import Stage, StandingOrder
from cavegame.tables.table_view import TableView

STANDING_ORDERS = {
    StandingOrder.SENSIBLE: "do what is sensible",
    StandingOrder.ALWAYS: "always",
    StandingOrder.NEVER: "never",
    StandingOrder.ASK: "ask me",
}


class PanelView(Value, frozen=True, kw_only=True):
    """A plan, and every way to change it from here."""

    prompt: int
    seat: int
    early: bool
    """Whether it is for a turn that has yet to come."""
    board: Any
    """The ruleset's view for that seat."""
    plan: Plan
    plans: PlansView
    changes: list[Option]
    can_undo: bool
    notices: list[str]
    """For this seat alone: whispers on a shared phone, and any order that a ruling has cut."""
    performers: dict[str, str]
    """Whom the plan puts to a vote, by the kind of vote."""
    chants: dict[str, str]
    """The words that are saved for each of them."""
    stance: str | None
    bands: list[Option]
    picked_bands: tuple[str, ...]
    picked: tuple[int, ...]
    verbs: tuple[Verb, ...]
    verb: Verb | None
    targets: tuple[Option, ...]


class Asked(Value, frozen=True):
    prompt: int
    form: Form
    topic: int
    question: Question
    usual: str | None
    answer: str | None
    """Empty for a hand that is kept from a shared phone."""
    due: float | None
    figures: tuple[int, ...] = ()


class PickerView(Value, frozen=True):
    seat: int
    asked: tuple[Asked, ...]


class HandoverView(Value, frozen=True):
    prompt: int
    seat: int
    revisable: dict[int, int]
    """The other seats that could change their moves, by prompt."""


class Sealed(Value, frozen=True):
    """A secret move that was chosen, while it can still be changed."""

    board: Any
    focus: Focus
    words: list[str]


class Receipt(Value, frozen=True):
    """There is nothing to decide."""

    secret: Sealed | None
    awaited: list[int]
    """The seats for which the person's own answer is waiting."""
    revisable: dict[int, int]
    """On a shared phone, the seats that could change their moves, by prompt."""
    unread: list[int]
    """On a shared phone, the seats that have a notice to come."""
    verdicts_due: list[int]
    """The votes on their performances that the game waits for them to close."""


PrivateScreen = PanelView | PickerView | HandoverView | Receipt


class StandingOrderView(Value, frozen=True):
    key: str
    label: str
    offered: tuple[StandingOrder, ...]
    given: StandingOrder


class PersonView(Value, frozen=True, kw_only=True):
    table: TableView
    person: int
    screen_open: bool
    screen: PrivateScreen
    picker: PickerView | HandoverView | None
    """Their picks alone, whether or not they are at a private screen."""
    called_to_pick: bool
    """Whether they have had a picker in this game."""
    news: list[str]
    """The rules' whispers. A shared phone has none here, since each seat gets its own on its panel."""
    landed: list[Line]
    """What came of the roll that they have just made, if they have."""
    seen_at: float
    is_last_player: bool
    standing_orders: tuple[StandingOrderView, ...]
    traits: dict[int, dict[str, str]]
    """In the lobby, by seat."""


def person_view(game: Game, table: TableView, person: int, *, always_open: bool = False) -> PersonView:
    theirs, is_open = game.seats_of(person), person in game.table.open_screens
    if always_open:
        # Showing a plan begins its draft, which must not be left in a game that others are looking at.
        game = game.scratch()
        screen = private_screens.at_hand(game, person)
    else:
        screen = private_screens.current(game, person) if is_open else None
    picker = private_screens.picker(game, person)
    return PersonView(
        table=table,
        person=person,
        screen_open=is_open,
        screen=_screen(game, person, screen),
        picker=_picker(game, person, picker) if picker else None,
        called_to_pick=any(game.table.seats[at].called_to_pick for at in theirs),
        news=_whispers(game, theirs[0]) if len(theirs) == 1 else [],
        landed=words.lines(game, rolls.landed(game, person)),
        seen_at=game.table.seen.get(person, 0),
        is_last_player=seats.is_last_player(game, person),
        standing_orders=_standing_orders(game, theirs[0]) if theirs else (),
        traits={
            at: settle(lobby.traits(game), lobby.known_traits(game, game.table.seats[at]))
            for at in theirs
            if game.table.stage is Stage.LOBBY
        },
    )


def _whispers(game: Game, seat: int) -> list[str]:
    events = [event for event in game.table.story if seat in (event.audience or ())]
    return list(
        dict.fromkeys(line.text for line in words.lines(game, game.table.seats[seat].notices + events))
    )


def _screen(game: Game, person: int, screen: Panel | Picker | Handover | None) -> PrivateScreen:
    if screen is None:
        return _receipt(game, person)
    if isinstance(screen, Panel):
        return _panel(Drafting(game, screen.prompt), private_screens.is_shared(game, person))
    return _picker(game, person, screen)


def _receipt(game: Game, person: int) -> Receipt:
    theirs = game.prompts_of(person)
    answered = {prompt.form for prompt in theirs if not prompt.waiting}
    return Receipt(
        _secret(game, person),
        list(dict.fromkeys(prompt.seat for prompt in game.awaited() if prompt.form in answered)),
        {prompt.id: prompt.seat for prompt in private_screens.revisable(game, person)},
        [prompt.seat for prompt in theirs if game.table.seats[prompt.seat].notices],
        votes.to_hear(game, person),
    )


def _panel(drafting: Drafting, shared: bool) -> PanelView:
    view, seat, draft = drafting.view, drafting.seat, drafting.draft
    game, verb = drafting.game, drafting.verb()
    notices = _whispers(game, seat) if shared else []
    ahead = early.is_early(drafting.prompt.id)
    if draft.carried and len(draft.plans) > 1:
        notices.append("You drafted this before your turn came. Undo goes back to a fresh plan.")
    if draft.spoiled:
        notices.append(game.kit.narrator.spoiled(view, draft.spoiled))
    return PanelView(
        prompt=drafting.prompt.id,
        seat=seat,
        early=ahead,
        board=game.view(seat) if ahead else view,
        plan=draft.plan,
        plans=plans_view(drafting),
        changes=drafting.changes(),
        can_undo=len(draft.plans) > 1,
        notices=notices,
        performers={
            kind: game.kit.narrator.performers[kind]
            for kind in chants.planned(game, seat)
            if not (ahead or game.table.private)
        },
        chants={kind: chant.text for kind, chant in game.table.seats[seat].chants.items()},
        stance=draft.stance,
        bands=[band.option for band in drafting.bands()],
        picked_bands=draft.bands,
        picked=drafting.picked(),
        verbs=drafting.verbs(),
        verb=verb,
        targets=drafting.targets(verb) if verb else (),
    )


def _picker(game: Game, person: int, picker: Picker | Handover) -> PickerView | HandoverView:
    if isinstance(picker, Handover):
        others = {p.id: p.seat for p in private_screens.revisable(game, person) if p.id != picker.prompt.id}
        return HandoverView(picker.prompt.id, picker.prompt.seat, others)
    view, shared = game.view(picker.seat), private_screens.is_shared(game, person)
    return PickerView(picker.seat, tuple(_asked(game, view, prompt, shared) for prompt in picker.prompts))


def _asked(game: Game, view: Any, prompt: Prompt, shared: bool) -> Asked:
    # A hand's default comes from the seed, so it is shown to nobody.
    advised = play.usual(game, prompt) if prompt.form is Form.CHOICE else None
    usual = advised.key if isinstance(advised, Pick) else None
    answer = prompt.answer.key if isinstance(prompt.answer, Pick) else None
    if answer and shared and prompt.form in SECRET_PICKS:
        answer = ""
    clock = game.table.clocks.get(prompt.id)
    question = game.kit.narrator.ask(view, prompt, game.people())
    due = clock.due if clock else None
    return Asked(prompt.id, prompt.form, prompt.topic, question, usual, answer, due, prompt.figures)


def _secret(game: Game, person: int) -> Sealed | None:
    theirs, planner = game.prompts_of(person), game.kit.planner
    # With several seats the phone is shared, and a secret must not be left on it.
    if planner is None or len(game.seats_of(person)) > 1 or len(theirs) != 1:
        return None
    [prompt] = theirs
    if prompt.form is not Form.PAD or prompt.waiting:
        return None
    view = game.view(prompt.seat)
    plan = prompt.answer if isinstance(prompt.answer, Plan) else planner.plan(view, prompt.seat)
    return Sealed(view, Focus(prompt.seat, plan), planner.describe(view, prompt.seat, plan))


def _standing_orders(game: Game, seat: int) -> tuple[StandingOrderView, ...]:
    given, labels = game.table.seats[seat].standing, game.kit.narrator.choices
    return tuple(
        StandingOrderView(key, labels[key], offered, given.get(key, StandingOrder.SENSIBLE))
        for key, offered in play.standing_orders(game).items()
    )
