import msgspec
import pytest

from cavegame.games.farmers.rules import facts
from cavegame.games.farmers.rules.facts import BadAnswer, FarmersFact, Fault
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.state import Clash, Piece, Step
from cavegame.rules.events import Event
from cavegame.rules.facts import kinds, read_fact
from tests.games.farmers.rules.meadow import NARRATOR, RULES, SQUARE, field, opening, play

VIEW = RULES.view(field("B3", "D3 E5"), None)
B3, C3 = SQUARE["B3"], SQUARE["C3"]
FARMER, HUNTER = Piece(1, FARMERS, 0), Piece(2, HUNTERS, 1)
STEP, OTHER_STEP = Step(1, FARMERS, B3, C3), Step(2, HUNTERS, C3, B3)
FARMER_WINS, HUNTER_WINS, TIE = (facts.Clashed(Clash(C3, 1, 2, *dice)) for dice in ((6, 3), (2, 5), (4, 4)))

WORDS = [
    (facts.GameBegan(), "The lower roll is out. A tie turns the hunter into a farmer."),
    (facts.PlacingBegan(), "Take your places"),
    (facts.Placed(((1, B3),), ()), "Everyone glares."),
    (facts.Placed(((1, B3),), (1,)), "Everyone glares. Lots are drawn to place 1 straggler."),
    (facts.RoundBegan(3, 10), "Round 3 of 10"),
    (facts.DrewLots(C3, (1, 4), 4), "Number 1 and Number 4 draw lots for C3. Number 4 wins."),
    (facts.Moved((STEP,), ()), "1 farmer and no hunters move."),
    (facts.Moved((OTHER_STEP,), (STEP,)), "hunter move. Oof! Number 1 bumps into a team-mate and goes back."),
    (
        facts.Moved((), (STEP, OTHER_STEP)),
        "anywhere. Oof! Number 1 and Number 2 bump into team-mates and go back.",
    ),
    (FARMER_WINS, "C3: Farmer 1 rolls 6. Hunter 2 rolls 3. Hunter 2 is out."),
    (HUNTER_WINS, "C3: Farmer 1 rolls 2. Hunter 2 rolls 5. Farmer 1 is out."),
    (TIE, "C3: Farmer 1 and Hunter 2 both roll 4. Hunter 2 becomes a farmer!"),
    (facts.Converted(2, C3, 1, 1), "on C3. You have changed teams: catch the hunter-gatherers!"),
    (facts.Converted(2, C3, 1, 0), "is now Farmer 2, on C3. The farmers run that piece from now on."),
    (facts.Recruited(2, 0), "Hunter 2 has taken up farming, and is yours to move."),
    (facts.WipedOut(HUNTERS), "The farmers win! No hunter-gatherer is left. Porridge for everyone."),
    (facts.WipedOut(FARMERS), "The hunter-gatherers win! No farmer is left, and the weeds are delighted."),
    (facts.Outlasted(2, 1), "The hunter-gatherers win, with 2 still roaming after 1 round!"),
    (BadAnswer(Fault.STEP_WHILE_PLACING), "Choose where to start first."),
    (BadAnswer(Fault.NO_SUCH_WAY), "Choose up, down, left, right or stay."),
    (BadAnswer(Fault.NOT_ONE_ORDER_EACH), "and only to your own."),
    (BadAnswer(Fault.NOT_A_MOVE), "is where to stand."),
    (BadAnswer(Fault.SHARED_START), "Only one piece can start on each square."),
    (facts.OutOfReach(HUNTER, C3), "Hunter 2 can go one square up, down, left or right from C3."),
    (
        facts.OffTheField((FARMER,)),
        "Farmer 1 would trip over the rope and off the field. Pick another way, or stay.",
    ),
    (facts.NotAtHome(HUNTERS), "Your team starts in columns D and E."),
    (facts.NoPlayers(HUNTERS), "The hunter-gatherers need a player."),
    (facts.TooManyPlayers(FARMERS), "The farmers have more players than pieces. Make the team bigger."),
]


@pytest.mark.parametrize(("fact", "ending"), WORDS)
def test_a_fact_is_stored_and_then_told(fact, ending):
    stored = msgspec.json.encode(Event("any", fact))
    event = msgspec.json.decode(stored, type=Event, dec_hook=read_fact)
    assert event.fact == fact
    assert NARRATOR.line(VIEW, event).text.endswith(ending)


def test_every_fact_and_every_fault_has_words():
    assert {type(fact) for fact, _ in WORDS} == set(kinds(FarmersFact))
    assert {fact.fault for fact, _ in WORDS if isinstance(fact, BadAnswer)} == set(Fault)


def test_a_clash_is_captioned_with_what_came_of_it():
    captions = [NARRATOR.caption(VIEW, fact) for fact in (FARMER_WINS, HUNTER_WINS, TIE)]
    assert captions == ["Hunter 2 is out", "Farmer 1 is out", "Hunter 2 turns farmer"]


@pytest.mark.parametrize(
    ("state", "text", "labels"),
    [
        (opening(), "Choose where to start.", ""),
        (field("B3", "D3", round=4), "Round 4: take one step, or stay.", "Up Left Stay Right Down"),
    ],
)
def test_a_seat_is_asked_where_to_start_and_then_which_way_to_step(state, text, labels):
    question = NARRATOR.ask(RULES.view(state, 0), RULES.prompts(state)[0])
    assert (question.text, [option.label for option in question.options]) == (text, labels.split())


def test_the_status_has_the_score_and_the_rounds_left():
    score, goal = NARRATOR.status(VIEW)
    assert score == "1 farmer against 2 hunter-gatherers."
    assert goal.startswith("The farmers have 10 rounds")


def test_the_story_names_whoever_ran_a_piece_even_once_it_has_gone(script):
    script(6, 3)
    state, events = play(field("B3", "D3, E5"), {1: "right", 2: "left"})
    line = NARRATOR.line(RULES.view(state, None), events[-1], {0: "Ann", 1: "{Bob}", 2: "Cat"})
    assert line.text == "C3: Ann's Farmer 1 rolls 6. {Bob}'s Hunter 2 rolls 3. {Bob}'s Hunter 2 is out."
    assert line.caption == "Hunter 2 is out ({Bob})"


def test_the_board_in_words_says_who_has_which_piece():
    words = NARRATOR.in_words(RULES.view(field("A1 A2, B1", "E5"), None), {0: "Ann", 1: "Bob"})
    assert words[-2:] == ["Ann has Farmers 1 and 2.", "Bob has Farmer 3."]
