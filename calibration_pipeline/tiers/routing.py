"""The routing pipeline for one source: save verdicts, judge them, publish routes. Dagster's assets call this."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd
import sqlalchemy as sa

from calibration_pipeline.checks.expectations import validate_in_pandas
from calibration_pipeline.checks.verdicts import Validator, great_expectations
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.tiers import checks, routed_view, stored_studies
from calibration_pipeline.tiers.by_model import covered_models
from calibration_pipeline.tiers.conclusion import conclude
from calibration_pipeline.tiers.next_steps import after_saving
from calibration_pipeline.tiers.results import SavedStudy, StudyResult
from calibration_pipeline.tiers.reviews import Review, Study, merge
from calibration_pipeline.tiers.sheets import Sheet
from calibration_pipeline.tiers.strata import Strata, read_strata, tier_source
from calibration_pipeline.tiers.study import judge_of, judge_study
from calibration_pipeline.warehouse.database import Database, Row
from calibration_pipeline.warehouse.history import drafts
from calibration_pipeline.warehouse.history.store import Store, open_store

_IN_FORCE = "study in force"


def save_sheets(db: Database, settings: Settings, sheets: Sequence[Sheet]) -> Study:
    """Sheets that are refused leave nothing behind."""
    with read_strata(db, settings) as strata:
        strata.require_keys()
        study = merge([_matched(sheet, strata) for sheet in sheets])
    if all(review.correct is None for review in study.reviews):
        raise InputError("no row has a verdict yet, so nothing was saved. Fill in the column `correct`.")
    if study.too_old(settings):
        raise InputError(
            f"this sample was drawn on {study.drawn_on}, over {settings.tiers.max_age_days} days ago "
            "(tiers.max_age_days), so nothing was saved. Draw a new one."
        )
    first_draw = {key: first for sheet in sheets for key, first in sheet.first_draw.items()}
    nameless = [review.id for sheet in sheets if "id" not in sheet.roles for review in sheet.study.reviews]
    return stored_studies.save_study(open_store(db, settings), study, first_draw, nameless)


def judge_study_in_force(store: Store) -> StudyResult:
    with store.db.transaction(read_only=True) as connection:
        study = stored_studies.load_study(store, connection, stored_studies.newest_head(store, connection))
        return _judge(store, connection, study, great_expectations)


def _judge(store: Store, connection: sa.Connection, study: Study, validator: Validator) -> StudyResult:
    settings = store.settings
    several = len({review.model for review in study.reviews}) > 1
    named = not several or tier_source(store.db, connection, settings).model is not None
    return judge_study(study, settings, after_saving(study.key, settings), validator, rows_name_their_model=named)


def publish_routes(store: Store) -> SavedStudy | None:
    """None with no study. The routes are worked out under the lock, so stale ones never follow a save."""
    with store.db.transaction() as connection:
        store.lock(connection)
        study = stored_studies.load_study(store, connection, stored_studies.newest_head(store, connection))
        if not study.key:
            return None
        result = _judge(store, connection, study, validate_in_pandas)
        models = covered_models(study, store.settings.tiers.min_n)
        version, new = routed_view.record_routing(store, connection, result, models)
    return SavedStudy(**vars(result), version=version, new_version=new, view=store.shown(routed_view.ROUTED))


def serve_routes(store: Store) -> SavedStudy:
    """Make sure of the view, and check whether the study in force still speaks for the table's rows."""
    routed_view.sync_routed_view(store)
    with store.db.transaction(read_only=True) as connection:
        newest = routed_view.newest_routing(store, connection)
    result = judge_study_in_force(store)
    judge = judge_of(store.settings, great_expectations)
    verdicts = [*result.checks, checks.study_fresh(judge, newest.age if newest else None, store.settings.tiers)]
    if newest:
        verdicts.append(checks.study_coverage(judge, _reasons(store, newest), store.settings.tiers))
    result = replace(result, checks=verdicts)
    conclusion = conclude(result, store.settings.tiers, after_saving(result.study, store.settings))
    served = SavedStudy(
        **vars(replace(result, conclusion=conclusion)),
        version=newest.version if newest else 0,
        new_version=False,
        view=store.shown(routed_view.ROUTED),
    )
    drafts.save_result(store, _IN_FORCE, served)
    return served


def last_served(store: Store) -> SavedStudy:
    """What `serve_routes` last found."""
    served = drafts.load_result(store, _IN_FORCE, SavedStudy)
    if served is None:
        raise DatabaseError(f"the history of {store.name} has no routing run")
    return served


def _reasons(store: Store, routing: Row) -> pd.DataFrame:
    """The table's rows by segment, tier and model, and whether the routing speaks for them."""
    names = store.settings.source
    tables = store.tables
    with store.db.transaction(read_only=True) as connection:
        routes = store.rows(connection, tables.routes, tables.routes.c.version == routing.version)
        models = store.rows(connection, tables.routed_models, tables.routed_models.c.version == routing.version)
    same_columns = (routing.segment_by, routing.tier_by) == (names.segment_by, names.confidence)
    studied = {(route.segment, route.tier) for route in routes if same_columns}
    covered = {(row.segment, row.tier, row.model) for row in models}
    known = {row.model for row in models}

    def reason(row: Row, by_model: bool) -> str:
        stratum = store.indexable(row.segment), row.tier
        model = store.indexable(row.model)
        if row.tier is None:
            return "unknown_tier"
        model_studied = (*stratum, model) in covered if stratum in studied else model in known
        if by_model and not model_studied:
            return "model_not_studied"
        return "studied" if stratum in studied else "not_studied"

    with read_strata(store.db, store.settings) as strata:
        by_model = strata.source.model is not None
        rows = [(row.segment, row.tier, row.model, int(row.n), reason(row, by_model)) for row in strata.count()]
    return pd.DataFrame(rows, columns=["segment", "tier", "model", "n", "reason"])


def _matched(sheet: Sheet, strata: Strata) -> Study:
    """The sheet's study, if it is about this table. A home-made one takes its segments and models from there."""
    study = sheet.study
    source = strata.source
    has = {role for role in ("segment", "model") if getattr(source, role) is not None}
    if "segment" not in has and any(review.segment for review in study.reviews):
        raise InputError(
            f"{sheet.name} has segments, but source.segment is not set. Set it to {sheet.segment_by or 'their column'}."
        )
    if sheet.keyed and bool(sheet.segment_by) != ("segment" in has):
        sheet.require_segment(source.names.segment_by)
    if "id" not in sheet.roles:
        if missing := has - sheet.roles:
            raise InputError(f"{sheet.name} does not say which {min(missing)} its rows are of. Add a column of ids.")
        return study
    rows = strata.look_up([review.id for review in study.reviews])

    def agrees(review: Review) -> bool:
        row = rows.get(review.id)
        return bool(row and row.tier == review.tier and ("segment" not in sheet.roles or row.segment == review.segment))

    strays = [(line, review) for line, review in zip(sheet.lines, study.reviews, strict=True) if not agrees(review)]
    # Up to half of a drawn sheet may differ, since its rows stay evidence after the table has deleted or relabelled
    # them. In a home-made sheet the ids were typed, so every one has to match.
    if len(strays) > (len(study.reviews) / 2 if sheet.keyed else 0):
        line, review = strays[0]
        raise InputError(
            f"{sheet.name}, line {line}: {source.relation} has no row with the id {review.id!r} and the tier "
            f"{checks.stratum_name(review.segment, review.tier)}; {len(strays):,} of {len(study.reviews):,} rows "
            "do not match, so nothing was saved. Check source.table and source.segment, and that no id was changed."
        )
    if sheet.keyed and ("model" not in has or any(review.model for review in study.reviews)):
        return study
    if "segment" in has - sheet.roles:
        study = replace(study, population={}, total=0)
    reviews = [replace(rows[r.id], correct=r.correct) if agrees(r) else r for r in study.reviews]
    return replace(study, reviews=reviews)
