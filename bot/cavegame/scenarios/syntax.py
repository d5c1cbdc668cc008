"""From text to a document: TOML, with the slips of phones and word processors put right first.

`tomllib` does the parsing. The walk here gives what it cannot: keys in any case, a limit on nesting, and
the line of each key.
"""

import re
import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Document
from cavegame.scenarios.key_paths import LONGEST_WORD, Path, dotted, folded, quoted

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
_TRUTHS = {"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}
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


@dataclass
class _Open:
    """A bracket that has yet to close. A list counts its items."""

    path: Path
    item: int | None


@dataclass
class _Walk:
    remarks: list[str]
    lines: dict[str, int] = field(default_factory=dict)
    line: int = 1
    table: Path = ()
    repeats: Counter[Path] = field(default_factory=Counter)
    """How many times each [[table]] has been opened."""
    brackets: list[_Open] = field(default_factory=list)
    heading: int = 0
    """How many square brackets opened the heading that is being read."""
    key: list[str] = field(default_factory=list)
    value: Path | None = None
    """Whose value is being read. None while a key is."""

    def tidy(self, token: re.Match[str]) -> str:
        kind, text = token.lastgroup, token[0]
        if kind == "space":
            text = " "
        elif kind == "curly":
            self.remarks.append("Read curly quotation marks as straight ones.")
            text = '"{}"'.format(text[1:-1].replace('"', r"\""))
        if kind == "mark":
            self._mark(text)
        elif kind in ("word", "string", "curly"):
            text = self._key(text.strip("\"'")) if self.value is None else self._value(text, kind == "word")
        self.line += token[0].count("\n")
        return text

    def _key(self, typed: str) -> str:
        key = unicodedata.normalize("NFKC", typed).strip().lower()
        if not re.fullmatch(rf"[\w\s-]{{1,{LONGEST_WORD}}}", key):
            self._refuse(f"{quoted(typed)} cannot be a key. Write key = value, or begin a comment with #.")
        if key != typed:
            self.remarks.append(f"Read {quoted(typed)} as {key}.")
        self.key.append(key)
        self._limit(len(self.key))
        return '"{}"'.format(" ".join(key.split()))

    def _value(self, text: str, bare: bool) -> str:
        self._note(self.value or ())
        if not bare:
            return text
        if len(text) > LONGEST_WORD:
            self._refuse(f"{quoted(text)} is too long for a number. Words go in quotation marks.")
        word = unicodedata.normalize("NFKC", text)
        return _TRUTHS.get(word.lower(), word)

    def _mark(self, mark: str) -> None:
        inside = self.brackets[-1] if self.brackets else None
        if mark in "\"'":
            self._refuse("a quotation mark is opened and never closed.")
        elif mark == "\n" and inside is None:
            self.key, self.value, self.heading = [], None, 0
        elif mark == "=" and self.value is None:
            self._note((*(inside.path if inside else self.table), *self.key))
        elif mark == "[" and self.value is None:
            self.heading += 1
        elif mark == "]" and self.heading:
            self._open_table()
        elif mark in "[{":
            self._note(path := self.value or ())
            self.brackets.append(_Open(path, 0 if mark == "[" else None))
            self._limit(len(self.brackets))
            self._begin_item(self.brackets[-1])
        elif mark == "," and inside:
            inside.item = None if inside.item is None else inside.item + 1
            self._begin_item(inside)
        elif mark in "]}" and inside:
            self.value = self.brackets.pop().path

    def _begin_item(self, inside: _Open) -> None:
        self.key, self.value = [], None if inside.item is None else (*inside.path, inside.item)

    def _open_table(self) -> None:
        path: Path = ()
        for at, key in enumerate(self.key, 1):
            path += (key,)
            if self.heading > 1 and at == len(self.key):
                self.repeats[path] += 1
            if self.repeats[path]:
                path += (self.repeats[path] - 1,)
        self._note(path)
        self.table, self.heading = path, 0

    def _note(self, path: Path) -> None:
        self._limit(len(path))
        self.value = path
        for end in range(len(path)):
            self.lines.setdefault(folded(dotted(path[: end + 1])), self.line)

    def _limit(self, depth: int) -> None:
        if depth > MOST_DEPTH:
            self._refuse(f"this is nested more than {MOST_DEPTH} deep. Look for a bracket left open.")

    def _refuse(self, cause: str) -> None:
        raise Refusal(f"Line {self.line}: {cause}")


def parse(text: str, remarks: list[str]) -> tuple[Document, dict[str, int]]:
    """The document with its keys in lower case, and the line of each place in it, by its folded name."""
    walk = _Walk(remarks)
    tidy = _TOKEN.sub(walk.tidy, text)
    try:
        return tomllib.loads(tidy), walk.lines
    except tomllib.TOMLDecodeError as error:
        complaint, _, where = str(error).rpartition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.rstrip().count("\n") + 1
        causes = (cause for start, cause in _CAUSES.items() if complaint.startswith(start))
        raise Refusal(f"Line {line}: {next(causes, f'this is not TOML ({complaint}).')}") from error
