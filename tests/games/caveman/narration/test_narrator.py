import pytest
from msgspec.structs import replace

from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.games.caveman.narration.endings import goal
from cavegame.games.caveman.rules import duel as duel_rules
from cavegame.games.caveman.rules.facts import (
    CavemanFact,
    beasts,
    duel,
    endings,
    falls,
    fighting,
    magic,
    refusals,
    setbacks,
    turns,
    umpire,
)
from cavegame.games.caveman.rules.facts.endings import Ending
from cavegame.games.caveman.rules.facts.mistakes import Flaw, Unplayable
from cavegame.games.caveman.rules.facts.paper_ball import Aim, BallThrown, Dodge
from cavegame.games.caveman.rules.facts.refusals import Objection
from cavegame.games.caveman.rules.hands import Hand, Throw
from cavegame.games.caveman.rules.pieces import Health, Mood, Steer
from cavegame.games.caveman.rules.scenario import Hold, Hunt, Talk
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.view import Bout
from cavegame.rules.dice import BLACK
from cavegame.rules.facts import kinds
from cavegame.rules.geometry import Obstacle, Point
from cavegame.rules.refusals import Illegal
from tests.games.caveman.rules.camp import RULES, Game, ash, beast, order, red, scenery, throw
from tests.games.caveman.rules.test_setup import FLAWED, read

NARRATOR = CAVEMAN.narrator
RED, ASH, MAMMOTH = 0, 1, 2
VIEW = Game(
    red(5, 5), ash(40, 5), beast("mammoth", 24, 30), ground=[scenery("cave", 24, 18)], objective=Hold("cave")
).view
AT, WIN = Point(5, 5), Throw((Hand.PAPER, Hand.ROCK))
BOUT, HUNT = Bout(1, (RED, ASH), (1, 2)), Bout(1, (RED, MAMMOTH), (1, 2))
STRIDE, HIT = turns.Stride(RED, AT, AT), fighting.Missile(RED, AT, hit=True, covered=False)


def fell(figure, cause, health=Health.WOUNDED):
    return falls.Fell(figure, AT, cause, health, variety=1)


SAID = {
    BallThrown(0, 1, Aim.LOW, Dodge.JUMP, False, False): "🔴 Ug (0) aims low, and ⚪ Ug (1) jumps over it.",
    turns.SkullDrawn((ASH, RED)): "💀 The order of play, out of the skull: 🦣 Ash, then 🦣 Red.",
    turns.TurnBegan(2, None): "Round 2: 🐾 the beasts",
    turns.Marched(RED, (STRIDE,), 1): "🔴 Ug (0) on the move. “Ug smash!”",
    turns.Marched(ASH, (), 1): "⚪ Ash stays put. “Looks like rain.”",
    turns.Skidded((RED,), ()): "🔴 Ug (0) skids into the scenery. No harm done.",
    turns.WomenRoused((ASH,)): "⚪ Ug (1) sees red. Now there will be trouble. 💢",
    turns.ChildWhined(RED, 0): "Little Ug asks to stay up and see the brontosaurus.",
    turns.RuleCameUp(Tip.CARNIVORE): "A meat-eater goes for whoever is nearest.",
    turns.UmpireGaveTotems(ASH, 2): "⚖️ The umpire is moved to give ⚪ Ash 2 totems.",
    turns.UmpireBlessed(RED): "⚖️ The umpire blesses the next poultice of 🔴 Ug (0).",
    turns.UmpireSetTalk(Talk.FREE): "⚖️ The umpire changes the talk rule: free speech.",
    fighting.Threw(
        (HIT, HIT), ASH, AT, True, None, 0
    ): "🔴 Ug (0) throws at ⚪ Ug (1) in mid-charge. Bonk! 2 hits.",
    fighting.Threw(
        (HIT,), MAMMOTH, AT, False, 9, 1
    ): "🔴 Ug (0) throws at the mammoth. Thwack! 1 hit. 9 to go.",
    fighting.StartedBehind(ASH, RED, True): "⚪ Ug (1) is outnumbered, and starts a throw down.",
    fighting.HandsShown((RED, ASH), WIN): "🔴 Ug (0) ✋ beat ✊ ⚪ Ug (1)",
    fighting.BeastStruck(HUNT, 0): "🔴 Ug (0) lands 2 hits on the mammoth. The mammoth keels over. Dinner!",
    fighting.BoutCutShort(HUNT, ASH): "🔴 Ug (0) claims the credit.",
    fighting.Fled(
        BOUT, STRIDE, ASH, fighting.Pursuit.CAUGHT
    ): "🔴 Ug (0) runs, but ⚪ Ug (1) runs too. Caught!",
    falls.FallDue(RED, falls.Struck(ASH)): (
        "Your hero, 🔴 Ug (0), is hit by ⚪ Ug (1)! How does he land? "
        "On his feet he fights on, on his back he is wounded, and face down he is dead."
    ),
    fighting.FlightOffered(
        RED, ASH, AT, True
    ): "🔴 Ug (0) is a throw down to ⚪ Ug (1). Run away, off the high crag?",
    fighting.CancelOffered(RED, ASH, True): "🔴 Ug (0) loses the bout to ⚪ Ug (1). Spend a totem?",
    fell(ASH, falls.Struck(RED)): "⚪ Ug (1) tumbles. Flat out and wounded.",
    fell(ASH, falls.Beaten(RED, BOUT, False, 0)): "🔴 Ug (0) clobbers ⚪ Ug (1), 2-1. Flat out and wounded.",
    fell(RED, falls.Beaten(MAMMOTH, HUNT, True, 0), Health.DEAD): (
        "The mammoth squashes 🔴 Ug (0), who landed 2 hits. Extinct. 🔴 “You pay!”"
    ),
    fell(RED, falls.Trampled(MAMMOTH)): "🔴 Ug (0) is trampled. Flat out and wounded.",
    fell(RED, falls.Leapt()): "🔴 Ug (0) leaps off the crag, and cannot fly. Flat out and wounded.",
    fell(RED, falls.FledOffCrag(ASH)): "🔴 Ug (0) flees, and runs out of crag. Flat out and wounded.",
    fell(RED, falls.Tripped()): "🔴 Ug (0) trips, and is wounded with no help from anyone.",
    fell(RED, falls.Toppled()): "⚖️ The umpire saw that: 🔴 Ug (0) was knocked over, and is wounded.",
    magic.TotemSpent(
        RED, magic.Spell.CANCEL, (RED,)
    ): "🗿 Red rattles a totem: Ug (0) never lost that throw.",
    magic.GoodMagic(ASH): "✨ Good magic! Ash earns a totem.",
    magic.Danced(RED, 1): "🔴 Ug (0) dances the Stubbed Toe.",
    magic.DanceVote(magic.Danced(RED, 0)): "🔴 Ug (0) dances the Angry Elk. How many totems is it worth?",
    magic.DanceJudged(ASH, 0): "The spirits look away: no totems for ⚪ Ash.",
    magic.Chanted(RED): "🔴 Ug (0) chants over the dung pot.",
    magic.ChantVote(magic.Chanted(RED)): "🔴 Ug (0) chants over the dung pot. Is her next poultice blessed?",
    magic.ChantJudged(RED, False): "🔴 Ug (0) was off key. No blessing.",
    magic.Treated(RED, ASH, Health.DEAD, False, 0): (
        "🌿 Ug (0) slaps a poultice on ⚪ Ug (1). Wrong dung. The patient dies. ⚪ “Knew it.”"
    ),
    beasts.Grazed((MAMMOTH,), False, 1): "The mammoth thinks about grass.",
    beasts.Bolted((MAMMOTH,), AT, AT): "The mammoth remembers an appointment, and flees.",
    beasts.WentFor(
        (MAMMOTH,), RED, AT, AT, Mood.CHARGING, False
    ): "The mammoth thunders towards 🔴 Ug (0). PHWAAARP!",
    beasts.Stampeded((MAMMOTH, 3), Mood.FLEEING, 3): "The mammoth herd stampedes in a panic. PHWAAARP!",
    beasts.Ambled((MAMMOTH,), RED, closer=False, moved=True): "The mammoth ambles away from 🔴 Ug (0).",
    turns.TookTheBeasts(1, ASH): "🐾 A player from ⚪ Ash is back from the hills, and plays the beasts.",
    umpire.BeastReleased(MAMMOTH, AT): "⚖️ The umpire lets a stray mammoth loose at B2. PHWAAARP!",
    umpire.BeastSteered(
        (MAMMOTH,), Steer(clan=RED)
    ): "⚖️ The umpire points the mammoth at 🔴 Red for its next move.",
    umpire.Erupted(2): "🌋 The umpire wakes the volcano! It throws 2 lumps of lava at each clan.",
    umpire.LavaFell(MAMMOTH, AT, hit=True, hits=2): "Lava singes the mammoth for 2 hits.",
    beasts.RoundedOn((MAMMOTH,), ASH): "The mammoth rounds on ⚪ Ug (1).",
    endings.ClanBroke(ASH, 3, 9): "⚪ Ash has lost 3, and runs for the hills. 🏳️",
    endings.ClanBroke(RED, 3, 9, last=True): "🔴 Red has lost 3 and wavers too, but is the last to run.",
    setbacks.OrdersFailed(
        (setbacks.Failure(RED, setbacks.Deed.HEAL, setbacks.Setback.TOO_FAR),)
    ): "🔴 Ug (0) cannot heal from so far away.",
    fighting.Threw(
        (replace(HIT, hit=False),), ASH, AT, False, None, 1
    ): "🔴 Ug (0) throws at ⚪ Ug (1). Wide.",
    fighting.BeastStruck(
        HUNT, 1, mob=3
    ): "🔴 Ug (0) lands 2 hits on the mammoth. 1 to go, but only while 3 hunters touch it.",
    endings.PointScored(RED, "cave", 1, 3): "🔴 Red holds the cave: 1 of 3 points. 🍖",
    endings.GameEnded(RED, Ending.PLACE_HELD, 1): "Red wins! The cave is theirs. “Who next?”",
    endings.GameEnded(None, Ending.NIGHTFALL): "A draw. Night falls with nothing settled.",
    refusals.BadOrder(
        RED, Objection.THROW_AFTER_RUN
    ): "Ug (0) can't do that: a runner cannot throw. Give another order.",
    refusals.Blocked(RED, Obstacle.EDGE): "Ug (0) can't do that: that is off the table. Give another order.",
    refusals.TooFar(RED, 8.0): "Ug (0) can't do that: even a run is only 8in. Give another order.",
    refusals.Slowed(
        RED, "bog"
    ): "Ug (0) can't do that: the bog is crossed a little finger at a time. Give another order.",
    refusals.NotYourFigure(
        99
    ): "Only your own standing figures take orders, and one each. Start the plan afresh.",
    refusals.PlanNeeded(): "It is time to give orders.",
    refusals.NotAnOption("flee", 1, ("yes", "no")): "The choices are: Run away, Fight on.",
    refusals.RulingNotOffered(): "That ruling cannot be made now. Pick one from the list.",
    Unplayable("clans[0]", Flaw.SEATS, "Red", least=1, most=6): "clans[0]: Red needs from 1 to 6 players.",
}
SAID_IN_A_DUEL = {
    duel.DuelThrown(WIN): "🔴 Red ✋ beat ✊ ⚪ Ash",
    duel.DuelFought(RED, (WIN, Throw((Hand.ROCK, Hand.ROCK)), WIN)): "🔴 Red: ✋ beat ✊, ✋ beat ✊.",
    duel.DuelWon(ASH, (3, 0), True): "Ash wins 3-0! Red is extinct.",
    duel.NotAHand(): "Show Rock, Paper or Scissors.",
}


def test_every_kind_of_fact_has_its_words():
    assert {fact: NARRATOR.say(VIEW, fact) for fact in SAID} == SAID
    assert set(map(type, SAID)) == set(kinds(CavemanFact)) - {beasts.BeastFact, umpire.ActOfGod}


def test_every_kind_of_fact_in_a_duel_has_its_words():
    assert {fact: DUEL.narrator.say(duel_rules.View(), fact) for fact in SAID_IN_A_DUEL} == SAID_IN_A_DUEL
    assert set(map(type, SAID_IN_A_DUEL)) == set(kinds(duel.DuelFact))


@pytest.mark.parametrize(
    "facts",
    [
        [turns.RuleCameUp(tip) for tip in Tip],
        [refusals.BadOrder(RED, objection) for objection in Objection],
        [endings.GameEnded(RED, how) for how in Ending],
        [endings.GameEnded(RED, Ending.NIGHTFALL, margin=margin) for margin in endings.Margin],
        [
            setbacks.OrdersFailed((setbacks.Failure(RED, deed, why),))
            for deed in setbacks.Deed
            for why in setbacks.Setback
        ],
        [magic.TotemSpent(RED, spell, (RED,)) for spell in magic.Spell],
        [fighting.Fled(BOUT, STRIDE, ASH, pursuit) for pursuit in fighting.Pursuit],
    ],
)
def test_every_reason_has_words_of_its_own(facts):
    assert len({NARRATOR.say(VIEW, fact) for fact in facts}) == len(facts)


def test_every_mistake_in_a_scenario_has_its_key_and_a_sentence_of_its_own():
    seats = Unplayable("clans[0]", Flaw.SEATS, "Red", least=1, most=6)
    assert NARRATOR.mistake(seats) == ("clans[0]", "Red needs from 1 to 6 players.")
    assert len({NARRATOR.mistake(Unplayable("key", flaw)) for flaw in Flaw}) == len(Flaw)


def test_a_mistake_in_a_scenario_points_to_its_mending():
    where, said = {}, {}
    for keys, _, flaw in FLAWED:
        with pytest.raises(Illegal) as refusal:
            read(**keys)
        where[flaw], said[flaw] = NARRATOR.mistake(refusal.value.why)
    assert where[Flaw.UNKNOWN_BEAST] == "beasts[0].kind"
    assert "there is no beast called 'mamoth'. Did you mean mammoth?" in said[Flaw.UNKNOWN_BEAST]
    assert "Did you mean mammoth?" in said[Flaw.UNUSED_BEAST]
    assert "Did you mean old carcass?" in said[Flaw.UNKNOWN_LANDMARK]
    assert "needs name, pace" in said[Flaw.INCOMPLETE_BEAST]
    assert "so 8 is the most" in said[Flaw.TOO_MANY_POINTS]
    assert "one hero at most" in said[Flaw.REPEATED_SPECIALIST]
    assert "no room near [2, 2]" in said[Flaw.NO_ROOM]


def asked(game):
    question = NARRATOR.ask(game.view, game.waiting[0])
    return question.text, *(option.label for option in question.options)


def test_the_questions_of_a_charge_and_its_bout():
    game = Game(red(10, 10), ash(20, 10, missiles=3))
    assert asked(game) == ("Round 1: orders for 🔴 Red.",)
    game.go(order(0, (17, 10)))
    assert asked(game) == ("🔴 Ug (0) charges ⚪ Ug (1), who has 3 missiles. Throw one?", "Throw", "Save it")
    game.say("charger", "no").win(0).say("flee", "yes")
    assert asked(game) == ("⚪ Ug (1) runs from 🔴 Ug (0). Give chase?", "Chase", "Stay")
    game = Game(red(20, 10), ash(23, 10)).go().win(0).say("flee", "no")
    assert asked(game) == ("🔴 Ug (0) v ⚪ Ug (1): 1-0", "Rock", "Paper", "Scissors")


def test_a_totem_plays_a_throw_again_or_an_unplayed_one_out():
    shaman = red(10, 20, "shaman")
    assert asked(Game(red(20, 10), ash(23, 10), shaman, totems=1).go().win(1))[1] == "Play that throw again"
    assert asked(Game(red(20, 10, "archer"), ash(23, 10), shaman, totems=1).go())[1] == "Play that throw out"


def test_a_miss_has_a_caption_and_a_second_throw_its_chance(script):
    script(BLACK)
    game = Game(red(10, 10, missiles=1), ash(20, 10), red(10, 20, "shaman"), totems=1).go(throw(0, 1))
    assert NARRATOR.line(game.view, game.events[-1]).caption == "0 at 1"
    assert asked(game)[0] == (
        "🔴 Ug (0) missed ⚪ Ug (1). Spend a totem to throw again, at 50%? "
        "One more loss would break ⚪ Ash. It is your last totem."
    )


@pytest.mark.parametrize(("kills", "quarry"), [(1, "any one beast"), (2, "2 beasts")])
def test_the_goal_of_a_hunt_counts_its_quarry(kills, quarry):
    game = Game(red(3, 3), beast("buffalo", 20, 10), beast("buffalo", 40, 30), objective=Hunt(kills))
    assert goal(game.field).startswith(f"Kill {quarry} within 8 rounds")


def test_every_ruling_is_of_a_kind_that_the_umpire_is_offered():
    game = Game(
        red(10, 20, "shaman"), red(10, 30, "healer"), ash(40, 10), ash(40, 20), beast("mammoth", 25, 5)
    )
    labels = {
        key.partition(":")[0]: NARRATOR.ruling(game.view, key).label for key in RULES.rulings(game.state)
    }
    assert [labels[kind.key] for kind in NARRATOR.ruling_kinds] == [
        "Give Red 2 totems",
        "Topple Ash lug Ug (3)",
        "Bless the Red healer",
        "Talk: Free speech",
        "Release a tyrannosaurus (carnivore, 25 hits)",
        "Send the mammoth at Ash lug Ug (3)",
        "Wake the volcano",
    ]


def test_the_talk_rule_is_the_hosts_until_play_and_then_the_umpires():
    view = Game(red(5, 5), ash(40, 5)).rule("talk:grunts").view
    assert NARRATOR.talk_rule(None, {}) == "generous"
    assert [NARRATOR.talk_rule(each, {"talk": "free"}) for each in (None, view)] == ["free", "grunts"]


def test_a_topple_names_the_clan_and_the_number_on_the_board():
    figures = (replace(VIEW.field.figures[RED], number=5), replace(VIEW.field.figures[ASH], number=5))
    view = replace(VIEW, field=replace(VIEW.field, figures=figures))
    labels = [NARRATOR.ruling(view, f"topple:{id}").label for id in (RED, ASH)]
    assert labels == ["Topple Red lug Ug (5)", "Topple Ash lug Ug (5)"]


def test_a_duel_names_whoever_plays_each_side():
    view, people = duel_rules.View(lost=(1, 2), throws=(WIN,), sides=(1, 0)), {0: "Ann", 1: "Bo"}
    assert DUEL.narrator.say(view, duel.DuelThrown(WIN), people) == "🔴 Bo ✋ beat ✊ ⚪ Ann"
    assert DUEL.narrator.status(view, people)[1] == "🔴 Bo 2, ⚪ Ann 1."
    assert DUEL.narrator.in_words(view, people) == [
        "Bo's paper against Ann's rock.",
        "Bo wins 2-1! Ann is having a little lie-down.",
    ]
    assert DUEL.narrator.say(view, view.outcome.why, {0: "Ann"}).startswith("Computer wins 2-1! Ann is")


@pytest.mark.parametrize(
    ("reds", "dead", "reason"),
    [
        (3, 2, "Every clan broke at once, and they had lost the fewest."),
        (3, 1, "Every clan broke. Losses were level, but they had most standing."),
    ],
)
def test_when_both_clans_break_the_ending_says_why_one_wins(reds, dead, reason):
    game = Game(
        red(5, 30, health=Health.DEAD),
        *(red(5, 5 + 4 * at) for at in range(reds)),
        *(ash(40, 30, health=Health.DEAD) for _ in range(dead)),
        ash(40, 5),
    )
    game.go().go()
    assert [NARRATOR.say(game.view, fact) for fact in game.facts(endings.ClanBroke)] == [
        f"⚪ Ash has lost {dead}, and runs for the hills. 🏳️",
        "🔴 Red has lost 1 and wavers too, but is the last to run.",
    ]
    assert NARRATOR.say(game.view, game.state.outcome.why).startswith(f"Red wins! {reason}")
