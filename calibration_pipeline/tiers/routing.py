"""The routing pipeline for one source: save verdicts, judge them, publish routes. Dagster's assets call this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from calibration_pipeline.checks.verdicts import Verdict, status
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.tiers import checks
from calibration_pipeline.tiers import routed_view as routing
from calibration_pipeline.tiers import stored_studies as studies
from calibration_pipeline.tiers.reviews import Review, Stratum, Study, merge
from calibration_pipeline.tiers.sampling import too_old
from calibration_pipeline.tiers.sheets import Sheet
from calibration_pipeline.tiers.strata import Strata, read_strata
from calibration_pipeline.tiers.study import Report, judge_of, judge_study
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.store import Store, open_store


class Routing:
    """One instance serves one run, and gathers its `report`: a red Dagster run returns no value."""

    def __init__(self, db: Database, settings: Settings) -> None:
        self.db, self.settings = db, settings
        self.report: Report = {"checks": []}

    @cached_property
    def store(self) -> Store:
        return open_store(self.db, self.settings)

    def save(self, sheets: Sequence[Sheet]) -> Study:
        """Sheets that are refused leave nothing behind."""
        with read_strata(self.db, self.settings) as strata:
            strata.require_keys()
            study = merge([_matched(sheet, strata) for sheet in sheets])
        if all(review.correct is None for review in study.reviews):
            raise InputError("no row has a verdict yet, so nothing was saved. Fill in the column `correct`.")
        if too_old(study, self.settings):
            raise InputError(
                f"this sample was drawn on {study.drawn_on}, over {self.settings.tiers.max_age_days} days ago "
                "(tiers.max_age_days), so nothing was saved. Draw a new one."
            )
        first_draw = {key: first for sheet in sheets for key, first in sheet.first_draw.items()}
        nameless = [review.id for sheet in sheets if "id" not in sheet.roles for review in sheet.study.reviews]
        return studies.save_study(self.store, study, first_draw, nameless)

    def judge(self) -> Report:
        from calibration_pipeline.checks.suites import validate

        store = self.store
        with self.db.transaction(read_only=True) as connection:
            study = studies.load_study(store, connection, studies.newest_head(store, connection))
        self.report = judge_study(study, self.settings, validate)
        return self.report

    def publish(self) -> Report | None:
        """None with no study. The routes are worked out under the lock, so stale ones never follow a save."""
        store = self.store
        with self.db.transaction() as connection:
            store.lock(connection)
            study = studies.load_study(store, connection, studies.newest_head(store, connection))
            if not study.key:
                return None
            report = judge_study(study, self.settings)
            models = studies.covered_models(store, connection, study.key)
            version, new = routing.record_routing(store, connection, report, models)
        published = {"version": version, "new_version": new}
        self.report = self.report | published
        return report | published

    def serve(self) -> list[Verdict]:
        """Make sure of the view, and check whether the study in force still speaks for the table's rows."""
        from calibration_pipeline.checks.suites import validate

        store, tiers = self.store, self.settings.tiers
        routing.sync_routed_view(store)
        with self.db.transaction(read_only=True) as connection:
            newest = routing.newest_routing(store, connection)
            version = newest.version if newest else 0
            routes, models = (
                store.rows(connection, table, table.c.version == version)
                for table in (store.tables.routes, store.tables.routed_models)
            )
        found = [checks.study_fresh(newest.age if newest else None, tiers)]
        if newest:
            same = (newest.segment_by, newest.tier_by) == (
                self.settings.source.segment,
                self.settings.source.confidence,
            )
            studied = {(route.segment, route.tier) for route in routes if same}
            covered = {(row.segment, row.tier, row.model) for row in models}
            found.append(checks.study_coverage(*self._uncovered(studied, covered), tiers))
        verdicts = judge_of(self.settings, validate)(*found)
        every = [*self.report["checks"], *verdicts]
        self.report = self.report | {"status": status(every), "checks": every, "view": store.shown(routing.ROUTED)}
        return verdicts

    def _uncovered(
        self, studied: set[Stratum], covered: set[tuple[str, str, str]]
    ) -> tuple[dict[str, int], dict[Stratum, int], int]:
        models, unstudied, unknown = Counter[str](), Counter[Stratum](), 0
        known = {model for _, _, model in covered}
        with read_strata(self.db, self.settings) as strata:
            for row in strata.count():
                stratum = self.store.indexable(row.segment), row.tier
                model = self.store.indexable(row.model)
                speaks = (*stratum, model) in covered if stratum in studied else model in known
                if row.tier is None:
                    unknown += row.n
                elif strata.source.model is not None and not speaks:
                    models[row.model] += row.n
                elif stratum not in studied:
                    unstudied[row.segment, row.tier] += row.n
        return dict(sorted(models.items())), dict(sorted(unstudied.items())), unknown


def _matched(sheet: Sheet, strata: Strata) -> Study:
    """The sheet's study, if it is about this table. A home-made one takes its segments and models from there."""
    study, source = sheet.study, strata.source
    has = {role for role in ("segment", "model") if getattr(source, role) is not None}
    if "segment" not in has and any(review.segment for review in study.reviews):
        raise InputError(
            f"{sheet.name} has segments, but source.segment is not set. Set it to {sheet.segment_by or 'their column'}."
        )
    if sheet.keyed and bool(sheet.segment_by) != ("segment" in has):
        sheet.require_segment(source.names.segment)
    if "id" not in sheet.roles:
        if missing := has - sheet.roles:
            raise InputError(f"{sheet.name} does not say which {min(missing)} its rows are of. Add a column of ids.")
        return study
    rows = strata.look_up([review.id for review in study.reviews])

    def agrees(review: Review) -> bool:
        row = rows.get(review.id)
        return bool(row and row.tier == review.tier and ("segment" not in sheet.roles or row.segment == review.segment))

    strays = [(line, review) for line, review in zip(sheet.lines, study.reviews, strict=True) if not agrees(review)]
    # A drawn row stays evidence after the table has deleted or relabelled it. A typed id has to be right.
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
