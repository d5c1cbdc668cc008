"""Logging to the terminal, with no token in it."""

import logging
import re

import discord

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class _Discreet(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
        return text.replace(self._token, "…") if self._token else text


def set_up(level: str, token: str | None = None) -> None:
    """The level is that of Cavegame's own loggers. At DEBUG, libraries would log whole messages and rows."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("cavegame", "cavegame_cli", "cavegame_cogs", "cavegame_web"):
        logging.getLogger(package).setLevel(level)
    # The bot neither speaks nor reads, so it is not worth warning that it cannot.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
