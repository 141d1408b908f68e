from datetime import date

import dagster as dg
import pytest

from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.orchestration.launch import Launcher, open_instance
from calibration_pipeline.steps import counting
from calibration_pipeline_tests.support.calls import checksum, load
from calibration_pipeline_tests.support.running import TABLE, run

RANGE = ("backfill", "--from", "2026-02-26", "--to", "2026-02-28", "--json")
DATES = [date(2026, 2, day) for day in (26, 27, 28)]
FITS = "SELECT fit_date, fingerprint, report::text FROM calibration.fits ORDER BY 1"
VERDICTS = "SELECT check_name, group_name, message FROM calibration.verdicts ORDER BY fit_id, 1, 2"


def changes(result):
    return [(each["change"], each["revision"]) for each in result.json["dates"]]


@pytest.mark.parametrize("source", [{"segment": "model_id"}, {"join_table": ""}])
def test_each_date_is_what_a_single_run_gives_from_one_scan_and_one_write(server, db, calibrate, monkeypatch, source):
    alone = load(server.database())
    for day in DATES:
        run(alone, day, source=source)
    scans, scan_for = [], counting.scan_for
    monkeypatch.setattr(counting, "scan_for", lambda *a, **k: scans.append(a) or scan_for(*a, **k))
    result = calibrate(*RANGE, source=source, publish=TABLE)
    assert (result.code, len(scans), result.json["rows_written"]) == (0, 1, 8000)
    assert (db.run(FITS), db.run(VERDICTS)) == (alone.run(FITS), alone.run(VERDICTS))
    columns = ", ".join(["id", *alone.dated_columns()])
    assert checksum(db, columns) == checksum(alone, columns)
    with open_instance(dagster_home()) as instance:
        key = dg.AssetCheckKey(dg.AssetKey("holdout_score"), "map_drift")
        results = instance.event_log_storage.get_asset_check_execution_history(key, limit=10)
        assert sorted(r.event.dagster_event.event_specific_data.partition for r in results) == [*map(str, DATES)]


def test_it_resumes_skips_unchanged_dates_and_revises_resettled_ones(db, calibrate, monkeypatch):
    run_date = Launcher.fit

    def interrupted(self, fit_date, *arguments, **options):
        if fit_date == DATES[1]:
            raise KeyboardInterrupt
        return run_date(self, fit_date, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Launcher, "fit", interrupted)
        assert calibrate(*RANGE, publish=TABLE).code == 2
    assert db.dated_columns() == ["confidence_calibrated_20260226"]
    assert changes(calibrate(*RANGE)) == [("unchanged", 1), ("new", 1), ("new", 1)]

    db.run(
        "UPDATE ai_predictions SET hit_1x2 = NOT hit_1x2 FROM matches m"
        " WHERE m.id = match_id AND settled_at::date = '2026-02-27' AND m.id % 5 = 0"
    )
    assert changes(calibrate(*RANGE)) == [("unchanged", 1), ("unchanged", 1), ("revised", 2)]
    with open_instance(dagster_home()) as instance:
        assert instance.get_runs_count() == 4


def test_one_summary_says_how_many_rows_were_late_and_what_would_count_them(db, calibrate, webhook):
    db.run("UPDATE ai_predictions SET created_at = '2026-06-01' WHERE match_id BETWEEN 2001 AND 2100")
    result = calibrate(*RANGE, checks={"min_holdout_n": 200})
    (text,) = webhook.texts
    assert (result.code, [each["late"] for each in result.json["dates"]]) == (1, [200] * 3)
    assert "3 new. ERROR: min_n on 3 of 3 dates." in text
    assert "200 rows" in text
    assert 'starts_at = ""' in text
    assert [each["late"] for each in calibrate(*RANGE, source={"starts_at": ""}).json["dates"]] == [0] * 3


def test_a_backwards_range_is_refused(db, calibrate):
    result = calibrate("backfill", "--from", "2026-02-28", "--to", "2026-02-26")
    assert (result.code, result.err) == (2, "calibrate: --from 2026-02-28 is after --to 2026-02-26\n")
