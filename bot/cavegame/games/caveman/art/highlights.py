"""Picks the moments of a story that are worth a picture, and poses their figures."""

from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.caveman.art import poses
from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.close_up import short_name
from cavegame.games.caveman.art.tokens import FigureToken, Token
from cavegame.games.caveman.art.vignettes import MOST_IN_A_PARTY, MOST_VIGNETTES, Party, Vignette, Vignettes
from cavegame.games.caveman.narration.moments import FIGHTING, LAVA, THROWING, Moment
from cavegame.games.caveman.rules.contacts import clan_of
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Health, Piece
from cavegame.render.lettering import drawable
from cavegame.render.roll_strip import face_name
from cavegame.render.scene import alt_text

_DOING = {THROWING: Pose.THROWING, FIGHTING: Pose.FIGHTING}
_LYING = {Health.WOUNDED: Pose.WOUNDED, Health.DEAD: Pose.DEAD}


def highlights(field: Field, moments: Sequence[Moment]) -> Vignettes | None:
    """None if there are no moments. Of many, those in which nothing happened are left out."""
    if not moments:
        return None
    ranked = sorted(moments, key=lambda moment: -moment.weight)
    if len(ranked) > MOST_VIGNETTES:
        ranked = [moment for moment in ranked[:MOST_VIGNETTES] if moment.weight] or ranked[:1]
    return Vignettes(
        alt=alt_text(_describe(field, moment) for moment in ranked),
        shown=tuple(_vignette(field, moment) for moment in ranked),
    )


def _describe(field: Field, moment: Moment) -> str:
    faces = ", ".join(face_name(roll.die, roll.face) for roll in moment.rolls)
    told = ": ".join(filter(None, (moment.heading(field), faces)))
    return f"{told}. {moment.verdict}".rstrip() + ("." if moment.verdict[-1:].isalnum() else "")


def _vignette(field: Field, moment: Moment) -> Vignette:
    aim, dodge = moment.picks or ("", "")
    by = to = None
    if pieces := [field.piece(id) for id in moment.by]:
        tokens = tuple(_token(piece, _DOING.get(moment.deed, Pose.STANDING), left=False) for piece in pieces)
        name = short_name(field, pieces[0]) + (f" +{len(pieces) - 1}" if pieces[1:] else "")
        by = Party(tokens[:MOST_IN_A_PARTY], clan_of(pieces[0]), name, aim)
    elif moment.source == LAVA:
        by = Party((), None, LAVA)
    if moment.to is not None:
        piece = field.piece(moment.to)
        token = _token(piece, _LYING.get(moment.health, Pose.STANDING), left=True)
        to = Party((token,), clan_of(piece), short_name(field, piece), dodge)
    dice = tuple((roll.die, roll.face) for roll in moment.rolls)
    return Vignette(by, to, dice, drawable(moment.verdict), moment.deed == THROWING)


def _token(piece: Piece, pose: Pose, *, left: bool) -> Token:
    """As it was at that moment, whatever has become of it since."""
    if isinstance(piece, Beast):
        return replace(poses.animal(piece, left=left), dead=pose is Pose.DEAD)
    return FigureToken(piece.role, pose, piece.clan, left)
