"""What the calls show of a label, for each group, model and segment. The conclusion and the summary both word this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from calibration_pipeline.checks.peers import further_off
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
    segment: str = ""
    """For a model that is off only within one."""
    like_the_rest: bool = False
    """Whether its whole group is off, and it is not surely further off than the others."""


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
    has_segments = any(group.segments for group in groups)
    crossed = has_segments and len(models) > 1
    families = sum([True, bool(models), has_segments, crossed])
    shared = _sharing_alpha(limits, families)
    of_groups = []
    for group in groups:
        counts = tallies.counts(group.name)
        edges = Edges.of(counts, scale, limits.min_bucket_n)
        (reading,) = _read([counts], edges, _sharing_alpha(shared, len(groups)))
        of_groups.append(GroupReading(group, edges, _order(group, limits.alpha), reading))
    # A lone model's calls are the groups', and finding them off again would say nothing.
    said_already = len(by_model.names) == 1 and any(group.off for group in of_groups)
    models_off = []
    if models and not said_already:
        models_off = _models_off(tallies, models, by_model, of_groups, shared)
    segments_off = _segments_off(tallies, of_groups, shared)
    if crossed and not (models_off or segments_off or any(group.off for group in of_groups)):
        models_off = _off_within_segments(tallies, of_groups, shared)
    return Readings(
        scale=scale,
        groups=of_groups,
        models_off=models_off,
        segments_off=segments_off,
        least_accurate=None if scale.states_probability else _least_accurate(models, by_model, shared.alpha),
        models=len(models),
        models_too_thin=len(by_model.names) - len(models),
        uncovered=tallies.review.uncovered if tallies.review else 0,
    )


def _sharing_alpha(limits: Checks, among: int) -> Checks:
    return limits.model_copy(update={"alpha": limits.alpha / among})


def _read(family: Sequence[Counts], edges: Edges, limits: Checks) -> Sequence[Reading | None]:
    if not edges.scale.states_probability:
        return [None] * len(family)
    return read_family(family, edges, min_n=limits.min_bucket_n, odds_gap=limits.odds_gap, alpha=limits.alpha)


def _models_off(
    tallies: Tallies, models: Sequence[ModelAudit], by_model: Family, groups: Sequence[GroupReading], limits: Checks
) -> list[Member]:
    """Over all groups; then within each, since a model's errors in two groups may cancel."""
    if len(groups) > 1:
        limits = _sharing_alpha(limits, 2)
    found = _off_among(models, by_model, groups[0].edges, limits, None)
    if found and any(group.off for group in groups):
        found = _beside_peers(found, by_model.members(), tallies.scale, limits)
    if len(groups) == 1:
        return found
    for group in groups:
        family = tallies.model_counts(group.name)
        within = _off_in_group(family, group, _sharing_alpha(limits, len(groups)))
        if within and group.off:
            within = _beside_peers(within, family.members(), tallies.scale, limits)
        found += within
    return _once_each(found)


def _off_within_segments(tallies: Tallies, groups: Sequence[GroupReading], limits: Checks) -> list[Member]:
    """Models whose errors cancel between segments, while those of each segment cancel between models."""
    rows = tallies.levels
    by_pair = rows.groupby(["model", "segment"], observed=True)
    # Each pair with enough calls is counted as if it were a model, under a number.
    judged = (by_pair["n"].transform("sum") >= limits.min_model_n) & (rows["model"] != "") & (rows["segment"] != "")
    numbered = rows.assign(pair=by_pair.ngroup())[judged].astype({"pair": str})
    pairs = numbered.drop_duplicates("pair").set_index("pair")
    as_models = replace(tallies, levels=numbered.assign(model=numbered["pair"], kept_in_model=numbered["standing"]))
    found = []
    for group in groups:
        if group.name in as_models.groups:
            found += _off_in_group(as_models.model_counts(group.name), group, _sharing_alpha(limits, len(groups)))
    named = [replace(each, name=pairs["model"][each.name], segment=pairs["segment"][each.name]) for each in found]
    return _once_each(named)


def _off_in_group(family: Family, group: GroupReading, limits: Checks) -> list[Member]:
    models = rank_models(family.names, family.totals(), group.edges.scale, limits.min_model_n)
    return _off_among(models, family, group.edges, limits, group.name) if models else []


def _once_each(members: Sequence[Member]) -> list[Member]:
    """Each model's first finding, unless only a later one sets it apart from the other models."""
    first: dict[str, Member] = {}
    for member in sorted(members, key=lambda member: member.like_the_rest):
        first.setdefault(member.name, member)
    found = list(first.values())
    return _off(found) or found


def _beside_peers(
    members: Sequence[Member], family: Mapping[str, Counts], scale: Scale, limits: Checks
) -> list[Member]:
    """For members of a group that is off as a whole. A label that states no probability has no gap to compare."""
    if not scale.states_probability:
        return list(members)
    worse = further_off(family, Edges.tenths(scale), limits.alpha)
    return [replace(member, like_the_rest=member.name not in worse) for member in members]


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
    alike: set[tuple[str, str]] = set()
    for group in groups:
        its = group.audit.segments
        # As with a lone model.
        if len(its) > 1 or (its and not group.off):
            counts = tallies.segment_counts(group.name)
            segments += [(group.name, segment) for segment in its]
            family += [counts[segment.name] for segment in its]
            if group.off and group.reading:
                worse = further_off(counts, Edges.tenths(tallies.scale), limits.alpha)
                alike |= {(group.name, name) for name in counts.keys() - worse}
    found = _read(family, Edges.tenths(tallies.scale), limits)
    both = list(zip(segments, found, strict=True))
    rest = [each for each, reading in both if not (reading and reading.off)]
    members = [
        *_off([Member(segment, segment.name, group, reading) for (group, segment), reading in both]),
        *_out_of_order([Member(s, s.name, group, None) for group, s in rest], [s.inversions for _, s in rest]),
    ]
    return [replace(member, like_the_rest=(member.group, member.name) in alike) for member in members]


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
