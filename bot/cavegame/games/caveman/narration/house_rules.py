"""The switches that a host can set, and what each seat chooses for itself."""

from msgspec.structs import replace

from cavegame.games.caveman.rules.house_rules import HAND_SIZE, PICTOGRAPH, USUAL, agreed
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.names import PICTOGRAPHS
from cavegame.games.caveman.rules.scenario import MOST_DOGS, MOST_LUGS, CavemanScenario, Talk
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, numbers
from cavegame.rules.settings import OFF, ON, Settings

_USUAL = Option(USUAL, "As the scenario has it")
_FLAGS = (
    ("skull", "The skull", "Draw rocks from the skull for the order of each round. Off: a fixed order."),
    ("run_and_throw", "Run and throw", "Anyone may throw after a run, as a hero does."),
    ("cover", "Cover", "Scenery on the line of a throw halves its chance."),
    ("early_flight", "Early flight", "An archer or an outnumbered figure may run before any hand is shown."),
    ("small_hands", "Small hands", "Each player's own hand size scales all of that player's distances."),
)
_CHANCES = tuple(Option(str(chance), f"{chance}%") for chance in range(30, 71, 10))

TALK = Switch(
    "talk",
    "Talk",
    "What may be said at the table.",
    Talk.GENEROUS.value,
    (
        Option(Talk.GRUNTS.value, "Grunts only", hint="Grunts, made-up words and pictographs."),
        Option(Talk.GENEROUS.value, "Three short words", hint="Also up to three words of one syllable."),
        Option(Talk.FREE.value, "Free speech", hint="Anything at all."),
    ),
)
_PAPER_BALL = Switch(
    "paper_ball",
    "The paper ball",
    "Once a turn, the thrower aims high or low in secret, and the target ducks or jumps.",
    OFF,
    live_only=True,
)
PAINTING = Switch(
    PICTOGRAPH,
    "Pictograph",
    "What your clan's leader paints on its rock in the skull.",
    next(iter(PICTOGRAPHS)),
    tuple(
        Option(key, "Footprints" if key == "foot" else key.title(), art) for key, art in PICTOGRAPHS.items()
    ),
)
_HAND_SIZE = Switch(
    HAND_SIZE,
    "Hand size",
    "From the tip of your thumb to the tip of your little finger, spread wide.",
    str(SPAN),
    tuple(Option(str(span), f"{span}in ({span * 2.54:.0f} cm)") for span in range(6, 11)),
)


def switches(scenario: CavemanScenario) -> tuple[Switch, ...]:
    rules, most = scenario.house_rules, len(scenario.clans)
    found = [Switch(key, label, hint, ON if getattr(rules, key) else OFF) for key, label, hint in _FLAGS]
    found += [
        Switch("hit_chance", "Hit chance", "How often a missile hits.", str(rules.hit_chance), _CHANCES),
        replace(TALK, default=rules.talk.value),
        _party_size("lugs", rules.lugs, numbers(6, MOST_LUGS)),
        _party_size("dogs", rules.dogs, numbers(0, MOST_DOGS)),
    ]
    if most > 1:
        found.append(replace(_PAPER_BALL, default=ON if rules.paper_ball else OFF))
    if scenario.fewest_clans not in (None, most):
        choices = numbers(scenario.fewest_clans or most, most)
        found.append(Switch("clans", "Clans", "How many clans play.", str(rules.clans or most), choices))
    return tuple(found)


def _party_size(key: str, default: int | None, choices: tuple[Option, ...]) -> Switch:
    chosen = _USUAL.key if default is None else str(default)
    return Switch(key, key.title(), f"How many {key} each clan has.", chosen, (_USUAL, *choices))


def traits(scenario: CavemanScenario, settings: Settings) -> tuple[Switch, ...]:
    rules = agreed(settings)
    painted = (PAINTING,) if rules.skull and len(scenario.clans) > 1 else ()
    return (*painted, _HAND_SIZE) if rules.small_hands else painted
