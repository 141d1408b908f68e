from datetime import datetime
from decimal import Decimal
from itertools import product

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from openpyxl.styles import Font

from calibration_pipeline.config import File
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.numbers import numbers
from calibration_pipeline.files.output import Output
from calibration_pipeline.files.tables import read_table
from calibration_pipeline_tests.files.reading import calls_of, table_of

VALUES = np.array([0.1 + 0.2, np.nan])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_copy_differs_by_the_new_cells_alone(tmp_path, encoding):
    content = '\ufeffsep=;\r\nTitle\r\nid;x;note{}\r\n007;0,5;"a\nb"{}\r\n\r\n"é";0,7{}'
    table = table_of(tmp_path, content.format("", "", "").encode(encoding))
    Output(table, tmp_path / "out.csv").write("p", VALUES)
    expected = content.format(";p", ";0,30000000000000004", ";;")
    assert (tmp_path / "out.csv").read_bytes() == expected.encode(encoding)


def test_json_lines_keep_their_spelling(tmp_path):
    table = table_of(tmp_path, '{"a":1.50,"b":{}}\r\n\r\n{"a":2}', "a.jsonl")
    Output(table, tmp_path / "out.jsonl").write("p", VALUES)
    expected = b'{"a":1.50,"b":{}, "p": 0.30000000000000004}\r\n\r\n{"a":2, "p": null}'
    assert (tmp_path / "out.jsonl").read_bytes() == expected


@pytest.mark.parametrize(("first", "second"), list(product(["csv", "tsv", "xlsx", "parquet", "jsonl"], repeat=2)))
def test_cells_survive_between_any_two_formats(tmp_path, first, second):
    table = table_of(tmp_path, 'id,note\n007,=1+1\n8,"a,""é"""\n')
    for name, suffix in (("p", first), ("q", second)):
        Output(table, tmp_path / f"{name}.{suffix}").write(name, VALUES)
        table = read_table(tmp_path / f"{name}.{suffix}", File())
    assert table.grid.cells.select([0, 1]).to_pydict() == {"id": ["007", "8"], "note": ["=1+1", 'a,"é"']}
    for name in "pq":
        np.testing.assert_array_equal(numbers(table.find(name)).values, VALUES)


def test_a_workbook_keeps_its_title_formulas_and_other_sheets(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Title"], ["id", "x"], ["007", 1, "=B3*2"], [], ["008", 2]):
        book.active.append(row)
    book.active["D3"].font = book.active["F3"].font = Font(bold=True)
    book.create_sheet("Notes").append(["kept"])
    book.save(tmp_path / "a.xlsx")
    Output(read_table(tmp_path / "a.xlsx", File()), tmp_path / "out.xlsx").write("p", VALUES)
    copy = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert [row[:4] for row in copy.active.values] == [
        ("Title", None, None, None),
        ("id", "x", None, "p"),
        ("007", 1, "=B3*2", VALUES[0]),
        (None, None, None, None),
        ("008", 2, None, None),
    ]
    assert copy["Notes"]["A1"].value == "kept"


@pytest.mark.parametrize(
    ("name", "out", "message"),
    [
        ("p", "calls.csv", "is the input file"),
        ("B", "out.csv", "already has a column 'B'"),
        ("p", "out.doc", "Use one of"),
        ("p", "absent/out.csv", "no folder"),
    ],
)
def test_refusals(tmp_path, name, out, message):
    with pytest.raises(InputError, match=message):
        Output(table_of(tmp_path, "a,b\n1,2\n"), tmp_path / out).require_new(name)


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    table = table_of(tmp_path, "a,b\n1,2\n3,\x01\n")
    (tmp_path / "out.xlsx").write_text("earlier")
    with pytest.raises(InputError, match="control characters"):
        Output(table, tmp_path / "out.xlsx").write("p", VALUES)
    assert (tmp_path / "out.xlsx").read_text() == "earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["calls.csv", "out.xlsx"]


def test_a_json_lines_copy_has_null_for_what_json_lacks(tmp_path):
    table = table_of(tmp_path, '{"a":NaN,"NaN":"\\" NaN"}\n{"a":[-Infinity,Infinity]}\n', "a.jsonl")
    Output(table, tmp_path / "out.jsonl").write("p", np.array([0.5, np.nan]))
    expected = '{"a":null,"NaN":"\\" NaN", "p": 0.5}\n{"a":[null,null], "p": null}\n'
    assert (tmp_path / "out.jsonl").read_text() == expected


def test_json_lines_from_parquet_have_null_for_what_json_lacks(tmp_path):
    cells = {"a": [-np.inf], "b": [[np.nan, 1.5]], "c": [{"d": np.inf}], "e": [Decimal("1.10")]}
    pq.write_table(pa.table(cells), tmp_path / "a.parquet")
    Output(read_table(tmp_path / "a.parquet", File()), tmp_path / "out.jsonl").write("p", np.array([0.5]))
    expected = '{"a": null, "b": [null, 1.5], "c": {"d": null}, "e": "1.10", "p": 0.5}\n'
    assert (tmp_path / "out.jsonl").read_text() == expected


@pytest.mark.parametrize("code", ["FFFF", "FFFE", "001F"])
def test_a_character_that_xml_forbids_is_not_written_to_a_workbook(tmp_path, code):
    table = table_of(tmp_path, f'{{"a": "x"}}\n{{"a": "x\\u{code}"}}\n', "a.jsonl")
    with pytest.raises(InputError, match=rf"in row 3: U\+{code} is"):
        Output(table, tmp_path / "out.xlsx").write("p", VALUES)
    assert not (tmp_path / "out.xlsx").exists()


@pytest.mark.parametrize("store_schema", [True, False])
@pytest.mark.parametrize("suffix", ["parquet", "csv", "jsonl", "xlsx"])
def test_int96_times_keep_their_year(tmp_path, suffix, store_schema):
    times = [datetime.fromisoformat(text) for text in ("9999-12-31", "2024-01-31 18:30")]
    cells = pa.table({"confidence": [7, 8], "correct": [1, 0], "created_at": times})
    pq.write_table(cells, tmp_path / "a.parquet", use_deprecated_int96_timestamps=True, store_schema=store_schema)
    table = read_table(tmp_path / "a.parquet", File())
    Output(table, tmp_path / f"out.{suffix}").write("p", VALUES)
    for read in (table, read_table(tmp_path / f"out.{suffix}", File())):
        assert calls_of(read).frame.created_at.tolist() == [253_402_214_400, 1_706_725_800]


def test_a_time_after_the_year_9999_is_written_as_text(tmp_path):
    pq.write_table(pa.table({"until": pa.array([253_402_300_800_000], pa.timestamp("ms"))}), tmp_path / "a.parquet")
    Output(read_table(tmp_path / "a.parquet", File()), tmp_path / "out.csv").write("p", np.array([0.5]))
    assert (tmp_path / "out.csv").read_text() == "until,p\n10000-01-01 00:00:00.000,0.5\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_long_copy_has_each_value_on_its_own_line(tmp_path, end):
    # With this padding, a line's break lies across the end of the first megabyte.
    lines = [f"id,{'n' * 12}", *(f"{row:07},é{'x' * 4}" for row in range(70_000))]
    Output(table_of(tmp_path, end.join(lines).encode()), tmp_path / "out.csv").write("p", np.arange(70_000) / 8)
    cells = ["p", *(row / 8 for row in range(70_000))]
    expected = end.join(f"{line},{cell}" for line, cell in zip(lines, cells, strict=True))
    assert (tmp_path / "out.csv").read_bytes() == expected.encode()
