"""Draft calibration.toml from a read-only look at the database, with the evidence for each setting beside it."""

import textwrap
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
import sqlalchemy as sa
import tomlkit

from calibration_pipeline.config import URL_VARIABLE, Settings, Target, Tiers, parse_settings
from calibration_pipeline.errors import DatabaseError, InputError
from calibration_pipeline.results import Result
from calibration_pipeline.setup import readiness, survey
from calibration_pipeline.setup.guess_roles import Guess, SampledTable, guess_roles, likely_table, ranked
from calibration_pipeline.setup.guess_scale import numeric_scale, tier_names
from calibration_pipeline.setup.guess_windows import Sizing, size_windows
from calibration_pipeline.stats.scales import DEFAULT_TIERS
from calibration_pipeline.steps.arrivals import latest_arrivals
from calibration_pipeline.tiers.strata import tier_source
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.history.store import find_store
from calibration_pipeline.warehouse.publish.hazards import write_hazards
from calibration_pipeline.warehouse.publish.target import choose_target
from calibration_pipeline.warehouse.source.roles import NUMBERS, WORDS, SourceTable

TABLE_CAUTION = (
    "Each publish changes the table's column list, so an application that relies on a prepared SELECT *, on COPY or "
    'INSERT with no list of columns, or on writing at REPEATABLE READ without retrying, needs target = "view".'
)

Sections = dict[str, dict[str, Guess]]


@dataclass(frozen=True)
class Proposal:
    sections: Sections
    warnings: list[str]
    fit_date: date
    """The date that the windows suit."""

    def toml(self) -> str:
        lines = _comment(f'Drafted by `calibrate init`. "" means "no such column". {URL_VARIABLE} names the database.')
        for warning in self.warnings:
            lines += _comment(warning)
        for section, guesses in self.sections.items():
            lines += ["", f"[{section}]"]
            for key, guess in guesses.items():
                setting = tomlkit.dumps({key: guess.value}).rstrip("\n")
                comment = _comment(guess.why)
                if len(comment) == 1 and len(setting + comment[0]) < 100:
                    lines.append(f"{setting}  {comment[0]}")
                else:
                    lines += [*comment, setting]
        return "\n".join(lines) + "\n"

    def report(self, path: str, next_commands: list[str]) -> "Drafted":
        return Drafted(
            path=path,
            settings=_values(self.sections),
            reasons={name: {key: guess.why for key, guess in keys.items()} for name, keys in self.sections.items()},
            warnings=self.warnings,
            fit_date=self.fit_date,
            next=next_commands,
        )


@dataclass(frozen=True, kw_only=True)
class Drafted(Result):
    """What `init` reports."""

    path: str
    settings: dict[str, dict[str, str | int | bool | list[str] | list[float]]]
    reasons: dict[str, dict[str, str]]
    warnings: list[str]
    fit_date: date
    next: list[str]
    """The commands to run."""


def propose(
    db: Database, name: str | None, scale: str | None, given: dict[str, str], target: Target | None = None
) -> Proposal:
    """`name`, `scale`, `target` and the `given` columns are the user's answers; the rest is inferred."""
    warnings = []
    with db.transaction(read_only=True) as connection:
        table = SampledTable(db, connection, name or likely_table(survey.outline(db, connection)))
        why = "given with --table" if name else "it has columns named like a confidence and an outcome"
        roles = {"table": Guess(table.name, why)} | guess_roles(db, connection, table, given)
        roles["scale"], tiers = _scale(connection, table, roles["confidence"].value, scale)
        sections = {"source": roles}
        if tiers:
            sections["tiers"] = tiers
        source = SourceTable(db, connection, _settings(sections))
        hazards = [*write_hazards(connection, source), *readiness.isolation_hazards(connection, source)]
        if source.filtered_by_policy(connection):
            roles["row_security"] = Guess(True, "count only the rows that this role may see")
            warnings.append("Row-level security may hide calls from this role, and those are left out of every fit.")
    if source.id is None:
        warnings.append("Publishing needs source.id, a unique column that is never null. `calibrate audit` does not.")
    sections["window"], sizing = _window(db, sections)
    sections["map"] = {
        "follow": Guess(source.settings.map.follow, "the default; false publishes the train window's map as it is")
    }
    chosen = _target(db, _settings(sections), target, hazards)
    if chosen.value == "table" and hazards:
        warnings.append(f"The table is not safe to write to: {'; '.join(hazards)}.")
    return Proposal(sections | {"publish": {"target": chosen}}, warnings + sizing.warnings, sizing.fit_date)


def _window(db: Database, sections: Sections) -> tuple[dict[str, Guess], Sizing]:
    """The keys of [window]. Withdraws source.settled_at if it turns out to date one outcome only."""
    roles = sections["source"]
    with db.transaction(read_only=True) as connection:
        # Windows are not sized yet, so the look reaches as far as long ones would.
        source = SourceTable(db, connection, _settings(sections).replace(window={"train_days": 365}))
        outcomes = survey.outcomes(connection, source)
    arrivals = latest_arrivals(source)
    if outcomes.only_one_is_dated and source.created_at is not None:
        why = f"{roles['settled_at'].value!r} dates only one of the outcomes, so created_at places a call in its window"
        roles["settled_at"] = Guess("", why)
    delay = {}
    if arrivals.delay_days:
        delay["label_delay_days"] = Guess(arrivals.delay_days, f"a call counts once it is this old. {arrivals.finding}")
    settings = _settings(sections | {"window": delay})
    sizing = size_windows(db, settings, outcomes, arrivals.as_of)
    return {
        "train_days": Guess(sizing.train_days, sizing.why),
        "holdout_days": Guess(
            sizing.holdout_days,
            f"the {'last mature days' if delay else 'days before the fit date'}, "
            "on which the method is replayed and scored",
        ),
        **delay,
        "timezone": Guess(settings.window.timezone, "the default; days, and times with no zone, are read in it"),
    }, sizing


def _target(db: Database, settings: Settings, given: Target | None, hazards: list[str]) -> Guess:
    if given:
        target = given
        why = "given with --target"
    else:
        try:
            store = find_store(db, settings)
            with db.transaction(read_only=True) as connection:
                target = choose_target(connection, settings, store)
        except (DatabaseError, InputError) as error:
            raise InputError(
                f"give --target table or --target view; the history does not tell which: {error}"
            ) from None
        why = "the source has this target already" if store else "the default"
    if target == "table":
        return Guess(target, f"{why}. {TABLE_CAUTION}")
    if hazards:
        return Guess(target, f"{why}; the table is not safe to write to: {'; '.join(hazards)}")
    return Guess(target, f'{why}; "table" would store the dated columns on the table. {TABLE_CAUTION}')


def propose_for_studies(db: Database, name: str, given: dict[str, str], outcome: str | None) -> Proposal | None:
    """Settings for tier studies alone. None if the table has an outcome, unless `outcome` is ""."""
    with db.transaction(read_only=True) as connection:
        table = SampledTable(db, connection, name)
        if outcome is None and any(map(table.is_outcome, ranked("outcome", table.free))):
            return None
        roles = {"table": Guess(name, "given with --table"), "scale": Guess("tiers", "given with --scale")}
        roles |= guess_roles(db, connection, table, given, studies=True)
        settings = _settings({"source": roles})
        tier_source(db, connection, settings)  # refuses what `sample` would
    return Proposal({"source": roles}, [], settings.window.today())


def _scale(
    connection: sa.Connection, table: SampledTable, column: str, given: str | None
) -> tuple[Guess, dict[str, Guess]]:
    """source.scale, and the keys of [tiers] if the defaults will not do."""
    if given:
        return Guess(given, "given with --scale"), {}
    if table.has_kind(*NUMBERS)(column):
        return Guess(*numeric_scale(column, table.values[column])), {}
    if not table.has_kind(*WORDS)(column):
        declared = table.relation.columns[column].declared
        raise InputError(f"{column!r} has the type {declared}; a confidence must be a number, text or an enum")
    names, why = tier_names(column, table.values[column], survey.enum_labels(connection, table.relation, column))
    if names == [tier for tier in DEFAULT_TIERS if tier in names]:
        return Guess("tiers", why), {}
    usual = Tiers()
    lowest, middle, highest = usual.routes
    bounds = np.linspace(usual.bounds[-1], usual.bounds[0], len(names) - 1)[::-1].round(3).tolist()
    return Guess("tiers", why), {
        "names": Guess(names, "lowest first"),
        "bounds": Guess(bounds, "placeholders: the accuracies at which one tier gives way to the next"),
        "routes": Guess([lowest, *[middle] * (len(names) - 2), highest], "placeholders: one for each tier"),
    }


def _settings(sections: Sections) -> Settings:
    return parse_settings(_values(sections))


def _values(sections: Sections) -> dict[str, dict[str, Any]]:
    return {name: {key: guess.value for key, guess in keys.items()} for name, keys in sections.items()}


def _comment(text: str) -> list[str]:
    """A name in the text may hold a line break or another character that TOML forbids in a comment."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    return textwrap.wrap(printable, 100, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)
