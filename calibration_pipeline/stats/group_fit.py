"""All that one fit date learns of one group: its map, the map's score, and what is amiss."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from calibration_pipeline.stats.drift import SERVED_SHARE, Gaps, Miss, find_misses, followed_by
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.faults import Fault, without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import Change, Method, fit_calls
from calibration_pipeline.stats.replay import Forecasts, Replay
from calibration_pipeline.stats.scores import Score, overall_drift, score_forecasts

Served = Callable[[int], CalibrationMap | None]
"""The map that was in force on a day, from that day's age."""

# The replay waits for outcomes as the real runs did, if that leaves its maps half of the train window.
MOST_DELAY_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class Learned:
    map: CalibrationMap | None
    """None if there are no calls to fit."""
    changes: tuple[Change, ...]
    faults: tuple[Fault, ...]
    """Their calls are left out of the map, the score and the misses."""


@dataclass(frozen=True, eq=False)
class Replayed:
    score: Score | None
    drift: tuple[Miss, ...]
    """Against the train window's map. With a delay, `followed_age` is that of the newest calls which the maps knew."""
    served: tuple[Miss, ...] | None
    """Against what was really served; None until such calls have settled. A miss has a `followed_age` if the method's
    own values would have closed it: then older maps were served than should have been."""
    replaced_score: Score | None
    replaced_misses: tuple[Miss, ...]
    by_settlement: bool = False
    """Whether most calls were made before any outcome of the windows was known. All were then scored by what was known
    before the day on which they settled."""
    blank_misses: tuple[tuple[str, Miss], ...] = ()
    """Each key column whose blank calls are surely off. They get no map of their own, and no check singles them out."""
    without_delay: bool = False
    """Whether the train window is too short for the delay. Calls were then scored as if outcomes were known at once."""


def learn(evidence: Evidence, method: Method, follow: bool, accepted: Collection[Subject]) -> Learned:
    """It depends on the counts, and on nothing that an earlier date found.

    `accepted` names those whose strange outcomes are real and to be followed.
    """
    periods = evidence.periods
    sound, faults = without_faults(evidence, accepted)
    if not (follow and len(sound)):
        return Learned(Replay(evidence, method, follow, accepted).train_map(), (), tuple(faults))
    trusted = without_suspects(sound, accepted, periods.count)
    fitted, changes = fit_calls(trusted, method=method, follow_until=periods.count)
    return Learned(fitted, tuple(changes), tuple(faults))


def replay_holdout(
    evidence: Evidence,
    method: Method,
    follow: bool,
    accepted: Collection[Subject],
    *,
    gaps: Gaps,
    replaced: Evidence | None = None,
    served: Served | None = None,
) -> Replayed:
    """Replay `learn` over the holdout. `replaced` has the calls that a later one replaced."""
    periods = evidence.periods
    sound, faults = without_faults(evidence, accepted)
    train = sound.before(periods.first_of_holdout)
    prompt = Replay(evidence, method, follow, accepted)
    replay = prompt
    if 0 < periods.delay <= MOST_DELAY_SHARE * periods.train_days:
        replay = Replay(evidence, method, follow, accepted, periods.delay)

    def scored(forecasts: Forecasts) -> Score | None:
        if not len(forecasts.calls):
            return None
        return score_forecasts(forecasts, replay.constant(forecasts.calls), replay.step_days)

    replayed = replay.forecasts(sound.holdout)
    too_few = bool(2 * replayed.calls.n.sum() < sound.holdout.n.sum() and len(train))
    by_settlement = too_few and not periods.delay
    if too_few:
        replay = prompt
        replayed = replay.forecasts(sound.holdout.as_if_made_when_settled())
    if by_settlement:
        replaced = served = None
    without_delay = periods.delay > 0 and replay is prompt
    score = scored(replayed)

    given = Forecasts.by(served or (lambda _: None), replayed.calls.call_age, replayed.calls)
    served_misses = None
    if len(given.calls):
        served_misses = find_misses(given, train, gaps, SERVED_SHARE)
        # Maps that ignore the delay could not have been served.
        if served_misses and not without_delay:
            served_misses = followed_by(replay.forecasts(given.calls), served_misses, given)

    drift: tuple[Miss, ...] = ()
    if score and (train_map := prompt.train_map()):
        unfollowed = Forecasts.of(train_map, replayed.calls)
        score = replace(score, drift=overall_drift(unfollowed, train))
        drift = find_misses(unfollowed, train, gaps)
        if drift:
            # With a delay, the holdout's own calls were served before any map could know of them.
            drift = followed_by(prompt.forecasts(replayed.calls), drift, unfollowed)
            if prompt.step_days > 1 and len(given.calls) == len(replayed.calls) and not periods.delay:
                # A replay in long steps lags behind the daily maps that were really served.
                drift = followed_by(given, drift, unfollowed)

    replaced_score = None
    replaced_misses: tuple[Miss, ...] = ()
    # Replaced calls share the faults of the calls that replaced them, and one cause makes one finding.
    if replaced is not None and not any(fault.last_age <= periods.holdout_days for fault in faults):
        forecasts = replay.forecasts(replaced.holdout)
        replaced_score = scored(forecasts)
        replaced_misses = find_misses(forecasts, train, gaps)

    # A change that is still being followed puts blank calls off too, and has its own finding.
    blank_misses = () if drift else tuple(_blank_misses(replayed, train, gaps))
    return Replayed(
        score=score,
        drift=drift,
        served=served_misses,
        replaced_score=replaced_score,
        replaced_misses=replaced_misses,
        by_settlement=by_settlement,
        blank_misses=blank_misses,
        without_delay=without_delay,
    )


def _blank_misses(forecasts: Forecasts, train: Evidence, gaps: Gaps) -> Iterator[tuple[str, Miss]]:
    calls = forecasts.calls
    for column, values in calls.keys.items():
        blank = (values == "")[calls.key]
        if blank.any() and not blank.all():
            misses = find_misses(forecasts[blank], train, gaps)
            yield from ((column, miss) for miss in misses if miss.subject == Subject())
