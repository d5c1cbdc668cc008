"""A page of facts, read into beats. Reading it brings its memory up to date."""

from collections import Counter, defaultdict

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.narration.recap import blows, grudges
from cavegame.games.caveman.narration.recap.asides import aside, dodge
from cavegame.games.caveman.narration.recap.beat import FILLER, MINOR, Beat
from cavegame.games.caveman.narration.recap.cast import band, number, pair, several
from cavegame.games.caveman.rules.facts import fighting, turns
from cavegame.games.caveman.rules.facts.falls import Beaten, Fell
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast
from cavegame.narration.recap import Moment, Page
from cavegame.rules.facts import Fact


def beast_hits(field: Field, fact: Fact) -> tuple[int, list[int]] | None:
    """The beast that was hit, if one was, and the hunter behind each hit."""
    match fact:
        case fighting.Threw(missiles, beast):
            hunters = [missile.thrower for missile in missiles if missile.hit]
        case fighting.BeastStruck(bout) | fighting.BoutCutShort(bout) | Fell(cause=Beaten(bout=bout)):
            beast, hunters = bout.fighters[1], [bout.fighters[0] for _ in range(bout.lost[1])]
        case _:
            return None
    return (beast, hunters) if hunters and isinstance(field.piece(beast), Beast) else None


class Reading:
    def __init__(self, field: Field, page: Page) -> None:
        self.field, self.memory = field, page.memory
        self.beats: list[Beat] = []
        self.misses: list[tuple[Moment, int]] = []
        """With the thrower of each."""
        self.twice: int | None = None
        """The clan whose turn it is, if it had the last turn too."""
        self._volleys: dict[int, blows.Volley] = {}
        """The latest at each target. A hero's fall may be rolled after others have been thrown at."""
        self._airborne: dict[int, Beat] = {}
        self._ball: BallThrown | None = None
        self._hunts: dict[int, list[tuple[Moment, list[int]]]] = defaultdict(list)
        for moment in page.moments:
            self._read(moment)
        self.beats += self._airborne.values()
        self._add_hunts()
        self._add_streaks()
        self.beats.sort(key=lambda beat: beat.moment.at)

    def _read(self, moment: Moment) -> None:
        field, memory, fact = self.field, self.memory, moment.event.fact
        if hit := beast_hits(field, fact):
            self._hunts[hit[0]].append((moment, hit[1]))
        match fact:
            case turns.TurnBegan():
                self._begin_turn(moment, fact)
            case fighting.Threw():
                self._throw(moment, fact)
            case BallThrown():
                self._ball = fact
                if not fact.hit:
                    self._add(dodge(field, moment, fact))
            case Fell():
                self._airborne.pop(fact.figure, None)
                volley = self._volleys.get(fact.figure, blows.Volley())
                self._add(blows.fall(field, memory, moment, fact, volley))
            case Treated():
                self._add(blows.poultice(field, memory, moment, fact))
            case (
                turns.SkullDrawn() | fighting.HandsShown() | fighting.BeastStruck() | fighting.BoutCutShort()
            ):
                pass
            case _ if moment.is_news:
                self._add(aside(field, moment))
        if isinstance(fact, fighting.Threw | fighting.BeastStruck) and hit and fact.hits_left == 0:
            slots = {"beast": field.name(hit[0]), "band": band(field, hit[1])}
            kill = Beat(moment, 90, "beast_dead", ["beast.dead"], slots, hit[1][-1], hit[0])
            grudges.settle(field, memory, kill)
            self._add(kill)

    def _add(self, beat: Beat) -> None:
        beat.round = self.memory["round"]
        self.beats.append(beat)

    def _begin_turn(self, moment: Moment, turn: turns.TurnBegan) -> None:
        memory = self.memory
        _forget(memory, "drought")
        if turn.round == 1 and not memory["round"]:
            memory[blows.WHOLE] = 1
        if turn.clan is not None and memory[blows.WHOLE] and not memory["turn"]:
            slots = {"clan": clan_name(self.field, turn.clan), "rock": self.field.clans[turn.clan].pictograph}
            drawn = self.field.house_rules.skull and len(self.field.clans) > 1
            opening = Beat(moment, FILLER - 1, "opening", ["turn.drawn" if drawn else "turn.first"], slots)
            grudges.brood(self.field, opening)
            self._add(opening)
        memory["round"], self.twice = turn.round, None
        if turn.clan is not None:
            if memory["turn"] == turn.clan + 1 and len(self.field.clans) > 1:
                self.twice = turn.clan
            memory["turn"] = turn.clan + 1

    def _throw(self, moment: Moment, threw: fighting.Threw) -> None:
        memory, ball = self.memory, self._ball
        if ball and ball.target == threw.target:
            self._ball = None
        else:
            ball = None
        self._volleys[threw.target] = blows.Volley(threw, ball)
        hitters = [missile.thrower for missile in threw.missiles if missile.hit]
        if hitters and threw.hits_left is None:
            slots = pair(self.field, moment.people, hitters[0], threw.target)
            self._airborne[threw.target] = Beat(moment, 67, "airborne", ["turn.airborne"], slots)
        _forget(memory, "drought")
        for missile in threw.missiles:
            if missile.hit:
                memory[f"drought {missile.thrower}"] = memory.pop(f"misses {missile.thrower}", 0)
            else:
                memory[f"misses {missile.thrower}"] += 1
                self.misses.append((moment, missile.thrower))

    def _add_hunts(self) -> None:
        """All the hits on a beast that is still alive are one beat."""
        killed = {beat.victim for beat in self.beats if beat.headline == "beast_dead"}
        for beast, strikes in self._hunts.items():
            if beast not in killed:
                hunters = [hunter for _, each in strikes for hunter in each]
                slots = {"beast": self.field.name(beast), "band": band(self.field, hunters)}
                slots["hits"] = several(len(hunters), "hit")
                self._add(Beat(strikes[0][0], 40 + len(hunters), "beast_hurt", ["beast.hurt"], slots))

    def _add_streaks(self) -> None:
        for thrower, moment in {thrower: moment for moment, thrower in self.misses}.items():
            if self.memory[blows.WHOLE] and (count := self.memory[f"misses {thrower}"]) >= blows.STREAK:
                slots = pair(self.field, moment.people, thrower) | {"count": number(count)}
                self._add(Beat(moment, MINOR + count, "", ["miss.streak"], slots))
                return


def _forget(memory: Counter[str], kind: str) -> None:
    for key in [key for key in memory if key.startswith(kind)]:
        del memory[key]
