"""Print the engine's table of rights into docs/playing.md."""

import re
from pathlib import Path

from cavegame.tables.access import RIGHTS
from cavegame.tables.roles import Role
from cavegame.tables.snapshot import Stage

TARGET = Path(__file__).parents[1] / "docs" / "playing.md"
_HEADING = "| To | In the lobby | In play | Afterwards |\n"


def _who(roles: set[Role]) -> str:
    return "Anyone" if roles == set(Role) else ", ".join(role for role in Role if role in roles).capitalize()


def with_rights(manual: str) -> str:
    rows = (f"| {r.what} | {' | '.join(_who(r.roles.get(s, set())) for s in Stage)} |\n" for r in RIGHTS)
    table = _HEADING + "|---|---|---|---|\n" + "".join(rows)
    before, after = re.split(re.escape(_HEADING) + r"(?:\|.*\n)*", manual)
    return before + table + after


if __name__ == "__main__":
    TARGET.write_text(with_rights(TARGET.read_text("utf-8")), "utf-8")
