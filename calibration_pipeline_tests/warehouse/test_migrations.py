"""What users stored opens whole in every later version."""

from datetime import date
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import calibration_pipeline as cp
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.warehouse.database import SCHEMA, Database
from calibration_pipeline.warehouse.migrate import VERSION_TABLE, VERSIONS, migrate
from calibration_pipeline.warehouse.tables import tables
from calibration_pipeline_tests.support.calls import checksum
from calibration_pipeline_tests.support.running import check, pipeline_of, run

# Dumps of a synthetic source with its history, one for each format. Never regenerate one.
DUMPS = sorted(Path(__file__).with_name("stored").glob("*.sql"))
SETTINGS = {
    "source": {"segment": "model_id"},
    "checks": {"min_train_n": 50, "min_holdout_n": 5},
    "publish": {"keep": 1},
}


def test_the_migrations_make_the_tables_that_the_code_uses(empty):
    options = {"include_schemas": True, "version_table": VERSION_TABLE, "version_table_schema": SCHEMA}
    with Database(empty.url) as db:
        migrate(db)
        with db.transaction() as connection:
            assert compare_metadata(MigrationContext.configure(connection, opts=options), tables(True).metadata) == []


def test_every_format_has_a_dump():
    assert [dump.stem for dump in DUMPS] == VERSIONS


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_stored_history_opens_whole(empty, calibrate, dump):
    empty.psql("-f", dump)
    served = "calibration.ai_predictions_current"
    before = checksum(empty, "*", served)

    history = calibrate("history", "--json", **SETTINGS).json
    assert empty.value("SELECT version_num FROM calibration.schema_version") == VERSIONS[-1]
    assert [(fit["fit_date"][-2:], fit["revision"]) for fit in history["fits"]] == [
        ("26", 1),
        ("27", 1),
        ("27", 2),
        ("28", 1),
    ]
    assert (history["pinned"], history["held_at"]) == (["2026-02-26"], "2026-02-27")
    with pipeline_of(empty, **SETTINGS) as pipeline:
        assert check(pipeline.report(1), "min_n", "single")["passed"]
    rows = empty.run("SELECT confidence, model_id, confidence_calibrated_20260226 FROM ai_predictions WHERE pick = '1'")
    stored = cp.load_map("single", fit_date="2026-02-26")
    assert stored.segments
    assert [stored.predict(level, segment=model) for level, model, _ in rows] == [value for *_, value in rows]

    run(empty, date(2026, 3, 1), **SETTINGS)
    assert empty.dated_columns() == ["confidence_calibrated_20260226", "confidence_calibrated_20260301"]
    assert checksum(empty, "*", served) == before


def test_a_history_from_a_newer_version_is_refused(db):
    run(db)
    db.run("UPDATE calibration.schema_version SET version_num = '9999'")
    with pytest.raises(CalibrationError, match="from a newer calibration-pipeline"):
        run(db)


def test_an_audit_migrates_nothing(empty, calibrate):
    empty.psql("-f", DUMPS[0])
    assert calibrate("audit", "--html", "audit.html").code in (0, 1)
    assert empty.value("SELECT version_num FROM calibration.schema_version") == VERSIONS[0]
