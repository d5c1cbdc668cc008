"""The touch table inside the bot, which only the links on its order panels open."""

from contextlib import AbstractAsyncContextManager, nullcontext
from urllib.parse import urlsplit

from cavegame.tables.links import Links
from cavegame_cogs.client import Client
from cavegame_web.server import Server
from cavegame_web.site import Site


def linked_table(bot: Client) -> AbstractAsyncContextManager[object]:
    """Call it before the bot logs in, so that the first panels have their links, and enter it afterwards."""
    web, token = bot.settings.web, bot.settings.token
    if web is None or token is None:
        return nullcontext()
    links = bot.publisher.links = Links(web.url, token)
    server = Server(Site(bot.app, links), [urlsplit(web.url).hostname or ""])
    return server.serving(web.host, web.port)
