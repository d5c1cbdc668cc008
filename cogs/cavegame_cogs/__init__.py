"""Cavegame's Discord bot. `create_bot` is the only public name."""

from cavegame_cogs.bot import create_bot

__all__ = ["create_bot"]
