"""Options that several commands share, and how a command ends."""

import json
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from calibration_pipeline.dates import parse_date
from calibration_pipeline.errors import InputError

if TYPE_CHECKING:
    from calibration_pipeline.config import Settings
    from calibration_pipeline.results import ListedFit, Report, Result
    from calibration_pipeline.warehouse.database import Database

R = TypeVar("R", bound="Result")


def date_option(flag: str, description: str) -> Any:
    return typer.Option(flag, parser=parse_date, metavar="DATE", help=description)


def _of_the_data(description: str) -> Any:
    return typer.Option(help=description, rich_help_panel="Columns and scale (these override the settings)")


def _of_the_file(description: str) -> Any:
    return typer.Option(help=description, rich_help_panel="For a file that can be read in two ways")


SCALES = "Levels such as 1-10, a range such as 0.0-10.0, percent, probability, logprob, logit, score or tiers."

Config = Annotated[Path | None, typer.Option(help="Settings file; else CALIBRATION_CONFIG or ./calibration.toml.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]
Html = Annotated[Path | None, typer.Option(help="Also write a self-contained HTML report here.")]
TargetAccuracy = Annotated[
    float | None, typer.Option(help="Find the lowest confidence from which calls are this accurate, such as 0.95.")
]
FitDate = Annotated[date, typer.Argument(parser=parse_date, metavar="DATE", help="A fit date.")]
MaybeFitDate = Annotated[date | None, typer.Argument(parser=parse_date, metavar="[DATE]", help="A fit date.")]
File = Annotated[Path | None, typer.Argument(help="CSV, TSV, xlsx, Parquet or JSON Lines; else the database.")]

Confidence = Annotated[str | None, _of_the_data("The confidence label.")]
Outcome = Annotated[str | None, _of_the_data("Whether the call hit.")]
Predicted = Annotated[str | None, _of_the_data("In place of --outcome: the prediction that the confidence is in.")]
Actual = Annotated[str | None, _of_the_data("The truth: a hit where it equals --predicted, no outcome where blank.")]
Weight = Annotated[str | None, _of_the_data("How many calls each row stands for, if the rows are a sample.")]
LabelDelayDays = Annotated[
    int | None, typer.Option(help="Count a call only once it is this old, if hits are known sooner than misses.")
]
Match = Annotated[list[str] | None, _of_the_data("What was predicted; several with commas, or repeat the option.")]
Pick = Annotated[str | None, _of_the_data("The pick, which splits single from two-way calls.")]
Model = Annotated[str | None, _of_the_data("Who made the call.")]
Time = Annotated[str | None, _of_the_data("When the call was made.")]
Segment = Annotated[list[str] | None, _of_the_data("Gives each of its values a map; several with commas.")]
Scale = Annotated[str | None, _of_the_data(SCALES)]
Dedupe = Annotated[str | None, _of_the_data("Which call of a match counts: latest, earliest or none.")]
HitValues = Annotated[list[str] | None, _of_the_data("Outcomes that mean a hit.")]
MissValues = Annotated[list[str] | None, _of_the_data("Outcomes that mean a miss.")]
Encoding = Annotated[str | None, _of_the_file("Such as utf-8 or cp1252.")]
Separator = Annotated[str | None, _of_the_file("Between cells.")]
Decimal = Annotated[str | None, _of_the_file('The decimal mark: "." or ",".')]
DateOrder = Annotated[str | None, _of_the_file("dmy or mdy.")]
Sheet = Annotated[str | None, _of_the_file("The worksheet's name.")]

_COLUMNS = ("confidence", "outcome", "predicted", "actual", "weight", "match", "pick", "model", "time", "segment")
_SECTIONS = {
    "source": (*_COLUMNS, "scale", "dedupe", "hit_values", "miss_values"),
    "file": ("encoding", "separator", "decimal", "date_order", "sheet"),
    "checks": ("min_bucket_n", "min_model_n"),
    "window": ("train_days", "holdout_days", "label_delay_days"),
}


def settings_from(context: typer.Context) -> "Settings":
    """The settings file, overridden by those of the command's options that stand for a setting."""
    from calibration_pipeline.config import load_settings

    given = {name: value for name, value in context.params.items() if value not in (None, (), [])}
    for name in {"match", "segment", "hit_values", "miss_values"} & given.keys():
        given[name] = split_at_commas(given[name])
    sections = {
        section: {"created_at" if name == "time" else name: given[name] for name in names if name in given}
        for section, names in _SECTIONS.items()
    }
    return load_settings(config_path(context)).replace(**sections)


def split_at_commas(values: Sequence[str] | None) -> list[str]:
    """The values of an option that may be repeated, or hold several."""
    return [part.strip() for value in values or () for part in value.split(",") if part.strip()]


def config_path(context: typer.Context) -> Path | None:
    """--config may stand before the command or after it."""
    path = context.params.get("config") or context.find_root().params.get("config")
    return Path(path) if path else None


@contextmanager
def connect(settings: "Settings") -> Iterator["Database"]:
    from calibration_pipeline.config import database_url

    url = database_url()  # before the slow import, so that a missing URL is reported at once
    from calibration_pipeline.warehouse.database import Database

    with Database(url, settings.publish) as db:
        yield db


def check_destination(path: Path | None, *others: Path | None) -> None:
    """Refuse a path that cannot be written, or that is one of the `others`, before any work is done."""
    if path and (path.is_dir() or not path.resolve().parent.is_dir()):
        raise InputError(f"cannot write {path}: it must be a file in a folder that exists")
    if path and any(other and path.resolve() == other.resolve() for other in others):
        raise InputError(f"will not write over {path}; choose another name")


def check_report(path: Path | None, *others: Path | None) -> None:
    check_destination(path, *others)
    if path and path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"will not write over {path}, which is not an HTML file; choose another name")


def write_html(path: Path | None, report: "Report", trend: Sequence["ListedFit"] = ()) -> None:
    if path:
        from calibration_pipeline.report.html import render_html

        path.write_text(render_html(report, trend), encoding="utf-8")


@contextmanager
def _ending_on_a_closed_pipe() -> Iterator[None]:
    """As other commands do under `| head`. Typer and Rich would exit 1, which here means a failed check."""
    number = getattr(signal, "SIGPIPE", signal.SIGTERM)  # Windows has none
    before = signal.signal(number, signal.SIG_DFL)
    try:
        yield
        sys.stdout.flush()
    finally:
        signal.signal(number, before)


def finish(report: R, as_json: bool, show: Callable[[R], None], failure: int = 1) -> NoReturn:
    with _ending_on_a_closed_pipe():
        if as_json:
            print(json.dumps(report.dump(), indent=2, allow_nan=False))
        else:
            show(report)
    raise typer.Exit(failure if report.failed else 0)
