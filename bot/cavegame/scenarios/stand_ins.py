"""Values to put in place of wrong ones, so that the rest of a file can be checked."""

from typing import Any

from msgspec import inspect as types


def stand_in(kind: types.Type | None, end: int) -> Any:
    """The first (0) or last (-1) number or word that would do. Nothing stands in for a table or a list."""
    match kind:
        case types.Metadata():
            return stand_in(kind.type, end)
        case types.UnionType():
            return stand_in(kind.types[0], end)
        case types.EnumType():
            return list(kind.cls)[end].value
        case types.LiteralType():
            return kind.values[end]
        case types.IntType() | types.FloatType():
            return (kind.ge or 0, kind.le or 1000)[end]
        case types.BoolType():
            return (False, True)[end]
        case types.StrType():
            return ("?", "??")[end]
    return None
