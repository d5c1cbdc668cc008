from io import BytesIO

from PIL import Image

from cavegame.render import drawing


def png():
    file = BytesIO()
    Image.new("RGB", (900, 700), "teal").save(file, "PNG")
    return file.getvalue()


async def clan_of(cave, member, server=None):
    return await cave.env.bot.club.clans.summary(member.id, server)


async def test_a_clan_is_reached_named_painted_and_posted_from_the_last_board(cave):
    await cave.open("caveman", scenario="first-hunt")
    await cave.click(cave.ann, await cave.slash(cave.ann, "end"), "End the game")
    home = await cave.click(cave.ann, cave.board, "My clan")
    assert home.private
    assert (await cave.game()).sides[0].name in home.text
    await cave.click(cave.ann, home, "Name")
    await cave.fill(cave.ann, name="Thunder Toe")
    await cave.select(cave.ann, home, "Pictograph", "Fish")
    assert "🐟 Thunder Toe" in home.text
    await cave.click(cave.ann, home, "Post it here")
    assert "The cave wall of Thunder Toe" in cave.public[-1].alts[0]
    await cave.click(cave.ann, home, "Post it here")
    await cave.refused(cave.click(cave.ann, home, "Post it here"), "still wet")
    assert "Thunder Toe" in (await cave.slash(cave.bob, "clan show", player=cave.ann)).text
    await cave.refused(cave.slash(cave.ann, "clan show", player=cave.bob), "Bob has no clan yet")
    await cave.refused(cave.slash(cave.bob, "clan show", player=cave.ann.user), "not in this server")


async def test_a_name_stays_text_wherever_it_is_shown(cave, sweep):
    name = "@everyone **{x}** <@"
    screens = [await cave.slash(cave.ann, "clan name", name=name)]
    await cave.open("caveman", cave.ann, cave.bob, scenario="quarrel")
    texts = []

    async def look():
        texts.extend(
            seen.text for seen in (*screens, *cave.public, *cave.private(cave.bob), *cave.dms(cave.bob))
        )

    await cave.play(cave.ann, cave.bob, after_each=look, until=None if sweep else lambda: cave.taps > 8)
    screens += [await cave.slash(cave.bob, "clan show"), await cave.slash(cave.ann, "me")]
    screens.append(await cave.click(cave.bob, cave.board, "Story"))
    await look()
    assert "\\*\\*{x}\\*\\*" in cave.board.text
    assert not [text for text in texts if "@everyone" in text or "**{x}" in text]

    await cave.click(cave.ann, await cave.click(cave.ann, screens[2], "Forget me"), "Yes, forget me")
    assert "{x}" not in repr(await cave.env.bot.service._games.load((await cave.game()).table.id))


async def test_a_drawing_is_checked_as_any_upload_is_and_can_be_rubbed_out(cave):
    home = await cave.slash(cave.ann, "clan paint", pictograph="moon", drawing=("art.png", png()))
    before = await clan_of(cave, cave.ann)
    assert (before.emoji, Image.open(BytesIO(before.badge)).width) == ("🌙", 128)
    for content, why in [(b"<svg/>", "Send a PNG"), (png() + bytes(drawing.MOST_BYTES), "The limit is 8 MB")]:
        assert why in (await cave.slash(cave.ann, "clan paint", drawing=("art.png", content))).text
    assert await clan_of(cave, cave.ann) == before
    await cave.click(cave.ann, home, "Drawing")
    await cave.fill(cave.ann, erase=True)
    assert (await clan_of(cave, cave.ann)).badge is None


async def test_a_moderator_resets_a_name_and_a_drawing_for_that_server_alone(cave):
    await cave.slash(cave.ann, "clan name", name="Rude Word")
    await cave.click(cave.ann, await cave.slash(cave.ann, "clan paint"), "Drawing")
    await cave.fill(cave.ann, drawing=[("art.png", png())])
    await cave.open("caveman", scenario="quarrel")
    await cave.refused(cave.slash(cave.bob, "clan reset", player=cave.ann), "moderators")
    assert "Rude Word" in cave.board.text
    assert (await cave.game()).board.field.clans[0].drawing

    await cave.slash(cave.member("Mo", moderator=True), "clan reset", player=cave.ann)
    assert "Rude Word" not in cave.board.text
    assert not (await cave.game()).board.field.clans[0].drawing
    assert not (await clan_of(cave, cave.ann, cave.guild.id)).badge
    elsewhere = await clan_of(cave, cave.ann, cave.guild.id + 1)
    assert (elsewhere.name, bool(elsewhere.badge)) == ("Rude Word", True)

    again = await cave.slash(cave.ann, "clan name", name="rúde-word")
    assert "A moderator has reset" in again.text
    assert elsewhere.history.first_name in again.text
    assert "Kind Word" in (await cave.slash(cave.ann, "clan name", name="Kind Word")).text


async def test_retiring_asks_first_and_an_old_button_cannot_retire_the_heir(cave):
    await cave.slash(cave.ann, "clan name", name="Old Guard")
    first, second = [await cave.slash(cave.ann, "clan retire") for _ in range(2)]
    assert (await clan_of(cave, cave.ann)).name == "Old Guard"
    await cave.click(cave.ann, first, "Retire it")
    heir = await clan_of(cave, cave.ann)
    assert heir.name in first.text
    assert heir.name != "Old Guard"
    assert "retired already" in (await cave.click(cave.ann, second, "Retire it")).text
    assert await clan_of(cave, cave.ann) == heir


async def test_a_lobby_shows_the_clans_that_will_take_the_field(cave):
    await cave.slash(cave.ann, "clan name", name="Thunder *Toe*")
    await cave.slash(cave.bob, "clan name", name="Wet Foot")
    await cave.slash(cave.ann, "caveman", scenario="quarrel")
    await cave.click(cave.bob, cave.board, "Join")
    assert "**Thunder \\*Toe\\*** (Red): Ann" in cave.board.text
    assert "**Wet Foot** (Ash): Bob" in cave.board.text
    assert "Wet Foot" in cave.board.alts[0]
    await cave.select(cave.bob, cave.board, "Pick a side", "Play for Red")
    assert "Wet Foot" not in cave.board.text + cave.board.alts[0]
    assert (await cave.game()).table.banners == {}
