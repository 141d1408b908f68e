import re
from itertools import pairwise
from pathlib import Path

import dagster as dg
import pytest

from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.config import Window
from calibration_pipeline.orchestration import failures
from calibration_pipeline.orchestration.launch import open_instance
from calibration_pipeline.steps import counting
from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE
from calibration_pipeline_tests.support.in_dagster import definitions, materialize
from calibration_pipeline_tests.support.postgres import PASSWORD, free_port
from calibration_pipeline_tests.support.real_data import REPOSITORY

CHAIN = ["settled_rows", "deduped_calls", "calls_by_arity", "calibration_map", "holdout_score", "calibrated_column"]


def test_the_graph_is_a_chain_with_the_audit_on_the_side():
    defs = definitions()
    dg.Definitions.validate_loadable(defs)
    specs = {spec.key.path[0]: spec for spec in defs.resolve_all_asset_specs()}
    parents = {name: {dep.asset_key.path[0] for dep in spec.deps} for name, spec in specs.items()}
    chain = {child: {parent} for parent, child in pairwise(CHAIN)}
    chain["calibrated_column"] |= {"calls_by_arity", "confidence_audit", "calibration_map"}
    assert parents == {"settled_rows": set(), "being_served": set(), "confidence_audit": {"calls_by_arity"}, **chain}
    last = specs["calibrated_column"]
    assert last.partitions_def.get_last_partition_key() == str(Window().today())
    assert last.freshness_policy


def test_a_named_source_has_asset_keys_of_its_own():
    specs = definitions(source={"name": "eu-bets"}).resolve_all_asset_specs()
    assert {spec.key.path[0] for spec in specs} == {"eu_bets"}


def test_each_asset_shows_what_it_did(db, instance):
    db.run("UPDATE ai_predictions SET model_id = 'only'")
    shown = materialize(instance).assets
    assert (shown["settled_rows"]["rows in"], shown["settled_rows"]["excluded: late"]) == (6400, 0)
    assert [shown["deduped_calls"][key] for key in ("rows in", "rows out", "rule")] == [6400, 3200, "latest"]
    assert sum(n for key, n in shown["calls_by_arity"].items() if ": n " in key) == 3200
    band = db.value(f"SELECT max({COLUMN}) FROM ai_predictions WHERE length(pick) = 1")
    assert shown["calibration_map"]["single: band high"] == round(band, 4)
    assert shown["holdout_score"]["single: skill"] > 0
    assert (shown["calibrated_column"]["column"], shown["calibrated_column"]["rows_written"]) == (COLUMN, 8000)


def test_steps_run_apart_count_once_and_leave_no_files(db, instance, monkeypatch):
    scans, scan_for = [], counting.scan_for
    monkeypatch.setattr(counting, "scan_for", lambda *a, **k: scans.append(a) or scan_for(*a, **k))
    assert all(materialize(instance, only=[asset]).green for asset in [*CHAIN[:-1], "confidence_audit", CHAIN[-1]])
    assert (len(scans), db.dated_columns(), list(Path().iterdir())) == (1, [COLUMN], [])
    assert db.value("SELECT count(DISTINCT check_name) FROM calibration.verdicts") == 10


def test_the_last_asset_alone_cannot_get_round_a_check(db, instance):
    strict = {"checks": {"min_train_n": 10_000}}
    assert "has not been counted" in materialize(instance, only=CHAIN[-1:], **strict).failure
    materialize(instance, only=[*CHAIN[:3], "confidence_audit"], **strict)
    assert "has not run on the newest counts" in materialize(instance, only=CHAIN[-1:], **strict).failure
    materialize(instance, only=CHAIN[3:5], **strict)
    assert "Too few single calls" in materialize(instance, only=CHAIN[-1:], **strict).failure
    assert "has not been counted with these settings" in materialize(instance, only=CHAIN[-1:]).failure
    assert db.dated_columns() == []


@pytest.mark.parametrize(("trouble", "retries"), [("unreachable", 3), ("no table", 0)])
def test_only_connection_errors_are_retried(empty, instance, monkeypatch, trouble, retries):
    monkeypatch.setattr(failures, "FIRST_WAIT_SECONDS", 0)
    if trouble == "unreachable":
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", f"postgresql://me:{PASSWORD}@127.0.0.1:{free_port()}/calls")
    run = materialize(instance)
    assert (run.green, run.result.retry_attempts_for_node("settled_rows")) == (False, retries)
    assert ("cannot reach" if retries else "does not exist") in run.failure
    assert PASSWORD not in repr(instance.all_logs(run.result.run_id))


def test_a_failed_scan_leaves_a_run(db, calibrate):
    result = calibrate("run", "--date", FIT_DATE, source={"where": "1 / (confidence - 4) = 1"})
    with open_instance(dagster_home()) as instance:
        (run,) = instance.get_runs()
        assert (result.code, run.is_failure) == (2, True)
        assert "division by zero" in failures.crash_reason(instance, run)


def test_only_one_folder_uses_dagsters_private_names():
    package = REPOSITORY / "calibration_pipeline"
    private = re.compile(r"dagster\w*\._|from dagster\S* import .*\b_")
    users = {path.parent for path in package.rglob("*.py") if private.search(path.read_text())}
    assert users == {package / "orchestration" / "internals"}
