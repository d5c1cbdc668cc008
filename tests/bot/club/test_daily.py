"""The daily hunt, as members play it."""

from random import Random

import pytest

from cavegame.club import daily_hunt
from cavegame.store.daily import Entry
from cavegame.tables.clocks import DAY, HOUR
from cavegame_cogs.screens.ids import Do
from tests.bot.seen import Seen, next_press

NEW_YEARS_EVE = 20453
"""The day before the simulated clock starts."""


@pytest.fixture(autouse=True)
def first_table_will_do(monkeypatch):
    monkeypatch.setattr(daily_hunt, "SEEDS_TRIED", 1)


async def step(cave, member, screen):
    """One press by someone who has read nothing, and whose hands are the same whoever they are."""
    _, button = next_press(member.id, [screen], None, Random(0))
    hurry = "Pick the rest for me" in screen.labels and "Pick the rest for me"
    assert len(screen.greens) <= 1
    await cave.click(member, screen, hurry or button["label"])


async def play_out(cave, member, screen):
    """The whole hunt is on the one message."""
    for _ in range(150):
        if "See my score" in screen.labels:
            return screen
        await step(cave, member, screen)
    raise AssertionError(f"the hunt did not end: {screen}")


async def hunt(cave, member):
    screen = await play_out(cave, member, await cave.slash(member, "daily"))
    await cave.click(member, screen, "See my score")
    return screen


async def seed_of_day(cave, day):
    return (await cave.env.bot.club.daily.store.hunt(NEW_YEARS_EVE + day)).seed


async def record(cave, member, screen):
    told = await cave.click(member, screen, "Record")
    return await cave.result.response.attachments[0].read(), told.text


async def test_a_hunt_holds_no_channel_and_keeps_its_seed_until_the_day_has_closed(cave, wire):
    await cave.open("caveman", cave.bob, start=False)
    public = [seen.text for seen in cave.public]
    screen = await cave.slash(cave.ann, "daily")
    seed, said = await seed_of_day(cave, 1), []
    while "See my score" not in screen.labels:
        await step(cave, cave.ann, screen)
        said.append(repr(screen.stored.components))
        if "As text" in screen.labels and len(said) < 4:
            for label in ("Story", "As text", "Rules"):
                assert (await cave.click(cave.ann, screen, label)).id != screen.id
    assert [seen.text for seen in cave.public] == public
    assert not cave.dms(cave.ann)

    file, text = await record(cave, cave.ann, screen)
    assert "without its seed" in text
    story = await cave.click(cave.ann, screen, "Story")
    assert "the seed is secret" in story.text
    game = screen.button("Story").split(":")[1]
    assert "not yours" in (await cave.press_anyway(cave.bob, screen, Do.STORY.id(game))).text
    assert "has no seed" in (await cave.press_anyway(cave.ann, screen, Do.REPLAY.id(game))).text
    await cave.click(cave.ann, screen, "See my score")
    assert "🥇 **Ann" in screen.text

    await cave.env.advance_time(DAY + HOUR / 2)
    yesterday = await cave.slash(cave.ann, "daily")
    await cave.click(cave.ann, yesterday, "Yesterday")
    assert seed not in repr([said, file, story, cave.private(cave.ann), cave.public])

    await cave.env.advance_time(HOUR)
    yesterday = await cave.slash(cave.ann, "daily")
    await cave.click(cave.ann, yesterday, "Yesterday")
    assert seed in yesterday.text
    assert seed.encode() in (await record(cave, cave.ann, yesterday))[0]


async def test_a_hunt_by_dm_outlasts_a_restart_and_joins_the_table_of_a_server_that_is_shown_it(cave):
    async def by_dm():
        return Seen((await cave.ann.user.slash("cavegame daily")).response._message)

    old = await by_dm()
    await cave.click(cave.ann, old, "Start")
    await cave.env.advance_time(HOUR)
    await cave.restart()
    screen = await by_dm()
    await cave.click(cave.ann, screen, "Carry on")
    await cave.click(cave.ann, screen, "Go")
    await cave.click(cave.ann, old, "Go")
    await cave.click(cave.ann, await play_out(cave, cave.ann, old), "See my score")
    assert "par ·" in old.text
    assert "table" not in old.text
    assert "Nobody is back yet" in (await cave.slash(cave.bob, "daily")).text
    await cave.slash(cave.ann, "daily")
    assert "🥇 Ann" in (await cave.slash(cave.bob, "daily")).text


async def test_a_score_is_shared_without_its_table_and_a_name_stays_text(cave):
    member = cave.member("**@everyone**")
    screen = await hunt(cave, member)
    copied = (await cave.click(member, screen, "Copy")).text
    await cave.click(member, screen, "Share")
    [shared] = cave.public
    heading, rounds, party, points = copied.split("\n")
    assert heading == "Cavegame daily hunt, 1 January 2026"
    assert set(rounds) <= set("⬜🟨🟥🍖")
    assert set(party) <= set("🧔🐕🤕💀")
    assert points.endswith("🔥 1 day")
    assert f"{rounds}\n{party}" in shared.text
    assert "@everyone" not in shared.text + screen.text
    assert not shared.alts
    theirs = await cave.click(cave.bob, shared, "Today's hunt")
    assert theirs.private
    assert "Start" in theirs.labels
    assert "Post each day's table here" not in theirs.labels
    assert "Only a moderator" in (await cave.press_anyway(cave.bob, theirs, Do.POST_HUNTS.id())).text


async def test_a_week_of_hunts_by_three_members(cave, sweep):
    """Cat misses the second day. Without `--sweep`, only Ann plays, and the week is two days long."""
    elder, members = cave.member("Elder", moderator=True), (cave.ann, cave.bob, cave.cat)[: 3 if sweep else 1]
    await cave.click(elder, await cave.slash(elder, "daily"), "Post each day's table here")
    await cave.env.advance_time(2 * HOUR)
    seeds = set()
    for day in range(1, 8 if sweep else 3):
        out = [member for member in members if (member, day) != (cave.cat, 2)]
        for member in out:
            streak = day - 2 if member is cave.cat and day > 2 else day
            assert f"🔥 {streak} day" in (await hunt(cave, member)).text
        seeds.add(seed := await seed_of_day(cave, day))
        if day % 2:
            await cave.restart()
        await cave.env.advance_time(DAY)
        assert len(cave.public) == len(seeds) == day
        # They all played alike, with the same dice.
        assert cave.public[-1].text.count("🥇") == len(out)
        assert seed in cave.public[-1].text
    # As if the bot had died between posting and noting it.
    await cave.env.bot.club.daily.store.note_posted(cave.guild.id, 0)
    await cave.restart()
    daily = cave.env.bot.club.daily
    assert len(cave.public) == day
    assert (await daily.store.post(cave.guild.id)).posted == NEW_YEARS_EVE + day
    await cave.click(elder, await cave.slash(elder, "daily"), "Stop posting tables")
    assert await daily.store.posts() == []


@pytest.mark.parametrize(
    ("status", "code", "posts", "kept"), [(500, 0, 1, True), (403, 50013, 0, True), (404, 10003, 0, False)]
)
async def test_a_post_is_tried_again_only_if_its_trouble_may_pass(cave, status, code, posts, kept):
    elder, store = cave.member("Elder", moderator=True), cave.env.bot.club.daily.store
    await cave.click(elder, await cave.slash(elder, "daily"), "Post each day's table here")
    await store.enter(cave.guild.id, NEW_YEARS_EVE + 1, Entry(cave.ann.id, "Ann", 120))
    cave.env.inject_error("POST", f"/channels/{cave.channel.id}/messages", status=status, code=code)
    await cave.env.advance_time(DAY + 2 * HOUR)
    assert (len(cave.public), bool(await store.posts())) == (posts, kept)
