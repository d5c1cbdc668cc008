"""Many people in one game, and many seats on one phone."""

import math

import pytest

from cavegame.games.farmers.rules.field import STEPS
from cavegame_cogs.screens.ids import Do
from tests.bot.faults.scenes import SQUABBLE, shelve

PAD = ("Up", "Left", "Stay", "Right", "Down")


async def placed(cave, *members, **options):
    await cave.open("farmers", *members, **options)
    await cave.play(*members, until=lambda: "Stay" in cave.board.labels)


async def test_twenty_members_play_farmers_with_one_tap_a_round(cave):
    members = [cave.member(f"Pupil {number}") for number in range(20)]
    await placed(cave, *members)
    assert sorted(seat.side for seat in (await cave.game()).table.seats) == [0] * 10 + [1] * 10

    while not cave.over:
        board, pad = cave.board, {label: cave.board.button(label) for label in PAD}
        called = [member for member in members if f"<@{member.id}>" in board.text]
        round = (await cave.game()).round
        steps = {member.id: await step(cave, member) for member in called}
        for member in called:
            cave.send_press(member, board, pad[steps[member.id]])
        await cave.env.settle()
        assert cave.over or (await cave.game()).round == round + 1
    assert "🏁" in cave.board.text


async def step(cave, member):
    """Any way that stays on the field."""
    game = await cave.game()
    [piece] = game.view().board.hand(*game.seats_of(member.id))
    return cave.rng.choice(sorted(STEPS[game.view().board.squares[piece.number]])).title()


async def test_a_move_can_be_changed_until_the_round_closes_and_the_board_says_only_who_is_awaited(cave):
    await placed(cave, cave.ann, cave.bob, farmers="1", hunters="1")
    old_pad = cave.board.button("Stay")
    assert "steps right" in (await cave.click(cave.ann, cave.board, "Right")).text
    assert f"<@{cave.ann.id}>" not in cave.board.text
    assert f"<@{cave.bob.id}>" in cave.board.text
    await cave.refused(cave.click(cave.cat, cave.board, "Left"), "no seat")

    before = (await cave.game()).view().board.squares
    await cave.click(cave.ann, cave.board, "Stay")
    await cave.click(cave.bob, cave.board, "Stay")
    assert "round 2" in cave.board.text
    assert (await cave.game()).view().board.squares == before
    await cave.refused(cave.press_anyway(cave.ann, cave.board, old_pad), "That moment has passed")


async def one_phone(cave, game, **options):
    await cave.open(game, start=False, **options)
    other_side = cave.board.menu("Pick a side")["options"][-1]["label"]
    await cave.select(cave.ann, cave.board, "Pick a side", other_side)
    await cave.click(cave.ann, cave.board, "Start")
    assert [seat.person.name for seat in (await cave.game()).table.seats] == ["Ann", "Ann"]


@pytest.mark.parametrize(
    ("game", "options", "secrets"),
    [
        ("caveman", {"scenario": "short"}, True),
        ("farmers", {"farmers": "3", "hunters": "2"}, True),
        ("steven", {"scenario": "quick-battle"}, False),
    ],
)
async def test_one_person_plays_both_sides_and_passes_the_phone_only_for_secrets(
    cave, game, options, secrets
):
    await shelve(cave, SQUABBLE)
    await one_phone(cave, game, **options)
    passes, cave.stance = [], "Charge"

    async def look():
        passes.extend(s for s in cave.private(cave.ann) + cave.dms(cave.ann) if "Pass the phone" in s.text)

    await cave.play(after_each=look)
    assert bool(passes) == secrets


async def test_a_secret_is_not_left_on_the_phone_for_the_next_seat(cave):
    await one_phone(cave, "farmers", farmers="1", hunters="1")
    await cave.play(until=lambda: "round 1" in cave.board.text)
    game = await cave.game()
    stay = Do.PAD.id(game.table.id, game.prompts[0].topic, "stay")
    await cave.refused(cave.press_anyway(cave.ann, cave.board, stay), "take them in turn")

    window = await cave.panel(cave.ann)
    assert "Pass the phone to Ann\n" in window.text
    await cave.click(cave.ann, window, "I have the phone")
    await cave.click(cave.ann, window, "Go")
    assert window.text.startswith("### Pass the phone to Ann 2\n")
    assert window.labels == ["I have the phone"]
    assert not window.alts


async def test_a_hunter_who_ties_is_told_and_changes_team(cave, script):
    await placed(cave, cave.ann, cave.bob, farmers="1", hunters="1")
    script(4, 4)
    while not cave.over:
        farmer, hunter = (await cave.game()).view().board.squares.values()
        ways = STEPS[farmer]
        await cave.click(cave.bob, cave.board, "Stay")
        await cave.click(
            cave.ann, cave.board, min(ways, key=lambda way: math.dist(ways[way], hunter)).title()
        )
    assert "Farmer 1 rolls 4. Bob's Hunter 2 rolls 4. A tie!" in cave.board.text
    assert "You have changed teams" in cave.private(cave.bob)[-1].text
    assert not any("You have changed teams" in seen.text for seen in cave.public + cave.private(cave.ann))


async def share(cave, ruleset, *sides, **options):
    """Ann opens a lobby, and adds a seat with each of the sides."""
    await cave.open(ruleset, cave.ann, start=False, **options)
    for side in sides:
        await cave.select(cave.ann, cave.board, "Pick a side", f"Add a seat with {side}")


async def name_seats(cave, names):
    await cave.click(cave.ann, cave.board, "Name seats")
    return await cave.fill(cave.ann, names=names)


async def test_named_seats_are_called_by_name_and_forgotten_with_their_person(cave):
    await share(cave, "steven", "Britons", scenario="romans-and-britons")
    await cave.refused(cave.click(cave.bob, cave.board, "Name seats"), "no seat yet")
    await cave.refused(name_seats(cave, "Mum\nMia\nDog"), "2 names at most")
    await cave.refused(name_seats(cave, "M" * 33), "32 letters")
    await name_seats(cave, "\n  *Mia* ")
    await cave.click(cave.ann, cave.board, "Start")
    await cave.play(cave.ann, until=lambda: f"\\*Mia\\* (<@{cave.ann.id}>)" in cave.board.text)
    assert not cave.over
    assert (await cave.game()).names() == ["Ann", "*Mia*"]

    await cave.click(
        cave.ann, await cave.click(cave.ann, await cave.slash(cave.ann, "me"), "Forget me"), "Yes, forget me"
    )
    assert b"Mia" not in (await cave.game()).save()


async def test_each_seat_on_one_phone_gets_the_whole_time_and_there_is_no_pad(cave):
    await share(cave, "farmers", "Farmers", "Hunter", "Hunter", farmers="2", hunters="2")
    await cave.click(cave.ann, cave.board, "Start")

    async def dawdle():
        await cave.env.advance_time(100)
        assert "Time ran out" not in cave.board.text
        assert "Stay" not in cave.board.labels

    await cave.play(cave.ann, until=lambda: "round 3" in cave.board.text, after_each=dawdle)
