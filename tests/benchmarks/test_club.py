import json

import pytest

from benchmarks import club


@pytest.mark.sweep
def test_the_club_benchmark_gets_a_screen_from_every_command(capsys):
    club.main(members=30, asks=1, as_json=True)
    report = json.loads(capsys.readouterr().out)
    assert report["commands"].keys() == {"standings", "daily", "me", "me_of_the_keenest"}
    club.show(report)
    assert "ratio" in capsys.readouterr().out
