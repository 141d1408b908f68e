"""One source's database and settings, and the daily steps that touch them: count, record, publish."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import cast

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.results import Fit, Publication, RunReport
from calibration_pipeline.steps import analysis
from calibration_pipeline.steps.analysis import Audited, Counted, Maps, Scores
from calibration_pipeline.steps.auditing import require_outcome
from calibration_pipeline.steps.counting import Counting, release_memory, settings_digest
from calibration_pipeline.warehouse.database import Database, Lock, advisory_lock
from calibration_pipeline.warehouse.history import day_counts, drafts, fits, serving
from calibration_pipeline.warehouse.history.drafts import Draft, P, Part
from calibration_pipeline.warehouse.history.fits import Recorded
from calibration_pipeline.warehouse.history.store import Store, existing_store, find_store, open_store
from calibration_pipeline.warehouse.publish.sync import prepare_views, require_publishable, sync


@dataclass(frozen=True)
class Pipeline:
    """A `key` names one scan: the runs that share it, as a backfill's do, count the source once."""

    db: Database
    settings: Settings

    @cached_property
    def store(self) -> Store:
        """For steps that write: it creates or migrates the history."""
        return open_store(self.db, self.settings)

    def preflight(self) -> None:
        """Raise what would stop publishing. Changes nothing."""
        require_outcome(self.settings)
        require_publishable(self.db, self.settings, find_store(self.db, self.settings))

    def count(self, fit_dates: Collection[date], key: str) -> None:
        """Scan the source for those of the dates that no run has counted, or is counting, under the key."""
        store = find_store(self.db, self.settings)
        if store and set(fit_dates) <= drafts.drafted_dates(store, key).keys():
            return
        self.preflight()
        if len(fit_dates) > 1 and self.db.postgres:
            store = self.store
            with self.db.transaction(lock_timeout="0", idle_in_transaction_session_timeout="0") as connection:
                advisory_lock(connection, Lock.SCAN, store.id)
                self._scan(sorted(set(fit_dates) - drafts.drafted_dates(store, key).keys()), key)
        else:
            self._scan(sorted(fit_dates), key)

    def _scan(self, fit_dates: Sequence[date], key: str) -> None:
        if fit_dates:
            # A new source's store is opened last, so that settings which the database rejects leave nothing behind.
            kept = day_counts.load_days(self.store) if find_store(self.db, self.settings) else None
            counting = Counting(self.db, self.settings, fit_dates, kept=kept)
            day_counts.save_days(self.store, counting.to_keep)
            drafts.save_drafts(self.store, key, map(counting.draft, fit_dates))
            del counting
            release_memory()

    def draft(self, fit_date: date, key: str) -> Draft:
        draft = drafts.load_draft(self.store, fit_date, key)
        if draft is None or draft.settings_digest != settings_digest(self.settings, fit_date):
            raise InputError(
                f"{fit_date} has not been counted with these settings. Materialize the whole chain for that date."
            )
        return draft

    def part(self, kind: type[P], draft: Draft) -> P:
        """What a step finds in the draft: as it was stored, or else worked out now."""
        if stored := drafts.load_part(self.store, draft, kind):
            return stored
        steps: dict[type[Part], Callable[[], Part]] = {
            Counted: lambda: analysis.check_counts(draft, self.settings),
            Audited: lambda: analysis.audit(draft, self.settings),
            Maps: lambda: analysis.fit_maps(draft, self.settings),
            Scores: lambda: analysis.score_maps(self.part(Maps, draft), self.settings, self.store),
        }
        found = steps[kind]()
        drafts.save_part(self.store, found)
        return cast(P, found)

    def record(self, counted: Counted, audited: Audited, maps: Maps, scores: Scores) -> Recorded:
        """Put the fit in the history. The `_current` view serves its passing groups from then on."""
        fit = analysis.assemble(counted, audited, maps, scores, self.settings)
        prepare_views(self.store)
        return fits.record(self.store, counted.draft, fit, maps.by_group)

    def fit(self, fit_id: int) -> Fit:
        store = existing_store(self.db, self.settings)
        with self.db.transaction(read_only=True) as connection:
            return replace(fits.load_fit(store, connection, fit_id), settings_file=self.settings.path)

    def publish(self, fit: Fit, *, urgent: bool = True) -> Publication:
        """Bring the columns and views up to the history, and keep with a recorded fit where its values are."""
        synced = sync(self.store, urgent=urgent)
        day = fit.fit_date
        column = serving.column_name(day)
        if day in synced.blocked:
            raise InputError(
                f"{synced.relation} has a column of its own named {column}, which was left alone. "
                'The map is stored and the _current view follows it. Rename that column, or set target = "view".'
            )
        notes = list(synced.notes)
        if fit.published and day not in synced.dates:
            notes.append(f"{day} is older than the dates that keep a column; `calibrate pin {day}` gives it one.")
        publication = Publication(
            column=column if day in synced.dates else None,
            column_on=synced.relation,
            current_view=synced.current_view,
            rows_written=synced.rows_written,
            notes=notes,
        )
        drafts.save_result(self.store, str(day), publication)
        return publication

    def report(self, recorded: Recorded) -> RunReport:
        """What a run that recorded and published this fit has to say, read from the history."""
        fit = self.fit(recorded.fit_id)
        publication = drafts.load_result(self.store, str(fit.fit_date), Publication)
        assert publication is not None
        return RunReport.of(fit, publication, new_revision=recorded.new)
