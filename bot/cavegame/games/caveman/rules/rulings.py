"""What the umpire may do unasked."""

from collections.abc import Iterator

from msgspec.structs import replace

from cavegame.games.caveman.rules import shamans
from cavegame.games.caveman.rules.casualties import fell
from cavegame.games.caveman.rules.facts.falls import Toppled
from cavegame.games.caveman.rules.facts.refusals import RulingNotOffered
from cavegame.games.caveman.rules.facts.turns import UmpireBlessed, UmpireGaveTotems, UmpireSetTalk
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.games.caveman.rules.state import Play, State
from cavegame.rules.prompts import Action, Form, Pick
from cavegame.rules.refusals import Illegal

RULING = "ruling"


def offered(state: State) -> Iterator[str]:
    field = state.field
    for side in range(len(field.clans)):
        if field.specialist(side, Role.SHAMAN):
            yield from (f"totems:{side}:{totems}" for totems in (1, 2))
        if (healer := field.specialist(side, Role.HEALER)) and not healer.blessed:
            yield f"bless:{side}"
    yield from (f"talk:{talk}" for talk in Talk if talk != field.house_rules.talk)
    # Toppling someone in mid-bout or mid-charge would leave a question about him hanging.
    busy = {
        id
        for prompt in state.prompts
        if prompt.form in (Form.HAND, Form.GUESS, Form.CHOICE)
        for id in prompt.figures
    }
    for figure in field.figures:
        if figure.active and figure.id not in busy:
            yield f"topple:{figure.id}"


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
        _topple(play, int(subject))
    elif healer := field.specialist(int(subject), Role.HEALER):
        play.put(replace(healer, blessed=True))
        play.tell(RULING, UmpireBlessed(healer.id))


def _topple(play: Play, id: int) -> None:
    fell(play, id, Toppled(), Health.WOUNDED, kind=RULING)
    # A prompt keeps its id, on which the seat's draft and clock depend.
    for prompt in play.state.prompts:
        if prompt.form is Form.ORDERS and prompt.waiting and id in prompt.figures:
            if left := tuple(figure for figure in prompt.figures if figure != id):
                play.revise(replace(prompt, figures=left))
            else:
                play.close(prompt)
