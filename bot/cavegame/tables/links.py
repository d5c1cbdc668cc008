"""Signed links, by which one front end sends a person to their seats on another."""

from hashlib import sha256

from itsdangerous import BadData, URLSafeSerializer

from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Value
from cavegame.tables.clocks import HOUR

HOURS_OF_A_LINK = 12


class Ticket(Value, frozen=True):
    """What a link opens: one person's seats in one game."""

    person: int
    game: str
    expires_at: float


class Links:
    def __init__(self, url: str, secret: str) -> None:
        """Links outlive a restart, and any process with the same secret can read them."""
        self._url = url
        self._signer = URLSafeSerializer(
            secret, salt="table link", signer_kwargs={"key_derivation": "hmac", "digest_method": sha256}
        )

    def write(self, person: int, game: str, now: float) -> str:
        """It changes only on the hour, so that an unchanged screen need not be sent again."""
        expires_at = int((now // HOUR + HOURS_OF_A_LINK) * HOUR)
        # A browser sends what follows the # to no server, so it reaches no proxy's log and no referrer.
        return f"{self._url}#link/{self._signer.dumps([person, game, expires_at])}"

    def read(self, signed: str) -> Ticket:
        try:
            return Ticket(*self._signer.loads(signed))
        except BadData:
            raise Refusal("This link does not work. Open your orders in Discord for a new one.") from None
