"""What the doctor reports, and words for a request that failed."""

from dataclasses import dataclass

import aiohttp
import discord

_CERTIFICATES = (
    "Discord's certificate could not be verified. Check this machine's date, and install its root "
    "certificates: on macOS run Install Certificates.command in Python's folder, and on Linux install "
    "ca-certificates. Behind a proxy that inspects traffic, set SSL_CERT_FILE to the proxy's certificate."
)


@dataclass(frozen=True)
class Finding:
    topic: str
    text: str
    well: bool = False


def explain(error: Exception) -> str:
    """Why a request to Discord failed, and what to do about it."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return _CERTIFICATES
    if not isinstance(error, discord.HTTPException):
        kind = type(error).__name__
        return f"Discord cannot be reached ({kind}). Check this machine's connection and firewall."
    if error.status >= 500 or error.status == 429:
        return f"Discord answered with error {error.status}. Try again in a few minutes."
    return f"Discord answered with error {error.status} (code {error.code}): {printable(error.text)}"


def printable(name: str) -> str:
    """Strangers name servers, and a terminal would obey a control character."""
    return "".join(letter if letter.isprintable() else " " for letter in name)
