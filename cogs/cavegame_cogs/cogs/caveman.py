"""The caveman game, and its toys: a bout on the side, the rocks, the bone and the shaman's chant."""

import secrets

import discord
from discord import Interaction, app_commands

from cavegame.games.caveman.art.toys import bone_scene, rocks_scene
from cavegame.games.registry import KITS, SIDE_BOUT
from cavegame.rules.dice import BLACK, OCHRE, SIDES, Die
from cavegame.scenarios import catalogue
from cavegame.tables.chants import LONGEST_CHANT
from cavegame.tables.lobby import LEVEL
from cavegame.tables.snapshot import Person
from cavegame_cogs.cogs.ruleset import RulesetCog
from cavegame_cogs.controls.chants import sing
from cavegame_cogs.interaction import answering
from cavegame_cogs.opening import require_posted, require_room_for_a_board
from cavegame_cogs.screens.parts import Picture, Screen
from cavegame_cogs.screens.story import ROCKS
from cavegame_cogs.screens.text import plain


class CavemanCog(RulesetCog):
    ruleset = "caveman"
    about = "Play the caveman game: a clan war or a hunt, fought with rock-paper-scissors."

    async def cog_load(self) -> None:
        await super().cog_load()
        for command in (self.rps, self.rocks, self.bone, self.chant):
            self.offer(command.__name__, command)

    @app_commands.describe(
        opponent="Whom to fight. Left out, it is the computer.",
        level="The easy computer has habits, and the hard one learns yours.",
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=each.label, value=each.key) for each in LEVEL.options]
    )
    async def rps(
        self, interaction: Interaction, opponent: discord.User | None = None, level: str = LEVEL.default
    ) -> None:
        """Fight one bout of rock-paper-scissors, caveman style."""
        async with answering(interaction) as call:
            await call.think()
            await require_room_for_a_board(call)
            foe = Person(opponent.id, opponent.display_name) if opponent and not opponent.bot else None
            bout = catalogue.built_in(KITS, SIDE_BOUT)
            call.game_id = await call.service.openings.open_bout(call.at_screen, call.place, bout, foe, level)
            if foe is not None and foe.id != call.actor.id:
                await require_posted(call)
                await call.note(f"You have challenged {plain(foe.name)}. The bout begins if they accept.")

    @app_commands.describe(count="How many rocks, from 1 to 20.")
    async def rocks(self, interaction: Interaction, count: app_commands.Range[int, 1, 20] = 1) -> None:
        """Roll rock dice: ochre on one side, black on the other."""
        async with answering(interaction) as call:
            await call.think(public=True)
            faces = [secrets.choice((OCHRE, BLACK)) for _ in range(count)]
            said = f"{faces.count(OCHRE)} ochre, {faces.count(BLACK)} black"
            rolled = (
                f"**{plain(call.actor.person.name)}** rolls {''.join(ROCKS[face] for face in faces)}: {said}."
            )
            await call.show(Screen.of(rolled, Picture(rocks_scene(faces))))

    async def bone(self, interaction: Interaction) -> None:
        """Twirl the bone, and see where it points."""
        async with answering(interaction) as call:
            await call.think(public=True)
            hour = secrets.randbelow(SIDES[Die.BONE]) + 1
            twirled = f"**{plain(call.actor.person.name)}** twirls the bone. It points to {hour} o'clock."
            await call.show(Screen.of(twirled, Picture(bone_scene(hour))))

    @app_commands.describe(words="Grunts and emoji go down best.", drawing="A PNG, JPEG, WebP or GIF.")
    async def chant(
        self,
        interaction: Interaction,
        words: app_commands.Range[str, 0, LONGEST_CHANT] = "",
        drawing: discord.Attachment | None = None,
    ) -> None:
        """Give your shaman or healer a chant and a drawing, for the open vote or the next."""
        async with answering(interaction) as call:
            await call.find_game()
            await sing(call, None, words, (drawing.url, drawing.size) if drawing else None)
