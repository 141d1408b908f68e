"""The columns that the pipeline has added to a user's table, and what each should hold.

PostgreSQL counts dropped columns toward its limit of 1,600, so a retired column becomes a spare and is
filled again for a later date.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import count

import sqlalchemy as sa

from calibration_pipeline.warehouse.catalog import Column, Relation
from calibration_pipeline.warehouse.history import serving
from calibration_pipeline.warehouse.history.serving import Dated
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.dependents import depended_on
from calibration_pipeline.warehouse.publish.lookup import dated_digest
from calibration_pipeline.warehouse.publish.views import SPARE_PREFIX

MARK = "Managed by calibration-pipeline"


@dataclass(frozen=True)
class Content:
    dated: Dated
    digest: str


Slots = dict[str, Content | None]
"""Our columns by name; a spare holds None."""


def owned_slots(store: Store, connection: sa.Connection, relation: Relation) -> Slots:
    """A name proves nothing. A column is ours if it is the very one we added, or was restored with our comment."""
    slots: Slots = {}
    for row in store.rows(connection, store.tables.slots):
        column = relation.columns.get(row.name)
        if column is None or (store.db.dialect.enforces_types and column.declared != "double precision"):
            continue  # retyped, it could not hold our values, so it has become the user's
        if row.identity == _identity(relation, column) or column.comment == comment(store):
            held = row.holds
            slots[row.name] = held and Content(Dated(date.fromisoformat(held["date"]), held["fits"]), held["digest"])
    return slots


def save_slots(store: Store, connection: sa.Connection, relation: Relation, slots: Slots) -> None:
    saved = (
        {
            "name": name,
            "identity": _identity(relation, relation.columns[name]),
            "holds": held and {"date": str(held.dated.fit_date), "fits": held.dated.fit_ids, "digest": held.digest},
        }
        for name, held in slots.items()
    )
    store.delete(connection, store.tables.slots)
    store.put(connection, store.tables.slots, *saved)


def comment(store: Store) -> str:
    return f"{MARK} (source {store.id})."


def _identity(relation: Relation, column: Column) -> str:
    # SQLite has neither ids nor comments, so there our columns are declared with a type of their own.
    return f"{relation.oid}.{column.number}" if relation.oid else column.declared


@dataclass(frozen=True)
class Plan:
    slots: Slots
    in_use: set[str]
    kept: dict[str, Content]
    """Columns that stay as they are and only catch up."""
    new: list[Content]
    """Dates, or revisions, that need a column filled."""
    blocked: list[date]
    """Dates whose name a user's own column has."""

    @property
    def spares(self) -> list[str]:
        return sorted(name for name, held in self.slots.items() if held is None and name not in self.in_use)

    @property
    def retiring(self) -> list[str]:
        return [name for name, held in self.slots.items() if held and name not in self.kept]

    @property
    def dates(self) -> list[date]:
        """Those that have a column under their name."""
        return sorted(held.dated.fit_date for name, held in self.slots.items() if held and name == held.dated.column)


def plan_slots(store: Store, connection: sa.Connection, relation: Relation) -> Plan:
    slots = owned_slots(store, connection, relation)
    in_use = depended_on(store, connection, relation)
    used = {name: held for name, held in slots.items() if held and name in in_use}
    # A superseded revision stays, under its own name, for as long as something depends on it.
    kept = {name: held for name, held in used.items() if name != held.dated.column}
    dates = serving.kept_dates(store, connection) | {h.dated.fit_date for n, h in used.items() if n not in kept}
    new = []
    blocked = []
    for dated in serving.served_on(store, connection, dates):
        content = Content(dated, dated_digest(store, connection, dated))
        held = slots.get(dated.column)
        if dated.column in relation.columns and dated.column not in slots:
            blocked.append(dated.fit_date)
        elif held and held.digest == content.digest:
            kept[dated.column] = held
        else:
            new.append(content)
    return Plan(slots, in_use, kept, new, blocked)


def free_names(taken: Iterable[str], prefix: str = SPARE_PREFIX) -> Iterator[str]:
    unavailable = set(taken)
    return (name for number in count(1) if (name := f"{prefix}{number}") not in unavailable)
