"""Challenges, seats, the chair and giving up, as people meet them in Discord."""

from tests.bot.faults.scenes import MINUTE, wait


async def test_a_challenge_sends_no_dm_and_counts_for_nothing_until_it_is_accepted(cave):
    await cave.slash(cave.ann, "rps", opponent=cave.bob)
    assert "Wait for the answer" in (await cave.slash(cave.ann, "rps", opponent=cave.bob)).text
    assert (cave.dms(cave.bob), cave.pings(cave.bob)) == ([], 1)
    assert "open games" not in (await cave.slash(cave.bob, "me")).text
    assert "not for you" in (await cave.click(cave.cat, cave.board, "Accept")).text
    assert (await cave.click(cave.bob, cave.board, "Accept")).hands
    assert cave.dms(cave.ann)[-1].hands


async def test_a_challenge_is_declined_or_lapses(cave):
    await cave.slash(cave.ann, "rps", opponent=cave.bob)
    await cave.click(cave.bob, cave.board, "Decline")
    await cave.slash(cave.ann, "rps", opponent=cave.cat)
    await wait(cave, 11 * MINUTE)
    declined, lapsed = cave.public
    assert "declined" in declined.text
    assert "Nobody came" in lapsed.text
    assert declined.buttons == lapsed.buttons == []


async def test_leave_end_and_record_reach_a_bout_and_ask_where_there_are_two(cave):
    await cave.slash(cave.ann, "rps")
    assert (await cave.slash(cave.ann, "record")).stored.attachments
    await cave.click(cave.ann, await cave.slash(cave.ann, "leave"), "End the game")
    assert (await cave.slash(cave.ann, "record")).stored.attachments
    await cave.slash(cave.ann, "steven")
    await cave.click(cave.ann, cave.public[-1], "Start")
    await cave.slash(cave.ann, "rps")
    for command in ("leave", "record", "end"):
        asked = await cave.slash(cave.ann, command)
        assert "Which game" in asked.text
    await cave.click(cave.ann, asked, "Bout: Ann v Computer")
    await cave.click(cave.ann, asked, "End the game")
    assert (await cave.game()).table.stage == "playing"


async def test_a_losing_player_is_warned_and_can_offer_to_stop_instead(cave):
    await cave.open("steven", cave.ann, cave.bob, scenario="quick-battle")
    for _ in range(4):
        await cave.step(cave.ann, cave.bob)
    warned = await cave.slash(cave.bob, "leave")
    assert "counts as your loss" in warned.text
    await cave.click(cave.bob, warned, "Offer to stop")
    await cave.click(cave.ann, cave.board, "Agree to stop")
    assert "agreed to stop" in cave.board.text
    assert "No finished games" in (await cave.slash(cave.bob, "me")).text


async def test_the_host_approves_an_umpire_from_the_board(cave):
    await cave.open("caveman", scenario="first-hunt")
    await cave.slash(cave.cat, "umpire claim")
    await cave.refused(cave.click(cave.cat, cave.board, "Approve umpire"), "Only the host")
    await cave.click(cave.ann, cave.board, "Approve umpire")
    assert "⚖️ Cat" in cave.board.text


async def test_the_seats_screen_and_the_warning_before_the_chair(cave):
    await cave.open("farmers", cave.ann, cave.bob, start=False)
    await cave.select(cave.ann, cave.board, "Pick a side", "Add a seat with Farmers")
    warned = await cave.click(cave.ann, cave.board, "Be umpire")
    assert (warned.private, warned.labels) == (True, ["Be umpire anyway"])
    screen = await cave.click(cave.ann, cave.board, "Seats")
    await cave.select(cave.ann, screen, "Pick a seat", "Ann 2")
    await cave.click(cave.ann, screen, "Move to Hunter-gatherers")
    await cave.select(cave.ann, screen, "Pick a seat", "Bob")
    await cave.click(cave.ann, screen, "Send its owner away")
    assert "**Hunter-gatherers**: Ann 2\n" in cave.board.text


async def test_forgetting_someone_edits_no_finished_board(cave):
    await cave.open("farmers", cave.ann, cave.bob, farmers="1", hunters="1")
    await cave.play(cave.ann, cave.bob)
    shown = cave.board.text
    asked = await cave.click(cave.bob, await cave.slash(cave.bob, "me"), "Forget me")
    await cave.click(cave.bob, cave.private(cave.bob)[-1] if asked is None else asked, "Yes, forget me")
    assert cave.board.text == shown
    stored = await cave.env.bot.service._games.load((await cave.game()).table.id)
    assert b"Bob" not in stored.snapshot + stored.posts
    assert (await cave.game()).names() == ["Ann", "A former player"]
