"""A crash can leave a private screen that is in no record. A press on it clears it."""

from cavegame_cogs.publishing.sent_messages import SentMessages
from tests.bot.faults.scenes import duel, game_of, wait


async def test_a_picker_that_was_never_recorded_is_found_when_it_is_pressed_twice(cave):
    _, picker = await duel(cave)
    games, id = cave.env.bot.service._games, (await game_of(cave)).table.id
    rock = picker.button("Rock")
    stored = await games.load(id)
    sent = SentMessages.read(stored.posts)
    del sent.pickers[cave.bob.id]
    await games.save_posts(id, sent.save(), showing=stored.version)

    await cave.click(cave.bob, picker, id=rock)
    assert picker.hands
    await cave.click(cave.bob, picker, id=rock)
    await wait(cave, 10)
    assert not [seen for seen in cave.dms(cave.bob) if seen.hands]


async def test_a_panel_that_was_left_behind_is_cleared_by_a_press_once_the_game_is_over(cave):
    await cave.open("steven", cave.ann, cave.bob)
    mover = cave.mover(cave.ann, cave.bob)
    panel = await cave.panel(mover)
    # Past its token's life the publisher cannot reach it, any more than one that it never recorded.
    await cave.slash(cave.ann, "pause")
    await wait(cave, 20 * 60)
    elder = cave.member("Elder", moderator=True)
    await cave.click(elder, asked := await cave.slash(elder, "end"), asked.labels[0])
    assert cave.over
    await cave.click(mover, panel, "Go")
    assert not panel.buttons
    assert "That game is over" in panel.text
