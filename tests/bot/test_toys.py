"""The commands that need no game: a bout, the rocks, the bone, the rulebook and the experiment."""

import re

from cavegame import rulebook
from cavegame.tables import openings, throttle


async def throw_hands(cave, *members):
    for _ in range(50):
        if cave.over:
            return
        await cave.step(*members)
    raise AssertionError("the bout did not end")


async def test_a_bout_against_the_computer_opens_the_picker_at_once(cave):
    picker = await cave.slash(cave.ann, "rps")
    assert picker.private
    assert [hand["label"] for hand in picker.hands] == ["Rock", "Paper", "Scissors"]
    await throw_hands(cave, cave.ann)
    assert cave.taps == 0

    await cave.click(cave.ann, cave.board, "Rematch")
    assert not cave.over
    await throw_hands(cave, cave.ann)


async def test_the_rest_of_a_bout_with_the_hard_computer_can_be_left_to_chance(cave):
    picker = await cave.slash(cave.ann, "rps", level="hard")
    assert not picker.greens
    await cave.click(cave.ann, picker, "Pick the rest for me")
    assert cave.over


async def test_a_challenged_friend_picks_by_dm_and_the_channel_is_still_free_for_a_game(cave):
    await cave.challenge(cave.ann, cave.bob)
    assert cave.dms(cave.bob)[-1].hands
    await cave.slash(cave.cat, "farmers")
    assert any("Join" in seen.labels for seen in cave.public)


async def test_the_rocks_are_rolled_in_public_with_a_picture_that_agrees(cave):
    rolled = await cave.slash(cave.ann, "rocks", count=20)
    ochre, black = map(int, re.search(r"(\d+) ochre, (\d+) black", rolled.text).groups())
    assert not rolled.private
    assert (rolled.text.count("🔶"), rolled.text.count("🔳"), ochre + black) == (ochre, black, 20)
    assert (rolled.alts[0].count("ochre"), rolled.alts[0].count("black")) == (ochre, black)


async def test_the_bone_points_to_an_hour(cave):
    twirled = await cave.slash(cave.ann, "bone")
    assert re.search(r"\d+ o'clock", twirled.text)[0] in twirled.alts[0]


async def test_next_leafs_through_the_whole_rulebook(cave):
    page, titles = await cave.slash(cave.ann, "rules"), []
    while titles.append(page.text.splitlines()[0]) or "Next" in page.labels:
        await cave.click(cave.ann, page, "Next")
    assert page.private
    assert titles == [f"## {rulebook.heading(page)}" for page in rulebook.pages()]


async def test_the_rulebook_is_searched(cave):
    assert "dog" in (await cave.slash(cave.ann, "rules", topic="dog")).text.lower()
    assert "says nothing about" in (await cave.slash(cave.ann, "rules", topic="zzyzx")).text
    assert await cave.ann.autocomplete(cave.channel, "cavegame rules", "topic", "totem")


async def test_the_experiment_shows_progress_and_then_a_chart_that_names_its_method(cave):
    chart = await cave.slash(cave.ann, "experiment", games=1, farmers="random", hunters="easy")
    assert not chart.private
    assert "1 game for each pair of sizes: random farmers, easy hunters" in chart.text
    assert chart.alts
    assert "Played 40 of 100 games" in repr([request.json for request in cave.env.http_requests])


async def test_a_flood_of_commands_is_refused_but_a_move_never_is(cave, monkeypatch):
    await cave.open("steven", scenario="quick-battle")
    monkeypatch.setattr(throttle, "BURST", 0)
    await cave.refused(cave.slash(cave.ann, "rocks"), "Slow down")
    await cave.refused(cave.click(cave.ann, cave.board, "Story"), "Slow down")
    await cave.play()


def test_the_throttle_counts_each_person_and_forgives_with_time(monkeypatch):
    now, gate = [0.0], throttle.Throttle()
    monkeypatch.setattr(throttle.time, "perf_counter", lambda: now[0])

    def admitted(person):
        for count in range(1000):
            try:
                gate.admit(person)
            except throttle.Refusal:
                return count
        return None

    assert abs(admitted(1) - throttle.BURST) <= 1
    assert admitted(1) == 0
    assert admitted(2)
    now[0] += 1
    assert abs(admitted(1) - throttle.A_SECOND) <= 1


async def test_one_person_cannot_fill_a_server_with_bouts(cave, monkeypatch):
    monkeypatch.setattr(openings, "MOST_BOUTS", 1)
    await cave.slash(cave.ann, "rps")
    assert "Finish one first" in (await cave.slash(cave.ann, "rps")).text
