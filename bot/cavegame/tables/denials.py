"""Why a table refuses a command. A front end may add what to do next, in terms of its own controls."""

from enum import Enum, unique

from cavegame.rules.refusals import Refusal


@unique
class Why(Enum):
    NOT_KEPT = "That game is no longer kept."
    UNREADABLE = "That game cannot be read, and is set aside. Tell whoever runs this bot."
    TOO_MANY_GAMES = "This server has {most:,} games open. End one before opening another."
    TOO_MANY_BOUTS = "You are in {most} bouts already. Finish one first."
    CHANNEL_TAKEN = "This channel has a game already."
    ELSEWHERE = "You have no seat in that game now. Its board is in its own channel."
    PRIVATE = "That game is played in private, and it is not yours."

    NOT_BEGUN = "The game has not begun."
    BEGUN = "The game has already begun. Its board is in this channel."
    OVER = "That game is over."
    CLOSED = "That hunt is over."
    NOT_OVER = "Finish this game first."
    SUPERSEDED = "Another game has been opened since. Look further down the channel."
    OCCASION = "This game is part of a season, a saga or the daily hunt, which sets its table."
    REMATCH_STRANGER = "A rematch is for those who played."

    NO_SAY = "Only the host or an approved umpire sets the scenario and the house rules. Grunt at them."
    TOO_FEW_SEATS = "That scenario has too few seats for everyone here."
    NO_TOYS = "This game has no toys to set up. Its house rules are all that can be changed."
    NO_SUCH_CHANGE = "The table has changed since you looked. Press Set up the toys in the lobby again."
    NO_ROOM_FOR_TOYS = "There is no room on the table for that. Take something away first."
    TOYS_CHANGED = "The toys have changed since you looked, so nothing was done."
    OTHER_GAME = "That scenario is for another game."
    BAD_TITLE = "Give it a title of up to {most} letters."
    WOULD_THROW_AWAY = "That throws away the table called {name}, for good."
    WOULD_CLEAR_TOYS = "That clears away the table that has been set up by hand."
    WOULD_UNSEAT = "That would leave someone with no seat. Ask them to change sides first."
    SEATED = "You have a seat already."
    TABLE_FULL = "Every seat is taken. You can still watch, or be the umpire."
    SIDE_FULL = "That side has no seat free. Pick another."
    NOT_SHARING = "Names are for seats that share a phone."
    TOO_MANY_NAMES = "You hold {seats} seats, so give {seats} names at most, one on each line."
    LONG_NAME = "A name can have {most} letters at most. Put each on a line of its own."
    NOT_YOUR_SEAT = "That seat is not yours now. Open your seat from the lobby again."
    MAY_NOT_START = "The host starts the game. If the host goes quiet for a while, any player can."
    NO_SEAT_YET = "You have no seat yet."
    BARRED = "The host has sent you away from this game. You can still watch."
    SEATS_CHANGED = "The seats have changed since you looked, so nothing was done."
    WOULD_DROP_SEATS = "That gives up all your seats, and their names."
    WOULD_LOSE = "You have played against people, so giving up now counts as your loss."
    WOULD_WITHDRAW = "That gives all your remaining matches to your opponents, and you cannot come back."
    WOULD_CALL_OFF = "That ends the season and its open matches for everyone, and nobody is crowned."
    NO_OFFER = "That offer is not for you, or it has lapsed."
    TOO_MANY_OFFERS = "The board has several such offers waiting already. Try again once they are answered."
    CHALLENGED = "You have challenged {name} already. Wait for the answer."
    RIVAL_IS_PLAYING = "You cannot give away an opponent's seat unless they have missed a deadline."
    HAS_THAT_SEAT = "{name} has that seat already."
    NOBODY_SEATED = "Nobody has a seat yet."

    STRANGER = "You have no seat in this game, but you are welcome to watch."
    PASSED = "That moment has passed, so nothing was changed. The board shows where things stand."
    ANSWERED = "You have already answered that one, and your first answer stands."
    NOT_YOUR_CHOICE = "That is someone else's choice."
    NOT_YOUR_MOVE = "It is not your move: the game is waiting for {names}. You will be called."
    NOTHING_TO_MOVE = "You have nothing left to move, but you can still cheer."
    NOT_INVITED = "That is for a player whose clan has fled, while there is a beast to spare."
    SEVERAL_SEATS = "You hold several seats."
    NO_SUCH_ORDER = "That is not a standing order in this game."
    PAUSED = "The game is paused already."

    TURN_HAS_COME = "Your turn has just come. Look at the plan again, and then play it."
    NO_SUCH_STANCE = "That stance is not on offer now."
    NO_SUCH_BAND = "One of those can take no order now. Pick again."
    NO_SUCH_VERB = "That order does not fit who is picked. Pick someone from the menu first."
    NOTHING_IN_REACH = "There is nothing within reach for that order. Move closer, or pick another."
    NO_VERB = "Pick someone and an order first, and then the target."
    NO_SUCH_TARGET = "That is no target for this order. Pick one from the menu."
    NOTHING_TO_UNDO = "There is nothing to undo."

    NOTHING_TO_LEAVE = "You are not in this game, so there is nothing to leave."
    NO_AUTHORITY = "That is for the host, the umpire or a moderator."
    NO_SUCH_SEAT = "There is no such seat. Pick one from the list."
    OTHER_SIDE = "{name} plays for another side, and would learn this one's secrets."
    YOU_ARE_UMPIRE = "You are the umpire already, and one is plenty."
    CHAIR_TAKEN = "{name} is the umpire already, and one is plenty."
    BARRED_FROM_CHAIR = "The host has chosen to play this game without you as umpire."
    PLAYER_AS_UMPIRE = "A player cannot be the umpire too. Nice try."
    NOT_KEEPER = "Only the host or a moderator can do that."
    NO_UMPIRE = "This game has no umpire."
    NOT_UMPIRE = "Only the umpire may do that."
    CHAIR_EMPTY = "Only the umpire may do that. There is none yet."
    NO_SUCH_RULING = "That ruling cannot be made now. Pick one from the list."

    PLAYER_CHEERING = "Cheering is for onlookers, and you are playing."
    NO_SUCH_SIDE = "There is no such side in this game."

    VOTE_CLOSED = "That vote has closed."
    NO_SUCH_VERDICT = "That is not one of this vote's verdicts."
    NOT_YOUR_VOTE = "This is someone else's performance."
    NO_CHANTS = "Nobody chants in this game."
    LONG_CHANT = "The spirits lose interest after {most} characters. Shorten the chant."
    BEING_JUDGED = "Someone is judging you, so the rocks stay out of it. The verdict will come."


class Denied(Refusal):
    def __init__(self, why: Why, **slots: object) -> None:
        super().__init__(why.value.format(**slots))
        self.why = why


class Stale(Denied):
    """The command came from a screen that is out of date."""


class Unwarned(Denied):
    """The command would cost something. Given again with `warned`, it is carried out."""


class Unavailable(Denied):
    """A game is not in the store, or cannot be read from it."""
