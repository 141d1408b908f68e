"""Maps by model and by several segment columns give the same values in SQL, in Python and by the formula."""

import math
import random
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tomlkit
from scipy.special import expit, logit

import calibration_pipeline as cp
from calibration_pipeline.stats.call_counts import MODEL, key_columns, segment_column
from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.publish import inline, row_values
from calibration_pipeline.warehouse.publish.sync import sync
from calibration_pipeline_tests.support.publishing import (
    BOTH,
    Source,
    before_statements,
    column,
    day,
    insert,
    record_maps,
)
from calibration_pipeline_tests.warehouse.publish.test_values import ODD_NAMES, rows_read

# Random, since PostgreSQL can index a long name that compresses well.
LONG = "".join(random.Random(0).choices([chr(code) for code in range(0x21, 0x500) if chr(code).isalnum()], k=3200))
# The name of 996 bytes is long only with its column's name, or with the other values of a combination.
MODELS = ["gpt", "GPT", "north", " ", LONG, f"{LONG}!", "é" * 498, *ODD_NAMES]
FITTED = {MODEL: MODELS, "segment.note": ["v1", "gpt", "5%'", LONG], "segment.matches.league": ["north", "gpt"]}
IN_FRAME = {MODEL: "model", "segment.note": "note", "segment.matches.league": "league"}
SEGMENTS = [[], ["note"], ["matches.league"], ["note", "matches.league"]]
LABELS = {
    "1-10": ([*range(1, 11)], [0, 11, 7.5]),
    "probability": ([0, 0.004, 0.25, 0.3337, 0.995, 1], [-0.1, 1.5]),
    "logit": ([-50, -7.25, -0.5, 0, 1.75, 6.5, 50], []),
}


def create(db, scale="1-10", size=400, models=MODELS):
    """Calls made on days 0 to 3, with every kind of name and label."""
    rng = random.Random(1)
    leagues = [*FITTED["segment.matches.league"], "unseen", "", None]
    valid, invalid = LABELS[scale]
    calls = pd.DataFrame(
        [
            {
                "id": number,
                "match_id": rng.randrange(len(leagues) + 1),
                "model": rng.choice([*models, "unseen", f"{LONG}?", "", None]),
                "note": rng.choice([*FITTED["segment.note"], "unseen", "", None]),
                "pick": rng.choice(["X", "1X"] * 8 + ["?"]),
                "confidence": rng.choice([*valid * 4, *invalid, None]),
                "created_at": f"{day(number % 4)} 12:00:00+00:00",
            }
            for number in range(size)
        ],
        dtype=object,
    )
    db.run("DROP TABLE calls")
    db.run("""CREATE TABLE calls (id integer PRIMARY KEY, match_id integer, model text, note text, pick text,
                                  confidence numeric, created_at timestamptz)""")
    db.run("CREATE TABLE matches (id integer PRIMARY KEY, league text)")
    insert(db, "calls", calls)
    insert(db, "matches", pd.DataFrame({"id": range(len(leagues)), "league": leagues}))
    db.run("ANALYZE")
    return calls.assign(
        league=[[*leagues, None][match] for match in calls["match_id"]],
        group=calls["pick"].map({"X": "single", "1X": "two_way"}).where(calls["confidence"].isin(valid)),
    )


def random_map(scale, seed, columns, fitted=FITTED):
    """Some adjustments are large enough to meet the limits on the slope and on the log-odds."""
    rng = random.Random(seed)
    coordinates = np.sort([rng.uniform(-9, 9) for _ in range(rng.randrange(5, 30))]) if scale.name == "logit" else None

    def knots():
        return np.sort([rng.uniform(0.01, 0.99) for _ in (scale.knots if coordinates is None else coordinates)])

    def adjustment():
        return Adjustment(rng.choice([0, 0.25, -0.25, 1.5, 30, -30]), rng.choice([0, 0.125, -0.75, -1, 2]))

    parts = {(name, value): adjustment() for name in columns for value in fitted[name] if rng.random() < 0.8}
    count = math.prod(len(fitted[name]) for name in columns) // 3
    keys = [tuple(rng.choice([*fitted[name], ""]) for name in columns) for _ in range(count)]
    combinations = {key: knots() for key in keys if any(key)}
    shared = knots()
    pivot = rng.uniform(-1, 1)
    return CalibrationMap(scale, shared, shared, shared, None, columns, pivot, parts, combinations, coordinates)


def publish(db, segments, numbers, scale="1-10", model="model", fitted=FITTED, **options):
    """The source, and the maps by day and group."""
    source = Source(db, {"match": "match_id", "model": model, "segment": segments, "scale": scale}, **options)
    Path("calibration.toml").write_text(tomlkit.dumps(source.sections))
    columns = key_columns([*map(segment_column, segments), *[MODEL] * bool(model)])
    maps = {}
    with source.store() as store:
        for number in numbers:
            maps[number] = {g: random_map(store.settings.scale, f"{number}{g}", columns, fitted) for g in BOTH}
            record_maps(store, number, maps[number])
        sync(store)
    return source, maps


def by_formula(maps, calls):
    def value(call):
        fitted = maps[call["group"]]
        key = tuple("" if pd.isna(call[IN_FRAME[name]]) else call[IN_FRAME[name]] for name in fitted.columns)
        knots = fitted.combinations.get(key, fitted.probabilities)
        if fitted.coordinates is None:
            p = np.interp(call["confidence"] / (10 if fitted.scale.discrete else 1), fitted.scale.knots, knots)
        else:
            p = expit(np.interp(call["confidence"], fitted.coordinates, logit(knots)))
        shift, tilt = np.sum([fitted.parts.get(part, (0, 0)) for part in zip(fitted.columns, key, strict=True)], axis=0)
        if key in fitted.combinations or shift == tilt == 0:
            return p
        log_odds = fitted.pivot + shift + max(0, 1 + tilt) * (math.log(p / (1 - p)) - fitted.pivot)
        return 1 / (1 + math.exp(-min(28, max(-28, log_odds))))

    return np.array([np.nan if pd.isna(call["group"]) else value(call) for call in calls.to_dict("records")])


def by_python(calls, segments, **which):
    values = np.full(len(calls), np.nan)
    for name, rows in calls.groupby("group"):
        segment = rows[[IN_FRAME[segment_column(each)] for each in segments]] if segments else None
        fitted = cp.load_map(name, **which)
        values[rows.index] = fitted.predict(rows["confidence"].astype(float), model=rows["model"], segment=segment)
    return values


def as_of(maps, calls):
    expected = np.full(len(calls), np.nan)
    for number in sorted(maps):
        expected = np.where(calls["id"] % 4 >= number, by_formula(maps[number], calls), expected)
    return expected


def read(source, name, on=None):
    on = on or f"{source.own}calls_current"
    return np.array(source.db.run(f"SELECT {name} FROM {on} ORDER BY id"), float).ravel()


def assert_same(found, expected):
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-13)


@pytest.mark.parametrize(
    ("segments", "scale"),
    [*zip(SEGMENTS, ["1-10", "probability", "1-10", "probability"], strict=True), (SEGMENTS[-1], "logit")],
    ids=str,
)
def test_python_equals_sql(either, target, segments, scale):
    calls = create(either, scale)
    source, maps = publish(either, segments, [1, 2], scale, target=target)
    for number, of_day in maps.items():
        expected = by_formula(of_day, calls)
        assert_same(read(source, column(number), source.holder), expected)
        assert_same(by_python(calls, segments, fit_date=day(number)), expected)
    assert_same(read(source, "confidence_calibrated"), by_python(calls, segments))
    assert_same(read(source, "confidence_calibrated_as_of"), as_of(maps, calls))
    assert source.publish().rows_written == 0


@pytest.mark.parametrize("scale", LABELS)
def test_the_fill_writes_the_same_bits_whether_it_holds_the_maps_or_looks_them_up(pg, monkeypatch, scale):
    create(pg, scale)
    written = []
    ways = {"_parts": (0, 0), "position_0": (10**6, 0)}
    if Scale.parse(scale).discrete:
        ways["_cells"] = (0, 10**6)
    for mark, (most_numbers, most_tabulated) in ways.items():
        monkeypatch.setattr(inline, "MOST_NUMBERS", most_numbers)
        monkeypatch.setattr(row_values, "MOST_TABULATED", most_tabulated)
        statements = []
        with before_statements(statements.append):
            source, _ = publish(pg, SEGMENTS[2], [] if written else [1, 2], scale)
        assert any(mark in statement for statement in statements if statement.startswith("UPDATE public.calls"))
        assert source.publish().rows_written == 0
        written.append(pg.run(f"SELECT {column(1)}, {column(2)} FROM calls ORDER BY id"))
        pg.run(f"UPDATE calls SET {column(1)} = NULL, {column(2)} = NULL")
    assert all(each == written[0] for each in written)


def test_a_pin_and_a_rollback_bring_back_each_models_map(either, target):
    calls = create(either)
    source, maps = publish(either, SEGMENTS[-1], [1, 2, 3], target=target, keep=1)
    with source.store() as store:
        serving.pin(store, day(1))
        sync(store)
        serving.hold(store, day(2))
    assert either.dated_columns(source.holder) == [column(1), column(3)]
    assert_same(read(source, column(1), source.holder), by_formula(maps[1], calls))
    for values in (read(source, "confidence_calibrated"), by_python(calls, SEGMENTS[-1])):
        assert_same(values, by_formula(maps[2], calls))
    assert_same(read(source, "confidence_calibrated_as_of"), as_of(maps, calls))


def test_older_fits_keep_their_values_as_columns_are_added_to_the_settings(either, target):
    calls = create(either)
    maps = {}
    for number, model, segments in [(1, "", ["note"]), (2, "model", ["note"]), (3, "model", SEGMENTS[-1])]:
        if maps:
            source, _ = publish(either, segments, [], model=model, target=target)
            assert_same(read(source, "confidence_calibrated"), by_formula(maps[number - 1], calls))
        source, added = publish(either, segments, [number], model=model, target=target)
        maps |= added
        for each, of_day in maps.items():
            assert_same(read(source, column(each), source.holder), by_formula(of_day, calls))
        assert_same(read(source, "confidence_calibrated_as_of"), as_of(maps, calls))
    assert_same(by_python(calls, SEGMENTS[-1], fit_date=day(2)), by_formula(maps[2], calls))


def test_a_fit_reads_a_column_that_left_the_settings_as_unseen(either, target):
    calls = create(either)
    _, maps = publish(either, ["note"], [1], target=target)
    source, _ = publish(either, [], [], target=target)
    expected = by_python(calls.assign(note="unseen"), ["note"])
    assert_same(by_formula(maps[1], calls.assign(note="unseen")), expected)
    assert_same(read(source, column(1), source.holder), expected)
    assert_same(read(source, "confidence_calibrated"), expected)


@pytest.mark.parametrize("segments", [SEGMENTS[0], SEGMENTS[1]], ids=str)
def test_one_row_by_id_reads_few_rows_with_many_models_stored(pg, segments):
    models = [f"model {number}" for number in range(300)]
    create(pg, size=2000, models=models)
    publish(pg, segments, range(1, 13), fitted=FITTED | {MODEL: models}, target="view", keep=2)
    pg.run("ANALYZE")
    for view in ("calls_current", "calls_dated"):
        for number in (77, 78, 79):
            assert rows_read(pg, f"SELECT * FROM calibration.{view} WHERE id = {number}") < 100
