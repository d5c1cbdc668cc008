"""The healer's poultice, and her chant."""

from collections.abc import Iterable

from msgspec.structs import replace

from cavegame.games.caveman.rules import rolling, setbacks
from cavegame.games.caveman.rules.casualties import lay
from cavegame.games.caveman.rules.facts.magic import Chanted, ChantJudged, ChantVote, Treated
from cavegame.games.caveman.rules.facts.refusals import Objection
from cavegame.games.caveman.rules.facts.setbacks import Deed, Failure, Setback
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import CHANT, HEAL
from cavegame.games.caveman.rules.pieces import Figure, Health, Piece
from cavegame.games.caveman.rules.shamans import call_vote
from cavegame.games.caveman.rules.standing_orders import ROCKS
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.dice import BLACK, OCHRE, Die
from cavegame.rules.geometry import in_contact
from cavegame.rules.prompts import NO, YES, Prompt

_RESULTS = {(OCHRE, OCHRE): Health.STANDING, (BLACK, OCHRE): Health.WOUNDED, (BLACK, BLACK): Health.DEAD}


def why_not_heal(field: Field, healer: Figure, patient: Piece) -> Objection | None:
    """Why she cannot treat him from where she stands."""
    if not isinstance(patient, Figure) or patient.clan != healer.clan or patient.health is not Health.WOUNDED:
        return Objection.NOT_A_PATIENT
    if not in_contact(healer.base, patient.base):
        return Objection.PATIENT_TOO_FAR
    return Objection.HEALER_FIGHTING if field.contacts(healer) else None


def heal(play: Play, healer: Figure, patient: Figure, *, rolled: bool = False) -> None:
    """Treat him, once her player has `rolled` if the game asks for that."""
    if not healer.standing:
        setbacks.report(play, [Failure(healer.id, Deed.HEAL, Setback.DOWN)])
        return
    if objection := why_not_heal(play.field, healer, patient):
        setbacks.report(play, [Failure(healer.id, Deed.HEAL, setbacks.SETBACKS[objection])])
        return
    if play.state.by_hand and not rolled:
        rolling.ask_to_roll(play, rolling.HEALING, (healer.id, patient.id))
        return
    *_, second, best = sorted(play.roll(Die.ROCK) for _ in range(3 if healer.blessed else 2))
    health = _RESULTS[second, best]
    play.put(replace(healer, blessed=False))
    treated = Treated(healer.id, patient.id, health, healer.blessed, play.variety)
    tip = Tip.BLESSED_HEALING if healer.blessed else Tip.HEALING
    lay(play, patient.id, health, HEAL, treated, by=(healer.id,), tip=tip)


def being_judged(prompts: Iterable[Prompt]) -> tuple[int, ...]:
    """The healers whose last chant still has its vote open."""
    return tuple(prompt.figures[0] for prompt in prompts if prompt.kind == CHANT)


def chant(play: Play, healer: Figure) -> None:
    # A blessing cannot be doubled, so one vote at a time is enough.
    if healer.id in being_judged(play.state.prompts):
        setbacks.report(play, [Failure(healer.id, Deed.CHANT, Setback.VOTE_OPEN)])
        return
    play.tell(CHANT, Chanted(healer.id), side=healer.clan, figures=(healer.id,))
    play.tip(Tip.CHANT)
    call_vote(play, healer, CHANT, ChantVote(Chanted(healer.id)), (NO, YES))


def judge_chant(play: Play, healer: Figure, verdict: str) -> None:
    approved = play.roll(Die.ROCK) == OCHRE if verdict == ROCKS else verdict == YES
    if approved:
        play.put(replace(healer, blessed=True))
    play.tell(CHANT, ChantJudged(healer.id, approved), side=healer.clan, figures=(healer.id,))
