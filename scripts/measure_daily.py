"""How long the daily hunt takes, and whether its par can be beaten. It prints the figures in docs/club.md."""

import asyncio
from itertools import count
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cavegame.app import App
from cavegame.club.daily_hunt import begins
from cavegame.tables import drafts, lobby, play, private_screens
from cavegame.tables.actor import Actor
from cavegame.tables.person_view import PanelView, PickerView
from cavegame.tables.snapshot import Person, Place

DAYS, EXPLORERS = 20, 3


async def hunt(app: App, person: int, *, exploring: bool) -> tuple[int, int]:
    """The presses that it took, and the score less par. An explorer takes any of the plans on offer."""
    actor, luck, daily = Actor(Person(person, "Ug"), at_screen=True), Random(person), app.club.daily
    day = (await daily.visit(actor.person, None)).day
    id, presses = await daily.set_out(actor.person, Place(None, 1), day.number), 0
    while not (view := await app.service.view(id, actor)).table.ending:
        presses += 1
        match view.screen:
            case PanelView(prompt=prompt, plans=plans):
                if exploring and (plan := luck.choice([None, *plans.others])):
                    await app.service.do(id, actor, drafts.take_stance, prompt, plan.key)
                await app.service.do(id, actor, drafts.go, prompt)
            case PickerView(asked=asked):
                first = next(each for each in asked if each.answer is None)
                key = first.usual or luck.choice(first.question.options).key
                await app.service.do(id, actor, play.pick, first.prompt, key)
            case _:
                await app.service.do(id, actor, private_screens.sit_down)
    tries = (await daily.visit(actor.person, None)).tries
    assert tries is not None
    assert tries.score is not None
    return presses, tries.score - day.par


async def main(folder: str) -> None:
    day, people, green, best = 0, count(1), [], []
    app = App(f"{folder}/daily.db", lambda: begins(day))
    await app.service.open()
    while day < DAYS:
        day += 1
        green.append(await hunt(app, next(people), exploring=False))
        best.append(max([(await hunt(app, next(people), exploring=True))[1] for _ in range(EXPLORERS)]))
    await app.service.close()
    presses, leads = zip(*green, strict=True)
    print(f"Green buttons: a median of {median(presses)} presses, and at most {max(presses)}.")
    print(f"Their scores less par: {sorted(leads)}")
    print(f"The best of {EXPLORERS} explorers beat par on {sum(lead > 0 for lead in best)} of {DAYS} days.")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary, patch.object(lobby, "new_seed", map(str, count()).__next__):
        asyncio.run(main(temporary))
