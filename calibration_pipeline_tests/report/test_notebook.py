"""Audits and maps within a notebook's page."""

import numpy as np
import pytest

import calibration_pipeline as cp
from calibration_pipeline_tests.report.samples import HOSTILE, SPELLED_OUT
from calibration_pipeline_tests.support.browser import browser_page

NOTEBOOK = """<title>notebook</title><div id="own"><h1>A</h1><p class="note">b</p><table><td>c</td></table></div>"""
STYLES = """() => [...document.querySelectorAll("html, body, #own *")].map(element => {
    const style = getComputedStyle(element);
    return [...style].filter(name => !/height|block-size|origin/.test(name)).map(name => style.getPropertyValue(name));
})"""


@pytest.fixture(scope="module")
def page():
    with browser_page() as blank:
        yield blank


def test_fragments_leave_the_page_alone_and_names_stay_text(page, faulty):
    fitted = cp.fit(
        [2, 9] * 4, [0, 0, 1, 1] * 2, counts=[90, 60, 10, 40, 40, 10, 60, 90], model=[HOSTILE] * 4 + ["b"] * 4
    )
    audit = cp.AuditResult(faulty)
    page.set_content(NOTEBOOK)
    before = page.evaluate(STYLES)
    page.set_content(f'{NOTEBOOK}<div id="audit">{audit._repr_html_()}</div><div id="map">{fitted._repr_html_()}</div>')
    assert page.evaluate(STYLES) == before
    assert page.locator("script, img, style").count() == 0
    assert page.inner_text("#audit").startswith(audit.conclusion.headline)
    for cell in ("#audit", "#map"):
        assert SPELLED_OUT in page.locator(f"{cell} td").all_inner_texts()
        assert page.locator(f"{cell} svg").is_visible()
    low, high = fitted.predict([2, 9], model="b")
    assert page.locator("#map tr", has=page.get_by_role("cell", name="b", exact=True)).inner_text().split() == [
        "model",
        "b",
        f"{low:.1%}",
        f"{high:.1%}",
    ]


def test_audits_of_tiers_and_of_nothing_display(tiers, empty_audit):
    assert "medium" in cp.AuditResult(tiers)._repr_html_()
    assert "<svg" not in cp.AuditResult(empty_audit)._repr_html_()


@pytest.mark.parametrize(
    ("scale", "labels"), [("tiers", ["low", "high"]), ("logprob", [-9, -1e-6]), ("score", [-40, 850]), ("1-10", [5, 5])]
)
def test_a_map_has_a_curve_if_it_has_two_labels_in_use(scale, labels):
    shown = cp.fit(np.repeat(labels, 2), [0, 1, 0, 1], counts=[9000, 1, 30, 70], scale=scale)._repr_html_()
    assert ("<polyline" in shown) == (labels[0] != labels[1])
    assert "nan" not in shown
