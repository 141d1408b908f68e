"""The scan's count table, against calls that are deduplicated in pandas and counted by `count_calls`."""

import hashlib
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest

from calibration_pipeline.stats.call_counts import Periods, count_calls, segment_column
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline.warehouse.source import scan
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.publishing import Sqlite, insert
from calibration_pipeline_tests.support.running import pipeline_of

WINDOW = {"train_days": 30, "holdout_days": 17}
PERIODS = Periods(**WINDOW)
END = pd.Timestamp(FIT_DATE, tz="UTC")
MODELS = ["alpha", "Alpha", "beta", "é%'", "", None]
OWN_TIMES = {"join_table": "", "settled_at": "settled_at"}
IN_FRAME = {"version": "version", "matches.league": "league"}


@pytest.fixture(params=["pg", "sqlite"])
def either(request, tmp_path):
    return request.getfixturevalue("empty") if request.param == "pg" else Sqlite(tmp_path / "calls.db")


def random_calls(seed, matches=150):
    """Models call a match several times, some at the same moment and some long before it is settled."""
    rng = np.random.default_rng(seed)
    settled_at = END - pd.to_timedelta(rng.integers(-8, 52 * 4, matches) * 6, "h")
    match = rng.permutation(np.repeat(np.arange(matches), rng.integers(1, 14, matches)))
    size = len(match)
    return pd.DataFrame(
        {
            "id": np.arange(size),
            "match_id": match,
            "leg": "a",
            "model_id": rng.choice(MODELS, size),
            "version": rng.choice(["v1", "v1", "v2", "", None], size),
            "pick": rng.choice(["1", "X", "1X"], size),
            "confidence": rng.integers(0, 11, size),
            "probability": rng.integers(0, 10**5, size) / 10**5,
            "hit_1x2": rng.choice([0, 1, 0, 1, 1, None], size),
            "created_at": settled_at[match] - pd.to_timedelta(rng.choice([3, 3, 20, 70, 400, 900, 2000], size), "h"),
            "settled_at": settled_at[match],
            "league": rng.choice(["north", "south", None], matches)[match],
        }
    )


def store(db, calls):
    for table in ("ai_predictions", "matches"):
        db.run(f"DROP TABLE IF EXISTS {table}")
    db.run("CREATE TABLE matches (id integer PRIMARY KEY, league text, settled_at timestamptz)")
    db.run("""CREATE TABLE ai_predictions (id integer PRIMARY KEY, match_id integer, leg text, model_id text,
        version text, pick text, confidence integer, probability double precision, hit_1x2 integer,
        created_at timestamptz, settled_at timestamptz)""")
    calls = calls.astype({"created_at": str, "settled_at": str})
    matches = calls.dropna(subset="match_id").drop_duplicates("match_id")
    insert(db, "matches", matches[["match_id", "league", "settled_at"]].rename(columns={"match_id": "id"}))
    insert(db, "ai_predictions", calls.drop(columns="league"))


def drafts(db, source, dates=(FIT_DATE,), connections=1):
    sections = {"source": {"settled": "", "starts_at": ""} | source, "publish": {"connections": connections}}
    with pipeline_of(db, window=WINDOW, checks={"min_train_n": 1, "min_holdout_n": 1}, **sections) as pipeline:
        counting = Counting(pipeline.db, pipeline.settings, dates)
        return [counting.draft(day) for day in dates]


def tallies(db, source, **options):
    return drafts(db, source, **options)[0].tallies


def usable(calls, source):
    """The calls in the windows, under the count table's names, with `standing`."""
    scale = Scale.parse(source.get("scale", "1-10"))
    keys = {segment_column(name): IN_FRAME[name] for name in source.get("segment", [])}
    if source.get("model") != "":
        keys["model"] = "model_id"
    age, call_age = ((END - calls[name].dt.floor("D")).dt.days for name in ("settled_at", "created_at"))
    oldest = PERIODS.ends[-1]
    pooled = np.where(call_age > oldest, oldest + 1, PERIODS.pool(call_age.clip(1, oldest)))
    calls = calls.assign(
        **{key: calls[name].fillna("") for key, name in keys.items()},
        match=calls["match_id"].astype(str) + "\x1f" + calls["leg"].fillna(""),
        position=calls["confidence"] / 10 if scale.discrete else calls["probability"],
        hit=calls["hit_1x2"],
        group=(calls["pick"] == "1X").astype(int),
        age=PERIODS.pool(age.clip(1, oldest)),
        call_age=np.where(age <= PERIODS.holdout_days, pooled, 0),
    )
    calls = calls[age.between(1, oldest) & calls["hit"].notna() & ((calls["confidence"] > 0) | (not scale.discrete))]
    rule = source.get("dedupe", "latest")
    calls = calls.sort_values(["created_at", "id"], ascending=rule == "earliest")
    return calls.assign(standing=~calls.duplicated(["match", *keys]) | (rule == "none")), scale


def assert_counted(found, calls, source):
    calls, scale = usable(calls, source)
    calls = calls[calls["standing"] | (calls["age"] <= PERIODS.holdout_days)]
    expected = pd.concat(
        count_calls(rows, scale).assign(group=group, standing=standing)
        for (group, standing), rows in calls.groupby(["group", "standing"])
    )
    keys = [name for name in expected if name in ("group", "standing", "age", "call_age", "model", "cell")]
    keys += [name for name in expected if name.startswith("segment.")]
    assert set(found) == set(expected)
    assert set(expected["standing"]) == {True, source.get("dedupe") == "none"}
    rows = [
        sorted(table[[*keys, *expected.columns.drop(keys)]].itertuples(index=False, name=None))
        for table in (found, expected)
    ]
    assert rows[0] == rows[1]


SOURCES = [
    {},
    {"model": ""},
    {"dedupe": "earliest", "segment": ["version"]},
    {"dedupe": "none", "segment": ["matches.league"]},
    {"segment": ["version", "matches.league"], "scale": "probability", "confidence": "probability"},
    {"model": "", "segment": ["matches.league"]},
    OWN_TIMES | {"segment": ["version"]},
]


@pytest.mark.parametrize("number", range(len(SOURCES)))
def test_the_scan_counts_what_pandas_counts(either, number):
    for seed in (number, 100 + number):
        calls = random_calls(seed)
        store(either, calls)
        assert_counted(tallies(either, SOURCES[number]).calls, calls, SOURCES[number])


@pytest.mark.parametrize("source", [SOURCES[0], SOURCES[4], SOURCES[6]], ids=["model", "segments", "own times"])
def test_a_backfill_counts_what_single_dates_count(either, source):
    store(either, random_calls(1))
    dates = [FIT_DATE - timedelta(back) for back in (21, 4, 1, 0)]
    for day, together in zip(dates, drafts(either, source, dates), strict=True):
        (alone,) = drafts(either, source, [day])
        assert together.tallies.calls.astype(object).equals(alone.tallies.calls.astype(object))
        assert together.fingerprint == alone.fingerprint


@pytest.mark.parametrize("source", [{}, {"segment": ["matches.league"]}], ids=["model", "segment"])
def test_no_count_depends_on_which_model_posts_last(either, source):
    calls = random_calls(2).fillna({"model_id": ""})
    calls["created_at"] = calls["created_at"].dt.floor("D") - pd.Timedelta(days=1)
    fingerprints = set()
    for order in (MODELS, MODELS[::-1]):
        place = calls["model_id"].map(order.index)
        moved = calls.assign(created_at=calls["created_at"] + pd.to_timedelta(place, "h"), place=place)
        store(either, moved.sort_values(["place", "id"]).drop(columns="place").assign(id=range(len(calls))))
        fingerprints.add(drafts(either, source)[0].fingerprint)
    assert len(fingerprints) == 1


def test_the_call_of_a_match_is_drawn_by_a_hash_of_match_and_model(either):
    calls = random_calls(3)
    store(either, calls)
    standing = usable(calls, {})[0].query("standing")
    lots = (f"{match}\x1f{model}" for match, model in zip(standing["match_id"], standing["model"], strict=True))
    standing["lot"] = [hashlib.sha256(lot.encode()).hexdigest() for lot in lots]
    drawn = standing.sort_values("lot").drop_duplicates("match")
    expected = drawn.groupby(["group", "confidence"])["hit"].agg(["size", "sum"])
    levels = tallies(either, {}).levels.query("kept and reason == 0")
    found = levels.groupby(["group", "cell"])[["n", "hits"]].sum()
    assert found.reset_index().to_numpy().tolist() == expected.reset_index().to_numpy().tolist()


@pytest.mark.parametrize("key", [["match_id", "leg"], ["leg", "match_id"]], ids=str)
@pytest.mark.parametrize("connections", [1, 2])
def test_a_blank_part_of_a_key_is_a_value_and_a_blank_key_is_no_match(either, monkeypatch, key, connections):
    monkeypatch.setattr(scan, "_LARGE_PAGES", 0)
    rng = np.random.default_rng(4)
    calls = random_calls(4)
    calls["leg"] = rng.choice(["a", "", None], len(calls))
    calls["match_id"] = calls["match_id"].astype(object)
    calls.loc[calls["settled_at"] == calls["settled_at"].quantile(0.5, "lower"), "match_id"] = None
    keyless = calls["match_id"].isna() & (calls["leg"] != "a")
    # A match is settled when its last row is.
    in_match = calls.groupby([calls["match_id"].fillna(-1), calls["leg"].fillna("")]).cumcount()
    early = pd.to_timedelta(np.where((in_match > 0) & (calls["settled_at"] < END), 1, 0), "D")
    store(either, calls.assign(settled_at=calls["settled_at"] - early))

    source = OWN_TIMES | {"match": key}
    found = tallies(either, source, connections=connections)
    calls["match_id"] = calls["match_id"].fillna(-1)
    assert_counted(found.calls, calls[~keyless], source)
    assert found.malformed["no_match"] == len(usable(calls[keyless], source)[0]) > 0
