"""Checks of what has changed lately: outcomes_plausible, map_drift and served_calibration."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from math import sqrt

import pandas as pd

from calibration_pipeline.checks import words
from calibration_pipeline.checks.expectations import (
    ExpectColumnValuesToBeBetween,
    ExpectColumnValuesToNotBeInSet,
    Outcome,
)
from calibration_pipeline.checks.fitted import NO_SCORE
from calibration_pipeline.checks.verdicts import MOST_SENTENCES, Judge, not_judged
from calibration_pipeline.config import CheckName, Checks
from calibration_pipeline.results import Finding, Moved, TableRow, Verdict
from calibration_pipeline.stats.call_counts import MODEL, SEGMENT
from calibration_pipeline.stats.drift import WHOLE, Miss
from calibration_pipeline.stats.evidence import Subject
from calibration_pipeline.stats.gaps import odds_ratio
from calibration_pipeline.stats.group_fit import Replayed
from calibration_pipeline.stats.intervals import Z95
from calibration_pipeline.stats.maps.faults import Fault
from calibration_pipeline.stats.maps.fitting import Change

_TRAIN_MAP = "the train window's map"
_FAULTS = {"all_misses": "nearly all missed", "all_hits": "nearly all hit", "reversed": "look reversed"}


@dataclass(frozen=True)
class About:
    """Whose findings these are. It turns their ages into dates, and their subjects into words."""

    group: str
    fit_date: date
    by_model: bool
    several_segments: bool = False
    delay: int = 0
    """The label delay in days. With one, `fit_date` is that much earlier, and calls go by when they were made."""

    @property
    def placed(self) -> str:
        return "made" if self.delay else "settled"

    def day(self, age: int) -> date:
        return self.fit_date - timedelta(age)

    def days(self, first_age: int, last_age: int) -> str:
        if first_age == last_age:
            return f"on {self.day(first_age)}"
        return f"from {self.day(first_age)} to {self.day(last_age)}"

    def calls(self, subject: Subject) -> str:
        model, segment = self._parts(subject)
        return words.calls(self.group, segment, model)

    def finding(self, subject: Subject, sentence: str) -> Finding:
        model, segment = self._parts(subject)
        return Finding(sentence, segment=segment, model=model)

    def moved(self, change: Change) -> Moved:
        model, segment = self._parts(change.subject)
        figures = {"before": change.before, "after": change.after, "size": change.size}
        return Moved(model=model, segment=segment, kind=change.kind, since=self.day(change.since_age), **figures)

    def _parts(self, subject: Subject) -> tuple[str, str]:
        """Its model and its segment. Among several segment columns a value alone could be any column's."""
        model, segment = subject.model_and_segment(self.by_model)
        if self.several_segments and subject.column.startswith(SEGMENT):
            segment = f"{subject.column.rpartition('.')[2]}={segment}"
        return model, segment


def outcomes_plausible(judge: Judge, about: About, faults: Sequence[Fault]) -> Verdict:
    """Accepted faults are not among `faults`: the map has followed them."""
    stretches = pd.DataFrame(
        {"outcomes": [fault.kind for fault in faults], "ongoing": [fault.ongoing for fault in faults]}, dtype=object
    ).astype({"ongoing": bool})
    ongoing, past = judge.validate(
        "outcomes_plausible",
        stretches,
        ExpectColumnValuesToNotBeInSet(column="outcomes", where="ongoing", value_set=[*_FAULTS], severity="critical"),
        ExpectColumnValuesToNotBeInSet(column="outcomes", value_set=[*_FAULTS], severity="warning"),
    )

    def said(fault: Fault) -> str:
        return words.sentence(
            f"{about.calls(fault.subject)} {about.placed} {about.days(fault.first_age, fault.last_age)} "
            f"{_FAULTS[fault.kind]}: they hit {words.percent(fault.hit_rate)} (n={fault.n:,}), where "
            f"{words.percent(fault.usual_hit_rate)} is usual."
        )

    ended = " ".join(said(faults[row]) for row in past.unexpected.index[:MOST_SENTENCES])
    return judge.verdict(
        "outcomes_plausible",
        about.group,
        {ongoing: "", past: f"{ended} That has ended, and those calls are left out until they are repaired."},
        healthy=f"The outcomes of {words.calls(about.group)} are neither one-sided nor reversed.",
        table=[
            {
                "calls": about.calls(fault.subject),
                "outcomes": _FAULTS[fault.kind],
                "from": str(about.day(fault.first_age)),
                "to": str(about.day(fault.last_age)),
                "n": fault.n,
                "hit rate": words.percent(fault.hit_rate),
            }
            for fault in faults
        ],
        findings=[about.finding(faults[row].subject, said(faults[row])) for row in ongoing.unexpected.index],
    )


def map_drift(
    judge: Judge, about: About, replayed: Replayed, limits: Checks, *, follow: bool, first_run: bool = False
) -> Verdict:
    """A new change is an ERROR even if the map already follows it. In a `first_run` every change is new."""
    score = replayed.score
    if score is None or score.drift is None:
        return not_judged("map_drift", about.group, NO_SCORE)
    misses = _findings(judge, "map_drift", about, replayed.drift, limits)
    withheld = [miss for miss in replayed.served or () if miss.followed_age is not None]

    def is_open(miss: Miss) -> bool:
        return miss.followed_age is None or miss.new or first_run or _related(miss, withheld)

    def said(miss: Miss) -> str:
        if not follow:
            state = "With map.follow = false the served values stay that far off."
        elif miss.followed_age is None:
            state = "The values of those days had not caught up with it."
        elif _related(miss, withheld):
            state = "Newer maps follow this, but they were not the ones served."
        elif is_open(miss):
            state = "This is a new finding, which the map already follows."
        else:
            state = f"This has been followed since {about.day(miss.followed_age - about.delay)}."
        return f"{_describe(about, miss, _TRAIN_MAP)} {state}"

    drift = score.drift
    healthy = words.sentence(
        f"{words.calls(about.group)} in the holdout hit {words.percent(drift.hit_rate)}, against "
        f"{words.percent(drift.expected)} by the train window's map. Neither they nor any model or segment is surely "
        f"off by over {_limits(limits)}."
    )
    return _verdict(
        judge, "map_drift", about, {miss: said(miss) for miss in misses}, [*map(is_open, misses)], limits, healthy
    )


def served_calibration(
    judge: Judge, about: About, replayed: Replayed, limits: Checks, reconstructed: Collection[date]
) -> Verdict:
    """A miss that comes only from the days taken to follow a change is a WARN, since `map_drift` reports the change."""
    if replayed.served is None:
        known = "are old enough" if about.delay else "have settled"
        cause = f"No {words.calls(about.group)} that were served a value {known} yet."
        return Verdict(name="served_calibration", group=about.group, severity=None, cause=cause)
    followed = [miss for miss in replayed.drift if miss.followed_age is not None]
    misses = _findings(judge, "served_calibration", about, replayed.served, limits)
    basis = ""
    if reconstructed:
        basis = (
            f" What was served is reconstructed for {words.counted(len(reconstructed), 'day')}, up to "
            f"{max(reconstructed)}, on which no run had published."
        )

    def is_open(miss: Miss) -> bool:
        return miss.followed_age is not None or not _related(miss, followed)

    def said(miss: Miss) -> str:
        state = ""
        if miss.followed_age is not None:
            state = " The maps of those days would have been closer, but older ones were served."
        elif not is_open(miss):
            state = " That is from the days which the map took to follow a change."
        return f"{_describe(about, miss, 'the served values')}{state}{basis}"

    healthy = (
        f"The values served to {words.calls(about.group)} in the holdout are not surely off by over "
        f"{_limits(limits)}, overall or for any model or segment.{basis}"
    )
    sentences = {miss: said(miss) for miss in misses}
    return _verdict(judge, "served_calibration", about, sentences, [*map(is_open, misses)], limits, healthy)


def replay_notes(about: About, replayed: Replayed) -> list[str]:
    notes = [
        f"Calls that a later one replaced are served too, and are off. {_describe(about, miss, 'their values')} "
        'To learn from them as well, set dedupe = "none".'
        for miss in _causes(replayed.replaced_misses)[:1]
    ]
    for column, miss in replayed.blank_misses:
        name = "model" if column == MODEL else f"value of {column.removeprefix(SEGMENT)}"
        notes.append(
            f"{_describe(about, miss, 'their values', without=name)} A blank gets no map of its own; "
            'a name such as "unknown" does.'
        )
    if replayed.by_settlement:
        notes.append(
            f"Most {words.calls(about.group)} in the holdout were made before the train window began, so they are "
            "scored by what was known when they settled. That may flatter the map; a longer train window avoids it."
        )
    if replayed.without_delay:
        notes.append(
            f"Too few {words.calls(about.group)} in the train window are old enough to replay a label delay of "
            f"{words.counted(about.delay, 'day')}, so the holdout is scored as if outcomes had been known at once. "
            "That may flatter the map; a train window with calls over twice the delay avoids it."
        )
    return notes


def _limits(limits: Checks) -> str:
    return f"{words.points(limits.drift_gap)}, or a factor of {limits.odds_gap:g} in odds"


def _verdict(
    judge: Judge,
    name: CheckName,
    about: About,
    sentences: dict[Miss, str],
    is_open: list[bool],
    limits: Checks,
    healthy: str,
) -> Verdict:
    misses = list(sentences)
    # Each miss is measured in the way in which it is large. The other column is blank.
    sure = pd.DataFrame(
        {
            "gap": pd.Series([None if miss.in_odds else miss.gap for miss in misses], dtype=float),
            "odds_ratio": pd.Series(
                [float(odds_ratio(miss.hit_rate, miss.expected)) if miss.in_odds else None for miss in misses],
                dtype=float,
            ),
            "open": pd.Series(is_open, dtype=bool),
        }
    )
    in_points = partial(
        ExpectColumnValuesToBeBetween, column="gap", min_value=-limits.drift_gap, max_value=limits.drift_gap
    )
    in_odds = partial(
        ExpectColumnValuesToBeBetween, column="odds_ratio", min_value=1 / limits.odds_gap, max_value=limits.odds_gap
    )
    outcomes = judge.validate(
        name,
        sure,
        in_points(where="open", severity="critical"),
        in_odds(where="open", severity="critical"),
        in_points(severity="warning"),
        in_odds(severity="warning"),
    )
    errors = outcomes[:2]
    warnings = outcomes[2:]

    def at_fault(failed: Sequence[Outcome]) -> list[Miss]:
        return [misses[row] for row in sorted(row for outcome in failed for row in outcome.unexpected.index)]

    warned = " ".join(sentences[miss] for miss in at_fault(warnings)[:MOST_SENTENCES])
    table: list[TableRow] = [
        {
            "calls": about.calls(miss.subject),
            "since": str(about.day(miss.since_age)),
            "n": miss.n,
            "hit rate": words.percent(miss.hit_rate),
            "expected": words.percent(miss.expected),
            "off in": miss.kind if miss.span == WHOLE else f"values {_span(miss)}",
        }
        for miss in misses
    ]
    return judge.verdict(
        name,
        about.group,
        dict.fromkeys(errors, "") | dict.fromkeys(warnings, warned),
        healthy=healthy,
        table=table,
        findings=[about.finding(miss.subject, sentences[miss]) for miss in at_fault(errors)],
    )


def _causes(misses: Sequence[Miss]) -> list[Miss]:
    """One cause makes one finding. The surest miss says which way of dividing the calls shows it.

    A model that changed also pulls the group and every segment off, but less surely; and a change in all models shows
    most surely in the group.
    """
    return [miss for miss in misses if miss.subject.column == misses[0].subject.column]


def _findings(judge: Judge, name: CheckName, about: About, misses: Sequence[Miss], limits: Checks) -> list[Miss]:
    """The causes. If all are accepted, also the misses that are too large to follow from them."""
    causes = _causes(misses)
    if not causes or not all(judge.acceptance(name, about.group, about.finding(c.subject, "")) for c in causes):
        return causes

    def unexplained(miss: Miss) -> bool:
        # A cause moves other calls at most as far as its own.
        gaps = [0, *(cause.gap for cause in causes if cause.kind == miss.kind)]
        beyond = max(miss.gap - max(gaps), min(gaps) - miss.gap)
        return beyond > limits.drift_gap + Z95 * sqrt(miss.hit_rate * (1 - miss.hit_rate) / miss.n)

    return [*causes, *_findings(judge, name, about, [*filter(unexplained, misses)], limits)]


def _related(miss: Miss, others: Sequence[Miss]) -> bool:
    """Whether one of the others may be about the same calls: only two values of one column cannot be."""
    return any(other.subject == miss.subject or other.subject.column != miss.subject.column for other in others)


def _describe(about: About, miss: Miss, forecast: str, without: str = "") -> str:
    when = f"since {about.day(miss.since_age)}" if miss.last_age == 1 else about.days(miss.since_age, miss.last_age)
    lacking = f" without a {without}" if without else ""
    calls = words.sentence(f"{about.calls(miss.subject)}{lacking} {about.placed} {when}")
    if miss.kind == "slope":
        tells = "more" if miss.gap > 0 else "less"
        return (
            f"{calls} (n={miss.n:,}) have a label that tells {tells} than {forecast} took it to: high and low labels "
            f"are each off by about {words.points(miss.gap)}."
        )
    if miss.span != WHOLE:
        calls = f"{calls} with a value {_span(miss)}"
    return f"{calls} hit {words.percent(miss.hit_rate)} (n={miss.n:,}), {_against(miss)} of {forecast}."


def _against(miss: Miss) -> str:
    """Near an end, by how often the rarer outcome came."""
    expected = words.percent(miss.expected)
    if miss.in_odds and 0 < miss.hit_rate < 1:
        if miss.expected < 0.5:
            return f"{_times(miss.hit_rate / miss.expected)} as often as the {expected}"
        return f"so they missed {_times((1 - miss.hit_rate) / (1 - miss.expected))} as often as at the {expected}"
    if miss.in_odds:
        return f"against the {expected}"
    return f"{words.points(miss.gap)} {'below' if miss.gap < 0 else 'above'} the {expected}"


def _times(ratio: float) -> str:
    return f"{ratio:,.0f} times" if ratio >= 10 else f"{words.figure(ratio, 1)} times"


def _span(miss: Miss) -> str:
    low, high = miss.span
    return f"over {words.percent(low)}" if low else f"up to {words.percent(high)}"
