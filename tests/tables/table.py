"""A game with no store behind it, whose commands pass through the table of rights as any others do."""

from functools import partial

import pytest

from cavegame.games.registry import KITS
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.store.hands import LONGEST
from cavegame.tables import (
    access,
    drafts,
    history,
    lobby,
    lobby_seats,
    play,
    private_screens,
    results,
    thinking,
    votes,
)
from cavegame.tables.actor import Actor
from cavegame.tables.apply_change import apply_change
from cavegame.tables.denials import Denied
from cavegame.tables.formats import FORMAT, read_snapshot
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Person, Stage

ANN, BOB, CAT, DAN = (
    Actor(Person(910_001 + at, name)) for at, name in enumerate(["Ann", "Bob", "Cat", "Dan"])
)
MOD = Actor(Person(910_009, "Mod"), moderator=True)


class Table:
    def __init__(self, scenario, *others, start=True, hands=None, **chosen):
        self.hands = {} if hands is None else hands
        snapshot = lobby.new_table(catalogue.built_in(KITS, scenario), None, ANN.person, 0)
        self.game, self.log, self.now = Game(snapshot, KITS, 0), [], 0
        self.do(ANN, lobby.set_switches, chosen)
        for actor in (ANN, *others):
            self.do(actor, lobby_seats.join)
        if start:
            self.do(ANN, lobby.start)

    def change(self, edit):
        """The edit, and every step that the computer takes after it."""
        result = self.commit(edit)
        while self.game.owed() and not self.game.table.paused:
            self.commit(partial(thinking.step, thought=thinking.think(self.game.table, KITS)))
        return result

    def commit(self, edit):
        game = Game(read_snapshot(self.game.save(), FORMAT), KITS, self.now)
        game.past_hands = dict(self.hands)
        result, revision = apply_change(game, edit)
        for person, shown in revision.hands.items():
            self.hands[person] = (shown + self.hands.get(person, ""))[:LONGEST]
        self.game, self.log = game, self.log + game.entries
        return result

    def do(self, actor, command, *args, **more):
        def run(game):
            access.admit(game, actor, command)
            return command(game, actor, *args, **more)

        return self.change(run)

    def denied(self, actor, command, *args):
        with pytest.raises(Denied) as denied:
            self.do(actor, command, *args)
        return denied.value.why

    def move(self, *actors, hand=None):
        """One move, by whoever of them is awaited. A vote is closed without waiting for the umpire."""
        if not (awaited := self.game.awaited()):
            due = next(prompt for prompt in self.game.prompts if prompt.due)
            self.change(lambda game: votes.close(game, due.id))
            return
        actor, prompt = next((a, p) for a in actors for p in awaited if p.seat in self.game.seats_of(a.id))
        if prompt.form is Form.VOTE:
            self.do(actor, private_screens.sit_down)
        elif prompt.form is Form.ROLL:
            self.do(actor, play.pick, prompt.id, prompt.default.key)
        elif prompt.form is Form.HAND:
            self.do(actor, play.pick, prompt.id, hand or prompt.default.key)
        elif prompt.form in (Form.GUESS, Form.CHOICE):
            self.do(actor, play.pick, prompt.id, prompt.default.key)
        else:
            self.do(actor, drafts.go, prompt.id)

    def finish(self, *actors):
        while self.game.table.stage is not Stage.OVER:
            self.move(*actors)

    def result(self, actor):
        return results.members(self.game).get(actor.id)

    @property
    def story(self):
        return [line.text for line in history.story_of(self.game, self.log)]
