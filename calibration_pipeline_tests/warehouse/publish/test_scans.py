"""The joins of `_current` give the bits that the dated view's subqueries give, and read few stored maps."""

import math
import re

import numpy as np
import pytest

from calibration_pipeline.stats.call_counts import MODEL
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.publish import as_of, current
from calibration_pipeline_tests.support.publishing import column, day
from calibration_pipeline_tests.warehouse.publish.test_models import FITTED, LONG, SEGMENTS, create, publish, read
from calibration_pipeline_tests.warehouse.publish.test_values import rows_read

VIEW = "calibration.calls_current"


def plan(db, query):
    return "\n".join(line for (line,) in db.run(f"EXPLAIN {query}"))


def assert_same_bits_as_dated(source):
    first, second = (read(source, column(number), source.holder) for number in (1, 2))
    made_on = np.arange(len(first)) % 4
    np.testing.assert_array_equal(read(source, "confidence_calibrated"), second)
    np.testing.assert_array_equal(
        read(source, "confidence_calibrated_as_of"), np.select([made_on == 0, made_on == 1], [np.nan, first], second)
    )


@pytest.mark.parametrize(
    ("scale", "model", "segments"),
    [
        ("1-10", "model", []),
        ("logit", "model", []),
        ("probability", "", ["matches.league"]),
        ("logit", "", []),
        ("1-10", "model", SEGMENTS[-1]),
    ],
    ids=str,
)
def test_joins_give_the_same_bits_as_subqueries(pg, monkeypatch, scale, model, segments):
    monkeypatch.setattr(as_of, "LEAST_GAIN", -math.inf)
    create(pg, scale)
    source, _ = publish(pg, segments, [1, 2], scale, model, target="view")
    assert_same_bits_as_dated(source)


@pytest.mark.parametrize(("model", "segments"), [("", []), ("model", []), ("", ["matches.league"])], ids=str)
def test_values_made_ready_for_a_statement_are_those_of_the_joins(pg, monkeypatch, model, segments):
    create(pg)
    source, _ = publish(pg, segments, [1, 2], model=model, target="view")
    everything = f"SELECT * FROM {VIEW} ORDER BY id"
    assert "_levels" in plan(pg, f"SELECT confidence_calibrated FROM {VIEW}")
    assert_same_bits_as_dated(source)
    ready = pg.run(everything)
    monkeypatch.setattr(current, "MOST_READY_VALUES", 0)
    source.publish()
    assert "_levels" not in plan(pg, f"SELECT confidence_calibrated FROM {VIEW}")
    assert pg.run(everything) == ready


def test_a_rollback_to_maps_of_other_models_takes_effect_at_once(pg):
    create(pg)
    publish(pg, [], [1], target="view")
    source, _ = publish(pg, [], [2], fitted={MODEL: ["unseen"]}, target="view")
    with source.store() as store:
        serving.hold(store, day(1))
    np.testing.assert_array_equal(read(source, "confidence_calibrated"), read(source, column(1), source.holder))


def test_a_join_table_is_joined_only_while_its_key_has_a_unique_index(pg):
    create(pg)
    source, _ = publish(pg, ["matches.league"], [1, 2], target="view")
    scan = f"SELECT confidence_calibrated FROM {VIEW}"
    assert "SubPlan" not in plan(pg, scan)
    joined = read(source, "confidence_calibrated")
    pg.run("ALTER TABLE matches DROP CONSTRAINT matches_pkey")
    source.publish()
    assert "SubPlan" in plan(pg, scan)
    np.testing.assert_array_equal(read(source, "confidence_calibrated"), joined)


def test_a_long_name_that_was_stored_unhashed_keeps_its_map(pg):
    name = LONG[:700]
    create(pg, models=[name])
    source, _ = publish(pg, [], [1, 2], fitted={MODEL: [name] * 30}, target="view")
    before = read(source, "confidence_calibrated")
    assert pg.run("UPDATE calibration.maps SET segment = %s WHERE segment LIKE 'sha256:%%' RETURNING 1", [name])
    pg.run("DELETE FROM calibration.map_details")  # which the formats that stored such names lacked
    source.publish()
    np.testing.assert_array_equal(read(source, "confidence_calibrated"), before)


def test_a_scan_hashes_the_current_maps_alone(pg):
    models = [f"model {number}" for number in range(300)]
    create(pg, size=1000, models=models)
    publish(pg, [], range(1, 9), fitted=FITTED | {MODEL: models}, target="view", keep=1)
    pg.run("ANALYZE")
    assert pg.value("SELECT count(*) FROM calibration.map_parts") > 3000
    top = plan(pg, f"ANALYZE SELECT * FROM {VIEW} ORDER BY confidence_calibrated LIMIT 20")
    assert max(map(int, re.findall(r"Hash  .* rows=(\d+)[.\d]* loops", top))) <= 1000


def test_with_few_models_a_scan_caches_their_maps_and_a_join_to_one_row_reads_few(pg):
    create(pg, size=5000, models=["gpt", "north"])
    source, _ = publish(pg, [], [1, 2], target="view")
    pg.run("CREATE INDEX ON calls (match_id); UPDATE calls SET match_id = 99 WHERE id = 77")
    pg.run("UPDATE calls SET model = 'unseen' WHERE length(model) > 100")  # ANALYZE takes long values to be distinct
    pg.run("INSERT INTO matches VALUES (99, 'south'); ANALYZE")
    source.publish()
    assert "Memoize" in plan(pg, f"SELECT confidence_calibrated_as_of FROM {VIEW}")
    assert_same_bits_as_dated(source)
    of_match = f"SELECT * FROM matches m JOIN calls ON match_id = m.id JOIN {VIEW} c ON c.id = calls.id WHERE m.id = 99"
    assert rows_read(pg, of_match) < 1000
