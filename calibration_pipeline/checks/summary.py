"""What an audit comes to, in words: the answer first, then what a reader must know about the rows."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.special import ndtri

from calibration_pipeline.checks import words
from calibration_pipeline.checks.words import percent
from calibration_pipeline.config import Checks
from calibration_pipeline.results import Rows
from calibration_pipeline.stats.audit import Audit
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.gaps import large_in_odds, odds_ratio
from calibration_pipeline.stats.intervals import Z95, exact, size_behind, wilson
from calibration_pipeline.stats.models import ModelAudit
from calibration_pipeline.stats.scales import Scale

NOTABLE_GAP = 0.03
MOSTLY_DUPLICATES = 0.8
GUESSING_TWO_WAY = 2 / 3


def describe_label(group: Audit, models: Sequence[ModelAudit], scale: Scale, limits: Checks) -> str:
    """One group's audit in two or three sentences."""
    calls = words.calls(group.name)
    judged = [bucket for bucket in group.buckets if not bucket.skipped]
    if not judged:
        return f"There are too few {calls} to judge the label: {group.n:,} in all."
    as_probability = _as_probability(group, judged, models, scale, limits)
    return " ".join(filter(None, [as_probability, _as_ranking(group, judged, scale, calls)]))


def _as_probability(
    group: Audit, judged: Sequence[Bucket], models: Sequence[ModelAudit], scale: Scale, limits: Checks
) -> str:
    stated = group.mean_confidence
    if stated is None or group.ece is None or group.brier is None:
        return ""
    average = f"it states {percent(stated)} on average and the calls hit {percent(group.hit_rate)}"
    label = "The label" if group.name == "all" else f"For {words.calls(group.name)} the label"
    n = group.effective_n or group.n
    in_odds = large_in_odds(group.hit_rate, stated, wilson(group.hit_rate * n, n), n, odds_gap=limits.odds_gap)
    in_points = _off_in_points(group)
    if in_odds and (not in_points or words.near_an_end(stated)):
        direction = "high" if stated > group.hit_rate else "low"
        said = f"{label} is not a probability, and is far too {direction}: {average}{_events(group, stated)}."
    elif in_points:
        said = f"{label} is not a probability: {average}, and a bucket is typically off by {words.points(group.ece)}."
    elif bucket := _furthest_in_odds(judged, limits.odds_gap):
        said = (
            f"{label} is not a probability: {average}, but at {words.confidence(scale, bucket)} it states "
            f"{percent(bucket.mean_confidence)} and they hit {percent(bucket.hit_rate)} (n={bucket.n:,})."
        )
    elif off := _models_off(models, limits):
        return f"{label} is not a probability for every model: {average}, but {words.listed(off, most=4)}."
    else:
        return f"{label} is close to a probability, as far as {min(round(n), group.n):,} calls can tell: {average}."
    if group.brier > group.brier_constant:
        said += " Read as one, it scores worse than a constant forecast."
    return said


def _off_in_points(group: Audit) -> bool:
    if abs(group.bias or 0) > max(NOTABLE_GAP, Z95 * (group.unc / (group.effective_n or group.n)) ** 0.5):
        return True
    # Noise alone puts each bucket somewhat off, so only what lies outside the intervals counts.
    outside = sum(
        (b.weight or b.n) * max(b.ci95[0] - b.mean_confidence, b.mean_confidence - b.ci95[1], 0)
        for b in group.buckets
        if b.ci95 and b.mean_confidence is not None
    )
    share = outside / sum(b.weight or b.n for b in group.buckets)
    return (group.ece or 0) > NOTABLE_GAP and share > NOTABLE_GAP / 3


def _events(group: Audit, stated: float) -> str:
    """The rarer outcome in numbers, unless the rows stand for other calls than themselves."""
    if group.effective_n:
        return ""
    hits = stated + group.hit_rate < 1
    expected, seen = (group.n * (rate if hits else 1 - rate) for rate in (stated, group.hit_rate))
    said = f"{expected:,.0f}" if expected >= 10 else words.figure(expected, 0)
    return f" ({said} {'hits' if hits else 'misses'} stated, {seen:,.0f} seen)"


def _furthest_in_odds(judged: Sequence[Bucket], odds_gap: float) -> Bucket | None:
    seen, stated, n = np.array([(b.hit_rate, b.mean_confidence, b.effective_n or b.n) for b in judged], float).T
    large = large_in_odds(seen, stated, exact(seen * n, n), n, odds_gap=odds_gap)
    if not large.any():
        return None
    return judged[int(np.argmax(large * np.abs(np.log(odds_ratio(seen, stated)))))]


def _models_off(models: Sequence[ModelAudit], limits: Checks) -> list[str]:
    """Those that are surely off, allowing for the number of models, the furthest first."""
    if not models:
        return []
    seen, stated = np.array([(m.hit_rate, m.mean_confidence) for m in models], float).T
    n = size_behind(seen, [m.ci95 for m in models])
    alpha = limits.alpha / len(models)
    error = np.ptp(np.array([m.bias_ci95 for m in models], float), axis=1) / (2 * Z95)
    bias = np.abs(stated - seen)
    in_points = bias > np.maximum(NOTABLE_GAP, NOTABLE_GAP / 3 - ndtri(alpha / 2) * error)
    off = in_points | large_in_odds(seen, stated, exact(seen * n, n, alpha), n, odds_gap=limits.odds_gap)
    return [
        f"model {models[k].model!r} is too {'high' if stated[k] > seen[k] else 'low'} "
        f"by {words.gap(stated[k], seen[k])}"
        for k in np.argsort(-bias, kind="stable")
        if off[k]
    ]


def _as_ranking(group: Audit, judged: Sequence[Bucket], scale: Scale, calls: str) -> str:
    if len(judged) < 2:
        return f"Only one bucket of {calls} is large enough to judge, so nothing shows that a higher label is better."
    first, last = (f"{percent(b.hit_rate)} at {words.bucket_name(scale, b)}" for b in (judged[0], judged[-1]))
    intervals = [bucket.ci95 for bucket in judged if bucket.ci95]
    rises = any(lower[1] < higher[0] for lower, higher in combinations(intervals, 2))
    broken = any(inversion.confirmed for inversion in group.inversions)
    how = {
        (True, False): "A higher label does hit more often",
        (True, True): "A higher label hits more often in places and less often in others",
        (False, True): "A higher label hits less often",
        (False, False): "Nothing shows that a higher label hits more often",
    }[rises, broken]
    return f"{how}: {calls} go from {first} to {last}."


def row_notes(rows: Rows, ties: int, repeated: int) -> list[str]:
    """What shapes every figure, and so comes before them. `repeated` rows are not merely another model's."""
    notes = []
    usable = rows.used + rows.duplicates
    if repeated > MOSTLY_DUPLICATES * usable:
        notes.append(
            f"Keeping one call per match removed {percent(rows.duplicates / usable)} of the usable rows "
            f"({rows.duplicates:,} of {usable:,}). If they are separate calls, correct the "
            'match columns or set dedupe to "none".'
        )
    if ties:
        notes.append(
            f"In {ties:,} matches no time tells the calls apart, so the order of the rows decided which was kept."
        )
    return notes


def settlement_notes(groups: Sequence[Audit]) -> list[str]:
    return [
        f"Two-way calls hit {percent(g.hit_rate)} (n={g.n:,}), clearly less than the two in three that guessing "
        "gives. That points at how they are settled, not at the label."
        for g in groups
        if g.name == "two_way"
        and wilson(g.hit_rate * (g.effective_n or g.n), g.effective_n or g.n)[1] < GUESSING_TWO_WAY
    ]
