"""A study leads with its conclusion, and each command that it names works."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from calibration_pipeline_tests.support.browser import browser_page
from calibration_pipeline_tests.support.tiers import SIZES, SOURCE, create_documents, fill, plain_sheet, write_rows
from calibration_pipeline_tests.tiers.test_routing import run_job

TWO_PROVISIONAL = {"high": 57, "medium": 48, "low": 20}


def commands(text):
    return [shlex.split(words) for words in re.findall(r"`calibrate ((?:sample|study) [^`]+)`", text)]


def all_correct(path):
    book = openpyxl.load_workbook(path)
    header, *rows = book.active.iter_rows()
    for row in rows:
        row[[cell.value for cell in header].index("correct")].value = "yes"
    book.save(path)
    return [cell.value for cell in header], len(rows)


def test_a_passing_study_of_a_file_says_how_to_top_it_up(calibrate, monkeypatch):
    monkeypatch.delenv("CALIBRATION_DATABASE_URL", raising=False)
    tiers = [tier for tier, n in SIZES.items() for _ in range(n)]
    write_rows("my calls.csv", [{"level": tier, "kind": "a", "text": "t", "private": "p"} for tier in tiers])
    options = ("--confidence", "level", "--segment", "kind", "--show", "text")
    calibrate("sample", "my calls.csv", "--out", "sheet.csv", *options)
    Path("more.xlsx").touch()
    headline, action, provisional, *_ = calibrate("study", fill("sheet.csv", **TWO_PROVISIONAL)).out.splitlines()
    assert "2 of 3 routes are provisional" in headline
    assert re.findall(r"(\w+) in segment", provisional) == ["high", "medium"]
    assert "up to 120 more rows" in action
    assert "`--save` needs the rows in a database" in action
    top_up, study = commands(action)
    assert commands(calibrate(*top_up).out) == [study]
    header, rows = all_correct(top_up[-1])
    assert (rows, "private" in header) == (120, False)
    assert calibrate(*study, "--json").json["rows"]["verified"] == 300


def test_the_advice_works_before_any_study_before_saving_and_after(empty, calibrate):
    create_documents(empty)
    advice = run_job("tier_routing")[1]
    assert "--top-up" not in " ".join(advice.values())
    assert calibrate(*commands(advice["tier_min_n"])[0], source=SOURCE).code == 0

    calibrate("sample", "--out", "sheet.csv")
    action = calibrate("study", fill("sheet.csv", **TWO_PROVISIONAL), "--json").json["conclusion"]["action"]
    assert "not in force until they are saved" in action
    top_up, _, save = commands(action)
    assert calibrate(*top_up).code == 0

    action = calibrate(*save, "--json").json["conclusion"]["action"]
    assert "not in force" not in action
    top_up, save = commands(action)
    calibrate(*top_up)
    assert all_correct(top_up[-1])[1] == 120
    assert calibrate(*save, "--json").json["rows"]["verified"] == 300


@pytest.mark.parametrize(
    ("tiers", "tone", "said"),
    [
        ({"high": (990, 1000), "low": (10, 100)}, "good", "its route is settled"),
        ({"high": (72, 100)}, "off", "high is overconfident: right 72.0% of the time where it claims at least 90%"),
        ({"high": (88, 100)}, "off", "high looks overconfident"),
        ({"high": (60, 100), "medium": (85, 100)}, "off", "out of order"),
        ({"high": (99, 100), "low": (1, 5)}, "unknown", "Too few verdicts to judge low"),
        ({"high": (5, 5)}, "unknown", "every row goes to human_review"),
    ],
)
def test_the_headline_follows_the_evidence(calibrate, tiers, tone, said):
    conclusion = calibrate("study", plain_sheet(**tiers), "--json").json["conclusion"]
    assert conclusion["tone"] == tone
    assert said in conclusion["headline"]


def test_a_phone_shows_the_conclusion_and_the_routes(calibrate):
    name = "supplier_invoices_from_the_northern_region_scanned_before_2020"
    Path("counts.csv").write_text(f"segment,model,tier,n,correct\n{name},{name},high,456,386\n{name},b,high,900,890\n")
    calibrate("study", "counts.csv", "--html", "study.html")
    with browser_page(width=390) as page:
        page.set_content(Path("study.html").read_text())
        assert page.get_by_text("do not hold for every model").first.bounding_box()["y"] < 400
        box = page.get_by_role("cell", name="auto_process").first.bounding_box()
    assert box["x"] + box["width"] <= 390
