"""Secrets and notices belong to seats."""

import math

import pytest
from msgspec.structs import replace

from cavegame.games.farmers.rules.field import STEPS
from cavegame.rules.prompts import SECRET_PICKS, Form
from cavegame.tables import drafts, lobby, lobby_seats, play, private_screens
from cavegame.tables.person_view import HandoverView, PanelView, PickerView, Receipt


def hers(room):
    return room.wall.views.of(room.ann.id)


async def share(room, scenario, *others, **chosen):
    """Ann's phone has seat 0 on the first side, and seat 1 on the second."""
    await room.open(scenario, start=False, **chosen)
    await room.do(room.ann, lobby_seats.add_seat, 1)
    for actor in others:
        await room.do(actor, lobby_seats.add_seat, 1)
    await room.do(room.ann, lobby.start)


async def take(room):
    await room.do(room.ann, private_screens.take_phone, hers(room).screen.prompt)
    return hers(room).screen


async def place_both(room, stance):
    await share(room, "festival", room.bob, farmers="2", hunters="2")
    await room.do(room.ann, private_screens.sit_down)
    panel = await take(room)
    await room.do(room.ann, drafts.take_stance, panel.prompt, panel.plans.stances[stance].key)
    plan = hers(room).screen.plan
    await room.do(room.ann, drafts.go, panel.prompt)
    assert hers(room).screen.revisable == {panel.prompt: 0}
    await room.do(room.ann, drafts.go, (await take(room)).prompt)
    return plan


async def test_the_green_button_offers_a_choice_of_seat_and_each_can_change_its_own_move(room):
    await place_both(room, 0)
    await room.do(room.ann, private_screens.sit_down)
    receipt = hers(room).screen
    assert isinstance(receipt, Receipt)
    assert (receipt.secret, receipt.awaited, list(receipt.revisable.values())) == (None, [2], [0, 1])

    for prompt, seat in receipt.revisable.items():
        await room.do(room.ann, private_screens.ask_for_phone, prompt)
        assert isinstance(hers(room).screen, HandoverView)
        before = await take(room)
        assert before.seat == seat
        await room.do(room.ann, drafts.take_stance, prompt, before.plans.stances[-1].key)
        changed = hers(room).screen.plan
        await room.do(room.ann, drafts.go, prompt)
        game = await room.service._repository.read(room.id)
        assert game.prompts[seat].answer == changed != before.plan


async def test_one_seats_secret_changes_nothing_that_the_next_seat_is_shown(room):
    async def watch(stance):
        plan = await place_both(room, stance)
        seen = [hers(room)]
        await room.do(room.ann, private_screens.sit_down)
        seen.append(hers(room))
        await room.do(room.ann, private_screens.ask_for_phone, max(hers(room).screen.revisable))
        seen.append(hers(room))
        await take(room)
        return plan, [replace(view, table=None) for view in (*seen, hers(room))]

    (one, seen), (other, seen_too) = await watch(0), await watch(-1)
    assert one != other
    assert seen == seen_too


@pytest.mark.parametrize("form", SECRET_PICKS)
async def test_a_secret_pick_is_not_left_showing_on_a_shared_phone(room, form):
    await room.open("quarrel", start=False, paper_ball="on" if form is Form.GUESS else "off")
    await room.do(room.ann, lobby_seats.add_seat, 0)
    await room.do(room.bob, lobby_seats.add_seat, 1)
    await room.do(room.ann, lobby.start)
    while not (
        isinstance(picker := hers(room).screen, PickerView) and picker.asked and picker.asked[0].form is form
    ):
        await room.step(room.ann, room.bob)
    asked = picker.asked[0]
    await room.do(room.ann, play.pick, asked.prompt, asked.question.options[0].key)
    assert hers(room).screen.asked[0].answer == ""


async def test_a_notice_is_shown_to_its_seat_alone_and_outlasts_the_story(room, script):
    await share(room, "festival", farmers="1", hunters="2")
    while room.table.round < 1:
        await room.step(room.ann)

    async def play_round(step):
        for each in room.table.awaited:
            await room.do(room.ann, play.pick, each.prompt, "stay" if each.seat else step)

    script(4, 4)
    while len(room.table.board.board.team(1)) == 2:
        farmer, *hunters = room.table.board.board.squares.values()
        ways = STEPS[farmer]
        await play_round(min(ways, key=lambda way: min(math.dist(ways[way], at) for at in hunters)))
    assert (hers(room).news, hers(room).screen.unread) == ([], [0, 1])
    await play_round("stay")

    await room.do(room.ann, private_screens.sit_down)
    for told in ("is yours to move", "The farmers run that piece"):
        panel = await take(room)
        assert isinstance(panel, PanelView)
        [notice] = panel.notices
        assert told in notice
        for figure in panel.bands[:1]:
            await room.do(room.ann, drafts.pick_bands, panel.prompt, [figure.key], slice(None))
        await room.do(room.ann, drafts.pick_verb, panel.prompt, "stay")
        await room.do(room.ann, drafts.go, panel.prompt)
    assert hers(room).screen.unread == []
