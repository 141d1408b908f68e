"""Studies and drawn samples in the pipeline's own tables. The user's table never gets a verdict."""

from collections.abc import Collection, Mapping
from dataclasses import astuple, replace

import sqlalchemy as sa

from calibration_pipeline.config import Source
from calibration_pipeline.digests import digest
from calibration_pipeline.errors import InputError
from calibration_pipeline.tiers.reviews import Review, Stratum, Study, merge
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history.store import Store

FIRST_FORMAT = "0002"
"""The first that has the tables of studies."""


def save_study(store: Store, study: Study, first_draw: Mapping[str, bool], nameless: Collection[str]) -> Study:
    """Add verdicts to their study. Its age counts from the first save, so saving again renews nothing.

    `first_draw` has the ids of the rows that were drawn here; `nameless` are ids made up for rows that had none.
    """
    tables = store.tables
    source = store.settings.source
    with store.db.transaction() as connection:
        store.lock(connection)
        every = store.rows(connection, tables.reviews)
        study = replace(study, key=_key_to_join(study, every, first_draw, nameless))
        stored = {row.id: row for row in every if row.study == study.key}
        # A verdict stays with the model that earned it, whatever the table says by now.
        reviews = [replace(r, model=stored[r.id].model or r.model) if r.id in stored else r for r in study.reviews]
        study = replace(study, reviews=reviews)
        head = {"drawn_on": study.drawn_on or store.settings.window.today(), "saved_at": store.db.now(connection)}
        for known in store.rows(connection, tables.studies, tables.studies.c.study == study.key):
            require_same_columns(known, source)
            study = merge([load_study(store, connection, known), study], later_corrects=True)
            head = {"drawn_on": known.drawn_on, "saved_at": known.saved_at}
        sizes = {"population": {"strata": _listed(study.population)}, "total": study.total}
        about = {"study": study.key, "segment_by": source.segment_by, "tier_by": source.confidence}
        store.put(connection, tables.studies, about | head | sizes)
        # A row that was not drawn here counts as of the first draw if it begins its stratum in a home-made study.
        begun = {(row.segment, row.tier) for row in stored.values()}
        first = {r.id: not study.drawn_on and r.stratum not in begun for r in study.reviews}
        first |= {**first_draw, **{row.id: row.first_draw for row in stored.values()}}
        by_id = {r.id: {"study": study.key, "first_draw": first[r.id]} | vars(r) for r in study.reviews}
        store.put(connection, tables.reviews, *by_id.values())
        store.delete(connection, tables.samples, tables.samples.c.study == study.key)
    return study


def _key_to_join(study: Study, stored: list[Row], drawn: Collection[str], nameless: Collection[str]) -> str:
    """A home-made sheet that repeats stored verdicts belongs to their study, and so keeps their age."""
    if stored and set(nameless) - {row.id for row in stored}:
        raise InputError(
            "without ids, new verdicts cannot be told from those saved before, so nothing was saved. "
            "Add a column of ids, or draw a sheet with `calibrate sample`."
        )
    typed = {r.id for r in study.reviews if r.correct is not None and r.id not in drawn}
    repeated = [row for row in stored if row.id in typed and row.correct is not None]
    keys = {row.study for row in repeated}
    if {row.id for row in repeated} == {row.id for row in repeated if row.study == study.key}:
        return study.key
    if study.drawn_on or len(keys) > 1:
        raise InputError(
            f"some of these verdicts are saved already, in {', '.join(sorted(keys))}, and cannot move to another "
            "study, so nothing was saved. Leave those rows out."
        )
    return str(keys.pop())


def require_same_columns(head: Row, source: Source) -> None:
    columns = (("segment", head.segment_by, source.segment_by), ("confidence", head.tier_by, source.confidence))
    for role, then, now in columns:
        if then != now:
            raise InputError(
                f'the study {head.study} was saved with source.{role} = "{then}", not "{now}". '
                "Use the same to add to it, or draw a new sample."
            )


def newest_head(store: Store, connection: sa.Connection) -> Row | None:
    """The study in force. One that was drawn earlier never displaces it."""
    return max(store.rows(connection, store.tables.studies), key=lambda s: (s.drawn_on, s.saved_at), default=None)


def load_study(store: Store, connection: sa.Connection, head: Row | None) -> Study:
    if head is None:
        return Study()
    table = store.tables.reviews
    rows = store.rows(connection, table, table.c.study == head.study)
    reviews = [Review(r.id, r.segment, r.tier, r.model, r.correct) for r in rows]
    later = frozenset(row.id for row in rows if not row.first_draw)
    # The versions that gave all models one route stored the sizes as a bare list.
    by_model = isinstance(head.population, dict)
    sizes = head.population["strata"] if by_model else head.population
    return Study(head.study, reviews, _by_stratum(sizes), head.total, later, by_model)


def reviewed_ids(store: Store, connection: sa.Connection) -> set[str]:
    reviews = store.tables.reviews
    return set(connection.scalars(sa.select(reviews.c.id).where(store.owns(reviews))))


def save_sample(store: Store, connection: sa.Connection, sample: Study) -> None:
    """A source has one waiting sample at most."""
    row = {
        "study": sample.key,
        "settings_digest": _drawing_digest(store),
        "drawn_at": store.db.now(connection),
        "reviews": [astuple(review) for review in sample.reviews],
        "population": _listed(sample.population),
    }
    store.put(connection, store.tables.samples, row)


def waiting_sample(store: Store, connection: sa.Connection) -> Study | None:
    """The scheduled sample, unless the settings have changed or a later study has made it needless."""
    samples = store.tables.samples
    studies = store.tables.studies
    later = sa.exists().where(
        store.owns(studies),
        studies.c.saved_at > samples.c.drawn_at,
        studies.c.drawn_on >= sa.func.date(samples.c.drawn_at),
    )
    found = store.rows(connection, samples, samples.c.settings_digest == _drawing_digest(store), ~later)
    if not found:
        return None
    row = found[0]
    population = _by_stratum(row.population)
    return Study(row.study, [Review(*cells) for cells in row.reviews], population, sum(population.values()))


def _drawing_digest(store: Store) -> str:
    names = store.settings.source
    tiers = store.settings.tiers
    return digest([names.id, names.confidence, names.segment, names.model, names.where, tiers.names, tiers.sample_size])


def _listed(population: dict[Stratum, int]) -> list[tuple[str, str, int]]:
    return sorted((*stratum, size) for stratum, size in population.items())


def _by_stratum(listed: list[tuple[str, str, int]]) -> dict[Stratum, int]:
    return {(segment, tier): size for segment, tier, size in listed}
