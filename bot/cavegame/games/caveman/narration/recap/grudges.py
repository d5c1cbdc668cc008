"""Grudges from earlier games, which a lasting clan's people bring to the table."""

from collections import Counter

from cavegame.games.caveman.narration.recap.beat import MINOR, Beat
from cavegame.games.caveman.narration.recap.cast import pair
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.roster import avenges


def brood(field: Field, opening: Beat) -> None:
    """Add to the first turn's beat someone who has a score to settle here, if anyone has."""
    for holder in (figure for figure in field.figures if figure.kin and figure.kin.grudge):
        for foe in range(len(field.figures) + len(field.beasts)):
            if friend := avenges(field, holder.id, foe):
                people = pair(field, opening.moment.people, holder.id, foe)
                opening.slots = {
                    **opening.slots,
                    "doer": people["doer"],
                    "foe": people["clan"],
                    "friend": friend,
                }
                opening.sentences.append("memory.grudge")
                opening.weight = MINOR
                return


def settle(field: Field, memory: Counter[str], beat: Beat) -> bool:
    """Whether the blow settles an old score. If it does, the beat now says so."""
    if beat.doer is None or beat.victim is None or memory[f"settled {beat.doer}"]:
        return False
    if friend := avenges(field, beat.doer, beat.victim):
        memory[f"settled {beat.doer}"] = 1
        beat.slots = {**beat.slots, **pair(field, beat.moment.people, beat.doer), "friend": friend}
        beat.sentences.append("memory.settled")
        beat.weight += 10
    return bool(friend)
