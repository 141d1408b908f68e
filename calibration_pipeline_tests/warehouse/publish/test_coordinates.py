"""A map with knots of its own is served as Python reads it, to a relative 1e-9 at both ends."""

import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sqlalchemy as sa
import tomlkit
from scipy.special import expit

import calibration_pipeline as cp
from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.warehouse.history.maps import map_digest
from calibration_pipeline.warehouse.publish.lookup import Call, fit_served_at, from_fit, made_at
from calibration_pipeline.warehouse.publish.sync import sync
from calibration_pipeline.warehouse.source.roles import SourceTable
from calibration_pipeline_tests.support.publishing import Source, Sqlite, insert, record_maps
from calibration_pipeline_tests.warehouse.publish.test_values import served

MODELS = ["shared", "adjusted", "own"]
SMALL = [1.37 * 10.0**-power for power in range(1, 15)]
TINY = ["1e-300", "5e-324", "-5e-324"]
DOUBLE = "double precision"
# A scale, a column's type, labels on the scale, and labels off it.
CASES = [
    ("probability", DOUBLE, [0, 1, 1.00001, -1e-5, 0.5, *TINY, *SMALL, *(1 - p for p in SMALL)], [1.001, "NaN", "inf"]),
    ("probability", "real", [0, 1, 0.3, 0.999999, 1e-30, 1.37e-9], [2, "NaN"]),
    ("percent", "numeric", [0, 100, "1e-400", "-1e-400", 1.37e-8, 99.99999999, 57], ["1e400", "NaN"]),
    ("percent", "integer", [0, 1, 57, 100], [101, -(2**31)]),
    ("logprob", DOUBLE, [0, 1e-5, -0.7, -20, -9999, "-inf", *TINY, *(-p for p in SMALL)], [0.1, "inf", "NaN"]),
    ("logprob", "numeric", [0, "-1e-400", "-1e400", "-inf", -2.5], ["1e400", "NaN"]),
    ("logit", DOUBLE, [0, -1e300, 1e300, -27, 27, 3.3, *TINY], ["inf", "-inf", "NaN"]),
    ("score", DOUBLE, [0, 1, 0.5, -3, 742, 1e15, -1e15, *TINY, *SMALL, *(1 - p for p in SMALL)], [1e16, "NaN"]),
    ("score", "bigint", [0, 1, -5, 850, 10**15], [-(2**63)]),
    ("1.0-10.0", "numeric", [1, 0.9999, 7.5, 9.999999, 10, 10.0001], [0, 11]),
    ("1-1000", "integer", [1, 2, 333, 999, 1000], [0, 1001]),
]


def steep_map(scale):
    """From 1e-11 to 1 - 1e-11, over knots that leave labels beyond both ends. One lies at 0."""
    rng = np.random.default_rng(0)
    reach = 100 if scale.name == "score" else 26
    coordinates = np.sort([-reach, 0, 4, reach, *rng.uniform(4, reach, 38), *rng.uniform(-reach, 0, 38)])
    shared, own = expit(np.sort(rng.uniform(-25, 25, (2, len(coordinates)))))
    parts = {("model", "adjusted"): Adjustment(1.5, 0.125)}
    return CalibrationMap(scale, shared, shared, shared, None, ("model",), 0.5, parts, {("own",): own}, coordinates)


def as_audited(source):
    """The values that `audit --served` counts."""
    with source.store() as store, store.db.transaction(read_only=True) as connection:
        table = SourceTable(store.db, connection, store.settings)
        call = Call.of(table)
        value = from_fit(store, call, fit_served_at(store, call, made_at(table)))
        query = sa.select(value).select_from(table.relation.table).order_by(table.id)
        return np.array(connection.scalars(query).all(), float)


@pytest.mark.parametrize(("scale", "kind", "valid", "invalid"), CASES, ids=[f"{c[0]}-{c[1]}" for c in CASES])
def test_python_equals_sql_at_both_ends(either, scale, kind, valid, invalid):
    def literal(label):
        if isinstance(either, Sqlite):
            return {"inf": "9e999", "-inf": "-9e999", "NaN": "'NaN'"}.get(label, label)
        return f"'{label}'"

    either.run("DROP TABLE calls")
    either.run(
        f"CREATE TABLE calls (id integer PRIMARY KEY, pick text, confidence {kind}, model text, created_at date)"
    )
    calls = [(label, model) for label in [*map(literal, valid + invalid), "NULL"] for model in MODELS]
    rows = (f"({i}, 'X', {label}, '{model}', '2021-01-01')" for i, (label, model) in enumerate(calls))
    either.run(f"INSERT INTO calls VALUES {', '.join(rows)}")
    settings = {"scale": scale, "model": "model"}
    source = Source(either, settings, target="view")
    Path("calibration.toml").write_text(tomlkit.dumps(source.sections))
    with source.store() as store:
        fitted = steep_map(store.settings.scale)
        record_maps(store, 1, {"single": fitted})
        sync(store)
    Source(either, settings).publish()

    assert cp.load_map("single").to_dict() == fitted.to_dict()
    labels = np.repeat([*map(float, valid), *[math.nan] * (len(invalid) + 1)], len(MODELS))
    expected = fitted.predict(labels, model=[model for _, model in calls])
    for values in [*served(either, source), as_audited(source)]:
        np.testing.assert_allclose(values, expected, rtol=1e-9, atol=0)
        np.testing.assert_allclose(1 - values, 1 - expected, rtol=1e-9, atol=5e-16)


def test_the_digest_covers_coordinates_where_there_are_any():
    knots = np.linspace(0.25, 0.75, 101)
    scale = Scale.parse("probability")
    even, one, other = (
        map_digest(CalibrationMap(scale, knots, knots, knots, coordinates=at)) for at in (None, knots, knots + 1)
    )
    assert len({even, one, other}) == 3


@pytest.mark.parametrize("scale", ["logprob", "percent"])
def test_served_values_are_audited_by_model_and_joined_segment(either, calibrate, scale):
    """The deepest statement there is, for SQLite's parser."""
    rng = np.random.default_rng(0)
    stated = rng.beta(5, 0.5, 300)
    labels = np.log(stated) if scale == "logprob" else 100 * stated
    calls = pd.DataFrame({"id": range(300), "confidence": labels, "model": rng.choice(MODELS, 300)})
    either.run("DROP TABLE calls")
    either.run(f"""CREATE TABLE calls (id integer PRIMARY KEY, confidence {DOUBLE}, model text, hit integer,
                   match_id integer, pick text DEFAULT 'X', created_at timestamptz DEFAULT '2021-01-01')""")
    either.run("CREATE TABLE matches (id integer PRIMARY KEY, league text)")
    insert(either, "calls", calls.assign(match_id=calls["id"], hit=calls["id"] % 2))
    insert(either, "matches", calls[["id"]].assign(league="north"))
    names = {"scale": scale, "model": "model", "match": "match_id", "segment": "matches.league", "outcome": "hit"}
    source = Source(either, names | {"settled_at": "", "starts_at": ""})
    with source.store() as store:
        fitted = steep_map(store.settings.scale)
        record_maps(store, 1, {"single": fitted})
        sync(store)
    (audited,) = calibrate("audit", "--served", "--json", **source.sections).json["groups"]
    assert audited["mean_confidence"] == pytest.approx(fitted.predict(labels, model=calls["model"]).mean(), rel=1e-6)
