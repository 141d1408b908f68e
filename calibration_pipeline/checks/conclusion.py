"""What a report leads with: can the label be read as it stands, in which direction is it off, and what to do."""

from collections.abc import Sequence
from typing import Literal

from calibration_pipeline.checks import words
from calibration_pipeline.checks.readings import GroupReading, Member, Readings
from calibration_pipeline.checks.words import counted, percent
from calibration_pipeline.results import Conclusion, Departure, Direction, Tone
from calibration_pipeline.stats.buckets import Edges
from calibration_pipeline.stats.departures import NOTABLE_GAP, Reading
from calibration_pipeline.stats.gaps import odds_ratio

Occasion = Literal["run", "table", "file", "served"]
"""A daily run, or an audit of a table, of a file or frame, or of the values that were served."""

_REMEDY: dict[Occasion, str] = {
    "run": "Read the calibrated column, not the label: correcting the label is what the map is for.",
    "table": "Read a calibrated value in its place: `calibrate run` fits and publishes one.",
    "file": "Read a calibrated value instead: `calibrate run FILE --out OUT.csv`, with the same columns, adds one.",
    "served": "Look for a rollback, or for withheld or missing runs (`calibrate history`), then run `calibrate run`.",
}
_FOR_A_PROBABILITY: dict[Occasion, str] = _REMEDY | {
    "run": "For a probability, read the calibrated column.",
    "table": "For a probability, `calibrate run` fits and publishes one.",
    "file": "For a probability, `calibrate run FILE --out OUT.csv`, with the same columns, adds one.",
}


def conclude(readings: Readings, occasion: Occasion) -> Conclusion:
    if not readings.groups:
        return Conclusion(
            tone="unknown",
            headline="No usable calls: nothing can be said",
            action="See why the rows were left out, and correct them or the settings that read them.",
        )
    judge = _as_probability if readings.scale.states_probability else _as_ranking
    tone, headline, action = judge(readings, occasion)
    if tone == "good" and readings.uncovered:
        tone = "unknown"
        headline += f", where reviewed; nothing is known of {counted(readings.uncovered, 'other call')}"
        action = "Review a sample of the other calls (`calibrate sample`), then audit again."
    return Conclusion(
        tone=tone,
        headline=f"Served values: {headline}" if occasion == "served" else words.sentence(headline),
        action=action,
        worst=_worst(readings),
        models_off=[_departure(member) for member in readings.models_off],
        segments_off=[_departure(member) for member in readings.segments_off],
    )


def _as_probability(readings: Readings, occasion: Occasion) -> tuple[Tone, str, str]:
    groups = readings.groups
    it = "them as probabilities" if occasion == "served" else "it as a probability"
    off = [(group.reading, group) for group in groups if group.reading and group.off]
    if off:
        off.sort(key=lambda each: each[0].distance, reverse=True)
        clauses = [_fault(reading, alone=len(off) == 1) + _on([group], readings) for reading, group in off]
        return "off", f"{words.listed(clauses)}: do not read {it}", _REMEDY[occasion]
    close = [group for group in groups if group.reading and group.reading.state == "close"]
    if some := _those_off(readings):
        but = "right on average, but " if len(close) == len(groups) else ""
        return "off", f"{but}off for {some}: do not read {it}", _REMEDY[occasion]
    if len(close) == len(groups):
        action = "They can be read as they stand." if occasion == "served" else "It can be read as it stands."
        if readings.models_too_thin and readings.models + readings.models_too_thin > 1:
            action += f" That is not known of {counted(readings.models_too_thin, 'model')} with too few calls to judge."
        return "good", "close to a probability", action
    unknown = words.listed([words.calls(group.name) for group in groups if group not in close])
    if close:
        return "unknown", f"close to a probability{_on(close, readings)}; too few {unknown} to tell", _wait(occasion)
    whether = "they are probabilities" if occasion == "served" else "it is a probability"
    return "unknown", f"too few calls to tell whether {whether}", _wait(occasion)


def _as_ranking(readings: Readings, occasion: Occasion) -> tuple[Tone, str, str]:
    groups = readings.groups
    tell = f"Tell the model's owner. {_FOR_A_PROBABILITY[occasion]}"
    if broken := [group for group in groups if group.out_of_order]:
        how = "worse" if all(group.order == "falls" for group in broken) else "worse in places"
        return "off", f"a higher label is {how}{_on(broken, readings)}: do not rank by it", tell
    if some := _those_off(readings):
        return "off", f"a higher label is worse in places for {some}: do not rank by it there", tell
    if unknown := [group for group in groups if group.order == "unknown"]:
        if all(len(group.judged) < 2 for group in unknown):
            headline = "too few calls at different labels to tell whether a higher one is better"
        else:
            headline = "nothing shows that a higher label is better"
        return "unknown", headline + _on(unknown, readings), _wait(occasion)
    action = f"Rank by it, but do not read it as a probability. {_FOR_A_PROBABILITY[occasion]}"
    return "good", "a higher label is better", action


def _wait(occasion: Occasion) -> str:
    if occasion == "run":
        return "Do not rely on the label yet: read the calibrated column."
    return f"Do not rely on {'them' if occasion == 'served' else 'it'} yet: gather more outcomes, then audit again."


def _on(some: Sequence[GroupReading], readings: Readings) -> str:
    if len(some) == len(readings.groups):
        return ""
    return f" on {words.listed([words.calls(group.name) for group in some])}"


def _fault(reading: Reading, *, alone: bool) -> str:
    """Of a group that is off. Beside another that is, "right on average" would be taken for both."""
    if reading.state in ("too_high", "too_low"):
        return _how_far(reading) + (" overall (the reverse in places)" if reading.place else "")
    return "right on average but off in places" if reading.right_on_average and alone else "off in places"


def _how_far(reading: Reading) -> str:
    low, high = sorted((reading.stated, reading.hit_rate))
    gap = high - low
    over = reading.state == "too_high"
    direction = "overconfident" if over else "underconfident"
    rare = high < 0.5 and words.far_in_odds(reading)
    if rare:
        # "Overconfident" would mislead: of a rare event, the low score is the confident one.
        direction = "too high" if over else "too low"
    if (rare or gap <= NOTABLE_GAP) and low > 0 and high < 1:
        return f"{direction} by a factor of {words.factor(float(odds_ratio(high, low)))} in odds"
    return f"{direction} by {gap * 100:.0f} points" if gap > NOTABLE_GAP else f"{direction} by {words.points(gap)}"


def _those_off(readings: Readings) -> str:
    some = []
    if readings.models_off:
        off = len(readings.models_off)
        some.append(f"{off:,} of {readings.models:,} models" if readings.models > 1 else "1 model")
    if readings.segments_off:
        some.append(counted(len({member.name for member in readings.segments_off}), "segment"))
    return words.listed(some)


def _worst(readings: Readings) -> list[str]:
    said = []
    if model := readings.least_accurate:
        said.append(
            f"Least accurate model: {words.quoted(model.model)} hits {percent(model.hit_rate)} (n={model.n:,})."
        )
    for noun, off in (("model", readings.models_off), ("segment", readings.segments_off)):
        members = [member for member in off if not member.like_the_rest]
        if not members:
            continue
        first = members[0]
        sentence = f"Worst {noun}: {_describe(first, readings)}."
        opposite = {"too_high": "too_low", "too_low": "too_high"}.get(_direction(first))
        if other := next((member for member in members if _direction(member) == opposite), None):
            sentence += f" The other way, {_describe(other, readings)}."
        said.append(sentence)
    return said


def _describe(member: Member, readings: Readings) -> str:
    name = words.quoted(member.name)
    if member.segment or (member.group and len(readings.groups) > 1):
        name += f", on {words.calls(member.group or 'all', member.segment)},"
    reading = member.reading
    if not reading:
        return f"{name} has a higher label that hits less often than a lower one (n={member.audit.n:,})"
    if reading.state == "in_places" and reading.place:
        return f"{name} is off in places: {words.place(reading.place, Edges.tenths(readings.scale))}"
    figures = f"states {percent(reading.stated)}, hits {percent(reading.hit_rate)}, n={reading.n:,}"
    return f"{name} is {_how_far(reading)} ({figures})"


def _direction(member: Member) -> Direction:
    if not member.reading:
        return "inverted"
    state = member.reading.state
    return state if state == "too_high" or state == "too_low" else "in_places"


def _departure(member: Member) -> Departure:
    audit = member.audit
    return Departure(
        name=member.name,
        group=member.group,
        segment=member.segment,
        direction=_direction(member),
        n=audit.n,
        stated=audit.mean_confidence,
        hit_rate=audit.hit_rate,
    )
