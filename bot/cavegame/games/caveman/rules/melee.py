"""Opening a turn's bouts, which are then fought side by side."""

from cavegame.games.caveman.rules import bouts
from cavegame.games.caveman.rules.matching import match_up
from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.standing_orders import CHAMPION
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Melee
from cavegame.rules.prompts import Form, Pick, Prompt

_KEENEST_FIRST = (Role.HERO, Role.LUG, Role.WOMAN, Role.HEALER, Role.ARCHER, Role.DOG, Role.SHAMAN)


def engage(play: Play, step: Melee) -> None:
    for attackers, defenders in match_up(play.field, step.clan, step.wishes):
        if len(attackers) == len(defenders):
            bouts.begin(play, play.new_id(), (attackers[0], defenders[0]))
        else:
            (lone,), gang = sorted((attackers, defenders), key=len)
            _name_champion(play, gang, lone)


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
