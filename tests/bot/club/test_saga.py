from cavegame.games.caveman.rules.pieces import Health
from cavegame.tables.clocks import DAY

ONWARD = "On with the year"


async def begin(cave, member):
    await cave.click(member, await cave.slash(member, "clan saga"), "Begin the year")


def home(cave, member):
    return cave.private(member)[-1]


async def set_out(cave, member):
    screen = home(cave, member)
    [green] = screen.greens
    await cave.click(member, screen, id=green["custom_id"])


async def saga_of(cave, member):
    return await cave.env.bot.club.sagas.summary(member.id)


async def test_a_year_is_played_whole_on_green_buttons_with_a_friend_a_long_rest_and_a_restart(cave):
    ann, bob, buried, wounded, ever_wounded = cave.ann, cave.bob, set(), set(), 0
    await begin(cave, ann)
    for moon in range(6):
        assert f"moon {moon + 1} of 6" in home(cave, ann).text
        await set_out(cave, ann)
        if moon == 1:
            await cave.click(bob, cave.board, "Join")
        await cave.click(ann, cave.board, "Start")
        if moon == 2:
            await cave.restart()
            await cave.env.advance_time(40 * DAY)
            await cave.click(ann, await cave.slash(ann, "clan saga"), "Back to the game")
        await cave.play(ann, bob, until=lambda moon=moon: ended(cave) > moon)
        ours = (await cave.game()).state.field.members(0)
        assert not {figure.name for figure in ours} & (buried | wounded)
        buried |= {figure.name for figure in ours if figure.health is Health.DEAD}
        wounded = {figure.name for figure in ours if figure.health is Health.WOUNDED}
        ever_wounded += len(wounded)
        last = [seen for seen in cave.public if ONWARD in seen.labels][-1]
        if moon == 1:
            friend = await cave.click(bob, last, ONWARD)
            assert f"<@{ann.id}>'s saga" in friend.text
            assert friend.labels == ["My own saga"]
        await cave.click(ann, last, ONWARD)
    winter, saga = home(cave, ann), await saga_of(cave, ann)
    assert buried
    assert ever_wounded
    assert f"You stored **{saga.year.meat} meat**" in winter.text
    assert all(name in winter.text for name in buried)
    assert saga.winters == saga.year.survived
    assert await saga_of(cave, bob) is None
    await cave.click(ann, winter, "Another year")
    assert "moon 1 of 6" in home(cave, ann).text
    assert (await saga_of(cave, ann)).winters == saga.winters


def ended(cave):
    return sum(ONWARD in seen.labels for seen in cave.public)


async def test_an_old_screen_opens_no_second_game_and_shows_how_things_stand(cave):
    await begin(cave, cave.ann)
    old = home(cave, cave.ann)
    await cave.slash(cave.ann, "clan saga")
    await set_out(cave, cave.ann)
    await cave.refused(cave.click(cave.ann, old, id=old.greens[0]["custom_id"]), "has moved on")
    assert old.labels == ["Back to the game", "Start the year again"]


async def test_giving_up_a_year_is_warned_of_first(cave):
    await begin(cave, cave.ann)
    await set_out(cave, cave.ann)
    screen = await cave.slash(cave.ann, "clan saga")
    await cave.click(cave.ann, screen, "Start the year again")
    assert (await saga_of(cave, cave.ann)).outing
    await cave.click(cave.ann, screen, "Give up the year")
    assert "What shall we do?" in screen.text


async def test_a_sagas_first_screens_say_who_goes_and_what_joining_means(cave):
    await begin(cave, cave.ann)
    assert "1 totem (1 meat less)" in home(cave, cave.ann).text
    assert "**13 of 13** can go, counting the dog" in home(cave, cave.ann).text
    await set_out(cave, cave.ann)
    clan = await cave.env.bot.club.clans.summary(cave.ann.id, None)
    assert f"**{clan.name}** (Red): Ann" in cave.board.text
    assert "Join to share the clan" in cave.board.text
