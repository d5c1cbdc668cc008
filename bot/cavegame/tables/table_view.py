"""What everyone may see of a game."""

from collections.abc import Sequence
from typing import Any

from cavegame.narration.narrator import Line
from cavegame.narration.options import Option
from cavegame.narration.recap import Recap
from cavegame.narration.switches import Switch
from cavegame.rules.dice import fingerprint
from cavegame.rules.prompts import Form, Prompt
from cavegame.rules.ruleset import Side
from cavegame.rules.values import Value
from cavegame.tables import banners, history, lobby, lobby_seats, recaps, volunteers, votes, words
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Clock, Entry, Occasion, Offer, Person, Place, Stage


class SeatView(Value, frozen=True):
    name: str
    side: int
    person: int | None
    minded: bool


class Awaited(Value, frozen=True):
    """A decision that holds the game up."""

    prompt: int
    seat: int
    form: Form
    topic: int
    clock: Clock | None

    @property
    def is_hurried(self) -> bool:
        """Whether its reminder is due. A roll has none."""
        return self.form is not Form.ROLL and self.clock is not None and self.clock.reminded


class Pad(Value, frozen=True):
    topic: int
    options: tuple[Option, ...]


class VoteView(Value, frozen=True):
    seat: int
    question: str
    chant: str
    drawing: bytes | None
    options: tuple[Option, ...]
    due: float | None
    holds_up: bool
    """Whether play has stopped for its verdict."""
    verdict: str | None
    """None while the vote is open."""


class LobbyView(Value, frozen=True):
    switches: tuple[Switch, ...]
    settings: dict[str, str]
    traits: tuple[Switch, ...]
    sides_with_room: list[int]
    stamp: int
    banners: dict[int, str]
    """By side, the name that it will play under."""
    opening: Any
    """An onlooker's view of the table as it would be set out."""
    names: list[str]
    """For the seats of that opening, the computer's included."""


class TableView(Value, frozen=True, kw_only=True):
    id: str
    ruleset: str
    scenario_name: str
    title: str
    blurb: str
    place: Place | None
    exclusive: bool
    private: bool
    occasion: Occasion | None
    stage: Stage
    round: int
    now: float
    sides: tuple[Side, ...]
    seats: tuple[SeatView, ...]
    host: int | None
    umpire: Person | None
    umpire_approved: bool
    offers: tuple[Offer, ...]
    lobby: LobbyView | None
    board: Any
    """The ruleset's view for an onlooker, or None before play."""
    talk_rule: str | None
    story: tuple[Line, ...]
    recap: Recap
    notices: tuple[str, ...]
    """What happened on this page at the table, or by the umpire's word."""
    page: int
    summons: int
    redactions: int
    awaited: tuple[Awaited, ...]
    thinking: int | None
    """The seat for which the computer is making a plan."""
    volunteers: tuple[int, ...]
    """The seats that are out of the game, and are invited to play what the rules play."""
    fighters: tuple[int, ...]
    pad: Pad | None
    votes: dict[int, VoteView]
    cheers: dict[int, int]
    paused: str | None
    hindrance: str | None
    last_actor: int | None
    ending: str
    saga: tuple[str, ...]
    honours: tuple[str, ...]
    superseded: bool
    sequel: str | None
    fingerprint: str
    seed: str | None
    """Only once the game is over, and so is any other that shares it."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> dict[int, str]:
        return {at: seat.name for at, seat in enumerate(self.seats) if seat.person is not None}

    @property
    def players(self) -> list[int]:
        return list(dict.fromkeys(seat.person for seat in self.seats if seat.person is not None))

    @property
    def awaited_people(self) -> list[int]:
        people = (self.seats[each.seat].person for each in self.awaited)
        return list(dict.fromkeys(person for person in people if person is not None))

    def seats_of(self, person: int) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.person == person]

    def side_of(self, seat: int) -> Side:
        return self.sides[self.seats[seat].side]


def table_view(game: Game, log: Sequence[Entry]) -> TableView:
    """The saga and the honours come from the log, so it is needed only for a game that is over."""
    table, over = game.table, game.table.stage is Stage.OVER
    hands = [prompt for prompt in game.prompts if prompt.form in (Form.HAND, Form.GUESS)]
    story = tuple(words.public_lines(game, table.story))
    return TableView(
        id=table.id,
        ruleset=table.ruleset,
        scenario_name=table.scenario_name,
        title=game.scenario.title,
        blurb=game.scenario.blurb,
        place=table.place,
        exclusive=table.exclusive,
        private=table.private,
        occasion=table.occasion,
        stage=table.stage,
        round=game.round,
        now=game.now,
        sides=game.sides,
        seats=seat_views(game),
        host=table.host.id if table.host else None,
        umpire=table.umpire,
        umpire_approved=table.umpire_approved,
        offers=tuple(table.offers),
        lobby=_lobby(game) if table.stage is Stage.LOBBY and table.exclusive else None,
        board=game.board,
        talk_rule=game.kit.narrator.talk_rule(game.board, game.settings),
        story=story,
        recap=recaps.recap(game),
        notices=tuple(line.text for line in story if recaps.is_notice(line.event)),
        page=table.page,
        summons=table.summons,
        redactions=table.redactions,
        volunteers=volunteers.invited(game),
        awaited=tuple(_awaited(game, prompt) for prompt in game.awaited()),
        thinking=owed.seat if (owed := game.owed()) else None,
        fighters=tuple(sorted({figure for prompt in hands for figure in prompt.figures})),
        pad=_pad(game),
        votes=_votes(game),
        cheers=table.cheers,
        paused=(table.hindrance or words.PAUSES[table.paused]) if table.paused else None,
        hindrance=table.hindrance,
        last_actor=table.last_actor,
        ending=words.ending(game),
        saga=tuple(history.saga_of(game, log)) if over and log else (),
        honours=tuple(history.honours_of(game, log)) if over and log else (),
        superseded=table.superseded,
        sequel=table.sequel,
        fingerprint=fingerprint(table.seed),
        seed=game.open_seed,
    )


def seat_views(game: Game) -> tuple[SeatView, ...]:
    return tuple(
        SeatView(name, game.side_of(at), seat.person.id if seat.person else None, seat.minded)
        for at, (seat, name) in enumerate(zip(game.table.seats, game.names(), strict=True))
    )


def _awaited(game: Game, prompt: Prompt) -> Awaited:
    # A vote's clock costs its performer nothing, so they are never hurried by it.
    clock = None if prompt.form is Form.VOTE else game.table.clocks.get(prompt.id)
    return Awaited(prompt.id, prompt.seat, prompt.form, prompt.topic, clock)


def _lobby(game: Game) -> LobbyView:
    return LobbyView(
        lobby.switches(game),
        lobby.settings(game),
        lobby.traits(game),
        lobby_seats.sides_with_room(game),
        lobby_seats.stamp(game),
        {side: banner.name for side, banner in banners.expected(game).items()},
        *lobby.preview(game),
    )


def _options(game: Game, prompt: Prompt) -> tuple[Option, ...]:
    return game.kit.narrator.ask(game.board, prompt).options


def _pad(game: Game) -> Pad | None:
    """Everyone's pad is the same, so one serves all who have a phone to themselves."""
    pads = ([p for p in game.prompts_of(each.id) if p.form is Form.PAD] for each in game.players())
    prompt = next((theirs[0] for theirs in pads if len(theirs) == 1), None)
    return Pad(prompt.topic, _options(game, prompt)) if prompt and prompt.options else None


def _votes(game: Game) -> dict[int, VoteView]:
    prompts, clocks = {prompt.id: prompt for prompt in votes.open_votes(game)}, game.table.clocks
    return {
        id: VoteView(
            vote.seat,
            words.say(game, vote.question),
            vote.chant.text,
            vote.chant.drawing,
            _options(game, prompts[id]) if id in prompts else (),
            clocks[id].due if id in clocks else None,
            id in prompts and prompts[id].due,
            words.say(game, vote.verdict) if vote.verdict else None,
        )
        for id, vote in game.table.votes.items()
    }
