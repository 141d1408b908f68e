"""`calibrate audit`: published reference values, through the command line."""

import pandas as pd
import pytest

from calibration_pipeline.steps.demo import CALLS, HITS
from calibration_pipeline_tests.support.calls import from_counts, synthetic_calls
from calibration_pipeline_tests.support.real_data import real_data


def written(counts):
    from_counts(counts).to_csv("calls.csv", index=False)
    return "calls.csv"


def test_the_published_audit(calibrate):
    result = calibrate("audit", written(dict(enumerate(zip(CALLS, HITS, strict=True), 1))), "--json")
    (group,) = result.json["groups"]
    expected = {"n": 45_721, "hit_rate": 0.5691, "mean_confidence": 0.4940, "bias": -0.0751, "ece": 0.1332}
    expected |= {"brier": 0.2689, "brier_constant": 0.2452, "mcb": 0.0247, "dsc": 0.0010}
    assert {key: round(group[key], 4) for key in expected} == expected
    assert [round(end, 4) for k in (3, 9) for end in group["buckets"][k]["ci95"]] == [0.5903, 0.6108, 0.4498, 0.6981]
    assert [(i["from"], i["to"], i["confirmed"]) for i in group["inversions"]] == [
        (4, 5, True),
        (4, 6, True),
        (9, 10, False),
    ]
    assert round(group["inversions"][-1]["p_value"], 3) == 0.010
    assert (result.code, result.json["status"]) == (1, "fail")


def test_newcombes_intervals(calibrate):
    file = written({1: (20, 0), 2: (29, 1), 3: (148, 15), 4: (263, 81)})
    buckets = calibrate("audit", file, "--min-bucket-n", 1, "--json").json["groups"][0]["buckets"]
    assert [[round(end, 4) for end in b["ci95"]] for b in buckets] == [
        [0, 0.1611],
        [0.0061, 0.1718],
        [0.0624, 0.1605],
        [0.2553, 0.3662],
    ]


def test_niamey(calibrate):
    options = ("--confidence", "EMOS", "--outcome", "obs", "--scale", "probability", "--json")
    (group,) = calibrate("audit", real_data("niamey.csv"), *options).json["groups"]
    assert [float(f"{group[key]:.3g}") for key in ("brier", "mcb", "dsc", "unc")] == [0.232, 0.0183, 0.0305, 0.244]


def test_the_45_published_model_scores(calibrate):
    options = ("--match", "question", "--model", "model", "--scale", "0-10", "--min-model-n", 90, "--json")
    models = {m["model"]: m for m in calibrate("audit", real_data("gastro.csv"), *options).json["models"]}
    published = pd.read_csv(real_data("gastro-published.csv"))
    assert len(published) == 45
    for name, n, brier in published.itertuples(index=False):
        assert models[name]["brier"] == pytest.approx(brier, abs=1e-9)
        assert models[name]["n"] == n or pd.isna(n)


def test_a_file_and_the_database_give_the_same_audit_and_select_is_enough(db, calibrate, monkeypatch):
    fixtures, calls = synthetic_calls()
    calls.merge(fixtures.rename(columns={"id": "match_id"})).sort_values("id").to_csv("calls.csv", index=False)
    reader = db.role("reader")
    db.run(f"GRANT SELECT ON ai_predictions, matches TO {reader.user}")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", reader.url)
    from_file = calibrate("audit", "calls.csv", "--segment", "league", "--json").json
    from_database = calibrate("audit", "--segment", "matches.league", "--json", "--html", "audit.html").json
    for key in ("status", "rows", "groups", "models", "checks"):
        assert from_file[key] == from_database[key]
    assert db.value("SELECT to_regnamespace('calibration')") is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.csv"], "absent.csv"),
        (["calls.csv", "--model", "llm"], "'llm'"),
        (["calls.csv"], "--scale"),
        (["calls.csv", "--scale", "probability", "--html", "calls.csv"], "will not write over"),
        (["calls.csv", "--dedupe", "last"], "source.dedupe = 'last'"),
    ],
)
def test_bad_input_names_its_cause(calibrate, arguments, cause):
    written({0.3: (50, 10), 0.8: (50, 40)})
    result = calibrate("audit", *arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
