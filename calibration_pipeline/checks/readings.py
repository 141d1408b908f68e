"""What the calls show of a label, for each group, model and segment. The conclusion and the summary both word this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from calibration_pipeline.config import Checks
from calibration_pipeline.stats.audit import Audit, GroupAudit
from calibration_pipeline.stats.buckets import Bucket, Edges
from calibration_pipeline.stats.counts import Family
from calibration_pipeline.stats.departures import NOTABLE_GAP, Reading, read_family
from calibration_pipeline.stats.intervals import exact, size_behind
from calibration_pipeline.stats.inversions import rises
from calibration_pipeline.stats.models import ModelAudit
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
    states = scale.states_probability
    segments = [(group.name, segment) for group in groups for segment in group.segments]
    alpha = limits.alpha / (1 + (len(models) > 1) + bool(segments))
    read = partial(read_family, min_n=limits.min_bucket_n, odds_gap=limits.odds_gap)

    of_groups = []
    for group in groups:
        counts = tallies.counts(group.name)
        edges = Edges.of(counts, scale, limits.min_bucket_n)
        reading = read([counts], edges, alpha=alpha / len(groups))[0] if states else None
        of_groups.append(GroupReading(group, edges, _order(group, limits.alpha), reading))

    models_off = []
    segments_off = []
    if states:
        tenths = Edges.tenths(scale)
        # A lone model's calls are the groups', and finding them off again would say nothing.
        ranked = models if len(by_model.names) > 1 else []
        of_model = by_model.members()
        found = read([of_model[model.model] for model in ranked], tenths, alpha=alpha)
        models_off = _off([Member(m, m.model, None, each) for m, each in zip(ranked, found, strict=True)])
        of_segment = {group.name: tallies.segment_counts(group.name) for group in groups if group.segments}
        found = read([of_segment[group][segment.name] for group, segment in segments], tenths, alpha=alpha)
        segments_off = _off([Member(s, s.name, g, each) for (g, s), each in zip(segments, found, strict=True)])
    known = {(member.group, member.name) for member in segments_off}
    for name, segment in sorted(segments, key=lambda each: -_greatest_fall(each[1])):
        if _greatest_fall(segment) and (name, segment.name) not in known:
            segments_off.append(Member(segment, segment.name, name, None))

    return Readings(
        scale=scale,
        groups=of_groups,
        models_off=models_off,
        segments_off=segments_off,
        least_accurate=None if states else _least_accurate(models, by_model, alpha),
        models=len(models),
        models_too_thin=len(by_model.names) - len(models),
        uncovered=tallies.review.uncovered if tallies.review else 0,
    )


def _off(members: Sequence[Member]) -> list[Member]:
    off = [(member.reading.distance, member) for member in members if member.reading and member.reading.off]
    return [member for _, member in sorted(off, key=lambda each: each[0], reverse=True)]


def _greatest_fall(audit: Audit) -> float:
    return max((inversion.drop for inversion in audit.inversions if inversion.confirmed), default=0.0)


def _order(group: Audit, alpha: float) -> Order:
    if rises(group.buckets, alpha):
        return "mixed" if _greatest_fall(group) else "rises"
    return "falls" if _greatest_fall(group) else "unknown"


def _least_accurate(models: Sequence[ModelAudit], by_model: Family, alpha: float) -> ModelAudit | None:
    if len(models) < 2:
        return None
    seen = np.array([model.hit_rate for model in models])
    n = size_behind(seen, [model.ci95 for model in models])
    _, at_most = exact(seen * n, n, alpha / len(models))
    k = int(at_most.argmin())
    overall = by_model.counts.hit_rate
    return models[k] if at_most[k] < overall and seen[k] < overall - NOTABLE_GAP else None
