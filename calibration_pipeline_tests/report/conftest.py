import numpy as np
import pandas as pd
import pytest

import calibration_pipeline as cp
from calibration_pipeline.config import parse_settings
from calibration_pipeline.steps import versions
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.sqlite_frames import load_frame
from calibration_pipeline_tests.report.samples import DATES, HOSTILE, calls_with
from calibration_pipeline_tests.support.calls import synthetic_calls
from calibration_pipeline_tests.support.running import publish


@pytest.fixture(scope="session")
def faulty():
    """An audit with a thin level (1), a confirmed inversion (4 to 5) and a doubtful one (8 to 9)."""
    levels = {1: (5, 1), 4: (1000, 600), 5: (1000, 450), 8: (100, 80), 9: (100, 74), 10: (40, 36)}
    frame = calls_with(levels).assign(model=HOSTILE, league=HOSTILE)
    frame.loc[:2, "model"] = "rare"
    frame.loc[len(frame)] = {"confidence": 7, "outcome": np.nan, "model": "rare", "league": "north"}
    return cp.audit(frame, outcome="outcome", model="model", segment="league", target_accuracy=0.7)._report


@pytest.fixture(scope="session")
def tiers():
    frame = calls_with({"low": (100, 45), "medium": (100, 65), "high": (100, 72)}).assign(model="m", kind="invoice")
    return cp.audit(
        frame, outcome="outcome", model="model", segment="kind", scale="tiers", target_accuracy=0.95
    )._report


@pytest.fixture(scope="session")
def empty_audit():
    return cp.audit(pd.DataFrame({"confidence": [3, 4], "outcome": [None, None]}), outcome="outcome")._report


@pytest.fixture(scope="session")
def _runs():
    settings = parse_settings({"checks": {"min_holdout_n": 200}, "publish": {"target": "table"}})
    with Database("sqlite://") as db:
        for name, frame in zip(("matches", "ai_predictions"), synthetic_calls(), strict=True):
            load_frame(db, name, frame.astype(dict.fromkeys(frame.select_dtypes("datetimetz"), str)))
        pipeline = Pipeline(db, settings)
        reports = [publish(pipeline, day) for day in DATES]
        return reports[-1], versions.describe_history(db, settings)


@pytest.fixture
def run(_runs):
    """Single calls are published. Two-way calls are withheld, as their holdout is under the minimum."""
    return _runs[0]


@pytest.fixture
def history(_runs):
    return _runs[1]
