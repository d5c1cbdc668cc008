"""Presses that come twice, together, or just too late."""

import asyncio
import pkgutil
import threading
from collections import defaultdict

import pytest

from tests.bot.faults.scenes import (
    BRAWL,
    EACH_GAME,
    MINUTE,
    SKIRMISH,
    begin,
    dance,
    duel,
    game_of,
    go,
    moves_of,
    place_pieces,
    react,
    told,
    wait,
)
from tests.bot.faults.wire import refusal


async def throws(cave):
    return [throw.hands for throw in (await game_of(cave)).view().throws]


@EACH_GAME
async def test_go_pressed_twice_plays_one_turn_and_the_second_gets_a_private_note(cave, source):
    await begin(cave, source)
    panel = await cave.panel(cave.ann)
    prompt = (await game_of(cave)).table.seats[0].draft.prompt
    presses = [cave.send_press(cave.ann, panel, panel.button("Go")) for _ in range(2)]
    await cave.env.settle()
    assert [move.prompt for move in await moves_of(cave, 0)].count(prompt) == 1
    [note] = [note for press in presses for note in press.followups]
    assert note.ephemeral
    assert "That moment has passed" in note.content


async def test_start_pressed_by_two_at_once_sets_the_toys_out_once(cave):
    await begin(cave, SKIRMISH, cave.ann, cave.bob, start=False)
    for member in (cave.ann, cave.bob):
        cave.send_press(member, cave.board, cave.board.button("Start"))
    await cave.env.settle()
    assert len(await told(cave, "Who goes first")) == 1


async def test_twenty_presses_on_one_board_all_count(cave):
    members = [cave.member(f"Pupil {number}") for number in range(20)]
    await cave.open("farmers", *members)
    await cave.play(*members, until=lambda: "Stay" in cave.board.labels)
    for member in members:
        cave.send_press(member, cave.board, cave.board.button("Stay"))
    await cave.env.settle()
    assert "round 2" in cave.board.text
    assert [len(await moves_of(cave, seat)) for seat in range(20)] == [len(await moves_of(cave, 0))] * 20
    assert {(await moves_of(cave, seat))[-1].action.key for seat in range(20)} == {"stay"}


async def test_a_hand_that_comes_as_its_throw_closes_is_answered_and_enters_no_other(cave):
    hers, his = await duel(cave)
    late = his.button("Paper")
    await cave.click(cave.ann, hers, "Rock")
    await cave.click(cave.bob, his, "Rock")
    assert "That moment has passed" in (await cave.press_anyway(cave.bob, his, late)).text
    assert len(await moves_of(cave, 1)) == 1
    assert len(his.hands) == 3


async def test_a_move_that_comes_after_its_deadline_is_not_kept_for_the_next_round(cave):
    await place_pieces(cave)
    late = cave.board.button("Up")
    await cave.click(cave.ann, cave.board, "Stay")
    await wait(cave, 5 * MINUTE)
    await cave.refused(cave.press_anyway(cave.bob, cave.board, late), "That moment has passed")


async def test_two_hands_at_once_from_two_places_count_as_one(cave):
    hers, his = await duel(cave)
    by_dm = cave.dms(cave.ann)[-1]
    cave.send_press(cave.ann, hers, hers.button("Rock"))
    cave.send_press(cave.ann, by_dm, by_dm.button("Paper"))
    await cave.env.settle()
    [counted] = await moves_of(cave, 0)
    await cave.click(cave.bob, his, "Scissors")
    assert await throws(cave) == [(counted.action.key, "scissors")]


async def test_a_hand_is_kept_over_a_restart_and_the_old_buttons_work(cave):
    hers, his = await duel(cave)
    await cave.click(cave.ann, hers, "Rock")
    await cave.restart()
    await cave.click(cave.bob, his, "Scissors")
    assert await throws(cave) == [("rock", "scissors")]


@pytest.mark.parametrize("after", [False, True], ids=["unheard", "heard"])
async def test_when_the_acknowledgement_fails_nothing_is_done_and_a_retry_rolls_once(cave, wire, after):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    panel, before = await cave.panel(cave.ann), await cave.snapshot()
    button = panel.button("Go")
    wire.fail("POST /interactions/*", refusal(404, 10062), after=after)
    cave.send_press(cave.ann, panel, button)
    await cave.env.settle()
    assert await cave.snapshot() == before
    assert cave.mover(cave.ann, cave.bob) is cave.ann

    await cave.click(cave.ann, panel, "Go")
    assert len(await told(cave, "shoots at")) == 2
    await cave.refused(cave.press_anyway(cave.ann, panel, button), "That moment has passed")


async def test_an_acknowledgement_that_the_library_sent_twice_counts(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    panel = await cave.panel(cave.ann)
    wire.fail("POST /interactions/*", refusal(400, 40060), after=True)
    await cave.click(cave.ann, panel, "Go")
    assert cave.mover(cave.ann, cave.bob) is cave.bob


async def test_a_vote_that_the_umpire_settled_is_not_settled_again_at_its_deadline(cave):
    vote = await dance(cave, umpire=cave.cat)
    await react(cave, cave.cat, vote, "🔥")
    settled = await cave.snapshot()
    await wait(cave, 3 * MINUTE)
    assert await cave.snapshot() == settled
    assert len(await told(cave, "The spirits")) == 1


@pytest.mark.parametrize(
    "slow", ["cavegame.render.render_queue.RenderQueue.run", "cavegame.store.games.Games.commit"]
)
async def test_a_game_that_is_held_up_holds_up_no_other(cave, monkeypatch, slow):
    await place_pieces(cave, BRAWL, cave.ann)
    first, gate, held = cave.channel, asyncio.Event(), []
    quick = pkgutil.resolve_name(slow)

    async def first_is_slow(*args, **more):
        if not held:
            held.append(args)
            await cave.env.external_wait(gate.wait(), reason="held up")
        return await quick(*args, **more)

    monkeypatch.setattr(slow, first_is_slow)
    cave.send_press(cave.ann, cave.board, cave.board.button("Stay"))
    await cave.env.settle()
    cave.channel = cave.guild.create_text_channel("next-door")
    await begin(cave, SKIRMISH, cave.bob)
    await go(cave, cave.bob)
    assert "round 2" in cave.board.text

    cave.channel = first
    assert "round 1" in cave.board.text
    gate.set()
    await cave.env.settle()
    assert "round 2" in cave.board.text


async def test_pictures_and_the_computers_thinking_stay_off_the_event_loop(cave, monkeypatch):
    threads = defaultdict(set)

    def watch(name):
        work = pkgutil.resolve_name(name)

        def watched(*args):
            threads[name].add(threading.current_thread())
            return work(*args)

        monkeypatch.setattr(name, watched)

    watch("cavegame_cogs.components.encode")
    watch("cavegame.tables.play.whim")
    await begin(cave, SKIRMISH)
    await cave.play()
    assert len(threads) == 2
    assert not any(threading.main_thread() in used for used in threads.values())
