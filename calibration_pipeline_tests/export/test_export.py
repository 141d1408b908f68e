"""The functions in docs/export.md, given `calibrate export`, reproduce what the database serves."""

import json
import math
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.stats.maps.calibration_map import Adjustment
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.warehouse.publish.sync import sync
from calibration_pipeline_tests.support.publishing import Source, Sqlite, column, day, insert, record_maps
from calibration_pipeline_tests.support.real_data import REPOSITORY
from calibration_pipeline_tests.support.running import run
from calibration_pipeline_tests.warehouse.history import test_even_knots as even_knots
from calibration_pipeline_tests.warehouse.publish.test_coordinates import SMALL, steep_map
from calibration_pipeline_tests.warehouse.publish.test_models import random_map

FORMULA, SELF_TEST, _ = re.findall(r"```python\n(.*?)```", (REPOSITORY / "docs/export.md").read_text(), re.DOTALL)
FITTED = {"model": ["a", "A", "ü'\"", "7"], "segment.note": ["north", "a", " "]}
NEAR_THE_ENDS = [0, 1, 0.3, *SMALL, *(1 - p for p in SMALL)]
LABELS = {
    "1-10": [*range(12), 7.5],
    "tiers": ["low", "Medium", " HIGH ", "top", ""],
    "probability": [*NEAR_THE_ENDS, 1.00001, -1e-5, 1.001],
    "1.0-10.0": [0, 0.9999, 1, 7.5, 9.999999, 10.0001, 11],
    "1-1000": [0, 1, 2.5, 333, 999, 1000],
    "logprob": [0, 1e-5, 0.1, -0.7, -20, -9999, -math.inf, *(-p for p in SMALL)],
    "logit": [0, -1e300, 27, -27, 3.3, math.inf, math.nan],
    "score": [*NEAR_THE_ENDS, -3, 742, 1e15, -1e15, 1e16],
}


def ported(export, calls):
    """The value of each (confidence, pick, values), once the port has passed the export's own examples."""
    Path("maps.json").write_text(json.dumps(export))
    port = {}
    exec(FORMULA + SELF_TEST, port)
    found = [
        port["calibrated"](export["scale"], port["group_of"](export, pick), confidence, values)
        for confidence, pick, values in calls
    ]
    return np.array(found, float)


def assert_serves(export, db, query, columns):
    """`query` selects the served value, the confidence, the pick, and the values of the `columns`."""
    rows = db.run(query)
    served = np.array([row[0] for row in rows], float)
    found = ported(export, [(row[1], row[2], dict(zip(columns, row[3:], strict=True))) for row in rows])
    assert len(set(served[np.isfinite(served)])) > 2
    np.testing.assert_allclose(found, served, rtol=1e-9, atol=0)


def made_up(scale, seed):
    """With every branch: the first model and the first note reach the limits of the slope and the log-odds."""
    fitted = random_map(scale, seed, tuple(FITTED), FITTED)
    own = fitted.probabilities**2
    if not scale.discrete:
        steep = steep_map(scale)
        fitted = replace(fitted, probabilities=steep.probabilities, coordinates=steep.coordinates)
        own = steep.combinations["own",]
    extremes = {("model", "a"): Adjustment(31, -1.5), ("segment.note", "north"): Adjustment(31, -1.25)}
    combinations = {("A", "a"): own, ("", "north"): own}
    return replace(fitted, parts={**fitted.parts, **extremes}, combinations=combinations)


def publish(db, scale, numbers):
    kind = "text" if scale == "tiers" else "double precision"
    db.run(f"""CREATE TABLE calls (id integer PRIMARY KEY, confidence {kind}, pick text, model text, note text,
                                   created_at date)""")
    levels = [[*LABELS[scale], None], ["X", " 1x ", "?"], *([*names, "unseen", None] for names in FITTED.values())]
    rows = [[number, *call] for number, call in enumerate(product(*levels))]
    insert(db, "calls", pd.DataFrame(rows, columns=["id", "confidence", "pick", "model", "note"], dtype=object))
    source = Source(db, {"scale": scale, "model": "model", "segment": "note"}, target="view")
    with source.store() as store:
        for number in numbers:
            record_maps(store, number, {g: made_up(Scale.parse(scale), f"{number}{g}") for g in ("single", "two_way")})
        sync(store)
    return source


def selecting(value="confidence_calibrated", view="current"):
    return f"""SELECT {value}, calls.confidence, calls.pick, calls.model, calls.note
               FROM calibration.calls_{view} JOIN calls USING (id)"""


def test_the_port_imports_only_the_standard_library():
    assert set(re.findall(r"^\s*(?:from|import) (\w+)", FORMULA + SELF_TEST, re.MULTILINE)) == {
        "bisect",
        "json",
        "math",
    }


@pytest.mark.parametrize("scale", LABELS)
def test_the_port_gives_the_served_values_by_model_and_segment(empty, calibrate, scale):
    source = publish(empty, scale, [1])
    export = calibrate("export", **source.sections).json
    assert_serves(export, empty, selecting(), FITTED)
    for group in export["groups"].values():
        examples = {example["shows"]: example["probability"] for example in group["examples"]}
        assert examples["no label"] is examples["off the scale"] is None
        assert examples["the log-odds stop at their limit"] == pytest.approx(1 / (1 + math.exp(-28)), abs=1e-15)
        assert examples["values that the map does not know"] == examples["the shared map"]
        for shows in ("a combination", "one adjustment", "adjustments added up", "the slope stops at 0"):
            assert examples[shows] != examples["the shared map"]


def test_a_rollback_and_a_date_choose_the_maps(empty, calibrate):
    source = publish(empty, "1-10", [1, 2])
    with source.store() as store:
        record_maps(store, 3, {"single": made_up(store.settings.scale, "3")})
        sync(store)

    def exported(*arguments):
        export = calibrate("export", *arguments, **source.sections).json
        return export, {name: group["fit_date"] for name, group in export["groups"].items()}

    export, dates = exported()
    assert dates == {"single": str(day(3)), "two_way": str(day(2))}
    assert_serves(export, empty, selecting(), FITTED)
    assert calibrate("rollback", day(1)).code == 0
    export, dates = exported()
    assert set(dates.values()) == {str(day(1))}
    assert_serves(export, empty, selecting(), FITTED)
    export, dates = exported("--date", day(3))
    assert dates == {"single": str(day(3))}
    assert_serves(export, empty, selecting(column(3), "dated"), FITTED)

    refused = calibrate("export", "--date", day(9))
    assert (refused.code, refused.out) == (2, "")
    assert f"no map is published for {day(9)}" in refused.err


def test_a_real_run_is_exported_and_no_run_is_an_error(db, calibrate):
    assert "nothing has been run" in calibrate("export").err
    assert db.value("SELECT to_regnamespace('calibration')") is None
    run(db)
    query = """SELECT confidence_calibrated, confidence, pick, model_id::text
               FROM calibration.ai_predictions_current JOIN ai_predictions USING (id)"""
    assert_serves(calibrate("export").json, db, query, ["model"])


def test_old_even_knots_are_exported_without_a_migration(empty, calibrate):
    empty.psql("-f", even_knots.DUMPS / "postgres.sql")
    export = calibrate("export", **even_knots.SETTINGS).json
    assert export["groups"]["all"]["interpolation"] == "linear"
    assert export["groups"]["all"]["combinations"]
    query = (
        "SELECT confidence_calibrated, confidence, NULL, region FROM calibration.calls_current JOIN calls USING (id)"
    )
    assert_serves(export, empty, query, ["segment.region"])
    assert empty.value("SELECT version_num FROM calibration.schema_version") == "0002"


def test_an_old_sqlite_file_is_left_as_it_was(tmp_path, calibrate, monkeypatch):
    db = Sqlite(tmp_path / "calls.db")
    with closing(sqlite3.connect(db.path)) as connection:
        connection.executescript((even_knots.DUMPS / "sqlite.sql").read_text())
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", db.url)
    before = db.path.read_bytes()
    export = calibrate("export", **even_knots.SETTINGS).json
    query = (
        "SELECT confidence_calibrated, confidence, NULL, region FROM calibration_calls_current JOIN calls USING (id)"
    )
    # Two labels lie halfway between nine decimals, which SQLite and Python round differently.
    assert_serves(export, db, f"{query} ORDER BY id LIMIT -1 OFFSET 6", ["segment.region"])
    assert db.path.read_bytes() == before
