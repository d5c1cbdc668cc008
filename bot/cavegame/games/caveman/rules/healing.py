"""The healer's poultice, and her chant."""

from msgspec.structs import replace

from cavegame.games.caveman.rules.casualties import lay
from cavegame.games.caveman.rules.facts.refusals import Objection
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import CHANT, HEAL
from cavegame.games.caveman.rules.pieces import Figure, Health, Piece
from cavegame.games.caveman.rules.shamans import call_vote
from cavegame.games.caveman.rules.standing_orders import ROCKS
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.words import who
from cavegame.narration.options import Option
from cavegame.rules.dice import BLACK, OCHRE, Die
from cavegame.rules.geometry import in_contact
from cavegame.rules.prompts import NO, YES

_VERDICTS = (Option(NO, "No blessing", "👎"), Option(YES, "Blessed", "🔥"))
_RESULTS = {
    (OCHRE, OCHRE): (Health.STANDING, "Cured, if only to escape the smell!"),
    (BLACK, OCHRE): (Health.WOUNDED, "No change. More dung next turn."),
    (BLACK, BLACK): (Health.DEAD, "Wrong dung. The patient dies."),
}


def why_not_heal(field: Field, healer: Figure, patient: Piece) -> Objection | None:
    """Why she cannot treat him from where she stands."""
    if not isinstance(patient, Figure) or patient.clan != healer.clan or patient.health is not Health.WOUNDED:
        return Objection.NOT_A_PATIENT
    if not in_contact(healer.base, patient.base):
        return Objection.PATIENT_TOO_FAR
    return Objection.HEALER_FIGHTING if field.contacts(healer) else None


def heal(play: Play, healer: Figure, patient: Figure) -> None:
    if not healer.standing or why_not_heal(play.field, healer, patient):
        return
    *_, second, best = sorted(play.roll(Die.ROCK) for _ in range(3 if healer.blessed else 2))
    health, result = _RESULTS[second, best]
    play.put(replace(healer, blessed=False))
    text = f"🌿 {play.field.name(healer.id)} slaps a poultice on {who(play.field, patient.id)}. {result}"
    lay(play, patient.id, health, text, kind=HEAL, by=(healer.id,))
    play.tip(Tip.HEALING)


def chant(play: Play, healer: Figure) -> None:
    # A blessing cannot be doubled, so one vote at a time is enough.
    if any(prompt.kind == CHANT and prompt.figures == (healer.id,) for prompt in play.state.prompts):
        return
    text = f"{who(play.field, healer.id)} chants over the dung pot."
    play.tell(CHANT, text, side=healer.clan, figures=(healer.id,))
    play.tip(Tip.CHANT)
    call_vote(play, healer, CHANT, f"{text} Is her next poultice blessed?", _VERDICTS)


def judge_chant(play: Play, healer: Figure, verdict: str) -> None:
    approved = play.roll(Die.ROCK) == OCHRE if verdict == ROCKS else verdict == YES
    name = who(play.field, healer.id)
    if approved:
        play.put(replace(healer, blessed=True))
    text = f"The dung glows: {name} is blessed." if approved else f"{name} was off key. No blessing."
    play.tell(CHANT, text, caption="chant", side=healer.clan, figures=(healer.id,))
