"""Whole games between people, with their hands picked by DM or in the channel."""

import re
from dataclasses import replace

import pytest

from tests.bot.faults.scenes import SQUABBLE, shelve, squabble


async def test_two_people_play_a_whole_war_picking_by_dm(cave):
    await cave.pick_a_fight(cave.ann, cave.bob)
    by_dm = set()

    async def note_dms():
        by_dm.update(m.id for m in (cave.ann, cave.bob) if any(seen.hands for seen in cave.dms(m)))

    await cave.play(cave.ann, cave.bob, after_each=note_dms)

    assert by_dm == {cave.ann.id, cave.bob.id}
    assert "🏁" in cave.board.text
    assert len(cave.public) < 30
    assert [seen.id for seen in cave.public if seen.buttons] == [cave.board.id]
    assert not any(seen.buttons for member in (cave.ann, cave.bob) for seen in cave.dms(member))
    assert cave.pings(cave.ann)
    assert cave.pings(cave.bob)


async def test_two_people_play_a_whole_war_with_their_dms_closed(cave):
    cave.close_dms(cave.ann, cave.bob)
    await squabble(cave, cave.ann, cave.bob)
    await cave.play(cave.ann, cave.bob)

    assert cave.hands
    assert not cave.dms(cave.ann) + cave.dms(cave.bob)


@pytest.mark.parametrize(("game", "options"), [("caveman", {"scenario": "short"}), ("farmers", {})])
async def test_the_posted_buttons_work_after_a_restart_following_every_press(cave, game, options):
    await shelve(cave, SQUABBLE)
    await cave.open(game, cave.ann, cave.bob, start=False, **options)
    await cave.restart()
    cave.stance = "Charge"
    await cave.play(cave.ann, cave.bob, after_each=cave.restart)
    assert "🏁" in cave.board.text


async def test_either_place_counts_once(cave):
    await cave.pick_a_fight(cave.ann, cave.bob)
    dm, window = cave.dms(cave.ann)[-1], await cave.panel(cave.ann)
    rock, paper = (hand["custom_id"] for hand in dm.hands[:2])
    assert [hand["custom_id"] for hand in window.hands] == [hand["custom_id"] for hand in dm.hands]

    await cave.click(cave.ann, window, id=rock)
    assert paper not in [hand["custom_id"] for hand in dm.hands + window.hands]
    await cave.refused(cave.press_anyway(cave.ann, window, paper), "your first answer stands")


async def test_nobody_can_pick_anothers_hand(cave):
    await cave.pick_a_fight(cave.ann, cave.bob)
    anns = cave.dms(cave.ann)[-1].hands[0]["custom_id"]
    await cave.refused(cave.press_anyway(cave.bob, cave.board, anns), "someone else's choice")
    await cave.refused(cave.press_anyway(cave.cat, cave.board, anns), "no seat")


async def test_the_hands_that_ended_a_bout_are_told(cave):
    await cave.pick_a_fight(cave.ann, cave.bob)
    await cave.play(cave.ann, cave.bob, until=lambda: "Pick my hand" not in cave.board.labels)
    last_throw = re.search(r"-# (.* (beat|lost to) .*)", cave.dms(cave.ann)[-1].text)[1]
    assert last_throw in (await cave.click(cave.cat, cave.board, "Story")).text


async def test_out_of_turn_stale_strange_and_forged_presses_change_nothing(cave):
    await cave.open("steven", cave.ann, cave.bob)
    first = cave.mover(cave.ann, cave.bob)
    second = cave.bob if first is cave.ann else cave.ann
    green = cave.board.greens[0]["custom_id"]
    await cave.refused(cave.click(second, cave.board, id=green), "It is not your move")
    await cave.refused(cave.click(cave.cat, cave.board, id=green), "no seat")

    panel = await cave.panel(first)
    go = panel.button("Go")
    await cave.refused(cave.press_anyway(second, cave.board, go), "someone else's choice")
    await cave.refused(
        cave.press_anyway(first, panel, go.replace(":go:", ":stance:") + "nap"), "not on offer"
    )
    await cave.refused(
        cave.press_anyway(first, panel, go.replace(":go:", ":fly:")), "do not know that button"
    )
    await cave.refused(cave.press_anyway(first, panel, "cg:00ff:go:1:"), "no longer kept")

    await cave.click(first, panel, "Go")
    await cave.refused(cave.press_anyway(first, panel, go), "That moment has passed")


async def test_a_rematch_keeps_the_people_and_the_rules_and_can_be_asked_for_once(cave):
    await cave.open("farmers", cave.ann, cave.bob, farmers="2", hunters="1", pace="slow")
    await cave.play(cave.ann, cave.bob)
    old, rematch = cave.board, cave.board.button("Rematch")
    await cave.refused(cave.click(cave.cat, old, "Rematch"), "for those who played")

    await cave.click(cave.bob, old, "Rematch")
    assert "Start" in cave.board.labels
    assert all(word in cave.board.text for word in ("Ann", "Bob", "Slow"))
    assert (await cave.game()).table.house_rules == {"farmers": "2", "hunters": "1"}
    await cave.refused(cave.press_anyway(cave.ann, old, rematch), "Another game has been opened")


async def test_leaving_gives_the_seat_to_the_computer_and_the_last_to_leave_is_asked_first(cave):
    await cave.open("steven", cave.ann, cave.bob)
    await cave.refused(cave.slash(cave.cat, "leave"), "not in this game")
    await cave.slash(cave.ann, "leave")
    assert "Computer" in cave.board.text
    assert cave.mover(cave.bob)

    question = await cave.slash(cave.bob, "leave")
    assert not cave.over
    await cave.click(cave.bob, question, "End the game")
    assert "called off" in cave.board.text


async def test_only_the_host_the_umpire_or_a_moderator_ends_a_game_and_only_after_confirming(cave):
    await cave.open("steven", cave.ann, cave.bob)
    await cave.refused(cave.slash(cave.bob, "end"), "the host, the umpire or a moderator")
    elder = cave.member("Elder", moderator=True)
    question = await cave.slash(elder, "end")
    assert not cave.over
    await cave.refused(cave.press_anyway(cave.bob, cave.board, question.button("End the game")), "the host")

    await cave.click(elder, question, "End the game")
    assert "called off" in cave.board.text


async def test_the_board_can_be_called_to_the_bottom_or_read_as_text(cave):
    await cave.open("steven", cave.ann, cave.bob)
    before = cave.board.id
    await cave.slash(cave.cat, "board")
    assert cave.board.id == cave.public[-1].id != before

    words = await cave.slash(cave.cat, "board", text=True)
    game = await cave.game()
    assert words.private
    assert not words.alts
    assert all(line in words.text for line in game.kit.narrator.in_words(game.view()))


async def test_a_private_screen_too_old_to_be_edited_is_cleared_by_a_press_on_it(cave):
    await cave.pick_a_fight(cave.ann, cave.bob, pace="slow")
    window = await cave.panel(cave.ann)
    await cave.env.advance_time(3600)
    dm = cave.dms(cave.ann)[-1]
    rock = dm.hands[0]["custom_id"]
    await cave.click(cave.ann, dm, id=rock)

    before = await cave.snapshot()
    await cave.click(cave.ann, window, id=rock)
    assert not window.buttons
    assert await cave.snapshot() == before


async def test_only_the_process_that_hears_a_server_plays_its_deadlines(cave):
    await cave.open("steven", cave.ann, cave.bob)
    before, elsewhere = await cave.snapshot(), ((cave.guild.id >> 22) + 1) % 2
    cave.env.bot.publisher._settings = replace(
        cave.env.bot.publisher._settings, shard_count=2, shard_ids=[elsewhere]
    )
    for _ in range(10):
        await cave.env.advance_time(60)
    assert await cave.snapshot() == before

    await cave.restart()
    assert "Hurry" in cave.board.text


async def test_whoever_must_wait_is_offered_a_draft_which_has_its_go_when_the_turn_comes(cave):
    await cave.open("steven", cave.ann, cave.bob, scenario="quick-battle")
    busy = cave.mover(cave.ann, cave.bob)
    idle = cave.bob if busy is cave.ann else cave.ann
    panel = await cave.panel(idle)
    await cave.click(idle, panel, "Draft my next turn")
    assert [button["label"] for button in panel.greens] == ["Keep it for my turn"]
    await cave.click(busy, await cave.panel(busy), "Go")
    assert [button["label"] for button in panel.greens] == ["Go"]
