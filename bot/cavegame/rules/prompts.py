"""The decisions that a game waits for, and the actions that answer them."""

from enum import StrEnum

from cavegame.rules.facts import Fact
from cavegame.rules.geometry import Point
from cavegame.rules.values import Value

UMPIRE = -1
"""The seat that judges votes and makes rulings. It is on no side."""

ANY_TIME = 0
"""The prompt id of an umpire's ruling or a `VOLUNTEER`, which answer no prompt. Real ids start at 1."""


class Pick(Value, frozen=True, tag="pick"):
    """The choice of one option."""

    key: str


VOLUNTEER = Pick("volunteer")
"""See `Ruleset.volunteers`."""


class Order(Value, frozen=True, omit_defaults=True):
    """What one figure does in a turn. The verbs and extras are each ruleset's own."""

    figure: int
    to: Point | None = None
    verb: str = ""
    targets: tuple[int, ...] = ()
    extras: tuple[str, ...] = ()


class Plan(Value, frozen=True, tag="plan"):
    """A seat's orders for a turn, carried out in sequence. A figure with none stays as it is."""

    orders: tuple[Order, ...] = ()


Action = Pick | Plan


class Form(StrEnum):
    """How a prompt is put to a person, whatever the game."""

    ORDERS = "orders"
    """A `Plan`, drafted on the order panel. At the deadline the draft or the ready plan is played."""
    HAND = "hand"
    """A secret `Pick` of rock, paper or scissors, in that order: each beats the one before it."""
    GUESS = "guess"
    """Any other secret `Pick` by which two seats try to outguess each other."""
    CHOICE = "choice"
    """A `Pick` that a standing order can answer."""
    ROLL = "roll"
    """A `Pick` with one option, which lets the dice go. The next event with rolls is how they landed."""
    PAD = "pad"
    """A secret move that everyone makes at once: a `Pick` on the board's own pad, or a `Plan`."""
    VOTE = "vote"
    """A `Pick` by the umpire's seat. Play goes on until it is `due`. The default leaves it to the dice."""


SECRET_PICKS = (Form.HAND, Form.GUESS)
"""The forms whose default is an even draw among the options."""


class Prompt(Value, frozen=True, kw_only=True):
    """One open decision. Only its own seat may see it, since `default` and `answer` can be secret."""

    id: int
    """Never reused within a game."""
    seat: int
    form: Form
    default: Action
    options: tuple[str, ...] = ()
    """The keys that can be picked."""
    about: Fact | None = None
    """What is asked, where the view and the other fields do not say enough."""
    kind: str = ""
    """What is being decided, in the ruleset's own word. For a `CHOICE`, the key of its `ChoiceKind`."""
    topic: int = 0
    """Shared by the prompts and events of one bout, so that its row stays put. In a `PAD`, by the round's."""
    figures: tuple[int, ...] = ()
    """Whom it concerns, the seat's own figure first."""
    performer: int | None = None
    """For a `VOTE`, the seat that is being judged."""
    due: bool = False
    """For a `VOTE`, whether play has stopped for its verdict."""
    answer: Action | None = None
    """Set while an answer waits for those of other seats."""
    revisable: bool = False
    """Whether that answer may still be changed."""
    untimed: bool = False
    """It waits for its person for as long as they like, at any pace."""

    @property
    def waiting(self) -> bool:
        return self.answer is None


YES, NO = "yes", "no"
ROLL = "roll"
_ROLL_IDS = 1_000_000
"""The computer's whims go by prompt id. Rolls are numbered apart, so asking for one changes no other move."""


def roll_prompt(
    number: int, seat: int, kind: str, figures: tuple[int, ...], about: Fact | None = None
) -> Prompt:
    """The prompt for a game's roll of this number."""
    return Prompt(
        id=_ROLL_IDS + number,
        seat=seat,
        form=Form.ROLL,
        default=Pick(ROLL),
        options=(ROLL,),
        kind=kind,
        figures=figures,
        about=about,
    )


class ChoiceKind(Value, frozen=True):
    """A kind of `CHOICE` that a seat can settle in advance with a standing order."""

    key: str
    yes_or_no: bool = True
    """Its options are `YES` and `NO`, so that "always" and "never" mean something."""
