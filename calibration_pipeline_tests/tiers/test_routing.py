"""From a sample of a PostgreSQL table to the routes in its view."""

import sqlite3
from contextlib import closing
from pathlib import Path

import dagster as dg
import psycopg
import pytest

from calibration_pipeline.config import parse_settings
from calibration_pipeline.orchestration import calibration_definitions
from calibration_pipeline_tests.support.sensor import open_alerts
from calibration_pipeline_tests.support.tiers import (
    SIZES,
    SOURCE,
    create_documents,
    fill,
    marked,
    plain_sheet,
    read_rows,
    write_rows,
)

GOOD = {"high": 57, "medium": 48, "low": 30}
ROUTES = "SELECT tier, route, count(*) FROM calibration.documents_routed GROUP BY 1, 2"
REASONS = "SELECT DISTINCT reason FROM calibration.documents_routed"
BY_MODEL = """SELECT DISTINCT model_id, route FROM calibration.documents_routed JOIN documents USING (id)
WHERE tier != 'low'"""


@pytest.fixture
def documents(empty):
    create_documents(empty)
    return empty


@pytest.fixture
def saved(documents, calibrate):
    calibrate("sample", "--out", "sheet.csv", source=SOURCE)
    assert calibrate("study", fill("sheet.csv", **GOOD), "--save", "--json").json["version"] == 1
    return documents


def ids(path):
    return [row["id"] for row in read_rows(path)]


def run_job(name, **source):
    """Whether the run was green, and the messages of the alerts that it raises."""
    settings = parse_settings({"source": SOURCE | source})
    job = calibration_definitions(settings).resolve_job_def(name)
    with dg.DagsterInstance.ephemeral() as instance:
        result = job.execute_in_process(instance=instance, raise_on_error=False)
        alerts = open_alerts(calibration_definitions(settings), instance)
    return result.success, alerts


def test_sampling_only_reads_and_ignores_row_order(documents, calibrate, monkeypatch):
    reader = documents.role("reader")
    documents.run(f"GRANT SELECT ON documents TO {reader.user}")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", reader.url)
    calibrate("sample", "--out", "a.csv", source={"table": "documents"})
    documents.run("CREATE INDEX backwards ON documents (id DESC); CLUSTER documents USING backwards")
    calibrate("sample", "--out", "b.csv")
    calibrate("sample", "--out", "c.csv", "--seed", 1)
    assert len(ids("a.csv")) == 180
    assert ids("a.csv") == ids("b.csv") != ids("c.csv")
    assert {row["confidence"]: int(row["population"]) for row in read_rows("a.csv")} == SIZES


def test_a_sheet_saved_in_a_german_spreadsheet_changes_the_routes(saved, calibrate):
    assert set(saved.run(ROUTES)) == {
        ("high", "auto_process", 700),
        ("medium", "spot_check", 200),
        ("low", "human_review", 100),
    }
    calibrate("sample", "--out", "out.csv")
    assert not set(ids("out.csv")) & set(ids("sheet.csv"))
    rows = marked(read_rows("out.csv"), "WAHR", "FALSCH", high=48, medium=36, low=20)
    rows = [row | {"id": int(row["id"]), "model": "3,1", "Prüfer": "Grüße"} for row in rows]
    write_rows("back.csv", sorted(rows, key=lambda row: row["id"])[5:], "cp1252", ";")
    report = calibrate("study", "back.csv", "--save", "--json").json
    assert (report["version"], report["weighted"]["population"]) == (2, 1000)
    assert {tier: route for tier, route, _ in saved.run(ROUTES)} == {
        "high": "spot_check",
        "medium": "human_review",
        "low": "human_review",
    }
    assert saved.value("SELECT count(*) FROM calibration.reviews JOIN documents USING (id)") == 180 + 160 - 5
    assert "stays in force" in calibrate("study", "sheet.csv", "--save").out


def test_saving_again_adds_nothing_and_a_top_up_merges(saved, calibrate):
    first = saved.run("SELECT saved_at FROM calibration.studies")
    assert not calibrate("study", "sheet.csv", "--save", "--json").json["new_version"]
    calibrate("sample", "--out", "more.csv", "--top-up")
    report = calibrate("study", fill("more.csv", high=60, medium=48), "--save", "--json").json
    assert [(t["n"], t["hits"]) for t in report["tiers"]] == [(120, 117), (120, 96), (60, 30)]
    assert saved.run("SELECT saved_at FROM calibration.studies") == first
    served = "SELECT confidence_calibrated, routing_version FROM calibration.documents_routed WHERE id = '0001'"
    assert saved.run(served) == [(117.5 / 121, 2)]


def test_what_the_study_did_not_cover_goes_to_a_person_at_once(documents, calibrate):
    calibrate("sample", "--out", "sheet.csv", "--size", 50, source=SOURCE | {"segment": "kind"})
    calibrate("study", fill("sheet.csv", high=48, medium=40, low=20), "--save")
    documents.run(
        """INSERT INTO documents VALUES ('a', 'high', '3.10', 'letter'), ('b', NULL, '3.10', 'letter'),
        ('c', 'high', '4', 'letter'), ('d', 'high', '3.10', 'receipt'), ('e', 'high', NULL, 'letter')"""
    )
    query = "SELECT route, reason, confidence_calibrated FROM calibration.documents_routed WHERE id >= 'a' ORDER BY id"
    doubts = ("unknown_tier", "model_not_studied", "not_studied", "model_not_studied")
    assert documents.run(query) == [
        ("auto_process", "well_calibrated", 48.5 / 51),
        *(("human_review", reason, None) for reason in doubts),
    ]
    green, alerts = run_job("tier_routing", segment="kind")
    assert (green, list(alerts)) == (False, ["study_coverage"])
    assert "'4' (1 row)" in alerts["study_coverage"]


def test_a_model_that_only_a_top_up_saw_is_not_covered(documents, calibrate):
    calibrate("sample", "--out", "sheet.csv", source=SOURCE)
    calibrate("study", fill("sheet.csv", high=60, medium=48, low=20), "--save")
    documents.run("UPDATE documents SET model_id = 'v2' WHERE kind = 'letter'")
    calibrate("sample", "--out", "more.csv", "--top-up")
    assert {row["confidence"] for row in read_rows("more.csv")} == {"medium"}
    result = calibrate("study", fill("more.csv", medium=48), "--save")
    assert (result.code, "'v2' (500 rows)" in result.out) == (1, True)
    assert set(documents.run(BY_MODEL)) == {("3.10", "auto_process"), ("3.10", "spot_check"), ("v2", "human_review")}


def test_models_share_a_sample_unless_one_is_rare(documents, calibrate):
    documents.run("UPDATE documents SET model_id = id::int % 3")
    calibrate("sample", "--out", "sheet.csv", source=SOURCE)
    assert calibrate("study", fill("sheet.csv", **GOOD), "--save").code == 0
    assert ("high", "auto_process", 700) in documents.run(ROUTES)
    calibrate("sample", "--out", "next.csv", "--size", 100)
    rows = marked(read_rows("next.csv"), high=100, medium=80, low=0)
    rare = [row for row in rows if (row["model"], row["confidence"]) == ("0", "high")]
    calibrate("study", write_rows("next.csv", [row for row in rows if row not in rare[2:]]), "--save")
    routes = set(documents.run(BY_MODEL))
    assert {("0", "human_review"), ("0", "spot_check"), ("1", "auto_process")} <= routes
    assert ("0", "auto_process") not in routes


def test_editing_a_sheet_of_ones_own_renews_nothing(documents, calibrate):
    rows = [{"id": f"{k:04}", "confidence": "high", "correct": 1} for k in range(1, 200)]
    source = SOURCE | {"model": ""}
    calibrate("study", write_rows("own.csv", rows[:60]), "--save", source=source)
    documents.run("UPDATE calibration.studies SET saved_at = now() - interval '100 days'")
    for edited in (rows[1:60], rows[:61]):
        assert "keeps its age" in calibrate("study", write_rows("own.csv", edited), "--save").out
    assert "without ids" in calibrate("study", plain_sheet(high=(59, 59)), "--save").err
    assert documents.run(REASONS) == [("study_expired",)]
    calibrate("study", write_rows("own.csv", rows[100:]), "--save")
    assert ("high", "auto_process", 700) in documents.run(ROUTES)
    assert "saved already" in calibrate("study", write_rows("own.csv", rows), "--save").err


def test_saving_again_does_not_credit_a_new_model(documents, calibrate):
    rows = [{"id": f"{k:04}", "confidence": "high", "correct": 1} for k in range(1, 61)]
    calibrate("study", write_rows("own.csv", rows), "--save", source=SOURCE)
    documents.run("UPDATE documents SET model_id = 'v2'")
    calibrate("study", "own.csv", "--save")
    assert documents.run(BY_MODEL) == [("v2", "human_review")]


def test_a_study_does_not_serve_another_confidence_column(saved, calibrate):
    saved.run("ALTER TABLE documents ADD second tier; UPDATE documents SET second = confidence")
    run_job("tier_routing", confidence="second")
    assert saved.run(REASONS) == [("not_studied",)]
    said = 'source.confidence = "confidence", not "second"'
    assert said in calibrate("study", "sheet.csv", "--save", source=SOURCE | {"confidence": "second"}).err
    assert said in calibrate("sample", "--out", "more.csv", "--top-up").err


def test_a_top_up_keeps_the_saved_segment(documents, calibrate):
    calibrate("sample", "--out", "sheet.csv", source=SOURCE | {"segment": "kind"})
    calibrate("study", fill("sheet.csv", **GOOD), "--save")
    documents.run("ALTER TABLE documents ADD sort text; UPDATE documents SET sort = kind")
    assert 'segment = "kind"' in calibrate("study", "sheet.csv", "--save", source=SOURCE | {"segment": "sort"}).err
    assert 'segment = "kind"' in calibrate("sample", "--out", "more.csv", "--top-up", source=SOURCE).err
    assert documents.run("SELECT segment_by, total FROM calibration.studies") == [("kind", 1000)]


def test_an_old_study_stops_serving_with_no_run(saved):
    saved.run("UPDATE calibration.studies SET saved_at = now() - interval '91 days 23 hours'")
    assert run_job("tier_routing") == (True, {})
    assert ("high", "auto_process", 700) in saved.run(ROUTES)
    saved.run("UPDATE calibration.studies SET saved_at = now() - interval '93 days 1 hour'")
    assert saved.run("SELECT DISTINCT route, reason FROM calibration.documents_routed") == [
        ("human_review", "study_expired")
    ]
    green, alerts = run_job("tier_routing")
    assert (green, list(alerts)) == (False, ["study_fresh"])
    assert "saved 93 days ago" in alerts["study_fresh"]


def test_where_leaves_a_retired_model_out_of_the_sample_and_the_check(documents, calibrate):
    documents.run("UPDATE documents SET model_id = 'old' WHERE id <= '0300'")
    calibrate("sample", "--out", "sheet.csv", source=SOURCE | {"where": "model_id LIKE '3.%' -- in use"})
    assert min(ids("sheet.csv")) > "0300"
    assert calibrate("study", fill("sheet.csv", **GOOD), "--save", "--json").json["status"] == "pass"
    assert ("high", "human_review", 300) in documents.run(ROUTES)


def test_a_crash_after_saving_says_why(documents, calibrate):
    documents.run("CREATE SCHEMA calibration; CREATE TABLE calibration.documents_routed ()")
    calibrate("sample", "--out", "sheet.csv", source=SOURCE)
    result = calibrate("study", fill("sheet.csv", **GOOD), "--save")
    assert result.code == 2
    assert "the verdicts are saved, but the routing job failed: calibration.documents_routed exists" in result.err


def test_before_any_study_the_view_sends_all_to_a_person(documents):
    assert "No study has been saved" in run_job("tier_routing")[1]["study_fresh"]
    assert {route for _, route, _ in documents.run(ROUTES)} == {"human_review"}


def test_the_view_respects_the_readers_privileges_and_uninstall_removes_all(saved, calibrate):
    reader = saved.role("reader")
    saved.run(f"GRANT USAGE ON SCHEMA calibration TO {reader.user}")
    saved.run(f"GRANT SELECT ON calibration.documents_routed TO {reader.user}")
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        reader.run(ROUTES)
    saved.run(
        f"""GRANT SELECT ON documents TO {reader.user}; ALTER TABLE documents ENABLE ROW LEVEL SECURITY;
        CREATE POLICY few ON documents USING (id < '0004')"""
    )
    assert reader.run(ROUTES) == [("high", "auto_process", 3)]
    assert calibrate("uninstall", "--yes").code == 0
    assert saved.value("SELECT to_regnamespace('calibration')") is None
    assert saved.columns("documents") == ["id", "confidence", "model_id", "kind", "answer"]


def test_the_scheduled_sample_is_handed_out_until_it_is_saved(documents, calibrate):
    assert run_job("quarterly_sample")[0]
    assert not list(Path().iterdir())
    documents.run("INSERT INTO documents SELECT 'new' || k, 'high', '3.10' FROM generate_series(1, 5000) k")
    assert run_job("quarterly_sample")[0]
    assert "the schedule drew" in calibrate("sample", "--out", "sheet.csv", source=SOURCE).out
    assert all(key.isdigit() for key in ids("sheet.csv"))
    calibrate("study", fill("sheet.csv", **GOOD), "--save")
    assert "the schedule drew" not in calibrate("sample", "--out", "next.csv").out


@pytest.mark.parametrize(
    ("kind", "value"), [("bigint", "9007199254740993 + k"), ("uuid", "md5(k::text)::uuid"), ("text", "'=%:' || k")]
)
def test_ids_survive_whatever_happens_to_their_cell(empty, calibrate, kind, value):
    empty.run(
        f"CREATE TABLE documents AS SELECT ({value})::{kind} id, ' High' confidence FROM generate_series(1, 60) k"
    )
    calibrate("sample", "--out", "sheet.csv", source={"table": "documents"})
    write_rows("sheet.csv", [row | {"id": "9,0072E+15"} for row in marked(read_rows("sheet.csv"), high=60)])
    assert 'Set scale = "tiers"' in calibrate("study", "sheet.csv", "--save").out
    assert empty.value("SELECT count(*) FROM calibration.reviews r JOIN documents d ON d.id::text = r.id") == 60
    assert empty.run(ROUTES) == [("high", "auto_process", 60)]


def test_a_sheet_of_ones_own_must_match_the_table(documents, calibrate):
    rows = [{"id": k, "confidence": "high", "correct": 1} for k in range(1, 61)]
    result = calibrate("study", write_rows("own.csv", rows), "--save", source=SOURCE)
    assert "line 2: public.documents has no row with the id '1'" in result.err
    assert "which model" in calibrate("study", plain_sheet(high=(60, 60)), "--save").err
    assert documents.value("SELECT to_regnamespace('calibration')") is None
    calibrate("study", write_rows("own.csv", [row | {"id": f"{row['id']:04}"} for row in rows]), "--save")
    assert ("high", "auto_process", 700) in documents.run(ROUTES)


def test_a_segment_may_come_from_the_join_table(documents, calibrate):
    documents.run("CREATE TABLE kinds AS SELECT unnest(ARRAY['invoice', 'letter']) id, 'paper' family")
    joined = {"match": "kind", "join_table": "kinds", "segment": "kinds.family"}
    calibrate("sample", "--out", "sheet.csv", source=SOURCE | joined)
    assert calibrate("study", fill("sheet.csv", **GOOD), "--save", "--json").json["tiers"][0]["segment"] == "paper"
    assert ("high", "auto_process", 700) in documents.run(ROUTES)


def test_sqlite_routes_too(calibrate, monkeypatch):
    with closing(sqlite3.connect("calls.db", isolation_level=None)) as db:
        db.execute("CREATE TABLE documents (id INTEGER PRIMARY KEY, confidence TEXT)")
        db.executemany("INSERT INTO documents VALUES (?, 'high')", [(k,) for k in range(70)])
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", "sqlite:///calls.db")
        calibrate("sample", "--out", "sheet.csv", source=SOURCE)
        calibrate("study", fill("sheet.csv", high=50), "--save")
        query = "SELECT DISTINCT route FROM calibration_documents_routed"
        assert db.execute(query).fetchall() == [("spot_check",)]
        db.execute("UPDATE calibration_studies SET saved_at = datetime('now', '-93 days')")
        assert db.execute(query).fetchall() == [("human_review",)]


@pytest.mark.parametrize(
    ("source", "daily", "routing"), [({}, True, False), ({"scale": "tiers"}, True, True), (SOURCE, False, True)]
)
def test_only_definitions_that_can_work_exist(source, daily, routing):
    repository = calibration_definitions(parse_settings({"source": source})).get_repository_def()
    schedules = {schedule.job_name: schedule for schedule in repository.schedule_defs}
    assert set(schedules) == {*["daily_calibration"] * daily, *["tier_routing", "quarterly_sample"] * routing}
    assert repository.has_sensor_def("calibration_alerts")
    if routing:
        assert schedules["quarterly_sample"].cron_schedule == "0 6 1 1,4,7,10 *"


def test_a_segment_and_a_model_of_any_length_get_their_routes(documents, calibrate):
    noise = "(SELECT string_agg(md5(k::text), '') FROM generate_series(1, 100) k)"
    documents.run(f"UPDATE documents SET kind = {noise}, model_id = reverse({noise})")
    calibrate("sample", "--out", "sheet.csv", source=SOURCE | {"segment": "kind"})
    assert calibrate("study", fill("sheet.csv", **GOOD), "--save", "--json").json["status"] == "pass"
    assert ("high", "auto_process", 700) in documents.run(ROUTES)


def test_the_routed_view_is_repaired_after_a_rename(saved, calibrate):
    saved.run("ALTER TABLE documents RENAME model_id TO llm")
    assert "documents_routed cannot be read" in calibrate("doctor", source=SOURCE | {"model": "llm"}).out
    assert calibrate("repair").code == calibrate("doctor").code == 0
    assert ("high", "auto_process", 700) in saved.run(ROUTES)
