"""Rock, paper, scissors on its own, as the touch table asks for it."""

from collections.abc import Iterator, Sequence
from typing import NoReturn

from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.duel import DuelArtist, corner
from cavegame.games.caveman.art.faceoff import THROWS_SHOWN
from cavegame.games.caveman.narration import duel
from cavegame.games.caveman.narration import touch as words
from cavegame.games.caveman.rules.duel import SIDES, View
from cavegame.games.caveman.rules.facts.duel import DuelFought, DuelThrown
from cavegame.games.caveman.touch.beats import hands
from cavegame.games.caveman.touch.sprites import hand_art, square, token_sprite, wall_sprite
from cavegame.render.scene import Focus
from cavegame.rules.events import Event
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.beats import Beat, Tumble
from cavegame.touch.layout import Layout, Piece, Sprite, css
from cavegame.touch.touch import Goal

_WIDTH, _HEIGHT = 22, 18
_TALL, _HAND = 8, 2.6
_NAME = 12
"""The most letters of a name that fit under its fighter."""


class DuelTouch:
    def layout(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Layout:
        named = duel.names(view, dict(enumerate(names)))
        return Layout(
            alt=DuelArtist().board(view, names).alt,
            backdrop=wall_sprite(_WIDTH, _HEIGHT),
            pieces=(*_thrown(view, named), *(_fighter(view, *each) for each in enumerate(named))),
        )

    def beats(self, view: View, event: Event) -> tuple[Beat, ...]:
        match event.fact:
            case DuelThrown(throw):
                return (hands([(hand.title(), side, hand) for side, hand in enumerate(throw.hands)]),)
            case DuelFought(winner):
                return (Tumble(1 - winner),)
        return ()

    def order(self, view: View, seat: int, plan: Plan, figure: int, goal: Goal, verb: str | None) -> NoReturn:
        raise Refusal(words.NOTHING_TO_MOVE)


def _fighter(view: View, side: int, name: str) -> Piece:
    won = view.lost[1 - side]
    return Piece(
        id=side,
        at=(_WIDTH / 2 + (side - 0.5) * 12, 11),
        sprite=token_sprite(corner(view, side, name).fighter, _TALL),
        radius=_TALL / 2,
        label=words.duellist_label(name, won),
        tag=name[:_NAME],
        colour=css(ink_of(side)),
    )


def _thrown(view: View, names: Sequence[str]) -> Iterator[Piece]:
    """The latest hands, between the fighters. The one that won each throw is the larger."""
    for row, throw in enumerate(view.throws[-THROWS_SHOWN:]):
        for side, hand in enumerate(throw.hands):
            yield Piece(
                id=len(SIDES) * (row + 1) + side,
                at=(_WIDTH / 2 + (side - 0.5) * _HAND, (row + 0.8) * _HAND),
                sprite=Sprite(
                    hand_art(hand, side), square(_HAND if throw.loser == 1 - side else _HAND * 0.6)
                ),
                radius=0,
                label=words.hand_label(names[side], hand),
            )
