"""A table's columns found by role and read into one typed frame."""

from dataclasses import dataclass

import pandas as pd

from calibration_pipeline.config import Settings, Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.columns import Column
from calibration_pipeline.files.labels import read_labels
from calibration_pipeline.files.outcomes import compare, read_outcomes, read_weights
from calibration_pipeline.files.tables import Table
from calibration_pipeline.files.times import times
from calibration_pipeline.files.words import is_blank, match_keys, settled_flags, texts
from calibration_pipeline.stats.call_counts import SEGMENT
from calibration_pipeline.stats.scales import Floats

# The optional roles, and what names each one's column.
OPTIONS = {
    "settled": "source.settled",
    "match": "--match",
    "pick": "--pick",
    "model": "--model",
    "segment": "--segment",
    "created_at": "--time",
    "settled_at": "source.settled_at",
    "starts_at": "source.starts_at",
}
_NO_OUTCOME = "--outcome, or name a prediction and the truth with --predicted and --actual"


@dataclass(frozen=True)
class Calls:
    """One row for each row of the table, in order, with a column for each role that the table has."""

    frame: pd.DataFrame
    notes: list[str]
    columns: dict[str, str]


def read_calls(table: Table, settings: Settings) -> Calls:
    refuse_where(settings)
    source = settings.source
    confidence = table.require(source.confidence, "--confidence")
    truth = truth_columns(table, source)
    if not truth:
        table.require(source.outcome or "outcome", _NO_OUTCOME)
    optional = {role: columns for role in OPTIONS if (columns := _find(table, source, role))}
    hits, outcome_notes = read_hits(truth, confidence, source)
    labels, notes = read_labels(confidence, settings, hits)
    notes += outcome_notes
    frame: dict[str, object] = {"confidence": labels, "outcome": hits}
    found = {"confidence": [confidence]} | {role: [column] for role, column in truth.items()} | optional
    if source.weight:
        found["weight"] = [weight_column(table, source)]
        frame["weight"], weight_notes = read_weights(found["weight"][0], hits)
        notes += weight_notes
    for role, columns in optional.items():
        if role == "segment":
            frame |= {SEGMENT + column.name: texts(column) for column in columns}
        else:
            frame[role] = _read(role, columns, settings.window.timezone)
    names = {role: ", ".join(column.name for column in columns) for role, columns in found.items()}
    return Calls(pd.DataFrame(frame, copy=False), table.grid.notes + notes, names)


def truth_columns(table: Table, source: Source) -> dict[str, Column]:
    """By role: the outcome, or the prediction and what it is compared with. Empty if the table has no outcome."""
    if source.predicted:
        names = {"predicted": source.predicted, "actual": source.actual}
        return {role: table.require(_in_the_file(table, name), f"--{role}") for role, name in names.items()}
    outcome = table.column_for(_NO_OUTCOME, source.given("outcome") or None, source.outcome, "correct", "outcome")
    return {"outcome": outcome} if outcome else {}


def read_hits(truth: dict[str, Column], confidence: Column, source: Source) -> tuple[Floats, list[str]]:
    if "outcome" in truth:
        return read_outcomes(truth["outcome"], source.hit_values, source.miss_values)
    return compare(truth["predicted"], truth["actual"], ~is_blank(confidence))


def refuse_where(settings: Settings) -> None:
    if settings.source.where:
        raise InputError("source.where is SQL for the database and cannot filter a file; use settings without it")


def weight_column(table: Table, source: Source) -> Column:
    return table.require(_in_the_file(table, source.weight), "--weight")


def segment_columns(table: Table, source: Source) -> list[Column]:
    return [table.require(_in_the_file(table, name), OPTIONS["segment"]) for name in source.segment]


def _in_the_file(table: Table, name: str) -> str:
    """The settings of a database may put a table before the column."""
    return name if table.find(name) else name.rpartition(".")[2]


def _find(table: Table, source: Source, role: str) -> list[Column]:
    if role == "segment":
        return segment_columns(table, source)
    if role == "match" and "match" in source.model_fields_set:
        return [table.require(name, OPTIONS[role]) for name in source.match]
    usual = source.match[0] if role == "match" else Source.model_fields[role].default
    given = source.given(role)
    found = table.column_for(OPTIONS[role], given and _in_the_file(table, given), _in_the_file(table, usual))
    return [found] if found else []


def _read(role: str, columns: list[Column], timezone: str) -> object:
    if role == "match":
        return match_keys(columns)
    if role == "settled":
        return settled_flags(columns[0])
    if role.endswith("_at"):
        return times(columns[0], timezone, end_of_day=role == "starts_at")
    return texts(columns[0], keys=role == "pick")
