from cavegame.store.hands import LONGEST
from tests.store.samples import SNOWFLAKE, add, revision


async def test_hands_from_any_game_are_kept_newest_first_and_the_oldest_drop_off(database, games):
    first = await add(database, "a", hands={SNOWFLAKE: "0-" * (LONGEST // 2), 2: "2-"})
    await add(database, "b", hands={SNOWFLAKE: "1-"})
    assert await games.commit(first, revision(hands={SNOWFLAKE: "21"}))
    assert await games.hands.of([SNOWFLAKE, 3]) == {SNOWFLAKE: "211-" + "0-" * (LONGEST // 2 - 2)}


async def test_a_commit_that_comes_second_adds_no_hand(database, games):
    stored = await add(database)
    assert await games.commit(stored, revision(hands={1: "0-"}))
    assert not await games.commit(stored, revision(hands={1: "1-"}))
    assert await games.hands.of([1]) == {1: "0-"}


async def test_hands_go_with_the_last_game_that_had_one_or_when_forgotten(database, games):
    await add(database, "a", ended_at=1.0, hands={1: "0-", 2: "0-", 3: "0-"})
    await add(database, "b", hands={2: "1-", 3: "1-"})
    await games.delete_ended_before(2.0)
    await games.hands.forget(3)
    assert await games.hands.of([1, 2, 3]) == {2: "1-0-"}
