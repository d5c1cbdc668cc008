"""The lesson's first step: each says how often the farmers will win, before any result is in."""

from msgspec.structs import replace

from cavegame.games.farmers.experiment import Sizes
from cavegame.narration.words import counted
from cavegame.rules.refusals import Refusal
from cavegame_web.page import Button, Row
from cavegame_web.pages.classroom.fields import trials
from cavegame_web.pages.classroom.setting import OUT_OF, Guess, Setting, change_setting, setting_of
from cavegame_web.rooms import HOUSE
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

RULES = (
    "Everyone takes one step a round. When enemies meet, each rolls a die and the lower is out. "
    "A tie makes the hunter-gatherer a farmer. The farmers must catch them all in ten rounds."
)


def against(sizes: Sizes) -> str:
    return f"{counted(sizes.farmers, 'farmer')} against {counted(sizes.hunters, 'hunter-gatherer')}"


def question(sizes: Sizes) -> str:
    return f"{against(sizes)}. Out of {OUT_OF} games, how many will the farmers win?"


async def open_question(visit: Visit) -> Sizes | None:
    """The sizes that are set, until a game of them has been played out."""
    sizes = setting_of(visit.room).sizes
    if visit.room.id == HOUSE or any(each.sizes == sizes for each in await trials(visit)):
        return None
    return sizes


def own_guess(visit: Visit, sizes: Sizes) -> int | None:
    return setting_of(visit.room).guessed(sizes).get(visit.person.id)


def answers(visit: Visit, sizes: Sizes) -> Row:
    given = own_guess(visit, sizes)
    return Row(
        tuple(
            Button(str(wins), act(guess, *sizes, wins), tone="chosen" if wins == given else "plain")
            for wins in range(OUT_OF + 1)
        )
    )


@action
async def guess(visit: Visit, farmers: int, hunters: int, wins: int) -> None:
    new = Guess(visit.person.id, Sizes(farmers, hunters), wins)

    def change(setting: Setting) -> Setting:
        kept = (old for old in setting.guesses if (old.person, old.sizes) != (new.person, new.sizes))
        return replace(setting, guesses=(*kept, new))

    if new.sizes != await open_question(visit):
        raise Refusal("It is too late to guess that one.")
    if not 0 <= wins <= OUT_OF:
        raise Refusal(f"Guess a number from 0 to {OUT_OF}.")
    await change_setting(visit, change)
