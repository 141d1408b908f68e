"""The sensor that reads finished runs and the settings file, and posts alerts about them."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import dagster as dg

from calibration_pipeline.checks.verdicts import Judge
from calibration_pipeline.checks.words import DAILY_CHECKS
from calibration_pipeline.config import Acceptance, Settings
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.orchestration import tags
from calibration_pipeline.orchestration.deployment import DAILY_JOB, FINISH_JOB, Deployment
from calibration_pipeline.orchestration.failures import crash_reason
from calibration_pipeline.orchestration.internals.runs import planned_assets
from calibration_pipeline.orchestration.resources import CalibrationDatabase
from calibration_pipeline.results import Verdict, adapter
from calibration_pipeline.steps import alerts
from calibration_pipeline.steps.alerts import CRASH, Alert, Observed
from calibration_pipeline.steps.broken_settings import Salvaged, salvage
from calibration_pipeline.steps.delivery import Outbox, deliver
from calibration_pipeline.steps.destinations import Notice
from calibration_pipeline.tiers.routing import last_served
from calibration_pipeline.warehouse.history import fits
from calibration_pipeline.warehouse.history.store import existing_store

SENSOR = "calibration_alerts"
_FIRST_LOOK_SECONDS = 24 * 3600
_BETWEEN_RUNS_SECONDS = 120
_ENDINGS = {
    dg.DagsterEventType.RUN_SUCCESS: dg.DagsterRunStatus.SUCCESS,
    dg.DagsterEventType.RUN_FAILURE: dg.DagsterRunStatus.FAILURE,
}
_UNDER_WAY = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED]


@dataclass
class Memory:
    """The sensor's cursor."""

    events: dict[str, int] = field(default_factory=dict)
    """For each way in which a run ends, the storage id of the last such event that was read."""
    after: float = field(default_factory=lambda: time.time() - _FIRST_LOOK_SECONDS)
    """The time to read from until there is such an id. Earlier versions kept only this."""
    newest: str = ""
    """The newest fit date that was judged."""
    backfilled: str = ""
    """The run with a backfill's newest date. It is read when that backfill has ended."""
    open: list[Alert] = field(default_factory=list)
    owed: list[Outbox] = field(default_factory=list)

    @classmethod
    def of(cls, context: dg.SensorEvaluationContext) -> "Memory":
        memory: Memory = adapter(cls).validate_json(context.cursor or "{}")
        return memory


def alert_sensor(deployment: Deployment, job_names: Sequence[str], assets: set[dg.AssetKey]) -> dg.SensorDefinition:
    @dg.sensor(
        name=deployment.name(SENSOR),
        default_status=dg.DefaultSensorStatus.RUNNING,
        description=(
            "Posts to CALIBRATION_WEBHOOK_URL when an ERROR finding, a crash or a mistake in the settings appears, "
            "is accepted or clears, and weekly between."
        ),
    )
    def sensor(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        memory = Memory.of(context)
        settings = deployment.settings
        # The file may have been edited since it was loaded, and the next run will read it as it is now.
        on_disk = salvage(Path(settings.path)) if settings.path else Salvaged(settings)
        runs = _Runs(deployment, context.instance, job_names, assets, on_disk.settings)
        observations = [_of_the_settings(deployment, on_disk), *runs.since(memory)]
        return dg.SkipReason(_tell(context, settings, memory, observations))

    return sensor


def stopped_definitions(broken: Salvaged) -> dg.Definitions:
    """All that a code location has while its settings cannot be used. The sensor keeps its usual name and memory."""
    deployment = Deployment(broken.settings)
    stopped = f"Nothing runs: {broken.mistake}. Correct the file, then reload the code location."

    @dg.sensor(name=deployment.name(SENSOR), default_status=dg.DefaultSensorStatus.RUNNING, description=stopped)
    def sensor(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        told = _tell(context, broken.settings, Memory.of(context), [_of_the_settings(deployment, broken)])
        return dg.SkipReason(f"{stopped} {told}")

    # The location shows as loaded, so the catalog has to say why it is empty.
    sign = dg.AssetSpec(
        deployment.key("settings_cannot_be_read"),
        description="Nothing runs until the settings file is corrected and the code location is reloaded.",
        metadata={"mistake": broken.mistake},
    )
    return dg.Definitions(assets=[sign], sensors=[sensor])


def _of_the_settings(deployment: Deployment, salvaged: Salvaged) -> Observed:
    return alerts.observe_settings(salvaged, deployment.settings.window.today(), f"{deployment.ui_url}/locations")


def _tell(
    context: dg.SensorEvaluationContext, settings: Settings, memory: Memory, observations: Sequence[Observed]
) -> str:
    today = settings.window.today()
    said: list[Notice] = []
    for observed in observations:
        memory.open, news = alerts.update(memory.open, observed, today)
        said += news
    memory.open, reminders = alerts.remind(memory.open, today)
    said += reminders
    deliveries = deliver(settings.source.title, said, memory.owed) if said or memory.owed else []
    failures = "; ".join(each.failure for each in deliveries if each.failure)
    # A tick that fails is red, but keeps no cursor: the next one finds all of this again.
    if failures and not any(each.sent or each.outbox.not_before > time.time() for each in deliveries):
        raise CalibrationError(failures)
    memory.owed = [each.outbox for each in deliveries] if failures else []
    context.update_cursor(adapter(Memory).dump_json(memory).decode())
    accepted = sum(bool(alert.accepted_until) for alert in memory.open)
    state = f"{len(memory.open) - accepted} open, {accepted} accepted; {len(said)} to report."
    return f"{state} To be sent again: {failures}." if failures else state


@dataclass(frozen=True)
class _Runs:
    """Reads one source's runs."""

    deployment: Deployment
    instance: dg.DagsterInstance
    job_names: Sequence[str]
    assets: Collection[dg.AssetKey]
    on_disk: Settings

    def since(self, memory: Memory) -> Iterator[Observed]:
        """What the runs that have ended show. Moves the memory past them."""
        settings = self.deployment.settings
        backfilled = self.instance.get_run_by_id(memory.backfilled) if memory.backfilled else None
        for run in _ended(self.instance, memory):
            fit_date = _fit_date(run)
            if tags.in_backfill(run):
                if tags.recorded_by(run, settings) and fit_date >= max(memory.newest, _fit_date(backfilled)):
                    backfilled = run
            elif observed := self._observe(run, memory):
                if observed.verdicts and fit_date >= _fit_date(backfilled):
                    backfilled = None
                yield observed
        waiting = backfilled is not None and self._backfill_goes_on(backfilled)
        memory.backfilled = backfilled.run_id if backfilled and waiting else ""
        if backfilled and not waiting and (observed := self._observe(backfilled, memory)):
            yield observed

    def _backfill_goes_on(self, run: dg.DagsterRun) -> bool:
        """Until it ends, each of its dates is the newest for a moment."""
        if _fit_date(run) < run.tags.get(tags.LAST_DATE, ""):
            # The command starts each run when the last has ended, unless it was stopped.
            record = self.instance.get_run_record_by_id(run.run_id)
            if record and (record.end_time or time.time()) > time.time() - _BETWEEN_RUNS_SECONDS:
                return True
        same = {tag: run.tags[tag] for tag in (tags.BACKFILL, tags.UI_BACKFILL) if tag in run.tags}
        return bool(self.instance.get_runs(dg.RunsFilter(statuses=_UNDER_WAY, tags=same), limit=1))

    def _observe(self, run: dg.DagsterRun, memory: Memory) -> Observed | None:
        deployment = self.deployment
        settings = deployment.settings
        # Any job of the deployment may hold our assets, beside its owner's or another source's.
        planned = planned_assets(self.instance, run)
        other_steps = {step for asset, step in planned.items() if asset not in self.assets}
        if run.job_name not in self.job_names and not any(asset in self.assets for asset in planned):
            return None
        link = deployment.link(run.run_id)
        fit_date = _fit_date(run)
        day = fit_date or str(settings.window.today())
        finished = tags.read(run, settings, tags.FINISHED)
        # Someone else's crash is ours too only if it kept our work from being done.
        crash = crash_reason(self.instance, run, ignored_steps=other_steps if finished else ())
        verdicts: list[Verdict] = []
        accepted: list[Acceptance] = []
        # What an older date found says nothing about how things stand now.
        if not fit_date or fit_date >= memory.newest:
            try:
                verdicts, accepted = self._stored(run)
            except CalibrationError as error:
                crash = crash or f"Its verdicts could not be read: {error}"
        if any(verdict.name in DAILY_CHECKS for verdict in verdicts):
            memory.newest = fit_date
        pages = self._check_pages(run) if verdicts else {}
        seen = alerts.alerts_in(verdicts, day, lambda check: pages.get(check, link))
        # Materializing a fit date from the UI runs Dagster's own implicit job, and counts as the daily one.
        crashed = CRASH + (deployment.name(DAILY_JOB) if fit_date else run.job_name)
        if crash:
            seen.append(Alert(crashed, crash, day, link))
        tried = [crashed] if crash or finished or (run.is_success and not fit_date) else []
        if finished and fit_date and tags.UI_BACKFILL not in run.tags:
            # Publishing any date also writes the columns that a backfill left unwritten.
            tried.append(CRASH + deployment.name(FINISH_JOB))
        judge = Judge(settings.scale, accepted)
        return Observed(day, link, seen, tried, verdicts, lambda a: judge.acceptance(a.check, a.group, a.finding))

    def _stored(self, run: dg.DagsterRun) -> tuple[list[Verdict], list[Acceptance]]:
        """A run's verdicts, and the acceptances that it was judged with."""
        settings = self.deployment.settings
        recorded = tags.recorded_by(run, settings)
        if not (recorded or tags.read(run, settings, tags.ROUTED)):
            return [], []
        with CalibrationDatabase.of(self.deployment).connect() as pipeline:
            store = existing_store(pipeline.db, pipeline.settings)
            if not recorded:
                return last_served(store).checks, self.on_disk.accepted_on(settings.window.today())
            fit = pipeline.fit(recorded.fit_id)
            with pipeline.db.transaction(read_only=True) as connection:
                accepted = fits.acceptances_of(store, connection, fit.fit_id)
                newest = fits.newest_date(store, connection)
        if tags.in_backfill(run) and fit.fit_date < newest:
            return [], []
        return fit.checks, accepted

    def _check_pages(self, run: dg.DagsterRun) -> dict[str, str]:
        entries = self.instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_CHECK_EVALUATION)
        checks = (entry.get_dagster_event().asset_check_evaluation_data for entry in entries)
        return {
            check.check_name: self.deployment.check_link(check.asset_key, check.check_name)
            for check in checks
            if check.asset_key in self.assets
        }


def _fit_date(run: dg.DagsterRun | None) -> str:
    return run.tags.get(tags.PARTITION, "") if run else ""


def _ended(instance: dg.DagsterInstance, memory: Memory) -> Iterator[dg.DagsterRun]:
    """In order, by storage id: the times of runs are kept without a zone, and so cannot be compared."""
    unread = []
    for ending, status in _ENDINGS.items():
        last = memory.events.get(status.value)
        since = dg.RunStatusChangeRecordsFilter(
            ending,  # type: ignore[arg-type]
            after_storage_id=last,
            after_timestamp=memory.after if last is None else None,
        )
        page = None
        while page is None or page.has_more:
            page = instance.fetch_run_status_changes(since, 500, page.cursor if page else None, ascending=True)
            unread += [(record.storage_id, record.run_id, status) for record in page.records]
    for storage_id, run_id, status in sorted(unread):
        memory.events[status.value] = storage_id
        if run := instance.get_run_by_id(run_id):
            # The event is stored a moment before the run's status.
            yield run.with_status(status)
