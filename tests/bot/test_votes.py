"""Dancing for totems, and the umpire."""

from io import BytesIO

import pytest
from PIL import Image

from cavegame.render import drawing

NONE, ONE, TWO = "👎", "🗿", "🔥"


def png(size=(40, 30)):
    file = BytesIO()
    Image.new("1", size).save(file, "PNG")
    return file.getvalue()


async def plan_a_dance(cave, umpire=None):
    await cave.open("caveman", cave.ann, cave.bob, umpire=umpire, skull="off", scenario="clan-war")
    await cave.play(cave.bob, until=lambda: cave.due(cave.ann))
    panel = await cave.panel(cave.ann)
    await cave.click(cave.ann, panel, "Hold")
    await cave.select(cave.ann, panel, "Pick who", ", shaman")
    await cave.click(cave.ann, panel, "Dance")
    return panel


async def dance(cave, umpire=None):
    await cave.click(cave.ann, await plan_a_dance(cave, umpire), "Go")
    return the_vote(cave)


def the_vote(cave):
    return next(
        seen for seen in cave.public if seen.text.startswith("### 🔴") and "How many totems" in seen.text
    )


async def totems(cave):
    return (await cave.game()).state.field.clans[0].totems


async def react(cave, member, vote, emoji):
    await member.react(cave.handle(vote), emoji)


async def test_the_umpires_reaction_settles_it_once_and_the_game_plays_to_its_end(cave):
    vote = await dance(cave, umpire=cave.cat)
    assert [reaction.emoji for reaction in vote.stored.reactions] == [NONE, ONE, TWO]
    assert cave.pings(cave.cat)
    await react(cave, cave.ann, vote, TWO)
    await react(cave, cave.member("Dan"), vote, NONE)
    await react(cave, cave.cat, vote, "🍕")
    assert await totems(cave) == 3

    await react(cave, cave.cat, vote, TWO)
    await react(cave, cave.cat, vote, ONE)
    assert await totems(cave) == 5
    assert "The umpire has spoken" in vote.text
    assert not vote.buttons
    await cave.play(cave.ann, cave.bob)


@pytest.mark.parametrize(
    ("votes", "earned"), [(["👎🏿"], 0), ([NONE, "🗿\ufe0e"], 1), ([ONE, TWO], 2), ([NONE, NONE, TWO], 0)]
)
async def test_with_no_word_from_the_umpire_the_onlookers_median_counts_rounded_up(cave, votes, earned):
    vote = await dance(cave, umpire=cave.cat)
    for member in (cave.ann, cave.bob):
        await react(cave, member, vote, TWO)
    for at, emoji in enumerate(votes):
        await react(cave, cave.member(f"Onlooker {at}"), vote, emoji)

    await cave.env.advance_time(121)
    assert "The onlookers have spoken" in vote.text
    assert await totems(cave) == 3 + earned


async def test_with_no_votes_the_dancer_may_ask_the_rocks_at_once(cave):
    vote = await dance(cave)
    await cave.refused(cave.click(cave.bob, vote, "Ask the rocks"), "someone else's performance")
    await react(cave, cave.cat, vote, NONE)
    await cave.refused(cave.click(cave.ann, vote, "Ask the rocks"), "Someone is judging you")
    await cave.cat.unreact(cave.handle(vote), NONE)

    await cave.click(cave.ann, vote, "Ask the rocks")
    rolls = (await cave.game()).table.story[-1].rolls
    assert len(rolls) == 2
    assert await totems(cave) == 3 + cave.board.text.partition("The spirits")[2].count("🔶")
    assert "left to the rocks" in vote.text


async def test_a_chant_and_a_drawing_written_beforehand_go_up_with_the_vote_as_typed(cave):
    panel = await plan_a_dance(cave)
    await cave.click(cave.ann, panel, "Write the chant")
    await cave.fill(cave.ann, chant="**UG** @everyone 🔥", drawing=("art.png", png()))
    assert not any("UG" in seen.text for seen in cave.public)

    await cave.click(cave.ann, panel, "Write the chant")
    words = cave.result.modal["components"][0]
    assert (words["label"], words["component"]["value"]) == ("Your shaman's chant", "**UG** @everyone 🔥")
    await cave.fill(cave.ann, chant="")

    await cave.click(cave.ann, panel, "Go")
    assert "\\*\\*UG\\*\\* @\u200beveryone 🔥" in the_vote(cave).text
    assert the_vote(cave).alts == ["A drawing offered to the spirits."]


async def test_a_chant_can_be_changed_while_the_vote_is_open_by_its_dancer_alone(cave):
    vote = await dance(cave)
    await cave.refused(cave.click(cave.bob, vote, "Sing my own"), "someone else's performance")
    await cave.slash(cave.ann, "chant", words="Hoo hoo", drawing=("art.png", png()))
    assert "Hoo hoo" in vote.text
    assert vote.alts

    await cave.click(cave.ann, vote, "Sing my own")
    await cave.fill(cave.ann, erase=True)
    assert "Hoo hoo" in vote.text
    assert not vote.alts


async def test_a_vote_is_posted_below_the_board_and_a_later_board_points_to_it_while_it_is_open(cave):
    vote = await dance(cave, umpire=cave.cat)
    assert cave.board.id < vote.id
    assert "Go to the vote" not in cave.board.text
    await cave.slash(cave.ann, "board")
    assert f"/{cave.channel.id}/{vote.id})" in cave.board.text
    await react(cave, cave.cat, vote, "👎🏽")
    assert "The umpire has spoken" in vote.text
    assert "Go to the vote" not in cave.board.text


async def test_a_drawing_of_the_wrong_kind_or_size_is_refused(cave):
    vote = await dance(cave)
    for content, why in [
        (b"<svg/>", "Send a PNG, JPEG, WebP or GIF"),
        (png()[:43], "not a picture that I can read"),
        (png((6000, 5000)), "million pixels"),
        (png() + bytes(drawing.MOST_BYTES), "The limit is 8 MB"),
    ]:
        await cave.refused(cave.slash(cave.ann, "chant", drawing=("art.png", content)), why)
    told = await cave.slash(cave.ann, "chant", words="Ug ug", drawing=("art.png", b"<svg/>"))
    assert "Your words are saved" in told.text
    assert "Ug ug" in vote.text


async def test_nobody_chants_in_the_other_games(cave):
    await cave.open("steven")
    await cave.refused(cave.slash(cave.ann, "chant", words="Ug"), "Nobody chants in this game")


async def test_a_healers_chant_is_judged_the_same_way_and_the_board_waits_for_the_umpire(cave):
    await cave.open("caveman", umpire=cave.cat, scenario="first-hunt")
    await cave.click(cave.ann, await order_a_chant(cave), "Go")
    assert f"**Waiting for the verdict** of <@{cave.cat.id}>" in cave.board.text
    assert not cave.board.greens

    vote = next(seen for seen in cave.public if "poultice blessed?" in seen.text and not seen.is_board)
    await react(cave, cave.cat, vote, "🔥")
    assert "The umpire has spoken" in vote.text
    assert any(figure.blessed for figure in (await cave.game()).state.field.figures)
    assert cave.mover(cave.ann)


async def order_a_chant(cave):
    panel = await cave.panel(cave.ann)
    await cave.click(cave.ann, panel, "Hold")
    await cave.select(cave.ann, panel, "Pick who", ", healer")
    await cave.click(cave.ann, panel, "Chant")
    return panel


async def test_each_ruling_is_the_umpires_alone_and_is_told_and_logged(cave):
    await cave.open("caveman", cave.ann, cave.bob, scenario="clan-war")
    await cave.refused(cave.slash(cave.cat, "umpire totems", award="totems:0:2"), "/cavegame umpire claim")
    await cave.refused(cave.slash(cave.ann, "umpire claim"), "A player cannot be the umpire")
    await cave.slash(cave.cat, "umpire claim")
    await cave.click(cave.ann, cave.board, "Approve umpire")
    await cave.refused(cave.slash(cave.member("Dan"), "umpire claim"), "one is plenty")

    for command, option, typed, told in [
        ("totems", "award", "Red 2", f"give 🔴 {(await cave.game()).sides[0].name} 2 totems"),
        ("bless", "clan", "Ash", "blesses the next poultice"),
        ("topple", "figure", "(5)", "was knocked over"),
    ]:
        choice, *_ = await cave.cat.autocomplete(cave.channel, f"cavegame umpire {command}", option, typed)
        options = {option: choice["value"]}
        await cave.refused(cave.slash(cave.ann, f"umpire {command}", **options), "Only the umpire")
        await cave.refused(cave.slash(cave.cat, f"umpire {command}", **{option: "zzz"}), "from the list")
        await cave.slash(cave.cat, f"umpire {command}", **options)
        assert told in cave.board.text
        assert told in (await cave.click(cave.bob, cave.board, "Story")).text
    assert await totems(cave) == 5


async def test_toppling_a_figure_in_mid_draft_leaves_its_player_a_plan_that_can_be_played(cave):
    panel = await plan_a_dance(cave, umpire=cave.cat)
    await cave.slash(cave.cat, "umpire topple", figure="topple:2")
    await cave.click(cave.ann, panel, "Go")
    assert cave.mover(cave.bob)


@pytest.mark.parametrize("sent", ["by Go", "at the deadline"])
async def test_a_blessing_that_spoils_a_draft_does_not_stall_the_game(cave, sent):
    await cave.open("caveman", umpire=cave.cat, scenario="first-hunt")
    panel = await order_a_chant(cave)
    await cave.slash(cave.cat, "umpire bless", clan="bless:0")
    assert any(figure.blessed for figure in (await cave.game()).board.field.figures)

    await (cave.click(cave.ann, panel, "Go") if sent == "by Go" else wait_out_the_turn(cave))
    assert (await cave.game()).round == 2


async def wait_out_the_turn(cave):
    for _ in range(6):
        await cave.env.advance_time(60)


async def test_a_vote_outlives_its_dancers_leaving(cave):
    vote = await dance(cave)
    await react(cave, cave.cat, vote, TWO)
    await cave.slash(cave.ann, "leave")
    await cave.env.advance_time(121)
    assert "The onlookers have spoken" in vote.text


async def test_a_drawing_is_not_kept_when_its_game_ends_in_mid_vote(cave):
    await dance(cave)
    await cave.slash(cave.ann, "chant", words="Hoo", drawing=("art.png", png()))
    await cave.click(cave.ann, await cave.slash(cave.ann, "end"), "End it as my loss")
    assert [vote.chant.drawing for vote in (await cave.game()).table.votes.values() if vote.seat == 0] == [
        None
    ]


async def test_an_umpire_who_walks_in_has_no_say_until_approved_and_can_be_dismissed(cave):
    await cave.open("caveman", cave.ann, cave.bob, scenario="clan-war")
    await cave.slash(cave.cat, "umpire claim")
    await cave.refused(cave.slash(cave.cat, "end"), "for the host")
    await cave.refused(cave.slash(cave.cat, "umpire replace", seat="2"), "for the host")
    await cave.refused(cave.slash(cave.bob, "umpire dismiss"), "Only the host or a moderator")

    await cave.click(cave.ann, cave.board, "Approve umpire")
    await cave.slash(cave.ann, "umpire dismiss")
    await cave.refused(cave.slash(cave.cat, "umpire claim"), "without you as umpire")
    await cave.slash(cave.member("Elder", moderator=True), "umpire claim")
    assert "⚖️ Elder" in cave.board.text


async def test_a_host_cannot_take_an_opponents_seat_to_see_the_hand(cave):
    await cave.pick_a_fight(cave.ann, cave.bob)
    await cave.step(cave.bob)
    await cave.refused(cave.slash(cave.ann, "umpire replace", seat="2"), "plays for another side")


async def test_a_replaced_players_chant_goes_with_them(cave):
    await dance(cave, umpire=cave.cat)
    await cave.slash(cave.ann, "chant", words="Ann was here")
    await cave.slash(cave.cat, "umpire replace", seat="1", player=(dan := cave.member("Dan")))
    await cave.click(dan, cave.board, "Take the seat")
    assert b"Ann was here" not in await cave.snapshot()
