"""A table as a picture."""

from collections.abc import Sequence

from cavegame.games.steven.art.board import ArmyLabel, BattleScene, DrawnMan, Trail
from cavegame.games.steven.art.colours import PLASTICS
from cavegame.games.steven.art.soldiers import Posture
from cavegame.games.steven.narration import board
from cavegame.games.steven.narration.narrator import StevensNarrator
from cavegame.games.steven.rules.battlefield import LONG_STICK, Battlefield, Man
from cavegame.games.steven.rules.ending import last_round
from cavegame.games.steven.rules.orders import after_moves, with_friends
from cavegame.narration.narrator import Line
from cavegame.render.dice import Dye
from cavegame.render.grounds import Surface
from cavegame.render.lettering import name_or
from cavegame.render.roll_strip import roll_strip
from cavegame.render.scene import Focus, Scene, alt_text
from cavegame.rules.geometry import MAN, Disc

_COLOURS = ("Reds", "Blues")
_MOST_SHOT_RINGS = 2
"""More of these wide rings would hide the table."""


class StevensArtist:
    def board(self, view: Battlefield, names: Sequence[str], focus: Focus | None = None) -> Scene:
        after = after_moves(view, with_friends(view, focus.plan)) if focus else view
        figures = [
            drawn_man(view, man, Posture.STANDING if man.standing else Posture.FALLEN) for man in view.men
        ]
        figures += [drawn_man(after, man, Posture.PLANNED) for man in after.men if man != view.men[man.id]]
        winner = view.outcome.winner if view.outcome else None
        result = "It is a draw!" if winner is None else f"The {_army(view, winner)} win!"
        moves, shots = planned(view, after, focus) if focus else _played(view)
        picked = focus.picked if focus else ()
        played = view.round if view.outcome or view.side != view.first else max(1, view.round - 1)
        return BattleScene(
            alt=alt_text(board.alt(view, StevensNarrator().status(view), focus.plan if focus else None)),
            scenery=view.battle.scenery,
            corners=tuple(_corner(view, side, names) for side in (0, 1)),
            heading=f"Round {view.round} of {last_round(view)}",
            turn="The end" if view.outcome else f"Go, {_army(view, view.side)}!",
            last_heading=f"Round {played} of {last_round(view)}",
            figures=tuple(sorted(figures, key=lambda figure: figure.at.y)),
            moves=tuple(moves),
            planned=focus is not None,
            shots=tuple(shots),
            clashes=tuple(
                ((man.at.x + foe.at.x) / 2, (man.at.y + foe.at.y) / 2)
                for man in after.army(0)
                for foe in after.touching(man)
            ),
            walks=tuple(Disc(view.men[man].at, view.men[man].stick) for man in picked),
            ranges=tuple(shooting_range(after.men[man]) for man in picked if len(picked) <= _MOST_SHOT_RINGS),
            result=result if view.outcome else "",
            winner=winner,
        ).framed()

    def rolls(self, view: Battlefield, story: Sequence[Line]) -> Scene | None:
        return roll_strip(story, Surface.WOOD, [plastic.dark for plastic in PLASTICS], dyes(view))

    def close_up(self, view: Battlefield, figures: Sequence[int]) -> Scene | None:
        return None


def dyes(table: Battlefield) -> list[Dye]:
    return [
        Dye(_army(table, side), plastic.body, plastic.dark, plastic.lettering, plastic.square)
        for side, plastic in enumerate(PLASTICS)
    ]


def _army(table: Battlefield, side: int) -> str:
    return name_or(table.army_name(side), _COLOURS[side])


def _seats(table: Battlefield, side: int) -> list[int]:
    return sorted({man.seat for man in table.men if man.side == side})


def _corner(table: Battlefield, side: int, names: Sequence[str]) -> ArmyLabel:
    players = tuple(name_or(names[seat], f"Player {seat + 1}") for seat in _seats(table, side))
    return ArmyLabel(table.battle.armies[side].look, _army(table, side), len(table.army(side)), players)


def drawn_man(table: Battlefield, man: Man, pose: Posture) -> DrawnMan:
    """The standing face their nearest enemy. The fallen stay as they lie."""
    foes = table.foes(man) if man.standing else []
    left = foes[0].at.x < man.at.x if foes and foes[0].at.x != man.at.x else bool(man.side)
    seats = _seats(table, man.side)
    badge = seats.index(man.seat) if len(seats) > 1 else None
    return DrawnMan(man.side, man.number, man.horse, man.at, left, pose, badge)


def _played(table: Battlefield) -> tuple[list[Trail], list[Trail]]:
    men = table.men
    return (
        [Trail(men[step.man].side, step.start, step.end) for step in table.steps],
        [Trail(men[shot.man].side, men[shot.man].at, men[shot.target].at, shot.hit) for shot in table.shots],
    )


def planned(table: Battlefield, after: Battlefield, focus: Focus) -> tuple[list[Trail], list[Trail]]:
    orders = [(table.men[order.figure], order) for order in with_friends(table, focus.plan).orders]
    return (
        [Trail(man.side, man.at, order.to) for man, order in orders if order.to],
        [
            Trail(man.side, after.men[man.id].at, table.men[target].at)
            for man, order in orders
            for target in order.targets
        ],
    )


def shooting_range(man: Man) -> Disc:
    """A footman whose middle is inside it is close enough to shoot at."""
    return Disc(man.at, LONG_STICK + man.base.radius + MAN)
