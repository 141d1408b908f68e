"""Counts kept from earlier runs must equal a full count, whatever happened to the rows since."""

from datetime import timedelta

import pytest

from calibration_pipeline.stats.tallies import UNREVIEWED
from calibration_pipeline.steps.counting import Counting
from calibration_pipeline.warehouse.source import kept_days, scan
from calibration_pipeline_tests.support.calls import FIT_DATE, load
from calibration_pipeline_tests.support.running import pipeline_of, run

WINDOW = {"train_days": 12, "holdout_days": 4, "label_delay_days": 0}
LIMITS = {"min_train_n": 1, "min_holdout_n": 1}
OF_A_DAY = "match_id IN (SELECT id FROM matches WHERE (settled_at AT TIME ZONE 'UTC')::date = '2026-02-20')"
EDITS = (
    # Two rows swap their outcomes, which leaves the sum of each column as it was.
    f"""UPDATE ai_predictions SET hit_1x2 = NOT hit_1x2
    WHERE id IN (SELECT min(id) FROM ai_predictions WHERE {OF_A_DAY} GROUP BY hit_1x2)""",
    "UPDATE ai_predictions SET model_id = upper(model_id), weight = 3 WHERE mod(id, 211) = 0",
    "DELETE FROM ai_predictions WHERE mod(id, 199) = 0",
    "UPDATE matches SET settled_at = settled_at + interval '5 days', league = 'west' WHERE mod(id, 97) = 0",
    "UPDATE ai_predictions SET known_at = known_at + interval '4 days' WHERE mod(id, 101) = 0",
    "UPDATE ai_predictions SET hit_1x2 = NULL, known_at = NULL, created_at = created_at - id * interval '9 min' "
    "WHERE mod(match_id, 89) = 0",
    "UPDATE ai_predictions SET created_at = NULL, known_at = NULL WHERE mod(id, 307) = 0",
)
OWN_TIMES = {"join_table": "", "settled_at": "known_at", "settled": ""}
SOURCES = {
    "joined": ({"segment": "matches.league", "where": "league <> 'west'"}, {"timezone": "America/Havana"}),
    "own times": (OWN_TIMES | {"scale": "0.0-10.0"}, {}),
    "delayed": (OWN_TIMES | {"match": "", "weight": "weight"}, {"label_delay_days": 2}),
}


@pytest.fixture
def calls(empty, monkeypatch):
    monkeypatch.setattr(scan, "_LARGE_PAGES", -1)
    load(empty, matches=400, per_match=3, days=30)
    empty.run(
        """ALTER TABLE ai_predictions ADD known_at timestamptz, ADD weight float8 DEFAULT 1,
        ALTER created_at DROP NOT NULL;
        UPDATE ai_predictions SET known_at = settled_at + mod(ai_predictions.id, 3) * interval '11 hours'
        FROM matches WHERE matches.id = match_id"""
    )
    return empty


@pytest.mark.parametrize("name", SOURCES)
def test_kept_counts_equal_a_full_count_after_any_edit(calls, monkeypatch, name):
    source, window = SOURCES[name]
    kept = {}
    with pipeline_of(calls, source=source, window=WINDOW | window, checks=LIMITS) as pipeline:
        # Forward day by day, and back as a catch-up goes.
        for edit, age in zip(("SELECT 1", *EDITS), (5, 4, 3, 6, 2, 1, 0, 3), strict=True):
            calls.run(edit)
            day = FIT_DATE - timedelta(age)
            counting = Counting(pipeline.db, pipeline.settings, [day], kept=kept)
            kept |= counting.to_keep
            with monkeypatch.context() as small:
                small.setattr(scan, "_LARGE_PAGES", 10**9)
                full = Counting(pipeline.db, pipeline.settings, [day]).draft(day)
            assert counting.draft(day).fingerprint == full.fingerprint, edit
    assert len(kept) > 15


def test_a_match_that_moves_from_a_kept_day_during_a_run_counts_once(calls, monkeypatch):
    survey_days = kept_days.survey_days

    def survey_and_move(query):
        found = survey_days(query)
        calls.run(f"""UPDATE matches SET settled_at = '{FIT_DATE - timedelta(1)} 12:00Z'
            WHERE (settled_at AT TIME ZONE 'UTC')::date = '2026-02-20'""")
        return found

    with pipeline_of(calls, source={"created_at": ""}, window=WINDOW, checks=LIMITS) as pipeline:
        kept = Counting(pipeline.db, pipeline.settings, [FIT_DATE - timedelta(1)]).to_keep
        monkeypatch.setattr(kept_days, "survey_days", survey_and_move)
        found = Counting(pipeline.db, pipeline.settings, [FIT_DATE], kept=kept).draft(FIT_DATE)
        assert found.fingerprint == Counting(pipeline.db, pipeline.settings, [FIT_DATE]).draft(FIT_DATE).fingerprint


@pytest.mark.parametrize("delay", [0, 2])
def test_an_unreviewed_call_with_no_time_replaces_none_of_a_kept_day(calls, delay):
    calls.run(
        """UPDATE ai_predictions SET hit_1x2 = NULL, model_id = 'alpha' WHERE match_id = 300;
        UPDATE ai_predictions SET created_at = NULL
        WHERE id = (SELECT min(id) FROM ai_predictions WHERE match_id = 300)"""
    )
    source = {"join_table": "", "settled_at": "", "settled": ""}
    with pipeline_of(calls, source=source, window=WINDOW | {"label_delay_days": delay}, checks=LIMITS) as pipeline:
        first = Counting(pipeline.db, pipeline.settings, [FIT_DATE])
        second = Counting(pipeline.db, pipeline.settings, [FIT_DATE], kept=first.to_keep)
        for counting in (first, second):
            levels = counting.draft(FIT_DATE).tallies.levels
            # The call with no time, and the later of the other two.
            assert levels["n"][(levels["reason"] == UNREVIEWED) & levels["standing"]].sum() == 2


def test_only_the_new_day_and_a_corrected_one_are_counted_again(calls):
    with pipeline_of(calls, window=WINDOW, checks=LIMITS) as pipeline:
        kept = Counting(pipeline.db, pipeline.settings, [FIT_DATE - timedelta(1)]).to_keep
        calls.run(EDITS[0])
        anew = Counting(pipeline.db, pipeline.settings, [FIT_DATE], kept=kept).to_keep
        other = pipeline.settings.replace(source={"dedupe": "earliest"})
        assert len(Counting(pipeline.db, other, [FIT_DATE], kept=kept).to_keep) == 16
        calls.run('ALTER TABLE ai_predictions ALTER model_id TYPE text COLLATE "POSIX"')
        assert len(Counting(pipeline.db, pipeline.settings, [FIT_DATE], kept=kept).to_keep) == 16
    assert [*map(str, anew)] == ["2026-02-20", "2026-02-28"]


def test_runs_keep_the_days_within_reach_and_no_others(calls):
    sections = {"window": WINDOW, "checks": LIMITS, "schedule": {"catch_up_days": 2}, "publish": {"target": "view"}}
    for age in (9, 0):
        report = run(calls, FIT_DATE - timedelta(age), **sections)
    assert (
        calls.value("SELECT min(day)::text || ' ' || max(day) FROM calibration.day_counts") == "2026-02-10 2026-02-28"
    )
    assert run(calls, **sections)["revision"] == report["revision"] == 1
