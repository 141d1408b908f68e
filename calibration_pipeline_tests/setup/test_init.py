import sqlite3
import tomllib
from contextlib import closing
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from calibration_pipeline.config import Source, Window, load_settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.setup import guess_windows, survey
from calibration_pipeline.setup.guess_scale import numeric_scale, tier_names
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline_tests.support.calls import FIT_DATE, load, synthetic_calls
from calibration_pipeline_tests.support.postgres import PASSWORD
from calibration_pipeline_tests.support.running import run
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents

FILE = Path("calibration.toml")
MIXED_CASE = """
CREATE SCHEMA "Tips";
CREATE TABLE "Tips"."Fixtures.v2" AS
SELECT md5(id::text)::uuid AS "Id", kickoff_at AS "StartsAt", settled_at AS "ResolvedAt" FROM matches;
CREATE TABLE "Tips"."Models" AS SELECT DISTINCT model_id AS "Id", now() AS "CreatedAt" FROM ai_predictions;
CREATE TABLE "Tips"."AI ""100%"" Tips" AS
SELECT md5(id::text)::uuid AS "TipKey", model_id AS "ModelId", md5(match_id::text)::uuid AS "Ref", pick AS "Selection",
       confidence * 9.5 AS "Confidence\n%", CASE WHEN id % 50 = 0 THEN 'Half' WHEN hit_1x2 THEN 'Won' ELSE 'Lost' END
       AS "Result", now() AS "UpdatedAt", created_at AS "CreatedAt" FROM ai_predictions;
ALTER TABLE "Tips"."Fixtures.v2" ADD PRIMARY KEY ("Id");
ALTER TABLE "Tips"."Models" ADD PRIMARY KEY ("Id");
ALTER TABLE "Tips"."AI ""100%"" Tips" ADD PRIMARY KEY ("TipKey"),
    ADD FOREIGN KEY ("ModelId") REFERENCES "Tips"."Models",
    ADD FOREIGN KEY ("Ref") REFERENCES "Tips"."Fixtures.v2";
"""
NO_JOIN = """
CREATE TABLE forecasts AS SELECT id, (confidence / 10.5)::real AS win_prob, hit_1x2::int AS won,
    'over 2.5' AS prediction, created_at::date AS game_date FROM ai_predictions;
"""
ENUM_TIERS = """
CREATE TYPE trust AS ENUM ('shaky', 'fair', 'firm', 'solid');
CREATE TABLE extractions AS SELECT 'e' || id AS extraction_id, (enum_range(NULL::trust))[(confidence + 2) / 3] AS
    certainty, hit_1x2 AS is_correct, created_at::timestamp AS reviewed_at FROM ai_predictions;
"""


def drafted_and_run(db, calibrate, *options):
    report = calibrate("init", "--json", *options).json
    written = FILE.read_text()
    assert tomllib.loads(written) == report["settings"]
    assert PASSWORD not in written
    assert "127.0.0.1" not in written
    ran = run(db, date.fromisoformat(report["fit_date"]), **report["settings"])
    assert ran["column"]
    assert ran["published"] == [group["name"] for group in ran["groups"]]
    return report, ran


def test_tiers_with_no_outcome_get_settings_for_studies(empty, calibrate):
    create_documents(empty)
    report = calibrate("init", "--table", "documents", "--scale", "tiers", "--json").json
    source = SOURCE | {"id": "id", "confidence": "confidence", "model": "model_id"}
    assert tomllib.loads(FILE.read_text()) == {"source": source}
    assert [calibrate(*command.split()[1:]).code for command in report["next"]] == [0, 0]
    assert Path("sheet.xlsx").exists()


def test_the_reference_schema_gives_the_defaults_and_a_look_changes_nothing(db, calibrate):
    shown = calibrate("init")
    settings = load_settings()
    assert settings.source.model_dump() == Source().model_dump()
    assert (settings.window.train_days, settings.window.holdout_days, settings.publish.target) == (90, 14, "view")
    for text in (shown.out, FILE.read_text().replace("\n# ", " ")):
        assert "inferred from 8,000 sampled whole numbers from 2 to 10" in text
        assert "prepared SELECT *" in text
        assert "follow = true" in text
        assert "segment = []" in text
    assert f"calibrate run --date {FIT_DATE}" in shown.out
    assert db.value("SELECT to_regnamespace('calibration')") is None


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        (
            MIXED_CASE,
            {
                "table": 'Tips."AI ""100%"" Tips"',
                "id": "TipKey",
                "match": "Ref",
                "model": "ModelId",
                "pick": "Selection",
                "scale": "percent",
                "hit_values": ["won"],
                "miss_values": ["lost"],
                "settled_at": '"Fixtures.v2".ResolvedAt',
                "created_at": "CreatedAt",
            },
        ),
        (NO_JOIN, {"confidence": "win_prob", "outcome": "won", "scale": "probability", "pick": "", "match": ""}),
        (ENUM_TIERS, {"id": "extraction_id", "scale": "tiers", "settled_at": "reviewed_at", "join_table": ""}),
    ],
    ids=["mixed case", "no join", "enum tiers"],
)
def test_other_schemas_give_settings_that_run(db, calibrate, monkeypatch, schema, expected):
    monkeypatch.setattr(survey, "SAMPLE_ROWS", 3000)
    db.run(f"{schema} DROP TABLE ai_predictions, matches; ANALYZE")
    source = drafted_and_run(db, calibrate)[0]["settings"]["source"]
    assert {key: source[key] for key in expected} == expected


def test_sqlite_with_no_foreign_key(calibrate, monkeypatch, tmp_path):
    monkeypatch.setattr(survey, "SAMPLE_ROWS", 3000)
    fixtures, calls = synthetic_calls()
    calls["confidence"] = calls["confidence"].map({2: "Low", 4: "Low", 6: "Medium", 8: "High", 10: "High"})
    with closing(sqlite3.connect("calls.db")) as connection:
        fixtures.to_sql("matches", connection, index=False, dtype={"id": "INTEGER PRIMARY KEY"})
        calls.to_sql("calls", connection, index=False, dtype={"id": "INTEGER PRIMARY KEY"})
        connection.execute("ALTER TABLE calls ADD embedding BLOB DEFAULT x'fffe80'")
        connection.execute("CREATE VIEW broken AS SELECT * FROM gone")
    db = SimpleNamespace(url=f"sqlite:///{tmp_path / 'calls.db'}")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", db.url)
    source = drafted_and_run(db, calibrate)[0]["settings"]["source"]
    assert (source["scale"], source["settled_at"], source["settled"]) == ("tiers", "matches.settled_at", "settled")
    assert "will not write over" in calibrate("init", "--out", "calls.db", "--force").err
    statuses = {check["name"]: check["status"] for check in calibrate("doctor", "--json").json["checks"]}
    assert (statuses["windows"], "fail" in statuses.values()) == ("warn", False)


@pytest.mark.parametrize(
    ("matches", "days", "counted"), [(1500, 600, 100_000), (4000, 9, 100_000), (8000, 130, 4000)], ids=str
)
def test_windows_leave_room_for_a_slow_a_young_and_a_sampled_source(
    empty, calibrate, monkeypatch, matches, days, counted
):
    monkeypatch.setattr(guess_windows, "COUNTED_ROWS", counted)
    load(empty, matches=matches, per_match=1, days=days, end=Window().today())
    report, ran = drafted_and_run(empty, calibrate)
    assert report["warnings"] == []
    assert all(group["n_train"] >= 400 and group["n_holdout"] >= 60 for group in ran["groups"])
    assert ("in a sample alone" in report["reasons"]["window"]["train_days"]) == (counted < matches)


@pytest.mark.parametrize(
    ("hazard", "said"),
    [
        (
            "CREATE TRIGGER touch BEFORE UPDATE ON ai_predictions FOR EACH ROW "
            "EXECUTE FUNCTION suppress_redundant_updates_trigger()",
            "fire the trigger touch",
        ),
        ("ALTER DATABASE {db} SET default_transaction_isolation = 'serializable'", "database defaults to SERIALIZABLE"),
        (
            "CREATE ROLE app_{db}; GRANT UPDATE ON ai_predictions TO app_{db}; "
            "ALTER ROLE app_{db} SET default_transaction_isolation = 'repeatable read'",
            "defaults to REPEATABLE READ",
        ),
    ],
    ids=["trigger", "database", "role"],
)
def test_a_hazard_is_named_beside_the_view(db, calibrate, hazard, said):
    db.run(hazard.format(db=db.name))
    assert said in calibrate("init").out
    assert load_settings().publish.target == "view"


def test_it_asks_where_it_cannot_tell_and_never_overwrites(db, calibrate):
    db.run("CREATE TABLE other AS SELECT id, confidence AS c, hit_1x2 AS y, 0 AS prob, 0 AS won FROM ai_predictions")
    asked = calibrate("init")
    assert (asked.code, FILE.exists()) == (2, False)
    assert "--table: ai_predictions and other" in asked.err
    assert "--scale" in calibrate("init", "--table", "other").err
    assert "has the type boolean" in calibrate("init", "--table", "other", "--confidence", "y").err
    FILE.write_text("not even TOML")
    answers = ("--table", "other", "--confidence", "c", "--outcome", "y", "--scale", "0-10")
    assert "--force" in calibrate("init", *answers).err
    assert FILE.read_text() == "not even TOML"
    assert "no time column" in calibrate("init", *answers, "--force").out
    assert calibrate("audit", "--json").json["rows"]["used"] == 8000


@pytest.mark.parametrize(
    ("values", "scale", "doubted"),
    [
        ([1, 3, 5], "1-5", False),
        ([3, 8], "1-10", True),
        ([*range(1, 11)] * 20 + [-1, 99], "1-10", False),
        ([0.0, 0.35, 1.0, float("nan")], "probability", False),
        ([2, 20], "percent", True),
    ],
)
def test_scales(values, scale, doubted):
    name, why = numeric_scale("c", values)
    assert (name, "make sure" in why) == (scale, doubted)


@pytest.mark.parametrize("values", [[], [0, 1], [2.5, 7.5], [-3, 3], [100, 900]])
def test_an_unclear_scale_is_asked_for(values):
    with pytest.raises(InputError, match="--scale"):
        numeric_scale("c", values)


def test_words_with_no_order_are_not_ranked():
    with pytest.raises(InputError, match="cannot rank"):
        tier_names("c", ["red", "green"], [])


def test_sqlite_hides_our_own_tables_but_not_the_users_with_the_same_prefix(calibrate, monkeypatch, tmp_path):
    fixtures, calls = synthetic_calls()
    with closing(sqlite3.connect("calls.db")) as connection:
        fixtures.to_sql("matches", connection, index=False, dtype={"id": "INTEGER PRIMARY KEY"})
        calls.to_sql("calibration_calls", connection, index=False, dtype={"id": "INTEGER PRIMARY KEY"})
    db = SimpleNamespace(url=f"sqlite:///{tmp_path / 'calls.db'}")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", db.url)
    assert drafted_and_run(db, calibrate)[0]["settings"]["source"]["table"] == "calibration_calls"
    with Database(db.url) as database, database.transaction() as connection:
        assert set(survey.outline(database, connection)) == {"matches", "calibration_calls"}
