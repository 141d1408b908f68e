from datetime import date
from pathlib import Path

import pytest

from calibration_pipeline.config import Window
from calibration_pipeline_tests.support.calls import FIT_DATE, checksum
from calibration_pipeline_tests.support.postgres import PASSWORD
from calibration_pipeline_tests.support.running import TABLE, run
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents


@pytest.fixture
def live(db):
    """Calls that go on until today."""
    shift = f"interval '{(Window().today() - FIT_DATE).days} days'"
    db.run(f"UPDATE matches SET kickoff_at = kickoff_at + {shift}, settled_at = settled_at + {shift}")
    db.run(f"UPDATE ai_predictions SET created_at = created_at + {shift}")
    return db


@pytest.fixture
def doctor(calibrate):
    def lines(**sections):
        result = calibrate("doctor", "--json", **sections | {"publish": TABLE | sections.get("publish", {})})
        assert result.code == (2 if result.json["status"] == "fail" else 0)
        assert PASSWORD not in result.out
        return {check["name"]: check for check in result.json["checks"]}

    return lines


def having(status, lines):
    return [name for name, line in lines.items() if line["status"] == status]


def test_a_sound_database_passes_and_is_left_alone(live, calibrate, monkeypatch):
    monkeypatch.setenv("CALIBRATION_WEBHOOK_URL", "https://hooks.invalid/secret")
    before, result = checksum(live, "*"), calibrate("doctor", publish=TABLE)
    *lines, verdict = result.out.splitlines()
    assert (result.code, verdict, {line.split()[0] for line in lines}) == (0, "A run can work.", {"PASS"})
    assert "prepared SELECT *" in result.out
    assert "secret" not in result.out
    assert (checksum(live, "*"), live.value("SELECT to_regnamespace('calibration')")) == (before, None)


def test_it_goes_on_after_a_failure(db, doctor, monkeypatch):
    lines = doctor(source={"tabel": "x"})
    assert (having("fail", lines), lines["connection"]["status"]) == (["settings"], "pass")
    assert "hit_values" in doctor(source={"outcome": "pick"})["source"]["message"]
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", db.url + "_gone")
    lines = doctor(source={})
    assert (having("fail", lines), lines["telemetry"]["status"]) == (["connection"], "pass")


def test_the_fixes_as_printed_let_a_bare_role_run(live, doctor, monkeypatch):
    role = live.role("bare")
    live.run("ALTER TABLE matches ENABLE ROW LEVEL SECURITY")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", role.url)
    lines = doctor()
    assert having("fail", lines) == ["privileges", "hazards", "row_security", "late_outcomes", "windows"]
    live.run(lines["privileges"]["fix"] + lines["row_security"]["fix"].partition(";")[0])
    assert having("fail", doctor()) == []
    assert run(role, Window().today())["column"]
    assert having("fail", doctor()) == []
    assert "history" in having("fail", doctor(source={"scale": "0-20"}))
    other = live.role("other")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", other.url)
    assert "the fit history belongs to" in doctor()["privileges"]["message"]


def test_tier_studies_need_nothing_of_the_daily_fit(empty, doctor):
    create_documents(empty)
    lines = doctor(source=SOURCE)
    assert (having("fail", lines), "windows" in lines) == ([], False)
    assert "1,000 of 1,000" in lines["tiers"]["message"]
    assert having("fail", doctor(source=SOURCE | {"confidence": "kind"})) == ["tiers"]
    assert having("fail", doctor(source=SOURCE | {"segment": "gone"})) == ["source"]


def test_ids(live, doctor):
    live.run("ALTER TABLE ai_predictions DROP CONSTRAINT ai_predictions_pkey")
    assert doctor()["id"]["fix"] == 'CREATE UNIQUE INDEX CONCURRENTLY ON "public"."ai_predictions" ("id");'
    live.run("UPDATE ai_predictions SET id = 1 WHERE id = 2")
    lines = doctor()
    assert having("fail", lines) == ["id"]
    assert "more than one row with id = 1" in lines["id"]["message"]


def test_dropped_columns_use_up_slots(live, doctor):
    def waste(n):
        for verb in ("ADD c{} int", "DROP c{}"):
            live.run(f"ALTER TABLE ai_predictions {', '.join(map(verb.format, range(n)))}")

    waste(1588)
    assert doctor()["column_slots"]["fix"] == "Set keep = 3 under [publish]."
    waste(4)
    assert having("fail", doctor()) == ["column_slots"]
    assert having("fail", doctor(publish={"target": "view"})) == []


def test_windows_fail_only_when_no_group_would_publish(live, doctor):
    assert doctor(checks={"min_holdout_n": 220})["windows"]["status"] == "warn"
    thin = doctor(checks={"min_holdout_n": 500})["windows"]
    assert (thin["status"], "would pass" in thin["message"]) == ("fail", True)
    live.run("UPDATE ai_predictions SET confidence = 70")
    assert "off the scale 1-10" in doctor(checks={})["windows"]["message"]


def test_data_from_the_past_only_warns(db, doctor):
    windows = doctor()["windows"]
    assert (windows["status"], "No call was settled" in windows["message"]) == ("warn", True)


def test_an_open_transaction_is_named_even_if_its_age_is_hidden(live, doctor, monkeypatch):
    role = live.role("pipeline")
    with live.connect(autocommit=False) as other:
        other.execute("SELECT FROM ai_predictions LIMIT 1")
        assert doctor()["transactions"]["status"] == "pass"
        ending = f"pg_terminate_backend({other.info.backend_pid})"
        assert ending in doctor(publish={"wait_seconds": 0.01})["transactions"]["fix"]
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", role.url)
        assert "age hidden" in doctor()["transactions"]["message"]


@pytest.mark.parametrize(
    ("text", "status"), [("telemetry:\n  enabled: false", "pass"), ("", "warn"), ("telemetry: [", "fail")]
)
@pytest.mark.parametrize("home", ["named", ""])
def test_telemetry(doctor, monkeypatch, home, text, status):
    monkeypatch.setenv("DAGSTER_HOME", home)
    folder = Path(home or ".calibration/dagster")
    folder.mkdir(parents=True)
    (folder / "dagster.yaml").write_text(text)
    assert doctor()["telemetry"]["status"] == status


def test_expired_acceptances_and_no_webhook_are_warnings(doctor):
    entries = [{"check": "map_drift", "reason": r, "until": date(y, 1, 1)} for r, y in (("old", 2020), ("new", 2999))]
    lines = doctor(accept=entries)
    assert having("warn", lines) == ["acceptances", "webhook"]
    assert lines["acceptances"]["message"] == "Expired: map_drift ('old') on 2020-01-01."


@pytest.mark.parametrize("target", ["table", "view"])
@pytest.mark.parametrize(
    ("migration", "source", "said"),
    [
        ("RENAME confidence TO sureness", {"confidence": "sureness"}, "cannot be read"),
        ("ALTER id TYPE bigint", {}, "made for an id of type integer, which is now bigint"),
    ],
)
def test_views_that_a_migration_broke_are_found_and_repaired(live, doctor, calibrate, target, migration, source, said):
    live.run("ALTER TABLE ai_predictions ALTER id TYPE integer")
    run(live, Window().today(), publish={"target": target})
    served = checksum(live, "*", "calibration.ai_predictions_current")
    assert doctor(publish={"target": target})["views"]["status"] == "pass"
    live.run(f"ALTER TABLE ai_predictions {migration}")
    for settings in ({}, source):
        views = doctor(source=settings, publish={"target": target})["views"]
        assert (views["status"], said in views["message"], "`calibrate repair`" in views["fix"]) == ("fail", True, True)
    assert calibrate("repair").code == 0
    assert doctor(source=source, publish={"target": target})["views"]["status"] == "pass"
    assert checksum(live, "*", "calibration.ai_predictions_current") == served
    plan = live.run("EXPLAIN SELECT * FROM calibration.ai_predictions_current WHERE id = 7")
    assert "ai_predictions_pkey" in str(plan)


def test_views_made_for_another_type_are_a_warning(live, doctor):
    run(live, Window().today())
    live.run("ALTER TABLE ai_predictions ALTER created_at TYPE timestamp")
    assert doctor()["views"]["status"] == "warn"


def test_a_renamed_table_keeps_its_history_under_its_old_name(db, calibrate):
    run(db)
    db.run("ALTER TABLE ai_predictions RENAME TO tips")
    assert calibrate("repair", source={"table": "tips", "name": "public.ai_predictions"}).code == 0
    assert db.value("SELECT count(confidence_calibrated) FROM calibration.ai_predictions_current") == 8000
