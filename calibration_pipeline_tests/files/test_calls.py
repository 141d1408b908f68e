from datetime import datetime
from math import inf

import pytest

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.tables import read_table
from calibration_pipeline_tests.files.reading import calls_of, listed, table_of
from calibration_pipeline_tests.support.real_data import real_data


@pytest.fixture
def read(tmp_path):
    """The calls of a file in which one column has the given cells, separated by |."""

    def read(name, cells, file=None, **source):
        others = {"confidence": "8", "correct": "1", "note": "x"}
        rows = [{key: key for key in (*others, name)}] + [others | {name: cell} for cell in cells.split("|")]
        content = "".join("\t".join(row.values()) + "\n" for row in rows)
        return calls_of(table_of(tmp_path, content, **file or {}), **source)

    return read


@pytest.mark.parametrize(
    ("scale", "cells", "expected"),
    [
        ("1-10", "8|8.0| 9 |8E+00|\uff18||NA|cell_empty|#DIV/0!", [8, 8, 9, 8, 8, None, None, None, None]),
        ("1-10", "8|8|8|8|11|about 8|5%|inf", [8, 8, 8, 8, 11, inf, inf, inf]),
        ("percent", "85%|85 %|85|12,5|12,345|1%", [85, 85, 85, 12.5, 12.345, 1]),
        ("percent", "12.345|50", [12.345, 50]),
        ("probability", "85%|0,125|.5|1|57%", [0.85, 0.125, 0.5, 1, 0.57]),
        ("0-10000", "1,234|1,234.0|2 000|5.0", [1234, 1234, 2000, 5]),
        ("logprob", "-1|-inf|\u22120,5|-1,25E-07|-1,234|0|x", [-1, -inf, -0.5, -1.25e-7, -1.234, 0, inf]),
        ("logit", "-1|2,5|3|x|5%", [-1, 2.5, 3, inf, inf]),
        ("score", "-1|1 234,5|85%|x", [-1, 1234.5, 0.85, inf]),
        ("tiers", "High|low.| MEDIUM|sure|n/a", [3, 1, 2, -1, None]),
    ],
)
def test_labels_are_in_the_units_of_the_scale(read, scale, cells, expected):
    assert listed(read("confidence", cells, scale=scale).frame.confidence) == expected


@pytest.mark.parametrize(
    ("source", "cells", "message"),
    [
        ({}, "0.8|0.9|1", "'confidence', line 2: '0.8'.*--scale probability"),
        ({}, "1|1|0", "line 2: '1'.*--scale probability"),
        ({}, "5|85|90", "line 3: '85'.*--scale percent"),
        ({}, "5%|8%", "--scale percent"),
        ({}, "high|low", "--scale tiers"),
        ({}, "7.5|8.5", "--scale 1.0-10.0"),
        ({}, "24.5|38.75", "--scale percent.*--scale score"),
        ({}, "-2.5|14|3.5", "--scale logit.*--scale score"),
        ({}, "250|700", "score for any number"),
        ({"scale": "1-5"}, "1|2|3|4|4.5", "line 6: '4.5'.*--scale 1.0-5.0"),
        ({"scale": "probability"}, "0|0|0|-0.4", "line 5: '-0.4'.*--scale logprob"),
        ({"scale": "probability"}, "-1e-6|-2e-5", "--scale logprob"),
        ({"scale": "logprob"}, "0.8|0.9", "--scale probability"),
        ({"scale": "percent"}, "70|90|80" + "|0.9" * 5, "line 5: '0.9'.*like 5 of the 8.*two units"),
        ({"scale": "tiers"}, "3|8", "--scale 1-10"),
        ({"scale": "percent"}, "0.8|1", "--scale probability"),
        ({"scale": "percent"}, "85%|0.9", "line 3: '0.9'.*--scale probability"),
        ({"scale": "percent"}, "50|1,234", "line 3: '1,234'.*--decimal"),
    ],
)
def test_a_scale_or_a_decimal_mark_is_never_guessed(read, source, cells, message):
    with pytest.raises(InputError, match=message):
        read("confidence", cells, **source)


def test_the_decimal_option_settles_a_number(read):
    assert listed(read("confidence", "1,234", {"decimal": ","}, scale="percent").frame.confidence) == [1.234]


def test_a_doubtful_default_scale_gets_a_note(read):
    assert "--scale 1-5" in read("confidence", "1|5").notes[0]
    assert "--scale 0-10" in read("confidence", "0|8|9").notes[0]
    assert read("confidence", "1|5", scale="1-10").notes == []


def test_true_percentages_under_one_are_left_alone(tmp_path):
    rows = ["confidence,correct", *["0.5,0"] * 30, *["99,1"] * 30]
    calls = calls_of(table_of(tmp_path, "\n".join(rows)), scale="percent")
    assert (calls.frame.confidence[0], calls.notes) == (0.5, [])


def test_outcomes_are_hits_misses_or_neither(read):
    frame = read("correct", "TRUE|Won.|1,0|WAHR|no|0.0|FAUX||void|0.5").frame
    assert listed(frame.outcome) == [1] * 4 + [0] * 3 + [None, 0.5, 0.5]
    frame = read("correct", "0|Draw|void", hit_values="0", miss_values="draw").frame
    assert listed(frame.outcome) == [1, 0, 0.5]
    with pytest.raises(InputError, match=r"'correct', line 3: 'maybe'.*--hit-values and --miss-values"):
        read("correct", "1|maybe")


def test_a_blank_is_not_settled(read):
    assert listed(read("settled", "true|0||pending").frame.settled) == [True, False, False, False]


def test_keys_survive_a_trip_through_floats_and_names_stay(read):
    assert listed(read("pick", "12.0| 1X|").frame.pick) == ["12", "1X", None]
    assert listed(read("match_id", "b|7.0|007|7|NULL|").frame.match) == ["b", "7", "007", "7", None, None]
    assert listed(read("league", "NA|4.0", segment="matches.league").frame["segment.league"]) == ["NA", "4.0"]
    assert listed(read("model_id", "Jos\xe9|Jose\u0301").frame.model) == ["Jos\xe9"] * 2


def test_a_blank_part_of_a_key_is_a_value_and_a_blank_key_is_none(tmp_path):
    rows = ["8,1,b,1", "8,1,a,2", "8,1,a,1", "8,1,,1", "8,1,,"]
    forward, backward = (
        listed(
            calls_of(table_of(tmp_path, "\n".join(["confidence,correct,x,y", *order])), match=["x", "y"]).frame.match
        )
        for order in (rows, rows[::-1])
    )
    assert forward == backward[::-1] == ["b\x1f1", "a\x1f2", "a\x1f1", "\x1f1", None]


def test_only_a_column_that_was_asked_for_must_exist(read):
    assert read("a", "1", join_table="games").columns == {"confidence": "confidence", "outcome": "correct"}
    with pytest.raises(InputError, match=r"no column 'day'.*confidence, correct, note, a.*--time"):
        read("a", "1", created_at="day")
    with pytest.raises(InputError, match="--outcome"):
        read("a", "1", outcome="hit_1x2")
    with pytest.raises(InputError, match="2 columns are named 'Note'"):
        read("NOTE", "1", model="Note")


def seconds(text):
    return datetime.fromisoformat(text).timestamp()


SPELLINGS = [
    "2024-07-15 14:30",
    "2024-07-15T13:30:00Z",
    "2024-07-15 19:00:00.000+0530",
    "2024-07-15 13:30:00 UTC",
    "2024/7/15 14:30",
    "15.07.2024 14:30:00",
    "7/15/24 2:30 PM",
    "15-Jul-24 14:30",
    "15JUL2024 14:30:00,0 GMT+1",
    "2024/7/14 24:00 -13:30",
    "July 15th, 2024, 2:30pm",
    "Mon, 15 Jul 2024 08:30:00 -0500",
    "45488.6041666667",
    "1721050200",
    "1721050200000",
]


@pytest.mark.parametrize("cell", SPELLINGS)
def test_spellings_of_one_instant(read, cell):
    frame = read("created_at", cell + "|", timezone="Europe/London").frame
    assert listed(frame.created_at) == [seconds("2024-07-15 13:30Z"), None]


@pytest.mark.parametrize(
    ("cells", "file", "expected"),
    [
        ("01/02/2024|13/02/2024", {}, "2024-02-01 00:00Z"),
        ("01/02/2024|02/13/2024|n/a", {}, "2024-01-02 00:00Z"),
        ("01/02/2024", {"date_order": "dmy"}, "2024-02-01 00:00Z"),
        ("20240201", {}, "2024-02-01 00:00Z"),
        ("2024-10-27 01:30|9999-12-31", {}, "2024-10-27 00:30Z"),
        ("2024-03-31 01:30", {}, "2024-03-31 01:30Z"),
    ],
)
def test_dates_that_need_their_context(read, cells, file, expected):
    assert read("created_at", cells, file, timezone="Europe/London").frame.created_at[0] == seconds(expected)


@pytest.mark.parametrize(
    ("cells", "file", "message"),
    [
        ("01/01/2024|01/02/2024", {}, "'created_at', line 3: '01/02/2024'.*--date-order"),
        ("24-01-15", {}, "more than one date"),
        ("13/01/2024|14/01/2024|01/13/2024", {}, "line 4.*another order"),
        ("13/01/2024", {"date_order": "mdy"}, "does not fit --date-order mdy"),
        ("2024-01-01|2024-02-30", {}, "line 3.*not a date"),
        ("2024-01-01 10:00 EST", {}, "not a date"),
        ("2024", {}, "not a date"),
        pytest.param("2024-01-01 10:00" + " " * 900_000 + "x", {}, "line 2.*not a date", id="long"),
        ("now", {}, "not a date"),
        ("2024-01-01|Today", {}, "line 3.*not a date"),
    ],
)
def test_a_date_is_never_guessed(read, cells, file, message):
    with pytest.raises(InputError, match=message):
        read("created_at", cells, file)


@pytest.mark.parametrize(
    "cells", ["2024-03-31", "31/03/2024", "45382", "2024-03-31 00:00", "2024-03-31|2024-04-01 15:00"]
)
def test_a_start_with_no_time_of_day_is_the_end_of_that_day(read, cells):
    assert read("kickoff_at", cells, timezone="Europe/London").frame.starts_at[0] == seconds("2024-03-31 23:00Z")


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("gastro.csv", {"scale": "0-10"}, (14_400, 12_474, 7_192)),
        (
            "llm-five-tasks.csv",
            {"scale": "probability", "confidence": "stated_confidence"},
            (72_185, 72_185, 52_627),
        ),
        (
            "mlb_games.csv",
            {"scale": "probability", "confidence": "prob1", "outcome": "prob1_outcome"},
            (15_748, 15_748, 8_418),
        ),
        ("epl/ai_predictions.csv", {}, (60_663, 60_663, 39_450)),
    ],
)
def test_real_files(name, source, expected):
    frame = calls_of(read_table(real_data(name), File()), **source).frame
    assert (len(frame), frame.confidence.count(), (frame.outcome == 1).sum()) == expected


def test_ids_rounded_by_a_spreadsheet_are_refused(read):
    with pytest.raises(InputError, match=r"line 3: '1.23457E\+17' is a long id"):
        read("match_id", "1|1.23457E+17")
