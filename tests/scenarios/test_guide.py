"""docs/scenarios.md tells the truth."""

import re
from pathlib import Path

import msgspec
import pytest

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios.files import MOST_BYTES, read
from cavegame.scenarios.syntax import MOST_DEPTH
from tests.scenarios.trial import play_and_draw

GUIDE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")
EXAMPLES = {text.split('"')[1]: text for text in re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)}


@pytest.mark.parametrize("game", ["caveman", "steven", "farmers"])
def test_each_example_reads_cleanly_plays_and_draws(game):
    reading = read(KITS, "example", EXAMPLES[game].encode())
    assert reading.remarks == []
    play_and_draw(reading.playable)


def _words(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        yield from (word for word in schema.get("enum", ()) if isinstance(word, str))
        for inner in schema.values():
            yield from _words(inner)


@pytest.mark.parametrize("game", EXAMPLES)
def test_every_key_and_fixed_word_is_taught(game):
    section = next(section for section in GUIDE.split("\n## ") if EXAMPLES[game] in section)
    taught = set(re.findall(r"[\w-]+", " ".join([*re.findall(r"`([^`\n]+)`", section), EXAMPLES[game]])))
    words = set(_words(msgspec.json.schema(KITS[game].rules.scenario_type)))
    assert "rounds" in words
    assert words - taught == set()


def test_the_sample_refusal_and_the_limits_are_real():
    with pytest.raises(Refusal) as refusal:
        read(KITS, "example", EXAMPLES["caveman"].replace('"trees"', '"tres"').encode())
    assert str(refusal.value).startswith(re.search(r"```text\n(.*)…", GUIDE)[1])
    assert f"{MOST_BYTES // 1024} kB at most, and nested {MOST_DEPTH} deep" in GUIDE
