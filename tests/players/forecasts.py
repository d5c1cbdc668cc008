"""Forecasts beside what then happened. `python -m tests.players.forecasts` prints the table in the docs."""

from collections import Counter, defaultdict
from statistics import correlation, fmean

from cavegame.games.caveman.players import outlook as caveman
from cavegame.games.caveman.rules.facts import falls
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.registry import KITS
from cavegame.games.steven.players import forecaster as steven
from cavegame.games.steven.rules import facts
from cavegame.players.planner import whim
from cavegame.players.shortlist import Shortlist
from cavegame.rules.events import TURN
from cavegame.rules.prompts import UMPIRE, Form
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

SEED = 70_000
GAMES = {
    "quarrel": 30,
    "clan-war": 20,
    "cave-raid": 15,
    "water-hole": 8,
    "first-hunt": 50,
    "herd": 50,
    "one-million-bc": 30,
    "romans-and-britons": 25,
    "waterloo": 25,
}


def measure(scenario, games, seed=SEED):
    """Pairs of what was foretold and what happened, by figure. At each turn of the computer's own games,
    every plan on offer is played out by the real rules, until that side's next turn."""
    match, pairs = Match(catalogue.built_in(KITS, scenario), ["computer"], {}), defaultdict(list)
    kit = match.playable.kit
    note = _note_caveman if kit.rules.name == "caveman" else _note_steven
    for name in (f"{seed}/{number}" for number in range(games)):
        for state, prompt in positions(match, name):
            view = kit.rules.view(state, prompt.seat)
            for offer in Shortlist(kit.planner, kit.forecaster, view, prompt.seat, view).offers():
                note(pairs, view, prompt.seat, offer.plan, _play_out(kit, state, prompt, offer.plan, name))
    return pairs


def positions(match, seed):
    """Each state of one of the computer's games in which orders are asked for, with the prompt."""
    kit, (state, _) = match.playable.kit, match.opening(seed)
    while not kit.rules.outcome(state):
        prompt, action = _next(kit, state, seed)
        if prompt.form is Form.ORDERS:
            yield state, prompt
        state, _ = kit.rules.apply(state, prompt.seat, prompt.id, action)


def _awaited(kit, state):
    waiting = [each for each in kit.rules.prompts(state) if each.waiting]
    return next((each for each in waiting if each.seat == UMPIRE), waiting[0])


def _next(kit, state, seed):
    prompt = _awaited(kit, state)
    if prompt.seat == UMPIRE:
        return prompt, prompt.default
    return prompt, kit.players["computer"](kit.rules.view(state, prompt.seat), prompt, whim(seed, prompt.id))


def _play_out(kit, state, prompt, action, seed):
    """The plan's own turn and each that follows: its round, its facts, and the next view that is seen."""
    seat, turns = prompt.seat, [[kit.rules.round(state), [], None]]
    while True:
        state, events = kit.rules.apply(state, prompt.seat, prompt.id, action)
        for event in events:
            turns[-1][2] = kit.rules.view(state, None)
            if event.kind == TURN:
                turns.append([event.fact.round, [], None])
            turns[-1][1].append(event.fact)
        if kit.rules.outcome(state):
            return turns
        prompt = _awaited(kit, state)
        if prompt.form is Form.ORDERS and prompt.seat == seat:
            return turns[:-1]
        prompt, action = _next(kit, state, seed)


def _note_caveman(pairs, view, seat, plan, turns):
    told, figures = caveman.outlook(view, seat, plan, view), view.field.figures
    clan = view.field.orderable(seat)[0].clan

    def fallen(turns):
        fell = (fact for _, facts, _ in turns for fact in facts if isinstance(fact, falls.Fell))
        return Counter(figures[f.figure].clan == clan for f in fell if f.health is not Health.STANDING)

    own, rest = turns[:1], turns[1:]
    pairs["cost"].append((told.cost, fallen(own)[True]))
    if told.prey:
        before, after = (sum(b.hits for b in seen.field.beasts) for seen in (view, turns[0][2]))
        pairs["hits"].append((told.hits, after - before))
        dead = [sum(not b.standing for b in seen.field.beasts) for seen in (view, turns[0][2])]
        pairs["kill"].append((told.kill, dead[1] > dead[0]))
    else:
        pairs["felled"].append((told.felled, fallen(own)[False]))
    if told.takes:
        there = [tally.holding for tally in turns[0][2].tallies]
        pairs["takes"].append((1, there.pop(clan) > max(there)))
    if this_round := [turn for turn in rest if turn[0] == view.round]:
        pairs["answer"].append((told.answer, fallen(this_round)[True]))
    if told.skull and len(this_round) < len(rest):
        pairs["worse"].append((told.worse, fallen(rest)[True]))


def _note_steven(pairs, view, seat, plan, turns):
    told, side = steven.outlook(view, seat, plan, view), view.side

    def fallen(told):
        ids = [fact.target for fact in told if isinstance(fact, facts.ShotAt) and fact.hit]
        ids += [fact.man for fact in told if isinstance(fact, facts.Fell)]
        ids += [id for f in told if isinstance(f, facts.Fought) and not f.pick_one for id in f.losers]
        return Counter(view.men[id].side == side for id in ids)

    pairs["felled"].append((told.felled, fallen(turns[0][1])[False]))
    pairs["cost"].append((told.cost, fallen(turns[0][1])[True]))
    if turns[1:]:
        pairs["answer"].append((told.answer, fallen(turns[1][1])[True]))


def means(pairs):
    return fmean(told for told, _ in pairs), fmean(real for _, real in pairs)


def within_one(pairs):
    return fmean(abs(round(told) - real) <= 1 for told, real in pairs)


def agreement(pairs):
    return correlation(*zip(*pairs, strict=True))


def _cell(pairs):
    return "{:.1f} / {:.1f} ({:.0%})".format(*means(pairs), within_one(pairs)) if pairs else ""


if __name__ == "__main__":
    for scenario, games in GAMES.items():
        found = measure(scenario, games)
        cells = [found["felled"] or found["hits"], found["cost"], found["answer"], found["worse"]]
        print(f"| `{scenario}` | {games} | {len(found['cost'])} |", " | ".join(map(_cell, cells)), "|")
        for claim in ("takes", "kill"):
            if made := [real for told, real in found[claim] if told > 0.5]:
                print(f"  {claim}: true in {sum(made)} of {len(made)}")
