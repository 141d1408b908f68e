"""Checks of the raw label: bucket_min_n and confidence_monotonic."""

from collections.abc import Mapping, Sequence

from calibration_pipeline.checks import words
from calibration_pipeline.checks.evidence import Check, Evidence, Finding, Limit
from calibration_pipeline.stats.audit import Audit
from calibration_pipeline.stats.buckets import Bucket
from calibration_pipeline.stats.inversions import Inversion
from calibration_pipeline.stats.scales import Scale

MOST_ROWS = 50
INVERSION_LIMITS = (Limit("confirmed_inversions", "ERROR", at_most=0), Limit("inversions", "WARN", at_most=0))


def bucket_min_n(audits: Sequence[Audit]) -> Check:
    evidence = []
    for audit in audits:
        thin, calls = [bucket for bucket in audit.buckets if bucket.skipped], words.calls(audit.name)
        share = sum(bucket.n for bucket in thin) / audit.counts.total
        names = words.listed([f"{words.level(audit.scale, b.level)} (n={b.n})" for b in thin], most=11)
        said = (
            f"{share:.1%} of {calls} lie in buckets of under {audit.min_n}, for which no hit rate is claimed: "
            f"confidence {names}."
        )
        evidence.append(
            Evidence(
                group=audit.name,
                figures={"thin_share": share},
                sentences={"thin_share": said},
                healthy=said if thin else f"Every bucket of {calls} has {audit.min_n} or more.",
                table=[{"confidence": words.level(audit.scale, b.level), "n": b.n} for b in thin],
            )
        )
    return Check("bucket_min_n", [Limit("thin_share", "WARN", at_most=0.05)], evidence)


def confidence_monotonic(audits: Sequence[Audit], segments: Mapping[str, Sequence[Audit]], gap: float) -> Check:
    evidence, not_run = [], {}
    for audit in audits:
        group, scale = audit.name, audit.scale
        if all(bucket.skipped for bucket in audit.buckets):
            not_run[group] = f"no bucket has {audit.min_n} calls"
            continue
        found = [("", inversion) for inversion in audit.inversions]
        findings = _findings(scale, group, "", [i for i in audit.inversions if i.confirmed])
        of_the_group = [finding.span for finding in findings]
        for segment in segments.get(group, ()):
            # Only what is confirmed across all segments, and is not the group's own inversion over again.
            own = [i for i in segment.inversions if i.confirmed and not any(_within(i, s) for s in of_the_group)]
            found += [(segment.name, inversion) for inversion in own]
            findings += _findings(scale, group, segment.name, own)
        doubts = [f"{_describe(scale, group, '', i)}; this may be noise." for i in audit.inversions[:3]]
        evidence.append(
            Evidence(
                group=group,
                figures={"confirmed_inversions": len(findings), "inversions": len(found)},
                sentences={"inversions": " ".join(doubts)},
                healthy=(
                    f"Among {words.calls(group)}, no hit rate falls by more than "
                    f"{words.points(gap)} from one bucket to the next."
                ),
                table=[_row(scale, segment, inversion) for segment, inversion in found[:MOST_ROWS]],
                findings=findings,
            )
        )
    return Check("confidence_monotonic", INVERSION_LIMITS, evidence, not_run)


def _findings(scale: Scale, group: str, segment: str, confirmed: Sequence[Inversion]) -> list[Finding]:
    """Inversions that overlap are one finding, told by the surest of them."""
    clusters: list[list[Inversion]] = []
    for inversion in sorted(confirmed, key=lambda i: i.lower.position):
        if clusters and inversion.lower.position <= _top(clusters[-1]).position:
            clusters[-1].append(inversion)
        else:
            clusters.append([inversion])
    findings = []
    for cluster in clusters:
        low, high, surest = cluster[0].lower, _top(cluster), min(cluster, key=lambda i: i.p_value)
        said = f"{_describe(scale, group, segment, surest)}; this is unlikely to be noise."
        if len(cluster) > 1:
            first, last = (words.level(scale, bucket.level) for bucket in (low, high))
            said += f" {len(cluster)} pairs of levels from {first} to {last} are out of order."
        findings.append(Finding(said, (low.level, high.level), (low.position, high.position), segment))
    return findings


def _top(cluster: Sequence[Inversion]) -> Bucket:
    return max((inversion.higher for inversion in cluster), key=lambda bucket: bucket.position)


def _within(inversion: Inversion, span: tuple[float, float]) -> bool:
    return span[0] <= inversion.lower.position and inversion.higher.position <= span[1]


def _describe(scale: Scale, group: str, segment: str, inversion: Inversion) -> str:
    lower, higher = inversion.lower, inversion.higher
    return words.sentence(
        f"{words.calls(group, segment)} at {words.confidence(scale, higher.level)} hit "
        f"{higher.hit_rate:.1%} (n={higher.n:,}), {words.points(inversion.drop)} below "
        f"{words.confidence(scale, lower.level)} (n={lower.n:,})"
    )


def _row(scale: Scale, segment: str, inversion: Inversion) -> dict[str, object]:
    def bucket(b: Bucket) -> str:
        return f"{words.level(scale, b.level)} hits {b.hit_rate:.1%} (n={b.n:,})"

    return ({"segment": segment} if segment else {}) | {
        "lower level": bucket(inversion.lower),
        "higher level": bucket(inversion.higher),
        "drop": words.points(inversion.drop),
        "confirmed": inversion.confirmed,
    }
