"""The commands that can follow a study. They depend on where its rows came from, and on whether it is saved."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from calibration_pipeline.checks.words import GUIDES
from calibration_pipeline.config import Settings
from calibration_pipeline.tiers.reviews import Study
from calibration_pipeline.tiers.sheets import Sheet

_SOME_FILE = "FILE"
"""Stands in a command for a file whose name is not known."""


@dataclass(frozen=True)
class NextSteps:
    """Each is an instruction with no full stop."""

    new_study: str
    top_up: str = ""
    """A command. Empty where none would work."""
    no_top_up: str = ""
    """What to do instead, if not a new study."""
    after_top_up: str = ""
    save: str = ""
    """Empty for a study that is saved, or cannot be."""

    @property
    def more_verdicts(self) -> str:
        """The action of `tier_min_n`, with the command that suits this study."""
        if self.top_up:
            return f"{GUIDES['tier_min_n'].action}: {self.top_up}"
        return self.no_top_up or self.new_study


@dataclass(frozen=True)
class Invocation:
    """How `calibrate study` was called."""

    paths: Sequence[str]
    options: Sequence[str]
    """Those that say how to read the sheets."""
    config: Sequence[str]
    has_database: bool


def command(*words: str) -> str:
    return f"`{shlex.join(['calibrate', *words])}`"


def after_saving(key: str, settings: Settings, drawn_with: Sequence[str] = (), config: Sequence[str] = ()) -> NextSteps:
    """For the study in force. Its key is empty if there is none."""
    options = [*([] if _names_a_file(drawn_with) else drawn_with), *config]
    new_study = _new_study(options, [*config, "--save"])
    if not key or Study(key).too_old(settings):
        return NextSteps(new_study)
    more = _unused("more")
    top_up = command("sample", *options, "--top-up", "--out", more)
    return NextSteps(new_study, top_up, after_top_up=command("study", more, *config, "--save"))


def before_saving(study: Study, sheets: Sequence[Sheet], settings: Settings, called: Invocation) -> NextSteps:
    drawn_with = next((sheet.drawn_with for sheet in sheets if sheet.drawn_with is not None), None)
    if drawn_with is None:
        drawn_with = _guess_the_draw(sheets[0], settings, called)
    options = [*drawn_with, *called.config]
    new_study = _new_study(options, called.config)
    if study.too_old(settings):
        return NextSteps(new_study)
    save = _save(sheets, called, from_file=_names_a_file(drawn_with))
    if called.options:
        # `sample --earlier` has no options for reading a sheet.
        instead = "Verify more random rows and add them to the sheet, since `--top-up` reads only the usual columns"
        return NextSteps(new_study, no_top_up=instead, save=save)
    more = _unused("more")
    earlier = [word for path in called.paths for word in ("--earlier", path)]
    top_up = command("sample", *options, "--top-up", *earlier, "--out", more)
    if drawn_with[:1] == [_SOME_FILE]:
        top_up += f" ({_SOME_FILE} holds the model's rows)"
    return NextSteps(new_study, top_up, after_top_up=command("study", *called.paths, more, *called.config), save=save)


def _guess_the_draw(sheet: Sheet, settings: Settings, called: Invocation) -> list[str]:
    """For a sheet that does not say how it was drawn."""
    words = [] if called.has_database else [_SOME_FILE]
    if not settings.scale.tiers:
        words += ["--scale", "tiers"]
    segment = sheet.segment_by
    if segment is None and "segment" in sheet.roles:
        segment = settings.source.segment_by or "segment"
    if segment and segment != settings.source.segment_by:
        words += ["--segment", segment]
    return words


def _names_a_file(drawn_with: Sequence[str]) -> bool:
    return bool(drawn_with) and not drawn_with[0].startswith("--")


def _save(sheets: Sequence[Sheet], called: Invocation, *, from_file: bool) -> str:
    lead = "These routes are not in force until they are saved"
    if from_file or not called.has_database:
        return f"{lead}, and `--save` needs the rows in a database: `calibrate init --scale tiers` sets that up"
    if any("id" not in sheet.roles for sheet in sheets):
        return f"{lead}. Give the sheet a column `id`, which ties it to the table's rows, and add `--save`"
    return f"{lead}: {command('study', *called.paths, *called.options, *called.config, '--save')}"


def _new_study(drawing: Sequence[str], studying: Sequence[str]) -> str:
    sheet = _unused("sheet")
    draw = command("sample", *drawing, "--out", sheet)
    return f"Run {draw}, have it filled, then run {command('study', sheet, *studying)}"


def _unused(stem: str) -> str:
    """`sample` refuses a name that exists."""
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.xlsx" for number in count(1))
    return next(name for name in names if not Path(name).exists())
