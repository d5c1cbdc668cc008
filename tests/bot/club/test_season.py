"""A season through the bot, with the clock advanced."""

from copy import copy

import pytest

from cavegame.club.season import How, Phase
from cavegame.tables.clocks import DAY, HOUR
from cavegame_cogs.publishing.season import DiscordVenue

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


class League:
    def __init__(self, cave):
        self.cave, self.env, self.elder = cave, cave.env, cave.member("Elder", moderator=True)
        self.members = [cave.ann, cave.bob, cave.cat, *map(cave.member, NAMES[3:])]

    async def begin(self, players, scenario="quick-battle", days=4):
        home = await self.cave.slash(self.elder, "league season", scenario=scenario, days=days)
        for member in self.members[:players]:
            await self.cave.click(member, self.table, "Join")
        await self.cave.click(self.elder, home, "Start now")

    @property
    def table(self):
        [table] = [seen for seen in self.cave.public if seen.text.startswith("## 🏆")]
        return table

    @property
    def threads(self):
        return self.cave.channel.threads

    async def season(self):
        return await self.env.bot.club.seasons.latest(self.cave.guild.id)

    def at(self, fixture):
        """The same server, as it is seen from a fixture's thread."""
        there = copy(self.cave)
        there.channel = next(thread for thread in self.threads if thread.id == fixture.thread)
        return there

    def players(self, fixture):
        return [self.members[at] for at in fixture.players]

    async def play(self, fixture):
        there = self.at(fixture)
        await there.play(
            *self.players(fixture), until=lambda: any("🏁" in seen.text for seen in there.public)
        )

    async def move(self, fixture):
        """Whoever is awaited plays until the other is, and is returned."""
        there, players = self.at(fixture), self.players(fixture)
        mover = there.mover(*players)
        await there.play(mover, until=lambda: f"<@{mover.id}>" not in there.board.text)
        return mover

    async def give_up(self, fixture, member):
        there = self.at(fixture)
        asked = await there.slash(member, "leave")
        if asked.buttons:
            await there.click(member, asked, id=asked.buttons[-1]["custom_id"])


@pytest.fixture
def league(cave):
    return League(cave)


async def test_a_season_of_eight_survives_a_withdrawal_and_restarts_and_is_crowned(league, cave, sweep):
    """Without --sweep one match is played out, and the rest are given up by the later in the alphabet."""
    await league.begin(8)
    for round in range(1, 8):
        season = await league.season()
        assert f"Round {round} of 7" in league.table.text
        if round == 3:
            warned = await cave.slash(league.members[7], "league leave")
            await cave.click(league.members[7], warned, "Withdraw")
            assert "Hal withdrew" in league.table.text
        for fixture in (await league.season()).live:
            if sweep or fixture.number == 1:
                await league.play(fixture)
            else:
                await league.give_up(fixture, league.members[max(fixture.players)])
            if fixture.number in (2, 12, 20):
                await cave.restart()
        await cave.env.advance_time(2 * HOUR)
    season = await league.season()
    assert season.phase is Phase.FINISHED
    assert season.fixtures[0].how is How.PLAYED
    assert [each.how for each in season.fixtures].count(How.WITHDRAWAL) == 5
    assert all(each.how and not each.game for each in season.fixtures)
    # Hal's last four matches were never opened.
    assert len({thread.name for thread in league.threads}) == len(league.threads) == 28 - 4
    await cave.restart()
    [crown] = [seen for seen in cave.public if "👑" in seen.text]
    best = max(range(7), key=[each.winner for each in season.fixtures].count)
    assert crown.alts
    assert sweep or f"<@{league.members[best].id}> wins season 1" in crown.text
    assert "The season is over" in league.table.text


async def test_someone_who_never_comes_is_reminded_twice_loses_and_is_then_withdrawn(league, cave):
    await league.begin(4)
    ghost = league.members[3]
    for _ in range(2):
        missed, other = (await league.season()).live
        assert ghost in league.players(missed)
        await league.give_up(other, league.players(other)[0])
        there = league.at(missed)
        if there.mover(*league.players(missed)) is not ghost:
            await league.move(missed)
        await cave.env.advance_time(3 * DAY + 60)
        await cave.restart()
        assert sum("⏰" in seen.text for seen in there.public) == 2
        await cave.env.advance_time(DAY)
        assert "never came" in there.public[-1].text
    assert "Dan withdrew · 0-0-3" in league.table.text


async def test_an_unfinished_match_is_lost_by_whoever_kept_it_waiting_longer(league, cave):
    await league.begin(3)
    [fixture] = (await league.season()).live
    assert "Ann has a bye" in league.table.text
    quick = await league.move(fixture)
    await cave.env.advance_time(4 * DAY - HOUR)
    await league.move(fixture)
    await cave.env.advance_time(2 * HOUR)
    settled = (await league.season()).fixtures[0]
    assert (settled.how, league.members[settled.winner]) == (How.ON_TIME, quick)


async def test_a_deadline_that_passed_while_the_bot_was_down_is_put_off(league, cave):
    await league.begin(3)
    await cave.env.advance_time(3.5 * DAY)
    await cave.env.bot.service.close()
    await cave.env.advance_time(DAY)
    await cave.restart()
    assert (await league.season()).round == 1
    await cave.env.advance_time(DAY + 60)
    assert (await league.season()).round == 2


@pytest.mark.parametrize("step", ["open_thread", "give_notice", "show"])
async def test_a_crash_between_a_post_and_its_record_doubles_nothing(league, cave, monkeypatch, errors, step):
    real = getattr(DiscordVenue, step)

    async def crash(*arguments):
        await real(*arguments)
        raise RuntimeError("crash")

    with monkeypatch.context() as patch:
        patch.setattr(DiscordVenue, step, crash)
        await league.begin(3)
        await cave.env.bot.service.close()
    assert errors
    errors.clear()
    await cave.env.advance_time(600)
    await cave.restart()
    [fixture], [_] = (await league.season()).live, league.threads
    welcome, board = league.at(fixture).public
    assert ("round 1 of season 1" in welcome.text, board.is_board) == (True, True)
    assert "Round 1 of 3" in league.table.text


async def test_without_threads_the_season_says_why_and_waits_with_no_clock_running(league, cave):
    cave.env.inject_error("POST", f"/channels/{cave.channel.id}/threads", status=403, code=50013, times=6)
    await league.begin(3)
    assert "Create Public Threads" in league.table.text
    await cave.env.advance_time(3 * HOUR + 60)
    [fixture] = (await league.season()).live
    assert fixture.due > cave.env.now().timestamp() + 4 * DAY - HOUR
    assert "Create Public Threads" not in league.table.text


async def test_entry_closes_by_itself_and_too_few_make_no_season(league, cave):
    home = await cave.slash(league.elder, "league season")
    await cave.click(league.elder, home, "Open a season")
    old = league.table
    join = old.button("Join")
    await cave.slash(cave.ann, "league join")
    await cave.env.advance_time(3 * DAY + 60)
    assert "Fewer than 3 joined" in league.table.text
    await cave.slash(league.elder, "league season", days=2)
    assert "That season is over" in (await cave.press_anyway(cave.bob, cave.public[-1], join)).text
    for member in league.members[:3]:
        await cave.slash(member, "league join")
    await cave.env.advance_time(2 * DAY + 60)
    [fixture] = (await league.season()).live
    assert league.at(fixture).board.greens


async def test_only_a_moderator_opens_starts_or_calls_off_a_season(league, cave):
    assert "for moderators" in (await cave.slash(cave.ann, "league season", days=3)).text
    assert "no season open" in (await cave.slash(cave.ann, "league join")).text
    assert "two sides" in (await cave.slash(league.elder, "league season", scenario="first-hunt")).text
    await league.begin(3)
    assert "open already" in (await cave.slash(league.elder, "league season", days=3)).text
    assert "has begun" in (await cave.slash(league.elder, "league join")).text
    for id in ("cg::season-start:1:", "cg::season-call-off:1:warned"):
        assert "for moderators" in (await cave.press_anyway(cave.ann, league.table, id)).text
    [fixture], home = (await league.season()).live, await cave.slash(league.elder, "league season")
    await cave.click(league.elder, home, "Call it off")
    assert (await league.season()).phase is Phase.PLAYING
    await cave.click(league.elder, home, "Call it off")
    assert "called off" in league.table.text
    assert "called off" in league.at(fixture).public[-1].text


async def test_forgetting_a_player_leaves_everyone_else_their_points(league, cave):
    await league.begin(3)
    await league.give_up((await league.season()).live[0], cave.cat)
    me = await cave.slash(cave.cat, "me")
    await cave.press_anyway(cave.cat, me, "cg::forget:0:")
    assert "Bob · **3**" in league.table.text
    assert "A former player withdrew" in league.table.text
    database = cave.env.bot.club.seasons._rows
    assert not await database.entered_by(cave.cat.id)
    stored = await database.latest(cave.guild.id)
    assert (b"Cat" in stored, str(cave.cat.id).encode() in stored) == (False, False)
    assert "Round 3 of 3" in league.table.text


async def test_neither_player_can_end_a_match_alone_or_give_away_a_seat(league, cave):
    await league.begin(3)
    [fixture] = (await league.season()).live
    there = league.at(fixture)
    await there.slash(cave.bob, "end")
    await there.press_anyway(cave.bob, there.board, f"cg:{fixture.game}:stop:0:")
    offer = f"cg:{fixture.game}:offer-seat:0:{cave.ann.id} Ann"
    told = await there.press_anyway(league.elder, there.board, offer)
    assert "part of a season" in told.text
    assert (await league.season()).live == [fixture]


async def test_a_deleted_thread_voids_its_match_and_a_deleted_channel_ends_the_season(league, cave):
    await league.begin(3)
    cave.env.backend.delete_channel(league.threads[0].id)
    await cave.env.settle()
    season = await league.season()
    assert (season.fixtures[0].how, season.round) == (How.VOID, 2)
    cave.env.backend.delete_channel(cave.channel.id)
    await cave.env.advance_time(5 * DAY)
    assert (await league.season()).phase is Phase.CALLED_OFF
