"""Notes on which calls the figures stand for: weights, selective review and late outcomes."""

from calibration_pipeline.checks.words import counted, listed, quoted
from calibration_pipeline.stats.tallies import Tallies


def weighting_notes(tallies: Tallies, *, in_a_run: bool = False) -> list[str]:
    if "weight_class" in tallies.levels:
        return ["Rates and scores are weighted, and intervals use the effective sample size. Counts (n) are of rows."]
    review = tallies.review
    if review is None:
        return []
    least, greatest = (f"{100 * share:.3g}%" for share in (review.least_share, review.greatest_share))
    shares = greatest if least == greatest else f"from {least} to {greatest}"
    scores = " The holdout is scored on the calls that have one." if in_a_run else ""
    notes = [
        f"Whether a call has an outcome depends on its label, model or segment: where any do, {shares} have one. So "
        f"hit rates, coverage and thresholds are weighted up to all mature calls, and counts (n) are of the "
        f"{review.reviewed:,} with an outcome. This takes review not to depend on the outcome itself.{scores}"
    ]
    if review.uncovered:
        notes.append(
            f"There are {counted(review.uncovered, 'call')} of a kind of which none has an outcome. No figure or "
            "threshold says anything of them, and any value that they are served is a guess: review a sample of them "
            "(`calibrate sample`)."
        )
    if review.models_uncovered:
        models = listed([quoted(model) for model in review.models_uncovered])
        notes.append(
            f"For {models}, some labels have no call with an outcome. Their own figures and thresholds leave those "
            "labels out: review a sample of them (`calibrate sample`)."
        )
    return notes


def delay_note(days: int, finding: str = "") -> str:
    """`finding` is the evidence, where the delay was not given."""
    said = f"Only calls that are at least {counted(days, 'day')} old count."
    if finding:
        return f"{finding} {said} To choose another age, set window.label_delay_days (--label-delay-days)."
    return said


def delay_needed(days: int, finding: str) -> str:
    return (
        f"{finding} A map fitted on young calls would be biased, so nothing was done. Set label_delay_days = {days} "
        "under [window], or 0 if an outcome has no bearing on how soon it is known."
    )
