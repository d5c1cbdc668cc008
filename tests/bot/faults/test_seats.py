"""The computer minding a seat, its player taking it back, and someone else taking it over."""

from tests.bot.faults.scenes import (
    BRAWL,
    DAY,
    MINUTE,
    SCUFFLE,
    SKIRMISH,
    begin,
    calls,
    game_of,
    go,
    moves_of,
    place_pieces,
    told,
    wait,
)

LONG_BRAWL = BRAWL.replace("rounds = 3", "rounds = 9")
STANDOFF = SKIRMISH.replace("rounds = 3", "rounds = 12").replace("[20, ", "[2, ").replace("[28, ", "[46, ")


async def stay_until_time_is_up(cave):
    await cave.click(cave.ann, cave.board, "Stay")
    await wait(cave, 5 * MINUTE)


async def lose_bob(cave):
    await place_pieces(cave, LONG_BRAWL)
    await stay_until_time_is_up(cave)
    assert "(away)" not in cave.board.text
    await stay_until_time_is_up(cave)
    assert "Bob (away)" in cave.board.text


async def test_after_two_missed_deadlines_the_computer_minds_the_seat_to_the_end(cave):
    await lose_bob(cave)
    assert "The computer minds the seat" in cave.board.text
    called, began = calls(cave, cave.bob), cave.env.now()
    await cave.play(cave.ann)
    assert (calls(cave, cave.bob), cave.env.now()) == (called, began)


async def test_missed_deadlines_must_be_in_a_row(cave):
    await place_pieces(cave, LONG_BRAWL)
    await stay_until_time_is_up(cave)
    await cave.click(cave.bob, cave.board, "Stay")
    await cave.click(cave.ann, cave.board, "Stay")
    await stay_until_time_is_up(cave)
    assert len(await told(cave, "Time ran out")) == 2
    assert "(away)" not in cave.board.text


async def test_any_move_takes_a_minded_seat_back_and_replaces_the_computers(cave):
    await lose_bob(cave)
    await cave.click(cave.bob, cave.board, "Stay")
    assert "(away)" not in cave.board.text
    assert (await moves_of(cave, 1))[-1].action.key == "stay"
    await cave.click(cave.ann, cave.board, "Stay")
    assert f"<@{cave.bob.id}>" in cave.board.text


async def test_a_seat_can_be_taken_back_out_of_turn(cave):
    await begin(cave, STANDOFF, cave.ann, cave.bob)
    for _ in range(2):
        await go(cave, cave.ann)
        await wait(cave, 5 * MINUTE)
    assert "Bob (away)" in cave.board.text
    assert "Welcome back" in (await cave.panel(cave.bob)).text
    await go(cave, cave.ann)
    assert f"<@{cave.bob.id}>" in cave.board.text


async def test_the_computer_never_plays_on_alone(cave):
    await lose_bob(cave)
    round = (await game_of(cave)).round
    await wait(cave, DAY)
    assert "Everyone has wandered off" in cave.board.text
    assert (await game_of(cave)).round == round


async def test_when_the_last_attentive_player_leaves_the_game_waits_for_the_absent(cave):
    await lose_bob(cave)
    await cave.click(cave.ann, await cave.slash(cave.ann, "leave"), "Leave anyway")
    assert "Everyone has wandered off" in cave.board.text
    await cave.play(cave.bob)


async def test_the_host_can_give_a_minded_seat_to_someone_else(cave):
    await lose_bob(cave)
    assert "for the host" in (await cave.slash(cave.cat, "umpire replace", seat="Bob")).text
    await cave.slash(cave.ann, "umpire replace", seat="Bob", player=cave.cat.user)
    await cave.click(cave.cat, cave.board, "Take the seat")
    assert "Bob" not in cave.board.text.splitlines()[1]
    assert "no seat" in (await cave.click(cave.bob, cave.board, "Stay")).text
    await cave.click(cave.ann, cave.board, "Stay")
    assert f"<@{cave.cat.id}>" in cave.board.text
    await cave.play(cave.ann, cave.cat)


async def test_a_newcomer_is_called_and_gets_a_whole_turn(cave):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await go(cave, cave.ann)
    await wait(cave, 5 * MINUTE - 5)
    await cave.slash(cave.ann, "umpire replace", seat="Bob", player=cave.cat.user)
    await cave.click(cave.cat, cave.board, "Take the seat")
    assert calls(cave, cave.cat) == 1
    await wait(cave, 5 * MINUTE - 1)
    assert not await moves_of(cave, 1)


async def test_a_player_replaced_in_a_bout_can_throw_no_more_hands(cave):
    await begin(cave, SCUFFLE, cave.ann, cave.bob)
    await cave.play(cave.ann, cave.bob, until=lambda: any(seen.hands for seen in cave.dms(cave.bob)))
    picker = cave.dms(cave.bob)[-1]
    hand = picker.hands[0]["custom_id"]
    await cave.slash(cave.member("Elder", moderator=True), "umpire replace", seat="Bob", player=cave.cat.user)
    await cave.click(cave.cat, cave.board, "Take the seat")
    assert not any(seen.buttons for seen in cave.dms(cave.bob))
    assert "no seat" in (await cave.press_anyway(cave.bob, picker, hand)).text
    assert cave.dms(cave.cat)[-1].hands
    await cave.play(cave.ann, cave.cat)


async def test_the_computer_answers_at_once_for_a_player_who_leaves(cave):
    await place_pieces(cave)
    await cave.click(cave.ann, cave.board, "Stay")
    await cave.click(cave.bob, await cave.slash(cave.bob, "leave"), "Leave anyway")
    assert "round 2" in cave.board.text
    await cave.play(cave.ann)
