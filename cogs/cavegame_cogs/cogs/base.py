"""What the cogs have in common."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from inspect import Parameter, Signature
from typing import Any, ClassVar

from discord import app_commands
from discord.ext import commands

from cavegame.narration.matching import suggested
from cavegame.narration.options import Option
from cavegame_cogs.client import Client
from cavegame_cogs.controls.press import Controls
from cavegame_cogs.screens.parts import MENU_LENGTH
from cavegame_cogs.screens.text import clip


class Cog(commands.Cog):
    """Cogs cannot share a group by decorator, so each adds its methods to the bot's when it is loaded."""

    controls: ClassVar[Controls] = {}
    """The buttons and menus that are its own."""

    def __init__(self, bot: Client) -> None:
        self.bot = bot

    def offer(self, name: str, callback: Callable[..., Awaitable[None]], about: str = "") -> Any:
        """`name` may be a group and a command, as in "umpire totems". The docstring describes it."""
        *groups, last = name.split()
        parent: Any = self.bot.slash_group.get_command(groups[0]) if groups else self.bot.slash_group
        method: Any = callback
        command: Any = app_commands.Command(name=last, description=about or method.__doc__, callback=method)
        parent.add_command(command)
        return command

    def offer_group(self, name: str, about: str) -> None:
        self.bot.slash_group.add_command(app_commands.Group(name=name, description=about))


def with_options(command: Any, hints: Mapping[str, str], fixed: Mapping[str, Sequence[Option]]) -> None:
    """Give a function of `**typed` these optional text options, some with fixed choices."""
    # discord.py reads a command's options from its signature, and treats a nested function as no method.
    options = [Parameter(key, Parameter.KEYWORD_ONLY, default=None, annotation=str | None) for key in hints]
    command.__signature__ = Signature([Parameter("interaction", Parameter.POSITIONAL_ONLY), *options])
    app_commands.describe(**{key: clip(hint, 100) for key, hint in hints.items()})(command)
    app_commands.choices(**{key: choices(offered) for key, offered in fixed.items() if offered})(command)


def choices(options: Iterable[Option], typed: str = "") -> list[app_commands.Choice[str]]:
    """Those that hold what has been typed so far."""
    found = suggested(typed, options)
    return [
        app_commands.Choice(name=clip(option.label, 100), value=option.key) for option in found[:MENU_LENGTH]
    ]
