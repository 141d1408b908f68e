"""Every fit, kept for good: adding one, and reading them back."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

import sqlalchemy as sa

from calibration_pipeline.config import Acceptance
from calibration_pipeline.errors import InputError
from calibration_pipeline.results import Fit, GroupFit, ListedFit, ListedGroup, Verdict, adapter
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.history.drafts import Draft
from calibration_pipeline.warehouse.history.maps import keyed_by, map_digest, save_map, scale_of
from calibration_pipeline.warehouse.history.store import Store

# Of a fit, what `report` does not hold: these have columns of their own, or belong to the command that reads it.
_NOT_IN_REPORT = ("fit_id", "revision", "settings_file")
_VERDICT_DETAILS = {"cause", "consequence", "action", "withholds", "table", "findings"}


@dataclass(frozen=True)
class Recorded:
    """A date's newest revision, and whether this run added it."""

    fit_id: int
    new: bool


def record(store: Store, draft: Draft, fit: Fit, maps: Mapping[str, CalibrationMap]) -> Recorded:
    """Add a revision and serve its passing groups, in one small transaction.

    Nothing is added if the date's newest revision has the same input, or was counted later by a run that overtook
    this one.
    """
    fits = store.tables.fits
    report = {key: value for key, value in fit.dump().items() if key not in _NOT_IN_REPORT}
    report["checks"] = [[check.name, check.group or ""] for check in fit.checks]
    with store.db.transaction() as connection:
        store.lock(connection)
        require_same_scale(store, connection)
        newest = newest_fit(store, connection, draft.fit_date)
        overtaken = sa.select(fits.c.id).where(
            store.owns(fits), fits.c.fit_date == draft.fit_date, fits.c.counted_at > draft.counted_at
        )
        if newest and (newest.fingerprint == draft.fingerprint or connection.scalar(overtaken)):
            return Recorded(newest.id, new=False)
        insert = sa.insert(fits).values(
            source_id=store.id,
            fit_date=draft.fit_date,
            revision=newest.revision + 1 if newest else 1,
            fingerprint=draft.fingerprint,
            status=fit.status,
            counted_at=draft.counted_at,
            settings=store.settings.shaping_a_fit(draft.fit_date),
            report=report,
        )
        fit_id: int = connection.execute(insert.returning(fits.c.id)).scalar_one()
        for group in fit.groups:
            _save_group(store, connection, fit_id, group, maps.get(group.name), group.name in fit.published)
        _save_verdicts(store, connection, fit_id, fit.checks)
        serving.serve(store, connection, draft.fit_date, fit_id, fit.published)
        return Recorded(fit_id, new=True)


def _save_group(
    store: Store,
    connection: sa.Connection,
    fit_id: int,
    group: GroupFit,
    fitted: CalibrationMap | None,
    published: bool,
) -> None:
    key = {"fit_id": fit_id, "group_name": group.name}
    low, high = group.band or (None, None)
    score = group.holdout
    figures = {
        "n_train": group.n_train,
        "n_holdout": group.n_holdout,
        "published": published,
        "digest": map_digest(fitted) if fitted else None,
        "segment_by": keyed_by(fitted.columns) if fitted and fitted.columns else None,
        "band_low": low,
        "band_high": high,
        "brier": score.brier if score else None,
        "brier_raw": score.brier_raw if score else None,
        "brier_constant": score.brier_constant if score else None,
    }
    store.put(connection, store.tables.fit_groups, key | figures)
    if fitted:
        save_map(store, connection, fit_id, group.name, fitted)


def _save_verdicts(store: Store, connection: sa.Connection, fit_id: int, verdicts: list[Verdict]) -> None:
    rows = (
        {
            "fit_id": fit_id,
            "check_name": verdict.name,
            "group_name": verdict.group or "",
            "passed": verdict.passed,
            "severity": verdict.severity,
            "message": verdict.message,
            "details": adapter(Verdict).dump_python(verdict, mode="json", include=_VERDICT_DETAILS),
        }
        for verdict in verdicts
    )
    store.put(connection, store.tables.verdicts, *rows)


def require_same_scale(store: Store, connection: sa.Connection) -> None:
    """Stored knots mean nothing on another scale, and the views would go on serving them."""
    for served in store.rows(connection, store.tables.current_maps)[:1]:
        before = scale_of(store, connection, served.fit_id)
        now = store.settings.scale
        if before != now:
            was, new = (", ".join(scale.tiers) or scale.name for scale in (before, now))
            raise InputError(
                f"the published maps of {store.name} are on the scale {was}, but the settings say {new}. "
                "Put the scale back, or set source.name to begin a separate history."
            )


def newest_fit(store: Store, connection: sa.Connection, fit_date: date, before: int | None = None) -> Row | None:
    """The `id`, `revision` and `fingerprint` of the date's newest revision, or of its newest `before` a given one."""
    fits = store.tables.fits
    query = sa.select(fits.c.id, fits.c.revision, fits.c.fingerprint).where(
        store.owns(fits), fits.c.fit_date == fit_date
    )
    if before:
        query = query.where(fits.c.revision < before)
    return connection.execute(query.order_by(fits.c.revision.desc()).limit(1)).first()


def load_fit(store: Store, connection: sa.Connection, fit_id: int) -> Fit:
    (row,) = store.rows(connection, store.tables.fits, store.tables.fits.c.id == fit_id)
    verdicts = {
        # Where the details do not have the message in its parts, all of it is the cause.
        (v.check_name, v.group_name): {
            "name": v.check_name,
            "group": v.group_name or None,
            "severity": v.severity,
            "cause": v.message,
            **v.details,
        }
        for v in store.rows(connection, store.tables.verdicts, store.tables.verdicts.c.fit_id == fit_id)
    }
    checks = [verdicts[name, group] for name, group in row.report["checks"]]
    fit: Fit = adapter(Fit).validate_python(row.report | {"checks": checks, "fit_id": row.id, "revision": row.revision})
    return fit


def list_fits(store: Store, connection: sa.Connection) -> list[ListedFit]:
    """Every revision in brief, oldest first."""
    fits = store.tables.fits
    verdicts = store.tables.verdicts
    # Read first: a fit that is recorded meanwhile is then left out whole.
    brief = sa.select(fits.c.id, fits.c.fit_date, fits.c.revision, fits.c.status).where(store.owns(fits))
    heads = connection.execute(brief.order_by(fits.c.fit_date, fits.c.revision)).all()
    served = {(row.fit_id, row.group_name) for row in store.rows(connection, store.tables.serving)}
    current = {(row.fit_id, row.group_name) for row in store.rows(connection, store.tables.current_maps)}
    groups = defaultdict(list)
    for row in store.rows(connection, store.tables.fit_groups):
        groups[row.fit_id].append(
            ListedGroup(
                name=row.group_name,
                n_train=row.n_train,
                n_holdout=row.n_holdout,
                band=[row.band_low, row.band_high] if row.digest else None,
                brier=row.brier,
                brier_raw=row.brier_raw,
                brier_constant=row.brier_constant,
                published=row.published,
                serving=(row.fit_id, row.group_name) in served,
                current=(row.fit_id, row.group_name) in current,
            )
        )
    failed = defaultdict(list)
    errors = sa.select(verdicts.c.fit_id, verdicts.c.check_name).where(
        store.owns(verdicts), verdicts.c.severity == "ERROR"
    )
    for fit_id, name in connection.execute(errors.distinct().order_by("check_name")):
        failed[fit_id].append(name)
    return [
        ListedFit(fit_date=f.fit_date, revision=f.revision, status=f.status, groups=groups[f.id], failed=failed[f.id])
        for f in heads
    ]


def acceptances_of(store: Store, connection: sa.Connection, fit_id: int) -> list[Acceptance]:
    """Those that the fit was judged with."""
    shaping = connection.execute(sa.select(store.tables.fits.c.settings).filter_by(id=fit_id)).scalar_one()
    return [Acceptance.model_validate(entry) for entry in shaping.get("accept", ())]


def newest_date(store: Store, connection: sa.Connection) -> date:
    """The history must hold a fit."""
    table = store.tables.fits
    newest: date = connection.execute(sa.select(sa.func.max(table.c.fit_date)).where(store.owns(table))).scalar_one()
    return newest
