"""A person's clan: its wall, its news, and the ways to make it their own."""

from collections.abc import Iterator, Mapping

from cavegame.club.clan import PAINTING, Clan, History
from cavegame.narration.words import counted, listed
from cavegame.render.scene import Scene
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.lobby import trait_menu
from cavegame_cogs.screens.parts import Button, Picture, Row, Screen, Tone
from cavegame_cogs.screens.text import plain, small

_MOST_LISTED = 5
_NEW = (
    "This clan takes the field in your caveman games. Its people earn nicknames, bear grudges and stay dead. "
    "None of it gives you an edge."
)
_RESET = "A moderator has reset your clan's name or drawing in this server. You can choose another."
NO_CLAN = "{name} has no clan yet. It comes with their first caveman game."


def clan_line(clan: Clan | None) -> str:
    """For `/cavegame me`."""
    if clan is None:
        return "🖐️ **Clan**: yours arrives with your first caveman game."
    past = clan.history
    kills = counted(sum(past.kills.values()), "beast")
    record = f"{counted(past.games, 'game')}, {kills} killed, {past.deaths or 'nobody'} buried"
    return f"{clan.emoji} **{plain(clan.name)}**, your clan: {record}."


def wall_screen(clan: Clan, wall: Scene) -> Screen:
    """As others see it."""
    return Screen.of(f"### {clan.emoji} {plain(clan.name)}", Picture(wall, plain(wall.alt)))


def posted_wall(clan: Clan, wall: Scene) -> Screen:
    return Screen.of(*wall_screen(clan, wall).parts, Row((Button(Do.CLAN.id(), "My clan", "🖐️"),)))


def home_screen(clan: Clan, wall: Scene, foes: Mapping[str, str]) -> Screen:
    past = clan.history
    famous = sorted((each for each in past.people if each.nickname), key=lambda each: -each.famed_since)
    return Screen.of(
        *wall_screen(clan, wall).parts,
        _RESET if clan.reset else "",
        _section("🦴 After the last game", [*_news(past, foes)]),
        _section("🏅 Nicknames", [f"{each.full_name} has {each.citation}." for each in famous]),
        _section("💢 Grudges", [*_grudges(past, foes)]),
        small("Your drawing takes the pictograph's place, until you rub it out.") if clan.badge else "",
        small(_NEW) if past.games < 3 else "",
        Row(
            (
                Button(Do.POST_WALL.id(), "Post it here", "📣", Tone.CHOSEN),
                Button(Do.ASK_CLAN_NAME.id(), "Name"),
                Button(Do.ASK_CLAN_DRAWING.id(), "Drawing"),
            )
        ),
        trait_menu(Do.PICTOGRAPH.id(), PAINTING, clan.pictograph),
        Row((Button(Do.SAGA.id(), "Saga", "🔥"), Button(Do.ASK_RETIRE.id(), "Retire"))),
    )


def retire_screen(clan: Clan, wall: Scene) -> Screen:
    return Screen.of(
        *wall_screen(clan, wall).parts,
        "**Retire this clan?** Its name, drawing, people, wall and saga go for good, and a new clan moves "
        "into the cave. Save the picture first, if you are fond of it.",
        Row(
            (
                Button(Do.CLAN.id(), "Keep it"),
                Button(Do.RETIRE.id(detail=clan.key), "Retire it", tone=Tone.DANGER),
            )
        ),
    )


def was_reset(clan: Clan) -> str:
    return (
        f"In this server that clan is now **{plain(clan.name)}**, with no drawing. Its owner can choose a "
        "different name or drawing. Messages that are already posted are yours to delete."
    )


def _section(heading: str, texts: list[str]) -> str:
    more = [small(f"…and {len(texts) - _MOST_LISTED} more.")] if texts[_MOST_LISTED:] else []
    items = map(plain, texts[:_MOST_LISTED])
    return "\n".join([f"**{heading}**", *items, *more]) if texts else ""


def _news(past: History, foes: Mapping[str, str]) -> Iterator[str]:
    graves = [grave for grave in past.dead if grave.died == past.games]
    for killer in dict.fromkeys(grave.killer for grave in graves):
        names = listed(grave.member.full_name for grave in graves if grave.killer == killer)
        yield f"We buried {names}, killed by {foes[killer]}."
    if past.games and (recruits := [each.name for each in past.people if each.joined == past.games]):
        yield f"{listed(recruits)} wandered in to fill the gap."


def _grudges(past: History, foes: Mapping[str, str]) -> Iterator[str]:
    for member in past.people:
        if grudge := member.grudge:
            yield f"{member.name} has not forgiven {foes[grudge.against]} for {grudge.friend}."
