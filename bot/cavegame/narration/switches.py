"""House rules: named settings, each with a short list of values."""

from collections.abc import Iterable

from cavegame.narration.matching import named
from cavegame.narration.options import Option
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import OFF, ON, Settings
from cavegame.rules.typed_text import folded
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
    live_only: bool = False
    """It adds waiting, so its default is off at any pace but live."""

    def read(self, typed: str) -> str:
        """The value that someone meant."""
        for spelling in (typed, _SPELLINGS.get(folded(typed).strip(), "")):
            if found := named(spelling, self.options):
                return found[0].key
        keys = ", ".join(option.key for option in self.options)
        raise Refusal(f"{self.key} cannot be {typed!r}. It can be: {keys}.")

    def label_of(self, value: str) -> str:
        return next(option.label for option in self.options if option.key == value)


def numbers(low: int, high: int) -> tuple[Option, ...]:
    return tuple(Option(str(number), str(number)) for number in range(low, high + 1))


def settle(switches: Iterable[Switch], chosen: Settings) -> dict[str, str]:
    """Every switch's value: the one chosen, or else its default."""
    switches = tuple(switches)
    return {switch.key: switch.default for switch in switches} | read_settings(switches, chosen)


def read_settings(switches: Iterable[Switch], chosen: Settings) -> dict[str, str]:
    """The keys and values that someone meant."""
    by_key, settings = {switch.key: switch for switch in switches}, {}
    for typed, value in chosen.items():
        found = named(typed, [Option(key, switch.label) for key, switch in by_key.items()])
        if not found:
            raise Refusal(f"There is no house rule called {typed!r}. {nearest(typed.strip(), by_key)}")
        settings[found[0].key] = by_key[found[0].key].read(value)
    return settings
