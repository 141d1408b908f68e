"""Each daily step's findings, as the pages of its assets."""

from collections.abc import Sequence

from calibration_pipeline.config import Settings
from calibration_pipeline.orchestration import metadata
from calibration_pipeline.orchestration.outputs import Page
from calibration_pipeline.results import Verdict
from calibration_pipeline.steps.analysis import Audited, Counted, Maps, Scores
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.steps.versions import withheld_maps


def of_counts(counted: Counted, settings: Settings) -> list[Page]:
    return [
        Page("settled_rows", metadata.settled_rows(counted, settings), counted.checks),
        Page("deduped_calls", metadata.deduped_calls(counted)),
        Page("calls_by_arity", metadata.calls_by_arity(counted.draft.tallies), counted.checks, value=counted),
    ]


def of_audit(audited: Audited, counted: Counted, settings: Settings) -> Page:
    label = audited.label
    diagram = metadata.diagram(label.groups, settings.scale)
    shown = metadata.confidence_audit(label) | diagram
    return Page("confidence_audit", shown, label.checks, counted.checks, if_failed=diagram, value=audited)


def of_maps(maps: Maps, counted: Counted, pipeline: Pipeline, later: Sequence[Verdict] = ()) -> Page:
    """`later` are the verdicts of the holdout, once there are any."""
    verdicts = [*counted.checks, *maps.checks, *later]
    withheld = withheld_maps(pipeline.store, maps.draft.fit_date, list(maps.draft.tallies.groups), verdicts)
    return Page("calibration_map", metadata.calibration_map(maps, withheld), maps.checks, counted.checks, value=maps)


def of_scores(scores: Scores, counted: Counted) -> Page:
    return Page("holdout_score", metadata.holdout_score(scores), scores.checks, counted.checks, value=scores)
