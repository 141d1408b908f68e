import io
import re
import sys
from dataclasses import replace
from datetime import date

import pandas as pd
import pytest

import calibration_pipeline as cp
from calibration_pipeline.report import terminal
from calibration_pipeline.results import BackfilledDate, BackfillReport, History, RunReport, adapter
from calibration_pipeline_tests.report.samples import HOSTILE, SPELLED_OUT, calls_with


@pytest.fixture
def shown(capsys, monkeypatch):
    """The lines of a report, with single spaces between cells."""
    monkeypatch.setenv("COLUMNS", "80")

    def show(how, report):
        how(report)
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines() if line.strip()]

    return show


def test_an_audit_gives_the_conclusion_then_the_evidence(shown, faulty):
    lines = shown(terminal.show_audit, faulty)
    assert lines[:2] == [f"{faulty.conclusion.headline}.", faulty.conclusion.action]
    assert any(line.startswith("Calls at confidence 8 or above reach 70% accuracy") for line in lines)
    assert faulty.summary[0] in lines
    assert "Hit rates: 60.0% at 4, 45.0% at 5, 80.0% at 8, 74.0% at 9, 90.0% at 10." in lines
    assert "Scale: 1-10. Rows: 2,246 read, 2,245 used, 1 excluded (no outcome: 1)." in lines[-1]
    assert lines[-1].endswith("For the rest, add --html FILE or --json.")


def test_a_piped_message_stays_on_one_line(shown, faulty):
    (failed,) = (check for check in faulty.checks if not check.passed)
    assert len(failed.message) > 80
    assert "runbook" not in failed.message
    pointer = "See `calibrate runbook confidence_monotonic`."
    assert f"ERROR confidence_monotonic: {failed.message} {pointer}" in shown(terminal.show_audit, faulty)


def test_a_terminal_of_80_columns_loses_no_figure(run, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    terminal.show_run(run)
    out = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
    assert max(map(len, out.splitlines())) <= 80
    assert "…" not in out
    assert all(f"{group.holdout.brier_constant:.4f}" in out for group in run.groups)


def test_users_text_stays_text(shown, faulty):
    frame = pd.concat(
        [calls_with({9: (500, 250)}).assign(model=HOSTILE), calls_with({9: (500, 450)}).assign(model="b")]
    )
    worse = cp.audit(frame, outcome="outcome", model="model")._report
    lines = [*shown(terminal.show_audit, faulty), *shown(terminal.show_audit, worse)]
    assert any(line.startswith(f"model {SPELLED_OUT}") for line in lines)
    assert any(line.startswith(f'Worst model: "{SPELLED_OUT}" is') for line in lines)
    assert not any("\x1b" in line for line in lines)


def test_output_that_cannot_hold_a_name_spells_it_out(faulty, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    terminal.show_audit(replace(faulty, source="café"))
    assert rb"caf\xe9" in sys.stdout.buffer.getvalue()


def test_a_heavy_dedupe_is_said_before_any_figure(shown):
    frame = calls_with({5: (100, 50)}).assign(game=[1, 2] * 50)
    lines = shown(terminal.show_audit, cp.audit(frame, outcome="outcome", match="game")._report)
    note = next(k for k, line in enumerate(lines) if line.startswith("Note: Keeping one call per match removed 98.0%"))
    assert note < lines.index("There are too few calls to judge the label: 2 in all.")
    assert "Keeping one call per match left out 98." in lines[-1]


def test_tiers_show_no_stated_probability(shown, tiers):
    lines = shown(terminal.show_audit, tiers)
    assert lines[0] == "A higher label is better."
    assert "Hit rates: 45.0% at low, 65.0% at medium, 72.0% at high." in lines
    assert "There is no threshold from which calls can be shown to reach 95% accuracy, at 95% confidence." in lines
    assert not re.search("Stated|Bias|Brier|ECE|None", "\n".join(lines))


def test_no_usable_call_is_said_with_the_reason(shown, empty_audit):
    lines = shown(terminal.show_audit, empty_audit)
    assert "There are no usable calls to judge." in lines
    assert "Rows: 2 read, 0 used, 2 excluded (no outcome: 2)." in lines[-1]


def test_a_run_shows_holdout_scores_and_none_in_sample(shown, run):
    lines, single = shown(terminal.show_run, run), run.groups[0]
    scores = single.holdout
    (row,) = (line for line in lines if line.startswith("single "))
    assert row.endswith(
        f"{single.band[0]:.1%} to {single.band[1]:.1%} {scores.brier:.4f} {scores.brier_raw:.4f} "
        f"{scores.brier_constant:.4f}"
    )
    assert any(line.startswith("two-way (withheld)") for line in lines)
    assert f"{single.audit.brier:.4f}" not in "\n".join(lines)


def top_of(lines):
    return " ".join(lines[: next(k for k, line in enumerate(lines) if line.startswith("ERROR min_n"))])


def test_a_run_leads_with_its_conclusion_and_says_at_the_top_what_failed_and_where_the_column_is(shown, run):
    top = top_of(shown(terminal.show_run, run))
    assert top.startswith(f"{run.conclusion.headline}. Read the calibrated column")
    assert "ERROR 1 check did not pass: min_n. Published for single calls: column confidence_calibrated_2026" in top
    assert "Withheld: two-way calls." in top


def test_a_run_that_published_nothing_says_so_first_and_points_to_no_column(shown, run):
    lines = shown(terminal.show_run, replace(run, published=[]))
    assert lines[0] == "ERROR 1 check did not pass: min_n. Nothing was published."
    assert "calibrated column" not in " ".join(lines)


def test_an_error_comes_before_a_green_conclusion(shown, run):
    fine = replace(run.conclusion, tone="good", headline="Close to a probability")
    assert shown(terminal.show_run, replace(run, conclusion=fine))[0].startswith("ERROR 1 check did not pass")


def test_a_label_that_is_off_changes_no_runs_status_and_gets_no_pass_beside_it(shown, run):
    healthy = replace(run, checks=[check for check in run.checks if check.passed])
    assert (healthy.conclusion.tone, healthy.status) == ("off", "pass")
    out = " ".join(shown(terminal.show_run, healthy))
    assert "No check of the data or the map failed. Published" in out
    assert "PASS" not in out


def test_a_fit_stored_without_a_conclusion_loads_and_leads_with_its_summary(shown, run):
    stored = adapter(RunReport).dump_python(run, mode="json", by_alias=True)
    assert adapter(RunReport).validate_python(stored).conclusion == run.conclusion
    del stored["conclusion"]
    assert shown(terminal.show_run, adapter(RunReport).validate_python(stored))[1:3] == run.summary


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"column_on": None, "current_view": None}, "Nothing was written: --out FILE"),
        ({"column": None}, "with no dated column"),
        ({"new_revision": False}, "The input is unchanged, so revision 1 stands."),
    ],
)
def test_a_run_says_what_was_published(shown, run, change, said):
    assert said in top_of(shown(terminal.show_run, replace(run, **change)))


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
