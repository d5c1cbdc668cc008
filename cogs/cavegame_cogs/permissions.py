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


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, scopes=("bot", "applications.commands")
    )


def missing_for_a_board(allowed: discord.Permissions, *, thread: bool) -> list[str]:
    """The permissions without which there can be no board at all, as Discord's settings name them."""
    send = "Send Messages in Threads" if thread else "Send Messages"
    may_send = allowed.send_messages_in_threads if thread else allowed.send_messages
    return [name for name, has in (("View Channel", allowed.view_channel), (send, may_send)) if not has]
