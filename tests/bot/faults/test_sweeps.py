"""For each N, the Nth request of a whole game fails, or the Nth write. It must be the same game."""

import re
from functools import partial
from random import Random

import msgspec
import pytest

from tests.bot.faults.persistent import play_out
from tests.bot.faults.scenes import EACH_GAME, log_of, shelve, wait
from tests.bot.faults.wire import dropped, refusal

SAMPLE = 2
CALM_GAMES = {}
EITHER_MOMENT = pytest.mark.parametrize("after", [False, True], ids=["before", "after"])


def comparable(log):
    """A clan's key is drawn when it is founded, so each is numbered as it first appears."""
    text, keys = msgspec.json.encode(log).decode(), {}
    return re.sub(r"clan-[0-9a-f]{16}", lambda key: str(keys.setdefault(key[0], len(keys))), text)


@pytest.fixture
def play(afresh, wire, disk, source):
    async def whole_game(sabotage=lambda: None):
        """Gives all that must not differ, and how many requests and writes it took."""
        async with afresh() as cave:
            name = await shelve(cave, source)
            requests, writes = len(wire.requests), disk.writes
            sabotage()
            await play_out(cave, wire, name)
            await wait(cave, 10)
            assert await cave.env.bot.service._games.unpublished() == []
            lasting = [*cave.public, *cave.dms(cave.ann), *cave.dms(cave.bob)]
            assert [seen.id for seen in lasting if seen.buttons] == [cave.board.id]
            verdicts = [seen.text for seen in cave.public if "How many totems" in seen.text]
            outcome = comparable(await log_of(cave)), cave.board.text, cave.board.alts, verdicts
            return outcome, len(wire.requests) - requests, disk.writes - writes

    return whole_game


@pytest.fixture
async def calm_game(play, source):
    """What `play` gives when nothing fails. It is played once for each game."""
    if source not in CALM_GAMES:
        CALM_GAMES[source] = await play()
    return CALM_GAMES[source]


@pytest.fixture
def numbers(request, sweep):
    return lambda count: range(count) if sweep else Random(request.node.name).sample(range(count), SAMPLE)


@EACH_GAME
@EITHER_MOMENT
async def test_any_one_request_can_fail(play, calm_game, wire, numbers, after):
    undisturbed, requests, _ = calm_game
    for number in numbers(requests):
        error = (refusal(500), dropped(), refusal(504), TimeoutError())[number % 4]
        outcome, _, _ = await play(partial(wire.fail, "*", error, after=after, skip=number))
        [struck] = wire.faults[0].struck
        assert outcome == undisturbed, f"request {number}: {struck.method} {struck.path}"
    print(f"{len(numbers(requests))} of {requests} requests failed in turn")


@EACH_GAME
@EITHER_MOMENT
async def test_any_one_write_can_fail(play, calm_game, disk, numbers, after):
    undisturbed, _, writes = calm_game
    for failures, number in enumerate(numbers(writes), 1):
        outcome, _, _ = await play(partial(disk.fail, after=after, skip=number))
        assert (outcome, disk.failures) == (undisturbed, failures), f"write {number}"
    print(f"{len(numbers(writes))} of {writes} writes failed in turn")
