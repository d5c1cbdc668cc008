"""Setting out the toys, and dealing each clan's figures among its seats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.rules import beasts
from cavegame.games.caveman.rules.facts.mistakes import Flaw, Unplayable
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.house_rules import HAND_SIZE, PICTOGRAPH
from cavegame.games.caveman.rules.layout import StartingPost, posts, sideways
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.names import BEASTS_SIDE, CLANS, PICTOGRAPHS, names_for
from cavegame.games.caveman.rules.pieces import Beast, Clan, Figure, Role
from cavegame.games.caveman.rules.roster import Roster
from cavegame.games.caveman.rules.scenario import CavemanScenario, HouseRules, Hunt, Missiles, Party
from cavegame.rules.refusals import Illegal
from cavegame.rules.ruleset import Seating, Side

MOST_SEATS = 8
_STRANGERS = Roster("", "", {})


def muster(party: Party, rules: HouseRules) -> Counter[Role]:
    """How many of each role a clan has."""
    roles = Counter(map(Role, party.specialists))
    roles[Role.LUG] = party.lugs if rules.lugs is None else rules.lugs
    roles[Role.DOG] = party.dogs if rules.dogs is None else rules.dogs
    roles[Role.WOMAN], roles[Role.CHILD] = party.women, party.children
    return roles


def sides(scenario: CavemanScenario, rules: HouseRules) -> tuple[Side, ...]:
    found = []
    for party, colours in zip(scenario.clans[: rules.clans], CLANS, strict=False):
        seats = min(MOST_SEATS, muster(party, rules).total() - party.children)
        found.append(Side(party.name or colours.name, colours.emoji, seats))
    if scenario.beasts:
        hunt, keepers = isinstance(scenario.objective, Hunt), len(beasts.herds(_beasts(scenario, 0)))
        found.append(replace(BEASTS_SIDE, volunteers=keepers, contends=hunt))
    return tuple(found)


def set_out(scenario: CavemanScenario, rules: HouseRules, seats: Sequence[Seating]) -> Field:
    clans: list[Clan] = []
    figures: list[Figure] = []
    all_posts = posts(scenario)
    for index, side in enumerate(side for side in sides(scenario, rules) if side.seats):
        party, colours = scenario.clans[index], CLANS[index]
        own = [seat for seat, seating in enumerate(seats) if seating.side == index]
        if not 1 <= len(own) <= side.seats:
            raise Illegal(Unplayable(f"clans[{index}]", Flaw.SEATS, side.name, least=1, most=side.seats))
        brought = scenario.totems if party.totems is None else party.totems
        totems = brought if Role.SHAMAN in party.specialists else 0
        leader = seats[own[0]]
        roster = msgspec.json.decode(leader.roster, type=Roster) if leader.roster else _STRANGERS
        sign = _pictograph(leader.traits.get(PICTOGRAPH, roster.pictograph), clans)
        clans.append(
            Clan(side.name, colours.colour, side.emoji, colours.temperament, sign, totems, key=roster.key)
        )
        men = list(manned(all_posts[index], muster(party, rules)))
        owners = _deal(party, men, own)
        people = zip(men, _names(index, men), roster.call_up(p.role for p in men), strict=True)
        for number, (post, stock_name, kin) in enumerate(people, 1):
            seat, name = owners.get(post, own[0]), kin.name if kin else stock_name
            hand = int(seats[seat].traits.get(HAND_SIZE, SPAN)) if rules.small_hands else SPAN
            missiles = _missiles(scenario.missiles, post.role)
            figures.append(
                Figure(
                    len(figures), index, seat, post.role, name, number, post.at, missiles, hand=hand, kin=kin
                )
            )
    return Field(
        title=scenario.title,
        objective=scenario.objective,
        rounds=scenario.rounds,
        house_rules=rules,
        scenery=scenario.scenery,
        clans=tuple(clans),
        figures=tuple(figures),
        beasts=_beasts(scenario, len(figures)),
        bestiary=scenario.bestiary,
        keepers=tuple(seat for seat, seating in enumerate(seats) if seating.side == len(clans)),
    )


def _beasts(scenario: CavemanScenario, first_id: int) -> tuple[Beast, ...]:
    """A file that is still being checked may name a kind that is not in its bestiary."""
    lairs = [lair for lair in scenario.beasts if lair.kind in scenario.bestiary]
    return tuple(
        Beast(first_id + index, lair.kind, scenario.bestiary[lair.kind], letter, lair.at, lair.herd)
        for index, (lair, letter) in enumerate(zip(lairs, ascii_uppercase, strict=False))
    )


def manned(posts: Sequence[StartingPost], roles: Counter[Role]) -> Iterator[StartingPost]:
    for role in Role:
        yield from [post for post in posts if post.role is role][: roles[role]]


def _deal(party: Party, men: Sequence[StartingPost], seats: Sequence[int]) -> dict[StartingPost, int]:
    """Each seat gets a stretch of the line, so that team-mates seldom want the same spot."""
    line = sorted((p for p in men if p.role is not Role.CHILD), key=lambda p: sideways(party, p.at))
    return {post: seats[index * len(seats) // len(line)] for index, post in enumerate(line)}


def _names(clan: int, men: Sequence[StartingPost]) -> Iterator[str]:
    used: Counter[str] = Counter()
    for post in men:
        stock = names_for(post.role)
        yield stock[(clan * len(stock) // len(CLANS) + used[stock[0]]) % len(stock)]
        used[stock[0]] += 1


def _missiles(missiles: Missiles, role: Role) -> int:
    special = {Role.HERO: missiles.hero, Role.ARCHER: missiles.archer, Role.DOG: 0, Role.CHILD: 0}
    return special.get(role, missiles.each)


def _pictograph(chosen: str, earlier: Sequence[Clan]) -> str:
    """The leader's choice, or if another clan has painted that already, the first that is free."""
    wanted = PICTOGRAPHS.get(chosen)
    free = [each for each in PICTOGRAPHS.values() if all(each != clan.pictograph for clan in earlier)]
    return next((each for each in free if each == wanted), free[0])
