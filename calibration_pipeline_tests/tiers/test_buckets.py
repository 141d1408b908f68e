"""`calibrate sample` and `study` on a numeric confidence, against a population whose truth is known."""

import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, log_expit

from calibration_pipeline_tests.support.tiers import read_rows, write_rows

N = 4_000
ON_SCALE = {
    "probability": expit,
    "logprob": log_expit,
    "logit": lambda x: x,
    "score": lambda x: 50 * x - 200,
    "0-10": lambda x: np.rint(10 * expit(x)),
    "0-100": lambda x: np.rint(100 * expit(x)),
}


@pytest.fixture
def population():
    """Synthetic calls, most of them near-certain. `settled` would have an audit exclude every row."""
    rng = np.random.default_rng(3)
    logit = rng.normal(5, 3.5, N)
    calls = pd.DataFrame({"id": np.arange(1, N + 1), "confidence": expit(logit), "settled": False})
    return calls.assign(logit=logit, desk=rng.choice(["a", "b"], N), truth=(rng.random(N) < expit(logit / 2)) * 1)


def draw(calibrate, calls, *options, scale="probability", out="sheet.csv"):
    calls.to_csv("calls.csv", index=False)
    return calibrate("sample", "calls.csv", "--scale", scale, "--out", out, "--json", *options)


def filled(path, leave=lambda row: False):
    return write_rows(path, [row | {"correct": "" if leave(row) else row["truth"]} for row in read_rows(path)])


@pytest.mark.parametrize("scale", ON_SCALE)
def test_a_filled_sheet_tells_the_hit_rate_of_all_calls(calibrate, population, scale):
    calls = population.assign(confidence=ON_SCALE[scale](population["logit"]))
    strata = draw(calibrate, calls, "--size", 100, scale=scale).json["strata"]
    assert sum(stratum["population"] for stratum in strata) == N
    assert [stratum["drawn"] for stratum in strata] == [min(100, stratum["population"]) for stratum in strata]
    sheet = pd.read_csv(filled("sheet.csv"))
    assert sheet["confidence"].tolist() == calls.set_index("id")["confidence"][sheet["id"]].tolist()
    assert sheet["weight"].sum() == pytest.approx(N)

    (studied,) = calibrate("study", "sheet.csv", "--json").json["groups"]
    (audited,) = calibrate("audit", "sheet.csv", "--scale", scale, "--weight", "weight", "--json").json["groups"]
    assert studied["hit_rate"] == pytest.approx(np.average(sheet["truth"], weights=sheet["weight"]))
    assert audited["hit_rate"] == pytest.approx(studied["hit_rate"])
    assert studied["hit_rate"] == pytest.approx(population["truth"].mean(), abs=0.03)


def test_crowded_calls_are_drawn_from_the_buckets_of_an_audit(calibrate, population):
    strata = draw(calibrate, population.drop(columns="settled")).json["strata"]
    audit = calibrate("audit", "calls.csv", "--scale", "probability", "--outcome", "truth", "--json").json
    assert {s["tier"]: s["population"] for s in strata} == {b["name"]: b["n"] for b in audit["groups"][0]["buckets"]}
    assert len(strata) > 11


def test_half_filled_and_further_sheets_are_weighted_afresh(calibrate, population):
    # All calls of a bucket share an outcome, so right weights give the exact rate.
    calls = population.assign(truth=(population["confidence"] > 0.9) * 1)
    draw(calibrate, calls, "--size", 20, "--segment", "desk")
    draw(calibrate, calls, "--size", 30, "--segment", "desk", "--earlier", "sheet.csv", out="more.csv")
    assert not {row["id"] for row in read_rows("sheet.csv")} & {row["id"] for row in read_rows("more.csv")}
    filled("sheet.csv", leave=lambda row: row["truth"] == "1" and int(row["id"]) % 2)
    for sheets in (["sheet.csv"], ["sheet.csv", filled("more.csv")]):
        (found,) = calibrate("study", *sheets, "--json").json["groups"]
        assert found["hit_rate"] == pytest.approx(calls["truth"].mean())
        by_desk = {segment["name"]: segment["hit_rate"] for segment in found["segments"]}
        assert by_desk == pytest.approx(calls.groupby("desk")["truth"].mean().to_dict())


def test_the_command_after_a_further_sheet_names_the_earlier_one_too(calibrate, population):
    draw(calibrate, population)
    more = calibrate("sample", "calls.csv", "--scale", "probability", "--earlier", "sheet.csv", "--out", "more.csv")
    assert "then run `calibrate study sheet.csv more.csv`" in more.out


def test_nothing_is_claimed_for_a_bucket_with_no_verdict(calibrate, population):
    draw(calibrate, population)
    filled("sheet.csv", leave=lambda row: float(row["confidence"]) <= 0.5)
    notes = calibrate("study", "sheet.csv", "--json").json["notes"]
    assert f"Nothing is claimed for {(population['confidence'] <= 0.5).sum():,} of the 4,000 rows" in " ".join(notes)


def test_rows_with_a_truth_are_not_drawn_and_own_weights_are_kept(calibrate, population):
    calls = population.assign(said=1, actual=population["truth"].where(population["id"] <= 1000), stands_for=3)
    result = draw(calibrate, calls, "--predicted", "said", "--actual", "actual", "--weight", "stands_for").json
    sheet = pd.read_csv("sheet.csv")
    assert sheet["id"].min() > 1000
    assert "said" in sheet
    assert sheet["weight"].sum() == pytest.approx(9_000)
    assert "speaks for the other 3,000" in result["notes"][0]


def test_a_sheet_that_cannot_be_trusted_is_refused(calibrate, population):
    draw(calibrate, population)
    assert "no row has a verdict" in calibrate("study", "sheet.csv").err
    assert "--save" in calibrate("study", filled("sheet.csv"), "--save").err
    draw(calibrate, population[:2000], out="other.csv")
    assert "different rows" in calibrate("study", "sheet.csv", filled("other.csv")).err
    rows = read_rows("sheet.csv")
    write_rows("sheet.csv", [row | {"review_key": to["review_key"]} for row, to in zip(rows, rows[::-1], strict=True)])
    assert "only some columns were sorted" in calibrate("study", "sheet.csv").err


def test_databases_give_the_sheet_of_the_file(calibrate, population, empty, monkeypatch):
    calls = population[["id", "desk"]].assign(confidence=log_expit(population["logit"]))
    calls.loc[:2, "confidence"] = [-np.inf, np.nan, 4]
    expected = draw(calibrate, calls, "--segment", "desk", scale="logprob").json
    assert sum(stratum["population"] for stratum in expected["strata"]) == N - 2
    empty.run("CREATE TABLE calls (id int PRIMARY KEY, desk text, confidence float8)")
    empty.copy("calls", calls.to_csv(index=False))
    with closing(sqlite3.connect("calls.db")) as connection:
        calls.to_sql("calls", connection, index=False)
    source = {"table": "calls", "scale": "logprob", "segment": "desk"}
    for url, out in ((empty.url, "postgres.csv"), ("sqlite:///calls.db", "sqlite.csv")):
        monkeypatch.setenv("CALIBRATION_DATABASE_URL", url)
        assert calibrate("sample", "--out", out, "--json", source=source).json["strata"] == expected["strata"]
        assert read_rows(out) == read_rows("sheet.csv")


def test_words_are_tiers_whatever_the_settings_say(calibrate):
    write_rows("calls.csv", [{"confidence": "high"}] * 5)
    result = calibrate("sample", "calls.csv", "--out", "sheet.csv", "--json", source={"scale": "probability"})
    assert [stratum["tier"] for stratum in result.json["strata"]] == ["high"]


def test_only_a_study_needs_routes(calibrate):
    names = ["a", "b", "c", "d", "e"]
    rows = [
        {"confidence": name, "correct": int(k < 20 + 15 * rank)} for rank, name in enumerate(names) for k in range(100)
    ]
    write_rows("calls.csv", rows)
    audit = calibrate("audit", "calls.csv", "--json", source={"scale": "tiers"}, tiers={"names": names}).json
    assert [bucket["hit_rate"] for bucket in audit["groups"][0]["buckets"]] == [0.2, 0.35, 0.5, 0.65, 0.8]
    assert "give a route for each name" in calibrate("study", "calls.csv").err
