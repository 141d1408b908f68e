"""Many fit dates from one scan and with one write, and a summary of what changed."""

import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import Literal

from calibration_pipeline.checks.words import listed
from calibration_pipeline.errors import CalibrationError
from calibration_pipeline.results import BackfilledDate, BackfillReport, worst
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.history import drafts, fits
from calibration_pipeline.warehouse.history.fits import Recorded
from calibration_pipeline.warehouse.history.maps import load_maps
from calibration_pipeline.warehouse.publish.sync import sync


def backfill(
    pipeline: Pipeline,
    dates: Sequence[date],
    run_date: Callable[[date, str], Recorded],
    done: Callable[[], None],
) -> BackfillReport:
    """What Dagster's daemon does for a backfill from the UI. `run_date(fit_date, key)` records one date."""
    key = uuid.uuid4().hex
    pipeline.count(dates, key)
    store = pipeline.store
    fingerprints = drafts.drafted_dates(store, key)
    recorded = []
    try:
        for fit_date in dates:
            with store.db.transaction(read_only=True) as connection:
                newest = fits.newest_fit(store, connection, fit_date)
            if newest and newest.fingerprint == fingerprints.get(fit_date):
                recorded.append(Recorded(newest.id, new=False))
            else:
                recorded.append(run_date(fit_date, key))
            done()
    except BaseException:
        # What was recorded is published all the same. If that fails too, the first cause is the one to report.
        with suppress(CalibrationError):
            sync(store, urgent=False)
        raise
    return finish(pipeline, recorded)


def finish(pipeline: Pipeline, recorded: Sequence[Recorded], unfinished: int = 0) -> BackfillReport:
    """The one write that ends any backfill, and its summary."""
    synced = sync(pipeline.store, urgent=False)
    dates = sorted((_change(pipeline, each) for each in recorded), key=lambda each: each.fit_date)
    notes = [*_late_rows(dates, pipeline.settings.source.created_at), *synced.notes]
    if unfinished:
        notes.insert(0, f"{unfinished:,} runs crashed or were cancelled.")
    return BackfillReport(
        status=worst(each.status for each in dates),
        summary=_summary(pipeline.store.name, dates),
        dates=dates,
        notes=notes,
        rows_written=synced.rows_written,
        settings_file=pipeline.settings.path,
    )


def _change(pipeline: Pipeline, recorded: Recorded) -> BackfilledDate:
    after = pipeline.fit(recorded.fit_id)
    store = pipeline.store
    change: Literal["new", "revised", "unchanged"] = "unchanged"
    moves = [0.0 for group in after.groups if group.map]
    if recorded.new:
        with pipeline.db.transaction(read_only=True) as connection:
            earlier = fits.newest_fit(store, connection, after.fit_date, after.revision)
            before = load_maps(store, connection, earlier.id) if earlier else {}
            now = load_maps(store, connection, after.fit_id) if earlier else {}
        change = "revised" if earlier else "new"
        moves = [
            now[group].largest_gap(before[group])
            for group in now
            if group in before and now[group].scale == before[group].scale
        ]
    return BackfilledDate(
        fit_date=after.fit_date,
        status=after.status,
        revision=after.revision,
        published=after.published,
        change=change,
        largest_move=max(moves, default=None),
        late=after.rows.excluded["late"],
        failed=sorted({check.name for check in after.checks if check.severity == "ERROR"}),
    )


def _summary(name: str, dates: Sequence[BackfilledDate]) -> str:
    if not dates:
        return f"Backfill of {name}, no date was recorded."
    changes = Counter[str](each.change for each in dates)
    counts = listed([f"{changes[kind]:,} {kind}" for kind in ("new", "revised", "unchanged") if changes[kind]])
    said = f"Backfill of {name}, {dates[0].fit_date} to {dates[-1].fit_date}: {counts}."
    if failures := Counter(check for each in dates for check in each.failed):
        failed = [f"{check} on {n:,} of {len(dates):,} dates" for check, n in failures.most_common()]
        said += f" ERROR: {listed(failed, most=8)}."
    return said


def _late_rows(dates: Sequence[BackfilledDate], made: str) -> list[str]:
    most = max(dates, key=lambda each: each.late, default=None)
    if not (most and most.late):
        return []
    return [
        f"Up to {most.late:,} rows a fit date (on {most.fit_date}) were ignored as late: their {made} is at "
        f"or after kick-off. If they are re-scored calls with a new {made}, and the model could not have seen "
        'the results, set starts_at = "" under [source] to count them.'
    ]
