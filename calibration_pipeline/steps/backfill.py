"""Many fit dates from one scan and with one write, and an account of what changed."""

import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from calibration_pipeline.checks.verdicts import worst
from calibration_pipeline.checks.words import listed
from calibration_pipeline.steps.auditing import Report
from calibration_pipeline.steps.pipeline import Pipeline
from calibration_pipeline.warehouse.history import drafts
from calibration_pipeline.warehouse.history import fits as history
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.sync import sync


def backfill(
    pipeline: Pipeline,
    dates: Sequence[date],
    run_date: Callable[[date, str], Report],
    done: Callable[[date], None],
) -> Report:
    """`run_date(fit_date, key)` records one date. What was recorded is published even if a later date fails."""
    key = uuid.uuid4().hex
    pipeline.keep(pipeline.count(dates), key)
    store, fits = pipeline.store, []
    fingerprints = drafts.drafted_dates(store, key)
    try:
        for fit_date in dates:
            with store.db.transaction(read_only=True) as connection:
                newest = history.newest_fit(store, connection, fit_date)
            if newest and newest.fingerprint == fingerprints.get(fit_date):
                fits.append((newest.id, False))
            else:
                report = run_date(fit_date, key)
                fits.append((report["fit_id"], report["new_revision"]))
            done(fit_date)
    finally:
        synced = sync(store, urgent=False)
    report = summarise(store, recorded_changes(pipeline, fits))
    return report | {"rows_written": synced.rows_written, "notes": [*report["notes"], *synced.notes]}


def recorded_changes(pipeline: Pipeline, fits: Sequence[tuple[int, bool]]) -> list[dict[str, Any]]:
    """By date, what each fit changed. `fits` has each one's id and whether it is a new revision."""
    changes = []
    for fit_id, new in fits:
        after = pipeline.report(fit_id)
        with pipeline.db.transaction(read_only=True) as connection:
            earlier = history.newest_fit(
                pipeline.store, connection, date.fromisoformat(after["fit_date"]), after["revision"]
            )
        changes.append(_change((pipeline.report(earlier.id) if earlier else None) if new else after, after))
    return sorted(changes, key=lambda each: each["fit_date"])


def _change(before: Report | None, after: Report) -> dict[str, Any]:
    old = {group["name"]: group["map"] for group in before["groups"]} if before else {}
    moves = [
        abs(now["probability"] - then["probability"])
        for group in after["groups"]
        if len(old.get(group["name"], ())) == len(group["map"])
        for now, then in zip(group["map"], old.get(group["name"], ()), strict=True)
    ]
    return {
        **{key: after[key] for key in ("fit_date", "status", "revision", "published")},
        "change": "new" if not before else "unchanged" if before["revision"] == after["revision"] else "revised",
        "largest_move": max(moves, default=None),
        "late": after["rows"]["excluded"]["late"],
        "failed": sorted({check["name"] for check in after["checks"] if check["severity"] == "ERROR"}),
    }


def summarise(store: Store, changes: Sequence[dict[str, Any]]) -> Report:
    made = store.settings.source.created_at
    kinds = [each["change"] for each in changes]
    said = listed([f"{kinds.count(kind):,} {kind}" for kind in ("new", "revised", "unchanged") if kind in kinds])
    failures = Counter(name for each in changes for name in each["failed"])
    failed = [f"{name} on {n:,} of {len(changes):,} dates" for name, n in failures.most_common()]
    late, notes = max(changes, key=lambda each: each["late"], default=None), []
    if late and late["late"]:
        notes.append(
            f"Up to {late['late']:,} rows a fit date (on {late['fit_date']}) were ignored as late: their {made} is at "
            f"or after kick-off. If they are re-scored calls with a new {made}, and the model could not have seen "
            'the results, set starts_at = "" under [source] to count them.'
        )
    span = f"{changes[0]['fit_date']} to {changes[-1]['fit_date']}: {said}" if changes else "no date was recorded"
    return {
        "status": worst(each["status"] for each in changes),
        "summary": f"Backfill of {store.name}, {span}." + f" ERROR: {listed(failed, most=8)}." * bool(failed),
        "dates": list(changes),
        "settings_file": store.settings.path,
        "notes": notes,
    }
