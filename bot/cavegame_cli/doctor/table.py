"""Whether a link from Discord would reach the touch table."""

import errno
import socket
from collections.abc import AsyncIterator

import aiohttp
from yarl import URL

from cavegame.host_settings import LOOPBACK, WebSettings
from cavegame_cli.doctor.findings import Finding

_PATIENCE = aiohttp.ClientTimeout(total=10)
_ADVICE = {
    403: "The proxy must pass on the Host and Origin headers as they came.",
    404: "The proxy must take any path of CAVEGAME_WEB_URL off each request.",
    421: "The bot was started with another CAVEGAME_WEB_URL, or the proxy changes the Host header.",
}


async def examine_table(web: WebSettings) -> AsyncIterator[Finding]:
    url = URL(web.url)
    if url.scheme != "https" and url.host != LOOPBACK:
        yield Finding("Table", "Without HTTPS, others can read and use a link. Put a proxy in front of it.")
    try:
        socket.create_server((web.host, web.port)).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            yield await _knock(url, web)
        else:
            yield Finding("Table", f"{web.listening_at} cannot be used. Change CAVEGAME_WEB_LISTEN.")
    else:
        later = f"Run this again once the bot is up, to try {url}"
        yield Finding("Table", f"The bot will listen at {web.listening_at}. {later}", well=True)


async def _knock(url: URL, web: WebSettings) -> Finding:
    """Open the socket as the page would, since that is what a proxy most often gets wrong."""
    check = f"Check that it leads to {web.listening_at}, with WebSockets, and that the bot has that port."
    try:
        async with (
            aiohttp.ClientSession(timeout=_PATIENCE) as session,
            session.ws_connect(url / "socket", origin=str(url.origin())),
        ):
            return Finding("Table", f"It answers at {url}", well=True)
    except aiohttp.ClientResponseError as error:
        return Finding("Table", f"{url} gave status {error.status}. {_ADVICE.get(error.status, check)}")
    except (aiohttp.ClientError, TimeoutError) as error:
        return Finding("Table", f"{url} cannot be reached ({type(error).__name__}). {check}")
