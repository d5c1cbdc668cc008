"""A message as a person sees it, read from the simulated Discord and never from the bot."""

from simcord.components import walk_components

HANDS = ("Rock", "Paper", "Scissors")
GUESSES = ("High", "Low", "Duck", "Jump")
_BUTTON, _MENU, _TEXT, _GALLERY = 2, 3, 10, 12
_GREEN, _EPHEMERAL = 3, 64


class Seen:
    def __init__(self, stored):
        self.stored, self.id = stored, stored.id

    def _parts(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def private(self):
        return bool(self.stored.flags & _EPHEMERAL)

    @property
    def text(self):
        return "\n".join(
            filter(None, [self.stored.content, *(part["content"] for part in self._parts(_TEXT))])
        )

    @property
    def buttons(self):
        """Those that can be pressed."""
        return [each for each in self._parts(_BUTTON) if "custom_id" in each and not each.get("disabled")]

    @property
    def links(self):
        return {button["label"]: button["url"] for button in self._parts(_BUTTON) if "url" in button}

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def menus(self):
        return self._parts(_MENU)

    @property
    def alts(self):
        return [item["description"] for gallery in self._parts(_GALLERY) for item in gallery["items"]]

    @property
    def greens(self):
        return [button for button in self.buttons if button["style"] == _GREEN]

    @property
    def hands(self):
        """Every secret pick, the paper ball's too."""
        return [button for button in self.buttons if button["label"] in HANDS + GUESSES]

    @property
    def is_board(self):
        return not self.private and bool({"Join", "As text", "Rematch", "Decline"}.intersection(self.labels))

    def button(self, label):
        found = [button for button in self.buttons if button["label"] == label]
        assert found, f"no {label!r} among {self.labels} in {self.text!r}"
        return found[0]["custom_id"]

    def menu(self, placeholder):
        found = [menu for menu in self.menus if placeholder in menu["placeholder"]]
        assert found, f"no {placeholder!r} among {[menu['placeholder'] for menu in self.menus]}"
        return found[0]

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {self.labels}>"


def next_press(person, own, board, rng):
    """What someone who has read nothing presses: a hand, or else a green button. None is to wait.

    `own` is their private messages and DMs, oldest first.
    """
    for seen in reversed(own):
        if seen.hands:
            return seen, rng.choice(seen.hands[:3])
    for seen in reversed(own):
        if seen.greens:
            return seen, seen.greens[0]
    if board and board.greens and (f"<@{person}>" in board.text or {"Start", "Carry on"} & {*board.labels}):
        return board, board.greens[0]
    return None
