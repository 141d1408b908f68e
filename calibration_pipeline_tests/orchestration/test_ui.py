"""The real Dagster UI and daemon: what the engineer on call sees, and a backfill launched from there."""

import shutil
import sys
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from calibration_pipeline_tests.support.browser import browser_page
from calibration_pipeline_tests.support.calls import FIT_DATE, healthy, load
from calibration_pipeline_tests.support.real_data import REPOSITORY
from calibration_pipeline_tests.support.ui import dagster_ui, eventually

PATIENTLY = {"timeout": 60_000}


def test_a_failed_check_shows_its_message_table_and_diagram_and_pages(empty, calibrate, webhook):
    load(empty, rate=lambda c: np.where((c["confidence"] == 6) & (c["pick"].str.len() == 1), 0.15, healthy(c)))
    assert calibrate("run", "--date", FIT_DATE).code == 1
    with (
        Path("said").open("w") as said,
        dagster_ui([sys.executable, "-m", "calibration_pipeline", "ui"], stderr=said) as ui,
        browser_page() as page,
    ):
        alert = eventually(lambda: webhook.texts)[0]
        (link,) = (line for line in alert.splitlines() if line.startswith(ui.url))
        assert f"ERROR confidence_monotonic: {link}\n" in Path("said").read_text()
        page.goto(link)
        expect(page.get_by_text("Single calls at confidence 6 hit")).to_be_visible(**PATIENTLY)
        expect(page.get_by_role("cell", name="6 hits 1").last).to_be_visible()
        expect(page.get_by_text("Runbook, for when it fails.")).to_be_visible()
        page.get_by_text("[Show Markdown]").first.click()
        diagram = page.get_by_role("img", name="Reliability diagram").first
        expect(diagram).to_be_visible(**PATIENTLY)
        assert diagram.evaluate("image => image.naturalWidth") > 100
        assert "ERROR on 2026-03-01: confidence_monotonic" in alert


def test_a_backfill_under_plain_dagster_dev_scans_once_writes_once_and_sends_one_summary(db, webhook):
    for name in ("workspace.yaml", "dagster.yaml"):
        shutil.copy(REPOSITORY / name, name)
    Path("calibration.toml").write_text('publish.target = "table"')
    with dagster_ui([sys.executable, "-m", "dagster", "dev"]) as ui:
        ui.backfill(assetSelection=ui.assets(), partitionNames=["2026-02-26", "2026-02-27", "2026-02-28"])
        (summary,) = eventually(lambda: [text for text in webhook.texts if "Backfill" in text])
    assert "2026-02-26 to 2026-02-28: 3 new." in summary
    assert db.dated_columns() == [f"confidence_calibrated_202602{day}" for day in (26, 27, 28)]
    assert db.value("SELECT count(DISTINCT counted_at) FROM calibration.fits WHERE fit_date < '2026-03-01'") == 1
    assert db.value("SELECT n_tup_upd FROM pg_stat_user_tables WHERE relname = 'ai_predictions'") <= 8000
