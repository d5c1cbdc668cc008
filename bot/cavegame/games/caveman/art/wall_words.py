"""What a cave wall says, to those who see it and to those who cannot."""

from collections.abc import Iterator

from cavegame.games.caveman.art.wall_data import Chronicle, Feud, Portrait

NAMELESS = "Our clan"
NAMELESS_FOE = "Strangers"
NO_PEOPLE = "Nobody is home."
NO_KILLS = "Nothing killed yet. This space is kept for a mammoth."
NO_WARS = "No wars yet. The neighbours have not noticed us."
NO_DEAD = "Nobody has died. It is early days."


def living(clan: Chronicle) -> str:
    return f"{len(clan.people)} around the fire"


def killed(clan: Chronicle) -> str:
    kills = sum(trophy.count for trophy in clan.kills)
    return "1 beast killed" if kills == 1 else f"{kills:,} beasts killed"


def fought(clan: Chronicle) -> str:
    wars, won = sum(feud.fought for feud in clan.wars), sum(feud.won for feud in clan.wars)
    return f"1 war, {won} won" if wars == 1 else f"{wars:,} wars, {won:,} won"


def mourned(clan: Chronicle) -> str:
    return f"{len(clan.dead) + clan.forgotten:,} gone to the stars"


def score(feud: Feud) -> str:
    counts = (("won", feud.won), ("lost", feud.lost), ("drew", feud.drawn))
    return ", ".join(f"{result} {count:,}" for result, count in counts if count)


def against(foe: str) -> str:
    return f"v {foe}"


def description(clan: Chronicle) -> Iterator[str]:
    """A few of each, so that every part has room."""
    yield f"The cave wall of {clan.name}, painted in ochre."
    kills = (f"{trophy.kind.replace('-', ' ')} ({trophy.count})" for trophy in clan.kills)
    parts = (
        (living(clan), [*map(_named, clan.people)], NO_PEOPLE),
        (killed(clan), [*kills], NO_KILLS),
        (fought(clan), [f"against {feud.foe}, {score(feud)}" for feud in clan.wars], NO_WARS),
        (mourned(clan), [*map(_named, clan.dead)], NO_DEAD),
    )
    for total, items, nothing in parts:
        rest = "; and others" if items[5:] else ""
        yield f"{total}: {'; '.join(items[:5])}{rest}." if items else nothing


def _named(person: Portrait) -> str:
    return f"{person.name} ({person.note})" if person.note else person.name
