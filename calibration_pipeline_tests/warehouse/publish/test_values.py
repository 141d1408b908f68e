"""Python and SQL give the same probability, and SQL finds it without reading every map."""

import csv
import io
import random
from pathlib import Path

import numpy as np
import pytest
import tomlkit

import calibration_pipeline as cp
from calibration_pipeline.stats.call_counts import segment_column
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.warehouse.publish.sync import sync
from calibration_pipeline_tests.support.publishing import Source, Sqlite, before_statements, column, day, record_maps

ODD_NAMES = ["O'Brien", 'a "b"', "100%", "%(x)s %s", ":name", "a::b", "back\\slash", "ünï", " padded ", "?", "$$"]


def random_map(settings, seed, segments=()):
    scale, column = settings.scale, settings.source.segment_by
    rng = np.random.default_rng(seed)
    own, *others = np.sort(rng.uniform(0.01, 0.99, (len(segments) + 1, len(scale.knots))))
    combinations = {(name,): knots for name, knots in zip(segments, others, strict=True)}
    columns = (segment_column(column),) if segments else ()
    return CalibrationMap(scale, own, own, own, columns=columns, combinations=combinations)


def publish_random(source, segments=(), days=(1,)):
    Path("calibration.toml").write_text(tomlkit.dumps(source.sections))
    with source.store() as store:
        for number in days:
            record_maps(store, number, {"single": random_map(store.settings, number, segments)})
        sync(store)


def served(db, source):
    """The table's column, the dated view's, the current value and the as-of value, each by id."""
    places = [(column(1), "calls"), (column(1), f"{source.own}calls_dated")]
    places += [(f"confidence_calibrated{end}", f"{source.own}calls_current") for end in ("", "_as_of")]
    return [np.array(db.run(f"SELECT {name} FROM {on} ORDER BY id"), float).ravel() for name, on in places]


@pytest.mark.parametrize(
    ("scale", "kind", "valid", "invalid"),
    [
        ("0-10", "smallint", [0, 3, 10], [-1, 11]),
        ("1-10", "numeric", [1, 7, 10], [0, 7.5]),
        ("1-1000", "bigint", [1, 5, 333, 990, 999, 1000], [0, 2**40]),
        ("percent", "integer", [0, 1, 57, 100], [101]),
        ("percent", "numeric(6, 3)", [0, 0.001, 33.333, 99.999, 100], [-0.011, 100.011]),
        ("probability", "double precision", [0, 1e-12, 3 * 0.1, 1 / 3, 0.995, 1, 1 + 1e-12], [-0.01, 1e300]),
        ("probability", "real", [0, 0.3, 0.123456, 0.99, 1], [1.01]),
        ("tiers", "text", ["low", " Medium", "HIGH"], ["", "certain"]),
        ("tiers", "tier", ["low", "high"], ["unsure"]),
    ],
)
def test_python_equals_sql_on_every_scale(either, scale, kind, valid, invalid):
    if kind == "tier" and not isinstance(either, Sqlite):
        either.run("CREATE TYPE tier AS ENUM ('high', 'unsure', 'low')")
    either.run("DROP TABLE calls")
    either.run(f"CREATE TABLE calls (id integer PRIMARY KEY, pick text, confidence {kind}, created_at timestamptz)")
    labels = [*map(repr, valid + invalid), "NULL"]
    either.run("INSERT INTO calls VALUES " + ",".join(f"({i}, 'X', {c}, '2021-01-01')" for i, c in enumerate(labels)))
    publish_random(Source(either, {"scale": scale}, target="view"))
    source = Source(either, {"scale": scale})
    source.publish()
    expected = [*cp.load_map("single").predict(valid), *[np.nan] * (len(invalid) + 1)]
    for values in served(either, source):
        np.testing.assert_allclose(values, expected, rtol=0, atol=1e-14)


def with_segments(db, names, segment):
    """Four calls in each segment, named both in the calls' own `note` and in a joined table."""
    db.run("DELETE FROM calls")
    db.run("CREATE TABLE matches (id integer PRIMARY KEY, league text)")
    if isinstance(db, Sqlite):
        db.run("INSERT INTO matches VALUES " + ",".join(f"({i}, ?)" for i in range(len(names))), names)
    else:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([("id", "league"), *enumerate(names)])
        db.copy("matches", text.getvalue())
    db.run("ALTER TABLE calls ADD match_id integer")
    db.run("""INSERT INTO calls (id, pick, confidence, note, match_id)
              SELECT id * 4 + n, 'X', 1 + (id + n) % 10, league, id
              FROM matches, (SELECT 0 AS n UNION SELECT 1 UNION SELECT 2 UNION SELECT 3) AS four""")
    db.run("ANALYZE")
    return {"match": "match_id", "segment": segment}


@pytest.mark.parametrize("segment", ["note", "matches.league"])
def test_python_equals_sql_for_thousands_of_segments(either, segment):
    fitted = [*ODD_NAMES, *(f"league {i}" for i in range(2000))]
    settings = with_segments(either, [*fitted, "unseen", "", None], segment)
    publish_random(Source(either, settings, target="view"), fitted)
    source = Source(either, settings)
    source.publish()
    loaded = cp.load_map("single", fit_date=str(day(1)))
    assert sorted(loaded.segments) == sorted(fitted)
    calls = either.run("SELECT confidence, note FROM calls ORDER BY id")
    expected = loaded.predict([level for level, _ in calls], segment=[name for _, name in calls])
    assert len(set(expected)) > 4 * len(fitted)
    for values in served(either, source):
        np.testing.assert_allclose(values, expected, rtol=0, atol=1e-14)


def test_maps_of_another_segment_column_are_not_applied(either):
    settings = with_segments(either, ["north"], "note")
    publish_random(Source(either, settings, target="view"), ["north"])
    source = Source(either, settings | {"segment": "matches.league"})
    source.publish()
    for values in served(either, source):
        np.testing.assert_allclose(values, cp.load_map("single").predict([1, 2, 3, 4]), rtol=0, atol=1e-14)


def rows_read(db, query):
    def count(node):
        own = sum(node.get(key, 0) for key in ("Actual Rows", "Rows Removed by Filter")) * node["Actual Loops"]
        return own * ("Scan" in node["Node Type"]) + sum(map(count, node.get("Plans", [])))

    return count(db.value(f"EXPLAIN (ANALYZE, FORMAT JSON) {query}", ())[0]["Plan"])


@pytest.mark.parametrize("id_type", ["integer USING id::integer", 'text COLLATE "C"'])
def test_one_row_by_id_reads_few_rows_with_many_fits_and_segments_stored(pg, id_type):
    names = [f"league {i}" for i in range(300)]
    source = Source(pg, with_segments(pg, names, "note"), target="view", keep=2)
    pg.run("ALTER TABLE calls ALTER id TYPE text")
    publish_random(source, names, range(1, 13))
    pg.run(f"ALTER TABLE calls ALTER id TYPE {id_type}")
    source.publish()
    pg.run("ANALYZE")
    for view in ("calls_current", "calls_dated"):
        assert rows_read(pg, f"SELECT * FROM calibration.{view} WHERE id = '77'") < 60


def test_the_fill_reads_a_few_maps_for_each_row(pg):
    names, statements = [f"league {i}" for i in range(300)], []
    source = Source(pg, with_segments(pg, names, "note"))
    with before_statements(statements.append):
        publish_random(source, names)
    (stale_rows,) = (statement for statement in statements if "ctid::text" in statement)
    assert rows_read(pg, stale_rows.replace("calibration_spare_1", column(1))) < 5 * pg.value(
        "SELECT count(*) FROM calls"
    )


@pytest.mark.parametrize("segment", ["note", "matches.league"])
def test_a_segment_of_any_length_has_its_own_map(either, segment):
    # Random, since PostgreSQL can index a long name that compresses well.
    long = "".join(random.Random(0).choices([chr(code) for code in range(0x21, 0x500) if chr(code).isalnum()], k=3200))
    fitted = [long, f"{long}!", "é" * 500, "é" * 501]
    settings = with_segments(either, [*fitted, f"{long}?"], segment)
    publish_random(Source(either, settings, target="view"), fitted)
    source = Source(either, settings)
    source.publish()
    calls = either.run("SELECT confidence, note FROM calls ORDER BY id")
    with source.store() as store:
        made = random_map(store.settings, 1, fitted)
    expected = [made.combinations.get((name,), made.probabilities)[level - 1] for level, name in calls]
    loaded = cp.load_map("single").predict([level for level, _ in calls], segment=[name for _, name in calls])
    for values in [*served(either, source), loaded]:
        np.testing.assert_allclose(values, expected, rtol=0, atol=1e-14)


def test_a_label_that_is_retyped_to_numeric_gets_no_value_between_levels(pg):
    source = Source(pg, target="view")
    source.publish(1)
    pg.run("ALTER TABLE calls ALTER confidence TYPE numeric; UPDATE calls SET confidence = 7.5 WHERE id = 7")
    values = f"confidence_calibrated, confidence_calibrated_as_of, {column(1)}"
    query = f"SELECT {values} FROM calibration.calls_current JOIN calibration.calls_dated USING (id) WHERE id = 7"
    assert pg.run(query) == [(None, None, None)]
