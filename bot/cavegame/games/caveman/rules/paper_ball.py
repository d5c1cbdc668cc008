"""The paper ball: in the throw of a volley that matters most, the thrower aims and the target dodges."""

from collections.abc import Sequence
from fractions import Fraction

from cavegame.games.caveman.rules.facts.paper_ball import Aim, BallThrown, Dodge, on_target
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import in_cover
from cavegame.games.caveman.rules.hands import late_hand
from cavegame.games.caveman.rules.pieces import Figure, Role
from cavegame.games.caveman.rules.standing_orders import AIM, DODGE
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Shot
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.events import GUESSED
from cavegame.rules.prompts import Form, Pick, Prompt

_STAKES = {Role.HERO: 12, Role.SHAMAN: 8, Role.HEALER: 6, Role.ARCHER: 5, Role.DOG: 1}
_USUAL_STAKE = 4
_LOT_SIDES = 10


def chance(field: Field, *, covered: bool, right: bool) -> Fraction:
    """The chance to hit after a right or a wrong aim: as far apart as can be, around the usual chance."""
    doubled = Fraction(field.house_rules.hit_chance, 100 if covered else 50)
    return min(doubled, Fraction(1)) if right else max(doubled - 1, Fraction(0))


def matters_most(field: Field, shots: Sequence[Shot]) -> Shot | None:
    """The throw at the best target, which cover halves. A beast does not dodge."""

    def stake(shot: Shot) -> float:
        thrower, target = field.figures[shot.thrower], field.figures[shot.target]
        return _STAKES.get(target.role, _USUAL_STAKE) / (2 if in_cover(field, thrower.at, target.at) else 1)

    at_figures = [shot for shot in shots if isinstance(field.piece(shot.target), Figure)]
    return max(at_figures, key=stake, default=None)


def ask(play: Play, shot: Shot) -> None:
    topic = play.new_id()
    for kind, picks, figures in ((AIM, Aim, tuple(shot)), (DODGE, Dodge, shot[::-1])):
        id, options = play.new_id(), tuple(pick.value for pick in picks)
        play.ask(
            Prompt(
                id=id,
                seat=play.field.figures[figures[0]].seat,
                form=Form.GUESS,
                kind=kind,
                options=options,
                default=late_hand(play.state.dice.seed, id, options),
                figures=figures,
                topic=topic,
            )
        )


def reveal(play: Play, possible: Sequence[Shot]) -> BallThrown | None:
    """What came of the picks, or None if a ruling has meanwhile made that throw impossible."""
    asked = {prompt.kind: prompt for prompt in play.state.prompts if prompt.form is Form.GUESS}
    play.close(*asked.values())
    shot, field = Shot(*asked[AIM].figures), play.field
    if shot not in possible:
        return None
    keys = {kind: prompt.answer.key for kind, prompt in asked.items() if isinstance(prompt.answer, Pick)}
    aim, dodge, thrower = Aim(keys[AIM]), Dodge(keys[DODGE]), field.figures[shot.thrower]
    covered = in_cover(field, thrower.at, field.figures[shot.target].at)
    hit = _hits(play, chance(field, covered=covered, right=on_target(aim, dodge)))
    ball = BallThrown(*shot, aim, dodge, hit, covered)
    play.tell(GUESSED, ball, side=thrower.clan, topic=asked[AIM].topic, figures=tuple(shot))
    return ball


def _hits(play: Play, odds: Fraction) -> bool:
    if odds in (0, 1):
        return bool(odds)
    if odds == Fraction(1, 2):
        return play.roll(Die.ROCK) == OCHRE
    return play.roll(Die.LOT, _LOT_SIDES) > _LOT_SIDES * (1 - odds)
