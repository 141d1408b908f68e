from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.special import logit

import calibration_pipeline as cp
from calibration_pipeline.report.plots import reliability_svg
from calibration_pipeline.report.trend import trend_svg
from calibration_pipeline.results import Knot
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline_tests.report.samples import HOSTILE, SPELLED_OUT, calls_with

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_the_diagram_explains_its_marks(faulty):
    svg = reliability_svg(faulty.groups[0], Scale.parse("1-10"))
    assert {
        "All calls: hit rate by confidence",
        "Hit rate = confidence",
        "Confirmed inversion",
        "Inversion, may be noise",
        "Too few calls to judge",
        "1.0k",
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
    assert {"low", "medium", SPELLED_OUT[:15] + "…"} <= set(texts(svg))
    assert "dasharray" not in svg


def test_the_map_is_drawn_with_a_point_per_knot(run):
    group = run.groups[0]
    root = ElementTree.fromstring(reliability_svg(group.audit, Scale.parse("1-10"), group.map))
    assert len(root.find(f"{SVG}polyline").get("points").split()) == 10


def test_the_trend_marks_dates_that_were_not_published(history):
    single, two_way = (set(texts(trend_svg(history.fits, name))) for name in ("single", "two_way"))
    assert {"2026-02-28", "2026-03-01"} <= single
    assert {"Map", "Constant", "Raw label"} <= {text.rpartition(" ")[0] for text in single}
    assert "Not published" in two_way - single


def test_the_trend_does_without_missing_figures(history):
    first, second = history.fits
    fits = [replace(first, groups=[]), replace(second, groups=[replace(second.groups[0], brier_raw=None)])]
    shown = texts(trend_svg(fits, "single"))
    assert f"Map {second.groups[0].brier:.4f}" in shown
    assert "Raw label" not in " ".join(shown)


def dots(root):
    return [(float(dot.get("cx")), float(dot.get("cy"))) for dot in root.iter(f"{SVG}circle") if dot.get("cx") != "0"]


@pytest.mark.parametrize(
    ("scale", "spelled", "tick"), [("probability", float, "0.001"), ("logprob", np.log, "-5"), ("logit", logit, "-5")]
)
def test_a_rare_score_is_spread_along_the_diagonal_in_its_own_units(scale, spelled, tick):
    levels = {spelled(p): (4000, round(4000 * p)) for p in (0.0005, 0.005, 0.05)}
    report = cp.audit(calls_with(levels), outcome="outcome", scale=scale)._report
    knots = [Knot(float(spelled(p)), p, [p, p]) for p in (1e-6, 0.005, 0.9)]
    svg = reliability_svg(report.groups[0], Scale.parse(scale), knots)
    root = ElementTree.fromstring(svg)
    x0, y0, x1, y1 = map(float, root.find(f"{SVG}path[@stroke-dasharray]").get("d")[1:].replace("L", " ").split())
    line = [tuple(map(float, point.split(","))) for point in root.find(f"{SVG}polyline").get("points").split()]
    assert np.diff([x for x, _ in dots(root)]).min() > 150
    assert line[1] == pytest.approx(dots(root)[1], abs=0.2)
    for x, y in [*dots(root), *line]:
        assert y == pytest.approx(y0 + (x - x0) * (y1 - y0) / (x1 - x0), abs=0.3)
    assert {tick, "1%"} <= set(texts(svg))


def test_a_bare_score_has_its_labels_and_no_diagonal():
    levels = {-3.5: (100, 10), 12: (100, 50), 900: (100, 90)}
    report = cp.audit(calls_with(levels), outcome="outcome", scale="score")._report
    svg = reliability_svg(report.groups[0], Scale.parse("score"))
    assert {"-3.5", "12", "900"} <= set(texts(svg))
    assert "dasharray" not in svg


def test_buckets_stored_without_names_are_tenths():
    group = cp.audit(calls_with({5: (100, 5), 90: (100, 90)}), outcome="outcome", scale="percent")._report.groups[0]
    earlier = replace(group, buckets=[replace(bucket, name=None, start=None) for bucket in group.buckets])
    svg = reliability_svg(earlier, Scale.parse("percent"))
    assert svg == reliability_svg(group, Scale.parse("percent"))
    assert "Confidence (80, 90], n=100" in svg


def test_the_trend_resolves_tiny_figures(history):
    tiny = {"band": [0.00002, 0.03], "brier": 0.00091, "brier_raw": 0.00094, "brier_constant": 0.00099}
    fits = [replace(fit, groups=[replace(fit.groups[0], **tiny)]) for fit in history.fits]
    assert {"0.01%", "1%", "0.00090", "0.00095"} <= set(texts(trend_svg(fits, "single")))


@pytest.mark.parametrize(("scale", "label", "n"), [("probability", 1, 3), ("logprob", 0, 90), ("score", 5, 90)])
def test_one_label_alone_can_be_drawn(scale, label, n):
    report = cp.audit(calls_with({label: (n, n)}), outcome="outcome", scale=scale)._report
    assert str(n) in texts(reliability_svg(report.groups[0], Scale.parse(scale)))
