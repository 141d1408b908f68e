"""The expectation that a higher label hits at least as often as a lower one, for levels and for tiers alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

import pandas as pd

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import ExpectColumnPairValuesAToBeGreaterThanB
from calibration_pipeline.checks.verdicts import MOST_ROWS, MOST_SENTENCES, Judge
from calibration_pipeline.config import CheckName
from calibration_pipeline.results import Finding, TableRow, Verdict
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.inversions import Inversion, exact_rate
from calibration_pipeline.stats.scales import Scale


@dataclass(frozen=True)
class Pair:
    """Two buckets of one segment ("" for the whole group)."""

    segment: str
    lower: Bucket
    higher: Bucket
    confirmed: bool = False
    p_value: float = 1
    in_odds: bool = False
    """Whether `stats` found the fall large in odds, though it is not in points."""

    @property
    def drop(self) -> float:
        return float(exact_rate(self.lower) - exact_rate(self.higher))


def pairs_of(segment: str, buckets: Sequence[Bucket], inversions: Sequence[Inversion]) -> list[Pair]:
    """Each bucket that is not thin with the next one, and the pairs further apart whose fall `stats` confirmed."""
    by_level = {bucket.level: bucket for bucket in buckets if not bucket.skipped}
    pairs = {(a.level, b.level): Pair(segment, a, b) for a, b in pairwise(by_level.values())}
    for i in inversions:
        lower, higher = by_level[i.lower], by_level[i.higher]
        pairs[i.lower, i.higher] = Pair(segment, lower, higher, i.confirmed, i.p_value, i.odds_ratio is not None)
    return sorted(pairs.values(), key=lambda pair: (pair.lower.position, pair.higher.position))


def monotonic(
    judge: Judge,
    name: CheckName,
    group: str | None,
    pairs: Sequence[Pair],
    gap: float,
    *,
    describe: Callable[[Pair], str],
    tabulate: Callable[[Pair], TableRow],
    healthy: str,
    merge_overlapping: bool,
) -> Verdict:
    # Worked out in fractions, so that a fall of exactly the gap is not more than the gap.
    least = [float(exact_rate(pair.lower) - (0 if pair.in_odds else Fraction(str(gap)))) for pair in pairs]
    table = pd.DataFrame(
        {
            "higher_hit_rate": pd.Series([float(exact_rate(pair.higher)) for pair in pairs], dtype=float),
            "lower_hit_rate_less_gap": pd.Series(least, dtype=float),
            "confirmed": pd.Series([pair.confirmed for pair in pairs], dtype=bool),
        }
    )
    confirmed, fallen = judge.validate(
        name,
        table,
        ExpectColumnPairValuesAToBeGreaterThanB(
            column_A="higher_hit_rate", column_B="lower_hit_rate_less_gap", where="confirmed", severity="critical"
        ),
        ExpectColumnPairValuesAToBeGreaterThanB(
            column_A="higher_hit_rate", column_B="lower_hit_rate_less_gap", severity="warning"
        ),
    )
    sure = [pairs[row] for row in confirmed.unexpected.index]
    falls = [pairs[row] for row in fallen.unexpected.index]
    clusters = overlapping(sure) if merge_overlapping else [[pair] for pair in sure]
    doubts = " ".join(f"{describe(pair)}; this may be noise." for pair in falls[:MOST_SENTENCES])
    # The sure ones first, so that a table that is cut holds those of which the message speaks.
    shown = sorted(falls, key=lambda pair: not pair.confirmed) if len(falls) > MOST_ROWS else falls
    return judge.verdict(
        name,
        group,
        {confirmed: "", fallen: doubts},
        healthy=healthy,
        table=[tabulate(pair) for pair in shown[: max(MOST_ROWS, len(clusters))]],
        findings=[_finding(judge, cluster, describe) for cluster in clusters],
    )


def overlapping(pairs: Sequence[Pair]) -> list[list[Pair]]:
    """Runs of pairs, in the order of `pairs_of`, that share a segment and some levels."""
    clusters: list[list[Pair]] = []
    for pair in pairs:
        last = clusters[-1] if clusters else []
        if last and last[0].segment == pair.segment and pair.lower.position <= top_of(last).position:
            last.append(pair)
        else:
            clusters.append([pair])
    return clusters


def top_of(cluster: Sequence[Pair]) -> Bucket:
    return max((pair.higher for pair in cluster), key=lambda bucket: bucket.position)


def _finding(judge: Judge, cluster: Sequence[Pair], describe: Callable[[Pair], str]) -> Finding:
    """Told by its surest pair."""
    low = cluster[0].lower
    high = top_of(cluster)
    said = f"{describe(min(cluster, key=lambda pair: pair.p_value))}; this is unlikely to be noise."
    if len(cluster) > 1:
        first, last = (words.bucket_name(judge.scale, bucket) for bucket in (low, high))
        said += f" {len(cluster)} pairs of levels from {first} to {last} are out of order."
    return Finding(said, (low.level, high.level), _span(judge.scale, low, high), cluster[0].segment)


def _span(scale: Scale, low: Bucket, high: Bucket) -> tuple[float, float]:
    """The positions that an acceptance must reach, which the two buckets' own levels always do."""
    if scale.name == "score":
        # Its levels are labels of the day, so any label in a bucket stands for that bucket.
        return low.position, high.start or high.position
    if scale.proportional:
        return low.position, high.position
    # These levels are rounded.
    first, last = scale.positions([low.level, high.level]).tolist()
    return first, last
