"""How each of the caveman game's facts plays out on the board."""

from collections.abc import Iterable, Iterator, Sequence

from cavegame.games.caveman.narration.names import opening
from cavegame.games.caveman.narration.touch import hand_label
from cavegame.games.caveman.rules.contacts import clan_of
from cavegame.games.caveman.rules.facts.beasts import Ambled, Bolted, Stampeded, WentFor
from cavegame.games.caveman.rules.facts.endings import ClanBroke
from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.games.caveman.rules.facts.fighting import BeastStruck, Fled, HandsShown, Threw
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.facts.turns import ChildWhined, Marched, Stride
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.hands import Hand
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.touch.sprites import MAN_INCHES, hand_art, missile_sprite
from cavegame.render.brush import XY
from cavegame.rules.events import Event
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import HEIGHT, WIDTH, Point
from cavegame.touch.beats import Beat, Face, Fly, Hands, Tumble, Walk
from cavegame.touch.dice import dice


def beats(field: Field, event: Event) -> tuple[Beat, ...]:
    """The dice come first, since they decide the rest."""
    rolled, played = dice(event), tuple(_played(field, event.fact))
    return (rolled, *played) if rolled.faces else played


def hands(shown: Sequence[tuple[str, int | None, Hand]]) -> Hands:
    """From each hand's label, its clan and its shape."""
    return Hands(
        tuple(hand_art(Hand.ROCK, clan) for _, clan, _ in shown),
        tuple(Face(hand_art(hand, clan), label) for label, clan, hand in shown),
    )


def _played(field: Field, fact: Fact) -> Iterator[Beat]:
    match fact:
        case Marched() | Ambled() | Stampeded() | ChildWhined():
            yield from _walks(fact.strides)
        case Bolted() | WentFor():
            yield from _walks([Stride(fact.beasts[0], fact.start, fact.to)])
        case Fled():
            yield from _walks(filter(None, (fact.flight, fact.chase)))
        case Threw():
            for missile in fact.missiles:
                arrow = field.figures[missile.thrower].role is Role.ARCHER
                yield Fly(missile.thrower, fact.target, missile_sprite(arrow=arrow), missile.hit, arrow)
            if fact.hits_left == 0:
                yield Tumble(fact.target)
        case HandsShown():
            fighters = sorted(zip(fact.fighters, fact.throw.hands, strict=True))
            named = ((opening(field.name(id)), clan_of(field.piece(id)), hand) for id, hand in fighters)
            yield hands([(hand_label(name, hand), clan, hand) for name, clan, hand in named])
        case BeastStruck(hits_left=0):
            yield Tumble(fact.bout.fighters[1])
        case Fell():
            yield Tumble(fact.figure)
        case Treated() if fact.health is not Health.WOUNDED:
            yield Tumble(fact.patient)
        case ClanBroke():
            gone = (figure for figure in field.members(fact.clan) if figure.health is Health.GONE)
            yield from (Walk(figure.id, _way_out(figure.at)) for figure in gone)


def _walks(strides: Iterable[Stride]) -> Iterator[Walk]:
    return (Walk(stride.piece, stride.to) for stride in strides if stride.start != stride.to)


def _way_out(at: Point) -> XY:
    """Just beyond the nearest edge."""
    x, y, beyond = *at, round(MAN_INCHES)
    exits = {
        x: (-beyond, y),
        WIDTH - x: (WIDTH + beyond, y),
        y: (x, -beyond),
        HEIGHT - y: (x, HEIGHT + beyond),
    }
    return exits[min(exits)]
