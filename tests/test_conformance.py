"""What every ruleset owes the rest of the bot, shown on seeded games of every scenario."""

import msgspec
import pytest

from cavegame.games.registry import KITS
from cavegame.rules import dice
from cavegame.rules.facts import Fact, Worded, read_fact
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import ANY_TIME, NO, UMPIRE, YES, Form, Order, Pick, Plan, Prompt
from cavegame.rules.refusals import Illegal
from cavegame.scenarios import catalogue
from tests.playthrough import Playthrough


@pytest.fixture(params=catalogue.names())
def games(request, sweep):
    playable = catalogue.built_in(KITS, request.param)
    return (Playthrough(playable, number) for number in range(40 if sweep else 2))


def stored_and_read(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind, dec_hook=read_fact)


def assert_told(game, view, fact):
    assert not isinstance(fact, Worded)
    assert game.narrator.say(view, fact).strip()
    assert stored_and_read(fact, Fact) == fact


def test_every_game_ends_with_every_roll_shown_and_no_prompt_id_reused(games):
    for game in games:
        closed, was_open = set(), set()
        for _ in game.steps():
            prompts = game.rules.prompts(game.state)
            ids = {prompt.id for prompt in prompts}
            assert len(ids) == len(prompts)
            assert not ids & (closed | {ANY_TIME})
            assert any(prompt.due if prompt.form is Form.VOTE else prompt.waiting for prompt in prompts)
            closed, was_open = closed | (was_open - ids), ids
        assert game.rules.prompts(game.state) == ()
        assert game.rules.outcome(game.state).winner in (None, *range(len(game.sides)))
        rolls = [roll for event in game.events if event.audience is None for roll in event.rolls]
        assert sorted(roll.index for roll in rolls) == list(range(len(rolls)))
        assert all(roll.face == dice.face(game.seed, roll.index, roll.sides) for roll in rolls)


def test_every_offered_action_is_legal(games):
    for game in games:
        choices = {choice.key: choice for choice in game.rules.choices}
        assert set(game.narrator.choices) == set(choices)
        for prompt in game.steps():
            offered = [prompt.default]
            if prompt.form in (Form.ORDERS, Form.PAD):
                offered += game.plans(prompt)
            else:
                offered += [Pick(key) for key in prompt.options]
            if prompt.form is Form.CHOICE and prompt.kind in choices and choices[prompt.kind].yes_or_no:
                assert set(prompt.options) == {YES, NO}
            for action in offered:
                game.trial(prompt, action)


def test_nonsense_and_other_seats_are_refused_in_words_and_no_action_changes_its_input(games):
    for game in games:
        for prompt in game.steps():
            saved = game.rules.save(game.state)
            for seat, id, action in (
                (prompt.seat, prompt.id, Pick("nonsense")),
                (prompt.seat, prompt.id, Plan((Order(999, Point(-1, -1), "nonsense"),))),
                (prompt.seat + 1, prompt.id, prompt.default),
                (prompt.seat, 10**9, prompt.default),
                (UMPIRE, ANY_TIME, Pick("nonsense")),
            ):
                with pytest.raises(Illegal) as refused:
                    game.rules.apply(game.state, seat, id, action)
                assert_told(game, game.view(), refused.value.why)
            game.trial(prompt, prompt.default)
            assert game.rules.save(game.state) == saved


def test_every_prompt_option_and_ruling_has_words_and_can_be_stored(games):
    for game in games:
        for prompt in game.steps():
            view = game.view(None if prompt.seat == UMPIRE else prompt.seat)
            question, rulings = game.narrator.ask(view, prompt), game.rules.rulings(game.state)
            options = [*question.options, *(game.narrator.ruling(view, key) for key in rulings)]
            assert question.text.strip()
            assert [option.key for option in options] == [*prompt.options, *rulings]
            assert all(option.label.strip() for option in options)
            assert stored_and_read(prompt, Prompt) == prompt


def test_every_event_and_outcome_has_lasting_words_and_can_be_stored(games):
    for game in games:
        early = []
        for _ in game.steps():
            early += [game.narrator.line(game.view(), event) for event in game.events[len(early) :]]
        assert game.lines()[: len(early)] == early
        view, outcome = game.view(), game.rules.outcome(game.state)
        for value in (*game.events, outcome):
            assert stored_and_read(value, type(value)) == value
        for fact in (*(event.fact for event in game.events), outcome.why):
            assert_told(game, view, fact)


def test_every_state_survives_saving_and_loading(games):
    for game in games:
        for prompt in game.steps():
            loaded = game.rules.load(game.rules.save(game.state))
            assert loaded == game.state
            resumed = game.rules.apply(loaded, prompt.seat, prompt.id, prompt.default)
            assert resumed == game.trial(prompt, prompt.default)


def test_no_view_holds_the_seed_or_another_seats_secret(games):
    secrets = compared = 0
    for game in games:
        for prompt in game.steps():
            secrets += any(
                other.waiting and other.topic == prompt.topic and other.seat != prompt.seat
                for other in game.rules.prompts(game.state)
                if other.form is prompt.form in (Form.HAND, Form.GUESS, Form.PAD)
            )
            for seat in (None, *range(len(game.seats))):
                assert game.seed.encode() not in msgspec.json.encode(game.view(seat))
            if prompt.seat == UMPIRE:
                continue
            if prompt.form in (Form.ORDERS, Form.PAD):
                answers = [Plan(), game.answer(prompt)]
            else:
                answers = [Pick(key) for key in prompt.options]
            futures = [game.trial(prompt, answer) for answer in answers]
            if not all(any(p.id == prompt.id for p in game.rules.prompts(state)) for state, _ in futures):
                continue  # It was the last answer, and all is revealed.
            side = game.rules.side_of(game.state, prompt.seat)
            others = [at for at in range(len(game.seats)) if game.rules.side_of(game.state, at) != side]
            for seat in (None, *others):
                seen = [
                    (
                        game.rules.view(state, seat),
                        [event for event in events if event.audience is None or seat in event.audience],
                        [other for other in game.rules.prompts(state) if other.seat == seat],
                    )
                    for state, events in futures
                ]
                assert all(sight == seen[0] for sight in seen)
                compared += 1
    assert compared or not secrets
