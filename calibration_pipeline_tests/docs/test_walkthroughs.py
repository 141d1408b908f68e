"""The tutorial and the recipes print what they quote, and serve values near the truth of their synthetic data."""

import os

import pytest

from calibration_pipeline_tests.docs.reader import Reader, quotes


@pytest.fixture
def reader(calibrate, monkeypatch):
    return Reader(calibrate, monkeypatch)


@pytest.fixture
def postgres(empty, monkeypatch):
    """An empty database, with its server's psql on the PATH."""
    monkeypatch.setenv("PATH", str(empty.server.bin), prepend=os.pathsep)
    monkeypatch.setenv("PSQLRC", os.devnull)
    return empty


@pytest.mark.parametrize(
    ("quoted", "same"),
    [
        ("Fit of 2027-01-04:\n  off by 10 points.", True),
        ("… off by 10 …", True),
        ("… off by 11 …", False),
        ("off by 10 points.", False),
        ("… points … Fit …", False),
        ("", False),
    ],
)
def test_a_quotation_may_differ_only_in_dates_spacing_and_marked_gaps(quoted, same):
    assert quotes(quoted, "Fit of 2031-12-25: off by 10 points.\n") == same


@pytest.mark.slow
def test_the_tutorial(reader, tmp_path):
    reader.follow("tutorial.md")
    assert "Overconfident by 10 points" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_tips_recipe(reader, postgres):
    reader.follow("recipes/tips.md")
    worst = postgres.value("""
        SELECT max(abs(confidence_calibrated - (0.30 + 0.05 * stars + edge)))
        FROM tips JOIN calibration.tips_current USING (id)
        JOIN (VALUES ('form', 0.08), ('odds', 0), ('hunch', -0.08)) AS edges (tipster, edge) USING (tipster)
    """)
    assert worst < 0.04


def test_the_extraction_recipe(reader, postgres):
    reader.follow("recipes/extraction.md")
    view = "calibration.extraction_calls_current"
    plan = postgres.psql("-c", f"EXPLAIN SELECT * FROM {view} WHERE id = 42")
    assert "Seq Scan on extractions" not in plan
    assert "Seq Scan on reviews" not in plan
    assert postgres.run(f"SELECT id FROM {view} WHERE confidence_calibrated IS NULL") == [(7,)]
    mean_error = postgres.value(f"""
        SELECT avg(abs(confidence_calibrated
                       - CASE model WHEN 'large' THEN confidence - 0.005 ELSE 2 * confidence - 1.08 END))
        FROM extraction_calls JOIN {view} USING (id)
    """)
    assert mean_error < 0.02


def test_the_fraud_recipe(reader, postgres):
    reader.follow("recipes/fraud.md")
    served_to_true = postgres.value("""
        SELECT sum(confidence_calibrated) / sum(score / (3 - 2 * score))
        FROM payments JOIN calibration.payments_current USING (id) WHERE is_fraud IS NULL
    """)
    assert served_to_true == pytest.approx(1, abs=0.1)
