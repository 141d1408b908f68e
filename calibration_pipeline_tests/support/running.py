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
    key, settings = uuid.uuid4().hex, pipeline.settings
    pipeline.count([fit_date], key)
    draft = pipeline.draft(fit_date, key)
    maps = analysis.fit_maps(draft, settings)
    found = analysis.check_counts(draft, settings), analysis.audit(draft, settings), maps
    return pipeline.record(*found, analysis.score_maps(maps, settings, pipeline.store))


def publish(pipeline, fit_date=FIT_DATE):
    recorded = record(pipeline, fit_date)
    pipeline.publish(pipeline.fit(recorded.fit_id))
    return pipeline.report(recorded)


def run(db, fit_date=FIT_DATE, **sections):
    """The JSON of one whole run."""
    with pipeline_of(db, **sections) as pipeline:
        return publish(pipeline, fit_date).dump()


def check(report, name, group=None):
    (found,) = (c for c in report["checks"] if c["name"] == name and c["group"] == group)
    return found


def group(report, name="single"):
    (found,) = (g for g in report["groups"] if g["name"] == name)
    return found
