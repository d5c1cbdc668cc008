import json

from benchmarks import frame


def test_the_frame_benchmark_reports_every_figure(capsys):
    frame.main(frames=1, as_json=True)
    report = json.loads(capsys.readouterr().out)
    for timed in ("ours", "peer", "encoder_alone"):
        assert {"cold_ms", "mean_ms", "ms_per_megapixel", "file_kb"} <= report[timed].keys()
    frame.show(report)
    assert "ratio_per_megapixel" in capsys.readouterr().out
