"""What an audit comes to, in words: the answer first, then what a reader must know about the rows."""

from collections.abc import Sequence
from itertools import combinations

from calibration_pipeline.checks import words
from calibration_pipeline.results import Rows
from calibration_pipeline.stats.audit import Audit
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.intervals import Z95, wilson
from calibration_pipeline.stats.scales import Scale

NOTABLE_GAP = 0.03
MOSTLY_DUPLICATES = 0.8
GUESSING_TWO_WAY = 2 / 3


def describe_label(group: Audit, scale: Scale) -> str:
    """One group's audit in two or three sentences."""
    calls = words.calls(group.name)
    judged = [bucket for bucket in group.buckets if not bucket.skipped]
    if not judged:
        return f"There are too few {calls} to judge the label: {group.n:,} in all."
    return " ".join(filter(None, [_as_probability(group, calls), _as_ranking(group, judged, scale, calls)]))


def _as_probability(group: Audit, calls: str) -> str:
    if group.bias is None or group.ece is None or group.brier is None:
        return ""
    average = f"it states {group.mean_confidence:.1%} on average and the calls hit {group.hit_rate:.1%}"
    # Noise alone puts each bucket somewhat off, so only what lies outside the intervals counts.
    outside = sum(
        b.n * max(b.ci95[0] - b.mean_confidence, b.mean_confidence - b.ci95[1], 0)
        for b in group.buckets
        if b.ci95 and b.mean_confidence is not None
    )
    biased = abs(group.bias) > max(NOTABLE_GAP, Z95 * (group.unc / group.n) ** 0.5)
    label = "The label" if group.name == "all" else f"For {calls} the label"
    if not biased and (group.ece <= NOTABLE_GAP or outside <= group.n * NOTABLE_GAP / 3):
        return f"{label} is close to a probability, as far as {group.n:,} calls can tell: {average}."
    said = f"{label} is not a probability: {average}, and a bucket is typically off by {words.points(group.ece)}."
    if group.brier > group.brier_constant:
        said += " Read as one, it scores worse than a constant forecast."
    return said


def _as_ranking(group: Audit, judged: Sequence[Bucket], scale: Scale, calls: str) -> str:
    if len(judged) < 2:
        return f"Only one bucket of {calls} is large enough to judge, so nothing shows that a higher label is better."
    first, last = (f"{b.hit_rate:.1%} at {words.level(scale, b.level)}" for b in (judged[0], judged[-1]))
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
            f"Keeping one call per match removed {rows.duplicates / usable:.1%} of the usable rows "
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
        f"Two-way calls hit {g.hit_rate:.1%} (n={g.n:,}), clearly less than the two in three that guessing "
        "gives. That points at how they are settled, not at the label."
        for g in groups
        if g.name == "two_way" and wilson(round(g.hit_rate * g.n), g.n)[1] < GUESSING_TWO_WAY
    ]
