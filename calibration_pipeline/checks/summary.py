"""The figures behind an audit's conclusion, in words, and what a reader must know about the rows."""

from collections.abc import Sequence

from calibration_pipeline.checks import words
from calibration_pipeline.checks.readings import GroupReading, Readings
from calibration_pipeline.checks.words import percent
from calibration_pipeline.results import Rows
from calibration_pipeline.stats.audit import Audit
from calibration_pipeline.stats.departures import Reading
from calibration_pipeline.stats.intervals import wilson
from calibration_pipeline.stats.scales import Scale

MOSTLY_DUPLICATES = 0.8
GUESSING_TWO_WAY = 2 / 3


def describe_label(readings: Readings, *, served: bool = False) -> list[str]:
    """Each group's audit in two or three sentences."""
    noun = "served value" if served else "label"
    return [_describe(group, readings, noun) for group in readings.groups] or ["There are no usable calls to judge."]


def _describe(group: GroupReading, readings: Readings, noun: str) -> str:
    if not group.judged and not group.off:
        return f"There are too few {words.calls(group.name)} to judge the {noun}: {group.audit.n:,} in all."
    as_ranking = _as_ranking(group, readings.scale, noun)
    if not group.reading:
        return as_ranking
    return f"{_as_probability(group, group.reading, readings, noun)} {as_ranking}"


def _as_probability(group: GroupReading, reading: Reading, readings: Readings, noun: str) -> str:
    audit = group.audit
    average = f"it states {percent(reading.stated)} on average and the calls hit {percent(reading.hit_rate)}"
    label = f"The {noun}" if group.name == "all" else f"For {words.calls(group.name)} the {noun}"
    if not reading.off:
        n = min(round(audit.effective_n or audit.n), audit.n)
        if group.out_of_order:
            return f"{label} is not a probability at every level: {average}."
        if readings.models_off or any(segment.group == group.name for segment in readings.segments_off):
            return f"{label} is not a probability for every {'model' if readings.models_off else 'segment'}: {average}."
        if reading.state == "close":
            return f"{label} is close to a probability, as far as {n:,} calls can tell: {average}."
        return f"{label} may or may not be a probability, as far as {n:,} calls can tell: {average}."
    if words.far_in_odds(reading):
        direction = "high" if reading.state == "too_high" else "low"
        said = f"{label} is not a probability, and is far too {direction}: {average}{_events(audit, reading.stated)}."
    elif reading.place:
        said = f"{label} is not a probability: {average}, but {words.place(reading.place, group.edges)}."
    else:
        typically = words.points(audit.ece or 0)
        said = f"{label} is not a probability: {average}, and a bucket is typically off by {typically}."
    if (audit.brier or 0) > audit.brier_constant:
        said += " Read as one, it scores worse than a constant forecast."
    return said


def _events(group: Audit, stated: float) -> str:
    """The rarer outcome in numbers, unless the rows stand for other calls than themselves."""
    if group.effective_n:
        return ""
    hits = stated + group.hit_rate < 1
    expected, seen = (group.n * (rate if hits else 1 - rate) for rate in (stated, group.hit_rate))
    said = f"{expected:,.0f}" if expected >= 10 else words.figure(expected, 0)
    return f" ({said} {'hits' if hits else 'misses'} stated, {seen:,.0f} seen)"


def _as_ranking(group: GroupReading, scale: Scale, noun: str) -> str:
    calls = words.calls(group.name)
    judged = group.judged
    if len(judged) < 2:
        few = "Only one" if judged else "No"
        return f"{few} bucket of {calls} is large enough to judge, so nothing shows that a higher {noun} is better."
    first, last = (f"{percent(b.hit_rate)} at {words.bucket_name(scale, b)}" for b in (judged[0], judged[-1]))
    how = {
        "rises": f"A higher {noun} does hit more often",
        "mixed": f"A higher {noun} hits more often in places and less often in others",
        "falls": f"A higher {noun} hits less often",
        "unknown": f"Nothing shows that a higher {noun} hits more often",
    }[group.order]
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
