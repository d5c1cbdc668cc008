"""A server's own scenarios."""

import base64

import pytest

from cavegame.scenarios import catalogue, files
from tests.web.tab import served

SUPPER = catalogue.sources()["quick-battle"].replace("A Quick Battle", "Supper *Time*")


@pytest.fixture
def elder(cave):
    return cave.member("Elder", moderator=True)


def upload(text=SUPPER, name="Supper Time.toml", encoding="utf-8"):
    return name, text.encode(encoding)


async def test_a_scenario_is_added_listed_played_and_removed_under_its_running_game(cave, elder):
    added = await cave.slash(
        elder, "scenario add", file=upload(SUPPER.replace("\n", "\r\n"), encoding="utf-16")
    )
    assert "scenario:supper-time" in added.text
    assert added.alts
    assert "own:** supper-time" in (await cave.slash(cave.ann, "scenario list")).text
    suggested = await cave.ann.autocomplete(cave.channel, "cavegame steven", "scenario", "sup")
    assert [choice["value"] for choice in suggested] == ["supper-time"]

    await cave.open("steven", scenario="supper-time")
    assert "Supper \\*Time\\*" in cave.board.text
    await cave.slash(elder, "scenario remove", name="supper-time")
    assert "supper-time" not in (await cave.slash(cave.ann, "scenario list")).text
    await cave.restart()
    await cave.play()


async def test_toys_that_were_set_up_at_the_touch_table_are_played_in_discord(cave, elder, tmp_path):
    async with served(str(tmp_path / "home.db")) as house:
        tab = await house.keeper()
        await tab.open("toys")
        await tab.press("Steven's Rules")
        mug = next(toy["id"] for toy in tab.page["board"]["tray"] if toy["label"] == "Mug")
        await tab.do(tab.page["board"]["give"], mug, [24, 4])
        await tab.press("Rename", "Tea Time")
        file = await tab.press("Download")
    await cave.slash(elder, "scenario add", file=(file["name"], base64.b64decode(file["data"])))
    toy = (await cave.env.bot.library.playable(cave.guild.id, "tea-time", "steven")).scenario.scenery[-1]
    assert (toy.kind, toy.at) == ("mug", (24, 4))
    await cave.open("steven", scenario="tea-time")
    assert "Tea Time" in cave.board.text
    await cave.play()


async def test_a_download_is_the_file_itself(cave, elder):
    await cave.slash(elder, "scenario add", file=upload())
    for name, text in (("supper-time", SUPPER), ("herd", catalogue.sources()["herd"])):
        [file] = (await cave.slash(cave.ann, "scenario download", name=name)).stored.attachments
        assert file["filename"] == f"{name}.toml"
        assert await cave.env.bot.http.get_from_cdn(file["url"]) == text.encode()


async def test_only_moderators_add_and_remove(cave, elder):
    assert "for moderators" in (await cave.slash(cave.ann, "scenario add", file=upload())).text
    await cave.slash(elder, "scenario add", file=upload())
    assert "for moderators" in (await cave.slash(cave.ann, "scenario remove", name="supper-time")).text
    assert await cave.env.bot.library.own_names(cave.guild.id) == ["supper-time"]


async def test_a_name_is_replaced_only_when_asked(cave, elder):
    await cave.slash(elder, "scenario add", file=upload())
    second = upload(SUPPER.replace("Supper", "Bath"))
    assert "set replace to True" in (await cave.slash(elder, "scenario add", file=second)).text
    assert "Bath" in (await cave.slash(elder, "scenario add", file=second, replace=True)).text


async def test_a_wrong_file_is_refused_with_its_cause_and_nothing_is_kept(cave, elder):
    for file, why in [
        (upload(SUPPER.replace("horse =", "hrose =")), "Line 15"),
        (upload(name="herd.toml"), "is a built-in scenario"),
        (upload(name="../x.toml"), "letters, digits and hyphens"),
        (upload("#" * (files.MOST_BYTES + 1)), "too big"),
        (upload(catalogue.sources()["rps"]), "caveman, farmers"),
    ]:
        told = await cave.slash(elder, "scenario add", file=file)
        assert told.private
        assert why in told.text
    assert "Attach a TOML file" in (await cave.slash(elder, "scenario add")).text
    assert await cave.env.bot.library.own_names(cave.guild.id) == []


async def test_another_server_has_its_own(cave, elder):
    await cave.slash(elder, "scenario add", file=upload())
    cave.guild = cave.env.create_guild("Over the hill")
    cave.channel = cave.guild.create_text_channel("cave")
    told = await cave.slash(cave.member("Dan"), "steven", scenario="supper-time")
    assert "There is no scenario called" in told.text


async def test_every_mistake_has_a_line_of_its_own(cave, elder):
    wrong = upload(SUPPER.replace("title =", "titel =").replace("look =", "lok ="))
    told = await cave.slash(elder, "scenario add", file=wrong)
    assert [line[:5] for line in told.text.splitlines()] == ["Line "] * 3


async def test_a_beast_on_a_clan_is_not_added_but_one_that_is_stored_still_plays(cave, elder):
    text = 'game = "caveman"\ntitle = "Squash"\nblurb = "Ow."\nobjective = { kind = "hunt" }\n'
    text += 'clans = [{ at = [9, 18] }]\nbeasts = [{ kind = "mammoth", at = [9, 18] }]'
    assert "on top of the clan" in (await cave.slash(elder, "scenario add", file=upload(text))).text
    await cave.env.bot.library._stored.put(cave.guild.id, "squash", "caveman", text.encode())
    await cave.open("caveman", scenario="Squash")
    assert (await cave.game()).state is not None
