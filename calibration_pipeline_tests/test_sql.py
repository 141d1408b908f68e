import psycopg
import pytest

from calibration_pipeline_tests.support.calls import COLUMN
from calibration_pipeline_tests.support.real_data import REPOSITORY
from calibration_pipeline_tests.support.running import run

SQL = REPOSITORY / "sql"
OBJECTS = "SELECT (SELECT count(*) FROM pg_class) + (SELECT count(*) FROM pg_namespace)"
MESS = """
UPDATE ai_predictions SET created_at = '2025-01-01' WHERE match_id % 7 = 0;
UPDATE ai_predictions SET settled = false WHERE id % 31 = 0;
UPDATE ai_predictions SET hit_1x2 = NULL WHERE id % 37 = 0;
UPDATE ai_predictions SET confidence = (ARRAY[NULL, 0, 11])[id % 3 + 1] WHERE id % 41 = 0;
UPDATE ai_predictions SET confidence = 1 WHERE id % 401 = 0;
UPDATE ai_predictions SET pick = (ARRAY[NULL, 'over', ' x1 ', 'Home', '21'])[id % 5 + 1] WHERE id % 13 = 0;
UPDATE ai_predictions p SET created_at = kickoff_at FROM matches m WHERE m.id = match_id AND p.id % 43 = 0;
UPDATE ai_predictions SET match_id = NULL WHERE id % 47 = 0;
UPDATE ai_predictions SET model_id = (ARRAY[NULL, '', 'modèle'])[id % 3 + 1] WHERE id % 5 = 0;
UPDATE matches SET settled_at = NULL WHERE id % 53 = 0;
"""


def granted(db, file, *options):
    db.run("REVOKE ALL ON SCHEMA public FROM PUBLIC")
    role = db.role(file)
    db.psql("-v", f"role={role.user}", *options, "-f", SQL / "grants" / f"{file}.sql")
    return role


def assert_refused(role, *statements):
    for statement in statements:
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            role.run(statement)


def test_the_queries_give_the_audits_figures(db, calibrate):
    db.run(MESS)
    audit = calibrate("audit", "--json").json
    rows = audit["rows"]
    assert all([rows["duplicates"], *rows["excluded"].values(), *rows["malformed"].values()])
    figures = ("name", "n", "hit_rate", "mean_confidence", "bias", "ece", "brier", "brier_constant")
    expected = {
        "scores.sql": [tuple(group[key] for key in figures) for group in audit["groups"]],
        "buckets.sql": [
            (group["name"], b["level"], b["n"], b["hits"], b["hit_rate"], *(b["ci95"] or [None, None]), b["skipped"])
            for group in audit["groups"]
            for b in group["buckets"]
        ],
    }
    assert {bucket[-1] for bucket in expected["buckets.sql"]} == {True, False}
    for file, wanted in expected.items():
        assert db.run((SQL / file).read_text()) == [pytest.approx(row, abs=1e-12) for row in wanted]
        printed = [line.split("|")[:2] for line in db.psql("-f", SQL / file).splitlines()]
        assert printed == [[row[0], str(row[1])] for row in wanted]


def test_an_auditor_can_audit_and_no_more(db, calibrate, monkeypatch):
    role, before = granted(db, "audit"), db.value(OBJECTS)
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", role.url)
    assert {check["passed"] for check in calibrate("audit", "--json").json["checks"]} == {True}
    assert db.value(OBJECTS) == before
    assert_refused(role, "CREATE SCHEMA calibration", "CREATE TABLE t ()", "DELETE FROM ai_predictions")


def test_the_view_target_needs_no_write_to_the_source_and_its_readers_no_history(db):
    role = granted(db, "pipeline_view")
    assert run(role, publish={"target": "view"})["column"] == COLUMN
    assert_refused(
        role, "UPDATE ai_predictions SET pick = ''", "ALTER TABLE ai_predictions ADD x int", "CREATE SCHEMA s"
    )
    reader = granted(db, "application")
    assert reader.value(f"SELECT count({COLUMN}) FROM calibration.ai_predictions_dated") == 8000
    assert len(reader.run("SELECT * FROM calibration.ai_predictions_current WHERE confidence_calibrated > 0")) == 8000
    history = db.run("SELECT tablename FROM pg_tables WHERE schemaname = 'calibration'")
    assert_refused(reader, *(f"SELECT FROM calibration.{name}" for (name,) in history))
    assert_refused(reader, "SELECT hit_1x2 FROM ai_predictions", "TABLE matches", "CREATE TABLE calibration.t ()")
    for column in ("id", "pick", "confidence", "model_id", "created_at"):
        db.run(f"REVOKE SELECT ({column}) ON ai_predictions FROM {reader.user}")
        assert_refused(reader, "TABLE calibration.ai_predictions_current")
        db.run(f"GRANT SELECT ({column}) ON ai_predictions TO {reader.user}")


def test_the_table_target_shares_one_table_with_its_owner(db):
    owner = db.role("owner")
    db.run(f"ALTER TABLE ai_predictions OWNER TO {owner.user}; ALTER TABLE matches OWNER TO {owner.user}")
    role = granted(db, "pipeline_table", "-v", f"owners=owners_{db.name}")
    assert run(role)["column"] == COLUMN
    assert_refused(role, "DELETE FROM matches", "CREATE TABLE t ()", "CREATE SCHEMA s")
    owner.run("INSERT INTO ai_predictions (match_id, pick, confidence) VALUES (1, 'X', 4)")
    owner.run("ALTER TABLE ai_predictions ADD note text")
    reader = granted(db, "application")
    assert reader.value("SELECT count(confidence_calibrated) FROM calibration.ai_predictions_current") == 8001


@pytest.mark.parametrize("grants", ["pipeline_view", "pipeline_table"])
def test_the_grants_suffice_for_segments_from_both_tables(db, grants):
    db.run('ALTER TABLE matches RENAME league TO "League"; ALTER TABLE ai_predictions ADD version text')
    role = granted(db, grants, "-v", f"owners=owners_{db.name}")
    run(role, source={"segment": ["matches.League", "version"]}, publish={"target": grants.removeprefix("pipeline_")})
    reader = granted(db, "application")
    assert reader.value("SELECT count(confidence_calibrated) FROM calibration.ai_predictions_current") == 8000
    assert_refused(reader, "SELECT hit_1x2 FROM ai_predictions", "SELECT settled_at FROM matches")
