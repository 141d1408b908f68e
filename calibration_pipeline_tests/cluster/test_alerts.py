"""The alert sensor on Dagster's PostgreSQL storage."""

import dagster as dg
import pytest

from calibration_pipeline_tests.support.in_dagster import materialize
from calibration_pipeline_tests.support.sensor import Sensor


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Tokyo"])
def test_no_run_is_lost_or_read_twice_whatever_the_storages_zone(db, server, webhook, tmp_path, zone):
    storage = server.database()
    storage.run(f"ALTER DATABASE {storage.name} SET timezone = '{zone}'")
    url = storage.url.replace("postgresql:", "postgresql+psycopg2:")
    overrides = {"storage": {"postgres": {"postgres_url": url}}, "telemetry": {"enabled": False}}
    with dg.DagsterInstance.local_temp(str(tmp_path), overrides) as instance:
        tick = Sensor(instance, webhook)
        materialize(instance)
        assert tick() == ""
        materialize(instance, checks={"min_train_n": 10_000})
        assert "ERROR on 2026-03-01: min_n" in tick()
        materialize(instance)
        assert "Cleared on 2026-03-01: min_n" in tick()
        assert tick() == ""
