"""The order panel."""

import re

import pytest

from cavegame.rules.geometry import Point, square_name


@pytest.fixture
async def panel(cave):
    await cave.open("caveman", scenario="clan-war")
    return await cave.panel(cave.ann)


async def draft(cave):
    return (await cave.game()).table.seats[0].draft.plan


async def test_a_plain_turn_takes_two_taps(cave, panel):
    assert panel.private
    assert panel.alts
    round = (await cave.game()).prompts[0].id
    await cave.click(cave.ann, panel, "Go")
    assert round not in [prompt.id for prompt in (await cave.game()).prompts]


async def test_a_stance_rewrites_the_plan_and_undo_brings_it_back(cave, panel):
    ready, picture, board = await draft(cave), panel.stored.attachments[0]["filename"], cave.board.text
    await cave.click(cave.ann, panel, "Fall back")
    assert await draft(cave) != ready
    assert panel.stored.attachments[0]["filename"] != picture
    assert cave.board.text == board

    await cave.click(cave.ann, panel, "Undo")
    assert await draft(cave) == ready
    assert "Undo" not in panel.labels


async def test_a_draft_survives_a_restart_and_a_dismissed_panel(cave, panel):
    await cave.click(cave.ann, panel, "Hold")
    text = panel.text
    await cave.restart()
    assert (await cave.panel(cave.ann)).text == text


async def test_one_figure_is_sent_to_an_exact_spot(cave, panel):
    hero = (await cave.game()).state.field.figures[0]
    await cave.click(cave.ann, panel, "Hold")
    await cave.select(cave.ann, panel, "Pick who", ", hero")
    await cave.click(cave.ann, panel, "Run to")

    await cave.click(cave.ann, panel, "An exact spot")
    await cave.refused(cave.fill(cave.ann, spot="the moon"), "A square from A1 to M9")
    spot = Point(hero.at.x + 4, hero.at.y)
    await cave.click(cave.ann, panel, "An exact spot")
    await cave.fill(cave.ann, spot=f"{spot.x}, {spot.y}")

    assert next(order for order in (await draft(cave)).orders if order.figure == hero.id).to == spot


async def test_back_steps_out_of_an_order_without_changing_the_plan(cave, panel):
    ready, labels = await draft(cave), panel.labels
    await cave.select(cave.ann, panel, "Pick who", "Dogs")
    await cave.click(cave.ann, panel, "Run to")
    assert panel.menu("Pick a target")
    await cave.click(cave.ann, panel, "Back")
    await cave.click(cave.ann, panel, "Back")
    assert panel.labels == labels
    assert await draft(cave) == ready


async def test_on_the_most_crowded_board_the_menus_reach_every_figure(cave):
    await cave.open("caveman", scenario="water-hole", lugs="12", dogs="2")
    await cave.play(until=lambda: "Give orders" in cave.board.labels)
    panel, field = await cave.panel(cave.ann), (await cave.game()).state.field

    def offered():
        assert all(len(menu["options"]) <= 25 for menu in panel.menus)
        return " ".join(option["label"] for menu in panel.menus for option in menu["options"])

    assert all(field.name(f.id) in offered() for f in field.figures if f.clan == 0 and f.active)
    await cave.select(cave.ann, panel, "Pick who", "Everyone")
    await cave.click(cave.ann, panel, "Run to")
    others = [figure for figure in field.figures if figure.clan != 0 and figure.active]
    assert len(others) > 50
    names = [field.name(piece.id).lower() for piece in (*others, *field.beasts) if piece.standing]
    assert [name for name in names if name not in offered().lower()] == []

    before = await draft(cave)
    last = panel.menus[-1]
    await cave.press_anyway(cave.ann, panel, last["custom_id"], [last["options"][-1]["value"]])
    assert await draft(cave) != before


async def test_a_standing_order_to_ask_brings_the_question_with_one_green_answer(cave):
    await cave.open("caveman", scenario="quarrel")
    orders = await cave.click(cave.ann, await cave.panel(cave.ann), "Standing orders")
    for placeholder in [menu["placeholder"] for menu in orders.menus]:
        await cave.select(cave.ann, orders, placeholder, "ask me")

    cave.stance = "Charge"
    await cave.play(until=lambda: "Decide" in cave.board.labels)
    question = await cave.panel(cave.ann)
    assert "?" in question.text
    assert len(question.greens) == 1
    await cave.play()


async def test_stevens_soldiers_take_orders_on_the_same_panel(cave):
    await cave.open("steven")
    panel = await cave.panel(cave.ann)
    ready = await draft(cave)
    await cave.select(cave.ann, panel, "Pick who", "All my men")
    await cave.click(cave.ann, panel, next(label for label in panel.labels if label.startswith("St")))
    assert await draft(cave) != ready
    await cave.click(cave.ann, panel, "Go")
    assert "round 2" in cave.board.text


async def test_the_panel_names_who_is_picked_and_says_where_an_order_takes_him(cave):
    await cave.open("caveman", cave.ann, cave.bob, scenario="quarrel", skull="off")
    panel = await cave.select(cave.ann, await cave.panel(cave.ann), "Pick who", ", hero")
    hero = (await cave.game()).board.field.figures[0].name
    assert f"**{hero} (1), hero" in panel.text
    await cave.click(cave.ann, await cave.click(cave.ann, panel, "Run to"), "An exact spot")
    await cave.fill(cave.ann, spot="A9")
    [spot] = [each.to for each in (await cave.game()).table.seats[0].draft.plan.orders if each.figure == 0]
    assert re.search(rf"✏️ {hero} \(1\), hero.*: Runs to {square_name(spot)}", panel.text)


async def test_go_is_under_the_forecast_and_a_stance_not_on_offer_still_answers_its_old_button(cave, panel):
    assert re.search(r"\*\*Ready plan:\*\* .*answer: .*\(1 in 2\)", panel.text)
    assert panel.labels[0] == "Go"
    label, key = next(
        each
        for each in (("Charge", "charge"), ("Throw", "throw"), ("Hold", "hold"))
        if each[0] not in panel.labels
    )
    await cave.press_anyway(cave.ann, panel, panel.button("Go").replace(":go:", ":stance:") + key)
    assert f"**{label}:**" in panel.text
    await cave.click(cave.ann, panel, "More")
    assert {"Charge", "Throw", "Hold", "Fall back", "Less"} <= set(panel.labels)
