"""The largest and the strangest that a game can be. The wire holds every request to Discord's limits."""

import re

import pytest

from cavegame.records.proof import faults
from cavegame.records.record import read
from cavegame.rules.dice import face, fingerprint
from cavegame.tables import words
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.text import plain
from tests.bot.faults.scenes import (
    SEED,
    SKIRMISH,
    begin,
    dance,
    doing,
    game_of,
    log_of,
    order,
    told,
    whole_story,
    withdraw,
)
from tests.discord_rules.breaches import breaches, breaches_in_command

NAMES = [
    "**Ug** _the_ `||bold||` ~~x~~",
    "@everyone <@1> <#2> [a](http://b)",
    "🦣🦴🔥👩‍👩‍👧",
    "Ελένη 穴居人 كهف",
    "# -# > \\",
]

SURROUNDED = """
game = "caveman"
title = "Surrounded"
blurb = "One archer, and everyone in range."
house_rules = { skull = false }
clans = [
    { at = [24, 18], specialists = ["archer"], lugs = 1, dogs = 0 },
    { at = [14, 18], lugs = 7, dogs = 0 },
    { at = [34, 18], lugs = 7, dogs = 0 },
    { at = [24, 8], lugs = 7, dogs = 0 },
]
"""


def as_shown(markdown):
    """What is left to read of a line in which all markup is escaped."""
    return re.sub(r"\\(\W|_)", r"\1", markdown).replace("\N{ZERO WIDTH SPACE}", "")


def test_the_checks_notice_a_breach():
    buttons = [{"type": 2, "custom_id": "same", "label": "🦴" * 41}] * 6
    body = {"components": [{"type": 10, "content": "x" * 4001}, {"type": 1, "components": buttons}]}
    assert set(breaches(body, {"a b.jpg": b""})) == {
        "over 4000 characters",
        "a repeated id",
        "text that may ping anyone",
        "an unsafe file name",
        "a row of neither one menu nor 1 to 5 buttons",
        "a label of over 80",
    }


async def test_the_command_tree_is_one_that_discord_takes(cave, wire):
    [registered] = wire.commands
    assert list(breaches_in_command(registered)) == []


@pytest.mark.parametrize(
    ("letter", "withdrawn"), [("*", ["attach_files"]), ("🦣", [])], ids=["words", "pictures"]
)
async def test_twenty_farmers_with_the_longest_names_lose_no_result(cave, letter, withdrawn):
    await withdraw(cave, *withdrawn)
    members = [cave.member(f"{letter * 30}{number:02}") for number in range(20)]
    await cave.open("farmers", *members, umpire=cave.member(letter * 32))
    await cave.play(*members, until=lambda: "Stay" in cave.board.labels)
    for _ in range(3):
        game, board = await game_of(cave), cave.board
        assert all(f"<@{person}>" in board.text for person in game.awaited_people())
        for member in members:
            towards = "Left" if game.side_of(*game.seats_of(member.id)) else "Right"
            cave.send_press(member, board, board.button(towards))
        await cave.env.settle()
        game = await game_of(cave)
        told = words.lines(game, (event for event in game.table.story if event.audience is None))
        story = await whole_story(cave)
        assert all(plain(line.text) in story for line in told)
    assert sum(len(event.rolls) for entry in await log_of(cave) for event in entry.events) >= 6
    await cave.click(cave.cat, cave.board, "As text")
    await cave.slash(members[0], "me")


@pytest.mark.parametrize("withdrawn", [[], ["attach_files"]], ids=["pictures", "words"])
async def test_the_most_crowded_war_keeps_its_buttons_and_its_whole_story(cave, withdrawn):
    await withdraw(cave, *withdrawn)
    members = [cave.member(f"{'_' * 31}{number}") for number in range(4)]
    await cave.open("caveman", *members, scenario="water-hole", lugs="12", dogs="2")
    mover = cave.mover(*members)
    panel = await cave.select(mover, await cave.panel(mover), "Pick who", "Everyone")
    for verb in [button["label"] for button in panel.buttons if doing(button) is Do.VERB]:
        await cave.click(mover, panel, verb)
        await cave.click(mover, panel, "Back" if "Undo" not in panel.labels else "Undo")
        await cave.select(mover, panel, "Pick who", "Everyone")

    async def look():
        assert "Your move" in cave.board.text

    await cave.play(*members, until=lambda: cave.hands >= 6, after_each=look)
    game, page = await game_of(cave), await cave.click(cave.cat, cave.board, "As text")
    words = page.text
    while "Next" in page.labels:
        words += (await cave.click(cave.cat, page, "Next")).text
    assert all(plain(line) in words for line in game.kit.narrator.in_words(game.view()))
    story = await whole_story(cave)
    assert all(plain(text) in story for text in await told(cave, ""))


async def test_an_archer_can_reach_all_of_more_targets_than_a_menu_holds(cave):
    await begin(cave, SURROUNDED, cave.ann, cave.bob, cave.cat, cave.member("Dan"))
    panel = await order(cave, cave.ann, ", archer", "Throw at")
    field = (await game_of(cave)).state.field
    offered = [option["label"] for menu in panel.menus for option in menu["options"]]
    enemies = [field.name(figure.id) for figure in field.figures if figure.clan]
    assert len(enemies) >= 32
    assert [name for name in enemies if not any(name in label for label in offered)] == []


async def test_an_archer_with_no_target_is_told_why_and_shown_no_empty_menu(cave):
    await cave.open("caveman", cave.ann, cave.bob, scenario="clan-war", skull="off")
    panel = await cave.select(cave.ann, await cave.panel(cave.ann), "Pick who", ", archer")
    assert "Throw at" not in panel.labels
    assert "nothing in reach" in panel.text
    assert all(menu["options"] for menu in panel.menus)


async def test_names_and_chants_show_as_typed_and_ping_nobody(cave, wire, real_pictures):
    members = [cave.member(name) for name in NAMES]
    await cave.open("farmers", *members)
    await cave.play(*members, until=lambda: "Stay" in cave.board.labels)
    teams = cave.board.text.splitlines()[1]
    assert not re.search(r"[*_`|~<>#\[\]]|@everyone|://", re.sub(r"\\.", "", teams))
    assert all(name in as_shown(teams) for name in NAMES)

    cave.channel = cave.guild.create_text_channel("next-door")
    vote = await dance(cave)
    await cave.click(cave.ann, vote, "Sing my own")
    await cave.fill(cave.ann, chant=" ".join(NAMES) + f" <@{cave.cat.id}>")
    assert f"“{' '.join(NAMES)} <@{cave.cat.id}>”" in as_shown(vote.text)
    assert cave.pings(cave.cat) == 0
    # An edit keeps the highlight of those who are awaited, and must give none to a name in a chant.
    allowed = [request.body.get("allowed_mentions", {}).get("users", ()) for request in wire.sent("PATCH *")]
    assert str(cave.cat.id) not in {str(person) for people in allowed for person in people}


async def test_twelve_shots_with_no_six_were_all_shown_with_their_odds_and_can_be_checked(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    while not cave.over:
        mover = cave.mover(cave.ann, cave.bob)
        panel = await cave.panel(mover)
        await cave.click(mover, panel, "More")
        assert "1 time in 6" in panel.text
        await cave.click(mover, panel, "Go")
    shown = re.findall(r"shoots at .* rolls (\d)", await whole_story(cave))
    assert shown == [str(face(SEED, index, 6)) for index in range(2, 14)]
    assert "6" not in shown
    await cave.click(cave.cat, cave.board, "Record")
    [saved] = wire.requests[-1].files.values()
    assert faults(read(saved), fingerprint(SEED)) == []
