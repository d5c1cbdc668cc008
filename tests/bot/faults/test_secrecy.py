"""Two games that differ only in a secret send the same to everyone but its owner."""

import json
import logging
import re

import pytest

from cavegame.rules.dice import fingerprint
from cavegame.tables import lobby
from cavegame_cogs import components
from tests.bot.faults.scenes import (
    BRAWL,
    EACH_GAME,
    FISTFIGHT,
    MINUTE,
    SCUFFLE,
    SEED,
    SKIRMISH,
    begin,
    duel,
    go,
    moves_of,
    place_pieces,
    wait,
)

ONE_EACH = BRAWL.replace("farmers = 4, hunters = 4", "farmers = 1, hunters = 1")


@pytest.fixture(autouse=True)
def menus_numbered_alike(monkeypatch):
    """Menus are numbered by chance, from nothing in the game."""
    monkeypatch.setattr(components, "sample", lambda numbers, count: numbers[:count])


def received(wire, member):
    """All that was sent where they can see it. Only the ids that Discord gave to messages are left out."""
    return sorted(
        (
            request.method,
            re.sub(r"\d{17,}$|\d{17,}(?=/callback|/messages/@)|(?<=interactions/)\d+", "", request.path),
            json.dumps({**request.body, "nonce": None}),
            sorted(request.files.items()),
        )
        for request in wire.sent()
        if request.reader in (None, member.id)
    )


async def pry(cave, member):
    """Look everywhere that there is to look."""
    for label in ("Story", "As text"):
        await cave.click(member, cave.board, label)
    await cave.panel(member)
    for command in ("record", "board", "me"):
        await cave.slash(member, command)


async def hand(cave, choice):
    hers, _ = await duel(cave)
    await cave.click(cave.ann, hers, choice)
    return lambda: cave.click(cave.bob, cave.dms(cave.bob)[-1], "Scissors")


async def hand_in_a_war(cave, choice):
    await begin(cave, FISTFIGHT, cave.ann, cave.bob)
    await cave.click(cave.ann, await cave.panel(cave.ann), "Charge")
    await cave.click(cave.ann, cave.private(cave.ann)[-1], "Go")
    await cave.click(cave.ann, cave.private(cave.ann)[-1], choice)
    return lambda: cave.click(cave.bob, cave.dms(cave.bob)[-1], "Scissors")


def draft(source):
    async def write(cave, stances):
        await begin(cave, source, cave.ann, cave.bob)
        panel = await cave.panel(cave.ann)
        for stance in stances:
            await cave.click(cave.ann, panel, stance)
        return lambda: cave.click(cave.ann, panel, "Go")

    return write


async def placing(cave, stance):
    await begin(cave, BRAWL, cave.ann, cave.bob)
    panel = await cave.panel(cave.ann)
    for label in (stance, "Go"):
        await cave.click(cave.ann, panel, label)
    return lambda: go(cave, cave.bob)


async def step(cave, ways):
    await place_pieces(cave, ONE_EACH)
    for way in ways:
        await cave.click(cave.ann, cave.board, way)
    return lambda: cave.click(cave.bob, cave.board, "Stay")


@pytest.mark.parametrize(
    ("keep_secret", "one", "other"),
    [
        pytest.param(hand, "Rock", "Paper", id="a hand"),
        pytest.param(hand_in_a_war, "Rock", "Paper", id="a hand in a war"),
        pytest.param(draft(SCUFFLE), ["Charge"], ["Hold", "Fall back"], id="a caveman draft"),
        pytest.param(draft(SKIRMISH), ["Charge!"], ["Stand still", "Run back"], id="a soldiers' draft"),
        pytest.param(placing, "At the front", "At the back", id="a Farmers placing"),
        pytest.param(step, ["Stay"], ["Stay", "Right"], id="a Farmers move"),
    ],
)
async def test_a_secret_changes_nothing_that_others_receive_until_it_is_revealed(
    afresh, wire, caplog, real_pictures, keep_secret, one, other
):
    async def watch(choice):
        caplog.clear()
        async with afresh() as cave:
            reveal = await keep_secret(cave, choice)
            await pry(cave, cave.bob)
            await pry(cave, cave.cat)
            await wait(cave, 2 * MINUTE)
            hidden = received(wire, cave.bob), received(wire, cave.cat), caplog.messages
            hers = received(wire, cave.ann)
            await reveal()
            return hidden, hers, received(wire, cave.cat)

    caplog.set_level(logging.DEBUG, "cavegame")
    caplog.set_level(logging.DEBUG, "cavegame_cogs")
    first, second = await watch(one), await watch(other)
    assert [seen == seen_too for seen, seen_too in zip(first, second, strict=True)] == [True, False, False]


async def test_nothing_but_its_fingerprint_depends_on_the_seed_before_a_die_or_a_hand_is_shown(
    afresh, wire, monkeypatch
):
    async def watch(seed):
        monkeypatch.setattr(lobby, "new_seed", lambda: seed)
        async with afresh() as cave:
            await cave.slash(cave.ann, "rps")
            await pry(cave, cave.ann)
            hidden = repr(received(wire, cave.ann)).replace(fingerprint(seed), "")
            return hidden, (await moves_of(cave, 1))[0].action

    seen = [await watch(f"{number:032}") for number in range(4)]
    assert len({hidden for hidden, _ in seen}) == 1
    assert len({hand for _, hand in seen}) > 1


@EACH_GAME
async def test_the_seed_is_in_no_traffic_and_no_log_before_the_end(cave, wire, caplog, source):
    async def look():
        if not cave.over:
            await cave.slash(cave.cat, "record")
            await cave.click(cave.cat, cave.board, "Story")
            assert SEED not in repr(wire.requests)

    caplog.set_level(logging.DEBUG, "cavegame")
    caplog.set_level(logging.DEBUG, "cavegame_cogs")
    await begin(cave, source, cave.ann, cave.bob)
    await pry(cave, cave.bob)
    await cave.play(cave.ann, cave.bob, after_each=look)
    assert SEED in cave.board.text
    assert SEED not in caplog.text
