"""What a person has made of a turn is kept: the plan, its clock, and each performer's chant."""

import pytest

from cavegame.tables import chants, drafts, lobby, private_screens, umpire
from cavegame_cogs.screens.private import private_screen


def panel(room):
    return room.wall.views.of(room.ann.id).screen


def words(room):
    view = room.wall.views.of(room.ann.id)
    return "\n".join(part for part in private_screen(view, view.screen).parts if isinstance(part, str))


async def order(room, who, verb):
    band = next(band.key for band in panel(room).bands if who in band.label)
    await room.do(room.ann, drafts.pick_bands, panel(room).prompt, [band], slice(None))
    await room.do(room.ann, drafts.pick_verb, panel(room).prompt, verb)


@pytest.fixture
async def hunt(room):
    await room.open("first-hunt", start=False)
    await room.do(room.cat, umpire.claim)
    await room.do(room.ann, lobby.start)
    await room.do(room.ann, private_screens.sit_down)
    return room


async def plan_both(room):
    await room.do(room.ann, drafts.take_stance, panel(room).prompt, "hold")
    await order(room, ", healer", "chant")
    await order(room, ", shaman", "dance")
    assert panel(room).performers == {"dance": "shaman", "chant": "healer"}
    return panel(room).prompt


def sung(room):
    return {"shaman" if "totems" in v.question else "healer": v.chant for v in room.table.votes.values()}


async def test_a_topple_cuts_that_figures_order_and_keeps_the_rest_and_the_clock(hunt):
    await plan_both(hunt)
    before, [awaited] = panel(hunt).plan, hunt.table.awaited
    [shaman] = [order.figure for order in before.orders if order.verb == "dance"]
    hunt.time += 100
    await hunt.do(hunt.cat, umpire.rule, f"topple:{shaman}")
    assert panel(hunt).plan.orders == tuple(order for order in before.orders if order.figure != shaman)
    assert hunt.table.awaited == (awaited,)
    assert f"{hunt.table.board.field.name(shaman)} can no longer" in words(hunt)
    await hunt.do(hunt.ann, drafts.take_stance, awaited.prompt, "hold")
    assert panel(hunt).notices == []


async def test_a_blessing_cuts_only_the_chant(hunt):
    await plan_both(hunt)
    await hunt.do(hunt.cat, umpire.rule, "bless:0")
    assert panel(hunt).performers == {"dance": "shaman"}
    assert len(panel(hunt).notices) == 1


async def test_each_performer_has_a_chant_and_an_empty_one_loses_nothing(hunt):
    prompt = await plan_both(hunt)
    await hunt.do(hunt.ann, chants.sing, prompt, "dance", "Ug", b"art")
    await hunt.do(hunt.ann, chants.sing, prompt, "chant", "La", None)
    await hunt.do(hunt.ann, chants.sing, prompt, "dance", " ", None)
    await hunt.do(hunt.ann, drafts.go, prompt)
    assert sung(hunt) == {"shaman": "Ug", "healer": "La"}
    assert {vote.drawing for vote in hunt.table.votes.values()} == {b"art", None}


@pytest.mark.parametrize("when", ["before the plan", "on an old button", "after Go"])
async def test_a_chant_that_names_nobody_is_the_shamans(hunt, when):
    if when == "before the plan":
        await hunt.do(hunt.ann, drafts.take_stance, panel(hunt).prompt, "hold")
        assert await hunt.do(hunt.ann, chants.sing, None, "", "Ug", None) is None
    prompt = await plan_both(hunt)
    if when == "on an old button":
        await hunt.do(hunt.ann, chants.sing, prompt, "", "Ug", None)
    await hunt.do(hunt.ann, drafts.go, prompt)
    if when == "after Go":
        await hunt.do(hunt.ann, chants.sing, prompt, "", "Ug", None)
    assert sung(hunt)["shaman"] == "Ug" != sung(hunt)["healer"]


async def test_a_saved_chant_is_forgotten_with_its_author(room):
    await room.open("quarrel", room.bob)
    await room.do(room.ann, chants.sing, None, "dance", "Ann was here", None)
    await room.service.forget(room.ann.id)
    assert b"Ann was here" not in (await room.service._games.load(room.id)).snapshot


async def test_going_before_a_team_mate_says_who_is_awaited(room):
    await room.open("first-hunt", room.bob)
    await room.do(room.ann, private_screens.sit_down)
    await room.do(room.ann, drafts.go, panel(room).prompt)
    assert words(room) == "✅ Your orders are in.\n⏳ Still to choose: Bob."
