"""A page of the battle in a headline and a few short lines."""

from collections import Counter

from cavegame.games.steven.narration.blows import Blow, blows, by_army, owned
from cavegame.games.steven.narration.names import names
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.ending import to_lose
from cavegame.games.steven.rules.facts import Marched, RolledForFirst, ShotAt, ShotLost, TurnBegan
from cavegame.narration.recap import MOST_LINES, Page, Recap
from cavegame.narration.stock import sentence, stock
from cavegame.narration.words import counted, listed

_MOST_BLOWS = 3


def say(page: Page, key: str, occasion: object = None, **slots: object) -> str:
    return sentence(page, stock("steven")[key], slots, occasion)


def recap(table: Battlefield, page: Page) -> Recap:
    """Falls come first, and whatever room they leave goes to the rest in order of interest."""
    if not page.moments:
        return Recap()
    found = blows(table, page.moments)
    lines = _blows(table, page, found)
    for tell in (_lost_shots, _misses, _first, _moves):
        if len(lines) < MOST_LINES - 1 and (line := tell(table, page)):
            lines.append(line)
    if brink := _brink(table, page):
        lines.append(brink)
    return Recap(_headline(table, page, found), tuple(lines))


def _headline(table: Battlefield, page: Page, found: list[Blow]) -> str:
    fallen, at = [man for blow in found for man in blow.fallen], page.moments[0].at
    if len({man.side for man in fallen}) == 2:
        return say(page, "headline.both", at)
    if len(fallen) > 1:
        return say(page, "headline.several", at, count=len(fallen), army=table.army_name(fallen[0].side))
    if fallen:
        return say(
            page, "headline.rider" if fallen[0].horse else "headline.one", at, victim=table.name(fallen[0])
        )
    return say(page, f"headline.{_quiet(page, found)}", at)


def _quiet(page: Page, found: list[Blow]) -> str:
    """What a page is about, when nobody has fallen on it."""
    facts = [moment.event.fact for moment in page.moments]
    marches = [fact for fact in facts if isinstance(fact, Marched)]
    if found:
        return "draw" if found[-1].is_draw else "choice"
    if any(isinstance(fact, ShotAt) for fact in facts):
        return "misses"
    if not marches:
        return "opening"
    if not isinstance(facts[-1], TurnBegan) and len(marches) == 1:
        return "aiming"
    return "marching" if any(march.steps for march in marches) else "still"


def _blows(table: Battlefield, page: Page, found: list[Blow]) -> list[str]:
    """The latest are told in full, and draws give way to falls."""
    shown = sorted(found, key=lambda blow: not blow.is_draw)[-_MOST_BLOWS:]
    lines: list[str] = []
    others: list[Man] = []
    for blow in found:
        if blow in shown:
            lines.append(_blow(table, page, blow))
        else:
            others += blow.fallen
        page.memory.update(f"beat {man.id}" for man in blow.victors if blow.fallen)
    if others:
        lines.append(say(page, "fall.also" if others[1:] else "fall.also_one", victim=by_army(table, others)))
    return lines


def _blow(table: Battlefield, page: Page, blow: Blow) -> str:
    def rolled(men: list[Man], dice: tuple[int, ...]) -> str:
        key = "shot" if blow.is_shot else "ridden_down" if not dice else "roll" if men[1:] else "rolls"
        return say(page, f"blow.{key}", doer=owned(table, men, blow.moment.people), dice=listed(dice or [""]))

    at, told = blow.moment.at, [rolled(blow.victors, blow.high)]
    if blow.low:
        told.append(rolled(blow.losers, blow.low))
    if not blow.fallen:
        return " ".join([*told, say(page, "blow.draw" if blow.is_draw else "blow.choice", at)])
    if len(blow.victors) == 1 and page.memory[f"beat {blow.victors[0].id}"]:
        told.insert(1, say(page, "blow.again", at))
    key = "both" if blow.fallen[1:] else "rider" if blow.fallen[0].horse else "foot"
    return " ".join([*told, say(page, f"fall.{key}", at, victim=names(table, blow.fallen))])


def _lost_shots(table: Battlefield, page: Page) -> str:
    """A plan promised them, so the first is explained."""
    lost = (moment for moment in page.moments if isinstance(fact := moment.event.fact, ShotLost) and fact.why)
    return next((moment.line.text for moment in lost), "")


def _misses(table: Battlefield, page: Page) -> str:
    volleys = (fact for moment in page.moments if isinstance(fact := moment.event.fact, ShotAt))
    missed = Counter(table.men[shot.man].side for fact in volleys for shot in fact.shots if not shot.hit)
    told = [
        say(page, "turn.missed", army=table.army_name(side), shots=counted(count, "shot"))
        for side, count in missed.items()
    ]
    return " ".join([*told, say(page, "turn.stray", page.moments[0].at)]) if told else ""


def _first(table: Battlefield, page: Page) -> str:
    rolls = (moment for moment in reversed(page.moments) if isinstance(moment.event.fact, RolledForFirst))
    return next((moment.line.text for moment in rolls), "")


def _moves(table: Battlefield, page: Page) -> str:
    """They are news only while no die has been thrown at anyone."""
    if any(moment.event.rolls and moment.event.figures for moment in page.moments):
        return ""
    moved = {
        f.side: each.at for each in page.moments if isinstance(f := each.event.fact, Marched) and f.steps
    }
    return " ".join(say(page, "turn.moved", at, army=table.army_name(side)) for side, at in moved.items())


def _brink(table: Battlefield, page: Page) -> str:
    needs = [to_lose(table, 1 - side) for side in (0, 1)]
    if table.outcome or min(needs) != 1:
        return ""
    at = page.moments[0].at
    close = (side for side in (0, 1) if needs[side] == 1)
    return " ".join(say(page, "turn.brink", (at, side), army=table.army_name(side)) for side in close)
