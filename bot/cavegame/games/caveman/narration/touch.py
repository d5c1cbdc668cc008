"""What the touch table says of a piece, a reach or a gesture."""

from cavegame.games.caveman.narration.board import short_name
from cavegame.games.caveman.narration.names import opening
from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.contacts import Contacts
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece, Role
from cavegame.narration.options import Option
from cavegame.narration.words import counted, listed
from cavegame.rules.geometry import square_name

WALKING, RUNNING, HASTENING, THROWING = "Walk", "Run", "Haste", "Throw"
ODDS = {"throw": "{odds}", "charge": "⚔{odds}", "heal": "Heal"}
"""What a target bears, by the order that it would get."""
NOT_YOURS = "That one takes no orders from you. Pick one of your own who is standing."
NO_SUCH_PIECE = "Nobody like that is on the table. Tap someone else, or a place."
NO_SUCH_VERB = "No caveman knows that order. Pick one of those offered."
NEEDS_TARGET = "That order needs someone who is within reach. Tap one who is marked, or pick another order."
NOTHING_TO_MOVE = "Nobody moves in this game. Show Rock, Paper or Scissors."


def piece_label(field: Field, piece: Piece, contacts: Contacts, owner: str = "") -> str:
    """`owner` is whoever plays it, where that needs saying."""
    name, facts = opening(field.full_name(piece.id)), [square_name(piece.at)]
    if not piece.standing:
        facts.append(piece.health)
    elif isinstance(piece, Beast):
        facts += [piece.mood, f"{counted(hits_left(field, piece), 'hit')} to kill"]
    elif piece.role is Role.CHILD:
        name = f"{field.clans[piece.clan].name} child"
    else:
        facts += _fettle(piece)
    if foes := contacts.get(piece.id):
        facts.append(f"fighting {listed(short_name(field, foe) for foe in foes)}")
    return f"{name} at {', '.join(facts)}." + (f" Played by {owner}." if owner else "")


def _fettle(figure: Figure) -> list[str]:
    states = {
        f"{figure.missiles} to throw": figure.missiles and not figure.peaceful,
        "angry": figure.roused,
        "blessed": figure.blessed,
    }
    return [words for words, true in states.items() if true]


def target_words(verb: Option, target: Option) -> str:
    return f"{verb.label} {target.label}. {target.hint}"


def duellist_label(name: str, won: int) -> str:
    return f"{name} has won {counted(won, 'throw')}."


def hand_label(name: str, hand: str) -> str:
    return f"{name}: {hand}"
