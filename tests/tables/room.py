"""The engine with two front ends that only remember what they were shown, and guests with no accounts."""

from random import Random

from cavegame.app import App
from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue
from cavegame.tables import drafts, lobby, lobby_seats, play, private_screens
from cavegame.tables.actor import Actor, guest
from cavegame.tables.person_view import HandoverView, PanelView, PickerView


class Display:
    def __init__(self, name):
        self.name, self.views, self.trouble, self.ballots = name, None, None, None

    def follows(self, game, place):
        return True

    def hears(self, place):
        return True

    async def show(self, views, *, repair):
        if self.trouble:
            raise self.trouble
        self.views = views

    async def recount(self, views, vote):
        return self.ballots


class Room:
    def __init__(self, database):
        self.time, self.rng = 1_000_000.0, Random(0)
        self.app = App(database, lambda: self.time)
        self.service = self.app.service
        self.displays = self.wall, self.tablet = Display("wall"), Display("tablet")
        for display in self.displays:
            self.service.subscriptions.add(display)
        self.ann, self.cat = (Actor(guest(name), "wall", at_screen=True) for name in ("Ann", "Cat"))
        self.bob, self.dan = (Actor(guest(name), "tablet", at_screen=True) for name in ("Bob", "Dan"))

    async def open(self, scenario, *others, start=True, **chosen):
        playable = catalogue.built_in(KITS, scenario)
        self.id = await self.service.openings.open_lobby(self.ann, None, playable, chosen)
        for actor in others:
            await self.do(actor, lobby_seats.join)
        if start:
            await self.do(self.ann, lobby.start)

    async def do(self, actor, command, *args):
        done = await self.service.do(self.id, actor, command, *args)
        await self.service.subscriptions.finished(self.id)
        return done.result

    @property
    def table(self):
        return self.wall.views.public

    async def step(self, *actors):
        """One command by whoever is awaited, chosen from their own view on their own front end."""
        actor = next(actor for actor in actors if actor.id in self.table.awaited_people)
        display = next(display for display in self.displays if display.name == actor.front_end)
        match display.views.of(actor.id).screen:
            case PanelView(prompt=prompt):
                await self.do(actor, drafts.go, prompt)
            case HandoverView(prompt=prompt):
                await self.do(actor, private_screens.take_phone, prompt)
            case PickerView(asked=asked) if any(each.answer is None for each in asked):
                first = next(each for each in asked if each.answer is None)
                await self.do(actor, play.pick, first.prompt, self.rng.choice(first.question.options).key)
            case _:
                await self.do(actor, private_screens.sit_down)

    async def dance(self):
        """Ann's shaman dances, and the id of the vote is returned."""
        await self.do(self.ann, private_screens.sit_down)
        prompt = self.wall.views.of(self.ann.id).screen.prompt
        await self.do(self.ann, drafts.take_stance, prompt, "hold")
        shaman = next(
            band.key for band in self.wall.views.of(self.ann.id).screen.bands if "shaman" in band.label
        )
        await self.do(self.ann, drafts.pick_bands, prompt, [shaman], slice(None))
        await self.do(self.ann, drafts.pick_verb, prompt, "dance")
        await self.do(self.ann, drafts.go, prompt)
        return max(self.table.votes)
