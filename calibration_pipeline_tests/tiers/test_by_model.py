"""A route is safe for each model, and the report, the JSON and the view agree on it."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from calibration_pipeline.config import Tiers
from calibration_pipeline.tiers.reviews import Review, Study
from calibration_pipeline.tiers.study import judge_tiers
from calibration_pipeline_tests.support.tiers import SOURCE, read_rows, write_rows
from calibration_pipeline_tests.tiers.test_routing import run_job

TRUTH = {"good": 0.98, "fine": 0.97, "weak": 0.8}
SERVED = """SELECT DISTINCT model_id, route, confidence_calibrated, reason, provisional
FROM calibration.documents_routed JOIN documents USING (id)"""


@pytest.fixture
def sheet(empty, calibrate):
    """Of one tier that pools to over 90%, filled in from a known truth."""
    empty.run(
        """CREATE TABLE documents AS SELECT k id, 'high' confidence, (ARRAY['good', 'fine', 'weak'])[k % 3 + 1] model_id
        FROM generate_series(1, 3000) k"""
    )
    calibrate("sample", "--out", "sheet.csv", "--size", 450, source=SOURCE)
    rows = read_rows("sheet.csv")
    sizes = Counter(row["model"] for row in rows)
    seen = Counter()
    for row in rows:
        seen[row["model"]] += 1
        row["correct"] = int(seen[row["model"]] <= round(TRUTH[row["model"]] * sizes[row["model"]]))
    return write_rows("sheet.csv", rows)


def test_the_view_serves_each_model_what_the_report_says(empty, calibrate, sheet):
    before = calibrate("study", sheet, "--json").json
    saved = calibrate("study", sheet, "--save", "--json").json
    served = {model: rest for model, *rest in empty.run(SERVED)}
    assert {model: row[0] for model, row in served.items()} == {
        "good": "auto_process",
        "fine": "auto_process",
        "weak": "spot_check",
    }
    assert {model: row[1] for model, row in served.items()} == pytest.approx(TRUTH, abs=0.01)
    (high,) = saved["tiers"]
    assert (before["tiers"], high["accuracy"] > 0.9, high["route"]) == ([high], True, "spot_check")
    assert served == {
        m["model"]: [m["route"], m["probability"], m["verdict"], m["provisional"]] for m in high["models"]
    }
    assert "'weak'" in saved["conclusion"]["headline"]
    assert saved["weighted"]["routes"][1]["rows"] == pytest.approx(1000, rel=0.15)

    # Where rows cannot be told apart, all take the route of the weakest.
    saved = calibrate("study", sheet, "--save", "--json", source=SOURCE | {"model": ""}).json
    assert {row[1] for row in empty.run(SERVED)} == {m["route"] for m in saved["tiers"][0]["models"]} == {"spot_check"}


def test_a_study_of_an_earlier_version_keeps_its_routes_until_it_is_saved_again(empty, calibrate, sheet):
    calibrate("study", sheet, "--save")
    empty.run("UPDATE calibration.studies SET population = population -> 'strata'")
    assert run_job("tier_routing")[0]
    assert len({row[1:] for row in empty.run(SERVED)}) == 1
    assert {row[1] for row in empty.run(SERVED)} == {"auto_process"}
    calibrate("study", sheet, "--save")
    assert ("weak", "spot_check") in {row[:2] for row in empty.run(SERVED)}


def test_a_table_of_counts_names_the_model_that_its_pool_hides(calibrate):
    Path("counts.csv").write_text("model,tier,n,correct\nhaiku,high,390,369\nsonnet,high,236,235\nmini,high,456,386\n")
    first, _, held, *_ = calibrate("study", "counts.csv").out.splitlines()
    assert "high from 'mini' is right 84.6% of the time" in first
    assert "'mini' (84.6% of 456 right) gets spot_check; other models get auto_process" in held


def drawn(truth, size):
    """For each of many samples, what each model gets."""
    rng = np.random.default_rng(0)
    for _ in range(100):
        models = rng.integers(len(truth), size=size)
        reviews = [Review(str(k), "", "high", str(m), rng.random() < truth[m]) for k, m in enumerate(models)]
        yield {int(m.model): m for m in judge_tiers(Study("sheet-", reviews), Tiers())["", "high"].models}


@pytest.mark.parametrize(("models", "size"), [(5, 60), (5, 500), (20, 240), (20, 1200)])
def test_equal_models_are_not_sent_to_review_for_nothing(models, size):
    routes = Counter(model.route for sample in drawn([0.95] * models, size) for model in sample.values())
    assert routes["auto_process"] / routes.total() > 0.88
    assert routes["human_review"] / routes.total() < 0.05


def test_no_model_is_promoted_by_luck():
    routes = Counter(model.route for sample in drawn([0.87] * 10, 600) for model in sample.values())
    assert routes["auto_process"] / routes.total() < 0.05


def test_a_weak_model_cannot_hide_behind_having_few_verdicts():
    weak = [sample[0] for sample in drawn([0.75, 0.98, 0.98, 0.98, 0.98], 150)]
    assert sum(model.route == "auto_process" for model in weak) < 15
    assert np.mean([model.probability for model in weak]) == pytest.approx(0.75, abs=0.06)
