"""Turns a view into the scene of its board."""

import math
from collections.abc import Iterator, Sequence

from cavegame.games.caveman.art import poses
from cavegame.games.caveman.art.backdrop import Feature
from cavegame.games.caveman.art.board import BoardScene, PlacedToken, Stroke, StrokeKind
from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.framing import framed
from cavegame.games.caveman.art.header import Banner, Header, SideTally
from cavegame.games.caveman.art.plans import Overlay, overlay
from cavegame.games.caveman.art.signs import HEART, Sign
from cavegame.games.caveman.art.tags import Note, Number, Tag
from cavegame.games.caveman.art.tokens import FigureToken, Token
from cavegame.games.caveman.art.wall_data import NO_EMBLEM, Emblem
from cavegame.games.caveman.narration import board
from cavegame.games.caveman.narration.endings import epilogue, goal
from cavegame.games.caveman.narration.owners import badges
from cavegame.games.caveman.rules.beasts import hits_left, mob
from cavegame.games.caveman.rules.contacts import Contacts, clan_of, contacts_of
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Health, Piece, Role
from cavegame.games.caveman.rules.scenario import Hold, Hunt, Raid
from cavegame.games.caveman.rules.view import Mark, Trace, View
from cavegame.render.badges import Team
from cavegame.render.brush import XY
from cavegame.render.frame import TABLE
from cavegame.render.lettering import drawable, fit, name_or
from cavegame.render.scene import Focus, alt_text
from cavegame.rules.geometry import HEIGHT, Disc

_LINES = {
    Trace.MOVE: StrokeKind.MOVED,
    Trace.FLIGHT: StrokeKind.MOVED,
    Trace.MISS: StrokeKind.THROW,
    Trace.HIT: StrokeKind.HIT,
}
_MOVER = 180
"""The room for a name in "Round 10/12 · NAME to play", in the header's smallest type."""
_UNDER_BANNER = 10
"""How far from its end of the table the banner reaches, with the half of a man, in inches."""


def board_scene(view: View, names: Sequence[str], focus: Focus | None) -> BoardScene:
    field = view.field
    contacts = contacts_of(field)
    trail = _latest(view.trail)
    if focus:
        extra = overlay(field, focus, view.given)
    else:
        strokes = (Stroke(_LINES[m.trace], m.start, m.end, clan_of(field.piece(m.piece))) for m in trail)
        extra = Overlay(strokes=list(strokes))
    tokens = tokens_of(view, contacts, extra.dancers)
    pieces = (PlacedToken(token, field.piece(id).at) for id, token in tokens.items())
    scene = BoardScene(
        alt=alt_text(
            [*board.summary(view), *extra.sentences, *board.whereabouts(view, dict(enumerate(names)))]
        ),
        features=features_of(field),
        prize=prize_of(field),
        craters=field.craters,
        header=_header(view, names),
        pieces=(*extra.ghosts, *sorted(pieces, key=_depth)),
        contacts=clashes(field, contacts),
        strokes=tuple(dict.fromkeys(extra.strokes)),
        picked=tuple(extra.picked),
        tags=(*_tags(field, tokens), *extra.notes),
        banner=_banner(view),
        teams=_teams(field, names),
    )
    return framed(scene, extra.in_reach)


def _teams(field: Field, names: Sequence[str]) -> tuple[Team, ...]:
    return tuple(
        Team(_clan_name(field, clan), tuple(_player(names, seat) for seat in field.seats(clan)), ink_of(clan))
        for clan in range(len(field.clans))
    )


def _player(names: Sequence[str], seat: int) -> str:
    return name_or(names[seat] if seat < len(names) else "", f"Player {seat + 1}")


def _latest(trail: Sequence[Mark]) -> list[Mark]:
    """The last clan's turn, and the beasts' after it. Arrows for every clan at once would be a thicket."""
    turns = [mark.turn for mark in reversed(trail)]
    clan = next((turn for turn in turns if turn is not None), None)
    return [mark for mark in trail if mark.turn in (clan, turns[0])]


def tokens_of(view: View, contacts: Contacts, dancers: Sequence[int] = ()) -> dict[int, Token]:
    """How each piece that is still on the table looks, by its id."""
    field, threats = view.field, poses.threats(view.field)
    last = {mark.piece: mark for mark in _latest(view.trail)}
    tokens: dict[int, Token] = {}
    for figure in field.figures:
        if figure.health is Health.GONE:
            continue
        foes = contacts.get(figure.id)
        left = (foes[0].at.x if foes else threats[figure.clan]) < figure.at.x
        dancing = figure.id in dancers or (view.outcome is not None and view.outcome.winner == figure.clan)
        pose = poses.pose(figure, fighting=bool(foes), dancing=dancing, last=last.get(figure.id))
        tokens[figure.id] = FigureToken(figure.role, pose, figure.clan, left)
    for beast in field.beasts:
        foes = contacts.get(beast.id)
        tokens[beast.id] = poses.animal(beast, left=foes[0].at.x < beast.at.x if foes else beast.heading > 6)
    return tokens


def _tags(field: Field, tokens: dict[int, Token]) -> Iterator[Tag]:
    places = badges(field)
    for figure in field.figures:
        if figure.present and figure.role is not Role.CHILD:
            left, badge = tokens[figure.id].left, places.get(figure.seat)
            yield Number(str(figure.number), figure.base, figure.clan, left, not figure.standing, badge)
    for beast in field.beasts:
        if beast.standing:
            letter = f"{beast.letter} " if len(field.beasts) > 1 else ""
            mobbed = " while mobbed" if mob(field, beast) else ""
            yield Note(f"{letter}{HEART}{hits_left(field, beast)}{mobbed}", beast.base, None)


def _depth(piece: PlacedToken) -> tuple[bool, int]:
    """The dead lie under the living."""
    return not piece.token.dead, piece.at.y


def clashes(field: Field, contacts: Contacts) -> tuple[XY, ...]:
    """Where each pair of foes touches."""
    return tuple(
        _meeting(field.piece(id), foe) for id, foes in contacts.items() for foe in foes if id < foe.id
    )


def _meeting(one: Piece, other: Piece) -> XY:
    """Where two bases touch."""
    share = (1 + (one.base.radius - other.base.radius) / (math.dist(one.at, other.at) or 1)) / 2
    (x, y), (other_x, other_y) = one.at, other.at
    return round(x + (other_x - x) * share, 1), round(y + (other_y - y) * share, 1)


def features_of(field: Field) -> tuple[Feature, ...]:
    return tuple(Feature(scenery.kind, scenery.base) for scenery in field.scenery)


def prize_of(field: Field) -> Disc | None:
    if not isinstance(field.objective, Hold):
        return None
    landmark = field.landmark(field.objective.place)
    return Disc(landmark.at, landmark.radius + field.objective.within)


def _clan_name(field: Field, clan: int | None) -> str:
    return "Beasts" if clan is None else name_or(field.clans[clan].name, field.clans[clan].colour.title())


def _emblem(field: Field, side: int | None) -> Emblem:
    """Only a person's own clan has one."""
    clan = None if side is None else field.clans[side]
    return Emblem(clan.pictograph, clan.drawing) if clan and clan.key else NO_EMBLEM


def _header(view: View, names: Sequence[str]) -> Header:
    field = view.field
    standings = [_standing(view, clan, names) for clan in range(len(field.clans))]
    if isinstance(field.objective, Hunt):
        kills = f"{board.kills(field)}/{field.objective.kills}"
        standings.append(SideTally(None, "Beasts", "", ((Sign.SKULL, kills),)))
    mover, _ = fit(_clan_name(field, view.turn), 22, _MOVER)
    moment = "Game over" if view.outcome else f"{mover} to play"
    return Header(
        title=name_or(field.title, "Cavegame"),
        moment=f"Round {view.round}/{field.rounds} · {moment}",
        turn=None if view.outcome else view.turn,
        goal=drawable(board.wavering(view) or goal(field)),
        standings=tuple(standings),
    )


def _standing(view: View, side: int, names: Sequence[str]) -> SideTally:
    field, clan, tally = view.field, view.field.clans[side], view.tallies[side]
    counts = [(Sign.SKULL, f"{tally.losses}/{tally.break_point}"), (Sign.TOTEM, str(clan.totems))]
    crowded = len(field.clans) > 2
    if isinstance(field.objective, Hold) and not (isinstance(field.objective, Raid) and side):
        counts.append(
            (Sign.POINT, str(clan.points) if crowded else f"{clan.points}/{field.objective.points}")
        )
    seats = field.seats(side)
    # A shared clan's players are named in the key.
    players = _player(names, seats[0]) if len(seats) == 1 else ""
    if clan.broken:
        counts = [(Sign.SKULL, "fled")]
    return SideTally(
        side, _clan_name(field, side), "" if crowded else players, tuple(counts), _emblem(field, side)
    )


def _banner(view: View) -> Banner | None:
    if view.outcome is None:
        return None
    field, winner = view.field, view.outcome.winner
    clan = winner if winner is not None and winner < len(field.clans) else None
    if winner is None:
        headline = "A draw"
    else:
        headline = "The beasts win!" if clan is None else f"{_clan_name(field, clan)} wins!"
    text = drawable(epilogue(field, view.outcome))
    # It goes over whichever end of the table has fewer of those who stand to hide.
    pieces: list[Piece] = [*field.figures, *field.beasts]
    rows = [piece.at.y for piece in pieces if piece.standing]
    south = sum(y > HEIGHT - _UNDER_BANNER for y in rows) < sum(y < _UNDER_BANNER for y in rows)
    top = TABLE.at((0, 28 if south else 0.2))[1]
    return Banner(headline, text, clan, round(top), _emblem(field, clan))
