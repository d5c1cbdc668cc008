"""Coercing a document to its scenario's type: forgiving what has one meaning, and naming what has none."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from msgspec import inspect as types

from cavegame.narration.words import nearest
from cavegame.rules.geometry import HEIGHT, WIDTH, Point
from cavegame.rules.ruleset import Scenario
from cavegame.rules.spots import read_spots
from cavegame.rules.values import Document
from cavegame.scenarios.key_paths import Mistake, Path, folded, quoted
from cavegame.scenarios.stand_ins import stand_in
from cavegame.scenarios.syntax import TRUTHS

MISSING = "this key is missing. Add it."
_MOST_NUMBER, _MOST_LETTERS, _MOST_ITEMS = 1000, 300, 32
"""What holds where a type sets no limit of its own."""


@dataclass
class Fitting:
    document: Document = field(default_factory=dict)
    """As a careful writer would have typed it, with a stand-in for each wrong number or word."""
    mistakes: list[Mistake] = field(default_factory=list)
    whole: bool = True
    """False if a table, a list or a needed key is wrong, for which nothing can stand in."""


def fit(document: Document, scenario_type: type[Scenario], remarks: list[str], end: int = 0) -> Fitting:
    """The document and its mistakes. Stand-ins come from one `end` of what is allowed: 0 or -1."""
    root = types.type_info(scenario_type)
    assert isinstance(root, types.StructType)
    fitting = Fitting()
    fitting.document = _Fitter(root, remarks, fitting, end).struct(document, root, ())
    return fitting


def choose(typed: Any, words: Iterable[str], path: Path, remarks: list[str]) -> str:
    """The one of some words that was meant."""
    known = {folded(word): word for word in words}
    if not isinstance(typed, str):
        raise Mistake(path, f"this needs a word, not {_described(typed)}. {nearest('', known.values())}")
    word = known.get(folded(typed.strip().removesuffix(".")))
    if word is None:
        raise Mistake(path, f"it cannot be {quoted(typed)}. {nearest(typed[:80].strip(), known.values())}")
    if word != typed:
        remarks.append(f"Read {quoted(typed)} as {word}.")
    return word


def _is_place(kind: types.TupleType | types.NamedTupleType) -> bool:
    if isinstance(kind, types.NamedTupleType):
        return kind.cls is Point
    return [item.le for item in kind.item_types if isinstance(item, types.IntType)] == [WIDTH, HEIGHT]


def _described(value: Any) -> str:
    match value:
        case dict():
            return "a table"
        case list():
            return f"a list of {len(value)}"
        case str():
            return quoted(value)
    return str(value).lower()


@dataclass
class _Fitter:
    root: types.StructType
    remarks: list[str]
    fitting: Fitting
    end: int
    drawn_on_library: bool = False
    """Inside a table of named entries, where the ruleset may take missing keys from the library."""

    def value(self, value: Any, kind: types.Type, path: Path) -> Any:
        try:
            return self.fitted(value, kind, path)
        except Mistake as mistake:
            return self.excuse(mistake, kind)

    def excuse(self, mistake: Mistake, kind: types.Type | None = None) -> Any:
        """A stand-in, so that the rest can be checked. The mistake is kept."""
        instead = stand_in(kind, self.end)
        self.fitting.mistakes.append(mistake)
        self.fitting.whole &= instead is not None
        return instead

    def fitted(self, value: Any, kind: types.Type, path: Path) -> Any:
        match kind:
            case types.Metadata():
                return self.value(value, kind.type, path)
            case types.UnionType():
                return self.union(value, kind, path)
            case types.StructType():
                return self.struct(value, kind, path)
            case types.DictType():
                return self.mapping(value, kind, path)
            case types.VarTupleType() | types.ListType():
                fewest, most = kind.min_length or 0, kind.max_length or _MOST_ITEMS
                return self.items(value, [kind.item_type] * most, fewest, path)
            case types.TupleType() | types.NamedTupleType() if isinstance(value, str) and _is_place(kind):
                return self.square(value, path)
            case types.TupleType():
                return self.items(value, kind.item_types, len(kind.item_types), path)
            case types.NamedTupleType():
                return self.items(value, [each.type for each in kind.fields], len(kind.fields), path)
            case types.EnumType():
                return self.literal(value, [member.value for member in kind.cls], path)
            case types.LiteralType():
                return self.literal(value, kind.values, path)
            case types.IntType() | types.FloatType():
                return self.number(value, kind, path)
            case types.BoolType() if not isinstance(value, bool):
                return TRUTHS[self.literal(value, list(TRUTHS), path)]
            case types.StrType():
                return self.text(value, kind, path)
        return value

    def union(self, value: Any, kind: types.UnionType, path: Path) -> Any:
        """TOML has no null, so a union is one optional type, or tables that are told apart by a tag."""
        kinds = [member for member in kind.types if not isinstance(member, types.NoneType)]
        if len(kinds) == 1:
            return self.value(value, kinds[0], path)
        tagged = {str(member.tag): member for member in kinds if isinstance(member, types.StructType)}
        tag_field = str(next(iter(tagged.values())).tag_field)
        if tag_field not in self.table(value, path):
            raise Mistake(path, f"{tag_field} is missing. {nearest('', tagged)}")
        tag = choose(value[tag_field], tagged, (*path, tag_field), self.remarks)
        rest = {key: inner for key, inner in value.items() if key != tag_field}
        return {tag_field: tag} | self.struct(rest, tagged[tag], path)

    def table(self, value: Any, path: Path) -> Document:
        if not isinstance(value, dict):
            raise Mistake(path, f"this needs one table of keys and values, not {_described(value)}.")
        return value

    def struct(self, value: Any, kind: types.StructType, path: Path) -> Document:
        fields = {each.encode_name: each.type for each in kind.fields}
        fitted: Document = {}
        guessed: list[str] = []
        for typed, inner in self.table(value, path).items():
            here = (*path, typed)
            if folded(typed) in fields:
                key = choose(typed, fields, here, self.remarks)
                self.put(fitted, key, self.value(inner, fields[key], (*path, key)), here)
            elif advice := self.misplaced(typed):
                self.excuse(Mistake(here, advice))
            else:
                self.fitting.mistakes.append(
                    Mistake(here, f"there is no such key here. {nearest(typed, fields)}")
                )
                guessed += get_close_matches(folded(typed), fields, 1, 0.65)
        for each in kind.fields:
            key = each.encode_name
            if key in guessed and key not in fitted:
                fitted[key] = stand_in(each.type, self.end)
                self.fitting.whole &= fitted[key] is not None
            elif each.required and key not in fitted and not self.drawn_on_library:
                fitted[key] = self.excuse(Mistake((*path, key), MISSING), each.type)
        return fitted

    def misplaced(self, typed: str) -> str | None:
        """A key belongs to whichever [table] is above it, which catches out everyone once."""
        for each in self.root.fields:
            if each.encode_name == folded(typed):
                return "this key belongs at the top of the file, above every [table]. Move it up."
            inner = each.type.fields if isinstance(each.type, types.StructType) else ()
            if folded(typed) in (key.encode_name for key in inner):
                return f"this key belongs under [{each.encode_name}]. Move it there."
        return None

    def mapping(self, value: Any, kind: types.DictType, path: Path) -> Document:
        if len(self.table(value, path)) > (most := kind.max_length or _MOST_ITEMS):
            raise Mistake(path, f"there are {len(value)} entries, and the most is {most}.")
        fitted: Document = {}
        for typed, inner in value.items():
            here = (*path, typed)
            entry = replace(self, drawn_on_library=True).value(inner, kind.value_type, here)
            try:
                self.put(fitted, self.fitted(typed, kind.key_type, here), entry, here)
            except Mistake as mistake:
                self.excuse(mistake)
        return fitted

    def put(self, fitted: Document, key: str, value: Any, path: Path) -> None:
        if folded(key) in map(folded, fitted):
            self.excuse(Mistake(path, "this key is given twice, in two spellings. Keep one."))
        fitted[key] = value

    def items(self, value: Any, kinds: Sequence[types.Type], fewest: int, path: Path) -> list[Any]:
        wanted = f"a list of {fewest}" if fewest == len(kinds) else f"a list of {fewest} to {len(kinds)}"
        if isinstance(value, dict) and isinstance(kinds[0], types.StructType):
            raise Mistake(path, f"this needs {wanted}. Head each with double brackets: [[{path[-1]}]].")
        if not isinstance(value, list):
            raise Mistake(path, f"this needs {wanted} in [square brackets], not {_described(value)}.")
        if not fewest <= len(value) <= len(kinds):
            raise Mistake(path, f"this needs {wanted}, not {_described(value)}.")
        return [self.value(item, kinds[at], (*path, at)) for at, item in enumerate(value)]

    def square(self, typed: str, path: Path) -> list[int]:
        if len(spots := read_spots(typed)) == 1:
            return list(spots[0])
        raise Mistake(
            path, f'{quoted(typed)} is no place. Give [across, down], or a square from "A1" to "M9" (no I).'
        )

    def literal(self, value: Any, choices: Sequence[Any], path: Path) -> Any:
        by_word = {str(choice): choice for choice in choices}
        typed = f"{value:g}" if type(value) in (int, float) else value
        return by_word[choose(typed, by_word, path, self.remarks)]

    def number(self, value: Any, kind: types.IntType | types.FloatType, path: Path) -> float:
        whole = isinstance(kind, types.IntType)
        low = -_MOST_NUMBER if kind.ge is None else kind.ge
        high = _MOST_NUMBER if kind.le is None else kind.le
        try:
            number = float(value if type(value) in (int, float, str) else "")
        except ValueError:
            number = float("nan")
        if not low <= number <= high or (whole and not number.is_integer()):
            noun = "whole number" if whole else "number"
            span = "" if kind.le is None and not abs(number) > high else f" from {low:g} to {high:g}"
            raise Mistake(path, f"this needs a {noun}{span}, not {_described(value)}.")
        if isinstance(value, str):
            self.remarks.append(f"Read {quoted(value)} as the number {number:g}.")
        return int(number) if whole else number

    def text(self, value: Any, kind: types.StrType, path: Path) -> str:
        if not isinstance(value, str):
            raise Mistake(path, f"this needs text in quotation marks, not {_described(value)}.")
        text, most = " ".join(value.split()), kind.max_length or _MOST_LETTERS
        if any(unicodedata.category(char) == "Cc" for char in text):
            raise Mistake(path, "this holds a control character. A backslash in text must be doubled.")
        if len(text) < (kind.min_length or 0):
            raise Mistake(path, "this is empty or too short. Write something between the quotation marks.")
        if len(text) > most:
            raise Mistake(path, f"this has {len(text)} characters, and the most is {most}. Shorten it.")
        return text
