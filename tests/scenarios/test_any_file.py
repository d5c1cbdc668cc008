"""Whatever is in a file, it loads, plays to an end and draws, or it is refused clearly."""

import re
import tomllib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect as types

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.files import read, summary
from tests.scenarios.trial import play_and_draw, toml

CLEAR = re.compile(r"(Line \d+[:,]|The file|This is|[a-z_]+:) .{10,600}[.?]")
SCRAPS = [*"[]{}=,.#\"'\\\n“”-0", "[[", '"""', "\0", "é", "true", "nan", "999999", "[house_rules]", "game"]
TEXTS = ["Ug", "the rock", "W" * 300, "s", "返锭", "🦣", "{0}%s", "**@everyone**", "\u202eab", "a: b"]
ODDITIES = [
    0,
    -1,
    1,
    47,
    999,
    10**30,
    2.5,
    True,
    "",
    "Ug",
    [],
    [[]],
    [0, 0],
    [48, 36],
    [-5, 999],
    {},
    {"a": 1},
]


def loaded(source):
    try:
        playable = read(KITS, "any", source).playable
    except Refusal as refusal:
        complaint = str(refusal)
    else:
        assert len("\n".join(summary(playable))) <= 2000
        return playable
    assert all(map(CLEAR.fullmatch, complaint.split("\n"))), complaint
    return None


def garbled(rng, name):
    """A built-in file after a few slips of the keyboard."""
    text = catalogue.sources()[name]
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        scrap = rng.choice(["", rng.choice(SCRAPS), text[other : other + 40], str(rng.randrange(50))])
        text = text[:at] + scrap + text[at + rng.choice([0, 1, 1, 5, 60]) :]
    return text.encode(rng.choice(["utf-8", "utf-16"]))


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


def mutated(rng, name):
    """A built-in file with a few values changed, dropped or doubled."""
    document = tomllib.loads(catalogue.sources()[name])
    for _ in range(rng.randint(1, 3)):
        holder, key = rng.choice(list(_slots(document)))
        value, chance = holder[key], rng.random()
        if chance < 0.2:
            del holder[key]
        elif chance < 0.4:
            holder[key] = tomllib.loads(toml({"copy": rng.choice(ODDITIES)}).decode())["copy"]
        elif isinstance(value, list):
            value += value[:1]
        elif isinstance(value, str):
            holder[key] = rng.choice(TEXTS)[: rng.choice([16, 300])]
        elif type(value) in (int, float):
            holder[key] = rng.choice([value + rng.randint(-3, 3), rng.randrange(49)])
    return toml(document)


def _invented(rng, kind, known):
    """A value of a type, often at one of its bounds. Text is often a word that the built-in files use."""
    match kind:
        case types.Metadata():
            return _invented(rng, kind.type, known)
        case types.UnionType():
            return _invented(rng, rng.choice([t for t in kind.types if t != types.NoneType()]), known)
        case types.StructType():
            return ({kind.tag_field: kind.tag} if kind.tag else {}) | {
                field.name: _invented(rng, field.type, known.get(field.name, known))
                for field in kind.fields
                if field.required or rng.random() < 0.5
            }
        case types.DictType():
            return {_invented(rng, kind.key_type, known): _invented(rng, kind.value_type, known)}
        case types.VarTupleType():
            low, high = kind.min_length or 0, kind.max_length
            count = rng.choice([low, min(high, low + 1), min(high, low + 2), rng.randint(low, high)])
            return [_invented(rng, kind.item_type, known) for _ in range(count)]
        case types.TupleType():
            return [_invented(rng, item, known) for item in kind.item_types]
        case types.NamedTupleType():
            return [_invented(rng, field.type, known) for field in kind.fields]
        case types.EnumType():
            return rng.choice(list(kind.cls)).value
        case types.LiteralType():
            return rng.choice(kind.values)
        case types.IntType() | types.FloatType():
            low, high = int(kind.ge or 0), int(36 if kind.le is None else kind.le)
            return rng.choice([low, high, *(rng.randint(low, high) for _ in range(14))])
        case types.BoolType():
            return rng.random() < 0.5
    return rng.choice([*TEXTS, *known.get("", ()) * 8])[: kind.max_length]


def invented(rng, name):
    """A file made from nothing but the scenario's types, and the words that a built-in has under each key."""
    built_in = tomllib.loads(catalogue.sources()[name])
    known = {}
    for key, value in built_in.items():
        words = tuple(holder[at] for holder, at in _slots(value) if isinstance(holder[at], str))
        known[key] = {"": words}
    kind = types.type_info(KITS[built_in["game"]].rules.scenario_type)
    return toml(_invented(rng, kind, known) | {"game": built_in["game"]})


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("make", [garbled, mutated, invented])
def test_a_file_plays_to_an_end_and_draws_or_is_refused_clearly(game, make, sweep):
    files, games = (3000, 60) if sweep else (150, 1)
    playables = {}
    for number in range(3000):
        if number >= files and playables:
            break
        rng = Random(f"{game} {number}")
        if playable := loaded(make(rng, rng.choice(catalogue.names(game)))):
            playables[repr(playable.scenario)] = playable
    assert playables
    rng = Random(game)
    for playable in rng.sample(list(playables.values()), min(games, len(playables))):
        switches = rng.choice([(), playable.kit.narrator.switches(playable.scenario)])
        house_rules = {switch.key: rng.choice(switch.options).key for switch in switches}
        play_and_draw(playable, rng.choice(["random", "computer"]), house_rules)


@given(
    st.binary() | st.text().map(str.encode) | st.lists(st.sampled_from(SCRAPS)).map("".join).map(str.encode)
)
def test_noise_is_refused_clearly(source):
    assert loaded(source) is None
