"""What the umpire may do unasked."""

from collections.abc import Iterator

from msgspec.structs import replace

from cavegame.games.caveman.rules import eruption, keepers, shamans, steering, strays
from cavegame.games.caveman.rules.casualties import fell
from cavegame.games.caveman.rules.facts.falls import Toppled
from cavegame.games.caveman.rules.facts.refusals import RulingNotOffered
from cavegame.games.caveman.rules.facts.turns import UmpireBlessed, UmpireGaveTotems, UmpireSetTalk
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.games.caveman.rules.state import Play, State
from cavegame.rules.events import RULING
from cavegame.rules.prompts import Action, Form, Pick
from cavegame.rules.refusals import Illegal


def offered(state: State) -> Iterator[str]:
    field = state.field
    for side in range(len(field.clans)):
        if field.specialist(side, Role.SHAMAN):
            yield from (f"totems:{side}:{totems}" for totems in (1, 2))
        if (healer := field.specialist(side, Role.HEALER)) and not healer.blessed:
            yield f"bless:{side}"
    yield from (f"talk:{talk}" for talk in Talk if talk != field.house_rules.talk)
    busy = _busy(state)
    for figure in field.figures:
        if figure.active and figure.id not in busy:
            yield f"topple:{figure.id}"
    yield from strays.offered(state)
    deciding = {id for prompt in state.prompts if prompt.kind in keepers.KINDS for id in prompt.figures}
    yield from steering.offered(field, deciding)
    if eruption.possible(field, busy):
        yield "erupt:now"


def _busy(state: State) -> set[int]:
    """Felling someone in mid-bout or mid-charge would leave a question about him hanging."""
    asked = (prompt for prompt in state.prompts if prompt.form not in (Form.ORDERS, Form.VOTE))
    return {id for prompt in asked for id in prompt.figures}


def rule(play: Play, action: Action) -> None:
    if not isinstance(action, Pick) or action.key not in offered(play.state):
        raise Illegal(RulingNotOffered())
    kind, subject, *rest = action.key.split(":")
    field = play.field
    if kind == "totems":
        shamans.award(play, int(subject), int(rest[0]))
        play.tell(RULING, UmpireGaveTotems(int(subject), int(rest[0])))
    elif kind == "talk":
        play.state.field = replace(field, house_rules=replace(field.house_rules, talk=Talk(subject)))
        play.tell(RULING, UmpireSetTalk(Talk(subject)))
    elif kind == "topple":
        fell(play, int(subject), Toppled(), Health.WOUNDED, kind=RULING)
    elif kind == "release":
        strays.release(play, action.key.removeprefix("release:"))
    elif kind == "steer":
        steering.steer(play, int(subject), steering.read(rest))
    elif kind == "erupt":
        eruption.erupt(play, _busy(play.state))
    elif healer := field.specialist(int(subject), Role.HEALER):
        play.put(replace(healer, blessed=True))
        play.tell(RULING, UmpireBlessed(healer.id))
    _excuse_the_fallen(play)


def _excuse_the_fallen(play: Play) -> None:
    # A prompt keeps its id, on which the seat's draft and clock depend.
    for prompt in play.state.prompts:
        if prompt.form is Form.ORDERS and prompt.waiting:
            if left := tuple(id for id in prompt.figures if play.field.figures[id].standing):
                play.revise(replace(prompt, figures=left))
            else:
                play.close(prompt)
