"""A study: the rows that people were asked to verify, and the population from which they were drawn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from operator import attrgetter

from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError

Stratum = tuple[str, str]
"""A segment ("" for none) and a tier."""
Cell = tuple[str, str, str]
"""A stratum and a model."""
HOME_MADE = "sheet-"
"""Begins the key of a study that was not drawn here. Any other key begins with the date of the draw."""


@dataclass(frozen=True)
class Review:
    id: str
    segment: str
    tier: str
    model: str
    correct: bool | None = None

    @property
    def stratum(self) -> Stratum:
        return self.segment, self.tier

    @property
    def cell(self) -> Cell:
        return self.segment, self.tier, self.model

    @property
    def subject(self) -> tuple[str, ...]:
        return self.id, self.segment, self.tier, self.model


@dataclass(frozen=True)
class Study:
    key: str = ""
    reviews: Sequence[Review] = ()
    population: dict[Stratum, int] = field(default_factory=dict)
    total: int = 0
    """The rows of all strata, including any of which the sheet has no row left."""
    added_later: frozenset[str] = frozenset()
    """The ids of the rows that were not in their stratum's first draw."""
    by_model: bool = True
    """False for a study last saved when models shared their tier's route. It keeps those routes."""

    @property
    def drawn_on(self) -> date | None:
        return None if self.key.startswith(HOME_MADE) else date.fromisoformat(self.key[:10])

    def too_old(self, settings: Settings) -> bool:
        today = settings.window.today()
        return (today - (self.drawn_on or today)).days > settings.tiers.max_age_days

    def counts(self) -> dict[Stratum, Counter[bool | None]]:
        counts = {stratum: Counter[bool | None]() for stratum in self.population}
        for (segment, tier, correct), n in Counter(map(attrgetter("segment", "tier", "correct"), self.reviews)).items():
            counts.setdefault((segment, tier), Counter())[correct] = n
        return counts


def merge(parts: Sequence[Study], *, later_corrects: bool = False) -> Study:
    """A sample and its top-ups as one study. A row counts once, and a blank never undoes a verdict."""
    drawn = sorted({part.key for part in parts if part.drawn_on})
    if len(drawn) > 1:
        raise InputError(f"these sheets belong to different studies ({', '.join(drawn)}). Take one study at a time.")
    reviews: dict[tuple[str, ...], Review] = {}
    for review in (review for part in parts for review in part.reviews):
        earlier = reviews.setdefault(review.subject, review)
        if review.correct is not None:
            if earlier.correct not in (None, review.correct) and not later_corrects:
                raise InputError(f"the row with id {review.id!r} is marked both correct and wrong. Keep one verdict.")
            reviews[review.subject] = review
    # A top-up knows the sizes of only some strata, counted at a later time. Where draws disagree about a size, the
    # one with the most strata is believed.
    fullest_first = sorted(parts[::-1] if later_corrects else parts, key=lambda part: -len(part.population))
    population = {stratum: size for part in fullest_first[::-1] for stratum, size in part.population.items()}
    total = max(fullest_first[0].total, sum(population.values()))
    later = frozenset(key for part in parts for key in part.added_later)
    return Study(drawn[0] if drawn else parts[0].key, list(reviews.values()), population, total, later)
