"""What the asset pages end on, read from Dagster's own storage."""

from datetime import timedelta

import dagster as dg

from calibration_pipeline.checks import runbook
from calibration_pipeline.cli.home import dagster_home
from calibration_pipeline.orchestration.launch import open_instance
from calibration_pipeline.orchestration.metadata import as_text
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.in_dagster import definitions, materialize
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents, fill

YESTERDAY = FIT_DATE - timedelta(1)
ROWS_USABLE = dg.AssetCheckKey(dg.AssetKey("settled_rows"), "rows_usable")
NOTHING_OPEN = dg.AssetCheckKey(dg.AssetKey("being_served"), "nothing_open")


def page(instance, asset):
    made = instance.get_latest_materialization_event(dg.AssetKey(asset)).asset_materialization
    return {name: entry.value for name, entry in made.metadata.items()}


def results(instance, check):
    """The latest first."""
    return [each.evaluation for each in instance.event_log_storage.get_asset_check_execution_history(check, limit=20)]


def tick(instance):
    with dg.build_sensor_context(instance) as context:
        definitions().resolve_sensor_def("keep_pages_current").evaluate_tick(context)


def test_older_dates_keep_their_results_and_neither_cover_nor_freshen_the_newest(db, instance, calibrate):
    column = dg.AssetKey("calibrated_column")
    materialize(instance)
    made_at = instance.get_latest_materialization_event(column).timestamp
    materialize(instance, YESTERDAY)
    materialize(instance, YESTERDAY - timedelta(1), only=["settled_rows"])
    tick(instance)
    last = instance.get_latest_materialization_event(column)
    assert (last.asset_materialization.partition, last.timestamp) == (str(FIT_DATE), made_at)
    dates = [result.partition for result in results(instance, ROWS_USABLE)]
    assert (dates, instance.get_runs_count()) == (["2026-03-01", "2026-02-27", "2026-02-28", "2026-03-01"], 3)

    before = instance.event_log_storage.get_maximum_record_id()
    tick(instance)
    assert instance.event_log_storage.get_maximum_record_id() == before

    calibrate("rollback", YESTERDAY)
    tick(instance)
    served = page(instance, "being_served")
    assert served["single: serving"].startswith(f"The map of {YESTERDAY}, revision 1, since ")
    assert f"Rolled back to {YESTERDAY}" in results(instance, NOTHING_OPEN)[0].description


def test_a_crash_is_open_and_its_checks_say_why_they_were_not_judged(db, instance):
    db.run("ALTER TABLE ai_predictions RENAME confidence TO sureness")
    materialize(instance)
    tick(instance)
    for check, severity in ((ROWS_USABLE, "WARN"), (NOTHING_OPEN, "ERROR")):
        result = results(instance, check)[0]
        assert (result.passed, result.severity.value) == (False, severity)
        assert "run of 2026-03-01 crashed" in result.description
        assert "has no column 'confidence'" in result.description


def test_the_audit_leads_with_its_conclusion_and_a_table_that_is_cut_says_so(db, instance):
    db.run("UPDATE ai_predictions SET model_id = 'm' || id % 24")
    shown = materialize(instance, only=["settled_rows", "calls_by_arity", "confidence_audit"]).assets
    audit = shown["confidence_audit"]
    assert list(audit)[:2] == ["conclusion", "what to do"]
    assert len(audit["most overstated models (20 of 24)"].records) == 20


def test_every_route_is_shown_with_its_probability(empty, calibrate):
    create_documents(empty)
    empty.run("UPDATE documents SET kind = 'k' || id::int % 8")
    calibrate("sample", "--out", "sheet.csv", source=SOURCE | {"segment": "kind"}, tiers={"min_n": 10})
    calibrate("study", fill("sheet.csv", high=60, medium=20, low=5), "--save")
    with open_instance(dagster_home()) as instance:
        routes = [record.data for record in page(instance, "routing_table")["routes"].records]
    stored = empty.run("SELECT segment, tier, round(probability::numeric, 4)::float8 FROM calibration.routes")
    assert len(routes) == 24
    assert {(route["segment"], route["tier"], route["probability"]) for route in routes} == set(stored)


def test_a_tier_check_has_its_own_section_of_the_runbook():
    specs = {spec.name: spec for asset in definitions(source=SOURCE).assets for spec in asset.check_specs}
    assert specs["tier_min_n"].description.endswith(runbook.section("tier_min_n"))


def test_a_name_in_a_description_is_not_markdown():
    assert as_text("min_n of '_a_ *b* [c](d) <e>'") == r"min_n of '\_a_ \*b\* [c]\(d) \<e>'"
