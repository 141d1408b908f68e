"""Every fit, kept for good: adding one, and reading them back."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import numpy as np
import sqlalchemy as sa

from calibration_pipeline.digests import digest
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.history.drafts import Draft
from calibration_pipeline.warehouse.history.store import Store

_SCORES = ("brier", "brier_raw", "brier_constant")


def record(store: Store, draft: Draft, report: dict[str, Any], maps: Mapping[str, CalibrationMap]) -> tuple[int, bool]:
    """Add a revision and serve its passing groups, in one small transaction.

    Returns the id of the date's newest revision and whether it is new. Nothing is added if that revision
    has the same input, or was counted later by a run that overtook this one.
    """
    fits = store.tables.fits
    with store.db.transaction() as connection:
        store.lock(connection)
        require_same_scale(store, connection)
        newest = newest_fit(store, connection, draft.fit_date)
        overtaken = sa.select(fits.c.id).where(
            store.owns(fits), fits.c.fit_date == draft.fit_date, fits.c.counted_at > draft.counted_at
        )
        if newest and (newest.fingerprint == draft.fingerprint or connection.scalar(overtaken)):
            return newest.id, False
        fit = {
            "source_id": store.id,
            "fit_date": draft.fit_date,
            "revision": newest.revision + 1 if newest else 1,
            "fingerprint": draft.fingerprint,
            "status": report["status"],
            "counted_at": draft.counted_at,
            "settings": store.settings.shaping_a_fit(draft.fit_date),
            "report": report | {"checks": [[check["name"], check["group"] or ""] for check in report["checks"]]},
        }
        fit_id: int = connection.execute(sa.insert(fits).values(fit).returning(fits.c.id)).scalar_one()
        for table, values in _details(store, report, maps).items():
            store.put(connection, table, *({"fit_id": fit_id, **row} for row in values))
        serving.serve(store, connection, draft.fit_date, fit_id, report["published"])
        return fit_id, True


def _details(
    store: Store, report: dict[str, Any], maps: Mapping[str, CalibrationMap]
) -> dict[sa.Table, list[dict[str, Any]]]:
    segment_by = store.settings.source.segment
    groups, knots = [], []
    for group in report["groups"]:
        name = group["name"]
        stored, (low, high) = maps[name].to_dict() if name in maps else None, group["band"] or (None, None)
        groups.append(
            {
                "group_name": name,
                "n_train": group["n_train"],
                "n_holdout": group["n_holdout"],
                "published": name in report["published"],
                "digest": stored and digest([stored["probabilities"], stored["segments"]]),
                "segment_by": segment_by if stored and stored["segments"] else None,
                "band_low": low,
                "band_high": high,
                **{score: (group["holdout"] or {}).get(score) for score in _SCORES},
            }
        )
        if stored:
            own = {"segment": "", "segment_by": "", "knots": stored["probabilities"]}
            knots.append({"group_name": name, **own, "lower": stored["lower"], "upper": stored["upper"]})
            shared = {"group_name": name, "segment_by": segment_by, "lower": None, "upper": None}
            knots += [
                shared | {"segment": store.indexable(segment), "knots": p} for segment, p in stored["segments"].items()
            ]
    columns = ("passed", "severity", "message")
    verdicts = [
        {
            "check_name": check["name"],
            "group_name": check["group"] or "",
            **{key: check[key] for key in columns},
            "details": {key: value for key, value in check.items() if key not in ("name", "group", *columns)},
        }
        for check in report["checks"]
    ]
    return {store.tables.fit_groups: groups, store.tables.maps: knots, store.tables.verdicts: verdicts}


def require_same_scale(store: Store, connection: sa.Connection) -> None:
    """Stored knots mean nothing on another scale, and the views would go on serving them."""
    for served in store.rows(connection, store.tables.current_maps)[:1]:
        before, now = _scale_of(store, connection, served.fit_id), store.settings.scale
        if before != now:
            was, new = (", ".join(scale.tiers) or scale.name for scale in (before, now))
            raise InputError(
                f"the published maps of {store.name} are on the scale {was}, but the settings say {new}. "
                "Put the scale back, or set source.name to begin a separate history."
            )


def newest_fit(store: Store, connection: sa.Connection, fit_date: date, before: int | None = None) -> Row | None:
    """The date's newest revision, or its newest `before` a given one."""
    fits = store.tables.fits
    query = sa.select(fits.c.id, fits.c.revision, fits.c.fingerprint).where(
        store.owns(fits), fits.c.fit_date == fit_date
    )
    query = query.where(fits.c.revision < before) if before else query
    return connection.execute(query.order_by(fits.c.revision.desc()).limit(1)).first()


def load_report(store: Store, connection: sa.Connection, fit_id: int) -> dict[str, Any]:
    fits, verdicts = store.tables.fits, store.tables.verdicts
    (fit,) = store.rows(connection, fits, fits.c.id == fit_id)
    checks = {
        (v.check_name, v.group_name): {
            "name": v.check_name,
            "group": v.group_name or None,
            "passed": v.passed,
            "severity": v.severity,
            "message": v.message,
            **v.details,
        }
        for v in store.rows(connection, verdicts, verdicts.c.fit_id == fit_id)
    }
    ordered = [checks[name, group] for name, group in fit.report["checks"]]
    return {**fit.report, "checks": ordered, "revision": fit.revision}


def load_map(store: Store, connection: sa.Connection, fit_id: int, group: str) -> CalibrationMap:
    maps = store.tables.maps
    found = {m.segment: m for m in store.rows(connection, maps, maps.c.fit_id == fit_id, maps.c.group_name == group)}
    own = found.pop("")
    segments = {name: np.array(row.knots) for name, row in found.items()}
    scale = _scale_of(store, connection, fit_id)
    return CalibrationMap(scale, np.array(own.knots), np.array(own.lower), np.array(own.upper), segments)


def list_fits(store: Store, connection: sa.Connection, *where: sa.ColumnElement[bool]) -> list[dict[str, Any]]:
    """Every revision in brief, oldest first."""
    fits, groups, verdicts = store.tables.fits, store.tables.fit_groups, store.tables.verdicts
    brief = sa.select(fits.c.id, fits.c.fit_date, fits.c.revision, fits.c.status).where(store.owns(fits), *where)
    listed = {
        fit.id: {
            "fit_date": str(fit.fit_date),
            "revision": fit.revision,
            "status": fit.status,
            "groups": [],
            "failed": [],
        }
        for fit in connection.execute(brief.order_by(fits.c.fit_date, fits.c.revision))
    }
    # Bounded, so that a fit recorded meanwhile is left out whole.
    chosen = brief.with_only_columns(fits.c.id).where(fits.c.id <= max(listed, default=0))
    served, current = (
        {(row.fit_id, row.group_name) for row in store.rows(connection, table)}
        for table in (store.tables.serving, store.tables.current_maps)
    )
    for g in store.rows(connection, groups, groups.c.fit_id.in_(chosen)):
        listed[g.fit_id]["groups"].append(
            {
                "name": g.group_name,
                "n_train": g.n_train,
                "n_holdout": g.n_holdout,
                "band": g.digest and [g.band_low, g.band_high],
                **{score: getattr(g, score) for score in _SCORES},
                "published": g.published,
                "serving": (g.fit_id, g.group_name) in served,
                "current": (g.fit_id, g.group_name) in current,
            }
        )
    failed = sa.select(verdicts.c.fit_id, verdicts.c.check_name).where(verdicts.c.severity == "ERROR").distinct()
    for fit_id, name in connection.execute(failed.where(verdicts.c.fit_id.in_(chosen)).order_by("check_name")):
        listed[fit_id]["failed"].append(name)
    return list(listed.values())


def _scale_of(store: Store, connection: sa.Connection, fit_id: int) -> Scale:
    stored = connection.execute(sa.select(store.tables.fits.c.settings).filter_by(id=fit_id)).scalar_one()
    return Scale.parse(stored["source"]["scale"], stored["tiers"]["names"])
