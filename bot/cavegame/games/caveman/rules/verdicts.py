"""When play cannot go on without a vote's verdict."""

from msgspec.structs import replace

from cavegame.games.caveman.rules import healing, shamans, steps
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import DANCE
from cavegame.games.caveman.rules.pieces import Beast, Figure
from cavegame.games.caveman.rules.state import Play
from cavegame.rules.prompts import Form, Prompt


def call_in(play: Play) -> bool:
    """Whether the next step must wait for a verdict. The votes that it waits for are marked as due."""
    state, field = play.state, play.field
    for prompt in state.prompts:
        if prompt.form is Form.VOTE:
            play.revise(replace(prompt, due=_matters(field, prompt, state.stack[0])))
    return any(prompt.due for prompt in state.prompts)


def judge(play: Play, vote: Prompt, verdict: str) -> None:
    performer = play.field.figures[vote.figures[0]]
    if vote.kind == DANCE:
        shamans.judge_dance(play, performer, verdict)
    else:
        healing.judge_chant(play, performer, verdict)


def _matters(field: Field, vote: Prompt, step: steps.Step) -> bool:
    performer = field.figures[vote.figures[0]]
    clan = field.clans[performer.clan]
    if clan.broken:
        return False
    if isinstance(step, steps.ClanTurn):
        return step.clan == performer.clan
    if vote.kind != DANCE:
        return isinstance(step, steps.Heal) and step.order.figure == performer.id
    # Only one totem is spent in a turn, so a clan that has one needs no more until the next.
    if clan.totems:
        return False
    hopeful = replace(field, clans=tuple(replace(each, totems=1) for each in field.clans))
    return any(
        figure.clan == performer.clan and shamans.shaman_for(hopeful, figure)
        for figure in _may_want_a_totem(field, step)
    )


def _may_want_a_totem(field: Field, step: steps.Step) -> list[Figure]:
    match step:
        case steps.Rethrow(misses):
            return [field.figures[shot.thrower] for shot in misses if field.piece(shot.target).standing]
        case steps.Melee(clan):
            return [
                figure
                for figure in field.figures
                if figure.active
                and any(
                    figure.clan == clan or (isinstance(foe, Figure) and foe.clan == clan)
                    for foe in field.contacts(figure)
                )
            ]
        case steps.Maul():
            return [
                figure
                for figure in field.figures
                if figure.active and any(isinstance(foe, Beast) for foe in field.contacts(figure))
            ]
    return []
