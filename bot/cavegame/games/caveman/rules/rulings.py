"""What the umpire may do unasked."""

from collections.abc import Iterator

from msgspec.structs import replace

from cavegame.games.caveman.rules import shamans
from cavegame.games.caveman.rules.casualties import lay
from cavegame.games.caveman.rules.house_rules import TALK
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.games.caveman.rules.state import Play, State
from cavegame.games.caveman.rules.turn import ask_orders
from cavegame.games.caveman.rules.words import clan_name, counted, who
from cavegame.narration.options import Option
from cavegame.rules.prompts import Action, Form, Pick
from cavegame.rules.refusals import Refusal

RULING = "ruling"


def offered(state: State) -> Iterator[Option]:
    field = state.field
    for side, clan in enumerate(field.clans):
        for totems in (1, 2) if field.specialist(side, Role.SHAMAN) else ():
            yield Option(f"totems:{side}:{totems}", f"Give {clan.name} {counted(totems, 'totem')}", "🗿")
        if (healer := field.specialist(side, Role.HEALER)) and not healer.blessed:
            yield Option(f"bless:{side}", f"Bless the {clan.name} healer", "🌿")
    for talk in TALK.options:
        if talk.key != field.house_rules.talk:
            yield Option(f"talk:{talk.key}", f"Talk: {talk.label}", "💬", talk.hint)
    # Toppling someone in mid-bout or mid-charge would leave a question about him hanging.
    busy = {
        id for prompt in state.prompts if prompt.form in (Form.HAND, Form.CHOICE) for id in prompt.figures
    }
    for figure in field.figures:
        if figure.active and figure.id not in busy:
            yield Option(f"topple:{figure.id}", f"Topple {field.full_name(figure.id)}", "💫")


def rule(play: Play, action: Action) -> None:
    if not isinstance(action, Pick) or all(action.key != option.key for option in offered(play.state)):
        raise Refusal("That ruling cannot be made now. Pick one from the list.")
    kind, subject, *rest = action.key.split(":")
    field = play.field
    if kind == "totems":
        shamans.award(play, int(subject), int(rest[0]))
        gift = counted(int(rest[0]), "totem")
        play.tell(RULING, f"⚖️ The umpire is moved to give {clan_name(field, int(subject))} {gift}.")
    elif kind == "talk":
        play.state.field = replace(field, house_rules=replace(field.house_rules, talk=Talk(subject)))
        play.tell(RULING, f"⚖️ The umpire changes the talk rule: {TALK.label_of(subject).lower()}.")
    elif kind == "topple":
        _topple(play, int(subject))
    elif healer := field.specialist(int(subject), Role.HEALER):
        play.put(replace(healer, blessed=True))
        play.tell(RULING, f"⚖️ The umpire blesses the next poultice of {who(field, healer.id)}.")


def _topple(play: Play, id: int) -> None:
    text = f"⚖️ The umpire saw that: {who(play.field, id)} was knocked over, and is wounded."
    lay(play, id, Health.WOUNDED, text, kind=RULING)
    # Plans being drafted may count on him, so they are asked for anew.
    for prompt in play.state.prompts:
        if prompt.form is Form.ORDERS and prompt.waiting:
            play.close(prompt)
            ask_orders(play, play.field.figures[prompt.figures[0]].clan, prompt.seat)
