"""What users stored opens whole in every later version."""

from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import calibration_pipeline as cp
from calibration_pipeline.config import Publish
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.warehouse.database import SCHEMA, Database
from calibration_pipeline.warehouse.dialect import POSTGRES
from calibration_pipeline.warehouse.history.migrate import VERSION_TABLE, VERSIONS, migrate
from calibration_pipeline.warehouse.history.tables import tables
from calibration_pipeline_tests.support.calls import checksum
from calibration_pipeline_tests.support.running import check, pipeline_of, run

# Dumps of a synthetic source with its history, one for each format. Never regenerate one.
DUMPS = sorted(Path(__file__).with_name("stored").glob("*.sql"))
VERSION = "SELECT version_num FROM calibration.schema_version"
SETTINGS = {
    "source": {"segment": "model_id"},
    "checks": {"min_train_n": 50, "min_holdout_n": 5},
    "publish": {"keep": 1},
}
FIRST_WITH_MODELS = "0003"


def settings_of(dump):
    return SETTINGS if dump.stem < FIRST_WITH_MODELS else SETTINGS | {"source": {"segment": "matches.league"}}


def test_the_migrations_make_the_tables_that_the_code_uses(empty):
    options = {"include_schemas": True, "version_table": VERSION_TABLE, "version_table_schema": SCHEMA}
    with Database(empty.url) as db:
        migrate(db, Publish())
        with db.transaction() as connection:
            assert (
                compare_metadata(MigrationContext.configure(connection, opts=options), tables(POSTGRES).metadata) == []
            )


def test_every_format_has_a_dump():
    assert [dump.stem for dump in DUMPS] == VERSIONS


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_stored_history_opens_whole(empty, calibrate, dump):
    empty.psql("-f", dump)
    served = "calibration.ai_predictions_current"
    before = checksum(empty, "*", served)

    settings = settings_of(dump)
    history = calibrate("history", "--json", **settings).json
    assert [(fit["fit_date"][-2:], fit["revision"]) for fit in history["fits"]] == [
        ("26", 1),
        ("27", 1),
        ("27", 2),
        ("28", 1),
    ]
    assert (history["pinned"], history["held_at"]) == (["2026-02-26"], "2026-02-27")
    with pipeline_of(empty, **settings) as pipeline:
        assert check(pipeline.fit(1).dump(), "min_n", "single")["passed"]
    rows = empty.run(f"""SELECT confidence, model_id, {settings["source"]["segment"]}, confidence_calibrated_20260226
                         FROM ai_predictions JOIN matches ON matches.id = match_id WHERE pick = '1'""")
    levels, models, segments, values = zip(*rows, strict=True)
    stored = cp.load_map("single", fit_date="2026-02-26")
    assert stored.segments
    assert bool(stored.values_with_maps("model")) == (dump.stem >= FIRST_WITH_MODELS)
    # Adjustments go through a logarithm, whose last digit depends on the library.
    exact = pytest.approx(values, rel=0, abs=1e-14 if stored.parts else 0)
    assert tuple(stored.predict(levels, model=models, segment=segments)) == exact
    pinned = checksum(empty, "id, confidence_calibrated_20260226")

    # These settings name no target, as none was needed for the table.
    assert calibrate("run", "--date", "2026-03-01", "--json").json["column_on"] == "public.ai_predictions"
    assert empty.value(VERSION) == VERSIONS[-1]
    assert empty.dated_columns() == ["confidence_calibrated_20260226", "confidence_calibrated_20260301"]
    assert checksum(empty, "*", served) == before
    assert checksum(empty, "id, confidence_calibrated_20260226") == pinned


def test_a_history_from_a_newer_version_says_what_to_run(db, calibrate):
    run(db)
    db.run("UPDATE calibration.schema_version SET version_num = '9999'")
    for attempt in (lambda: run(db), lambda: cp.load_map("single")):
        with pytest.raises(CalibrationError, match=r"from a newer calibration-pipeline.*pip install --upgrade"):
            attempt()
    assert "pip install --upgrade" in calibrate("history").err
    assert "pip install --upgrade" in calibrate("doctor").out
    assert calibrate("audit", "--html", "audit.html").code == 0


@pytest.mark.parametrize("dump", DUMPS[:-1], ids=lambda dump: dump.stem)
@pytest.mark.parametrize("who", ["owner", "reader"])
def test_readers_serve_an_older_format_and_migrate_nothing(empty, calibrate, monkeypatch, dump, who):
    empty.psql("-f", dump)
    if who == "reader":
        reader = empty.role("reader")
        empty.run(f"GRANT pg_read_all_data TO {reader.user}")
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", reader.url)
    assert len(calibrate("history", "--json", **SETTINGS).json["fits"]) == 4
    assert cp.load_map("single").segments
    found = {each["name"]: each for each in calibrate("doctor", "--json").json["checks"]}
    assert f"older format {dump.stem}" in str(found["history"])
    if dump.stem < FIRST_WITH_MODELS:
        assert found["views"]["status"] == "warn"
        assert "by another version" in str(found["views"])
    assert calibrate("audit", "--html", "audit.html").code in (0, 1)
    assert "Trend over fit dates" in Path("audit.html").read_text()
    assert calibrate("init", "--out", "new.toml", "--json").json["settings"]["publish"] == {"target": "table"}
    assert empty.value(VERSION) == dump.stem


def test_a_reader_that_needs_a_later_format_says_what_to_run(empty, calibrate):
    empty.psql("-f", DUMPS[0])
    assert "Run `calibrate repair`" in calibrate("audit", "--served", **SETTINGS).err
    assert empty.value(VERSION) == VERSIONS[0]
    assert calibrate("repair").code == 0
    assert empty.value(VERSION) == VERSIONS[-1]


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_any_format_can_be_uninstalled(empty, calibrate, dump):
    empty.psql("-f", dump)
    assert calibrate("uninstall", "--yes", **settings_of(dump)).code == 0
    assert empty.run("SELECT 1 FROM pg_tables WHERE schemaname = 'calibration'") == []


@pytest.mark.parametrize("dump", DUMPS[:2], ids=lambda dump: dump.stem)
def test_fits_by_segment_serve_the_same_values_from_redefined_views(empty, calibrate, dump):
    empty.psql("-f", dump)
    # So that some calls were made under each fit.
    empty.run("UPDATE ai_predictions SET created_at = '2026-02-25 12:00Z'::timestamptz + id % 5 * interval '1 day'")
    dated = "id, confidence_calibrated_20260226, confidence_calibrated_20260228"
    before = checksum(empty, "*", "calibration.ai_predictions_current"), checksum(empty, dated)
    for segments in (["model_id"], ["model_id", "matches.league"]):
        settings = SETTINGS | {"source": {"segment": segments}, "publish": {"keep": 1, "target": "view"}}
        assert calibrate("repair", **settings).code == 0
        after = checksum(empty, "*", "calibration.ai_predictions_current")
        assert (after, checksum(empty, dated, "calibration.ai_predictions_dated")) == before


def test_a_role_that_could_load_a_map_still_can(empty, calibrate):
    empty.psql("-f", DUMPS[1])
    reader = empty.role("reader")
    needed = ", ".join(f"calibration.{name}" for name in ("schema_version", "sources", "fits", "maps", "current_maps"))
    empty.run(f"GRANT USAGE ON SCHEMA calibration TO {reader.user}; GRANT SELECT ON {needed} TO {reader.user}")
    before = cp.load_map("single", url=reader.url)
    assert before.columns == ("segment.model_id",)
    assert calibrate("repair", **SETTINGS).code == 0
    assert cp.load_map("single", url=reader.url).to_dict() == before.to_dict()
    calibrate("run", "--date", "2026-03-01")
    assert calibrate("rollback", "--release").code == 0
    assert cp.load_map("single", url=reader.url).values_with_maps("model")
