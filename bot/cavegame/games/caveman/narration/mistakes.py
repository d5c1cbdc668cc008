"""What is wrong with a scenario file, and how to mend it."""

from cavegame.games.caveman.rules.facts.mistakes import Flaw, Unplayable
from cavegame.games.caveman.rules.scenario import MOST_LUGS
from cavegame.games.caveman.rules.validation import name_key
from cavegame.narration.words import nearest
from cavegame.rules.geometry import HEIGHT, WIDTH

_FLAWS = {
    Flaw.OFF_TABLE: f"that is off the table, which runs from [0, 0] to [{WIDTH}, {HEIGHT}].",
    Flaw.UNKNOWN_BEAST: "there is no beast called {given!r}. {hint}",
    Flaw.INCOMPLETE_BEAST: "a beast of your own also needs {wanted}.",
    Flaw.UNUSED_BEAST: "no such beast is on the table. {hint}",
    Flaw.BEAST_AT_EDGE: "it must be {least:g}in or more from every edge.",
    Flaw.BEASTS_OVERLAP: "there is no room, as another beast is standing there.",
    Flaw.BEAST_ON_CLAN: "this beast is on top of the clan {given!r}. Move one of them.",
    Flaw.REPEATED_SPECIALIST: "a clan has one {given} at most.",
    Flaw.NO_ADULT: "a clan needs one grown-up at least.",
    Flaw.REPEATED_CLAN: "two clans are called {given!r}. Rename one.",
    Flaw.FEWEST_CLANS: "with {most} in the file, it can be from {least:g} to {most}.",
    Flaw.CLANS_IN_PLAY: "it can be from {least:g} to {most}. Set fewest_clans to allow fewer.",
    Flaw.NO_ROOM: (
        "there is no room near {at} for a full party of {lugs} lugs. "
        "Move it further from the others, or use fewer figures."
    ),
    Flaw.SEATS: "{given} needs from {least:g} to {most} players.",
    Flaw.REPEATED_LANDMARK: "two landmarks are called {given!r}. Rename one.",
    Flaw.UNKNOWN_LANDMARK: "no scenery is called {given!r}. {hint}",
    Flaw.RIVALS_IN_HUNT: "a hunt has one clan, which all the players share.",
    Flaw.TOO_MANY_KILLS: "it cannot be more than the number of beasts, {most}.",
    Flaw.NO_RIVAL: 'one clan has nobody to fight. Add another, or set objective.kind to "hunt".',
    Flaw.THIRD_CLAN_IN_RAID: "a raid has two clans, the raiders and then the defenders.",
    Flaw.TOO_MANY_POINTS: "one is scored a round, so {most} is the most possible.",
}


def words(mistake: Unplayable) -> str:
    # A beast's key has hyphens for spaces.
    sought = name_key(mistake.given) if mistake.flaw is Flaw.UNKNOWN_BEAST else mistake.given
    return _FLAWS[mistake.flaw].format(
        given=mistake.given,
        wanted=", ".join(mistake.wanted),
        hint=nearest(sought, mistake.wanted),
        least=mistake.least,
        most=mistake.most,
        at=list(mistake.at or ()),
        lugs=MOST_LUGS,
    )
