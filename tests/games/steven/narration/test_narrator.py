import msgspec
import pytest

from cavegame.games.steven.rules import facts, refusals
from cavegame.games.steven.rules.battlefield import Step
from cavegame.games.steven.rules.facts import BattleEnded, Ending, ShotFault, ShotRoll, StevensFact
from cavegame.games.steven.rules.refusals import BadAction, BadShot, Fault, ScenarioMistake
from cavegame.rules.events import Event
from cavegame.rules.facts import kinds, read_fact
from cavegame.rules.geometry import Obstacle, Point
from tests.games.steven.rules.toybox import NARRATOR, RULES, battle, document, play

TABLE = battle("4,4 4,8 h4,14 h4,20", "40,4 h40,10", easy_shots=True).table
FOOT, OTHER_FOOT, RIDER, OTHER_RIDER, BRITON, BRITON_RIDER = range(6)
SPOT = Point(4, 4)


def marched(*men, short=()):
    return facts.Marched(0, tuple(Step(man, SPOT, SPOT) for man in men), short)


def shot_at(*rolls):
    return facts.ShotAt(BRITON, tuple(ShotRoll(man, *roll) for man, roll in enumerate(rolls)), round=1)


def fought(many, one, many_dice, one_dice, losers, left_out=(), **more):
    return facts.Fought(
        many=many, one=one, left_out=left_out, many_dice=many_dice, one_dice=one_dice, losers=losers, **more
    )


PAIR = (FOOT, OTHER_FOOT)
HIT, MISS = shot_at((2, 6), (6, 6)), shot_at((3, 6))
WON, DRAWN = fought((FOOT,), BRITON, (5,), (3,), (BRITON,)), fought((FOOT,), BRITON, (4,), (4,), ())
RIDDEN_DOWN = fought((RIDER, OTHER_RIDER), BRITON, (), (), (BRITON,))
WORDS = [
    (facts.BattleBegan(), "The sticks are in the picture."),
    (facts.RolledForFirst((3, 3), None), "Both sides roll 3. Roll again!"),
    (facts.RolledForFirst((2, 5), 1), "The Romans roll 2. The Britons roll 5. 5 beats 2, so the Britons do."),
    (facts.TurnBegan(7, 1), "Round 7: the Britons"),
    (marched(), "The Romans stand very still."),
    (marched(FOOT, short=(FOOT,)), "Left, right! Roman 1 moves. Roman 1 stops short"),
    (marched(RIDER, OTHER_RIDER), "Clip, clop! Roman riders 3 and 4 move."),
    (marched(*range(4)), "Clip, clop! 4 Romans move."),
    (HIT, "Romans 1 and 2 shoot at Briton 1 and roll 2 and 6. A 6 hits! Briton 1 falls."),
    (MISS, "Roman 1 shoots at Briton 1 and rolls 3. Missed! It takes a 6."),
    (shot_at((3, 5)), "It takes a 5 or a 6."),
    (shot_at((5, 6)), "He is hiding, so it takes a 6."),
    (facts.ShotLost(PAIR, BRITON, None), "Briton 1 is down, so Romans 1 and 2 need not shoot at him."),
    (
        facts.ShotLost(PAIR, BRITON, ShotFault.SHOOTER_FIGHTING),
        "Romans 1 and 2 can't shoot from inside a fight",
    ),
    (
        facts.ShotLost(PAIR, BRITON, ShotFault.TARGET_FIGHTING),
        "A friend is fighting Briton 1, so Romans 1 and 2",
    ),
    (facts.ShotLost(PAIR, BRITON, ShotFault.OUT_OF_RANGE), "Briton 1 is too far away, so Romans 1 and 2"),
    (facts.ShotLost(PAIR, BRITON, ShotFault.SHELTERED), "Briton 1 is behind something, so Romans 1 and 2"),
    (WON, "Roman 1 fights Briton 1. Roman 1 rolls 5. Briton 1 rolls 3. 5 beats 3, so Briton 1 falls."),
    (fought((FOOT,), BRITON, (3,), (5,), (FOOT,)), "5 beats 3, so Roman 1 falls."),
    (DRAWN, "4 and 4 is a draw. Clang! No one falls."),
    (fought((FOOT,), BRITON_RIDER, (3,), (1, 5), (FOOT,)), "rider 2 rolls 1 and 5. He keeps the 5."),
    (
        fought(PAIR, BRITON, (2, 4), (5,), PAIR, pick_one=True),
        "keep the 4. Briton 1 rolls 5. 5 beats 4, so one",
    ),
    (
        fought(PAIR, BRITON_RIDER, (2,), (3,), PAIR),
        "as one rider. Romans 1 and 2 roll 2. Briton rider 2 rolls 3. "
        "3 beats 2, so Romans 1 and 2 both fall.",
    ),
    (fought(PAIR, BRITON, (1, 1), (1,), (), left_out=(RIDER,)), "There is no room for more."),
    (RIDDEN_DOWN, "Two riders always beat one man on foot, so Briton 1 falls."),
    (facts.Fell(OTHER_FOOT, BRITON), "Roman 2 is the one who falls."),
    (BattleEnded(Ending.HALF_DOWN, 1, (2, 2)), "The Britons win! Half of the Romans are down"),
    (BattleEnded(Ending.ALL_DOWN, 0, (4, 0)), "The Romans win! All of the Britons are down."),
    (
        BattleEnded(Ending.BOTH_BEATEN, None, (1, 1)),
        "draw! Both sides have had enough. Each side has 1 left.",
    ),
    (
        BattleEnded(Ending.OUT_OF_ROUNDS, 0, (4, 2)),
        "Romans win! Time to tidy up. They have more men: 4 to 2.",
    ),
    (BadAction(Fault.PROMPT_CLOSED), "The game has moved on."),
    (BadAction(Fault.OTHER_SEAT), "It is not your go."),
    (BadAction(Fault.ALREADY_PLANNED), "wait for your friends"),
    (BadAction(Fault.NO_SUCH_OPTION), "not one of the choices"),
    (BadAction(Fault.NOT_A_PLAN), "time to move your men"),
    (BadAction(Fault.NOT_ONE_ORDER_EACH), "just one job"),
    (BadAction(Fault.NO_SUCH_ORDER), "all he knows"),
    (BadAction(Fault.TWO_TARGETS), "shoot just once"),
    (BadAction(Fault.NOT_AN_ENEMY), "only shoot at an enemy"),
    (refusals.TooFar(FOOT), "too far for Roman 1. He can go one Walk stick."),
    (refusals.TooFar(RIDER), "too far for Roman rider 3. He can go one Ride stick."),
    (refusals.Blocked(FOOT, Obstacle.ENEMY), "Roman 1 can't go there: an enemy is in the way."),
    (refusals.OnAToy(FOOT), "Roman 1 can't go there: he can hop over toys"),
    (BadShot(ShotFault.SHOOTER_FIGHTING, FOOT, BRITON), "Roman 1 is in a fight, so he can't shoot."),
    (BadShot(ShotFault.TARGET_FIGHTING, FOOT, BRITON), "Briton 1 is in a fight, and Roman 1 might hit"),
    (BadShot(ShotFault.OUT_OF_RANGE, FOOT, BRITON), "Briton 1 is too far from Roman 1."),
    (BadShot(ShotFault.SHELTERED, FOOT, BRITON), "Briton 1 is behind something, so Roman 1 can't"),
]
MISTAKES = [
    (refusals.NotAName("a.b", " "), "' ' is not a name."),
    (refusals.SameName("a.b"), "both armies have the same name."),
    (refusals.NoMen("a.b"), "this army has no men."),
    (refusals.OverTheEdge("a.b", SPOT), "[4, 4] hangs over the edge"),
    (refusals.Overlapping("a.b", SPOT, "c", 3.0), "[4, 4] is on top of c. Put them at least 3 inches"),
]


@pytest.mark.parametrize(("fact", "words"), WORDS)
def test_a_fact_is_stored_and_then_told(fact, words):
    stored = msgspec.json.encode(Event("any", fact))
    event = msgspec.json.decode(stored, type=Event, dec_hook=read_fact)
    assert event.fact == fact
    assert words in NARRATOR.line(TABLE, event).text


@pytest.mark.parametrize(("fact", "words"), MISTAKES)
def test_a_mistake_in_a_scenario_has_its_key_and_a_sentence(fact, words):
    key, sentence = NARRATOR.mistake(fact)
    assert key == "a.b"
    assert sentence.startswith(words)


def test_every_fact_and_every_reason_has_words():
    told = [fact for fact, _ in WORDS + MISTAKES]
    assert set(map(type, told)) == set(kinds(StevensFact)) - {ScenarioMistake}
    assert {fact.fault for fact in told if isinstance(fact, BadAction | BadShot)} == {*Fault, *ShotFault}
    assert {fact.how for fact in told if isinstance(fact, BattleEnded)} == set(Ending)


def test_a_caption_says_what_the_dice_did():
    assert [NARRATOR.caption(TABLE, fact) for fact in (HIT, MISS, WON, DRAWN, RIDDEN_DOWN)] == [
        "Briton 1 falls",
        "Briton 1 is safe",
        "5 beats 3",
        "4 and 4: a draw",
        "Two riders win",
    ]


def asked(state):
    question = NARRATOR.ask(state.table, RULES.prompts(state)[0])
    return question.text, [(option.label, option.hint) for option in question.options]


def test_the_question_of_who_falls_names_the_winner_and_places_the_losers(script):
    script(2, 4, 5)
    assert asked(play(battle("17,10 23,10", "20,10", reserves=True))[0]) == (
        "Briton 1 won the fight. Which of your two men falls?",
        [("Roman 1", "At E3"), ("Roman 2", "At F3")],
    )


def test_the_question_of_who_fights_names_each_pair():
    assert asked(play(battle("20,13 h16,9 h24,9", "20,10"))[0]) == (
        "Only two men can fight Briton 1. Which two?",
        [("Roman rider 2 and Roman rider 3", ""), ("Roman 1 and Roman rider 2", "")],
    )


def test_a_scenarios_house_rules_are_the_defaults():
    scenario = RULES.read_scenario(document(house_rules={"easy_shots": True}), {})
    defaults = {switch.key: switch.default for switch in NARRATOR.switches(scenario)}
    assert defaults == {"easy_shots": "on", "last_man": "off", "own_dice": "off"}
