"""All that one fit date learns of one group: its map, the map's score, and what is amiss."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from calibration_pipeline.stats.drift import SERVED_SHARE, Miss, find_misses
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.faults import Fault, without_faults, without_suspects
from calibration_pipeline.stats.maps.fitting import Change, Method, fit_calls
from calibration_pipeline.stats.replay import Forecasts, Replay
from calibration_pipeline.stats.scores import Score, overall_drift, score_forecasts

Served = Callable[[int], CalibrationMap | None]
"""The map that was in force on a day, from that day's age."""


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
    """Against the train window's map."""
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


@dataclass(frozen=True, eq=False)
class GroupFit(Replayed, Learned):
    """Both."""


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
    drift_gap: float,
    replaced: Evidence | None = None,
    served: Served | None = None,
) -> Replayed:
    """Replay `learn` over the holdout. `replaced` has the calls that a later one replaced."""
    periods = evidence.periods
    sound, faults = without_faults(evidence, accepted)
    train = sound.before(periods.first_of_holdout)
    replay = Replay(evidence, method, follow, accepted)

    def scored(forecasts: Forecasts) -> Score | None:
        if not len(forecasts.calls):
            return None
        return score_forecasts(forecasts, replay.constant(forecasts.calls), replay.step_days)

    replayed = replay.forecasts(sound.holdout)
    by_settlement = bool(2 * replayed.calls.n.sum() < sound.holdout.n.sum() and len(train))
    if by_settlement:
        replayed = replay.forecasts(sound.holdout.as_if_made_when_settled())
        replaced = served = None
    score = scored(replayed)

    given = Forecasts.by(served or (lambda _: None), replayed.calls.call_age, replayed.calls)
    served_misses = None
    if len(given.calls):
        served_misses = find_misses(given, train, drift_gap, followed=replay.forecasts(given.calls), share=SERVED_SHARE)

    drift: tuple[Miss, ...] = ()
    if score and (train_map := replay.train_map()):
        unfollowed = Forecasts.of(train_map, replayed.calls)
        score = replace(score, drift=overall_drift(unfollowed, train.group.weight.sum()))
        drift = find_misses(unfollowed, train, drift_gap, followed=replayed)
        if drift and replay.step_days > 1 and len(given.calls) == len(replayed.calls):
            # A replay in long steps lags behind the daily maps that were really served.
            as_served = find_misses(unfollowed, train, drift_gap, followed=given)
            drift = tuple(one if one.followed_age else other for one, other in zip(drift, as_served, strict=True))

    replaced_score = None
    replaced_misses: tuple[Miss, ...] = ()
    # Replaced calls share the faults of the calls that replaced them, and one cause makes one finding.
    if replaced is not None and not any(fault.last_age <= periods.holdout_days for fault in faults):
        forecasts = replay.forecasts(replaced.holdout)
        replaced_score = scored(forecasts)
        replaced_misses = find_misses(forecasts, train, drift_gap)

    # A change that is still being followed puts blank calls off too, and has its own finding.
    blank_misses = () if drift else tuple(_blank_misses(replayed, train, drift_gap))
    return Replayed(score, drift, served_misses, replaced_score, replaced_misses, by_settlement, blank_misses)


def _blank_misses(forecasts: Forecasts, train: Evidence, gap: float) -> Iterator[tuple[str, Miss]]:
    calls = forecasts.calls
    for column, values in calls.keys.items():
        blank = (values == "")[calls.key]
        if blank.any() and not blank.all():
            misses = find_misses(forecasts[blank], train, gap)
            yield from ((column, miss) for miss in misses if miss.subject == Subject())


def fit_group(
    evidence: Evidence,
    *,
    method: Method = "smooth",
    follow: bool = True,
    drift_gap: float = 0.05,
    accepted: Collection[Subject] = (),
    replaced: Evidence | None = None,
    served: Served | None = None,
) -> GroupFit:
    """Both steps at once."""
    learned = learn(evidence, method, follow, accepted)
    tested = replay_holdout(evidence, method, follow, accepted, drift_gap=drift_gap, replaced=replaced, served=served)
    return GroupFit(**vars(learned), **vars(tested))
