"""`calibrate sample` and `calibrate study` on files."""

import hashlib
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

from calibration_pipeline_tests.support.tiers import SIZES, fill, marked, plain_sheet, read_rows, write_rows


@pytest.fixture
def calls():
    tiers = [tier for tier, n in SIZES.items() for _ in range(n)]
    rows = [{"id": f"{k:04}", "confidence": tier, "answer": f"=1+{k}"} for k, tier in enumerate(tiers, 1)]
    return write_rows("calls.csv", rows)


@pytest.fixture
def sheet(calibrate, calls):
    assert calibrate("sample", calls, "--out", "sheet.csv").code == 0
    return "sheet.csv"


def test_a_two_column_sheet_gives_routes_and_no_weighted_figures(calibrate):
    result = calibrate("study", plain_sheet(high=(72, 100), medium=(65, 100), low=(45, 100)), "--json")
    report = result.json
    assert [t["route"] for t in report["tiers"]] == ["spot_check", "human_review", "human_review"]
    assert {"segment", "tier", "n", "accuracy", "ci95", "verdict", "route", "provisional"} <= set(report["tiers"][0])
    assert (result.code, report["status"], report["all_overconfident"], report["weighted"]) == (0, "warn", True, None)
    shown = calibrate("study", "plain.csv").out
    assert "confidence prompt" in shown
    assert "cannot be given" in shown


@pytest.mark.parametrize(
    ("tiers", "check", "said"),
    [
        ({"high": (49, 49)}, "tier_min_n", "No tier has 50 verified rows: high (n=49)."),
        ({"high": (60, 100), "medium": (85, 100)}, "tier_monotonic", "25.0 points below tier medium (n=100)"),
    ],
)
def test_an_error_exits_1(calibrate, tiers, check, said):
    result = calibrate("study", plain_sheet(**tiers), "--json")
    (error,) = (c for c in result.json["checks"] if c["severity"] == "ERROR")
    assert (result.code, error["name"], result.json["all_overconfident"]) == (1, check, False)
    assert said in error["message"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("confidence,correct\nhigh,1\nhgih,1\n", "line 3: 'hgih' is not one of the tiers"),
        ("confidence,correct\nhigh,1\nlow,maybe\n", "line 3: 'maybe'"),
        ("confidence,correct\n", "no rows"),
        ("tier,n,correct\nhigh,50,45\nlow,50,51\n", "line 3: '51' is not a whole number"),
        ("id,confidence,correct\n1.23457E+18,high,1\n", "has rounded"),
        ("id,confidence,correct\n7,high,1\n7,high,0\n", "both correct and wrong"),
        ("confidence,correct,population\nhigh,1,40\nhigh,1,50\n", "line 3: '50' differs"),
        ("confidence,correct,population\nhigh,1,1\nhigh,1,1\n", "fewer than its 2 rows"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_cause(calibrate, text, said):
    Path("bad.csv").write_text(text)
    result = calibrate("study", "bad.csv")
    assert result.code == 2
    assert said in result.err


def test_counts_are_judged_like_their_rows(calibrate):
    Path("counts.csv").write_text("tier,n,correct\nhigh,60,57\nlow,50,47\n")
    rows = plain_sheet(high=(57, 60), low=(47, 50))
    assert calibrate("study", "counts.csv", "--json").json["tiers"] == calibrate("study", rows, "--json").json["tiers"]


def test_the_sample_is_the_first_of_each_tier_in_hash_order(calibrate, calls):
    calibrate("sample", calls, "--out", "sheet.csv", "--seed", 5, "--size", 10)
    ordered = sorted(read_rows(calls), key=lambda row: hashlib.sha256(f"5:0:{row['id']}".encode()).digest())
    expected = {row["id"] for tier in SIZES for row in [r for r in ordered if r["confidence"] == tier][:10]}
    assert {row["id"] for row in read_rows("sheet.csv")} == expected


def test_several_segment_columns_give_a_stratum_to_each_combination(calibrate, calls):
    rows = [row | {"kind": "ab"[k % 2], "desk": "xy"[k // 2 % 2]} for k, row in enumerate(read_rows(calls))]
    result = calibrate("sample", write_rows(calls, rows), "--segment", "kind,desk", "--out", "sheet.csv", "--json")
    populations = {(each["segment"], each["tier"]): each["population"] for each in result.json["strata"]}
    assert populations == Counter((f"{row['kind']} / {row['desk']}", row["confidence"]) for row in rows)


def test_figures_are_weighted_by_population_and_blanks_left_out(calibrate, sheet):
    rows = marked(read_rows(sheet), high=57, medium=48, low=25)
    for row in [row for row in rows if row["confidence"] == "low"][50:]:
        row["correct"] = ""
    report = calibrate("study", write_rows(sheet, rows), "--json").json
    assert report["rows"] == {"read": 180, "verified": 170, "blank": 10}
    weighted = report["weighted"]
    assert weighted["accuracy"] == pytest.approx(0.7 * 0.95 + 0.2 * 0.8 + 0.1 * 0.5)
    assert (weighted["review_load"], weighted["errors_let_through"]) == pytest.approx((0.1, 35 + 40))


def test_a_deleted_tier_still_counts_in_the_population(calibrate, sheet):
    rows = [row for row in marked(read_rows(sheet), high=57, medium=48, low=0) if row["confidence"] != "medium"]
    weighted = calibrate("study", write_rows(sheet, rows), "--json").json["weighted"]
    assert (weighted["population"], weighted["unmeasured"], weighted["review_load"]) == (1000, 200, 0.3)


def test_formulas_stay_text(calibrate, calls, sheet):
    assert all(row["answer"] == f"'=1+{int(row['id'])}" and row["correct"] == "" for row in read_rows(sheet))
    calibrate("sample", calls, "--out", "sheet.xlsx")
    _, *rows = openpyxl.load_workbook("sheet.xlsx").active.iter_rows()
    assert [(r[0].value, r[2].data_type) for r in rows] == [(row["id"], "s") for row in read_rows(sheet)]


def test_a_sheet_is_never_overwritten(calibrate, calls, sheet):
    before = Path(fill(sheet, high=57, medium=48, low=30)).read_bytes()
    assert calibrate("sample", calls, "--out", sheet).code == calibrate("study", sheet, "--html", sheet).code == 2
    assert Path(sheet).read_bytes() == before


@pytest.mark.parametrize(("column", "said"), [("review_key", "not as it was drawn"), ("confidence", "another tier")])
def test_a_damaged_row_is_refused(calibrate, sheet, column, said):
    rows = marked(read_rows(sheet), high=57, medium=48, low=30)
    rows[4][column] = "low" if rows[4][column] == "high" else "high"
    error = calibrate("study", write_rows(sheet, rows)).err
    assert "line 6" in error
    assert said in error


def test_a_top_up_adds_new_rows_only_where_they_are_needed(calibrate, calls, sheet):
    fill(sheet, high=60, medium=48, low=36)
    result = calibrate("sample", calls, "--out", "more.csv", "--top-up", "--earlier", sheet)
    assert "Too few rows are left to draw 60 of low (40)" in result.out
    assert Counter(row["confidence"] for row in read_rows("more.csv")) == {"medium": 60, "low": 40}
    report = calibrate("study", sheet, fill("more.csv", medium=48, low=20), "--json").json
    assert [(t["n"], t["hits"]) for t in report["tiers"]] == [(60, 60), (120, 96), (100, 56)]


def test_a_study_has_one_segmentation(calibrate, calls):
    write_rows(calls, [row | {"kind": "a"} for row in read_rows(calls)])
    calibrate("sample", calls, "--out", "plain.csv")
    calibrate("sample", calls, "--out", "kinds.csv", "--segment", "kind")
    assert "segment 'kind'" in calibrate("sample", calls, "--out", "more.csv", "--top-up", "--earlier", "kinds.csv").err
    # One segment draws the same rows, so these two have the same study key.
    assert "segment 'kind'" in calibrate("study", "kinds.csv", "plain.csv").err
    pasted = [{"segment": "", "kind": ""} | row for row in read_rows("kinds.csv") + read_rows("plain.csv")]
    assert "segment (kind)" in calibrate("study", write_rows("both.csv", pasted)).err


def test_verified_rows_of_a_file_are_skipped_and_row_numbers_serve_as_ids(calibrate):
    Path("calls.csv").write_text("confidence,correct,text\nhigh,1,a\nhigh,,b\nlow,0,c\nunsure,,d\nlow,,e\n")
    calibrate("sample", "calls.csv", "--out", "sheet.csv")
    drawn = {(row["id"], row["text"], row["population"]) for row in read_rows("sheet.csv")}
    assert drawn == {("2", "b", "2"), ("5", "e", "2")}


def test_the_page_escapes_users_text(calibrate):
    write_rows("s.csv", [{"segment": "<b>x</b>", "confidence": "high", "correct": 1, "population": 500}] * 50)
    calibrate("study", "s.csv", "--html", "study.html")
    page = Path("study.html").read_text()
    assert "&lt;b&gt;x" in page
    assert "<b>x" not in page
    assert "Over 500 rows" in page
