"""A channel with people in it, who know a game only by its messages."""

from random import Random

from simcord import interactions
from simcord.backend import serializers

from cavegame_cogs.screens import ids
from tests.bot.seen import Seen, next_press

_COMMAND, _PRESS = 2, 3
_SUBCOMMAND, _STRING, _BUTTON = 1, 3, 2


class Party:
    def __init__(self, discord, guild, *names):
        self._backend = backend = discord.backend
        self.guild, self.channel = guild.id, backend.create_channel(guild.id, "cave").id
        self.people = {backend.make_user(name).id: name for name in names}
        for person in self.people:
            backend.add_member(guild.id, person)
        self.dm_channels = {person: backend.get_dm_channel(person).id for person in self.people}
        self.host = next(iter(self.people))
        self.dismissed = set()
        self._rng = Random(" ".join(names))

    def _all(self, channel):
        return [Seen(message) for message in self._backend.messages[channel].values()]

    @property
    def public(self):
        return [seen for seen in self._all(self.channel) if not seen.private]

    @property
    def boards(self):
        return [seen for seen in self.public if seen.is_board]

    @property
    def board(self):
        return next(reversed(self.boards), None)

    @property
    def game(self):
        return ids.read(self.board.buttons[0]["custom_id"]).game

    @property
    def over(self):
        return self.board is not None and "Rematch" in self.board.labels

    def own(self, person):
        """Their private messages, and then their DMs."""
        private = [
            seen for seen in self._all(self.channel) if seen.private and seen.stored.visible_to(person)
        ]
        theirs = private + self._all(self.dm_channels[person])
        return [seen for seen in theirs if seen.id not in self.dismissed]

    def due(self):
        """Someone with a press to make, the message that it is on, and its id."""
        board = self.board
        for person in self.people:
            if found := next_press(person, self.own(person), board, self._rng):
                return person, found[0], found[1]["custom_id"]
        return None

    def rematch(self):
        return (self.host, self.board, self.board.button("Rematch")) if self.over else None

    def controls(self, person):
        """The ids of all the buttons in front of them."""
        in_sight = filter(None, [self.board, *self.own(person)])
        return {button["custom_id"] for seen in in_sight for button in seen.buttons}

    def slash(self, person, name, **options):
        chosen = [{"name": key, "type": _STRING, "value": value} for key, value in options.items()]
        data = {
            "id": self._backend.find_command("cavegame", None)["id"],
            "name": "cavegame",
            "type": 1,
            "options": [{"name": name, "type": _SUBCOMMAND, "options": chosen}],
        }
        record, payload = self._interaction(_COMMAND, person, self.channel, data)
        self._backend.emit("INTERACTION_CREATE", payload)
        return record

    def press(self, person, seen, id):
        """It does not wait. Gives Discord's record of the interaction."""
        data = {"custom_id": id, "component_type": _BUTTON}
        record, payload = self._interaction(_PRESS, person, seen.stored.channel_id, data)
        record.source_message_id = seen.id
        payload["message"] = serializers.message_payload(self._backend, seen.stored)
        self._backend.emit("INTERACTION_CREATE", payload)
        return record

    def _interaction(self, kind, person, channel, data):
        guild = self.guild if channel == self.channel else None
        return interactions.base_payload(
            self._backend, type=kind, channel_id=channel, guild_id=guild, user_id=person, data=data
        )
