"""The hands that people have shown, which are kept for the hard computer to read.

Each is two characters: the hand, and the person's hand before it in the same bout.
"""

from cavegame.kit import HARD
from cavegame.players.planner import whim
from cavegame.players.reading import Shown, outguess
from cavegame.rules.prompts import Form, Pick, Prompt
from cavegame.tables.game import Game

_OPENING = "-"


def wanted(game: Game) -> list[int]:
    """The people whose past hands this game could use."""
    return [person.id for person in game.players()] if game.table.level == HARD else []


def _owner(game: Game, seat: int) -> int | None:
    """The person whose own seat it is. Their further seats are other people on the same phone."""
    person = game.table.seats[seat].person
    return person.id if person and game.seats_of(person.id)[0] == seat else None


def note(game: Game, prompt: Prompt, key: str) -> None:
    """Hold a person's own pick until it is shown."""
    if prompt.form is Form.HAND and _owner(game, prompt.seat) is not None:
        game.table.seats[prompt.seat].unshown[prompt.id] = (prompt.topic, prompt.options.index(key))


def keep_up(game: Game) -> None:
    """Add to people's past the hands that are secret no longer."""
    ids, topics = {prompt.id for prompt in game.prompts}, {prompt.topic for prompt in game.prompts}
    for at, seat in enumerate(game.table.seats):
        for id in [id for id in seat.unshown if id not in ids]:
            topic, hand = seat.unshown.pop(id)
            if (person := _owner(game, at)) is not None:
                written = f"{hand}{seat.last_hands.get(topic, _OPENING)}"
                game.new_hands[person] = written + game.new_hands.get(person, "")
                seat.last_hands[topic] = hand
        seat.last_hands = {topic: hand for topic, hand in seat.last_hands.items() if topic in topics}


def read(game: Game, prompt: Prompt) -> Pick | None:
    """The hard computer's hand against a person, or None for any other move."""
    if prompt.form is not Form.HAND or game.table.seats[prompt.seat].level != HARD:
        return None
    foes = (each.seat for each in game.prompts if each.topic == prompt.topic and each.seat != prompt.seat)
    foe = next(foes, None)
    if foe is None or (person := _owner(game, foe)) is None:
        return None
    past = decoded(game.new_hands.get(person, "") + game.past_hands.get(person, ""))
    after = game.table.seats[foe].last_hands.get(prompt.topic)
    return Pick(prompt.options[outguess(past, after, whim(game.table.seed, prompt.id))])


def decoded(written: str) -> list[Shown]:
    """Oldest first."""
    pairs = zip(written[::2], written[1::2], strict=True)
    return [Shown(int(hand), None if after == _OPENING else int(after)) for hand, after in pairs][::-1]
