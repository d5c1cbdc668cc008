"""The table inside the bot, which only a link from Discord opens."""

import os
from types import SimpleNamespace

import pytest

from cavegame.app import App
from cavegame.tables import drafts, private_screens, seats
from cavegame.tables.clocks import HOUR
from cavegame.tables.links import Links
from cavegame_web import limits
from tests.databases import postgres  # noqa: F401
from tests.web.laid import lay, member
from tests.web.playing import play
from tests.web.tab import served

LINKS = Links("https://cave.example/", "the.bots.token")
ANN, BOB = member(7, "Ann"), member(8, "Bob")


def signed(person, game, now, links=LINKS):
    return links.write(person.id, game, now).partition("#link/")[2]


@pytest.fixture
async def bot():
    clock = SimpleNamespace(time=1_800_000_000)
    async with served(os.environ["CAVEGAME_DATABASE"], LINKS, lambda: clock.time) as house:
        house.clock = clock
        yield house


def test_a_link_fits_a_button_and_changes_only_on_the_hour():
    links = Links("h" * 301, "token")
    assert len(links.write(2**64, "f" * 32, 4e9)) <= 512
    assert links.write(1, "a", 0) == links.write(1, "a", HOUR - 1) != links.write(1, "a", HOUR)


async def test_without_a_good_link_a_browser_is_told_why_and_sent_away(bot):
    id = await lay(bot.site.service, "quarrel", ANN, BOB)
    anns, bobs = (signed(person, id, bot.clock.time) for person in (ANN, BOB))
    for link, why in {
        "": "opens only from the link",
        "nönsense": "does not work",
        anns[:-9]: "does not work",
        f"{bobs.rpartition('.')[0]}.{anns.rpartition('.')[2]}": "does not work",
        signed(ANN, id, bot.clock.time, Links("", "another.bots.token")): "does not work",
        signed(ANN, id, bot.clock.time - 12 * HOUR): "has expired",
    }.items():
        [said] = (await bot.tab(f"game/{id}", link=link)).received
        assert '"farewell"' in said
        assert why in said


@pytest.mark.parametrize("why", ["has expired", "no seat"])
async def test_an_open_page_stops_working_when_its_link_expires_or_its_seat_is_left(bot, why):
    service = bot.site.service
    id = await lay(service, "quarrel", BOB, ANN)
    tab = await bot.tab(link=signed(ANN, id, bot.clock.time))
    assert tab.path == f"play/{id}"
    if why == "no seat":
        await service.do(id, ANN, seats.leave, warned=True)
    else:
        bot.clock.time += 12 * HOUR
    await tab.refresh()
    assert why in tab.text
    assert tab.page["board"] is None


async def test_one_persons_links_cannot_fill_the_table(bot):
    link = signed(ANN, await lay(bot.site.service, "quarrel", ANN), bot.clock.time)
    tabs = [await bot.tab("rules", link=link) for _ in range(limits.MOST_TABS + 1)]
    assert [tab.page is None for tab in tabs[-2:]] == [False, True]


async def test_a_page_follows_what_another_process_commits(postgres):  # noqa: F811
    async with served(postgres, LINKS) as bot:
        other = App(postgres).service
        await other.open()
        try:
            id = await lay(other, "quarrel", ANN)
            await other.do(id, ANN, private_screens.sit_down)
            tab = await bot.tab(link=signed(ANN, id, other.now()))
            assert "Undo" not in tab.labels
            panel = (await other.view(id, ANN)).screen
            await other.do(id, ANN, drafts.take_stance, panel.prompt, "hold")
            await tab.receive("shown")
            assert "Undo" in tab.labels
        finally:
            await other.close()


@pytest.mark.parametrize("scenario", ["quick-battle", pytest.param("quarrel", marks=pytest.mark.sweep)])
async def test_a_link_plays_to_the_end_and_offers_nothing_that_it_would_refuse(bot, scenario):
    id = await lay(bot.site.service, scenario, ANN)
    tab = await bot.tab(link=signed(ANN, id, bot.clock.time))
    assert "Back" not in tab.labels
    await play(tab)
    assert not {"Rematch", "Another game"} & {*tab.labels}
    assert (await bot.site.service.views(id, ANN)).public.seats[0].name == "Ann"
