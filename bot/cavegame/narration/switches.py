"""House rules: named settings, each with a short list of values."""

from collections.abc import Iterable

from cavegame.narration.options import Option
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import OFF, ON, Settings
from cavegame.rules.values import Value

ON_OFF = (Option(ON, "On"), Option(OFF, "Off"))
_SPELLINGS = {"true": ON, "yes": ON, "1": ON, "false": OFF, "no": OFF, "0": OFF}


class Switch(Value, frozen=True):
    key: str
    label: str
    hint: str
    """What it does, in at most 100 characters."""
    default: str
    options: tuple[Option, ...] = ON_OFF
    """At most 25, to fit a menu."""

    def read(self, typed: str) -> str:
        """The value that someone meant."""
        keys = [option.key for option in self.options]
        word = typed.strip().lower()
        for spelling in (word, _SPELLINGS.get(word)):
            if spelling in keys:
                return spelling
        raise Refusal(f"{self.key} cannot be {typed!r}. It can be: {', '.join(keys)}.")

    def label_of(self, value: str) -> str:
        return next(option.label for option in self.options if option.key == value)


def numbers(low: int, high: int) -> tuple[Option, ...]:
    return tuple(Option(str(number), str(number)) for number in range(low, high + 1))


def settle(switches: Iterable[Switch], chosen: Settings) -> dict[str, str]:
    """Every switch's value: the one chosen, or else its default."""
    by_key = {switch.key: switch for switch in switches}
    settings = {key: switch.default for key, switch in by_key.items()}
    for typed, value in chosen.items():
        key = typed.strip().lower().replace("-", "_")
        if key not in by_key:
            raise Refusal(f"There is no house rule called {typed!r}. {nearest(key, by_key)}")
        settings[key] = by_key[key].read(value)
    return settings
