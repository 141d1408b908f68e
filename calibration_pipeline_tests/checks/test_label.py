"""bucket_min_n and confidence_monotonic, and what an acceptance does to a verdict."""

from dataclasses import replace
from datetime import date

import pytest

import calibration_pipeline as cp
from calibration_pipeline.checks.label import bucket_min_n, confidence_monotonic
from calibration_pipeline.checks.verdicts import may_publish, not_judged
from calibration_pipeline.config import Acceptance, Checks
from calibration_pipeline.results import Verdict
from calibration_pipeline_tests.support.calls import from_counts

TWO_FALLS = {2: (1000, 500), 3: (1000, 300), 7: (1000, 800), 8: (1000, 600)}


def audit(counts):
    return cp.audit(from_counts(counts))._report.groups[0]


@pytest.mark.parametrize(("others", "severity"), [(380, None), (379, "WARN")])
def test_bucket_min_n_allows_one_call_in_twenty(judge, others, severity):
    verdict = bucket_min_n(judge, audit({1: (20, 5), 5: (others, 100)}), Checks())
    assert (verdict.severity, verdict.table) == (severity, [{"confidence": "1", "n": 20}])


@pytest.mark.parametrize(("hits", "severity"), [(56, None), (55, "WARN"), (30, "ERROR")])
def test_a_fall_must_be_over_the_gap_to_warn_and_confirmed_to_be_an_error(judge, hits, severity):
    verdict = confidence_monotonic(judge, audit({4: (100, 60), 5: (100, hits), 6: (100, 90)}), Checks())
    assert (verdict.severity, verdict.withholds) == (severity, False)
    assert [row["higher level"] for row in verdict.table] == ([f"5 hits {hits}.0% (n=100)"] if severity else [])


def test_one_bucket_has_no_pair_and_no_bucket_is_no_pass(judge):
    assert confidence_monotonic(judge, audit({4: (100, 60)}), Checks()).passed
    assert confidence_monotonic(judge, audit({4: (29, 9)}), Checks()).severity == "WARN"


@pytest.mark.parametrize(("levels", "still_open"), [((2, 3), [(7, 8)]), ((2, 8), []), ((3, 7), [(2, 3), (7, 8)])])
def test_each_finding_is_accepted_by_itself(judge, levels, still_open):
    known = Acceptance(check="confidence_monotonic", levels=levels, reason="Known", until=date(2030, 1, 1))
    verdict = confidence_monotonic(replace(judge, accepted=[known]), audit(TWO_FALLS), Checks())
    assert [finding.levels for finding in verdict.findings] == still_open
    assert verdict.severity == ("ERROR" if still_open else "WARN")


def test_a_missing_verdict_is_no_pass():
    names = ("rows_usable", "source_fresh", "min_n", "map_monotonic", "holdout_skill")
    passed = [Verdict(name=name, group="all", severity=None, cause="") for name in names]
    assert may_publish("all", passed)
    assert not may_publish("all", passed[:-1])
    assert not may_publish("all", [*passed[:-1], not_judged("holdout_skill", "all", "no calls")])
