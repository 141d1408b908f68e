"""What an audit concludes, and that the terminal and the tables lead with it."""

import re
import sys

import numpy as np
import pandas as pd
import pytest

import calibration_pipeline as cp
from calibration_pipeline.checks import words
from calibration_pipeline.report import tabulate, terminal, text
from calibration_pipeline_tests.support.calls import FIT_DATE, from_counts, synthetic_calls
from calibration_pipeline_tests.support.simulation import SCALE, readings, sample

DO_NOT = ": do not read it as a probability"
TRUE = {3: (1000, 300), 7: (1000, 700)}


def by(column, **counts):
    return pd.concat([from_counts(each).assign(**{column: name}) for name, each in counts.items()], ignore_index=True)


@pytest.mark.parametrize(
    ("counts", "scale", "tone", "headline"),
    [
        ({9: (1000, 550)}, "1-10", "off", f"Overconfident by 35 points{DO_NOT}"),
        ({4: (1000, 510)}, "1-10", "off", f"Underconfident by 11 points{DO_NOT}"),
        ({2: (1000, 400), 8: (1000, 600)}, "1-10", "off", f"Right on average but off in places{DO_NOT}"),
        (
            {2: (500, 200), 9: (3000, 1800)},
            "1-10",
            "off",
            f"Overconfident by 23 points overall (the reverse in places){DO_NOT}",
        ),
        ({0.02: (4000, 10)}, "probability", "off", f"Too high by a factor of 8.1 in odds{DO_NOT}"),
        ({0.999: (2000, 1950)}, "probability", "off", f"Overconfident by a factor of 26 in odds{DO_NOT}"),
        (TRUE, "1-10", "good", "Close to a probability"),
        ({7: (50, 29)}, "1-10", "unknown", "Too few calls to tell whether it is a probability"),
        ({9: (30, 30)}, "1-10", "unknown", "Too few calls to tell whether it is a probability"),
        ({0.0001: (10_000, 3)}, "probability", "unknown", "Too few calls to tell whether it is a probability"),
        ({"low": (200, 90), "high": (200, 160)}, "tiers", "good", "A higher label is better"),
        ({"low": (200, 160), "high": (200, 90)}, "tiers", "off", "A higher label is worse: do not rank by it"),
        ({"low": (200, 100), "high": (200, 104)}, "tiers", "unknown", "Nothing shows that a higher label is better"),
        ({-3.0: (200, 90), 12.0: (200, 160)}, "score", "good", "A higher label is better"),
    ],
)
def test_the_headline_and_the_status(counts, scale, tone, headline):
    result = cp.audit(from_counts(counts), scale=scale)
    assert (result.conclusion.tone, result.conclusion.headline) == (tone, headline)
    assert (result.status != "pass") == (tone == "off")
    assert repr(result).startswith(headline)


def test_an_audit_of_a_label_that_is_off_warns_and_exits_0(calibrate):
    from_counts({9: (1000, 550)}).to_csv("calls.csv")
    result = calibrate("audit", "calls.csv", "--json")
    assert (result.code, result.json["status"], result.json["conclusion"]["tone"]) == (0, "warn", "off")
    assert "PASS" not in calibrate("audit", "calls.csv").out


@pytest.mark.parametrize(("counts", "colour"), [({9: (1000, 550)}, "1;33"), (TRUE, "1;32"), ({7: (50, 29)}, "1")])
def test_the_first_line_has_the_conclusions_colour(counts, colour, capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    result = cp.audit(from_counts(counts))
    terminal.show_audit(result._report)
    out = capsys.readouterr().out
    assert out.startswith(f"\x1b[{colour}m{result.conclusion.headline}.")
    assert ("32m" in out) == (result.conclusion.tone == "good")


def test_models_that_cancel_are_both_named_with_their_directions():
    result = cp.audit(by("model_id", bold={7: (1000, 460)}, shy={7: (1000, 940)}, true={7: (1000, 700)}))
    assert (result.status, result.conclusion.headline) == (
        "warn",
        f"Right on average, but off for 2 of 3 models{DO_NOT}",
    )
    (said,) = result.conclusion.worst
    assert "'bold' is overconfident by 24 points" in said
    assert "'shy' is underconfident by 24 points" in said
    assert result.to_dict()["conclusion"]["worst_model"]["direction"] == "too_low"


def test_models_whose_slopes_cancel_are_off_in_places():
    found = cp.audit(by("model_id", a={3: (500, 50), 7: (500, 450)}, b={3: (500, 240), 7: (500, 260)})).conclusion
    assert [each.direction for each in found.models_off] == ["in_places", "in_places"]


def test_a_model_whose_tiers_are_reversed_is_named_though_all_together_rise():
    frame = by("model_id", good={"low": (900, 300), "high": (900, 800)}, bad={"low": (200, 120), "high": (200, 60)})
    found = cp.audit(frame, scale="tiers").conclusion
    assert (found.tone, found.worst_model.name, found.worst_model.direction) == ("off", "bad", "inverted")
    assert found.worst[0] == "Least accurate model: 'bad' hits 45.0% (n=400)."


@pytest.mark.parametrize("role", ["model", "segment"])
def test_the_worst_is_the_surely_furthest_off_and_neither_the_busiest_nor_the_noisiest(role):
    frame = by("name", busy={6: (5000, 2600)}, far={6: (400, 340)}, noisy={6: (32, 11)}, true={6: (900, 540)})
    report = cp.audit(frame, **{role: "name"}, settings={"checks": {"min_model_n": 30}})._report
    assert report.conclusion.worst[0].startswith(f"Worst {role}: 'far' is underconfident by 25 points")
    _, table = tabulate.models(report, 9) if role == "model" else tabulate.segments(report, 9)[0]
    assert [row[:2] for row in table.rows] == [["far", "too low"], ["busy", "too high"], ["noisy", ""], ["true", ""]]


def test_of_many_segments_the_caption_counts_those_left_out():
    frame = by("league", **{f"s{k}": {5: (n, n // 2)} for k, n in enumerate([10, 20, *[100] * 8])})
    ((caption, table),) = tabulate.segments(cp.audit(frame, segment="league")._report, 5)
    assert (caption[:16], len(table.rows)) == ("5 of 10 segments", 5)
    assert caption.endswith("Too thin to list: 2 with under 30 calls.")


@pytest.mark.parametrize(
    ("double", "headline"),
    [
        ({6: (1000, 800)}, f"Underconfident by 20 points on two-way calls{DO_NOT}"),
        ({7: (40, 28)}, "Close to a probability on single calls; too few two-way calls to tell"),
    ],
)
def test_each_group_speaks_for_itself(double, headline):
    assert cp.audit(by("pick", **{"1": TRUE, "1X": double})).conclusion.headline == headline


def test_a_green_conclusion_does_not_speak_for_models_too_thin_to_judge():
    found = cp.audit(by("model_id", big=TRUE, small={5: (40, 20)})).conclusion
    assert found.action.endswith("That is not known of 1 model with too few calls to judge.")


def test_weights_undo_a_sample_of_misses_and_add_no_evidence():
    sampled = from_counts({9: (2000, 1000)})
    assert cp.audit(sampled).conclusion.tone == "off"
    assert cp.audit(sampled, sample_weight=np.where(sampled["correct"], 9, 1)).conclusion.tone == "good"
    assert cp.audit(from_counts({7: (50, 29)}), sample_weight=np.full(50, 1000)).conclusion.tone == "unknown"


def test_labels_that_nobody_reviewed_keep_it_from_being_green():
    frame = pd.concat([from_counts(TRUE), pd.DataFrame({"confidence": [10] * 3000, "correct": None})])
    found = cp.audit(frame).conclusion
    assert found.tone == "unknown"
    assert found.headline.endswith("where reviewed; nothing is known of 3,000 other calls")


def test_a_served_audit_is_about_the_served_values(db, calibrate):
    calibrate("run", "--date", "2026-02-01")
    db.run(f"UPDATE ai_predictions SET hit_1x2 = false WHERE match_id % 2 = 0 AND created_at < '{FIT_DATE}'")
    found = calibrate("audit", "--served", "--json").json
    assert found["conclusion"]["headline"].startswith("Served values: overconfident by")
    assert "label" not in " ".join([found["conclusion"]["headline"], found["conclusion"]["action"], *found["summary"]])


@pytest.mark.parametrize(("members", "n"), [(1, 5), (1, 50), (1, 2000), (200, 30)])
def test_noise_alone_seldom_makes_a_true_label_off(members, n):
    rng = np.random.default_rng(n)
    trials = 300 if members == 1 else 20
    drawn = ([sample(rng, SCALE.knots, n) for _ in range(members)] for _ in range(trials))
    assert np.mean([any(each.off for each in readings(family)) for family in drawn]) <= 0.05


def test_a_wrong_slope_that_no_one_bucket_shows_is_never_called_close():
    rng = np.random.default_rng(0)
    n = [0, *[150] * 7, 0, 0]
    found = [readings([sample(rng, 0.5 + (SCALE.knots - 0.5) / 2, n)])[0] for _ in range(100)]
    assert not any(each.state == "close" for each in found)
    assert np.mean([each.off for each in found]) > 0.9


def test_an_audit_with_groups_models_and_segments_fits_one_screen(capsys, monkeypatch):
    matches, calls = synthetic_calls()
    frame = calls.assign(league=matches["league"].to_numpy()[calls["match_id"] - 1])
    report = cp.audit(frame, segment="league")._report
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    terminal.show_audit(report)
    assert len(capsys.readouterr().out.splitlines()) <= 30


def test_figures_are_shown_as_a_person_would_write_them():
    assert [text.signed_score(x) for x in (-1e-18, -0.00003)] == ["+0.0000", "-0.000030"]
    assert words.percent(float("nan")) == ""
    report = cp.audit(from_counts({0.9999998807907104: (500, 450), 1: (500, 490)}), scale="probability")._report
    names = [row[0] for row in tabulate.tail(report.groups[0], report.label_scale).rows]
    assert names[1:] == ["about 0.9999998808", "exactly 1"]


def test_a_name_keeps_its_joiners():
    name = "mi\u200cxaham"
    frame = by("model_id", **{name: {9: (3000, 1500)}, "other": {9: (30_000, 29_000)}})
    said = repr(cp.audit(frame, target_accuracy=0.9)) + words.calls("all", name, name)
    assert said.count(name) == 4
    assert not re.search(r"\\u200c", said)


def test_a_model_whose_errors_cancel_between_groups_is_off():
    rates = {("a", "1"): 0.48, ("a", "1X"): 0.82, ("b", "1"): 0.82, ("b", "1X"): 0.48}
    calls = pd.concat(
        pd.DataFrame({"confidence": 0.65, "model_id": model, "pick": pick, "correct": np.arange(3000) < 3000 * rate})
        for (model, pick), rate in rates.items()
    )
    found = cp.audit(calls, scale="probability")
    assert found.status == "warn"
    assert "by 17 points" in found.conclusion.worst[0]


@pytest.mark.parametrize("role", ["model", "segment"])
def test_a_label_that_is_off_for_all_alike_has_no_worst(role):
    alike = {"a": {9: (3000, 1800)}, "b": {9: (1000, 590)}, "c": {9: (1000, 610)}}
    found = cp.audit(by("name", **alike), **{role: "name"}).conclusion
    assert (found.worst, len(found.models_off + found.segments_off)) == ([], 3)
    found = cp.audit(by("name", **alike, d={9: (400, 200)}), **{role: "name"}).conclusion
    assert found.worst == [f"Worst {role}: 'd' is overconfident by 40 points (states 90.0%, hits 50.0%, n=400)."]


def crossed(north, south):
    """Two models, each of which has in one league the counts that the other has in the other."""
    leagues = {"a": by("league", north=north, south=south), "b": by("league", north=south, south=north)}
    return pd.concat([calls.assign(model_id=model) for model, calls in leagues.items()], ignore_index=True)


@pytest.mark.parametrize("weight", [None, 3])
def test_models_whose_errors_cancel_between_segments_are_off(weight):
    frame = crossed({6: (1000, 480)}, {6: (1000, 720)})
    result = cp.audit(frame, segment="league", sample_weight=weight and np.full(len(frame), weight))
    assert result.conclusion.headline == f"Right on average, but off for 2 of 2 models{DO_NOT}"
    off = {(each.name, each.segment, each.direction, each.n) for each in result.conclusion.models_off}
    assert off == {("a", "south", "too_low", 1000), ("b", "north", "too_low", 1000)}
    assert "is underconfident by 12 points (states 60.0%, hits 72.0%, n=1,000)" in result.conclusion.worst[0]
    assert ["a", "too low on calls in segment 'south'"] in [
        row[:2] for row in tabulate.models(result._report, 9)[1].rows
    ]


@pytest.mark.parametrize("n", [150, 1000])
def test_models_that_are_right_in_every_segment_are_close(n):
    counts = {6: (n, n * 6 // 10)}
    assert cp.audit(crossed(counts, counts), segment="league").conclusion.tone == "good"


def test_tiers_that_are_reversed_for_one_model_in_one_segment_are_found():
    frame = crossed({"low": (900, 300), "high": (900, 800)}, {"low": (200, 120), "high": (200, 60)})
    found = cp.audit(frame, scale="tiers", segment="league").conclusion
    assert {(each.name, each.segment) for each in found.models_off} == {("a", "south"), ("b", "north")}
