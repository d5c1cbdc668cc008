"""Opening a turn's bouts, which are then fought side by side."""

from collections.abc import Iterator, Mapping, Sequence

from cavegame.games.caveman.rules import bouts, setbacks
from cavegame.games.caveman.rules.facts.setbacks import Deed, Failure, Setback
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.matching import Scrap, match_up
from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.standing_orders import CHAMPION
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Melee
from cavegame.rules.prompts import Form, Pick, Prompt

_KEENEST_FIRST = (Role.HERO, Role.LUG, Role.WOMAN, Role.HEALER, Role.ARCHER, Role.DOG, Role.SHAMAN)


def engage(play: Play, step: Melee) -> None:
    scraps = match_up(play.field, step.clan, step.wishes)
    setbacks.report(play, _unmet(play.field, step.wishes, scraps))
    for attackers, defenders in scraps:
        if len(attackers) == len(defenders):
            bouts.begin(play, play.new_id(), (attackers[0], defenders[0]))
        else:
            (lone,), gang = sorted((attackers, defenders), key=len)
            _name_champion(play, gang, lone)


def _unmet(field: Field, wishes: Mapping[int, int], scraps: Sequence[Scrap]) -> Iterator[Failure]:
    for id, wanted in wishes.items():
        if any(id in scrap.attackers and wanted in scrap.defenders for scrap in scraps):
            continue
        figure, foe = field.figures[id], field.piece(wanted)
        if not figure.standing:
            why = Setback.DOWN
        elif not foe.standing:
            why = Setback.TARGET_DOWN
        else:
            why = Setback.OTHER_FOE if foe in field.contacts(figure) else Setback.TOO_FAR
        yield Failure(id, Deed.PAIR, why)


def _name_champion(play: Play, gang: list[int], lone: int) -> None:
    field, topic = play.field, play.new_id()
    figures = sorted((field.figures[id] for id in gang), key=lambda f: _KEENEST_FIRST.index(f.role))
    if figures[0].role is figures[-1].role:
        gang_up(play, topic, figures[0].id, lone)
        return
    options = tuple(str(figure.id) for figure in figures)
    play.ask(
        Prompt(
            id=play.new_id(),
            seat=figures[0].seat,
            form=Form.CHOICE,
            kind=CHAMPION,
            options=options,
            default=Pick(options[0]),
            figures=(*(figure.id for figure in figures), lone),
            topic=topic,
        )
    )


def gang_up(play: Play, topic: int, champion: int, lone: int) -> None:
    if play.field.figures[champion].clan == play.state.turn:
        bouts.begin(play, topic, (champion, lone), outnumbered=1)
    else:
        bouts.begin(play, topic, (lone, champion), outnumbered=0)
