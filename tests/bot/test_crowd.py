"""The chant palette, and the board's Grunt and Cheer buttons."""

from tests.bot.test_votes import the_vote


async def test_a_chant_is_built_from_the_panel_and_then_from_the_open_vote(cave):
    await cave.open("caveman", scenario="first-hunt")
    panel = await cave.panel(cave.ann)
    await cave.click(cave.ann, panel, "Hold")
    await cave.select(cave.ann, panel, "Pick who", ", shaman")
    await cave.click(cave.ann, panel, "Dance")
    palette = await cave.click(cave.ann, panel, "Build a chant")
    await cave.click(cave.ann, palette, "Ooga")
    await cave.select(cave.ann, palette, "Add a pictograph", "Big beast")
    await cave.click(cave.ann, panel, "Go")
    vote = the_vote(cave)
    assert "“Ooga 🔥 🦣”" in vote.text

    await cave.click(cave.ann, palette, "Start again")
    assert "in silence" in vote.text
    await cave.refused(cave.click(cave.cat, vote, "Build a chant"), "no seat")
    palette = await cave.click(cave.ann, vote, "Build a chant")
    await cave.click(cave.ann, palette, "Type or draw")
    await cave.fill(cave.ann, chant="Hoo")
    assert "“Hoo”" in palette.text
    await cave.click(cave.ann, palette, "WAH!")
    assert "“Hoo WAH! ⚡”" in vote.text

    assert all(seen.greens[0]["label"] == "Hear the verdict" for seen in (panel, vote, cave.board))
    assert "Go" in (await cave.click(cave.ann, vote, "Hear the verdict")).labels
    assert "left to the rocks" in vote.text
    await cave.refused(cave.click(cave.ann, palette, "Ooga"), "That vote has closed")


async def test_cheers_are_counted_on_the_board_and_a_grunt_is_public(cave):
    await cave.open("caveman", scenario="first-hunt")
    posted = len(cave.public)
    await cave.refused(cave.click(cave.ann, cave.board, "Cheer"), "for onlookers")
    cheer = cave.board.buttons[-1]["custom_id"]
    for _ in range(3):
        await cave.click(cave.cat, cave.board, id=cheer)
    await cave.refused(cave.click(cave.cat, cave.board, id=cheer), "hoarse")
    await cave.env.advance_time(15)
    await cave.click(cave.cat, cave.board, id=cheer)
    assert (cave.board.labels[-2:], len(cave.public)) == (["Cheer", "Cheer · 4"], posted)

    palette = await cave.click(cave.cat, cave.board, "Grunt")
    assert palette.private
    await cave.select(cave.cat, palette, "Add a grunt", "Bonk")
    for _ in range(5):
        await cave.click(cave.cat, palette, "Say it")
    assert "Bonk!" in cave.public[-1].text
    await cave.refused(cave.click(cave.cat, palette, "Say it"), "get a grunt in")
