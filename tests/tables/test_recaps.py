"""The narrator over seeded games at a real table: what is shown at every commit, against the facts."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.narration.recap import beat
from cavegame.games.caveman.rules.facts.endings import PointScored
from cavegame.games.caveman.rules.facts.falls import Beaten, Fell, Struck
from cavegame.games.caveman.rules.facts.fighting import Fled, Threw
from cavegame.games.caveman.rules.facts.magic import DanceJudged, Treated
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.registry import KITS
from cavegame.narration.recap import MOST_LINES, Page
from cavegame.narration.stock import sentence, stock
from cavegame.records.replay import replay_of
from cavegame.tables import history, lobby, recaps
from cavegame.tables.snapshot import Stage
from tests.tables.table import ANN, BOB, Table

STOCK = stock("caveman")
KEYS = {id(lines): key for key, lines in STOCK.items()}
NUMBERS = {"a": 1, "an": 1} | {
    word: at
    for at, word in enumerate(
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    )
}
GAMES = [("quarrel", True), ("quarrel", False), ("first-hunt", False)]


class Said(NamedTuple):
    key: str
    slots: dict
    text: str
    joke: str | None
    occasion: object


class Shown(NamedTuple):
    view: object
    facts: list
    said: list


def listen(game):
    said = []

    def overheard(page, lines, slots, occasion):
        assert all(line.format_map(slots) for line in lines)
        text = sentence(page, lines, slots, occasion)
        joke = None if occasion is None else page.joke(lines[1:], occasion)
        said.append(Said(KEYS[id(lines)], dict(slots), text, joke, occasion))
        return text

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(beat, "sentence", overheard)
        recap = recaps.recap(game)
    assert recap == recaps.recap(game)
    assert len(recap.lines) <= MOST_LINES
    words = " ".join([recap.headline, *(line for line in recap.lines if isinstance(line, str))])
    assert all(each.text in words for each in said)
    return Shown(game.board, [event.fact for event in game.table.story], said)


@cache
def played(scenario, two, number):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lobby, "new_seed", lambda: f"recap {scenario} {two} {number}")
        table = Table(scenario, BOB) if two else Table(scenario)
    shown = [listen(table.game)]
    while table.game.table.stage is not Stage.OVER:
        table.move(ANN, BOB)
        shown.append(listen(table.game))
    return table, shown


@pytest.fixture(params=GAMES, ids=str)
def games(request, sweep):
    return [played(*request.param, number) for number in range(20 if sweep else 1)]


def is_true(said, view, facts):
    """Whether the facts bear a sentence out. None for a kind that this does not judge."""
    field, slots, (section, kind) = view.field, said.slots, said.key.split(".")

    def named(slot, id):
        name = field.figures[id].name if id < len(field.figures) else field.name(id)
        return slots[slot].endswith(name)

    def of(kind):
        return [fact for fact in facts if isinstance(fact, kind)]

    if section == "blow":
        fell = [each for each in of(Fell) if named("victim", each.figure)]
        fell = [each for each in fell if "doer" not in slots or named("doer", getattr(each.cause, "by", -1))]
        if kind.startswith("by_"):
            return any(won_with(each.cause, kind[3:]) for each in fell)
        if kind in ("rock", "arrow", "covered", "charging", "high", "low"):
            aimed = (each for each in of(Threw) if named("victim", each.target))
            return bool(fell) and any(m.hit and named("doer", m.thrower) for t in aimed for m in t.missiles)
        return bool(fell)
    if section == "landing":
        health = Health.DEAD if kind == "dog" else kind
        return any(named("victim", each.figure) and each.health == health for each in of(Fell))
    if section == "poultice":
        return any(
            named("doer", t.healer) and named("victim", t.patient) and t.health == kind for t in of(Treated)
        )
    if said.key == "miss.all":
        count = sum(
            int(NUMBERS.get(word, word)) for word in re.findall(r"(\w+) (?:rock|arrow)", slots["missiles"])
        )
        misses = sum(not missile.hit for each in of(Threw) for missile in each.missiles)
        return misses - sum(not ball.hit for ball in of(BallThrown)) <= count <= misses
    if said.key in ("miss.duck", "miss.jump", "miss.spoiled"):
        balls = (b for b in of(BallThrown) if named("doer", b.thrower) and named("victim", b.target))
        return any(not ball.hit and kind in (ball.dodge, "spoiled") for ball in balls)
    if said.key == "turn.fled":
        return any(named("doer", each.victor) and named("victim", each.flight.piece) for each in of(Fled))
    if said.key in ("turn.also_dead", "turn.also_wounded"):
        listed = [each for each in field.figures if each.name in re.findall(r"\w+", slots["band"])]
        return bool(listed) and all(each.health in (kind[5:], Health.GONE) for each in listed)
    if said.key == "magic.earned":
        totems = NUMBERS[slots["totems"].split()[0]]
        return any(named("doer", each.shaman) and each.totems == totems for each in of(DanceJudged))
    if said.key == "score.point":
        scores = ((field.clans[each.clan].name, each.points) for each in of(PointScored))
        return (slots["clan"].split()[1], slots["points"]) in scores
    if said.key == "outlook.brink":
        [tally] = [t for t, clan in zip(view.tallies, field.clans, strict=True) if clan.name in slots["clan"]]
        return tally.losses + 1 == tally.break_point
    if (
        section == "headline"
        and (state := kind.rpartition("_")[2]) in ("dead", "wounded")
        and "name" in slots
    ):
        return any(
            each.name == slots["name"] and each.health in (state, Health.GONE) for each in field.figures
        )
    return None


def won_with(cause, hand):
    if not isinstance(cause, Beaten):
        return False
    corner = cause.bout.fighters.index(cause.by)
    return any(each.hands[corner] == hand and each.loser == 1 - corner for each in cause.bout.throws)


def lies(shown, doctor=lambda fact: fact):
    return {
        said.key
        for view, facts, sentences in shown
        for said in sentences
        if is_true(said, view, [doctor(fact) for fact in facts]) is False
    }


def test_what_is_said_is_true_of_the_facts(games):
    for _, shown in games:
        assert lies(shown) == set()


def test_that_check_fails_if_victor_and_loser_or_hit_and_miss_are_swapped():
    def swap_fighters(fact):
        if isinstance(fact, Fell) and isinstance(fact.cause, Beaten | Struck):
            return replace(fact, figure=fact.cause.by, cause=replace(fact.cause, by=fact.figure))
        return fact

    def swap_luck(fact):
        if isinstance(fact, Threw):
            return replace(fact, missiles=tuple(replace(each, hit=not each.hit) for each in fact.missiles))
        return fact

    shown = [*played("quarrel", True, 0)[1], *played("quarrel", False, 0)[1]]
    assert any(key.startswith("blow.by_") for key in lies(shown, swap_fighters))
    assert {"blow", "miss"} <= {key.split(".")[0] for key in lies(shown, swap_luck)}


def test_no_joke_comes_twice_in_a_game(games):
    for _, shown in games:
        occasions = defaultdict(set)
        for said in (said for each in shown for said in each.said if said.joke):
            occasions[said.joke].add(str(said.occasion))
        assert len(occasions) > 5
        assert [joke for joke, when in occasions.items() if len(when) > 1] == []


def test_jokes_vary_by_the_fingerprint_and_give_way_to_the_plain_line():
    lines, page = ["plain", "one", "two"], Page([], "a")
    told = [sentence(page, lines, {}, occasion) for occasion in (1, 2, 3, 1)]
    assert (sorted(told[:2]), told[2:]) == (["One", "Two"], ["Plain", told[0]])
    assert {sentence(Page([], str(seed)), lines, {}, 1) for seed in range(9)} == {"One", "Two"}


def test_the_snapshot_remembers_nobody_by_name(games):
    for table, _ in games:
        assert table.game.table.memory
        assert not re.search("Ann|Bob", repr((table.game.table.memory, table.game.table.jokes)))


def test_a_game_ends_with_a_saga_and_with_honours_and_a_replay_of_deeds(games):
    for table, _ in games:
        game, log = table.game, table.log
        assert len(history.saga_of(game, log)) in (2, 3)
        assert any(
            re.search(" (felled|beat|landed|cured|brought down) ", line)
            for line in history.honours_of(game, log)
        )
        record = history.record_of(game, log)
        best = max(record.story, key=lambda line: line.weight)
        assert best.deed in [caption.text for caption in replay_of(record, KITS).story]
