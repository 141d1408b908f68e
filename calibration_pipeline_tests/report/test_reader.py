"""What the reader of a page sees in Chromium: on a phone, in the dark, on paper, and with nothing else at hand."""

import base64
import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import calibration_pipeline as cp
from calibration_pipeline.report.html import render_html
from calibration_pipeline.report.plots import reliability_svg
from calibration_pipeline.report.text import printable
from calibration_pipeline.results import Moved
from calibration_pipeline_tests.report.samples import calls_with
from calibration_pipeline_tests.support.browser import browser_page
from calibration_pipeline_tests.support.tiers import write_rows

PHONE, DESKTOP = 390, 1200
LONG = "accounts/acme/models/" + "x" * 120
PERSIAN, EMOJI = "\u0645\u06cc\u200c\u0631\u0648\u0645", "\U0001f469\u200d\U0001f4bb"

# The text of whatever lies beyond the window, or beyond a box that clips or scrolls it.
OUT_OF_VIEW = """() => [...document.querySelectorAll('td, th, p, li, pre, h1, h2, h3, text')].filter(element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const box = range.getBoundingClientRect();
    const frame = (element.closest('svg, [role=region]') ?? document.body).getBoundingClientRect();
    return box.width && (box.left < frame.left - 1 || box.right > Math.min(frame.right, innerWidth) + 1);
}).map(element => element.textContent)"""
# Each text's colour, with the colour behind it.
COLOURS = """() => [...document.querySelectorAll('p, td, th, li, a, h2, .badge, text')].map(element => {
    const paper = element.closest('svg')?.querySelector('rect');
    if (paper) return [getComputedStyle(element).fill, getComputedStyle(paper).fill];
    let behind = element;
    while (getComputedStyle(behind).backgroundColor == 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
    return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
})"""
MARKS = """() => [...document.querySelectorAll('circle, polyline, [stroke-width]')].map(mark => {
    const style = getComputedStyle(mark);
    const paper = getComputedStyle(mark.closest('svg').querySelector('rect')).fill;
    return [style.stroke == 'none' ? style.fill : style.stroke, paper];
})"""


@pytest.fixture(scope="module")
def page():
    with browser_page() as blank:
        yield blank


@pytest.fixture
def show(page):
    def show_page(html, width=DESKTOP, scheme="light", media="screen"):
        page.set_viewport_size({"width": width, "height": 844})
        page.emulate_media(color_scheme=scheme, media=media)
        page.set_content(html)

    return show_page


@pytest.fixture
def study(calibrate):
    """One model's high tier is right 84.6% of the time."""
    counts = [(LONG, "high", 390, 330), ("good", "high", 2000, 1980), ("good", "low", 20, 8)]
    rows = [{"model": m, "segment": LONG, "tier": tier, "n": n, "correct": hits} for m, tier, n, hits in counts]
    calibrate("study", write_rows("counts.csv", rows), "--html", "study.html")
    return Path("study.html").read_text(encoding="utf-8")


def audit_page(frame, **options):
    return render_html(cp.audit(frame, outcome="outcome", **({"scale": "probability"} | options))._report)


def two_models(first, second):
    """Both state 70%, and they are 24 points off in opposite directions."""
    high = calls_with({0.7: (500, 230)}).assign(model=first, kind=first)
    low = calls_with({0.7: (500, 470)}).assign(model=second, kind=second)
    return audit_page(pd.concat([high, low]), model="model", segment="kind", target_accuracy=0.6)


def rgb(colour):
    return [int(part) for part in re.findall(r"\d+", colour)[:3]]


def luminance(colour):
    """WCAG 2's relative luminance."""
    parts = np.array(rgb(colour)) / 255
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


def least_contrast(pairs):
    levels = [sorted(map(luminance, pair)) for pair in set(map(tuple, pairs))]
    return min((lighter + 0.05) / (darker + 0.05) for darker, lighter in levels)


def first_line(page):
    """Its text, and whether it is green."""
    text, colour = page.locator("main p").first.evaluate("line => [line.innerText, getComputedStyle(line).color]")
    red, green, blue = rgb(colour)
    return text, green > max(red, blue)


def test_a_label_that_is_off_leads_with_that_and_is_not_green(page, show):
    show(audit_page(calls_with({0.9: (1000, 550)})))
    assert first_line(page) == ("Overconfident by 35 points: do not read it as a probability", False)
    assert page.locator("main p").nth(1).inner_text().startswith("What to do: Read a calibrated value")
    assert "Every check passed" not in page.inner_text("main")
    show(audit_page(calls_with({0.6: (5000, 3000), 0.9: (5000, 4500)})))
    assert first_line(page) == ("Close to a probability", True)


def test_the_worst_model_and_segment_are_on_a_phones_first_screen(page, show):
    show(two_models("bold", "shy"), PHONE)
    assert not first_line(page)[1]
    for noun in ("model", "segment"):
        said = page.get_by_text(f"Worst {noun}:")
        assert "'bold' is overconfident by 24 points" in said.inner_text()
        assert "'shy' is underconfident by 24 points" in said.inner_text()
        assert said.evaluate("line => line.getBoundingClientRect().bottom < innerHeight")


def test_a_run_that_published_nothing_says_so_first(page, show, run):
    show(render_html(replace(run, published=[])))
    text, green = first_line(page)
    assert ("Nothing was published" in text, green) == (True, False)
    assert "Read the calibrated column" not in page.inner_text("#verdict")


def test_a_study_leads_with_its_conclusion_and_the_next_step(page, show, study):
    show(study)
    assert not first_line(page)[1]
    assert page.locator("main p").nth(1).inner_text().startswith("What to do:")
    assert "84.6%" in page.inner_text("#verdict")


@pytest.mark.parametrize("width", [320, PHONE, DESKTOP])
def test_nothing_is_out_of_view(page, show, width, study, faulty, run, history):
    for html in (study, two_models(LONG, LONG[::-1]), render_html(faulty), render_html(run, history.fits)):
        show(html, width)
        assert page.evaluate(OUT_OF_VIEW) == []
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_on_a_phone_a_route_keeps_its_header_and_a_diagram_its_size(page, show, study, run, history):
    show(study, PHONE)
    route = page.get_by_role("cell", name="auto_process").first
    assert route.evaluate("cell => getComputedStyle(cell, '::before').content") == '"Route"'
    show(render_html(run, history.fits), PHONE)
    sizes = "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.ownerSVGElement.getCTM().a)"
    assert min(page.eval_on_selector_all("svg text", sizes)) >= 10


def test_a_page_holds_the_table_and_the_runbook_of_each_failed_check(page, show, faulty, run, study):
    for html in (render_html(run), study, render_html(faulty)):
        show(html)
        links = page.eval_on_selector_all("a", "all => all.map(link => link.getAttribute('href'))")
        assert len(links) == page.locator(".finding:has(.badge)").count() > 0
        assert all(link.startswith("#") and page.locator(link).count() == 1 for link in links)
    runbook = " ".join(page.inner_text("#runbook").split())
    assert "4 hits 60.0% (n=1,000) 5 hits 45.0% (n=1,000) 15.0 points yes" in runbook
    assert "Whoever reads the raw label is being misled" in runbook
    assert "[[accept]]" in runbook
    assert "`" not in runbook


def test_a_page_holds_every_move_of_the_map(page, show, run):
    group = run.groups[0]
    since = run.fit_date - timedelta(9)
    moves = [
        Moved(model=f"m{k}", segment="", kind="step", before=0.6, after=0.5 - k / 100, size=0.1 + k / 100, since=since)
        for k in range(8)
    ]
    show(render_html(replace(run, groups=[replace(group, changes=moves)])))
    page.get_by_text("Smaller moves").click(timeout=2000)
    assert "The JSON has" not in page.inner_text("#scores")
    assert all(f"'m{k}'" in page.inner_text("#scores") for k in range(8))


@pytest.mark.parametrize(
    ("scheme", "media", "dark"), [("light", "screen", False), ("dark", "screen", True), ("dark", "print", False)]
)
def test_themes_have_contrast_and_paper_stays_light(page, show, scheme, media, dark, run, history, faulty, study):
    show(study, scheme=scheme, media=media)
    texts, marks = page.evaluate(COLOURS), []
    for html in (render_html(run, history.fits), render_html(faulty)):
        show(html, scheme=scheme, media=media)
        texts += page.evaluate(COLOURS)
        marks += page.evaluate(MARKS)
    assert {luminance(behind) < 0.1 for behind in {behind for _, behind in texts}} == {dark}
    assert least_contrast(texts) >= 4.5
    assert least_contrast(marks) >= 3


def test_a_diagram_outside_a_page_brings_its_own_paper(page, show, faulty):
    svg = base64.b64encode(reliability_svg(faulty.groups[0], faulty.label_scale).encode()).decode()
    show(f'<body style="background: #111"><img src="data:image/svg+xml;base64,{svg}">', scheme="dark")
    corner = """async image => {
        await image.decode();
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        return [...canvas.getImageData(image.width - 2, image.height - 2, 1, 1).data];
    }"""
    assert page.eval_on_selector("img", corner) == [255] * 4


@pytest.mark.parametrize("days_later", [(-20, 0), (-20, 0, 5), (400, 410)])
def test_the_trend_marks_the_reports_own_date_and_gives_its_values(page, show, run, history, days_later):
    own = history.fits[-1]
    other = replace(own, groups=[replace(group, brier=0.3) for group in own.groups])
    fits = [replace(other, fit_date=own.fit_date + timedelta(days)) if days else own for days in days_later]
    show(render_html(run, fits))
    brier = f"{run.groups[0].holdout.brier:.4f}"
    assert {f"This report, {run.fit_date}", f"Map {brier}"} <= set(page.locator("#trend text").all_text_contents())
    marked = page.locator("#trend tr.marked").first.inner_text().split()
    assert (marked[0], marked[-3]) == (str(run.fit_date), brier)
    assert "0.3000" in page.locator("#trend table").first.inner_text()
    assert page.evaluate(OUT_OF_VIEW) == []


@pytest.mark.parametrize(
    ("scale", "low", "edge", "said"),
    [
        ("probability", 0.5, 0.9, "Exactly 0.9 counts in the bucket (0.8, 0.9]."),
        ("percent", 50, 90, "Exactly 90 counts in the bucket (80, 90]."),
    ],
)
def test_diagram_and_table_say_which_bucket_holds_an_edge(page, show, scale, low, edge, said):
    show(audit_page(calls_with({low: (100, 50), edge: (100, 90)}), scale=scale))
    assert said in page.locator("svg text").all_text_contents()
    assert said in page.inner_text("#reliability .table + p")


@pytest.mark.parametrize("scale", ["probability", "score"])
def test_no_figure_has_seventeen_digits(page, show, scale):
    labels = np.float32([0.3, 0.6, 0.9999999]).tolist()
    show(audit_page(calls_with(dict(zip(labels, [(300, 200), (300, 90), (300, 299)], strict=True))), scale=scale))
    assert "0.99999988" in page.inner_text("main")
    assert re.findall(r"\d{13,}", page.inner_text("main")) == []


@pytest.mark.parametrize(
    "text", ["'1.0000000000000002'", "lr=0.30000000000000004", "run-0.30000000000000004", "0.007331789814", "1" * 20]
)
def test_digits_that_are_the_users_own_or_are_needed_stay(text):
    assert printable(text) == text


def test_names_keep_their_joiners_and_cannot_reorder_a_sentence(page, show):
    show(two_models(PERSIAN, f"{EMOJI}\u202e"))
    said = page.inner_text("#verdict")
    assert f"'{PERSIAN}' is overconfident" in said
    assert f"'{EMOJI}\\u202e' is underconfident" in said
    assert re.findall(r"\\u200[cd]|\u202e", page.text_content("main")) == []
    assert set(page.locator("#verdict bdi").all_inner_texts()) == {PERSIAN}


def test_a_study_keeps_the_joiners_of_names(page, show, calibrate):
    rows = [{"model": model, "tier": "high", "n": 400, "correct": hits} for model, hits in ((PERSIAN, 320), ("b", 396))]
    shown = calibrate("study", write_rows("counts.csv", rows), "--html", "study.html").out
    show(Path("study.html").read_text(encoding="utf-8"))
    assert PERSIAN in page.inner_text("#verdict")
    assert "\\u200c" not in page.inner_text("main") + shown


def test_a_checks_table_has_no_negative_zero(page, show, run):
    row = {"against": "constant", "map minus it": "-0.0000", "95% interval": "-0.0000 to -0.00002"}
    check = replace(run.checks[0], name="holdout_skill", severity="WARN", table=[row])
    show(render_html(replace(run, checks=[check])))
    assert page.locator("#runbook .table td").all_inner_texts() == ["constant", "+0.0000", "+0.0000 to -0.00002"]
