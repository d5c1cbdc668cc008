"""A roll is made on the screen where the player already is."""

from tests.bot.stored.stops import rolling


async def test_a_roll_follows_go_with_no_call_and_lands_in_a_picture_after_a_restart(cave):
    await rolling(cave)
    await cave.restart()
    screen = cave.private(cave.ann)[-1]
    assert screen.labels == ["Roll"] == [button["label"] for button in screen.greens]
    await cave.click(cave.ann, screen, "Roll")
    landed = cave.private(cave.ann)[-1]
    assert landed.id == screen.id
    assert [file["filename"].split("-")[0] for file in landed.stored.attachments] == ["rollstrip"]
    assert any(word in landed.text for word in (" rolls ", " roll "))
    assert (cave.pings(cave.ann), cave.dms(cave.ann)) == (0, [])
