from dataclasses import replace

import pytest

from calibration_pipeline.report.html import render_html
from calibration_pipeline_tests.report.samples import HOSTILE, SPELLED_OUT
from calibration_pipeline_tests.support.browser import browser_page


@pytest.fixture(scope="module")
def page():
    with browser_page() as blank:
        yield blank


@pytest.fixture
def visit(page, tmp_path):
    """Open a report from a file, and return the addresses of whatever else the browser asked for."""

    def open_report(report, trend=(), width=1280):
        path, requests = tmp_path / "report.html", []
        path.write_text(render_html(report, trend), encoding="utf-8")
        page.set_viewport_size({"width": width, "height": 900})
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        return [url for url in requests if url != path.as_uri()]

    return open_report


def rows(page, section):
    return [" ".join(row.split()) for row in page.locator(f"#{section} tbody tr").all_inner_texts()]


def test_an_audit_shows_verdict_diagram_and_tables(page, visit, faulty):
    visit(faulty)
    assert page.inner_text("#verdict").startswith(faulty.conclusion.headline)
    assert faulty.summary[0] in page.inner_text("#reliability")
    assert "confidence 8 or above reach 70% accuracy" in page.inner_text("#verdict")
    assert "15.0 points below confidence 4" in page.inner_text(".finding")
    assert page.get_by_role("img", name="All calls: hit rate by confidence").is_visible()
    assert "5 1,000 50.0% 45.0% 41.9% to 48.1% below 4" in rows(page, "reliability")
    assert rows(page, "tail") == ["9 and 10 140 92.9% 78.6% 71.1% to 84.6%"]
    assert "1 excluded (no outcome: 1)" in page.inner_text("#basis")


def test_users_text_stays_text_and_nothing_is_fetched(page, visit, faulty):
    assert visit(replace(faulty, source=HOSTILE, notes=[HOSTILE])) == []
    assert page.locator("script, img").count() == 0
    assert page.title() == f"Confidence audit of {SPELLED_OUT}"
    assert [page.inner_text(where) for where in (".note", "#models td", "#segments td")] == [SPELLED_OUT] * 3


def test_a_run_tells_its_story_in_order(page, visit, run, history):
    visit(run, history.fits)
    sections = page.eval_on_selector_all("section", "all => all.map(section => section.id)")
    assert sections == ["verdict", "checks", "reliability", "tail", "scores", "models", "trend", "runbook", "basis"]
    assert "Withheld: two-way calls." in page.inner_text("#publishing")
    assert page.locator("#scores h3").all_inner_texts() == ["Single calls", "Two-way calls WITHHELD"]
    assert rows(page, "scores")[0] == f"Map {run.groups[0].holdout.brier:.4f} {run.groups[0].holdout.log_loss:.4f}"
    assert len(rows(page, "models")) == 4
    assert page.locator("#trend svg").count() == 2


def test_one_fit_date_is_no_trend(page, visit, run, history):
    visit(run, history.fits[1:])
    assert "A trend needs maps from two fit dates" in page.inner_text("#trend")


def test_the_page_fits_a_phone(page, visit, faulty):
    visit(replace(faulty, source="x" * 200), width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_tiers_show_no_stated_probability(page, visit, tiers):
    visit(tiers)
    assert "high 100 72.0% 62.5% to 79.9%" in rows(page, "reliability")
    assert not {"Stated", "Bias", "ECE", "Brier", "MCB"} & set(page.locator("th").all_inner_texts())


def test_no_usable_call_gives_a_verdict_and_no_diagram(page, visit, empty_audit):
    visit(empty_audit)
    assert page.inner_text("#verdict").startswith("No usable calls")
    assert page.locator("svg").count() == 0
