"""A finished battle in three lines: its hero, its turning point and its fallen."""

from cavegame.games.steven.narration.blows import Blow, blows, by_army, owned, scores
from cavegame.games.steven.narration.names import names
from cavegame.games.steven.narration.recap import say
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.narration.recap import Deed, Page


def saga(table: Battlefield, page: Page) -> list[str]:
    found = [blow for blow in blows(table, page.moments) if blow.fallen]
    if not found:
        return [say(page, "saga.peace")] if table.outcome else []
    winner, beaten = table.outcome.winner if table.outcome else None, scores(found)
    hero = max(beaten, key=lambda man: (beaten[man], man.side == winner, man.standing))
    people = next(blow.moment.people for blow in reversed(found) if hero in blow.victors)
    count = "1 man" if beaten[hero] == 1 else f"{beaten[hero]} men"
    fallen = [man for blow in found for man in blow.fallen]
    return [
        say(page, "saga.hero", "saga", doer=owned(table, [hero], people), count=count),
        _turning_point(table, page, found, winner),
        say(page, "saga.fallen" if fallen[1:] else "saga.fallen_one", "saga", victim=by_army(table, fallen)),
    ]


def deeds(table: Battlefield, page: Page) -> dict[int, Deed]:
    """Every fall. Fights, riders and the later rounds weigh more."""
    found = {}
    for blow in blows(table, page.moments):
        if blow.fallen:
            weight = 20 * len(blow.fallen) + 15 * blow.fallen[0].horse + 10 * (not blow.is_shot) + blow.round
            doer = owned(table, blow.victors, blow.moment.people)
            found[blow.moment.at] = Deed(
                weight, say(page, "saga.beat", doer=doer, victim=names(table, blow.fallen))
            )
    return found


def _turning_point(table: Battlefield, page: Page, found: list[Blow], winner: int | None) -> str:
    """The blow from which the winners had always lost fewer men, or failing that the last."""
    lead, turned = 0, None
    for blow in found:
        lead += sum(-1 if man.side == winner else 1 for man in blow.fallen)
        turned = (turned or blow) if winner is not None and lead > 0 else None
    blow = turned or found[-1]
    return say(
        page,
        "saga.last" if blow is found[-1] else "saga.turned",
        round=blow.round,
        doer=names(table, blow.victors),
        victim=names(table, blow.fallen),
        army=table.army_name(blow.victors[0].side),
    )
