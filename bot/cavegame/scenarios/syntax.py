"""From text to a document: TOML, with the slips of phones and word processors put right first.

`tomllib` does the parsing. `tidy` gives what it cannot: keys in any case, and a limit on nesting.
"""

import re
import tomllib
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from cavegame.rules.values import Document
from cavegame.scenarios.key_paths import LONGEST_WORD, Path, Unreadable, quoted, steps

MOST_DEPTH = 8

_TOKEN = re.compile(
    r"""
      (?P<comment> \#.* )
    | (?P<string>  "{3} (?:\\[\s\S]|[^\\])*? "{3,5} | '{3} [\s\S]*? '{3,5} | " (?:\\.|[^"\\\n])* " | '.*?' )
    | (?P<curly>   [“”„] .{0,400}? [“”"] (?=[^\S\n]*(?:[,\]}\#=]|$)) | " [^"\n]* ”
                 | [‘’] .{0,400}? ’ (?!\w) )
    | (?P<space>   [^\S\n]+ )
    | (?P<word>    [^\s\[\]{}=,.\#"']+ (?:[^\S\n]+ [^\s\[\]{}=,.\#"'“]+)* )
    | (?P<mark>    [\s\S] )
    """,
    re.VERBOSE | re.MULTILINE,
)
TRUTHS = {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False}
_TWICE = "this key or table is given twice. Keep one."
_CAUSES = {
    "Cannot": _TWICE,
    "Duplicate": _TWICE,
    "Invalid value": 'a value is missing or misspelt. Words go in quotation marks, like "this".',
    "Expected '='": "a key needs an equals sign and a value, as in rounds = 8.",
    "Expected newline": "there is something extra here. Each key = value has a line to itself.",
    "Expected ']": "a [table] heading is not closed.",
    "Unclosed array": "a comma or a closing ] is missing here, or on the line above.",
    "Unclosed inline": "a comma or a closing } is missing. All of a { table } goes on one line.",
    "Unescaped": "a backslash in text must be doubled.",
    "Invalid": "a key = value, a [table] or a # comment should stand here.",
}
"""Plainer words for tomllib's complaints, by how they begin."""


class TidyLine(NamedTuple):
    number: int
    text: str
    closers: str
    """The brackets that would have to follow if the file ended here."""


def tidy(text: str, remarks: list[str]) -> list[TidyLine]:
    """The lines as strict TOML, with keys in lower case. Text in triple quotes stays with its first line."""
    lines: list[TidyLine] = []
    number, line, closers, in_key, key_depth = 1, "", "", True, 0
    for token in _TOKEN.finditer(text.rstrip() + "\n"):
        kind, typed = token.lastgroup, token[0]
        if kind == "curly":
            remarks.append("Read curly quotation marks as straight ones.")
            typed = '"{}"'.format(typed[1:-1].replace('"', r"\""))
        if kind == "space":
            typed = " "
        elif kind in ("word", "string", "curly") and in_key:
            typed, key_depth = _key(typed.strip("\"'"), number, remarks), key_depth + 1
        elif kind == "word":
            typed = _bare_value(typed, number)
        elif typed in ('"', "'"):
            raise Unreadable(number, "a quotation mark is opened and never closed.")
        elif typed == "{" or (typed == "[" and not in_key):
            closers, in_key, key_depth = ("}" if typed == "{" else "]") + closers, typed == "{", 0
        elif typed in ("]", "}"):
            closers, in_key = closers[1:], False
        elif typed == "=":
            in_key = False
        elif typed == ("," if closers else "\n"):
            in_key, key_depth = not closers.startswith("]"), 0
        if max(key_depth, len(closers)) > MOST_DEPTH:
            raise Unreadable(
                number, f"this is nested more than {MOST_DEPTH} deep. Look for a bracket left open."
            )
        line += typed
        number += typed.count("\n")
        if typed == "\n":
            lines.append(TidyLine(number - line.count("\n"), line, closers))
            line = ""
    return lines


def _key(typed: str, line: int, remarks: list[str]) -> str:
    key = unicodedata.normalize("NFKC", typed).strip().lower()
    if not re.fullmatch(rf"[\w\s-]{{1,{LONGEST_WORD}}}", key):
        raise Unreadable(
            line, f"{quoted(typed)} cannot be a key. Write key = value, or begin a comment with #."
        )
    if key != typed:
        remarks.append(f"Read {quoted(typed)} as {key}.")
    return '"{}"'.format(" ".join(key.split()))


def _bare_value(typed: str, line: int) -> str:
    if len(typed) > LONGEST_WORD:
        raise Unreadable(line, f"{quoted(typed)} is too long for a number. Words go in quotation marks.")
    word = unicodedata.normalize("NFKC", typed)
    return str(TRUTHS[word.lower()]).lower() if word.lower() in TRUTHS else word


def parse(lines: list[TidyLine], closers: str = "") -> Document:
    text = "".join(line.text for line in lines)
    try:
        return tomllib.loads(text + closers)
    except tomllib.TOMLDecodeError as error:
        complaint, _, where = str(error).rpartition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.count("\n")
        causes = (cause for start, cause in _CAUSES.items() if complaint.startswith(start))
        raise Unreadable(line, next(causes, f"this is not TOML ({complaint}).")) from error


def readable(text: str, remarks: list[str], most: int) -> tuple[list[TidyLine], list[Unreadable]]:
    """The lines that are TOML, and up to `most` slips. There are no lines if reading could not go on.

    It goes on past a line only if that is a whole key and value, so that one slip is not told as many.
    """
    rows, slips = text.split("\n"), list[Unreadable]()
    while len(slips) < most:
        try:
            lines = tidy("\n".join(rows), remarks)
            parse(lines)
        except Unreadable as slip:
            slips.append(slip)
            if not _stands_alone(rows, slip.line - 1):
                break
            rows[slip.line - 1] = ""
        else:
            return lines, slips
    return [], slips


def _stands_alone(rows: list[str], at: int) -> bool:
    row, before = rows[at], "\n".join(rows[:at])
    opened = sum(map(row.count, "[{")) - sum(map(row.count, "]}"))
    if opened or not re.match(r"\s*\w", row) or re.search("\"{3}|'{3}", row):
        return False
    try:
        lines = tidy(before, [])
    except Unreadable:
        return False
    return not lines[-1].closers


def line_finder(lines: list[TidyLine]) -> Callable[[Path], int | None]:
    """A function for the line of a key, or else of the nearest table round it: the first that holds it."""
    lines = [line for line in lines if line.text.strip() and not line.text.lstrip().startswith("#")]

    @cache
    def places(last: int) -> frozenset[str]:
        return frozenset(_places(parse(lines[: last + 1], lines[last].closers), ()))

    def line_of(path: Path) -> int | None:
        wanted = steps(path)
        around = [place for place in places(len(lines) - 1) if wanted.startswith(place)]
        if not around:
            return None
        nearest = max(around, key=len)
        return lines[bisect_left(range(len(lines)), True, key=lambda last: nearest in places(last))].number

    return line_of


def _places(value: Any, path: Path) -> Iterator[str]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield steps((*path, step))
            yield from _places(inner, (*path, step))
