"""What the bot must be allowed to do."""

import discord

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
)
INVITED_WITH = NEEDED | discord.Permissions(create_public_threads=True)
_FOR_A_BOARD = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
_FOR_VOTES = discord.Permissions(read_message_history=True, connect=True)
# Where Discord's settings and discord.py call a permission by different names.
_NAMES = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=INVITED_WITH, scopes=("bot", "applications.commands")
    )


def names(permissions: discord.Permissions) -> list[str]:
    """The permissions as Discord's settings name them."""
    return [_NAMES.get(name, name.replace("_", " ").title()) for name, held in permissions if held]


def lacking(allowed: discord.Permissions, channel: object) -> discord.Permissions:
    """What a game in this channel uses, and is not allowed."""
    in_thread = isinstance(channel, discord.Thread)
    needed = discord.Permissions(NEEDED.value)
    needed.update(
        send_messages=not in_thread,
        send_messages_in_threads=in_thread,
        # A voice channel's chat can be read only by those who may join the call.
        connect=isinstance(channel, discord.VoiceChannel | discord.StageChannel),
    )
    return discord.Permissions.none() if allowed.administrator else needed & ~allowed


def missing_for_a_board(allowed: discord.Permissions, channel: object) -> list[str]:
    """The permissions without which there can be no board at all."""
    return names(lacking(allowed, channel) & _FOR_A_BOARD)


def missing_for_votes(allowed: discord.Permissions, channel: object) -> list[str]:
    """The permissions without which the reactions under a vote cannot be offered or counted again."""
    return names(lacking(allowed, channel) & _FOR_VOTES)
