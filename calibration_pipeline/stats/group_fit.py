"""All that one fit date learns of one group: its map, the map's score, and what is amiss."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from calibration_pipeline.stats.drift import SERVED_SHARE, Miss, find_misses
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.faults import Fault, without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import Change, Method, fit_calls
from calibration_pipeline.stats.replay import Forecasts, Replay
from calibration_pipeline.stats.scores import Score, score_forecasts


@dataclass(frozen=True, eq=False)
class GroupFit:
    map: CalibrationMap | None
    """None if there are no calls to fit."""
    changes: tuple[Change, ...]
    faults: tuple[Fault, ...]
    """Their calls are left out of the map, the score and the misses."""
    score: Score | None
    drift: tuple[Miss, ...]
    """Against the train window's map."""
    served: tuple[Miss, ...] | None
    """Against what was really served; None until such calls have settled."""
    replaced_score: Score | None
    replaced_misses: tuple[Miss, ...]


def fit_group(
    evidence: Evidence,
    *,
    method: Method = "smooth",
    follow: bool = True,
    drift_gap: float = 0.05,
    accepted: Collection[Subject] = (),
    replaced: Evidence | None = None,
    served: Callable[[int], CalibrationMap | None] | None = None,
) -> GroupFit:
    """Fit, replay and test. The result depends on the counts and on nothing that an earlier date found.

    `accepted` names those whose strange outcomes are real and to be followed. `replaced` has the calls that a later
    one replaced. `served` gives the map that was in force on the day of a call, from that day's age.
    """
    periods = evidence.periods
    sound, faults = without_faults(evidence, accepted)
    train = sound.before(periods.first_of_holdout)
    replay = Replay(evidence, method, follow, accepted)
    train_map = replay.train_map()

    fitted = train_map
    changes: list[Change] = []
    if follow and len(sound):
        trusted = without_suspects(sound, accepted, periods.count)
        fitted, changes = fit_calls(trusted, method=method, follow_until=periods.count)

    def score(forecasts: Forecasts) -> Score | None:
        if not len(forecasts.calls):
            return None
        return score_forecasts(forecasts, replay.constant(forecasts.calls), replay.step_days)

    replayed = replay.forecasts(sound.holdout)
    drift: tuple[Miss, ...] = ()
    if train_map:
        drift = find_misses(Forecasts.of(train_map, replayed.calls), train, drift_gap, followed=replayed)

    served_misses = None
    if served:
        holdout = sound.holdout
        given = Forecasts.by(served, holdout.call_age, holdout)
        if len(given.calls):
            served_misses = find_misses(given, train, drift_gap, share=SERVED_SHARE)

    replaced_score = None
    replaced_misses: tuple[Miss, ...] = ()
    # Replaced calls share the faults of the calls that replaced them, and one cause makes one finding.
    if replaced is not None and not any(fault.last_age <= periods.holdout_days for fault in faults):
        forecasts = replay.forecasts(replaced.holdout)
        replaced_score = score(forecasts)
        replaced_misses = find_misses(forecasts, train, drift_gap)

    return GroupFit(
        map=fitted,
        changes=tuple(changes),
        faults=tuple(faults),
        score=score(replayed),
        drift=drift,
        served=served_misses,
        replaced_score=replaced_score,
        replaced_misses=replaced_misses,
    )
