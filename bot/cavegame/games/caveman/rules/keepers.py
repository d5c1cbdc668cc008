"""People playing the beasts. They choose only what a beast's nature leaves open."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import behaviour, steering
from cavegame.games.caveman.rules.beasts import groups, keeper
from cavegame.games.caveman.rules.facts.turns import TookTheBeasts
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Mood, Nature
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Stir
from cavegame.rules.geometry import gap
from cavegame.rules.prompts import Form, Pick, Prompt

HUNGRY, CALM, BOTHERED = KINDS = "hungry", "calm", "bothered"
INSTINCT = "instinct"
"""The default, which is what the beast would do with nobody playing it."""
CLOSER, FURTHER = "closer", "further"
MOST_CHOICES = 2
"""For a seat in a turn. Its other beasts, which are further from trouble, follow their instinct."""
_MOST_PREY = 4


def volunteers(field: Field) -> tuple[int, ...]:
    """The seats whose clans have fled, while there is a beast or a herd for one more."""
    if len(field.keepers) >= len(groups(field)):
        return ()
    fled = {figure.seat for figure in field.figures if field.clans[figure.clan].broken}
    return tuple(sorted(fled.difference(field.keepers)))


def enlist(play: Play, seat: int) -> None:
    play.state.field = replace(play.field, keepers=(*play.field.keepers, seat))
    clan = next(figure.clan for figure in play.field.figures if figure.seat == seat)
    play.tell(behaviour.BEAST, TookTheBeasts(seat, clan))


def stirrings(field: Field) -> Iterator[Stir]:
    """A step for each herd and lone beast."""
    free = [ids for ids in groups(field) if behaviour.free_to_move(field, ids)]
    free.sort(key=lambda ids: _nearest_first(field, [field.beast(id) for id in ids])[0][0])
    for ids in groups(field):
        seat = keeper(field, ids[0])
        theirs = [each for each in free if keeper(field, each[0]) == seat]
        yield Stir(ids, seat if ids in theirs[:MOST_CHOICES] else None)


def stir(play: Play, step: Stir) -> None:
    if steering.obey(play, step.beasts):
        return
    field = play.field
    free = behaviour.free_to_move(field, step.beasts)
    if step.seat is None or not free:
        behaviour.stir(play, step.beasts)
        return
    group = [beast for beast in map(field.beast, step.beasts) if beast.standing]
    figures = [figure for _, figure in _nearest_first(field, group)]
    nature, prey = group[0].species.nature, figures[:1]
    options: tuple[str, ...]
    if nature is Nature.CARNIVORE:
        prey = _menu(figures)
        kind, options = HUNGRY, tuple(str(figure.id) for figure in prey)
    elif any(behaviour.threatened(field, beast) for beast in group):
        hurt = any(beast.hits for beast in group)
        moods = (behaviour.reaction(nature, ochre, hurt=hurt).value for ochre in (2, 0, 1))
        kind, options = BOTHERED, tuple(dict.fromkeys(moods))
    else:
        kind, options = CALM, (CLOSER, FURTHER)
    id = play.new_id()
    play.ask(
        Prompt(
            id=id,
            seat=step.seat,
            form=Form.CHOICE,
            kind=kind,
            options=(INSTINCT, *options),
            default=Pick(INSTINCT),
            figures=(*(beast.id for beast in group), *(figure.id for figure in prey)),
            topic=id,
        )
    )


def decide(play: Play, prompt: Prompt, key: str) -> None:
    ids = [id for id in prompt.figures if isinstance(play.field.piece(id), Beast)]
    if key == INSTINCT:
        behaviour.stir(play, ids)
    elif prompt.kind == HUNGRY:
        behaviour.stir(play, ids, Mood.CHARGING, play.field.figures[int(key)])
    elif prompt.kind == BOTHERED:
        behaviour.stir(play, ids, Mood(key))
    else:
        behaviour.amble(play, ids, play.field.figures[prompt.figures[-1]], closer=key == CLOSER)


def _nearest_first(field: Field, group: Sequence[Beast]) -> list[tuple[float, Figure]]:
    gaps = [(min(gap(beast.base, f.base) for beast in group), f) for f in field.figures if f.active]
    return sorted(gaps, key=lambda each: each[0])


def _menu(figures: Sequence[Figure]) -> list[Figure]:
    """The nearest of each clan, and then the nearest of the rest."""
    firsts = [f for at, f in enumerate(figures) if all(f.clan != other.clan for other in figures[:at])]
    picked = list(dict.fromkeys([*firsts, *figures]))[:_MOST_PREY]
    return [figure for figure in figures if figure in picked]
