"""The alert sensor, tick by tick."""

import json

import dagster as dg

from calibration_pipeline_tests.support.in_dagster import definitions


def open_alerts(defs, instance):
    """The reason for each check or crash that is open after all the instance's runs."""
    with dg.build_sensor_context(instance) as context:
        cursor = defs.resolve_sensor_def("calibration_alerts").evaluate_tick(context).cursor
    return {alert["check"]: alert["reason"] for alert in json.loads(cursor)["open"]}


class Sensor:
    """A call evaluates it, and gives what it posted."""

    def __init__(self, instance, webhook):
        self._instance = instance
        self._webhook = webhook
        self.cursor = None
        self.said = None

    def __call__(self, defs=None, name="calibration_alerts"):
        before = len(self._webhook.texts)
        with dg.build_sensor_context(self._instance, self.cursor) as context:
            tick = (defs or definitions()).resolve_sensor_def(name).evaluate_tick(context)
        self.cursor = tick.cursor
        self.said = tick.skip_message
        return "".join(self._webhook.texts[before:])
