from collections import Counter

from msgspec.structs import replace

from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.games.caveman.narration.recap.medals import medals
from cavegame.games.caveman.rules.duel import View as DuelView
from cavegame.games.caveman.rules.facts import falls, turns
from cavegame.games.caveman.rules.facts.duel import DuelThrown
from cavegame.games.caveman.rules.facts.fighting import Missile, Threw
from cavegame.games.caveman.rules.facts.magic import Danced, DanceJudged, Treated
from cavegame.games.caveman.rules.facts.umpire import Erupted
from cavegame.games.caveman.rules.hands import Hand, Throw
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.view import Tally
from cavegame.games.registry import KITS
from cavegame.narration.recap import Line, Moment, Page
from cavegame.rules.events import RULING, Event
from cavegame.rules.facts import Worded
from cavegame.rules.geometry import Point
from cavegame.rules.ruleset import Outcome
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

HERE = Point(1, 1)
STATE, _ = Match(catalogue.built_in(KITS, "clan-war"), ["computer"], {}).opening("recap")
VIEW = CAVEMAN.rules.view(STATE, None)
ID = {figure.name: figure.id for figure in VIEW.field.figures}
BEGAN = turns.TurnBegan(1, 0)


class PlainPage(Page):
    """A game whose jokes have all been told."""

    def joke(self, stock, occasion):
        return None


def page(*facts, people=None, memory=None, kind="fact"):
    lines = (Line(Event(kind, fact), "plain words") for fact in facts)
    moments = [Moment(at, line, people or {}) for at, line in enumerate(lines)]
    return PlainPage(moments, "", Counter() if memory is None else memory)


def told(*facts, view=VIEW, **more):
    recap = CAVEMAN.narrator.recap(view, page(*facts, **more))
    return [recap.headline, *(line.text if isinstance(line, Line) else line for line in recap.lines)]


def threw(thrower, target, *, hit):
    return Threw((Missile(ID[thrower], HERE, hit, False),), ID[target], HERE, False, None, 0)


def felled(thrower, target, health=Health.WOUNDED):
    fell = falls.Fell(ID[target], HERE, falls.Struck(ID[thrower]), health, 0)
    return threw(thrower, target, hit=True), fell


def test_a_page_leads_with_its_turning_point_folds_its_misses_and_says_what_it_means():
    view = replace(VIEW, tallies=(VIEW.tallies[0], Tally(3, 4, 10, 0)))
    misses = [threw(name, "Mog", hit=False) for name in ("Dug", "Og", "Twang")]
    facts = *misses, *felled("Bonk", "Gug"), *felled("Ug", "Thok", Health.DEAD)
    assert told(*facts, view=view, people={1: "Bob"}) == [
        "⚪ Ash's hero is down for good!",
        "🔴 Ug hits ⚪ Bob's hero Thok with a rock. Dead.",
        "🔴 Bonk hits ⚪ Gug with a rock. Wounded.",
        "Wide of the mark: two rocks and an arrow.",
        "⚪ Ash is one loss from running away.",
    ]


def test_nobody_falls_unmentioned_however_many_fall():
    victims = ["Mog", "Gug", "Clod", "Drab", "Ping"]
    lines = told(*(fact for name in victims for fact in felled("Ug", name)))
    assert lines[0] == "⚪ Ash has five knocked flat!"
    assert all(name in " ".join(lines) for name in victims)


def test_grudges_streaks_and_corpses_are_remembered_from_page_to_page():
    memory = Counter()
    miss, poison = threw("Twang", "Mog", hit=False), Treated(ID["Oona"], ID["Og"], Health.DEAD, False, 0)
    told(BEGAN, miss, miss, *felled("Mog", "Grok"), poison, memory=memory)
    assert "🔴 Red's archer Twang has missed three times running." in told(miss, memory=memory)
    assert told(*felled("Twang", "Gug"), memory=memory)[1].endswith("Twang had missed three times running.")
    assert told(*felled("Ug", "Mog"), memory=memory)[1].endswith("Grok is avenged.")
    assert told(poison, memory=memory)[1].endswith("That is two patients that Oona has killed.")


def test_a_game_whose_start_was_not_heard_claims_no_firsts_or_counts():
    assert told(BEGAN, *felled("Ug", "Mog"))[0] == "First blood to 🔴 Red!"
    assert told(turns.TurnBegan(3, 0), *felled("Ug", "Mog"))[0] == "Mog is down!"


def test_a_wound_that_has_since_been_cured_is_told_first_and_is_no_headline():
    cure = Treated(ID["Oona"], ID["Grok"], Health.STANDING, False, 0)
    headline, wound, remedy = told(*felled("Mog", "Grok"), cure)
    assert (headline, wound.split()[-1], remedy.split()[-5]) == ("Grok is back!", "Wounded.", "cures")


def test_a_heros_fall_that_waits_for_his_roll_is_told_as_his_own():
    hit, fell = felled("Ug", "Thok")
    assert told(hit) == ["Thok is hit!", "🔴 Ug hits ⚪ Ash's hero Thok, who has yet to land."]
    assert (
        told(hit, threw("Og", "Mog", hit=False), fell)[1]
        == "🔴 Ug hits ⚪ Ash's hero Thok with a rock. Wounded."
    )


def test_a_verdict_takes_the_place_of_its_dance():
    assert told(Danced(ID["Mumbo"], 0), DanceJudged(ID["Mumbo"], 2))[1:] == [
        "🔴 Red's shaman Mumbo dances, and earns two totems."
    ]


def test_a_fact_that_the_stock_does_not_know_keeps_its_plain_words():
    assert told(turns.TookTheBeasts(0, 0)) == ["", "plain words"]


def test_a_ruling_is_left_to_the_table_but_a_volcano_makes_the_headline():
    assert told(Erupted(2), kind=RULING) == ["The volcano erupts!"]


def test_the_saga_names_the_hero_the_winners_best_moment_and_the_dead():
    facts = (
        *(BEGAN, *felled("Mog", "Grok", Health.DEAD), turns.TurnBegan(2, 0)),
        *(*felled("Ug", "Hoodoo"), *felled("Ug", "Gug", Health.DEAD)),
    )
    assert CAVEMAN.narrator.saga(replace(VIEW, outcome=Outcome(0, Worded(""))), page(*facts)) == [
        "⭐ The hero was 🔴 Ug, who felled ⚪ Hoodoo and Gug.",
        "⚡ It turned in round 2, when 🔴 Ug felled ⚪ Gug.",
        "🦴 The dead were 🔴 Grok and ⚪ Gug.",
    ]


def saga(*facts, winner):
    return CAVEMAN.narrator.saga(replace(VIEW, outcome=Outcome(winner, Worded(""))), page(BEGAN, *facts))


def test_the_sagas_hero_is_a_winner_or_is_said_to_have_fought_in_vain():
    rampage = *felled("Ug", "Thok", Health.DEAD), *felled("Ug", "Gug")
    assert saga(*rampage, *felled("Mog", "Og"), winner=1)[0] == "⭐ The hero was ⚪ Mog, who felled 🔴 Og."
    assert (
        saga(*rampage, winner=1)[0] == "⭐ The hero was 🔴 Ug, who felled ⚪ Thok and Gug. It was not enough."
    )


def test_the_saga_keeps_clans_apart_and_calls_a_dog_a_dog():
    dog = felled("Ug", "Grr", Health.DEAD)
    assert saga(*dog, winner=0) == [
        "⭐ The hero was 🔴 Ug, who felled ⚪ Grr the dog.",
        "🦴 Everyone lived, except ⚪ Grr the dog.",
    ]
    pairs = ("Ug", "Mog"), ("Gug", "Og"), ("Ug", "Gug"), ("Thok", "Ug")
    deaths = [fact for pair in pairs for fact in felled(*pair, Health.DEAD)]
    assert saga(*dog, *deaths, winner=0)[-1] == "🦴 The dead were 🔴 Og and Ug; ⚪ Mog and Gug."


def test_a_beasts_death_settles_only_a_hunt():
    for scenario, settled in (("first-hunt", True), ("water-hole", False)):
        state, _ = Match(catalogue.built_in(KITS, scenario), ["computer"], {}).opening("recap")
        view = replace(CAVEMAN.rules.view(state, None), outcome=Outcome(0, Worded("")))
        kill = Threw((Missile(0, HERE, True, False),), view.field.beasts[0].id, HERE, False, 0, 0)
        assert ("It was settled" in " ".join(CAVEMAN.narrator.saga(view, page(BEGAN, kill)))) is settled


def test_a_war_of_four_turns_on_what_the_winners_did_and_not_on_their_rivals_feud():
    state, _ = Match(catalogue.built_in(KITS, "water-hole"), ["computer"], {}).opening("recap")
    view = replace(CAVEMAN.rules.view(state, None), outcome=Outcome(0, Worded("")))
    red, ash, sun = (view.field.members(side) for side in range(3))
    feud = falls.Fell(ash[0].id, HERE, falls.Struck(sun[5].id), Health.DEAD, 0)
    blow = falls.Fell(ash[5].id, HERE, falls.Struck(red[5].id), Health.WOUNDED, 0)
    assert "when 🔴" in CAVEMAN.narrator.saga(view, page(BEGAN, feud, blow))[1]


def test_a_deed_is_credited_to_whoever_held_the_seat_at_the_time():
    early = page(*felled("Ug", "Mog"), people={0: "Ann"}).moments
    late = page(*felled("Ug", "Gug"), DanceJudged(ID["Hoodoo"], 2), people={0: "Cat"}).moments
    assert {honour.deed for honour in medals(VIEW.field, [*early, *late])} == {
        "🔴 Ann felled ⚪ Mog from a safe distance",
        "🔴 Cat felled ⚪ Gug from a safe distance",
        "⚪ Ash danced up two totems",
    }


def test_a_bout_on_its_own_ends_with_the_winning_hand_and_the_losers_habit():
    throws = tuple(Throw((Hand.ROCK, hand)) for hand in (Hand.PAPER, Hand.PAPER, Hand.SCISSORS))
    whole = page(*map(DuelThrown, throws), people={0: "Ann", 1: "Bob"})
    assert DUEL.narrator.saga(DuelView((2, 1), throws), whole) == [
        "⚪ Bob outguesses 🔴 Ann with Paper.",
        "🔴 Ann showed Rock every time.",
    ]
