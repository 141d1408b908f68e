"""Studies and drawn samples in the pipeline's own tables. The user's table never gets a verdict."""

from dataclasses import astuple

import sqlalchemy as sa

from calibration_pipeline.stats.studies import Review, Stratum, Study, merge
from calibration_pipeline.warehouse.database import Row
from calibration_pipeline.warehouse.history import digest
from calibration_pipeline.warehouse.registry import Store


def save_study(store: Store, study: Study) -> None:
    """Add verdicts to their study. Its age counts from the first save, so saving again renews nothing."""
    tables = store.tables
    with store.db.transaction() as connection:
        store.lock(connection)
        now = store.db.now(connection)
        head = {"drawn_on": study.drawn_on or store.settings.window.today(), "saved_at": now}
        for known in store.rows(connection, tables.studies, tables.studies.c.study == study.key):
            study = merge([load_study(store, connection, known), study], later_corrects=True)
            head = {"drawn_on": known.drawn_on, "saved_at": known.saved_at}
        sizes = {"population": _listed(study.population), "total": study.total}
        about = {"study": study.key, "segment_by": store.settings.source.segment}
        store.put(connection, tables.studies, about | head | sizes)
        by_id = {review.id: {"study": study.key} | vars(review) for review in study.reviews}
        store.put(connection, tables.reviews, *by_id.values())
        store.delete(connection, tables.samples, tables.samples.c.study == study.key)


def newest_head(store: Store, connection: sa.Connection) -> Row | None:
    """The study in force. One that was drawn earlier never displaces it."""
    return max(store.rows(connection, store.tables.studies), key=lambda s: (s.drawn_on, s.saved_at), default=None)


def load_study(store: Store, connection: sa.Connection, head: Row | None) -> Study:
    if head is None:
        return Study()
    table = store.tables.reviews
    rows = store.rows(connection, table, table.c.study == head.study)
    reviews = [Review(r.id, r.segment, r.tier, r.model, r.correct) for r in rows]
    return Study(head.study, reviews, _by_stratum(head.population), head.total)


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
    samples, studies = store.tables.samples, store.tables.studies
    later = sa.exists().where(
        store.owns(studies),
        studies.c.saved_at > samples.c.drawn_at,
        studies.c.drawn_on >= sa.func.date(samples.c.drawn_at),
    )
    for row in store.rows(connection, samples, samples.c.settings_digest == _drawing_digest(store), ~later):
        population = _by_stratum(row.population)
        return Study(row.study, [Review(*cells) for cells in row.reviews], population, sum(population.values()))
    return None


def _drawing_digest(store: Store) -> str:
    names, tiers = store.settings.source, store.settings.tiers
    return digest([names.id, names.confidence, names.segment, names.model, names.where, tiers.names, tiers.sample_size])


def _listed(population: dict[Stratum, int]) -> list[tuple[str, str, int]]:
    return sorted((*stratum, size) for stratum, size in population.items())


def _by_stratum(listed: list[tuple[str, str, int]]) -> dict[Stratum, int]:
    return {(segment, tier): size for segment, tier, size in listed}
