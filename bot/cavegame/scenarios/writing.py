"""A scenario as a file that someone could have written."""

from typing import Any

import msgspec
import tomlkit

from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Document
from cavegame.scenarios.catalogue import library


def document_of(scenario: Scenario) -> Document:
    """What reads as this scenario, without the keys that have their defaults or that the library supplies."""
    document: Document = _plain(scenario)
    for section, entries in library().items():
        own = {key: entry for key, entry in document.pop(section, {}).items() if entry != entries.get(key)}
        if own:
            document[section] = own
    return document


def toml_of(scenario: Scenario) -> str:
    return tomlkit.dumps(document_of(scenario))


def _plain(value: object) -> Any:
    """What is in a dict is written whole, since it may have to override an entry of the library."""
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if not isinstance(value, msgspec.Struct):
        return msgspec.json.decode(msgspec.json.encode(value))
    config = value.__struct_config__
    keys = {config.tag_field: config.tag} if config.tag_field else {}
    for field in msgspec.structs.fields(value):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if (held := getattr(value, field.name)) != default:
            keys[field.encode_name] = _plain(held)
    return keys
