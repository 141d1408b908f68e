"""What the calls show of a label, for each group, model and segment. The conclusion and the summary both word this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from calibration_pipeline.config import Checks
from calibration_pipeline.stats.audit import Audit, GroupAudit
from calibration_pipeline.stats.buckets import Bucket, Edges, bucket_table
from calibration_pipeline.stats.counts import Counts, Family
from calibration_pipeline.stats.departures import NOTABLE_GAP, Reading, read_family
from calibration_pipeline.stats.intervals import exact, size_behind
from calibration_pipeline.stats.inversions import Inversion, find_inversions, rises
from calibration_pipeline.stats.models import ModelAudit, rank_models
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.tallies import Tallies

Order = Literal["rises", "mixed", "falls", "unknown"]


@dataclass(frozen=True)
class GroupReading:
    audit: GroupAudit
    edges: Edges
    order: Order
    """Whether a higher label hits more often."""
    reading: Reading | None
    """None if the label states no probability."""

    @property
    def name(self) -> str:
        return self.audit.name

    @property
    def out_of_order(self) -> bool:
        return self.order in ("mixed", "falls")

    @property
    def off(self) -> bool:
        return self.out_of_order or bool(self.reading and self.reading.off)

    @property
    def judged(self) -> list[Bucket]:
        return [bucket for bucket in self.audit.buckets if not bucket.skipped]


@dataclass(frozen=True)
class Member:
    """A model, or a group's segment, that is surely off. With no reading, it has a confirmed inversion."""

    audit: Audit | ModelAudit
    name: str
    group: str | None
    reading: Reading | None


@dataclass(frozen=True, kw_only=True)
class Readings:
    scale: Scale
    groups: list[GroupReading]
    models_off: list[Member]
    segments_off: list[Member]
    """Both by how far off they surely are, the furthest first."""
    least_accurate: ModelAudit | None
    """Where the label states no probability, the model that most surely hits less often than all together."""
    models: int
    models_too_thin: int
    uncovered: int
    """Calls of a kind of which none was reviewed."""


def read_label(
    tallies: Tallies, groups: Sequence[GroupAudit], by_model: Family, models: Sequence[ModelAudit], limits: Checks
) -> Readings:
    """Groups, models and segments share `limits.alpha`, the chance of calling a true label off anywhere."""
    scale = tallies.scale
    families = 1 + bool(models) + any(group.segments for group in groups)
    shared = limits.model_copy(update={"alpha": limits.alpha / families})
    of_groups = []
    for group in groups:
        counts = tallies.counts(group.name)
        edges = Edges.of(counts, scale, limits.min_bucket_n)
        (reading,) = _read([counts], edges, shared, len(groups))
        of_groups.append(GroupReading(group, edges, _order(group, limits.alpha), reading))
    # A lone model's calls are the groups', and finding them off again would say nothing.
    said_already = len(by_model.names) == 1 and any(group.off for group in of_groups)
    models_off = []
    if models and not said_already:
        models_off = _models_off(tallies, models, by_model, of_groups, shared)
    return Readings(
        scale=scale,
        groups=of_groups,
        models_off=models_off,
        segments_off=_segments_off(tallies, of_groups, shared),
        least_accurate=None if scale.states_probability else _least_accurate(models, by_model, shared.alpha),
        models=len(models),
        models_too_thin=len(by_model.names) - len(models),
        uncovered=tallies.review.uncovered if tallies.review else 0,
    )


def _read(family: Sequence[Counts], edges: Edges, limits: Checks, sharing: int = 1) -> Sequence[Reading | None]:
    if not edges.scale.states_probability:
        return [None] * len(family)
    return read_family(family, edges, min_n=limits.min_bucket_n, odds_gap=limits.odds_gap, alpha=limits.alpha / sharing)


def _models_off(
    tallies: Tallies, models: Sequence[ModelAudit], by_model: Family, groups: Sequence[GroupReading], limits: Checks
) -> list[Member]:
    """Over all groups; then within each, since a model's errors in two groups may cancel."""
    if len(groups) == 1:
        return _off_among(models, by_model, groups[0].edges, limits, None)
    half = limits.model_copy(update={"alpha": limits.alpha / 2})
    found = {member.name: member for member in _off_among(models, by_model, groups[0].edges, half, None)}
    each = limits.model_copy(update={"alpha": half.alpha / len(groups)})
    for group in groups:
        family = tallies.model_counts(group.name)
        if ranked := rank_models(family.names, family.totals(), tallies.scale, limits.min_model_n):
            for member in _off_among(ranked, family, group.edges, each, group.name):
                found.setdefault(member.name, member)
    members = list(found.values())
    return _off(members) if tallies.scale.states_probability else members


def _off_among(
    models: Sequence[ModelAudit], by_model: Family, edges: Edges, limits: Checks, group: str | None
) -> list[Member]:
    """A label that states no probability is off where it is out of order, in the buckets between the `edges`."""
    members = by_model.members()
    family = [members[model.model] for model in models]
    if edges.scale.states_probability:
        found = _read(family, Edges.tenths(edges.scale), limits)
        return _off([Member(model, model.model, group, each) for model, each in zip(models, found, strict=True)])
    tables = [bucket_table(counts, edges, limits.min_bucket_n) for counts in family]
    inversions = find_inversions(tables, gap=limits.inversion_gap, odds_gap=limits.odds_gap, alpha=limits.alpha)
    return _out_of_order([Member(model, model.model, group, None) for model in models], inversions)


def _segments_off(tallies: Tallies, groups: Sequence[GroupReading], limits: Checks) -> list[Member]:
    segments: list[tuple[str, Audit]] = []
    family: list[Counts] = []
    for group in groups:
        its = group.audit.segments
        # As with a lone model.
        if len(its) > 1 or (its and not group.off):
            counts = tallies.segment_counts(group.name)
            segments += [(group.name, segment) for segment in its]
            family += [counts[segment.name] for segment in its]
    found = _read(family, Edges.tenths(tallies.scale), limits)
    both = list(zip(segments, found, strict=True))
    rest = [each for each, reading in both if not (reading and reading.off)]
    return [
        *_off([Member(segment, segment.name, group, reading) for (group, segment), reading in both]),
        *_out_of_order([Member(s, s.name, group, None) for group, s in rest], [s.inversions for _, s in rest]),
    ]


def _off(members: Sequence[Member]) -> list[Member]:
    off = [(member.reading.distance, member) for member in members if member.reading and member.reading.off]
    return [member for _, member in sorted(off, key=lambda each: each[0], reverse=True)]


def _out_of_order(members: Sequence[Member], inversions: Sequence[Sequence[Inversion]]) -> list[Member]:
    falls = sorted(zip(map(_greatest_fall, inversions), members, strict=True), key=lambda each: -each[0])
    return [member for fall, member in falls if fall]


def _greatest_fall(inversions: Sequence[Inversion]) -> float:
    return max((inversion.drop for inversion in inversions if inversion.confirmed), default=0.0)


def _order(group: Audit, alpha: float) -> Order:
    falls = _greatest_fall(group.inversions)
    if rises(group.buckets, alpha):
        return "mixed" if falls else "rises"
    return "falls" if falls else "unknown"


def _least_accurate(models: Sequence[ModelAudit], by_model: Family, alpha: float) -> ModelAudit | None:
    if len(models) < 2:
        return None
    seen = np.array([model.hit_rate for model in models])
    n = size_behind(seen, [model.ci95 for model in models])
    _, at_most = exact(seen * n, n, alpha / len(models))
    k = int(at_most.argmin())
    overall = by_model.counts.hit_rate
    return models[k] if at_most[k] < overall and seen[k] < overall - NOTABLE_GAP else None
