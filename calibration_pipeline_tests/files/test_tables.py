import zipfile
from datetime import date, datetime

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files import limits
from calibration_pipeline.files.tables import Table, read_table
from calibration_pipeline_tests.files.reading import calls_of, listed, table_of

# Lives as long as the tests do, since Arrow frees memory through the pool that gave it.
COUNTING_POOL = pa.proxy_memory_pool(pa.default_memory_pool())
CLEAN = "model_id,confidence,correct\na,0.75,1\nb,0.5,0\n"
SAVED = {
    "clean": (CLEAN, [2, 3]),
    "crlf": (CLEAN.replace("\n", "\r\n"), [2, 3]),
    "cr": (CLEAN.replace("\n", "\r"), [2, 3]),
    "no last line end": (CLEAN.strip(), [2, 3]),
    "bom": (CLEAN.encode("utf-8-sig"), [2, 3]),
    "utf-16 tabs": (CLEAN.replace(",", "\t").encode("utf-16"), [2, 3]),
    "decimal commas": (CLEAN.replace(",", ";").replace(".", ","), [2, 3]),
    "sep line": ("sep=|\n" + CLEAN.replace(",", "|"), [3, 4]),
    "title": ("Calls, March\n\n" + CLEAN, [4, 5]),
    "title of three parts": ("Calls, March, final\n" + CLEAN, [3, 4]),
    "padded title": ("Calls,,\r\n,,\r\n" + CLEAN, [4, 5]),
    "title of two lines": ('"Calls\nMarch",,\n' + CLEAN, [4, 5]),
    "comment": ("# by one, two, three\n" + CLEAN, [3, 4]),
    "blank rows": (CLEAN.replace("\nb", "\n\n,,\nb") + "\n", [2, 5]),
    "line of spaces": (CLEAN.replace("\nb", "\n  \nb"), [2, 4]),
    "empty columns": (CLEAN.replace("\n", ",,\n"), [2, 3]),
    "units and total": (CLEAN.replace("\na", "\n,(0-1),\na") + "Total,,1\n", [3, 4]),
    "header words": (CLEAN.replace("model_id,confidence", "Model ID, CONFIDENCE "), [2, 3]),
    "space before quote": ('confidence, correct, model_id\n0.75, 1, "a"\n0.5, 0, "b"\n', [2, 3]),
    "space before first quote": (CLEAN.replace("\na,", '\n "a",'), [2, 3]),
    "separator after every row": (CLEAN.replace(",1\n", ",1,\n").replace(",0\n", ',0,""\n'), [2, 3]),
    "short row of two lines": ('model_id,confidence,correct,x,y\na,0.75,1,"1\n2"\nb,0.5,0,,\n', [2, 4]),
    "quoted newline": ('x,model_id,confidence,correct\n"1\n\n2",a,0.75,1\n,b,0.5,0\n', [2, 5]),
    "row names": (",model_id,confidence,correct\nq,a,0.75,yes\nr,b,0.5,no\n", [2, 3]),
}


@pytest.mark.parametrize(("content", "lines"), SAVED.values(), ids=SAVED)
def test_a_file_as_saved_reads_as_the_clean_one(tmp_path, content, lines):
    table = table_of(tmp_path, content)
    frame = calls_of(table, scale="probability").frame
    assert frame.to_dict("list") == {"confidence": [0.75, 0.5], "outcome": [1, 0], "model": ["a", "b"]}
    assert table.grid.lines.tolist() == lines


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "", {}, "is empty"),
        ("a.csv", CLEAN + "c,0,5,1\n", {}, "line 4 has 4 cells but the header has 3"),
        ("a.csv", CLEAN + 'c,0.5,"1\nd,0.5,1\n', {}, "line 4 has a quotation mark"),
        ("a.csv", CLEAN + 'c,0.5,"1\nd,0.5,"1"\n', {}, "line 4 has a quotation mark"),
        ("a.csv", CLEAN + '"c\n",0.5,1\nd,0.5,1,\n', {}, "line 6 has 4 cells but the header has 3"),
        pytest.param("a.csv", CLEAN + "," * 100_000, {}, "100,001 columns, over the limit", id="wide"),
        ("a.csv", CLEAN.encode() + b"\xe9,1,1", {"encoding": "utf-8"}, "line 4 is not utf-8.*--encoding"),
        ("a.csv", CLEAN, {"encoding": "klingon"}, "--encoding 'klingon' is unknown"),
        ("a.csv", CLEAN, {"separator": "::"}, "not one character"),
        ("a.jsonl", '{"a": 1}\n[1]\n', {}, "line 2 is not a JSON object"),
        ("a.xlsx", CLEAN, {}, "not an xlsx workbook"),
        ("a.parquet", CLEAN, {}, "not Parquet"),
        ("a.xls", CLEAN, {}, "Use one of .csv"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, content, options, message):
    with pytest.raises(InputError, match=message):
        table_of(tmp_path, content, name, **options)


@pytest.mark.parametrize("content", ["confidence,correct,created_at", "confidence,correct,created_at\n"])
def test_a_header_alone_gives_no_calls(tmp_path, content):
    assert calls_of(table_of(tmp_path, content)).frame.shape == (0, 3)


def test_a_market_called_total_is_a_call(tmp_path):
    assert len(table_of(tmp_path, "market,confidence,correct\nTotal,7,1\nTotal,8,\n")) == 2


def test_json_lines_may_mix_types_and_omit_keys(tmp_path):
    content = '{"confidence": 7, "correct": true}\n\n{"confidence": "8", "x": [1]}\n'
    table = table_of(tmp_path, content, "a.jsonl")
    frame = calls_of(table).frame
    assert (listed(frame.confidence), listed(frame.outcome)) == ([7, 8], [1, None])
    assert table.grid.lines.tolist() == [1, 3]


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Calls")
    noon = datetime.fromisoformat("2000-01-03 12:00")
    for row in (["Title"], [], ["confidence", "correct", "kickoff_at"], [0.57, True, date(2000, 1, 3)]):
        sheet.append(row)
    sheet.append([90, "no", noon])
    sheet["A4"].number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    calls = calls_of(read_table(tmp_path / "a.xlsx", File()), scale="percent")
    assert calls.frame.to_numpy().tolist() == [[57, 1, 946_944_000], [90, 0, 946_900_800]]
    assert "'Calls' was read; --sheet" in calls.notes[0]
    with pytest.raises(InputError, match="not among the sheets: Sheet, Calls"):
        read_table(tmp_path / "a.xlsx", File(sheet="other"))


def test_typed_columns_are_read_from_a_frame_and_from_parquet(tmp_path):
    frame = pd.DataFrame(
        {
            "confidence": np.array([0.3, np.nan], np.float32),
            "correct": pd.array([True, None], "boolean"),
            "match_id": [7.0, np.nan],
            "model_id": pd.Categorical(["a", None]),
            "pick": ["1X", None],
            "created_at": pd.to_datetime(["1970-01-01 02:00+01:00", None]),
            "settled_at": [date(1970, 1, 2), None],
        },
        index=[5, 5],
    )
    before = frame.copy()
    frame.to_parquet(tmp_path / "a.parquet")
    for table in (Table.from_frame(frame), read_table(tmp_path / "a.parquet", File())):
        calls = calls_of(table, scale="probability").frame
        assert calls.iloc[0].tolist() == [0.3, 1, "7", "1X", "a", 3600, 86_400]
        assert calls.iloc[1].isna().all()
    pd.testing.assert_frame_equal(frame, before)


def test_files_that_expand_past_the_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    pd.DataFrame({"text": ["x" * 1000] * 1000}).to_parquet(tmp_path / "a.parquet")
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 10**6)
    (tmp_path / "a.csv").write_text("x" * 10**6)
    for name in ("a.parquet", "a.xlsx", "a.csv"):
        with pytest.raises(InputError, match="1,000,000 bytes of data, over the limit of 100,000"):
            read_table(tmp_path / name, File())


def test_a_frame_may_mix_times_with_and_without_a_zone():
    times = [pd.Timestamp("1970-01-02", tz="UTC"), pd.Timestamp("1970-01-02")]
    table = Table.from_frame(pd.DataFrame({"confidence": 8, "correct": 1, "created_at": times}))
    assert listed(calls_of(table, timezone="Europe/Paris").frame.created_at) == [86_400, 82_800]


def test_utf8_made_of_symbols_is_still_utf8(tmp_path):
    table = table_of(tmp_path, "confidence,correct,model_id\n7,1,🙂🙂\n7,0,→★\n")
    assert list(calls_of(table).frame["model"]) == ["🙂🙂", "→★"]


def test_half_a_surrogate_pair_in_json_lines_is_read_as_its_escape(tmp_path):
    content = r'{"confidence": 7, "correct": 1, "model_id": "a\ud83d", "\udc00": ["\ud83d"]}'
    table = table_of(tmp_path, content, "a.jsonl")
    assert listed(calls_of(table).frame.model) == [r"a\ud83d"]
    assert table.find(r"\udc00").cells.to_pylist() == [r'["\ud83d"]']


@pytest.mark.parametrize("dtype", [object, pd.StringDtype("python"), "category"])
def test_half_a_surrogate_pair_in_a_frame_is_read_as_its_escape(dtype):
    with pd.option_context("mode.string_storage", "python"):
        models = pd.Series(["a\ud83d", "a\ud83e"], dtype=dtype)
        frame = pd.DataFrame({"confidence": 7, "correct": 1, "model_id": models, "\udc00": 0})
    assert listed(calls_of(Table.from_frame(frame)).frame.model) == [r"a\ud83d", r"a\ud83e"]


@pytest.mark.parametrize(("epoch", "number"), [(WINDOWS_EPOCH, 45_322.5), (MAC_EPOCH, 43_860.5)])
def test_day_numbers_count_from_the_epoch_of_their_workbook(tmp_path, epoch, number):
    book = openpyxl.Workbook()
    book.epoch = epoch
    noon = datetime.fromisoformat("2024-01-31 12:00")
    for row in (["confidence", "correct", "created_at"], [7, 1, number], [7, 1, noon]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    times = calls_of(read_table(tmp_path / "a.xlsx", File())).frame.created_at
    assert pd.to_datetime(times, unit="s").tolist() == [noon, noon]


@pytest.mark.parametrize(
    ("name", "write", "place"),
    [
        ("a.csv", lambda frame, path: frame.to_csv(path, index=False), "line 3"),
        ("a.jsonl", lambda frame, path: frame.to_json(path, orient="records", lines=True), "line 2"),
        ("a.xlsx", lambda frame, path: frame.to_excel(path, index=False), "line 3"),
        ("a.parquet", lambda frame, path: frame.to_parquet(path), "row 2"),
        ("a.parquet", lambda frame, path: frame.astype("category").to_parquet(path), "row 2"),
    ],
)
def test_a_cell_over_the_limit_is_refused(tmp_path, monkeypatch, name, write, place):
    monkeypatch.setattr(limits, "MAX_CELL_BYTES", 100)
    write(pd.DataFrame({"confidence": 7, "note": ["x" * 100, "x" * 101]}), tmp_path / name)
    with pytest.raises(InputError, match=f"column 'note', {place}: the cell holds 101 bytes, over the limit of 100"):
        read_table(tmp_path / name, File())


@pytest.mark.parametrize(
    ("cell", "kind"),
    [
        (["x" * 60, "y" * 41], pa.list_(pa.string())),
        ({"a": "x" * 60, "b": "y" * 41}, pa.struct({"a": pa.string(), "b": pa.string()})),
        ([("x" * 60, "y" * 41)], pa.map_(pa.string(), pa.string())),
    ],
)
def test_nested_text_counts_toward_its_cell(tmp_path, monkeypatch, cell, kind):
    pq.write_table(pa.table({"note": pa.array([None, cell, cell], kind)}), tmp_path / "a.parquet", row_group_size=2)
    assert len(read_table(tmp_path / "a.parquet", File())) == 3
    monkeypatch.setattr(limits, "MAX_CELL_BYTES", 100)
    with pytest.raises(InputError, match="column 'note', row 2: the cell holds 101 bytes"):
        read_table(tmp_path / "a.parquet", File())


def test_in_a_frame_only_used_cells_have_a_limit():
    table = Table.from_frame(pd.DataFrame({"confidence": 7, "correct": 1, "note": ["a", "x" * 1_000_001]}))
    assert len(calls_of(table).frame) == 2
    with pytest.raises(InputError, match="column 'note', row 2: the cell holds 1,000,001 bytes"):
        calls_of(table, model="note")


@pytest.mark.parametrize("name", ["a.csv", "a.parquet", "category.parquet"])
def test_one_long_name_costs_no_memory_for_other_rows(tmp_path, name):
    frame = pd.DataFrame({"confidence": 7, "correct": 1, "model_id": ["a"] * 1000 + ["x" * 1_000_000]})
    frame.to_csv(tmp_path / "a.csv", index=False)
    frame.to_parquet(tmp_path / "a.parquet")
    frame.astype("category").to_parquet(tmp_path / "category.parquet")
    usual = pa.default_memory_pool()
    pa.set_memory_pool(COUNTING_POOL)
    try:
        models = calls_of(read_table(tmp_path / name, File())).frame.model.to_numpy(object)
    finally:
        pa.set_memory_pool(usual)
    assert list(models) == list(frame.model_id)
    assert COUNTING_POOL.max_memory() < 100_000_000


def test_a_long_run_of_digits_is_no_number(tmp_path):
    content = "confidence,correct\n7,1\n8,1\n" + "1" * 999_999 + "x,1\n"
    assert listed(calls_of(table_of(tmp_path, content)).frame.confidence) == [7, 8, float("inf")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1252", "São Paulo"), ("cp1252", "Müller"), ("cp1251", "Спартак"), ("cp932", "鹿島アントラーズ")],
)
def test_a_legacy_encoding_is_detected_and_named(tmp_path, encoding, name):
    content = "model_id,confidence,correct\n" + f"{name},7,1\n" * 4
    calls = calls_of(table_of(tmp_path, content.encode(encoding)))
    assert listed(calls.frame.model) == [name] * 4
    assert "set --encoding" in calls.notes[0]


def test_a_seven_bit_encoding_is_detected_by_a_late_name(tmp_path):
    content = "model_id,confidence,correct\n" + "a,7,1\n" * 50_000 + "鹿島アントラーズ,7,1\n"
    calls = calls_of(table_of(tmp_path, content.encode("iso2022_jp")))
    assert calls.frame.model.iloc[-1] == "鹿島アントラーズ"


@pytest.mark.parametrize("name", ["é", "€", "~{ab~}", "é\x1b[0m"])
@pytest.mark.parametrize("rows_before", [0, 50_000])
def test_one_symbol_anywhere_in_utf8_is_read(tmp_path, name, rows_before):
    content = "model_id,confidence,correct\n" + "a,7,1\n" * rows_before + f"{name},7,1\n"
    calls = calls_of(table_of(tmp_path, content))
    assert (calls.frame.model.iloc[-1], calls.notes) == (name, [])


def test_short_rows_keep_their_places_and_get_a_note(tmp_path):
    table = table_of(tmp_path, "Title\nconfidence,correct,note\n1,1\n2,1,a\n3\n4,0\n5,0,b\n")
    assert table.grid.cells.to_pydict() == {
        "confidence": ["1", "2", "3", "4", "5"],
        "correct": ["1", "1", "", "0", "0"],
        "note": ["", "a", "", "", "b"],
    }
    assert table.grid.notes == ["Rows shorter than the header (3, first on line 3) end in blanks."]
