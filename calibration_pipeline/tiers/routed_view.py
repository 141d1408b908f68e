"""The versions of the routing table, and the view `<name>_routed`, which serves the newest."""

from collections.abc import Collection

import sqlalchemy as sa

from calibration_pipeline.digests import digest
from calibration_pipeline.tiers.results import StudyResult
from calibration_pipeline.tiers.reviews import Cell
from calibration_pipeline.tiers.strata import or_blank, tier_of, tier_source
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.definer import Columns, Definer
from calibration_pipeline.warehouse.publish.waiting import BRIEFLY
from calibration_pipeline.warehouse.source.roles import Expression, SourceTable
from calibration_pipeline.warehouse.source.selects import Select

ROUTED = "_routed"
TIERED = "_tiered"
_OF_MODEL = " of model "
"""A model's own route is stored under the tier "high of model x", beside the one that is safe for all models."""
_ROUTE_COLUMNS = ("n", "hits", "probability", "verdict", "route", "provisional")


def record_routing(
    store: Store, connection: sa.Connection, result: StudyResult, models: Collection[Cell]
) -> tuple[int, bool]:
    """The version that holds these routes, and whether it is new. The caller holds the source's lock.

    `models` holds each segment, tier and model that a route speaks for.
    """
    tables = store.tables
    newest = newest_routing(store, connection)
    models = {(store.indexable(segment), tier, store.indexable(model)) for segment, tier, model in models}
    routes = []
    for tier in result.tiers:
        own = {f"{tier.tier}{_OF_MODEL}{store.indexable(each.model)}": each for each in tier.models}
        for name, judgement in {tier.tier: tier, **own}.items():
            key = {"segment": store.indexable(tier.segment or ""), "tier": name}
            routes.append(key | {column: getattr(judgement, column) for column in _ROUTE_COLUMNS})
    content = digest([result.study, routes, sorted(models)])
    if newest and newest.digest == content:
        return newest.version, False
    version = {"version": newest.version + 1 if newest else 1}
    head = {
        "study": result.study,
        "digest": content,
        "made_at": store.db.now(connection),
        "settings": store.settings.tiers.model_dump(mode="json"),
        "report": result.dump(),
    }
    store.put(connection, tables.routings, version | head)
    store.put(connection, tables.routes, *(version | route for route in routes))
    covered = ({"segment": segment, "tier": tier, "model": model} for segment, tier, model in models)
    store.put(connection, tables.routed_models, *(version | row for row in covered))
    return version["version"], True


def newest_routing(store: Store, connection: sa.Connection) -> Row | None:
    """With its study's `segment_by`, `tier_by` and `age` in days."""
    return connection.execute(_in_force(store)).first()


def sync_routed_view(store: Store) -> None:
    """New versions need no change to the view, so this takes a lock on it only if the settings changed."""

    def define() -> None:
        with store.db.transaction(lock_timeout=BRIEFLY["lock_timeout"]) as connection:
            store.lock(connection)
            source = tier_source(store.db, connection, store.settings)
            with Definer(store, connection) as definer:
                definer.require_ours(ROUTED)
                calls = definer.rows_of(source, TIERED, tier_columns(source))
                definer.view(ROUTED, _routed(store, calls, by_model=source.model is not None))

    store.db.retry_while_busy(define, f"readers to release their locks on {store.shown(ROUTED)}")


def _in_force(store: Store) -> Select:
    routings = store.tables.routings
    studies = store.tables.studies
    age = store.db.dialect.expressions.days_since(studies.c.saved_at)
    return (
        sa.select(routings.c.version, routings.c.digest, studies.c.segment_by, studies.c.tier_by, age.label("age"))
        .join_from(routings, studies, store.owns(studies) & (studies.c.study == routings.c.study))
        .where(store.owns(routings))
        .order_by(routings.c.version.desc())
        .limit(1)
    )


def tier_columns(source: SourceTable) -> Columns:
    """What the view reads of each row."""

    def text(role: Expression | None, *names: str) -> tuple[Expression, str]:
        value = or_blank(None if role is None else source.from_own_row(role, *names))
        return source.expressions.indexable(value), "text"

    return {
        "tier": (sa.cast(tier_of(source), sa.Text), "text"),
        "segment": text(source.segment, *source.names.segment),
        "model": text(source.model, source.names.model),
    }


def _routed(store: Store, calls: sa.FromClause, *, by_model: bool) -> Select:
    settings = store.settings
    routes = store.tables.routes
    models = store.tables.routed_models
    routing = _in_force(store).subquery("_routing")
    tables = calls.outerjoin(routing, sa.true()).outerjoin(
        routes,
        sa.and_(
            store.owns(routes),
            routes.c.version == routing.c.version,
            routes.c.segment == calls.c.segment,
            routes.c.tier == calls.c.tier,
            routing.c.segment_by == settings.source.segment_by,
            routing.c.tier_by == settings.source.confidence,
        ),
    )
    doubts: dict[str, Expression] = {
        "unknown_tier": calls.c.tier.is_(None),
        "no_study": routing.c.version.is_(None),
        "study_expired": routing.c.age > settings.tiers.max_age_days,
        "not_studied": routes.c.route.is_(None),
    }
    served: dict[str, Expression] = {name: routes.c[name] for name in _ROUTE_COLUMNS}
    if by_model:
        own = routes.alias("_own")
        tables = tables.outerjoin(
            own,
            sa.and_(
                own.c.source_id == store.id,
                own.c.version == routing.c.version,
                own.c.segment == calls.c.segment,
                own.c.tier == calls.c.tier.concat(_OF_MODEL).concat(calls.c.model),
            ),
        )
        served = {name: sa.func.coalesce(own.c[name], shared) for name, shared in served.items()}
        same = (models.c[name] == calls.c[name] for name in ("segment", "tier", "model"))
        tables = tables.outerjoin(models, sa.and_(store.owns(models), models.c.version == routing.c.version, *same))
        doubts["model_not_studied"] = models.c.model.is_(None)
    trusted = ~sa.or_(*doubts.values())
    return sa.select(
        calls.c.id,
        sa.case((trusted, served["probability"])).label("confidence_calibrated"),
        sa.case((trusted, served["route"]), else_=settings.tiers.routes[0]).label("route"),
        calls.c.tier,
        sa.case(*((test, name) for name, test in doubts.items()), else_=served["verdict"]).label("reason"),
        sa.case((trusted, served["provisional"])).label("provisional"),
        routing.c.version.label("routing_version"),
    ).select_from(tables)
