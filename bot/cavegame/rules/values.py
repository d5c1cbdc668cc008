"""The base of everything that is stored or shown."""

from typing import Any

from msgspec import Struct

Document = dict[str, Any]
"""Parsed TOML or JSON, not yet checked."""


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value that can be stored."""
