"""Outcomes that are too strange to learn from: a stretch of days that is one-sided, or reversed.

Each stretch of periods is compared with the calls before it, by hit rate and by the slope of hits on the label.
No fitted map is involved, so a fault that has lasted for weeks cannot teach the test to expect it.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import logit, xlogy

from calibration_pipeline.stats.binomial import best_log_likelihood
from calibration_pipeline.stats.call_counts import MODEL
from calibration_pipeline.stats.evidence import Evidence, Mask, Partition, Subject
from calibration_pipeline.stats.maps.grid import order_of_rows
from calibration_pipeline.stats.scales import SMALLEST, Floats, Ints, Scale

Kind = Literal["all_misses", "all_hits", "reversed"]
KINDS: tuple[Kind, ...] = ("all_misses", "all_hits", "reversed")

# One-sided: one outcome is rarer than this, and this many times rarer than it was.
RARE = 0.02
TIMES_RARER = 25
LEAST_CALLS_BEFORE = 20
MOST_ROUNDS = 3
FEW_MEMBERS = 20
BATCH = 300
# The log-likelihood ratio that it takes to say that a fault has ended.
AGAINST_GOING_ON = 4.0
# The same, to say that the days before a suspect stretch were already like it.
AGAINST_A_SUSPECT = 2.0
DAYS_BEFORE_A_SUSPECT = 3


@dataclass(frozen=True)
class _Standard:
    """How much evidence it takes, as log-likelihood ratios."""

    against_steady: float
    """Against "nothing happened", for one member."""
    against_change: float
    """For a reversal, against an ordinary change, which is followed."""
    most_age: float
    """How long ago the fault may have begun."""


SURE = _Standard(against_steady=9.5, against_change=3.0, most_age=np.inf)
# Following is quicker than paging, so the map waits a few days for outcomes that merely look broken.
SUSPECT = _Standard(against_steady=5.0, against_change=0.5, most_age=6)


@dataclass(frozen=True)
class Fault:
    subject: Subject
    kind: Kind
    first_age: int
    last_age: int
    ongoing: bool
    """Whether it reaches the subject's newest outcomes."""
    n: int
    hit_rate: float
    usual_hit_rate: float


@dataclass(frozen=True, eq=False)
class _Found:
    faults: list[Fault]
    rows: Mask
    """The rows to leave out."""
    strength: float = 0.0
    """The largest log-likelihood ratio, on the footing of the whole group's."""


def without_faults(evidence: Evidence, accepted: Collection[Subject] = ()) -> tuple[Evidence, list[Fault]]:
    """The calls that are not surely broken, and the faults that keep the others out."""
    faults: list[Fault] = []
    for _ in range(MOST_ROUNDS):
        found = _one_cause(evidence, accepted, SURE)
        if not found.faults:
            break
        # With a later stretch left out, an earlier one seems to reach the newest outcomes. One subject pages once.
        known = {fault.subject: fault.last_age for fault in faults}
        faults += [
            replace(fault, ongoing=False) if known.get(fault.subject, np.inf) < fault.last_age else fault
            for fault in found.faults
        ]
        evidence = evidence[~found.rows]
    return evidence, faults


def without_suspects(sound: Evidence, accepted: Collection[Subject], until: int) -> Evidence:
    """Also leave out what may be the start of a fault, in the last days before the period `until`."""
    standard = replace(SUSPECT, most_age=SUSPECT.most_age + sound.periods.edges[until])
    found = _one_cause(sound, accepted, standard)
    rows = found.rows
    for fault in found.faults:
        (part,) = (each for each in (sound.group, *sound.parts) if each.column == fault.subject.column)
        own = part.member == part.values.index(fault.subject.value)
        if _began_earlier(sound, part, own, fault):
            rows = rows & ~own
    return sound[~rows] if rows.any() else sound


def _began_earlier(evidence: Evidence, part: Partition, own: Mask, suspect: Fault) -> bool:
    """Whether the days before a suspect stretch had its hit rate already. Then it is a change that goes on."""
    start = int(evidence.periods.index(suspect.first_age))
    before = own & (evidence.period < start) & (evidence.period >= start - DAYS_BEFORE_A_SUSPECT)
    n = part.weight[before].sum()
    hits = part.hits[before].sum()
    least = _rare(evidence.scale, min(suspect.usual_hit_rate, 1 - suspect.usual_hit_rate))

    def fit(rate: float) -> float:
        rate = min(max(rate, least), 1 - least)
        return float(xlogy(hits, rate) + xlogy(n - hits, 1 - rate))

    return fit(suspect.hit_rate) - fit(suspect.usual_hit_rate) > AGAINST_A_SUSPECT


def _rare(scale: Scale, usual: float) -> float:
    """The rate under which an outcome has all but stopped. Scores are often for outcomes that are rare anyway."""
    return RARE if scale.discrete else float(np.clip(usual / TIMES_RARER, SMALLEST, RARE))


def _one_cause(evidence: Evidence, accepted: Collection[Subject], standard: _Standard) -> _Found:
    """One model's fault also shows in the group, and the group's in every model: the plainest is the cause."""
    if not evidence.periods.dated or Subject() in accepted:
        return _Found([], np.zeros(len(evidence), bool))
    part = evidence.group
    label = order_of_rows(evidence)
    of_group = _search(evidence, label, part, standard)
    best = of_group
    for column in evidence.single_columns:
        found = _search(evidence, label, column, standard)
        # The margin leaves a fault with the group when one model makes nearly all of its calls.
        if found.strength > 1.1 * best.strength and not _remains(evidence, of_group, found):
            part = column
            best = found
    refused = np.array([part.subject(member) not in accepted for member in range(len(part.values))] + [True])
    return _Found([fault for fault in best.faults if fault.subject not in accepted], best.rows & refused[part.member])


def _remains(evidence: Evidence, of_group: _Found, of_members: _Found) -> bool:
    """Whether the group's fault is more than those members': they are most of it, or the rest looks broken too."""
    if not of_group.faults:
        return False
    if len(of_members.faults) > 1 and evidence.n[of_members.rows].sum() > evidence.n[of_group.rows].sum() / 2:
        return True
    others = evidence[~of_members.rows]
    return bool(_search(others, order_of_rows(others), others.group, replace(SUSPECT, most_age=np.inf)).faults)


@dataclass(frozen=True, eq=False)
class _Sample:
    """Sets of calls, each described by its hit rate and the least-squares slope of its hits on the label."""

    n: Floats
    hits: Floats
    rate: Floats
    slope: Floats
    slope_variance: Floats
    stated: Floats
    """The mean stated probability, or a constant where labels are not to be read so finely."""

    @classmethod
    def of(cls, sums: Floats) -> "_Sample":
        n, hits, labels, squares, hit_labels, stated = sums
        hits = hits.clip(0, n)
        mean = labels / np.maximum(n, 1e-9)
        spread = np.maximum(squares - labels * mean, 1e-6)
        rate = (hits + 0.5) / (n + 1)
        stated = (stated / np.maximum(n, 1e-9)).clip(SMALLEST, 1 - SMALLEST)
        return cls(n, hits, rate, (hit_labels - hits * mean) / spread, rate * (1 - rate) / spread, stated)


def _search(evidence: Evidence, label: Floats, part: Partition, standard: _Standard) -> _Found:
    """Each member's most evident fault."""
    count = evidence.periods.count
    ages = evidence.periods.edges
    scale = evidence.scale
    stated = evidence.position if scale.states_probability and not scale.discrete else 0.5
    table = part.tabulator(evidence.period, count)
    weight = table(part.weight)
    hits = table(part.hits)
    of_labels = (table(part.weight * label), table(part.weight * label * label), table(part.hits * label))
    sums = np.stack([weight, hits, *of_labels, table(part.weight * stated)]) / evidence.dispersions(part)
    needed = standard.against_steady + np.log(max(sums[0].any(axis=1).sum(), 1))
    members = np.arange(len(part.values))
    if len(members) > FEW_MEMBERS:
        members = members[_unsteady(sums, needed, _rare(scale, part.hits.sum() / part.weight.sum()))]
    # In batches, because each member has hundreds of stretches.
    batches = np.split(members, range(BATCH, len(members), BATCH))
    found = [each for batch in batches for each in _stretches(sums, batch, part.column, ages, standard, needed)]
    if not found:
        return _Found([], np.zeros(len(evidence), bool))

    n = table(evidence.n)
    faults = []
    left_out = np.zeros((len(part.values) + 1, count), bool)
    for member, kind, start, stop, usual_hit_rate, _ in found:
        faults.append(
            Fault(
                subject=part.subject(member),
                kind=kind,
                first_age=int(ages[start]),
                last_age=int(ages[stop]) + 1,
                ongoing=not n[member, stop:].any(),
                n=int(n[member, start:stop].sum()),
                hit_rate=float(hits[member, start:stop].sum() / weight[member, start:stop].sum()),
                usual_hit_rate=usual_hit_rate,
            )
        )
        left_out[member, start : stop + 1] = True
        # It seldom begins or ends just as a period does, so both neighbours go, if enough calls remain before.
        if weight[member, : start - 1].sum() >= LEAST_CALLS_BEFORE:
            left_out[member, start - 1] = True
    independence = evidence.independence(part)
    strength = max(each.log_ratio * independence[each.member] for each in found)
    return _Found(faults, left_out[part.member, evidence.period], strength)


class _Stretch(NamedTuple):
    member: int
    kind: Kind
    start: int
    stop: int
    usual_hit_rate: float
    log_ratio: float


def _stretches(
    sums: Floats, members: Ints, column: str, ages: Ints, standard: _Standard, needed: float
) -> Iterator[_Stretch]:
    """For each of these members, the run of periods that looks most broken, if its ratio is above `needed`."""
    # A stretch begins and ends with calls, so that its dates are those of the fault.
    occupied = sums[0, members] > 0
    in_use = np.flatnonzero(occupied.any(axis=0))
    first, last = np.nonzero((in_use[:, None] <= in_use) & (ages[in_use, None] <= standard.most_age))
    starts = in_use[first]
    stops = in_use[last] + 1
    running = _running(sums[:, members])
    everyone = _running(sums.sum(axis=1, keepdims=True))
    earlier = running[..., starts]
    # A new model has no past of its own. It may differ from the others in any way, except by never being right.
    new = (earlier[0] < LEAST_CALLS_BEFORE) & (column == MODEL)
    before = _Sample.of(np.where(new, everyone[..., starts], earlier))
    ratios = _log_ratios(before, _Sample.of(running[..., stops] - earlier), standard.against_change)
    ratios[1:] *= ~new
    ratios[0] *= ~new | (earlier[1] == 0)
    ratios *= occupied[:, starts] & occupied[:, stops - 1] & (before.n >= LEAST_CALLS_BEFORE)

    for row in np.flatnonzero(ratios.max(axis=(0, 2), initial=0) > needed):
        kind, best = np.unravel_index(ratios[:, row].argmax(), ratios[:, row].shape)
        log_ratio = float(ratios[kind, row, best])
        # A fault ends only when the calls after it show so; one ambiguous day does not.
        stop = stops[(starts == starts[best]) & (ratios[kind, row] > log_ratio - AGAINST_GOING_ON)].max()
        usual_hit_rate = float(before.hits[row, best] / before.n[row, best])
        yield _Stretch(int(members[row]), KINDS[kind], int(starts[best]), int(stop), usual_hit_rate, log_ratio)


def _running(sums: Floats) -> Floats:
    """The sums before each period, and last those of all."""
    return np.concatenate([np.zeros_like(sums[..., :1]), sums.cumsum(axis=2)], axis=2)


def _unsteady(sums: Floats, needed: float, rare: float) -> Mask:
    """A quick test that spares steady members the search: their periods differ too little to hold a fault."""
    periods = _Sample.of(sums)
    whole = _Sample.of(sums.sum(axis=2, keepdims=True))
    level = best_log_likelihood(periods.hits, periods.n).sum(axis=1) - best_log_likelihood(whole.hits, whole.n)[:, 0]
    slope = (periods.slope - whole.slope) ** 2 / periods.slope_variance * (periods.n > 2)
    # Noise alone adds about half a unit for each period's level, and as much for its slope.
    unsteady: Mask = level + slope.sum(axis=1) / 2 > needed + 0.8 * (periods.n > 1).sum(axis=1)
    never_right: Mask = whole.hits[:, 0] <= rare * whole.n[:, 0]
    return unsteady | (never_right & (whole.n[:, 0] > needed))


def _log_ratios(before: _Sample, within: _Sample, against_change: float) -> Floats:
    """For each of KINDS, the log-likelihood ratio against "nothing happened"; 0 where the kind does not fit."""
    n = before.n + within.n
    misses = within.n - within.hits
    same_level = best_log_likelihood(before.hits + within.hits, n)
    free_level = best_log_likelihood(before.hits, before.n) + best_log_likelihood(within.hits, within.n) - same_level
    mirrored_level = best_log_likelihood(before.hits + misses, n) - same_level
    no_hits = within.hits <= within.n * np.minimum(RARE, before.rate / TIMES_RARER)
    no_misses = misses <= within.n * np.minimum(RARE, (1 - before.rate) / TIMES_RARER)
    hits_stopped = _stopped(before.hits, before.n, within.hits, within.n, within.stated / before.stated, no_hits)
    misses_stopped = _stopped(
        before.n - before.hits, before.n, misses, within.n, (1 - within.stated) / (1 - before.stated), no_misses
    )

    variance = before.slope_variance + within.slope_variance
    same_slope = -((within.slope - before.slope) ** 2) / variance / 2
    mirrored_slope = -((within.slope + before.slope) ** 2) / variance / 2
    falling = within.slope.clip(max=0) ** 2 / within.slope_variance / 2
    # An ordinary change may have any level, and any slope that does not fall. It pays for that freedom as a Bayes
    # factor would, under a prior on the shift in log-odds with a standard deviation of 0.5 and a heavy tail.
    shift = logit(within.rate) - logit(before.rate)
    price = np.log1p(within.n * within.rate * (1 - within.rate) / 4) / 2 + np.minimum(2 * shift**2, 3)
    ordinary = free_level - price.clip(max=2 + shift**2) + np.maximum(same_slope, -falling - 2)
    mirrored = mirrored_level + mirrored_slope
    # The reverse of reversed outcomes is their repair.
    repair = within.slope - before.slope > 2 * np.sqrt(variance)
    flipped = np.where((mirrored - ordinary > against_change) & ~repair, mirrored - same_slope, 0)
    # A label that surely rose and now surely falls is reversed at any hit rate.
    inverted = np.where(before.slope > 3 * np.sqrt(before.slope_variance), falling - 3, 0)
    reversal = np.where(no_hits | no_misses, 0, np.maximum(flipped, inverted))
    return np.stack([hits_stopped, misses_stopped, reversal])


def _stopped(before: Floats, n_before: Floats, within: Floats, n_within: Floats, foretold: Floats, few: Mask) -> Floats:
    """The log-likelihood ratio that an outcome has stopped, where `few` says that it has become rare.

    `foretold` is how many times as common the labels said it would be. A fall that they foretold is no fault.
    """
    ratios = np.zeros(few.shape)
    if not few.any():
        return ratios
    before = before[few]
    n_before = n_before[few]
    within = within[few]
    chances = n_within[few] * foretold[few].clip(max=1)
    stopped = within <= chances * (before + 0.5) / (n_before + 1) / TIMES_RARER
    apart = best_log_likelihood(before, n_before) + best_log_likelihood(within, chances)
    ratios[few] = np.where(stopped, apart - best_log_likelihood(before + within, n_before + chances), 0)
    return ratios
