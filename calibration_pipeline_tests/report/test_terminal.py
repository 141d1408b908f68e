import io
import re
import sys
from dataclasses import replace
from datetime import date

import pandas as pd
import pytest

import calibration_pipeline as cp
from calibration_pipeline.report import terminal
from calibration_pipeline.results import BackfilledDate, BackfillReport, History
from calibration_pipeline_tests.report.samples import SPELLED_OUT, calls_with


@pytest.fixture
def shown(capsys, monkeypatch):
    """The lines of a report, with single spaces between cells."""
    monkeypatch.setenv("COLUMNS", "80")

    def show(how, report):
        how(report)
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines() if line.strip()]

    return show


def test_an_audit_gives_the_verdict_then_the_evidence(shown, faulty):
    lines = shown(terminal.show_audit, faulty)
    assert lines[1] == faulty.summary[0]
    assert lines[2].startswith("Calls at confidence 8 or above reach 70% accuracy")
    assert "1 5 10.0% too thin" in lines
    assert "5 1,000 50.0% 45.0% 41.9% to 48.1% below 4" in lines
    assert "9 100 90.0% 74.0% 64.6% to 81.6% below 8?" in lines
    assert "Scale: 1-10, with confidence k read as the probability k/10." in lines
    assert "Rows: 2,246 read, 2,245 used, 1 excluded (no outcome: 1)." in lines
    assert any(line.endswith("Too thin to judge: 1 model with under 200 calls.") for line in lines)
    assert lines[-1] == "ERROR 1 check did not pass: confidence_monotonic."


def test_a_piped_message_stays_on_one_line(shown, faulty):
    (failed,) = (check for check in faulty.checks if not check.passed)
    assert len(failed.message) > 80
    assert f"ERROR confidence_monotonic: {failed.message}" in shown(terminal.show_audit, faulty)


def test_a_terminal_of_80_columns_loses_no_figure(run, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    run = replace(run, models=[replace(run.models[0], model="a-long-name-" * 8)])
    terminal.show_run(run)
    out = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
    assert max(map(len, out.splitlines())) <= 80
    assert "…" not in out
    assert f"{run.models[0].brier:.4f}" in out


def test_users_text_stays_text(shown, faulty):
    lines = shown(terminal.show_audit, faulty)
    assert sum(line.startswith(SPELLED_OUT) for line in lines) == 2
    assert not any("\x1b" in line for line in lines)


def test_output_that_cannot_hold_a_name_spells_it_out(faulty, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    terminal.show_audit(replace(faulty, source="café"))
    assert rb"caf\xe9" in sys.stdout.buffer.getvalue()


def test_a_heavy_dedupe_is_said_first(shown):
    frame = calls_with({5: (100, 50)}).assign(game=[1, 2] * 50)
    lines = shown(terminal.show_audit, cp.audit(frame, outcome="outcome", match="game")._report)
    assert lines[1].startswith("Note: Keeping one call per match removed 98.0%")
    assert "There are too few calls to judge the label: 2 in all." in lines
    assert "Dedupe: the latest call of each match; 98 rows removed." in lines


def test_tiers_show_no_stated_probability(shown, tiers):
    lines = shown(terminal.show_audit, tiers)
    assert "high 100 72.0% 62.5% to 79.9%" in lines
    assert "invoice 300 60.7%" in lines
    assert "There is no threshold from which calls can be shown to reach 95% accuracy, at 95% confidence." in lines
    assert not re.search("Stated|Bias|Brier|ECE|None", "\n".join(lines))


def test_no_usable_call_is_said_with_the_reason(shown, empty_audit):
    lines = shown(terminal.show_audit, empty_audit)
    assert "There are no usable calls to judge." in lines
    assert "Rows: 2 read, 0 used, 2 excluded (no outcome: 2)." in lines


def test_of_many_segments_only_those_that_matter_are_listed(shown, faulty):
    (group,) = faulty.groups
    inverted = replace(group.segments[0], name="inverted", n=100, ece=0.01)
    plain = [replace(inverted, name=f"s{n}", n=n, ece=0.1, inversions=[]) for n in range(1, 3000)]
    lines = shown(terminal.show_audit, replace(faulty, groups=[replace(group, segments=[*plain, inverted])]))
    start = next(k for k, line in enumerate(lines) if line.startswith("5 of 3,000 segments"))
    assert lines[start].endswith("Too thin to list: 29 with under 30 calls.")
    assert [line.split()[0] for line in lines[start + 3 : start + 8]] == [
        "inverted",
        "s2999",
        "s2998",
        "s2997",
        "s2996",
    ]


def test_a_model_that_understates_by_much_is_among_the_worst(shown, faulty):
    models = [replace(faulty.models[0], model=f"m{k}", bias=0.07 - k / 100) for k in range(7)]
    models.append(replace(models[0], model="m7", bias=-0.3))
    lines = shown(terminal.show_audit, replace(faulty, models=models))
    assert [line[:2] for line in lines if re.match(r"m\d", line)] == ["m0", "m1", "m2", "m3", "m7"]


def test_a_run_shows_holdout_scores_and_none_in_sample(shown, run):
    lines, single = shown(terminal.show_run, run), run.groups[0]
    scores, (low, high) = single.holdout, single.holdout.versus_constant.ci95
    assert lines[3].startswith(f"The map for single calls runs from {single.band[0]:.1%} to {single.band[1]:.1%}")
    assert any(line.startswith("Withheld. The map for two-way calls") for line in lines[9:])
    assert lines[6] == f"Map {scores.brier:.4f} {scores.log_loss:.4f}"
    assert lines[8].startswith(f"Constant {scores.brier_constant:.4f}")
    assert lines[8].endswith(f"{low:+.4f} to {high:+.4f} better")
    assert f"{single.audit.brier:.4f}" not in "\n".join(lines[:9])
    assert lines[-1].startswith(
        "Published for single calls: column confidence_calibrated_20260301 on ai_predictions. Withheld: two-way calls."
    )


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"published": []}, "Nothing was published."),
        ({"column_on": None, "current_view": None}, "Nothing was written: --out FILE"),
        ({"column": None}, "with no dated column"),
        ({"new_revision": False}, "The input is unchanged, so revision 1 stands."),
    ],
)
def test_a_run_ends_with_what_was_published(shown, run, change, said):
    assert said in shown(terminal.show_run, replace(run, **change))[-1]


def test_a_group_without_a_map_or_a_score_says_why(shown, run):
    single, two_way = run.groups
    run = replace(run, groups=[replace(single, holdout=None), replace(two_way, band=None, map=[], holdout=None)])
    out = "\n".join(shown(terminal.show_run, run))
    assert "but the holdout has no calls to score it on" in out
    assert "No map could be fitted for two-way calls" in out


def test_a_backfill_closes_with_what_changed(shown):
    new = {"fit_date": date(2026, 2, 28), "revision": 1, "change": "new", "largest_move": None, "late": 0}
    revised = {"fit_date": date(2026, 3, 1), "revision": 2, "change": "revised", "largest_move": 0.031, "late": 1200}
    dates = [
        BackfilledDate(**new, status="fail", published=[], failed=["min_n"]),
        BackfilledDate(**revised, status="pass", published=["single"], failed=[]),
    ]
    report = BackfillReport(
        status="fail", summary="Done.", notes=["Late."], dates=dates, rows_written=0, settings_file="/a.toml"
    )
    lines = shown(terminal.show_backfill, report)
    assert lines[2:] == [
        "2026-02-28 1 new ERROR nothing",
        "2026-03-01 2 revised 3.1 points PASS single 1,200",
        "Late.",
        "Settings: /a.toml.",
        "ERROR Done.",
    ]


def test_history_says_what_is_served_pinned_and_held(shown, history):
    lines = shown(terminal.show_history, replace(history, pinned=[date(2026, 2, 28)], held_at=date(2026, 3, 1)))
    assert [line.split(" 0.")[1][5:] for line in lines[2:6]] == [
        "column, pinned",
        "withheld",
        "current, column",
        "withheld",
    ]
    assert "ERROR min_n: 2026-03-01 and 2026-02-28." in lines
    assert lines[-1] == "Rolled back to 2026-03-01, until `calibrate rollback --release`."


def test_an_empty_history_names_the_next_step(shown):
    assert shown(terminal.show_history, History(fits=[], pinned=[], held_at=None)) == [
        "No fit is stored yet. `calibrate run` makes one."
    ]


def test_a_pooled_threshold_names_the_models_that_fail_and_each_has_its_own(shown):
    label = 0.9876543219
    big = calls_with({0.5: (500, 250), label: (3000, 2900)}).assign(model="big", task="easy")
    small = calls_with({label: (200, 110)}).assign(model="small", task="hard")
    options = {"outcome": "outcome", "model": "model", "segment": "task", "scale": "probability"}
    report = cp.audit(pd.concat([big, small]), target_accuracy=0.9, **options)._report
    said = " ".join(shown(terminal.show_audit, report))
    assert f"confidence {label} or above" in said
    assert "holds for this mix of models and segments only. It fails for model 'small'." in said
    assert f"model small none model big {label} 3,000 96.7% 85.7% segment easy {label}" in said
