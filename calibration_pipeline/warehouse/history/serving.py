"""Which stored map serves each date and group, and which is current. The views follow these pointers."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import date

import sqlalchemy as sa

from calibration_pipeline.errors import InputError
from calibration_pipeline.warehouse.history.store import Store

COLUMN_PREFIX = "confidence_calibrated_"


def column_name(fit_date: date) -> str:
    return COLUMN_PREFIX + fit_date.isoformat().replace("-", "")


def date_of(column: str) -> date:
    return date.fromisoformat(column.removeprefix(COLUMN_PREFIX)[:8])


@dataclass(frozen=True)
class Dated:
    """What a dated column holds: for each group, one revision's map."""

    fit_date: date
    fit_ids: dict[str, int]

    @property
    def column(self) -> str:
        return column_name(self.fit_date)


@dataclass(frozen=True)
class Pointer:
    """The stored fit whose map serves a group."""

    fit_date: date
    fit_id: int


def serve(store: Store, connection: sa.Connection, fit_date: date, fit_id: int, groups: Iterable[str]) -> None:
    starts_at = store.settings.window.start_of(fit_date).timestamp()
    pointer = {"fit_date": fit_date, "fit_id": fit_id, "starts_at": starts_at}
    store.put(connection, store.tables.serving, *({"group_name": group, **pointer} for group in groups))
    held = store.lock(connection).held_at is not None
    if not held:
        _make_current(store, connection, newest_served(store, connection, date.max))
    _log_current(store, connection, fit_date, held=held)


def newest_served(store: Store, connection: sa.Connection, on_or_before: date) -> dict[str, Pointer]:
    """For each group, its newest map up to a date."""
    table = store.tables.serving
    newest = sa.select(table.c.group_name, sa.func.max(table.c.fit_date)).where(
        store.owns(table), table.c.fit_date <= on_or_before
    )
    wanted = sa.tuple_(table.c.group_name, table.c.fit_date).in_(newest.group_by("group_name").correlate(None))
    return {r.group_name: Pointer(r.fit_date, r.fit_id) for r in store.rows(connection, table, wanted)}


def served_on(store: Store, connection: sa.Connection, dates: Iterable[date]) -> list[Dated]:
    """Those of the dates that have a published map, oldest first."""
    table = store.tables.serving
    found: dict[date, dict[str, int]] = {}
    for row in store.rows(connection, table, table.c.fit_date.in_(list(dates))):
        found.setdefault(row.fit_date, {})[row.group_name] = row.fit_id
    return [Dated(day, found[day]) for day in sorted(found)]


def kept_dates(store: Store, connection: sa.Connection) -> set[date]:
    """The newest `keep` published dates and the pinned ones."""
    table = store.tables.serving
    newest = sa.select(table.c.fit_date).where(store.owns(table)).distinct().order_by(table.c.fit_date.desc())
    return {*connection.scalars(newest.limit(store.settings.publish.keep)), *pinned_dates(store, connection)}


def pinned_dates(store: Store, connection: sa.Connection) -> list[date]:
    return [pin.fit_date for pin in store.rows(connection, store.tables.pins)]


def pin(store: Store, fit_date: date) -> None:
    with store.db.transaction() as connection:
        _require_published(store, connection, fit_date)
        store.put(connection, store.tables.pins, {"fit_date": fit_date})


def unpin(store: Store, fit_date: date) -> None:
    with store.db.transaction() as connection:
        if not store.delete(connection, store.tables.pins, store.tables.pins.c.fit_date == fit_date):
            raise InputError(f"{fit_date} is not pinned; `calibrate history` shows the pins")


def hold(store: Store, fit_date: date | None, revision: int | None = None) -> dict[str, Pointer]:
    """Serve the maps of `fit_date` until told otherwise, or with None the newest again."""
    sources = store.tables.sources
    fits = store.tables.fits
    groups = store.tables.fit_groups
    with store.db.transaction() as connection:
        store.lock(connection)
        if fit_date:
            _require_published(store, connection, fit_date)
        current = newest_served(store, connection, fit_date or date.max)
        if revision is not None:
            fit = sa.select(fits.c.id).filter_by(source_id=store.id, fit_date=fit_date, revision=revision)
            published = store.rows(connection, groups, groups.c.fit_id.in_(fit), groups.c.published)
            if fit_date is None or not published:
                raise InputError(f"{fit_date} has no published revision {revision}; see `calibrate history`")
            current |= {g.group_name: Pointer(fit_date, g.fit_id) for g in published}
        connection.execute(sa.update(sources).where(sources.c.id == store.id).values(held_at=fit_date))
        _make_current(store, connection, current)
        _log_current(store, connection, store.settings.window.today(), held=fit_date is not None)
        return current


def _make_current(store: Store, connection: sa.Connection, maps: dict[str, Pointer]) -> None:
    store.delete(connection, store.tables.current_maps)
    store.put(
        connection, store.tables.current_maps, *({"group_name": group, **asdict(fit)} for group, fit in maps.items())
    )


def _log_current(store: Store, connection: sa.Connection, for_date: date, *, held: bool) -> None:
    """Note what `_current` gives from now on. `for_date` is the date of the fit, or of the rollback, that led to it."""
    entry = {"since": store.db.now(connection).timestamp(), "for_date": for_date, "held": held}
    current = store.rows(connection, store.tables.current_maps)
    store.put(
        connection, store.tables.served, *(entry | {"group_name": c.group_name, "fit_id": c.fit_id} for c in current)
    )


def _require_published(store: Store, connection: sa.Connection, fit_date: date) -> None:
    if not served_on(store, connection, [fit_date]):
        raise InputError(f"no map was published for {fit_date}; `calibrate history` lists the dates")
