"""What the host has set, in the environment or in a `.env` file in the current folder."""

import codecs
import io
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from cavegame.rules.refusals import Refusal
from cavegame.saved_text import text_of

_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_MOST_SHARDS = 4096
_QUOTES = "\"'“”‘’"
_SHARD_RANGE = re.compile(r"([0-9]{1,4})(?:\s*-\s*([0-9]{1,4}))?")
LOOPBACK = "127.0.0.1"
_WEB_PORT = 8643
"""One more than that of `cavegame table`, which may run beside the bot."""
# Discord refuses a whole message if a button's link is ill formed, or has more than 512 characters.
_LONGEST_URL = 300
_WEB_URL = re.compile(r"(?i)(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)+(?::([0-9]{1,5}))?)((?:/[a-z0-9._~-]+)*)/?")
_LISTEN = re.compile(r"(?:([0-9]{1,3}(?:\.[0-9]{1,3}){3}):)?([0-9]{1,5})")
_PORTS = range(1, 2**16)


@dataclass(frozen=True)
class WebSettings:
    """Where players find the bot's touch table, and where the bot listens for them."""

    url: str
    """It ends in a slash."""
    host: str = LOOPBACK
    port: int = _WEB_PORT

    @property
    def listening_at(self) -> str:
        return f"{self.host}:{self.port}"


@dataclass(frozen=True)
class HostSettings:
    # The token, and any password in the database's URL, stay out of logs and tracebacks.
    token: str | None = field(repr=False)
    database: str = field(repr=False)
    shard_ids: tuple[int, ...] | None = None
    shard_count: int | None = None
    log_level: str = "INFO"
    web: WebSettings | None = None

    @classmethod
    def load(cls) -> Self:
        """The environment wins over the file, and a blank value counts as not set."""
        given = {
            name: value
            for name, typed in (*_read_file(Path(".env")).items(), *os.environ.items())
            if (value := typed.strip().strip(_QUOTES).strip())
        }
        database = given.get("CAVEGAME_DATABASE") or str(user_data_path("cavegame", False) / "cavegame.db")
        count = _shard_count(given.get("CAVEGAME_SHARD_COUNT"))
        shards = _shard_ids(given.get("CAVEGAME_SHARDS"), count)
        if shards and len(shards) != count and not database.lower().startswith("postgres"):
            raise Refusal(
                "CAVEGAME_SHARDS leaves some shards to other processes, which need a database in common. "
                "Set CAVEGAME_DATABASE to a postgresql:// URL, or remove CAVEGAME_SHARDS."
            )
        return cls(
            token=_token(given.get("DISCORD_TOKEN")),
            database=database,
            shard_ids=shards,
            shard_count=count,
            log_level=_log_level(given.get("CAVEGAME_LOG_LEVEL", "INFO")),
            web=_web(given.get("CAVEGAME_WEB_URL"), given.get("CAVEGAME_WEB_LISTEN", str(_WEB_PORT))),
        )


def _read_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        saved = path.read_bytes()
    except OSError as error:
        raise Refusal(f"{path.absolute()} cannot be read: {error.strerror}.") from None
    # PowerShell's >> adds UTF-16 to a file whatever it began as, which leaves a zero beside each letter.
    if not saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        saved = saved.replace(b"\0", b"")
    text, _ = text_of(saved)
    values = {}
    for line in parse_stream(io.StringIO(_as_typed(text))):
        if line.error or (line.key and line.value is None):
            # The parser counts from the blank lines before it.
            typed = line.original.string
            number = line.original.line + typed.removesuffix(typed.lstrip()).count("\n")
            raise Refusal(
                f"Line {number} of {path.absolute()} cannot be read. "
                "Write each setting as NAME=value, and close any quotation marks."
            )
        if line.key and line.value:
            values[line.key.upper()] = line.value
    return values


def _as_typed(text: str) -> str:
    r"""Protect backslashes, or the quoted path "C:\new\bot.db" would gain a line break."""
    lines = (re.sub(r"""=\s*(["']).*\1""", _double_backslashes, line) for line in text.splitlines())
    return "\n".join(lines)


def _double_backslashes(quoted: re.Match[str]) -> str:
    return quoted[0].replace("\\", "\\\\")


def _token(typed: str | None) -> str | None:
    token = typed and typed.removeprefix("Bot ").strip()
    if token and not re.fullmatch(r"[!-~]+", token):
        raise Refusal(
            "DISCORD_TOKEN has a space or a strange character in it. "
            "Copy it again from the Bot page of Discord's developer portal."
        )
    return token


def _shard_count(typed: str | None) -> int | None:
    if typed is None:
        return None
    if not re.fullmatch(r"[0-9]{1,4}", typed) or not 1 <= int(typed) <= _MOST_SHARDS:
        raise Refusal(f"CAVEGAME_SHARD_COUNT must be a whole number from 1 to {_MOST_SHARDS}.")
    return int(typed)


def _shard_ids(typed: str | None, count: int | None) -> tuple[int, ...] | None:
    if typed is None:
        return None
    if count is None:
        raise Refusal("CAVEGAME_SHARDS needs CAVEGAME_SHARD_COUNT, the number of shards over all processes.")
    shards: set[int] = set()
    for part in typed.split(","):
        found = _SHARD_RANGE.fullmatch(part.strip())
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span or span[-1] >= count:
            raise Refusal(f"CAVEGAME_SHARDS must list shards from 0 to {count - 1}, in the form 0,1 or 0-3.")
        shards.update(span)
    return tuple(sorted(shards))


def _web(typed: str | None, listen: str) -> WebSettings | None:
    if typed is None:
        return None
    url, where = _WEB_URL.fullmatch(typed), _LISTEN.fullmatch(listen)
    if not url or len(typed) > _LONGEST_URL or (url[2] and int(url[2]) not in _PORTS):
        raise Refusal(
            "CAVEGAME_WEB_URL must be a plain address with a dot in its name, such as "
            f"https://cave.example.org or https://example.org/cave, of {_LONGEST_URL} characters at most."
        )
    if not where or int(where[2]) not in _PORTS:
        raise Refusal("CAVEGAME_WEB_LISTEN must be a port, or an address and a port, such as 0.0.0.0:8643.")
    return WebSettings(f"{url[1].lower()}{url[3]}/", where[1] or LOOPBACK, int(where[2]))


def _log_level(typed: str) -> str:
    if typed.upper() not in _LOG_LEVELS:
        raise Refusal(f"CAVEGAME_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
    return typed.upper()
