import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from calibration_pipeline.config import load_settings
from calibration_pipeline.orchestration.deployment import Deployment
from calibration_pipeline.setup.demo import UPDATE_AGE_DAYS, UPDATED
from calibration_pipeline_tests.support.running import check


def test_the_demo_has_the_published_table_finds_its_fault_follows_the_update_and_exits_0(calibrate):
    result = calibrate("demo", "--json")
    report = result.json
    assert (result.code, report["status"], report["published"]) == (0, "fail", ["single", "two_way"])
    assert check(report, "confidence_monotonic", "single")["findings"][0]["levels"] == [4, 6]
    assert "synthetic" in report["source"]
    in_the_ui = Deployment(load_settings(Path(".calibration/demo/calibration.toml")))
    assert in_the_ui.partitions.get_partition_keys() == [report["fit_date"]]
    for group in report["groups"]:
        (update,) = (change for change in group["changes"] if change["kind"] != "new")
        days_ago = (date.fromisoformat(report["fit_date"]) - date.fromisoformat(update["since"])).days
        assert (update["model"], days_ago) == (UPDATED, pytest.approx(UPDATE_AGE_DAYS, abs=4))
        assert update["after"] < update["before"] - 0.1
    drift = check(report, "map_drift", "single")
    assert (drift["severity"], "the map already follows" in drift["message"]) == ("ERROR", True)
    with closing(sqlite3.connect(".calibration/demo/synthetic.db")) as db:
        levels = db.execute("SELECT count(*), sum(hit_1x2) FROM ai_predictions GROUP BY confidence").fetchall()
        sizes = [n for (n,) in db.execute("SELECT count(*) FROM ai_predictions GROUP BY match_id")]
        two_way, models, filled = db.execute(
            f"SELECT avg(length(pick) = 2), count(DISTINCT model_id), count({report['column']}) FROM ai_predictions"
        ).fetchone()
        served = dict(db.execute(f"SELECT model_id, avg({report['column']}) FROM ai_predictions GROUP BY model_id"))
    assert served["synthetic-strong"] > served["synthetic-weak"] + 0.15
    assert (levels[3], levels[4], levels[9]) == ((8750, 5255), (11375, 6305), (57, 33))
    assert (len(sizes), max(sizes), two_way) == (pytest.approx(16_700, abs=20), 358, pytest.approx(0.3, abs=0.001))
    assert (models > 3000, filled) == (True, 45_721)


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import calibration_pipeline.cli.main", {"dagster", "pandas", "great_expectations", "sqlalchemy", "numpy"}),
        (
            "import calibration_pipeline as cp, pandas; cp.fit([1], [1]);"
            "cp.audit(pandas.DataFrame({'confidence': [7], 'correct': [1]}))",
            {"dagster", "great_expectations", "psycopg"},
        ),
    ],
)
def test_light_uses_import_nothing_heavy(code, unwanted):
    loaded = subprocess.check_output([sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True)
    assert not unwanted & set(loaded.split())
