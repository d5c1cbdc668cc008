async def test_the_umpire_releases_and_steers_a_beast_and_wakes_the_volcano_once(cave):
    await cave.open("caveman", umpire=cave.cat, scenario="first-hunt")
    await cave.slash(cave.cat, "umpire release", beast="cave bear")
    assert "stray cave bear" in cave.board.text
    told = await cave.slash(cave.cat, "umpire steer", beast="bear away")
    assert "shoos the stray cave bear" in told.text
    await cave.slash(cave.cat, "umpire erupt")
    assert "wakes the volcano" in cave.board.text
    await cave.refused(cave.slash(cave.cat, "umpire erupt"), "cannot be done")


async def test_the_beasts_are_picked_in_the_lobby_and_moved_by_a_green_button(cave):
    await cave.open("caveman", scenario="first-hunt", start=False)
    await cave.select(cave.ann, cave.board, "Pick a side", "Play for Beasts")
    await cave.click(cave.ann, cave.board, "Start")
    picker = await cave.panel(cave.ann)
    assert "You are the mammoth" in picker.text
    await cave.click(cave.ann, picker, id=picker.greens[0]["custom_id"])
    assert (await cave.game()).round == 2
