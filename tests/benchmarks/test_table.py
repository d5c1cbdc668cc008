import json

import pytest

from benchmarks import table


@pytest.mark.sweep
def test_the_table_benchmark_times_moves_in_every_game_and_the_page_is_light(capsys):
    table.main(games=3, browsers=3, seconds=2, pause=0.2, as_json=True)
    report = json.loads(capsys.readouterr().out)
    assert report["connections"] == 9
    assert report["moves_seen_by_others"] >= 3
    assert report["script_kb"] < 150
    assert report["first_board_kb"] < 1000
    table.show(report)
    assert "move_p99_ms" in capsys.readouterr().out
