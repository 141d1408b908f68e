"""A map in the history's tables."""

import numpy as np

from calibration_pipeline.stats.maps.calibration_map import Adjustment, CalibrationMap
from calibration_pipeline_tests.support.publishing import Source, create_calls, record_maps


def test_the_planner_knows_at_once_that_a_fit_has_many_parts(empty):
    create_calls(empty)
    parts = {("model", str(k)): Adjustment(0.5, 0) for k in range(500)}
    with Source(empty).store() as store:
        fitted = CalibrationMap(store.settings.scale, *[np.linspace(0.1, 0.9, 10)] * 3, columns=("model",), parts=parts)
        record_maps(store, 1, {"single": fitted})
    query = "SELECT * FROM calibration.map_parts WHERE fit_id = 1 AND group_name = 'single'"
    assert empty.value(f"EXPLAIN (FORMAT JSON) {query}")[0]["Plan"]["Plan Rows"] == 500
