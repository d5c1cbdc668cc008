"""Two copies of a game that differ only in a secret send everyone else the same bytes."""

import os
from contextlib import suppress
from pathlib import Path

import pytest

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.store.rooms import add_game
from cavegame.tables import drafts, offers, play, private_screens
from cavegame_web.rooms import HOUSE
from tests.web.laid import actor_of, lay
from tests.web.tab import served

PAGES = ("game/{}", "more/{}", "home", "projector")


async def pick_a_hand(service, id, actor, which):
    [asked] = (await service.view(id, actor)).picker.asked
    await service.do(id, actor, play.pick, asked.prompt, asked.question.options[which].key)


async def press_the_pad(service, id, actor, which):
    pad = (await service.views(id, actor)).public.pad
    for option in reversed(pad.options) if which else pad.options:
        # A step off the field is refused.
        with suppress(Refusal):
            await service.do(id, actor, play.press_pad, pad.topic, option.key)
            return


async def draft_a_plan(service, id, actor, which):
    await service.do(id, actor, private_screens.sit_down)
    prompt = (await service.view(id, actor)).screen.prompt
    await service.do(id, actor, drafts.show_details, prompt, True)
    panel = (await service.view(id, actor)).screen
    await service.do(id, actor, drafts.take_stance, panel.prompt, panel.plans.stances[which - 2].key)


async def open_bout(service, ann, bob):
    playable = catalogue.built_in(KITS, "rps")
    id = await service.openings.open_bout(
        ann, None, playable, bob.person, "computer", lambda id: add_game(HOUSE, "", id)
    )
    await service.do(id, bob, offers.accept_seat)
    return id


@pytest.mark.parametrize(
    ("scenario", "keep_secret"),
    [
        ("rps", pick_a_hand),
        ("festival", press_the_pad),
        ("quarrel", draft_a_plan),
        ("quick-battle", draft_a_plan),
    ],
)
async def test_changing_a_secret_changes_no_byte_that_another_browser_receives(house, scenario, keep_secret):
    service, tabs = house.site.service, [await house.keeper(name) for name in ("Ann", "Bob", "Cat")]
    ann, bob, _ = actors = [actor_of(house, tab) for tab in tabs]
    rules = {"gaps": "computer"} if keep_secret is press_the_pad else {}
    id = await (
        open_bout(service, ann, bob) if scenario == "rps" else lay(service, scenario, ann, bob, **rules)
    )
    if keep_secret is press_the_pad:
        for each in (await service.views(id, ann)).public.awaited:
            await service.do(id, actors[each.seat], drafts.go, each.prompt)
    mover = [actor.id for actor in actors].index((await service.views(id, ann)).public.awaited_people[0])

    async def world(which):
        copy = Path(f"{os.environ['CAVEGAME_DATABASE']}.{which}")
        await house.site.app.database.back_up(copy)
        async with served(str(copy), now=lambda: now) as twin:
            watching = [[await twin.tab(path.format(id), tab.secret) for path in PAGES] for tab in tabs]
            await keep_secret(twin.site.service, id, actors[mover], which)
            await twin.site.service.subscriptions.finished(id)
            for tab in (tab for theirs in watching for tab in theirs):
                await tab.refresh()
            known = await twin.site.service.view(id, actors[mover])
        # A refresh may or may not have overtaken the sending of the same page.
        others = (tab for at, theirs in enumerate(watching) if at != mover for tab in theirs)
        return (known.screen, known.picker), [list(dict.fromkeys(tab.received)) for tab in others]

    now = service.now()
    (secret, one), (another_secret, other) = await world(0), await world(1)
    assert secret != another_secret
    assert one == other
