"""The history as users ask about it: what is stored, what changed, and which map is served."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import takewhile
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.results import Fit, History, ListedFit, Verdict
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.warehouse.catalog import find_named, find_relation
from calibration_pipeline.warehouse.database import Database, Row
from calibration_pipeline.warehouse.history import fits, serving
from calibration_pipeline.warehouse.history.maps import load_map
from calibration_pipeline.warehouse.history.migrate import migrate
from calibration_pipeline.warehouse.history.store import Store, existing_store, find_store
from calibration_pipeline.warehouse.publish.slots import owned_slots
from calibration_pipeline.warehouse.publish.sync import require_publishable, sync
from calibration_pipeline.warehouse.publish.views import CURRENT, DATED

TREND_DATES = 365


@dataclass(frozen=True)
class ServedGroup:
    name: str
    fit_date: date
    revision: int
    since: datetime | None
    """None if it began before the history kept a log."""
    map: CalibrationMap


@dataclass(frozen=True)
class PublishedMap:
    fit_date: date
    revision: int
    map: CalibrationMap


@dataclass(frozen=True)
class Serving:
    """What the `_current` view gives now, and the newest fit, which it may not be giving."""

    groups: list[ServedGroup]
    held_at: date | None
    newest: Fit | None


@dataclass(frozen=True)
class Withheld:
    """A group's map that is not published."""

    group: str
    by: list[Verdict]
    instead: serving.Pointer | None
    """What stands in its place."""


def describe_serving(db: Database, settings: Settings) -> Serving:
    store = find_store(db, settings)
    if store is None:
        return Serving([], None, None)
    tables = store.tables
    with db.transaction(read_only=True) as connection:
        held_at = _held_at(store, connection)
        groups = [_served_group(store, connection, row) for row in store.rows(connection, tables.current_maps)]
        last_date = connection.scalar(sa.select(sa.func.max(tables.fits.c.fit_date)).where(store.owns(tables.fits)))
        newest = fits.newest_fit(store, connection, last_date) if last_date else None
        return Serving(groups, held_at, fits.load_fit(store, connection, newest.id) if newest else None)


def _held_at(store: Store, connection: sa.Connection) -> date | None:
    """The date that a rollback holds the `_current` view at."""
    held_at: date | None = connection.scalar(sa.select(store.tables.sources.c.held_at).filter_by(id=store.id))
    return held_at


def _served_group(store: Store, connection: sa.Connection, current: Row) -> ServedGroup:
    tables = store.tables
    log = store.rows(connection, tables.served, tables.served.c.group_name == current.group_name)
    times = [entry.since for entry in takewhile(lambda entry: entry.fit_id == current.fit_id, reversed(log))]
    return ServedGroup(
        name=current.group_name,
        fit_date=current.fit_date,
        revision=connection.execute(sa.select(tables.fits.c.revision).filter_by(id=current.fit_id)).scalar_one(),
        since=datetime.fromtimestamp(min(times), ZoneInfo(store.settings.window.timezone)) if times else None,
        map=load_map(store, connection, current.fit_id, current.group_name),
    )


def withheld_maps(store: Store, fit_date: date, groups: Sequence[str], verdicts: Sequence[Verdict]) -> list[Withheld]:
    """Those of the groups, and of the groups served so far, whose map for the date these verdicts withhold."""
    withholding = [verdict for verdict in verdicts if verdict.withholds]
    if not withholding:
        return []
    with store.db.transaction(read_only=True) as connection:
        instead = serving.newest_served(store, connection, fit_date)
        # A rollback may hold the view at a still earlier date.
        for row in store.rows(connection, store.tables.current_maps):
            if row.fit_date <= fit_date:
                instead[row.group_name] = serving.Pointer(row.fit_date, row.fit_id)
    return [
        Withheld(group, by, instead.get(group))
        for group in sorted({*groups, *instead})
        if (by := [verdict for verdict in withholding if verdict.group in (None, group)])
    ]


def describe_history(db: Database, settings: Settings) -> History:
    store = find_store(db, settings)
    if store is None:
        return History(fits=[], pinned=[], held_at=None)
    with db.transaction(read_only=True) as connection:
        listed = fits.list_fits(store, connection)
        columns = _columns(store, connection)
        pinned = serving.pinned_dates(store, connection)
        held_at = _held_at(store, connection)

    def with_column(fit: ListedFit) -> ListedFit:
        name = serving.column_name(fit.fit_date)
        return replace(fit, column=name) if name in columns and any(group.serving for group in fit.groups) else fit

    return History(fits=[with_column(fit) for fit in listed], pinned=pinned, held_at=held_at)


def trend(db: Database, settings: Settings) -> list[ListedFit]:
    """The newest revision of each recent fit date, oldest first.

    An audit needs SELECT on the source alone, so it does without a history that it cannot read.
    """
    try:
        newest = {fit.fit_date: fit for fit in describe_history(db, settings).fits}
    except DatabaseError:
        return []
    return list(newest.values())[-TREND_DATES:]


def dates_without_verdicts(db: Database, settings: Settings, dates: Sequence[date]) -> list[date]:
    store = find_store(db, settings)
    with db.transaction(read_only=True) as connection:
        return [day for day in dates if not (store and fits.newest_fit(store, connection, day))]


def set_pin(store: Store, fit_date: date, *, pinned: bool) -> str:
    require_publishable(store.db, store.settings, store)
    migrate(store.db, store.settings.publish)
    if pinned:
        serving.pin(store, fit_date)
    else:
        serving.unpin(store, fit_date)
    synced = sync(store)
    column = serving.column_name(fit_date)
    if fit_date not in synced.dates:
        outcome = f"it has no column on {synced.relation}"
    else:
        outcome = f"{column} {'is' if pinned else 'is recent or in use, and stays for now'} on {synced.relation}"
    return " ".join([f"{fit_date} is {'pinned' if pinned else 'unpinned'}: {outcome}.", *synced.notes])


def roll_back(store: Store, fit_date: date | None, revision: int | None) -> str:
    migrate(store.db, store.settings.publish)
    current = serving.hold(store, fit_date, revision)
    served = ", ".join(f"{group} from {fit.fit_date}" for group, fit in sorted(current.items())) or "nothing"
    until = "until `calibrate rollback --release`" if fit_date else "and follows new fits again"
    return f"{store.shown(CURRENT)} serves {served}, {until}."


def published_maps(store: Store, fit_date: date | None) -> dict[str, PublishedMap]:
    """By group: the maps that the `_current` view serves, or those of a date's column."""
    table = store.tables.fits
    with store.db.transaction(read_only=True) as connection:
        published = {}
        for group, fit_id in _published_fits(store, connection, fit_date).items():
            fit = connection.execute(sa.select(table.c.fit_date, table.c.revision).filter_by(id=fit_id)).one()
            published[group] = PublishedMap(fit.fit_date, fit.revision, load_map(store, connection, fit_id, group))
        return published


def served_map(db: Database, settings: Settings, group: str | None, fit_date: date | None) -> CalibrationMap:
    store = existing_store(db, settings)
    with db.transaction(read_only=True) as connection:
        fit_ids = _published_fits(store, connection, fit_date)
        group = group or (None if settings.source.pick else "all")
        if group is None or group not in fit_ids:
            raise InputError(f"group is {group!r}, but the published groups are {sorted(fit_ids)}")
        return load_map(store, connection, fit_ids[group], group)


def _published_fits(store: Store, connection: sa.Connection, fit_date: date | None) -> dict[str, int]:
    if fit_date:
        fit_ids = {g: i for dated in serving.served_on(store, connection, [fit_date]) for g, i in dated.fit_ids.items()}
    else:
        fit_ids = {row.group_name: row.fit_id for row in store.rows(connection, store.tables.current_maps)}
    if not fit_ids:
        raise InputError(f"no map is published for {fit_date or store.name}")
    return fit_ids


def _columns(store: Store, connection: sa.Connection) -> set[str]:
    target = store.settings.publish.target
    found = set[str]()
    if target != "table" and (view := find_relation(store.db, connection, *store.db.own(store.name + DATED))):
        found.update(view.columns)
    if target != "view" and (relation := find_named(store.db, connection, store.settings.source.table)):
        found.update(owned_slots(store, connection, relation))
    return found
