"""A bad morning in the real UI, as the engineer on call goes through it."""

import re
import sys
from datetime import timedelta

from playwright.sync_api import expect

from calibration_pipeline_tests.support.browser import browser_page
from calibration_pipeline_tests.support.calls import FIT_DATE
from calibration_pipeline_tests.support.ui import dagster_ui, eventually

YESTERDAY = FIT_DATE - timedelta(1)
NEWEST = "match_id IN (SELECT id FROM matches WHERE settled_at >= '2026-02-28')"
CHECKS = """{ assetNodes { assetChecksOrError { ... on AssetChecks {
    checks { name executionForLatestMaterialization { status } } } } } }"""


def latest_results(ui):
    """What "Latest check results" counts."""
    checks = (check for node in ui.query(CHECKS) for check in node["assetChecksOrError"]["checks"])
    return {check["name"]: (check["executionForLatestMaterialization"] or {}).get("status") for check in checks}


def shows(page, url, *texts):
    page.goto(url)
    for text in texts:
        expect(page.get_by_text(text).first).to_be_visible(timeout=60_000)


def test_a_failure_outlasts_a_backfill_and_goes_with_a_reexecution_on_mended_rows(db, calibrate):
    db.run(f"UPDATE ai_predictions SET confidence = confidence + 80 WHERE {NEWEST}")
    assert calibrate("run", "--date", FIT_DATE).code == 1
    assert calibrate("backfill", "--from", YESTERDAY, "--to", YESTERDAY).code == 0
    with dagster_ui([sys.executable, "-m", "calibration_pipeline", "ui"]) as ui:
        with browser_page() as page:
            failed = {name for name, status in latest_results(ui).items() if status != "SUCCEEDED"}
            assert failed == {"rows_usable", "nothing_open"}
            shows(page, f"{ui.url}/", "daily_calibration")
            shows(
                page,
                f"{ui.url}/assets/being_served",
                f"rows_usable on {FIT_DATE}",
                f"The map of {YESTERDAY}, revision 1, since",
            )
            shows(
                page,
                f"{ui.url}/assets/calibration_map",
                f"On {FIT_DATE} the map for single calls is withheld by rows_usable",
            )
            shows(
                page,
                f"{ui.url}/assets/settled_rows?view=checks&checkDetail=rows_usable",
                "are malformed",
                "now answers in percent",
            )

            db.run(f"UPDATE ai_predictions SET confidence = confidence - 80 WHERE {NEWEST}")
            runs = "{ runsOrError { ... on Runs { results { id status } } } }"
            shows(page, f"{ui.url}/runs/{ui.query(runs)['results'][-1]['id']}", "Re-execute")
            page.get_by_role("button", name="arrow_drop_down").first.click()
            page.get_by_text("From failure").click()
            eventually(
                lambda: len(found := ui.query(runs)["results"]) == 3 and found[0]["status"] in {"SUCCESS", "FAILURE"}
            )
            assert ui.query(runs)["results"][0]["status"] == "SUCCESS"
            assert latest_results(ui)["rows_usable"] == "SUCCEEDED"
            shows(page, f"{ui.url}/assets/being_served", f"The map of {FIT_DATE}, revision 2, since")

        # Outside the browser's event loop, in which Dagster cannot run.
        assert calibrate("run", "--date", FIT_DATE + timedelta(20)).code == 1
        assert "EXECUTION_FAILED" not in latest_results(ui).values()
        with browser_page() as page:
            shows(
                page,
                f"{ui.url}/assets/holdout_score?view=checks&checkDetail=map_drift",
                re.compile("^Not judged, because source_fresh"),
            )
