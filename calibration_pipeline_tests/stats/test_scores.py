import numpy as np
import pandas as pd
import pytest
from scipy.stats import ttest_rel
from sklearn.metrics import log_loss

import calibration_pipeline as cp
from calibration_pipeline.stats.call_counts import MATCH, Periods, count_calls
from calibration_pipeline.stats.evidence import Evidence, Subject
from calibration_pipeline.stats.replay import Forecasts, Replay
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.scores import score_forecasts
from calibration_pipeline_tests.support.fitting import fit_group
from calibration_pipeline_tests.support.sources import TEN, WINDOW, daily_counts, on_day, shifted, source


def test_the_calls_of_a_match_share_one_weight():
    calls = pd.DataFrame({"match": [1, 1, 1, 1, 2], "model": list("aabcc"), "hit": [1, 0, 1, 1, 1], "position": 0.5})
    table = count_calls(calls, TEN).set_index("model") / MATCH
    assert table["weight"].tolist() == [0.5, 0.25, 1.25]
    assert table["weight_hits.model"].tolist() == [0.5, 1, 2]
    assert table["disagreement"].sum() == 0.75 * 0.25


@pytest.mark.parametrize("name", ["1-10", "probability", "0-1000"])
def test_scores_from_counts_equal_those_from_rows(name):
    rng = np.random.default_rng(1)
    scale = Scale.parse(name)
    label = rng.integers(1, scale.high, 6000) if scale.whole else rng.uniform(0.01, 0.99, 6000)
    calls = pd.DataFrame({"label": label, "position": scale.positions(label), "model": rng.choice(["a", "b"], 6000)})
    calls["hit"] = (rng.random(6000) < 0.2 + 0.4 * calls["position"] + 0.2 * (calls["model"] == "a")).astype(int)
    calls["age"] = np.repeat([2, 1], [4000, 2000])
    score = fit_group(Evidence.of(count_calls(calls, scale), scale, Periods.undated())).score

    train = calls.head(4000)
    holdout = calls.tail(2000)
    fitted = cp.fit(train["label"], train["hit"], scale=name, model=train["model"])
    given = fitted.predict(holdout["label"], model=holdout["model"])
    ours, raw, constant = ((p - holdout["hit"]) ** 2 for p in (given, holdout["position"], train["hit"].mean()))
    briers = (score.brier, score.brier_raw, score.brier_constant)
    assert briers == pytest.approx((ours.mean(), raw.mean(), constant.mean()), abs=1e-7)
    assert score.log_loss == pytest.approx(log_loss(holdout["hit"], given), abs=1e-6)
    assert score.log_loss_raw == pytest.approx(log_loss(holdout["hit"], holdout["position"]), abs=1e-5)
    assert score.versus_raw.ci95 == pytest.approx(ttest_rel(ours, raw).confidence_interval(), abs=2e-5)
    assert score.versus_constant.ci95 == pytest.approx(ttest_rel(ours, constant).confidence_interval(), abs=2e-5)
    by_model = {part.subject.value: part.brier for part in score.parts}
    assert by_model == pytest.approx(ours.groupby(holdout["model"]).mean().to_dict(), abs=1e-7)


def test_intervals_cover_when_a_matchs_calls_are_clones():
    fitted = cp.fit([2, 2, 9, 9], [0, 1, 0, 1], counts=[60, 40, 30, 70])
    covered = []
    for seed in range(150):
        calls = source(seed, days=1, matches=200)
        clones = calls.loc[calls.index.repeat(1 + calls["match"] % 20)]
        evidence = on_day(daily_counts(clones), 1)
        low, high = score_forecasts(Forecasts.of(fitted, evidence), np.full(len(evidence), 0.5), 1).versus_constant.ci95
        given = fitted.predict(calls["label"])
        covered.append(low < ((given - calls["truth"]) ** 2 - (0.5 - calls["truth"]) ** 2).mean() < high)
    assert 0.91 < np.mean(covered) < 0.99


@pytest.mark.parametrize("follow", [True, False])
def test_no_outcome_shapes_a_forecast_that_was_made_before_it_was_known(follow):
    calls = source(0, models=3, spread=0.4, shared=0.5)
    calls["call_age"] = WINDOW - calls["day"] + calls["match"] % 4
    changed = shifted(calls, -0.3 * (calls["day"] >= WINDOW - 8))
    before, after = (
        Replay(evidence, "smooth", follow, ()).forecasts(evidence.holdout)
        for evidence in (on_day(daily_counts(each)) for each in (calls, changed))
    )
    unaware = before.calls.call_age >= 8
    assert before.on_hit[unaware].tolist() == after.on_hit[unaware].tolist()
    assert ((before.on_hit - after.on_hit)[~unaware].mean() > 0.1) == follow


def test_a_call_is_scored_with_the_map_of_its_day():
    calls = source(0, models=3, spread=0.4)
    counts = daily_counts(shifted(calls, -0.2 * (calls["day"] >= WINDOW - 8)))
    evidence = on_day(counts)
    replayed = Replay(evidence, "smooth", True, ()).forecasts(evidence.holdout)
    yesterdays = replayed[replayed.calls.call_age == 1]
    published = Forecasts.of(fit_group(on_day(counts, WINDOW - 1)).map, yesterdays.calls)
    # Not exactly: a day earlier, the older days were pooled into other periods.
    assert yesterdays.on_hit == pytest.approx(published.on_hit, abs=0.002)


def test_replaced_calls_are_scored_apart():
    kept = on_day(daily_counts(source(0, models=3)))
    replaced = source(1, models=2)
    alike = fit_group(kept, replaced=on_day(daily_counts(replaced)))
    worse = fit_group(kept, replaced=on_day(daily_counts(shifted(replaced, -0.15))))
    assert alike.replaced_misses == ()
    assert worse.replaced_misses[0].subject == Subject()
    assert worse.replaced_score.n == 14 * 85 * 2
    assert worse.score == alike.score
