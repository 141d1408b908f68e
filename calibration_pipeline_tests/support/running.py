"""Two ways to run the product: its command line, and its steps without Dagster, which is quicker."""

import json
import uuid
from contextlib import contextmanager
from dataclasses import dataclass

from calibration_pipeline.config import parse_settings
from calibration_pipeline.steps import analysis
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline_tests.support.calls import FIT_DATE

TABLE = {"target": "table"}


@dataclass(frozen=True)
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


def on_table(sections):
    """Settings from sections of calibration.toml. The target is the table unless they say; None leaves it unset."""
    return parse_settings(sections | {"publish": TABLE | sections.get("publish", {})})


@contextmanager
def pipeline_of(db, **sections):
    """`db` is anything with a `url`."""
    settings = on_table(sections)
    with Database(db.url, settings.publish) as database:
        yield Pipeline(database, settings)


def record(pipeline, fit_date=FIT_DATE):
    key = uuid.uuid4().hex
    pipeline.keep(pipeline.count([fit_date]), key)
    for step in analysis.STEPS:
        pipeline.step(step, fit_date, key)
    return pipeline.record(fit_date, key)


def run(db, fit_date=FIT_DATE, **sections):
    """The report of one whole run."""
    with pipeline_of(db, **sections) as pipeline:
        return pipeline.publish(record(pipeline, fit_date))


def check(report, name, group=None):
    (found,) = (c for c in report["checks"] if c["name"] == name and c["group"] == group)
    return found


def group(report, name="single"):
    (found,) = (g for g in report["groups"] if g["name"] == name)
    return found
