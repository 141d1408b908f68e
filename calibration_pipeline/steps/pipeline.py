"""The daily pipeline for one source: count, analyse, record, publish. Dagster's assets call this."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.steps import analysis
from calibration_pipeline.steps.auditing import Report, require_outcome
from calibration_pipeline.steps.counting import Counting, settings_digest
from calibration_pipeline.steps.versions import existing_store
from calibration_pipeline.warehouse.database import Database, Lock, advisory_lock
from calibration_pipeline.warehouse.history import drafts, serving
from calibration_pipeline.warehouse.history import fits as history
from calibration_pipeline.warehouse.history.store import Store, find_store, open_store
from calibration_pipeline.warehouse.publish.sync import Synced, require_publishable, sync


class Pipeline:
    """A `key` names one scan: the runs that share it, as a backfill's do, count the source once."""

    def __init__(self, db: Database, settings: Settings, *, by_row_order: bool = False) -> None:
        self.db, self.settings, self._by_row_order = db, settings, by_row_order
        # For a caller in the same process; a red Dagster run returns no value.
        self.last_report: Report | None = None

    @cached_property
    def store(self) -> Store:
        return open_store(self.db, self.settings)

    def preflight(self) -> None:
        """Raise what would stop publishing. Changes nothing."""
        require_outcome(self.settings)
        require_publishable(self.db, self.settings, find_store(self.db, self.settings))

    def count(self, fit_dates: Sequence[date]) -> Counting:
        """Changes nothing, so settings that the database rejects leave nothing behind."""
        return Counting(self.db, self.settings, fit_dates, by_row_order=self._by_row_order)

    def keep(self, counting: Counting, key: str) -> None:
        drafts.save_drafts(self.store, key, map(counting.draft, counting.dates))

    def count_once(self, fit_date: date, sharing: Sequence[date], key: str) -> None:
        """Count for this date and those `sharing` its key, unless a run has done so or is doing so."""
        store = find_store(self.db, self.settings)
        if store and fit_date in drafts.drafted_dates(store, key):
            return
        self.preflight()
        if not (sharing and self.db.postgres):
            self.keep(self.count(sorted({fit_date, *sharing})), key)
            return
        store = self.store
        with self.db.transaction(lock_timeout="0", idle_in_transaction_session_timeout="0") as connection:
            advisory_lock(connection, Lock.SCAN, store.id)
            counted = drafts.drafted_dates(store, key)
            if fit_date not in counted:
                self.keep(self.count(sorted({fit_date, *sharing} - counted.keys())), key)

    def step(self, step: analysis.Step, fit_date: date, key: str) -> analysis.Part:
        # No step reads the audit, which has a row for each model.
        return self._run(step, self.draft(fit_date, key, without_step=analysis.confidence_audit.__name__))

    def draft(self, fit_date: date, key: str, *, without_step: str = "") -> drafts.Draft:
        draft = drafts.load_draft(self.store, fit_date, key, without_step=without_step)
        if draft is None or draft.settings_digest != settings_digest(self.settings, fit_date):
            raise InputError(
                f"{fit_date} has not been counted with these settings. Materialize the whole chain for that date."
            )
        return draft

    def record(self, fit_date: date, key: str, *, check_first: bool = True) -> Report:
        """Put the fit in the history. The `_current` view serves its passing groups from then on."""
        if check_first:
            self.preflight()
        draft = self.draft(fit_date, key)
        # The audit is a side branch that may not have finished, and the stored fit must be whole.
        if analysis.confidence_audit.__name__ not in draft.parts:
            self._run(analysis.confidence_audit, draft)
        report = {"source": self.settings.source.title} | analysis.assemble(draft, self.settings)
        fit_id, new = history.record(self.store, draft, report, analysis.stored_maps(draft, self.settings))
        return self.report(fit_id) | {"new_revision": new}

    def report(self, fit_id: int) -> Report:
        store = existing_store(self.db, self.settings)
        with self.db.transaction(read_only=True) as connection:
            report = history.load_report(store, connection, fit_id)
        return report | {"fit_id": fit_id, "column": None, "settings_file": self.settings.path}

    def publish(self, report: Report, *, urgent: bool = True) -> Report:
        """Bring the columns and views up to the history, and add to a recorded fit's report where they are."""
        return _with_columns(report, sync(self.store, urgent=urgent))

    def _run(self, step: analysis.Step, draft: drafts.Draft) -> analysis.Part:
        part = step(draft, self.settings)
        drafts.save_part(self.store, draft, step.__name__, part)
        return part


def _with_columns(report: Report, synced: Synced) -> Report:
    fit_date = date.fromisoformat(report["fit_date"])
    if fit_date in synced.blocked:
        raise InputError(
            f"{synced.relation} has a column of its own named {serving.column_name(fit_date)}, which was left alone. "
            'The map is stored and the _current view follows it. Rename that column, or set target = "view".'
        )
    has_column, notes = fit_date in synced.dates, synced.notes
    if report["published"] and not has_column:
        notes = [
            *notes,
            f"{fit_date} is older than the dates that keep a column; `calibrate pin {fit_date}` gives it one.",
        ]
    return report | {
        "column": serving.column_name(fit_date) if has_column else None,
        "column_on": synced.relation,
        "current_view": synced.current_view,
        "rows_written": synced.rows_written,
        "notes": [*report["notes"], *notes],
    }
