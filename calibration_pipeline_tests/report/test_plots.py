from dataclasses import replace
from xml.etree import ElementTree

import pytest

import calibration_pipeline as cp
from calibration_pipeline.report.plots import reliability_svg, trend_svg
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.report.samples import HOSTILE, SPELLED_OUT, calls_with

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_the_diagram_explains_its_marks(faulty):
    svg = reliability_svg(faulty.groups[0], Scale.parse("1-10"))
    assert {
        "All calls: hit rate by confidence",
        "Hit rate equals confidence",
        "Inversion: a fall, confirmed",
        "Inversion that may be noise",
        "Too few calls: no rate claimed",
        "1,000",
    } <= set(texts(svg))
    described = ElementTree.fromstring(svg).findtext(f"{SVG}desc")
    assert "Confidence 1, n=5: too thin to judge. Confidence 4, n=1,000: hit 60.0% (56.9% to 63.0%)." in described


@pytest.mark.parametrize(("scale", "low", "high"), [("1-10", 2, 8), ("percent", 20, 80), ("probability", 0.2, 0.8)])
def test_a_calibrated_label_lies_on_the_diagonal(scale, low, high):
    report = cp.audit(calls_with({low: (100, 20), high: (100, 80)}), outcome="outcome", scale=scale)._report
    root = ElementTree.fromstring(reliability_svg(report.groups[0], Scale.parse(scale)))
    diagonal = root.find(f"{SVG}path[@stroke-dasharray]").get("d")
    x0, y0, x1, y1 = map(float, diagonal[1:].replace("L", " ").split())
    points = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in root.iter(f"{SVG}circle") if dot.get("cx") != "0"]
    assert len(points) == 2
    for x, y in points:
        assert y == pytest.approx(y0 + (x - x0) * (y1 - y0) / (x1 - x0), abs=0.2)


def test_tiers_have_their_names_and_no_diagonal(tiers):
    svg = reliability_svg(tiers.groups[0], Scale.parse("tiers", ["low", "medium", HOSTILE]))
    assert {"low", "medium", SPELLED_OUT} <= set(texts(svg))
    assert "dasharray" not in svg


def test_the_map_is_drawn_with_a_point_per_knot(run):
    group = run.groups[0]
    root = ElementTree.fromstring(reliability_svg(group.audit, Scale.parse("1-10"), group.map))
    assert len(root.find(f"{SVG}polyline").get("points").split()) == 10


def test_the_trend_marks_dates_that_were_not_published(history):
    single, two_way = (set(texts(trend_svg(history.fits, name))) for name in ("single", "two_way"))
    assert {"2026-02-28", "2026-03-01", "Map", "Constant", "Raw label"} <= single
    assert "Not published" in two_way - single


def test_the_trend_does_without_missing_figures(history):
    first, second = history.fits
    fits = [replace(first, groups=[]), replace(second, groups=[replace(second.groups[0], brier_raw=None)])]
    shown = texts(trend_svg(fits, "single"))
    assert "Map" in shown
    assert "Raw label" not in shown
