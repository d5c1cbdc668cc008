"""What somebody in a party does next. Most press the green button, and some look further."""

from random import Random
from typing import NamedTuple

from cavegame_cogs.screens import ids
from cavegame_cogs.screens.ids import Do
from tests.bot.seen import Seen
from tests.loopback.party import Party

_EDITS = (Do.STANCE, Do.MORE, Do.UNDO)
_ONCE = (Do.GO, Do.PICK, Do.PAD, Do.START, Do.REMATCH)
_EDITING, _USING_THE_PAD = 0.3, 0.7


class Choice(NamedTuple):
    kind: str
    person: int
    seen: Seen
    id: str

    @property
    def once(self) -> tuple[object, ...] | None:
        """What it answers, if that can be answered only once. Nobody presses again on a screen that lags."""
        pressed = ids.read(self.id)
        return (self.person, pressed.game, pressed.do, pressed.prompt) if pressed.do in _ONCE else None


def choose(party: Party, rng: Random) -> Choice | None:
    due = party.due() or party.rematch()
    if due is None:
        return None
    person, seen, id = due
    do = ids.read(id).do
    if do is Do.GO and (edits := _buttons(seen, *_EDITS)) and rng.random() < _EDITING:
        return Choice("edit", person, seen, rng.choice(edits))
    if do is Do.PLAY and _buttons(seen, Do.PAD) and rng.random() < _USING_THE_PAD:
        # Any other button could be a step off the field, which is rightly refused.
        return Choice("pad", person, seen, seen.button("Stay"))
    return Choice(do.value, *due)


def _buttons(seen: Seen, *kinds: Do) -> list[str]:
    """Those that would change something: a stance that is chosen already is highlighted."""
    offered = (button for button in seen.buttons if ids.read(button["custom_id"]).do in kinds)
    return [each["custom_id"] for each in offered if each["style"] != 1 or Do.STANCE not in each["custom_id"]]


def ballot(party: Party, rng: Random) -> tuple[int, str] | None:
    """An open vote's message that no onlooker has reacted to, and an emoji for it."""
    for seen in party.public:
        reactions = seen.stored.reactions
        if seen.buttons and reactions and all(len(each.user_ids) == 1 for each in reactions):
            return seen.id, rng.choice(reactions).emoji
    return None
