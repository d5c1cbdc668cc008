import sys
from typing import NamedTuple

import pytest

from cavegame_cli import main


class Ran(NamedTuple):
    ok: bool
    out: str
    err: str


@pytest.fixture
def cavegame(monkeypatch, capsys):
    """Run the command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cavegame", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        code = exit.value.code
        return Ran(not code, out, err + (code if isinstance(code, str) else ""))

    return run
