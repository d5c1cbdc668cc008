"""Laying a battle with no file: from a seed, or a change at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, cycle, islice, product
from random import Random

from msgspec.structs import replace

from cavegame.games.steven.narration import toys as words
from cavegame.games.steven.rules.scenario import (
    MOST_FOOT,
    MOST_HORSE,
    Army,
    HouseRules,
    Look,
    Place,
    Scenery,
    StevensScenario,
)
from cavegame.games.steven.rules.scenario import Toy as Kind
from cavegame.games.steven.toys import by_hand
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, clear, half_turn
from cavegame.rules.settings import ON, Settings
from cavegame.toybox import NoRoom, Toy, Toybox, Tray, fixed

_TOYS: dict[str, tuple[Kind, ...]] = {
    "kitchen": ("mug", "books"),
    "toy-box": ("bricks", "bricks", "tree"),
    "bookshelf": ("books",),
    "woods": ("tree",),
}
_POSTS = {
    "foot": [Point(x, y) for x in (8, 12) for y in (18, 13, 23, 8, 28, 3, 33)],
    "horse": [Point(3, y) for y in (15, 21, 9, 27, 3, 33)],
}
"""For the army on the left, in the order that they are filled."""
_TRIES = 60


class StevensToybox(Toybox[StevensScenario]):
    def surprise(self, seed: str, *, rivals: bool) -> StevensScenario:
        """Each army has the other's men and ground, turned half round."""
        luck = Random(f"table/{seed}")
        place, (look, other) = luck.choice(list(_TOYS)), luck.choice(list(combinations(words.ARMIES, 2)))
        foot, horse = (
            tuple(_POSTS["foot"][: luck.randint(4, 7)]),
            tuple(_POSTS["horse"][: luck.randint(0, 3)]),
        )
        first = Army(name=words.ARMIES[look], look=look, foot=foot, horse=horse)
        second = replace(
            _dressed(first, other), foot=tuple(map(half_turn, foot)), horse=tuple(map(half_turn, horse))
        )
        rules = HouseRules(last_man=len(foot + horse) <= 6 and luck.random() < 0.5)
        battle = StevensScenario(
            game="steven", title=words.title(place), blurb="", armies=(first, second), house_rules=rules
        )
        return replace(_landscaped(battle, place, luck), blurb=luck.choice(words.blurbs(battle)))

    def trays(self, scenario: StevensScenario) -> list[Tray[StevensScenario]]:
        places = {option: partial(_landscaped, scenario, place) for place, option in words.PLACES.items()}
        return [Tray("landscape", words.LANDSCAPE, places), _army_tray(scenario, 0), _army_tray(scenario, 1)]

    def settled(self, scenario: StevensScenario, chosen: Settings) -> StevensScenario:
        rules = replace(scenario.house_rules, **{key: value == ON for key, value in chosen.items()})
        return replace(scenario, house_rules=rules)

    def as_own(self, scenario: StevensScenario) -> StevensScenario:
        return replace(scenario, title=words.OWN_TITLE, blurb=words.own_blurb(scenario))

    def toys(self, scenario: StevensScenario) -> list[Toy]:
        return by_hand.toys(scenario)

    def spares(self, scenario: StevensScenario) -> dict[str, list[Toy]]:
        return by_hand.spares(scenario)

    def holding(self, scenario: StevensScenario, toys: Sequence[Toy]) -> StevensScenario:
        return by_hand.holding(scenario, toys)


def _army_tray(battle: StevensScenario, side: int) -> Tray[StevensScenario]:
    army, other = battle.armies[side], battle.armies[1 - side]
    sizes = {
        words.men(troop, count): fixed(_resized, battle, side, troop, count)
        for troop, most, rest in (("foot", MOST_FOOT, army.horse), ("horse", MOST_HORSE, army.foot))
        for count in range(0 if rest else 1, most + 1)
        if count != len(getattr(army, troop))
    }
    looks = {
        words.uniform(look): fixed(_with_army, battle, side, _dressed(army, look))
        for look, name in list(words.ARMIES.items())[side:][:3]
        if look != army.look and name.casefold() != other.name.casefold()
    }
    return Tray(f"army {side}", words.ARMY.format(army=army.name), sizes | looks)


def _dressed(army: Army, look: Look) -> Army:
    return replace(army, name=words.ARMIES[look], man=None, look=look)


def _with_army(battle: StevensScenario, side: int, army: Army) -> StevensScenario:
    return replace(battle, armies=(battle.armies[0], army) if side else (army, battle.armies[1]))


def _men(battle: StevensScenario) -> Iterator[Disc]:
    return (toy.base for toy in by_hand.toys(battle) if toy.side is not None)


def _resized(battle: StevensScenario, side: int, troop: str, count: int) -> StevensScenario:
    """Those who stay keep their places, and each new man stands as near to his post as he can."""
    army = battle.armies[side]
    on_the_left = (army.foot + army.horse)[0][0] < WIDTH / 2
    places: list[Place] = list(getattr(army, troop)[:count])
    taken = [*_men(battle), *(toy.ground for toy in battle.scenery)]
    for post in _POSTS[troop][len(places) : count]:
        spots = sorted(product(range(WIDTH // 2), range(HEIGHT)), key=partial(math.dist, post))
        bases = (
            Disc(Point(*at) if on_the_left else half_turn(Point(*at)), by_hand.RADII[troop]) for at in spots
        )
        base = next((base for base in bases if clear([base], taken)), None)
        if base is None:
            raise NoRoom
        places.append(base.at)
        taken.append(base)
    return _with_army(battle, side, replace(army, **{troop: tuple(places)}))


def _landscaped(battle: StevensScenario, place: str, luck: Random) -> StevensScenario:
    """Toys come in pairs, so that neither army has the better ground."""
    laid: list[Scenery] = []
    for kind in islice(cycle(_TOYS[place]), luck.randint(2, 3)):
        taken = [*_men(battle), *(toy.ground for toy in laid)]
        for _ in range(_TRIES):
            at, size = Point(luck.randint(14, 22), luck.randint(4, HEIGHT - 4)), luck.randint(4, 5)
            pair = [Scenery(kind=kind, at=spot, size=size) for spot in (at, half_turn(at))]
            if clear([toy.ground for toy in pair], taken):
                laid += pair
                break
    return replace(battle, scenery=tuple(laid))
