"""Choices, as they are put to a person."""

from cavegame.rules.values import Value


class Option(Value, frozen=True):
    """One thing that can be picked. The key goes in a control's id: 24 characters at most."""

    key: str
    label: str
    emoji: str = ""
    hint: str = ""


class Question(Value, frozen=True):
    """A prompt in words, with its options in the prompt's order."""

    text: str
    options: tuple[Option, ...] = ()


class RulingKind(Value, frozen=True):
    """One thing that an umpire can do unasked, such as "topple". Its rulings' keys begin with its own."""

    key: str
    about: str
    subject: str = ""
    """One word for what must be picked, such as "figure". With none, the kind has just one ruling."""
    subject_hint: str = ""
    missing: str = ""
    """Follows "Say" when nothing was picked, such as "who was knocked over"."""
    fixed: tuple[Option, ...] = ()
    """The subjects, if they are the same in every game."""
