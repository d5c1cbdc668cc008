"""The umpire's commands. Whatever they do is told on the board and kept in the log."""

import logging
from typing import ParamSpec

import discord
from discord import Interaction, app_commands

from cavegame.games.registry import KITS
from cavegame.narration.matching import meant
from cavegame.narration.options import Option, RulingKind
from cavegame.rules.refusals import Refusal
from cavegame.tables import offers, umpire
from cavegame.tables.service import Command
from cavegame.tables.snapshot import Person
from cavegame.tables.views import Views
from cavegame_cogs.cogs.base import Cog, choices, with_options
from cavegame_cogs.controls.seats import claim_chair, offer_seat
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.text import lines

log = logging.getLogger(__name__)
P = ParamSpec("P")


def _rulings(views: Views, kind: str) -> list[Option]:
    return [option for option in views.rulings if option.key.startswith(f"{kind}:")]


def _seats(views: Views) -> list[Option]:
    table = views.public
    return [
        Option(f"seat:{at + 1}", f"{name} ({table.side_of(at).name}), seat {at + 1}")
        for at, name in enumerate(table.names)
    ]


async def _intervene(call: Call, command: Command[P, object], *args: P.args, **more: P.kwargs) -> None:
    done = await call.service.do(call.game_id, call.actor, command, *args, **more)
    log.info("game %s: %s", call.game_id, command.__name__)
    await call.note(lines(line.text for line in done.told) or "⚖️ So be it.")


class UmpireCog(Cog):
    async def cog_load(self) -> None:
        self.offer_group("umpire", "Judge the game.")
        self.offer("umpire claim", self.claim)
        self.offer("umpire dismiss", self.dismiss)
        for kind in {kind.key: kind for kit in KITS.values() for kind in kit.narrator.ruling_kinds}.values():
            self._offer_ruling(kind)
        self.offer("umpire replace", self.replace).autocomplete("seat")(self._suggest)
        self.offer("umpire hurry", self.hurry)

    def _offer_ruling(self, kind: RulingKind) -> None:
        async def rule(interaction: Interaction, **typed: str | None) -> None:
            async with answering(interaction) as call:
                await call.find_game()
                await call.do(umpire.check_ruling)
                offered = _rulings(await call.views(), kind.key)
                said = offered[0].key if offered and not kind.subject else typed.get(kind.subject)
                await _intervene(call, umpire.rule, meant(said or "", offered, kind.missing))

        with_options(
            rule, {kind.subject: kind.subject_hint} if kind.subject else {}, {kind.subject: kind.fixed}
        )
        command = self.offer(f"umpire {kind.key}", rule, kind.about)
        if kind.subject and not kind.fixed:
            command.autocomplete(kind.subject)(self._suggest)

    async def _suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        kind, call = interaction.command.name if interaction.command else "", Call(interaction)
        call.game_id = await call.service.channels.game_in(call.place.channel) or ""
        if not call.game_id:
            return []
        views = await call.views()
        return choices(_seats(views) if kind == "replace" else _rulings(views, kind), typed)

    async def claim(self, interaction: Interaction) -> None:
        """Ask to umpire this channel's game. The host approves; a moderator needs no leave."""
        async with answering(interaction) as call:
            await call.find_game()
            if told := await claim_chair(call):
                await call.note(told)

    async def dismiss(self, interaction: Interaction) -> None:
        """Play on without the umpire. For the host or a moderator."""
        async with answering(interaction) as call:
            await call.find_game()
            await _intervene(call, umpire.dismiss)

    @app_commands.describe(seat="The seat to give away.", player="Who is asked to take it. Left out, you do.")
    async def replace(
        self, interaction: Interaction, seat: str = "", player: discord.User | None = None
    ) -> None:
        """Offer a seat to another player. The host and moderators may too."""
        async with answering(interaction) as call:
            await call.find_game()
            await call.do(offers.check_offer)
            if player is not None and player.bot:
                raise Refusal("A bot cannot take a seat. If its player leaves, the computer plays it.")
            newcomer = Person(player.id, player.display_name) if player else call.actor.person
            at = int(meant(seat, _seats(await call.views()), "which seat").removeprefix("seat:")) - 1
            await offer_seat(call, at, newcomer)

    async def hurry(self, interaction: Interaction) -> None:
        """Give whoever is late one more minute."""
        async with answering(interaction) as call:
            await call.find_game()
            await _intervene(call, umpire.hurry)
