"""Grunting."""

import pytest


@pytest.mark.parametrize(
    ("talk", "allowed", "scolded", "why"),
    [
        ("grunts", "Ug ug 🦣", "rock", "is a real word"),
        ("generous", "Big rock good", "Big mammoth", "has 2 syllables"),
    ],
)
async def test_the_games_talk_rule_is_kept_and_a_breach_is_scolded_in_private(
    cave, talk, allowed, scolded, why
):
    await cave.open("caveman", talk=talk)
    await cave.refused(cave.slash(cave.ann, "grunt", words=scolded), why)
    await cave.slash(cave.ann, "grunt", words=allowed)
    assert cave.public[-1].text == f"🗿 **Ann:** {allowed}"


async def test_the_umpire_speaks_freely_and_can_let_everyone(cave):
    await cave.open("caveman", umpire=cave.cat)
    await cave.slash(cave.cat, "grunt", words="Absolutely disgraceful")
    assert "Absolutely disgraceful" in cave.public[-1].text

    await cave.slash(cave.cat, "umpire talk", setting="free")
    await cave.slash(cave.ann, "grunt", words="**Terribly** sorry, @everyone <@1>")
    assert cave.public[-1].text.endswith("\\*\\*Terribly\\*\\* sorry, @\u200beveryone \\<@1\\>")


async def test_a_saying_is_put_together_from_the_palette(cave):
    palette = await cave.slash(cave.ann, "grunt")
    assert palette.private
    assert not palette.buttons
    await cave.select(cave.ann, palette, "Add a grunt", "Uh-oh")
    await cave.select(cave.ann, palette, "Add a pictograph", "")
    assert not cave.public

    saying = palette.text.removeprefix("### 🗿 ")
    await cave.click(cave.ann, palette, "Say it")
    assert saying.startswith("Uh-oh. ")
    assert [seen.text for seen in cave.public] == [f"🗿 **Ann:** {saying}"]


async def test_the_palette_stops_before_a_saying_outgrows_its_button(cave):
    palette = await cave.slash(cave.ann, "grunt")
    for _ in range(20):
        if palette.menus:
            await cave.select(cave.ann, palette, "Add a grunt", "Boo-hoo")
    assert "a long speech" in palette.text
    assert len(palette.button("Say it")) <= 100


async def test_ordinary_messages_are_never_read(cave):
    await cave.open("caveman", talk="grunts")
    requests = len(cave.env.http_requests)
    await cave.ann.send(cave.channel, "A perfectly ordinary sentence")
    assert len(cave.env.http_requests) == requests
    assert not cave.env.bot.intents.message_content
