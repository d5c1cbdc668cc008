"""Totems: when one can be spent, and how more are earned."""

from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.magic import (
    Danced,
    DanceJudged,
    DanceVote,
    GoodMagic,
    Spell,
    TotemSpent,
)
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import ELBOW
from cavegame.games.caveman.rules.orders import DANCE
from cavegame.games.caveman.rules.pieces import Figure, Role
from cavegame.games.caveman.rules.standing_orders import ROCKS
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import within
from cavegame.rules.prompts import UMPIRE, Form, Pick, Prompt

MAGIC = "magic"

_VERDICTS = ("0", "1", "2")
"""The totems that a dance can earn."""


def shaman_for(field: Field, figure: Figure) -> Figure | None:
    """The shaman who could spend a totem on this figure now, if there is one."""
    clan = field.clans[figure.clan]
    if not clan.totems or clan.totem_spent:
        return None
    shaman = field.specialist(figure.clan, Role.SHAMAN)
    return shaman if shaman and within(shaman.base, figure.base, shaman.measure(ELBOW)) else None


def spend(play: Play, side: int, spell: Spell, figures: tuple[int, ...], topic: int = 0) -> None:
    clan = play.field.clans[side]
    play.put_clan(side, replace(clan, totems=clan.totems - 1, totem_spent=True))
    play.tell(MAGIC, TotemSpent(side, spell, figures), side=side, topic=topic)
    play.tip(Tip.TOTEM)


def award(play: Play, side: int, totems: int) -> None:
    clan = play.field.clans[side]
    play.put_clan(side, replace(clan, totems=clan.totems + totems))


def good_magic(play: Play, side: int) -> None:
    award(play, side, 1)
    play.tell(MAGIC, GoodMagic(side), side=side)
    play.tip(Tip.GOOD_MAGIC)


def dance(play: Play, shaman: Figure) -> None:
    danced = Danced(shaman.id, play.variety)
    play.tell(DANCE, danced, side=shaman.clan, figures=(shaman.id,))
    play.tip(Tip.DANCE)
    call_vote(play, shaman, DANCE, DanceVote(danced), _VERDICTS)


def call_vote(play: Play, performer: Figure, kind: str, about: Fact, options: tuple[str, ...]) -> None:
    play.ask(
        Prompt(
            id=play.new_id(),
            seat=UMPIRE,
            form=Form.VOTE,
            kind=kind,
            about=about,
            options=options,
            default=Pick(ROCKS),
            figures=(performer.id,),
            performer=performer.seat,
        )
    )


def judge_dance(play: Play, shaman: Figure, verdict: str) -> None:
    totems = sum(play.roll(Die.ROCK) == OCHRE for _ in range(2)) if verdict == ROCKS else int(verdict)
    award(play, shaman.clan, totems)
    play.tell(MAGIC, DanceJudged(shaman.id, totems), side=shaman.clan, figures=(shaman.id,))
