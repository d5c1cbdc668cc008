"""A plan's likely gain and the enemy's likely answer, for a child."""

from cavegame.rules.values import Value

_SLIGHT, _LIKELY = 0.2, 0.7
"""Fewer falls expected than the first read as none, and fewer than the second as one that may happen."""


class Outlook(Value, frozen=True, kw_only=True):
    """How many men are expected to fall."""

    felled: float
    cost: float
    """Of the side's own, in its own fights."""
    answer: float | None
    """Of its own, in the enemy's next turn. None if this turn is the last."""


def in_full(outlook: Outlook) -> str:
    sentences = [
        _by_size(
            outlook.felled,
            "You will probably knock nobody over.",
            "You might knock 1 man over.",
            "You will probably knock {men} over.",
        ),
        _by_size(
            outlook.cost, "", "You might lose 1 man in a fight.", "You will probably lose {men} in fights."
        ),
    ]
    if outlook.answer is None:
        sentences.append("This is the last turn.")
    else:
        sentences.append(
            _by_size(
                outlook.answer,
                "On their turn, your men are probably safe.",
                "On their turn, you might lose 1 man.",
                "On their turn, you will probably lose {men}.",
            )
        )
    return " ".join(filter(None, sentences))


def in_brief(outlook: Outlook) -> str:
    gain = _by_size(
        outlook.felled, "They are probably safe.", "They might lose 1.", "They lose about {count}."
    )
    lost = outlook.cost + (outlook.answer or 0)
    return (
        f"{gain} {_by_size(lost, 'You are probably safe.', 'You might lose 1.', 'You lose about {count}.')}"
    )


def _by_size(falls: float, none: str, maybe: str, some: str) -> str:
    if falls < _LIKELY:
        return none if falls < _SLIGHT else maybe
    count = round(falls)
    return some.format(count=count, men="1 man" if count == 1 else f"{count} men")
