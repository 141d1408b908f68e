"""Extract, dedupe and split on PostgreSQL, whatever the table looks like."""

from datetime import timedelta

import pytest

from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.steps.auditing import audit_table
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline.warehouse.source import scan
from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE, load, synthetic_calls
from calibration_pipeline_tests.support.running import group, pipeline_of, run

NO_JOIN = {"join_table": ""}


def maps(report):
    return [(g["name"], g["n_train"], g["map"]) for g in report["groups"]]


def tallies(db, **sections):
    with pipeline_of(db, **sections) as pipeline:
        return Counting(pipeline.db, pipeline.settings, [FIT_DATE]).draft(FIT_DATE).tallies


def test_every_row_is_used_or_counted_under_its_first_reason(empty):
    load(empty, matches=1, per_match=1)
    empty.run(
        """TRUNCATE matches, ai_predictions;
        ALTER TABLE ai_predictions DROP CONSTRAINT ai_predictions_match_id_fkey;
        INSERT INTO matches VALUES (1, 'x', '2026-02-20 15:00Z', '2026-02-20 17:00Z'),
            (2, 'x', '2026-02-20 15:00Z', NULL),
            (3, 'x', '2026-02-28 22:00Z', '2026-03-01 00:00Z');
        INSERT INTO ai_predictions (match_id, pick, confidence, settled, hit_1x2, created_at)
        SELECT m, p, c, s, h, '2026-02-20Z'::timestamptz + t * interval '1 hour' FROM (VALUES
            (1, ' Home ', 5, true, true, 1), (1, 'x1', 6, true, false, 2), (1, '1', NULL, false, NULL, 3),
            (1, '1', NULL, true, NULL, 3), (1, '?', NULL, true, true, 3), (1, '?', 11, true, true, 15),
            (1, '?', 11, true, true, 3), (1, '?', 5, true, true, 3), (NULL, '1', 5, true, true, 3),
            (NULL, '1', 5, true, true, 3), (9, '1', 5, true, true, 3), (2, '1', 5, true, true, 3),
            (3, '1', 5, true, true, 3)) v (m, p, c, s, h, t)"""
    )
    counted = tallies(empty)
    assert counted.excluded == {"unsettled": 1, "no_outcome": 1, "no_confidence": 1, "late": 1, "malformed": 6}
    assert counted.malformed == {"off_scale": 1, "unknown_pick": 1, "no_match": 3, "no_settlement_time": 1}
    assert (counted.read, counted.usable, counted.sizes()) == (12, 2, {"two_way": (0, 1)})


@pytest.mark.parametrize(("rule", "order"), [("latest", "DESC"), ("earliest", "ASC")])
def test_dedupe_breaks_ties_by_id(db, rule, order):
    db.run("UPDATE ai_predictions SET created_at = date_trunc('week', created_at)")
    expected = db.run(
        f"""SELECT confidence, count(*), sum(hit_1x2::int) FROM (SELECT DISTINCT ON (match_id) * FROM ai_predictions
        ORDER BY match_id, sha256(convert_to(match_id || chr(31) || model_id, 'UTF8')),
                 created_at {order}, id {order}) kept
        WHERE length(pick) = 1 GROUP BY 1 ORDER BY 1"""
    )
    with pipeline_of(db, source={"dedupe": rule}) as pipeline:
        buckets = group(audit_table(pipeline.db, pipeline.settings).dump())["buckets"]
    assert [(b["level"], b["n"], b["hits"]) for b in buckets] == expected


def test_no_outcome_in_or_after_the_holdout_shapes_a_map_that_does_not_follow(db):
    day = FIT_DATE - timedelta(10)
    sections = {"source": {"segment": "matches.league"}, "map": {"follow": False}}
    before = run(db, day, **sections)
    db.run(
        """UPDATE ai_predictions SET hit_1x2 = NOT hit_1x2 FROM matches m
        WHERE m.id = match_id AND settled_at >= %s AND mod(match_id, 4) = 0""",
        [day - timedelta(14)],
    )
    after = run(db, day, **sections)
    assert maps(after) == maps(before)
    assert group(after)["holdout"]["brier"] > group(before)["holdout"]["brier"]


def test_no_outcome_on_or_after_the_fit_date_shapes_anything(db):
    day = FIT_DATE - timedelta(10)
    before = run(db, day)
    db.run(
        "UPDATE ai_predictions SET hit_1x2 = NOT hit_1x2 FROM matches m WHERE m.id = match_id AND settled_at >= %s",
        [day],
    )
    after = run(db, day)
    assert (after["new_revision"], after["groups"]) == (False, before["groups"])


def test_shuffled_rows_are_the_same_input(db):
    before = run(db)
    db.run("CREATE INDEX shuffled ON ai_predictions (md5(id::text)); CLUSTER ai_predictions USING shuffled")
    after = run(db)
    assert (after["new_revision"], after["groups"]) == (False, before["groups"])


def test_a_match_is_in_the_window_of_its_latest_row_whatever_the_fit_date(db):
    db.run(
        """TRUNCATE ai_predictions;
        INSERT INTO ai_predictions (match_id, pick, confidence, settled, hit_1x2, created_at)
        SELECT m, '1', 5, true, true, t::timestamptz FROM (VALUES (1, '2026-01-10'), (1, '2026-02-20'),
            (2, '2026-01-10'), (2, '2026-03-05'), (3, '2020-01-01'), (3, '2026-01-10')) v (m, t)"""
    )
    assert tallies(db, source=NO_JOIN | {"dedupe": "none"}).sizes() == {"single": (2, 2)}


@pytest.mark.parametrize(("zone", "sizes"), [("UTC", (1, 1)), ("America/New_York", (1, 2)), ("Asia/Tokyo", (0, 1))])
def test_days_begin_in_the_configured_time_zone(db, zone, sizes):
    db.run(
        """TRUNCATE ai_predictions;
        INSERT INTO ai_predictions (match_id, pick, confidence, settled, hit_1x2, created_at)
        VALUES (1, '1', 5, true, true, '2026-02-14 23:00Z'), (2, '1', 5, true, true, '2026-02-28 23:00Z'),
               (3, '1', 5, true, true, '2026-03-01 04:00Z')"""
    )
    assert tallies(db, source=NO_JOIN, window={"timezone": zone}).sizes() == {"single": sizes}


@pytest.mark.parametrize(
    ("key", "outcome", "time", "more"),
    [
        ("md5(id::text)::uuid", "hit_1x2::int", "{} AT TIME ZONE 'UTC'", {}),
        (
            "'call %:' || id",
            "CASE WHEN hit_1x2 THEN 'Won' ELSE 'lost' END",
            "{}",
            {"hit_values": ["won"], "miss_values": ["lost"]},
        ),
        ("id * 1000003", "hit_1x2::int::numeric", "({} AT TIME ZONE 'UTC')::date", {}),
    ],
)
def test_other_names_and_types_give_the_same_map(empty, key, outcome, time, more):
    load(empty, per_match=1)
    empty.run(
        f"""CREATE SCHEMA "Bets"; CREATE TABLE "Bets"."Fixture List" AS SELECT 'm' || id AS "Key", id % 3 AS "Leg",
            {time.format("kickoff_at")} AS "Start", {time.format("settled_at")} AS "Done" FROM matches;
        CREATE TABLE "Bets"."Tips 100%" AS SELECT {key} AS "Tip ID", 'm' || match_id AS "Fixture",
            match_id % 3 AS "Leg",
            model_id AS "by", pick::varchar(2) AS "Pick", confidence::numeric AS "Sure?", settled::int AS "order",
            {outcome} AS "Result", {time.format("created_at")} AS "Made" FROM ai_predictions"""
    )
    source = {
        **{"table": "Bets.Tips 100%", "id": "Tip ID", "match": ["Fixture", "Leg"], "model": "by", "pick": "Pick"},
        **{"confidence": "Sure?", "outcome": "Result", "settled": "order", "created_at": "Made"},
        **{"join_table": "Bets.Fixture List", "join_key": ["Key", "Leg"]},
        **{"settled_at": "Fixture List.Done", "starts_at": "Fixture List.Start"},
    }
    assert maps(run(empty, source=source | more)) == maps(run(empty))
    totals = [empty.value(f"SELECT sum({COLUMN}::numeric) FROM {t}") for t in ('"Bets"."Tips 100%"', "ai_predictions")]
    assert totals[0] == totals[1]


def test_percent_and_probability_give_the_same_map(db):
    db.run("ALTER TABLE ai_predictions ADD percent int, ADD p real")
    db.run("UPDATE ai_predictions SET percent = confidence * 9 + id % 7, p = (confidence * 9 + id % 7) / 100.0")
    reports = [
        run(db, source={"name": scale, "confidence": column, "scale": scale}, publish={"target": "view"})
        for column, scale in (("percent", "percent"), ("p", "probability"))
    ]
    percent, probability = ([knot["probability"] for knot in group(report)["map"]] for report in reports)
    assert percent == probability


def test_where_limits_the_evidence_but_not_the_column(db):
    report = run(db, source={"where": "matches.league LIKE 'no%' OR model_id = ':none' -- only one league"})
    assert report["rows"]["read"] == db.value(
        "SELECT count(*) FROM ai_predictions JOIN matches m ON m.id = match_id"
        " WHERE league = 'north' AND settled_at >= '2025-11-17'"
    )
    assert db.value(f"SELECT count({COLUMN}) = count(*) FROM ai_predictions")


def test_a_join_that_would_double_rows_is_refused(db):
    db.run("CREATE TABLE fixtures AS SELECT * FROM matches UNION ALL SELECT * FROM matches WHERE id = 7")
    with pytest.raises(CalibrationError, match="more than one row with id = 7"):
        tallies(db, source={"join_table": "fixtures"})


def test_row_level_security_never_hides_evidence_silently(db):
    reader = db.role("reader")
    db.run(
        f"""GRANT SELECT ON ai_predictions, matches TO {reader.user};
        ALTER TABLE ai_predictions ENABLE ROW LEVEL SECURITY;
        CREATE POLICY some_rows ON ai_predictions USING (confidence = 10)"""
    )
    with pytest.raises(CalibrationError, match="row_security = true"):
        tallies(reader)
    assert tallies(reader, source={"row_security": True}).counts("single").position.tolist() == [1]


def test_each_segment_is_scored_with_the_map_that_it_is_served(empty):
    load(
        empty,
        synthetic_calls(
            6000, per_match=1, rate=lambda c: 0.2 + 0.04 * c["confidence"] + 0.25 * (c["league"] == "east")
        ),
    )
    # With no time of its own, a call counts as made when it is settled, so all get the train window's map.
    report = run(empty, source={"segment": "matches.league", "created_at": ""}, map={"follow": False})
    brier = empty.value(
        f"""SELECT avg(({COLUMN} - hit_1x2::int) ^ 2) FROM ai_predictions JOIN matches m ON m.id = match_id
        WHERE length(pick) = 1 AND settled_at >= '2026-02-15'"""
    )
    assert group(report)["segment_maps"] == 3
    assert group(report)["holdout"]["brier"] == pytest.approx(brier, abs=1e-12)
    assert [s["name"] for s in group(report)["audit"]["segments"]] == ["east", "north", "south"]


@pytest.mark.parametrize("source", [{"segment": "model_id"}, NO_JOIN])
@pytest.mark.parametrize("key_type", ["int", "text"])
def test_sharing_a_scan_among_connections_changes_no_count(db, monkeypatch, source, key_type):
    db.run(
        f"""ALTER TABLE ai_predictions DROP CONSTRAINT ai_predictions_match_id_fkey, ALTER match_id TYPE {key_type};
        ALTER TABLE matches ALTER id TYPE {key_type.replace("int", "bigint")};
        UPDATE ai_predictions SET match_id = NULL WHERE id % 100 = 0"""
    )
    alone = tallies(db, source=source)
    monkeypatch.setattr(scan, "_LARGE_PAGES", 0)
    shared = tallies(db, source=source, publish={"connections": 3})
    assert shared.levels.equals(alone.levels)
    assert shared.calls.equals(alone.calls)


def test_a_domain_over_real_is_read_as_its_decimals(db):
    db.run(
        """CREATE DOMAIN r AS real; CREATE DOMAIN chance AS r;
        ALTER TABLE ai_predictions ALTER confidence TYPE chance USING confidence / 10.0"""
    )
    assert tallies(db, source={"scale": "probability"}).counts("single").position.tolist() == [0.2, 0.4, 0.6, 0.8, 1]


@pytest.mark.parametrize(
    "key_type",
    [
        "CREATE EXTENSION citext; CREATE DOMAIN key AS citext",
        "CREATE SCHEMA extensions; CREATE EXTENSION citext SCHEMA extensions; CREATE DOMAIN key AS extensions.citext",
        """CREATE COLLATION any_case (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
           CREATE DOMAIN key AS text COLLATE any_case""",
    ],
    ids=["citext", "citext off the search path", "collation"],
)
def test_a_key_that_ignores_case_is_deduplicated_whatever_the_connections(db, monkeypatch, key_type):
    db.run(
        f"""{key_type}; ALTER TABLE ai_predictions ADD fixture key;
        UPDATE ai_predictions SET fixture = CASE id % 2 WHEN 0 THEN 'Match ' ELSE 'MATCH ' END || match_id"""
    )
    monkeypatch.setattr(scan, "_LARGE_PAGES", 0)
    with pipeline_of(db, source={"match": "fixture", "join_table": ""}) as pipeline:
        assert audit_table(pipeline.db, pipeline.settings).rows.used == 4000
