"""How a step fails, and how a crash is told from a failed check afterwards."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

import dagster as dg

from calibration_pipeline.errors import CalibrationError, ConnectionLostError, InputError
from calibration_pipeline.results import Verdict

RETRIES = 3
FIRST_WAIT_SECONDS = 5
FAILED_CHECKS = "failed checks"
"""In the metadata of a step's failure that is no crash."""


@contextmanager
def failing_clearly(retries_so_far: int = 0) -> Iterator[None]:
    """Retry a lost connection; any other trouble ends the step with its message."""
    try:
        yield
    except CalibrationError as error:
        if isinstance(error, ConnectionLostError) and retries_so_far < RETRIES:
            raise dg.RetryRequested(RETRIES, seconds_to_wait=FIRST_WAIT_SECONDS * 3**retries_so_far) from error
        raise dg.Failure(str(error), allow_retries=False) from None


def fail_on_errors(verdicts: Iterable[Verdict], *closing: str) -> None:
    """Turn the run red with the checks' own sentences, which a blocking check would not show."""
    if errors := [verdict for verdict in verdicts if verdict.severity == "ERROR"]:
        said = "\n".join([*(f"{error.name}: {error.message}" for error in errors), *closing])
        raise dg.Failure(said, {FAILED_CHECKS: ", ".join(sorted({e.name for e in errors}))}, allow_retries=False)


def crash_reason(instance: dg.DagsterInstance, run: dg.DagsterRun, ignored_steps: Collection[str] = ()) -> str | None:
    """None for a run that is green, or red only because a check failed."""
    if run.status != dg.DagsterRunStatus.FAILURE:
        return None
    entries = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.STEP_FAILURE)
    if not entries:
        return _failure_outside_steps(instance, run)
    for entry in entries:
        if entry.step_key in ignored_steps:
            continue
        failure = entry.get_dagster_event().step_failure_data
        ours = failure.user_failure_data
        if ours and FAILED_CHECKS in ours.metadata:
            continue
        if ours and ours.description:
            return ours.description
        if failure.error is None:
            return "A step failed."
        error = failure.error.cause or failure.error
        return _as_sentence(error.message)
    return None


def _failure_outside_steps(instance: dg.DagsterInstance, run: dg.DagsterRun) -> str:
    """A resource that cannot start, as when the URL's variable is not set, fails a run before its first step."""
    for entry in instance.all_logs(run.run_id, of_type=dg.DagsterEventType.RESOURCE_INIT_FAILURE):
        error = entry.get_dagster_event().engine_event_data.error
        if error:
            return _as_sentence((error.cause or error).message)
    return "The run ended before its steps did."


def _as_sentence(message: str) -> str:
    """Dagster puts an error's class before its message. An InputError's message needs none."""
    return message.strip().removeprefix(f"{InputError.__module__}.{InputError.__name__}: ")
