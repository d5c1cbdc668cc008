"""The umpire's commands. Whatever they do is told on the board and kept in the log."""

import logging
from collections.abc import Callable

import discord
from discord import Interaction, app_commands

from cavegame.games.caveman.rules.scenario import Talk
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame.tables import clocks, seats
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Person, Stage
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.interaction import answering
from cavegame_cogs.screens.text import lines

log = logging.getLogger(__name__)
Choices = list[app_commands.Choice[str]]


def _rulings(game: Game, kind: str) -> list[Option]:
    offered = game.rules.rulings(game.state) if game.table.stage is Stage.PLAYING else ()
    return [option for option in offered if option.key.startswith(f"{kind}:")]


def _seats(game: Game) -> list[Option]:
    return [
        Option(str(at + 1), f"{name} ({game.sides[game.side_of(at)].name})")
        for at, name in enumerate(game.names())
    ]


def _meant(typed: str, options: list[Option], what: str) -> str:
    """The key of the one option that someone picked, or typed enough of."""
    wanted = typed.strip().casefold()
    found = [option for option in options if wanted in (option.key, option.key.partition(":")[2])]
    found = found or [option for option in options if wanted and wanted in option.label.casefold()]
    if not options:
        raise Refusal("That cannot be done in this game just now.")
    if len(found) != 1:
        raise Refusal(
            f"Say {what}: pick one from the list that the command offers, such as “{options[0].label}”."
        )
    return found[0].key


class UmpireCog(Cog):
    async def cog_load(self) -> None:
        self.offer_group("umpire", "Judge the game.")
        for command in (
            self.claim,
            self.dismiss,
            self.totems,
            self.topple,
            self.bless,
            self.talk,
            self.replace,
            self.hurry,
        ):
            self.offer(f"umpire {command.__name__}", command)

    async def _suggest(self, interaction: Interaction, typed: str) -> Choices:
        kind = interaction.command.name if interaction.command else ""
        id = await self.bot.service.games.holding(interaction.channel_id or 0)
        if id is None:
            return []
        game = await self.bot.service.read(id)
        return choices(_seats(game) if kind == "replace" else _rulings(game, kind), typed)

    async def _intervene(self, interaction: Interaction, act: Callable[[Game, Person, bool], object]) -> None:
        async with answering(interaction) as call:

            def told(game: Game) -> list[str]:
                act(game, call.person, call.moderator)
                return [
                    event.text for entry in game.entries for event in entry.events if event.audience is None
                ]

            await call.find_game()
            said = await call.change(told)
            log.info("game %s: /%s", call.game_id, interaction.command and interaction.command.qualified_name)
            await call.note(lines(said) or "⚖️ So be it.")

    async def _rule(self, interaction: Interaction, kind: str, typed: str, what: str) -> None:
        def rule(game: Game, person: Person, _: bool) -> None:
            seats.require_umpire(game, person)
            seats.rule(game, person, _meant(typed, _rulings(game, kind), what))

        await self._intervene(interaction, rule)

    async def claim(self, interaction: Interaction) -> None:
        """Become the umpire of this channel's game, if it has none."""
        await self._intervene(
            interaction, lambda game, person, mod: seats.become_umpire(game, person, moderator=mod)
        )

    async def dismiss(self, interaction: Interaction) -> None:
        """Play on without the umpire. For the host or a moderator."""
        await self._intervene(
            interaction, lambda game, person, mod: seats.dismiss_umpire(game, person, moderator=mod)
        )

    @app_commands.describe(award="Which clan, and how many.")
    @app_commands.autocomplete(award=_suggest)
    async def totems(self, interaction: Interaction, award: str = "") -> None:
        """Award totems to a clan's shaman."""
        await self._rule(interaction, "totems", award, "which clan gets how many")

    @app_commands.describe(figure="Who was knocked over.")
    @app_commands.autocomplete(figure=_suggest)
    async def topple(self, interaction: Interaction, figure: str = "") -> None:
        """Rule that a clumsy player has knocked over one of their own figures."""
        await self._rule(interaction, "topple", figure, "who was knocked over")

    @app_commands.describe(clan="Whose healer.")
    @app_commands.autocomplete(clan=_suggest)
    async def bless(self, interaction: Interaction, clan: str = "") -> None:
        """Bless a healer's next attempt."""
        await self._rule(interaction, "bless", clan, "whose healer")

    @app_commands.describe(setting="What players may say with /cavegame grunt.")
    @app_commands.choices(setting=choices(Option(talk.value, talk.capitalize()) for talk in Talk))
    async def talk(self, interaction: Interaction, setting: str = "") -> None:
        """Set the talk rule."""
        await self._rule(interaction, "talk", setting, "a setting that is not the present one")

    @app_commands.describe(seat="The seat to give away.", player="Who takes it. Left out, you do.")
    @app_commands.autocomplete(seat=_suggest)
    async def replace(
        self, interaction: Interaction, seat: str = "", player: discord.User | None = None
    ) -> None:
        """Give a seat to another player. The host and moderators may too."""

        def hand_over(game: Game, person: Person, moderator: bool) -> None:
            seats.require_authority(game, person, moderator=moderator)
            if player is not None and player.bot:
                raise Refusal("A bot cannot take a seat. If its player leaves, the computer plays it.")
            newcomer = Person(player.id, player.display_name) if player else person
            seats.replace(game, int(_meant(seat, _seats(game), "which seat")) - 1, newcomer)

        await self._intervene(interaction, hand_over)

    async def hurry(self, interaction: Interaction) -> None:
        """Give whoever is late one more minute."""

        def tap_foot(game: Game, person: Person, _: bool) -> None:
            seats.require_umpire(game, person)
            clocks.hurry(game)

        await self._intervene(interaction, tap_foot)
