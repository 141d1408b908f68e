"""Checks of the raw label: bucket_min_n and confidence_monotonic."""

import pandas as pd

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import ExpectColumnSumToBeBetween, ExpectColumnValuesToBeBetween
from calibration_pipeline.checks.order import Pair, monotonic, overlapping, pairs_of, top_of
from calibration_pipeline.checks.verdicts import Judge, not_judged
from calibration_pipeline.config import Checks
from calibration_pipeline.results import TableRow, Verdict
from calibration_pipeline.stats.audit import Audit, GroupAudit
from calibration_pipeline.stats.buckets import Bucket

MOST_THIN_SHARE = 0.05


def bucket_min_n(judge: Judge, audit: Audit, limits: Checks) -> Verdict:
    least = limits.min_bucket_n
    too_small, too_many = judge.validate(
        "bucket_min_n",
        pd.DataFrame([{"n": bucket.n, "thin": bucket.skipped} for bucket in audit.buckets]),
        ExpectColumnValuesToBeBetween(column="n", min_value=least, severity="info"),
        ExpectColumnSumToBeBetween(column="n", where="thin", max_value=MOST_THIN_SHARE * audit.n, severity="warning"),
    )
    thin_buckets = (audit.buckets[row] for row in too_small.unexpected.index)
    thin = {words.bucket_name(judge.scale, bucket): bucket.n for bucket in thin_buckets}
    calls = words.calls(audit.name)
    names = words.listed([f"{level} (n={n})" for level, n in thin.items()], most=11)
    said = (
        f"{words.percent(sum(thin.values()) / audit.n)} of {calls} lie in buckets of under {least}, for which "
        f"no hit rate is claimed: confidence {names}."
    )
    return judge.verdict(
        "bucket_min_n",
        audit.name,
        {too_many: said},
        healthy=said if thin else f"Every bucket of {calls} has {least} or more.",
        table=[{"confidence": level, "n": n} for level, n in thin.items()],
    )


def confidence_monotonic(judge: Judge, audit: GroupAudit, limits: Checks) -> Verdict:
    group = audit.name
    if all(bucket.skipped for bucket in audit.buckets):
        return not_judged("confidence_monotonic", group, f"no bucket has {limits.min_bucket_n} calls")

    def fall(pair: Pair) -> str:
        return words.gap(pair.lower.hit_rate or 0, pair.higher.hit_rate or 0)

    def describe(pair: Pair) -> str:
        return words.sentence(
            f"{words.calls(group, pair.segment)} at {words.confidence(judge.scale, pair.higher)} hit "
            f"{words.percent(pair.higher.hit_rate)} (n={pair.higher.n:,}), {fall(pair)} below "
            f"{words.confidence(judge.scale, pair.lower)} (n={pair.lower.n:,})"
        )

    def cell(bucket: Bucket) -> str:
        return f"{words.bucket_name(judge.scale, bucket)} hits {words.percent(bucket.hit_rate)} (n={bucket.n:,})"

    def tabulate(pair: Pair) -> TableRow:
        row: TableRow = {"segment": pair.segment} if pair.segment else {}
        return row | {
            "lower level": cell(pair.lower),
            "higher level": cell(pair.higher),
            "drop": fall(pair),
            "confirmed": pair.confirmed,
        }

    rates = [bucket.hit_rate for bucket in audit.buckets if bucket.hit_rate is not None]
    near_an_end = any(words.near_an_end(rate) for rate in rates)
    in_odds = f", or clearly by a factor of over {limits.odds_gap:g} in odds" if near_an_end else ""
    return monotonic(
        judge,
        "confidence_monotonic",
        group,
        _pairs(audit),
        limits.inversion_gap,
        describe=describe,
        tabulate=tabulate,
        healthy=(
            f"Among {words.calls(group)}, no hit rate falls by more than "
            f"{words.points(limits.inversion_gap)} from one bucket to the next{in_odds}."
        ),
        merge_overlapping=True,
    )


def _pairs(audit: GroupAudit) -> list[Pair]:
    """The group's, then those of its segments that are confirmed and are not the group's own inversion over again."""
    pairs = pairs_of("", audit.buckets, audit.inversions)
    clusters = overlapping([pair for pair in pairs if pair.confirmed])
    known = [(cluster[0].lower.position, top_of(cluster).position) for cluster in clusters]
    for segment in audit.segments:
        if not segment.inversions:
            continue
        for pair in pairs_of(segment.name, segment.buckets, segment.inversions):
            repeats = any(low <= pair.lower.position and pair.higher.position <= high for low, high in known)
            if pair.confirmed and not repeats:
                pairs.append(pair)
    return pairs
