"""Reading the view `_current`, as a multiple of the time of a plain join to a lookup table with the same keys."""

import argparse
import time
from itertools import product

import numpy as np
from harness import stock_server

from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.support.postgres import Postgres
from calibration_pipeline_tests.support.publishing import BOTH, Source, day, record_maps

FITS = 400
VIEW = "calibration.calls_current"
# The settings, the column that the maps depend on, and how many names it has.
SHAPES = {
    "shared": ({}, None, 1),
    "alike": ({"model": "name"}, None, 10),
    "models": ({"model": "name"}, "model", 10),
    "segments": ({"segment": "name"}, "segment.name", 2000),
    "joined": ({"match": "match_id", "segment": "matches.name"}, "segment.matches.name", 30),
}
# A synthetic label, and its key in the lookup table.
SCALES = {
    "1-10": ("ceil(10 * random())::int", "confidence"),
    "probability": ("random()", "(confidence * 10)::int"),
}
# Each earlier date gets a copy of the one recorded fit, which is far quicker than recording them all.
COPIED = {
    "fit_groups": "group_name, source_id, n_train, n_holdout, published, digest, segment_by",
    "maps": "group_name, segment, source_id, segment_by, knots, lower, upper",
    "map_details": "group_name, source_id, in_use, combinations, coordinates, log_odds",
    "map_parts": "group_name, part, source_id, column_name, value, shift, tilt, pivot",
}


def synthetic_map(scale: Scale, column: str | None, count: int) -> CalibrationMap:
    """Every name has an adjustment, and one in eleven has knots of its own."""
    rng = np.random.default_rng(0)
    coordinates = None if scale.discrete else np.linspace(-6, 6, 25)
    shared, *own = np.sort(rng.uniform(0.05, 0.95, (count + 1, 10 if scale.discrete else 25)))
    if column is None:
        return CalibrationMap(scale, shared, shared, shared, coordinates=coordinates)
    parts = {(column, f"name {k}"): Adjustment(*rng.normal(0, 0.2, 2).tolist()) for k in range(count)}
    combinations = {(f"name {k}",): own[k] for k in range(0, count, 11)}
    return CalibrationMap(scale, shared, shared, shared, None, (column,), 0.1, parts, combinations, coordinates)


def create(db: Postgres, rows: int, label: str, count: int) -> None:
    db.run(f"""
        SELECT setseed(0.42);
        CREATE TABLE calls AS
        SELECT id, (ARRAY['1', 'X', '2', '1X'])[ceil(4 * random())] AS pick, {label} AS confidence,
               'name ' || floor({count} * random()) AS name, id / 3 AS match_id,
               '{day(1)}Z'::timestamptz + id * interval '{FITS} days' / {rows} AS created_at
        FROM generate_series(1, {rows}) AS id;
        ALTER TABLE calls ADD PRIMARY KEY (id);
        CREATE TABLE matches AS SELECT match_id AS id, min(name) AS name FROM calls GROUP BY 1 ORDER BY 1;
        ALTER TABLE matches ADD PRIMARY KEY (id);
        CREATE TABLE lookup AS
        SELECT length, level, 'name ' || k AS name, random() AS value
        FROM generate_series(1, 2) length, generate_series(0, 10) level, generate_series(0, {count - 1}) k;
        ANALYZE""")


def add_earlier_fits(db: Postgres) -> None:
    earlier = f"generate_series(1, {FITS - 1}) AS n"
    for table, columns in COPIED.items():
        copies = f"SELECT fit_id - n, {columns} FROM {earlier}, calibration.{table} ORDER BY 1"
        db.run(f"INSERT INTO calibration.{table} (fit_id, {columns}) {copies}")
    db.run(f"""INSERT INTO calibration.serving (source_id, group_name, fit_date, fit_id, starts_at)
               SELECT source_id, group_name, fit_date - n, fit_id - n, starts_at - n * 86400
               FROM calibration.serving, {earlier}""")


def plain_join(settings: dict[str, str], level: str) -> str:
    lookup = f"LEFT JOIN lookup ON length = length(pick) AND level = {level}"
    if "match" in settings:
        return f"calls LEFT JOIN matches ON matches.id = match_id {lookup} AND lookup.name = matches.name"
    return f"calls {lookup} AND lookup.name = calls.name" if settings else f"calls {lookup}"


def quickest(db: Postgres, queries: list[str], rounds: int, workers: int) -> list[float]:
    """Each query's least time in milliseconds, planning included. They take turns."""
    times = np.empty((rounds, len(queries)))
    with db.connect() as connection:
        connection.execute(f"SET max_parallel_workers_per_gather = {workers}")
        for turn, (k, query) in product(range(rounds), enumerate(queries)):
            # Left to itself, the planner may sort the whole table for the plain join, which would flatter the view.
            connection.execute(f"SET enable_mergejoin = {VIEW in query}")
            began = time.perf_counter()
            connection.execute(query, prepare=False).fetchall()
            times[turn, k] = (time.perf_counter() - began) * 1000
    return list(times.min(axis=0))


def measure(db: Postgres, join: str, fits: int, rounds: int, workers: int) -> str:
    queries = [
        f"SELECT sum(value) FROM {join}",
        f"SELECT calls.id, value FROM {join} ORDER BY value DESC LIMIT 20",
        f"SELECT sum(confidence_calibrated) FROM {VIEW}",
        f"SELECT id, confidence_calibrated FROM {VIEW} ORDER BY 2 DESC NULLS LAST LIMIT 20",
        f"SELECT * FROM {VIEW} ORDER BY 2 DESC NULLS LAST LIMIT 20",
    ]
    if fits > 1:
        queries.append(f"SELECT sum(confidence_calibrated_as_of) FROM {VIEW}")
    plain, plain_top, scan, top, whole_top, *as_of = quickest(db, queries, rounds, workers)
    (by_id,) = quickest(db, [f"SELECT * FROM {VIEW} WHERE id = 12345"], 30, workers)
    figures = [
        f"join {plain:4.0f} ms",
        f"by id {by_id:3.1f} ms",
        f"scan {scan / plain:4.1f}x",
        f"top 20 {top / plain_top:4.1f}x",
        f"with all columns {whole_top / plain_top:4.1f}x",
        *(f"as of {each / plain:4.1f}x" for each in as_of),
    ]
    return "  ".join(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=500_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--workers", type=int, default=2, help="parallel workers; 0 is steadier on a busy machine")
    parser.add_argument("--scales", nargs="+", choices=SCALES, default=SCALES)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=SHAPES)
    options = parser.parse_args()
    with stock_server() as server:
        for scale, shape in product(options.scales, options.shapes):
            settings, column, count = SHAPES[shape]
            label, level = SCALES[scale]
            db = server.database()
            create(db, options.rows, label, count)
            source = Source(db, settings | {"scale": scale}, target="view", keep=1)
            with source.store() as store:
                record_maps(store, FITS, dict.fromkeys(BOTH, synthetic_map(store.settings.scale, column, count)))
            join = plain_join(settings, level)
            for fits in (1, FITS):
                if fits > 1:
                    add_earlier_fits(db)
                db.run("VACUUM ANALYZE")
                source.publish()
                figures = measure(db, join, fits, options.rounds, options.workers)
                print(f"{scale:<11} {shape:<8} {fits:3} fits  {figures}", flush=True)
            db.drop()


if __name__ == "__main__":
    main()
