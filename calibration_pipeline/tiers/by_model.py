"""Where several models share a tier, the route and the probability that each one's own verdicts support."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np
from scipy.special import betaincinv, betaln, softmax

from calibration_pipeline.config import Tiers
from calibration_pipeline.tiers.judging import Judgement, judge_tier, verdict_of
from calibration_pipeline.tiers.reviews import Cell, Study

_FAIR_SHARE = 0.1
_PLAUSIBLE = 0.85
"""A quantile of Jeffreys' posterior. It is low because a needless review costs less than an error let through."""
_STRENGTHS = 2.0 ** np.arange(1, 9)
"""How many verdicts of its own the pooled accuracy may be worth to a model, if the models differ."""


def covered_models(study: Study, min_n: int) -> set[Cell]:
    """The models that the study speaks for in each stratum.

    One needs min_n verdicts there. A fair share will do if it was in the stratum's first draw.
    """
    own = Counter(review.cell for review in study.reviews if review.correct is not None)
    pooled = Counter(review.stratum for review in study.reviews if review.correct is not None)
    models = Counter(cell[:2] for cell in own)

    def has_fair_share(cell: Cell) -> bool:
        if own[cell] >= _FAIR_SHARE * pooled[cell[:2]]:
            return True
        # Of a dozen equal models none has a tenth, so half of an equal share counts too.
        return (
            study.by_model
            and _says_something(own[cell], min_n)
            and 2 * own[cell] * models[cell[:2]] >= pooled[cell[:2]]
        )

    present = {review.cell for review in study.reviews if review.id not in study.added_later}
    return {cell for cell, n in own.items() if n >= min_n} | set(filter(has_fair_share, present))


def judge_models(
    rank: int, pool: Judgement, counts: Mapping[str, tuple[int, int]], covered: Collection[str], tiers: Tiers
) -> tuple[Judgement, dict[str, Judgement]]:
    """The pool with a route that is safe for every model, and each model's judgement. `counts` has hits and n.

    `pool` judges all their verdicts as one, and has at least min_n.
    """
    weights = _pooling_weights(pool, counts)
    judged = {model: _judge(rank, pool, *counts[model], weights[model], tiers) for model in counts}
    with_evidence = [j.route for model, j in judged.items() if model in covered or _says_something(j.n, tiers.min_n)]
    safe = min([pool.route, *with_evidence], key=tiers.routes.index)
    for model in counts.keys() - set(covered):
        judged[model] = replace(
            judged[model],
            probability=None,
            verdict="model_not_studied",
            route=tiers.routes[0],
            provisional=pool.route != tiers.routes[0],
            more_needed=tiers.min_n - judged[model].n,
        )
    if all(j.n >= tiers.min_n and not j.provisional for j in judged.values()):
        pool = replace(pool, provisional=False, more_needed=0)
    return replace(pool, route=safe), judged


def _says_something(n: int, min_n: int) -> bool:
    return n >= _FAIR_SHARE * min_n


def _judge(rank: int, pool: Judgement, hits: int, n: int, pooling: float, tiers: Tiers) -> Judgement:
    assert pool.accuracy is not None
    assert pool.probability is not None
    shared = tiers.routes.index(pool.route)
    own = judge_tier(rank, hits, n, bounds=tiers.bounds, routes=tiers.routes, min_n=tiers.min_n)
    assert own.accuracy is not None
    assert own.ci95 is not None
    if n >= tiers.min_n:
        # One of many equal models always looks better by chance, so only its whole interval can raise its route.
        earned = max(shared, bisect_right(tiers.bounds, own.ci95[0]))
        return replace(own, route=min(own.route, tiers.routes[earned], key=tiers.routes.index))
    # With under min_n verdicts it borrows from the others, but never more than its own make plausible.
    plausible = float(betaincinv(hits + 0.5, n - hits + 0.5, _PLAUSIBLE))
    estimate = own.accuracy + pooling * (pool.accuracy - own.accuracy)
    supported = bisect_right(tiers.bounds, min(estimate, plausible))
    alone = (hits + 0.5) / (n + 1)
    probability = min(alone + pooling * (pool.probability - alone), plausible)
    if supported < shared:
        verdict = verdict_of(rank, supported)
        return replace(own, probability=probability, verdict=verdict, route=tiers.routes[supported], provisional=True)
    borrowed = replace(own, probability=probability, verdict=pool.verdict, route=pool.route)
    if shared == 0 or bisect_right(tiers.bounds, own.ci95[0]) >= shared:
        # More verdicts of this model could not show that its route is unsafe.
        return replace(borrowed, provisional=pool.provisional, more_needed=0)
    return replace(borrowed, provisional=True)


def _pooling_weights(pool: Judgement, counts: Mapping[str, tuple[int, int]]) -> dict[str, float]:
    """How far each model's accuracy is drawn to the pooled one: near 1 where the models agree.

    Accuracies are beta-distributed about the pooled one, with a strength that is averaged over its posterior. Half of
    the prior says that the models do not differ at all.
    """
    mean = (pool.hits + 0.5) / (pool.n + 1)
    hits, n = np.array(list(counts.values()), float).T[:, :, None]
    a = mean * _STRENGTHS
    b = (1 - mean) * _STRENGTHS
    differ = (betaln(a + hits, b + n - hits) - betaln(a, b)).sum(axis=0) - np.log(len(_STRENGTHS))
    alike = pool.hits * np.log(mean) + (pool.n - pool.hits) * np.log1p(-mean)
    posterior = softmax([*differ, alike])
    weights = (_STRENGTHS / (_STRENGTHS + n)) @ posterior[:-1] + posterior[-1]
    return dict(zip(counts, np.minimum(weights, 1).tolist(), strict=True))
