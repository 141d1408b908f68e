"""Probability maps that an earlier version stored, on even knots, serve the same values beside new ones."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import numpy as np
import pytest
import tomlkit

import calibration_pipeline as cp
from calibration_pipeline_tests.support.publishing import Sqlite
from calibration_pipeline_tests.support.running import pipeline_of, record

# Made by the version that wrote format 0002, with a dated view and columns on the table. Never regenerate them.
DUMPS = Path(__file__).with_name("even_knots")
UNUSED = dict.fromkeys(("match", "model", "settled", "pick", "join_table", "settled_at", "starts_at"), "")
SETTINGS = {
    "source": UNUSED | {"table": "calls", "outcome": "correct", "scale": "probability", "segment": "region"},
    "checks": {"min_train_n": 50, "min_holdout_n": 5},
    "publish": {"target": "table"},
}
OLD = "confidence_calibrated_20260220, confidence_calibrated_20260227"
NEW = date(2026, 3, 1)


@pytest.fixture(params=["postgres", "sqlite"])
def stored(request, tmp_path, monkeypatch):
    Path("calibration.toml").write_text(tomlkit.dumps(SETTINGS))
    if request.param == "postgres":
        db = request.getfixturevalue("empty")
        db.psql("-f", DUMPS / "postgres.sql")
        return db
    db = Sqlite(tmp_path / "calls.db")
    with closing(sqlite3.connect(db.path)) as connection:
        connection.executescript((DUMPS / "sqlite.sql").read_text())
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", db.url)
    return db


def own(db, name):
    return f"calibration{'_' if isinstance(db, Sqlite) else '.'}{name}"


def values(db, columns, relation):
    return np.array(db.run(f"SELECT {columns} FROM {relation} ORDER BY id"), float)


def by_python(db, **which):
    labels, regions = zip(*db.run("SELECT confidence, region FROM calls ORDER BY id"), strict=True)
    return cp.load_map("all", **which).predict(labels, segment=regions)


def test_old_maps_serve_the_same_bits_beside_a_new_one(stored, calibrate):
    current = own(stored, "calls_current")
    older = np.array([str(made) < str(NEW) for (made,) in stored.run("SELECT created_at FROM calls ORDER BY id")])

    def of_old_maps():
        as_of = values(stored, "confidence_calibrated_as_of", current)[older]
        return values(stored, OLD, "calls"), values(stored, OLD, own(stored, "calls_dated")), as_of

    before = of_old_maps()
    served = values(stored, "confidence_calibrated", current)
    loaded = by_python(stored)
    # Two labels lie halfway between nine decimals, which SQLite and NumPy round differently.
    np.testing.assert_allclose(np.delete(loaded, [4, 5]), np.delete(served, [4, 5]), rtol=1e-13)
    stored.run("UPDATE calls SET confidence_calibrated_20260220 = NULL")

    assert calibrate("run", "--date", NEW, "--json", **SETTINGS).json["published"] == ["all"]
    assert cp.load_map("all").coordinates is not None
    np.testing.assert_equal(of_old_maps(), before)
    np.testing.assert_equal(by_python(stored, fit_date="2026-02-27"), loaded)
    new = by_python(stored)
    np.testing.assert_allclose(values(stored, "confidence_calibrated_20260301", "calls").ravel(), new, rtol=1e-9)
    as_of = values(stored, "confidence_calibrated_as_of", current).ravel()
    np.testing.assert_allclose(as_of[~older], new[~older], rtol=1e-9)

    audited = calibrate("audit", "--served", "--json", **SETTINGS).json["groups"][0]
    assert audited["n"] == np.isfinite(as_of).sum()
    assert audited["mean_confidence"] == pytest.approx(np.nanmean(as_of), abs=1e-6)

    assert calibrate("rollback", "2026-02-27", **SETTINGS).code == 0
    np.testing.assert_equal(values(stored, "confidence_calibrated", current), served)


def test_no_old_view_reads_a_new_map_if_the_run_stops_before_publishing(stored):
    with pipeline_of(stored, **SETTINGS) as pipeline:
        record(pipeline, NEW)
    assert cp.load_map("all").coordinates is not None
    served = values(stored, "confidence_calibrated", own(stored, "calls_current"))
    np.testing.assert_allclose(served.ravel(), by_python(stored), rtol=1e-9)


@pytest.mark.parametrize("stored", ["postgres"], indirect=True)
def test_grants_and_dependent_views_survive(stored, calibrate):
    reader = stored.role("reader")
    stored.run(f"""
        CREATE VIEW shown AS SELECT id, confidence_calibrated, {OLD}
        FROM calibration.calls_current JOIN calibration.calls_dated USING (id);
        GRANT USAGE ON SCHEMA calibration TO {reader.user};
        GRANT SELECT ON calibration.calls_current, calibration.calls_dated, shown TO {reader.user};
        GRANT SELECT (id, confidence, region, created_at) ON calls TO {reader.user}""")
    before = values(reader, OLD, "shown")
    assert calibrate("run", "--date", NEW, "--json", **SETTINGS).json["published"] == ["all"]
    np.testing.assert_equal(values(reader, OLD, "shown"), before)
    for view in ("shown", "calibration.calls_current"):
        np.testing.assert_allclose(values(reader, "confidence_calibrated", view).ravel(), by_python(stored), rtol=1e-9)


def test_the_scale_cannot_change(stored, calibrate):
    result = calibrate("repair", **SETTINGS | {"source": SETTINGS["source"] | {"scale": "score"}})
    assert "on the scale probability, but the settings say score" in result.err
