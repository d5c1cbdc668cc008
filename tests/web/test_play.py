"""Games played at the touch table, through its pages alone."""

import pytest

from cavegame.games.registry import KITS, SIDE_BOUT
from cavegame.scenarios import catalogue
from cavegame.tables import clocks, umpire
from cavegame.tables.lobby import LEVEL
from cavegame_web import limits
from tests.web.playing import begin, is_over, play, visit_of
from tests.web.tab import walk

SMALL = ["quarrel", "festival", "quick-battle", SIDE_BOUT]
FEW = {"farmers": "2", "hunters": "2"}


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)


@pytest.fixture
async def ann(house):
    return await house.keeper("Ann")


@pytest.fixture
async def bob(house):
    return await house.guest("Bob")


def layout(tab):
    return tab.page["board"]["layout"]


async def gesture(tab, name, *more):
    does = tab.page["board"][name]
    return await tab.send(does["name"], *does["args"], *more)


async def whose_turn(*tabs):
    await play(*tabs, until=lambda _: any("Go" in tab.labels for tab in tabs))
    return sorted(tabs, key=lambda tab: "Go" not in tab.labels)


@pytest.mark.parametrize("scenario", SMALL)
async def test_green_buttons_finish_a_game_on_two_devices(house, ann, bob, scenario):
    await begin(house, scenario, ann, bob)
    pressed = await play(ann, bob)
    assert ann.page["say"] == bob.page["say"]
    assert not any(label.startswith("I am") for label in pressed)
    assert ann.page["board"]["moments"]


@pytest.mark.parametrize("level", [level.key for level in LEVEL.options])
async def test_green_buttons_finish_every_scenario_at_every_level(house, ann, sweep, level):
    every = [name for game in KITS for name in catalogue.names(game)]
    for scenario in every if sweep else [SIDE_BOUT]:
        await begin(house, scenario, ann, **{LEVEL.key: level})
        assert await play(ann), scenario


async def test_green_buttons_finish_a_game_on_one_screen(house, ann, sweep):
    for scenario in SMALL if sweep else SMALL[2:]:
        await begin(house, scenario, ann, sharing=[1])
        assert await play(ann), scenario


async def test_a_shared_screen_is_handed_over_between_sides_and_not_between_team_mates(house, ann):
    await begin(house, "festival", ann, sharing=[0, 1, 1], **FEW)
    pressed = await play(ann, until=lambda tab: "round 2" in tab.page["title"])
    assert pressed == ["I am Ann", "Go", "Go", "I am Ann 3", "Go", "Go"] * 2
    assert layout(ann)["marks"] == layout(ann)["handles"] == []


async def test_looking_at_a_turn_shows_its_plan_and_leaves_no_draft_behind(house, ann):
    id = await begin(house, "quick-battle", ann)
    await whose_turn(ann)
    assert layout(ann)["marks"]
    views = await house.site.games.views(id)
    assert all(seat.draft is None for seat in views._game.table.seats)


@pytest.mark.parametrize("scenario", ["quarrel", "quick-battle"])
async def test_a_dragged_figure_changes_the_plan_for_its_player_alone(house, ann, bob, scenario):
    await begin(house, scenario, ann, bob)
    mover, other = await whose_turn(ann, bob)
    ready, seen = layout(mover)["marks"], other.page
    figure = layout(mover)["handles"][0]["piece"]
    x, y = next(piece["at"] for piece in layout(mover)["pieces"] if piece["id"] == figure)
    await gesture(mover, "pick", figure)
    assert mover.page["board"]["picked"] == figure
    assert (await gesture(mover, "give", figure, [x, y + 3]))["type"] == "done"
    assert layout(mover)["marks"] != ready
    await other.refresh()
    assert other.page == seen
    await mover.press("Undo")
    assert layout(mover)["marks"] == ready


async def test_a_gesture_that_means_nothing_is_refused(house, ann, bob):
    await begin(house, "quick-battle", ann, bob)
    mover, other = await whose_turn(ann, bob)
    before, own = mover.page, [handle["piece"] for handle in layout(mover)["handles"]]
    foe = next(piece["id"] for piece in layout(mover)["pieces"] if piece["id"] not in own)
    for wrong in ([foe, [5, 5]], [own[0], 9999], [own[0], [1e300, 0]], [own[0], ["nan", 0]]):
        assert (await gesture(mover, "give", *wrong))["type"] == "refused", wrong
    give = before["board"]["give"]
    assert "someone else's" in (await other.send(give["name"], *give["args"], own[0], [5, 5]))["text"]
    assert mover.page == before


async def test_an_order_can_be_given_without_the_board(house, ann):
    await begin(house, "quick-battle", ann)
    await whose_turn(ann)
    man = ann.control("Give an order to")["options"][-1]
    await ann.press("Give an order to", man["key"])
    await ann.press("Go to")
    assert "not one spot" in await ann.refused("Aim there", "the moon")
    await ann.press("Aim there", "A1")
    assert ann.control("Give an order to")["options"][-1]["hint"] != man["hint"]


async def test_a_plan_made_ahead_is_there_when_the_turn_comes(house, ann, bob):
    await begin(house, "quick-battle", ann, bob)
    mover, other = await whose_turn(ann, bob)
    await other.press("Plan my next turn")
    await other.press("Give an order to", "all")
    await other.press("Stand still")
    await other.press("Keep it for my turn")
    await play(other, mover, until=lambda tab: "Go" in tab.labels)
    assert "You drafted this before your turn came" in other.text


async def test_a_lone_figure_moves_in_one_tap_and_may_change_its_mind(house, ann, bob):
    await begin(house, "festival", ann, bob, farmers="1", hunters="1")
    await play(ann, bob, until=lambda tab: "round 1" in tab.page["title"])
    await ann.press("Right")
    assert "steps right" in ann.text
    assert (len(layout(ann)["marks"]), layout(ann)["handles"]) == (1, [])
    assert ann.page["say"] == "Waiting for Bob."
    await ann.press("Change my move")
    assert ann.green["label"] == "Go"


async def test_a_hand_is_not_shown_until_both_are(house, ann, bob):
    await begin(house, SIDE_BOUT, ann, bob)
    await ann.press("Rock")
    await bob.refresh()
    assert bob.page["board"]["moments"] == []
    await bob.press("Paper")
    assert "hands" in [part.get("type") for part in walk(bob.page["board"]["moments"])]


async def dance(ann):
    await whose_turn(ann)
    shaman = next(each for each in ann.control("Give an order to")["options"] if "shaman" in each["label"])
    await ann.press("Give an order to", shaman["key"])
    await ann.press(next(label for label in ann.labels if label.startswith("Dance")))
    await ann.press("Sing it", "<b>Ug</b>")
    await ann.press("Ooga")
    await ann.press("Go")


async def test_an_onlooker_judges_a_chant_by_their_last_ballot(house, ann, bob):
    id = await begin(house, "clan-war", ann)
    await dance(ann)
    await bob.open(f"play/{id}")
    assert "<b>Ug</b> Ooga 🔥" in bob.text
    [vote] = [
        at for at, each in (await house.site.games.views(id)).public.votes.items() if "Ug</b>" in each.chant
    ]
    ballots = [button for button in bob.buttons if button["does"].get("args", [])[1:2] == [vote]]
    for ballot in (ballots[-1], ballots[0]):
        await bob.do(ballot["does"])
    stored = (await house.site.games.views(id))._game.table.votes[vote]
    assert [each.verdict for each in stored.ballots] == ballots[0]["does"]["args"][2:]


async def test_a_dancer_can_ask_the_rocks_and_a_rival_cannot(house, ann, bob):
    await begin(house, "clan-war", ann, bob)
    mover, other = await whose_turn(ann, bob)
    await dance(mover)
    does = mover.control("Ask the rocks")["does"]
    assert (await other.send(does["name"], *does["args"]))["type"] == "refused"
    await mover.do(does)
    assert does not in [button["does"] for button in mover.buttons]


def out_of_the_action(tab):
    left, top, width, height = layout(tab)["action"]
    places = (piece["at"] for piece in layout(tab)["pieces"] if piece["tag"])
    return [(x, y) for x, y in places if not (left <= x <= left + width and top <= y <= top + height)]


async def test_a_phone_is_shown_the_fighters_during_a_fight(house, ann):
    await begin(house, "quarrel", ann)
    await whose_turn(ann)
    assert out_of_the_action(ann) == []
    await play(ann, until=lambda tab: "Rock" in tab.labels)
    assert out_of_the_action(ann)


async def test_the_umpire_hurries_whoever_is_awaited(house, ann, bob):
    await begin(house, "quick-battle", ann, judge=bob)
    await whose_turn(ann)
    await bob.refresh()
    assert "Your time" not in ann.text
    await bob.press("Hurry them up")
    await ann.refresh()
    assert "Your time" in ann.text


async def test_a_minded_seat_is_taken_back_by_the_green_button(house, ann, bob):
    id = await begin(house, "quick-battle", ann, bob)
    _, away = await whose_turn(ann, bob)

    def doze(game):
        game.table.seats[game.seats_of(visit_of(house, away).person.id)[0]].minded = True

    await house.site.service.arrange(id, doze)
    await away.refresh()
    assert "minding your seat" in away.page["say"]
    await away.do(away.green["does"])
    assert "(away)" not in away.text
    assert "minding your seat" not in away.page["say"]


async def test_someone_whose_clan_has_fled_can_take_over_the_beasts(house, ann, bob):
    cat, judge = await house.guest("Cat"), await house.guest("Judge")
    id = await begin(house, "water-hole", ann, bob, cat, judge=judge, clans="3")
    for figure in (await house.site.games.views(id)).public.board.field.members(1):
        if f"topple:{figure.id}" in [each.key for each in (await house.site.games.views(id)).rulings]:
            await visit_of(house, judge).do(id, umpire.rule, f"topple:{figure.id}")
    await play(bob, ann, cat, judge, until=lambda tab: "Play the beasts" in tab.labels)
    await bob.press("Play the beasts")
    assert "Play the beasts" not in bob.labels


async def test_the_umpire_rules_after_a_warning_and_nobody_else_can(house, ann, bob):
    await begin(house, "quarrel", ann, judge=bob)
    menu = next(part for part in bob.parts if part.get("type") == "menu")
    key, before = menu["options"][0]["key"], layout(bob)
    warning = await bob.do(menu["does"], key)
    assert layout(bob) == before
    rule = warning["button"]["does"]
    assert "Only the umpire" in (await ann.send(rule["name"], *rule["args"]))["text"]
    await bob.do(rule)
    assert layout(bob) != before


async def test_an_onlooker_cheers_and_cannot_end_a_pause(house, ann, bob):
    id = await begin(house, "quick-battle", ann)
    await bob.open(f"play/{id}")
    await bob.press(next(label for label in bob.labels if label.startswith("Cheer")))
    assert "📣 1" in bob.text
    await visit_of(house, ann).do(id, clocks.pause)
    await bob.refresh()
    assert "paused" in bob.page["say"]
    assert bob.green is None
    assert await play(ann, until=lambda tab: "paused" not in tab.text) == ["Carry on"]


async def test_the_others_can_follow_a_rematch(house, ann, bob):
    id = await begin(house, SIDE_BOUT, ann, bob)
    await play(ann, bob)
    await ann.press("Rematch")
    await bob.refresh()
    await bob.press("Join the rematch")
    assert bob.path == ann.path
    assert id not in bob.path
    assert not is_over(bob)
