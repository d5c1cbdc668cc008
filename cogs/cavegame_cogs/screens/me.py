"""A person's settings, record and open games."""

from functools import cache

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, settle
from cavegame.rules.settings import OFF, ON
from cavegame.scenarios import catalogue
from cavegame.store.people import PlayingRecord, Preferences
from cavegame_cogs.screens.doors import doors
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.lobby import trait_menu
from cavegame_cogs.screens.parts import Button, Row, Screen, Tone
from cavegame_cogs.screens.text import channel_link, small

PICKS = Switch(
    "picks", "Picks", "", ON, (Option(ON, "by DM", "✉️"), Option(OFF, "privately in the channel", "💬"))
)
PINGS = Switch("pings", "Pings", "", ON, (Option(ON, "when it is my move", "🔔"), Option(OFF, "never", "🔕")))
_MOST_LISTED = 20
_KEPT = (
    "I keep your games, with your name, for a year after they end, and your place in the club until you "
    "ask to be forgotten. I read none of your messages."
)

ASK_FORGET = Screen.of(
    "**Forget you?** You leave every open game, where the computer takes your seat. Your name, settings, "
    "record, past hands, clan, saga, scores and ratings are removed from everything that I store, "
    "and you are withdrawn from any season. It cannot be undone. "
    "To stay, ignore this.",
    Row((Button(Do.FORGET.id(), "Yes, forget me", tone=Tone.DANGER),)),
)
FORGOTTEN = Screen.of(
    "Done. I have no idea who you are. Messages already posted in Discord may still show your name."
)


@cache
def traits() -> tuple[Switch, ...]:
    """Whatever a seat can choose in a built-in scenario, with every house rule that can be on switched on."""
    found: dict[str, Switch] = {}
    for name in catalogue.names():
        playable = catalogue.built_in(KITS, name)
        narrator, scenario = playable.kit.narrator, playable.scenario
        switches = narrator.switches(scenario)
        all_on = {switch.key: ON for switch in switches if ON in [option.key for option in switch.options]}
        found |= {trait.key: trait for trait in narrator.traits(scenario, settle(switches, all_on))}
    return tuple(found.values())


def me_screen(
    preferences: Preferences, record: PlayingRecord, in_the_club: list[str], server: int | None
) -> Screen:
    values = {PICKS.key: ON if preferences.picks_by_dm else OFF, PINGS.key: ON if preferences.pings else OFF}
    values |= preferences.traits
    return Screen.of(
        "### My record",
        *(_results(record) or ["No finished games yet."]),
        _open_games(record.open),
        "### My club",
        *in_the_club,
        doors(server),
        "### My settings",
        *(
            trait_menu(Do.PREFER.id(detail=switch.key), switch, values.get(switch.key, switch.default))
            for switch in (PICKS, PINGS, *traits())
        ),
        small(_KEPT),
        Row((Button(Do.ASK_FORGET.id(), "Forget me", tone=Tone.DANGER),)),
    )


def _results(record: PlayingRecord) -> list[str]:
    return [
        f"**{kit.narrator.title}**: "
        + ", ".join(f"{word} {record.results[name, word]}" for word in ("won", "lost", "drew"))
        for name, kit in KITS.items()
        if any(ruleset == name for ruleset, _ in record.results)
    ]


def _open_games(games: list[tuple[str, int]]) -> str:
    listed = [
        f"- {KITS[ruleset].narrator.title} in {channel_link(at)}" for ruleset, at in games[:_MOST_LISTED]
    ]
    more = [f"…and {len(games) - _MOST_LISTED} more."] if len(games) > _MOST_LISTED else []
    return "\n".join(["### My open games", *listed, *more]) if games else ""
