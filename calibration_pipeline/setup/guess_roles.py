"""Which table holds the calls and which column plays each role, from names, types, keys and a sample."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from calibration_pipeline.checks.words import listed
from calibration_pipeline.config import Source
from calibration_pipeline.errors import InputError
from calibration_pipeline.files.words import HITS, MISSES, UNDECIDED, plain
from calibration_pipeline.setup import survey
from calibration_pipeline.warehouse.catalog import Relation, require_relation, split_name
from calibration_pipeline.warehouse.database import Database
from calibration_pipeline.warehouse.source.roles import NUMBERS, TIMES, WORDS

_SUBJECTS = "match(es)?|fixtures?|games?|events?|races?|questions?"
# For each role, the words that suggest it, the surest first.
_NAMES = {
    "confidence": ("confidence|conf|certainty", "probability|prob|proba|likelihood", "score|tier|stars"),
    "outcome": ("hit|correct|won|win|success|accurate|right", "outcome|result|verdict", "status|grade"),
    "settled": ("settled", "resolved|graded|finished|final"),
    "pick": ("pick", "selection|tip|prediction|predicted|choice|bet|side|call"),
    "model": ("model", "llm|agent|predictor|forecaster|tipster|engine|algorithm"),
    "match": (f"^({_SUBJECTS})( (id|uuid|key|ref|no|code))?$",),
    "settled_at": ("settled|settlement", "resolved|graded|verified|reviewed|finished|completed|ended|closed"),
    "starts_at": ("kickoff|kick off", f"starts?|begins?|commence|({_SUBJECTS}) (date|time|day)|played"),
    "created_at": ("created|predicted|made", "inserted|issued|generated|logged", "timestamp|ts|time|date|day|at|on"),
}
# Never guessed: the pipeline's own columns, and times that change whenever a row is edited.
_NEVER = re.compile("calibrated|calibration spare|updated|modified|deleted|expires")
# The share of a column's sampled values that must suit a role.
_MOST = 0.9


@dataclass(frozen=True)
class Guess:
    value: Any
    why: str


def ranked(role: str, names: Iterable[str]) -> list[str]:
    """The names that suggest a role, likeliest first.

    >>> ranked("confidence", ["homeScore", "confidence_calibrated", "config", "AIConfidence"])
    ['AIConfidence', 'homeScore']
    """
    words = {name: _words(name) for name in sorted(names, key=len) if not _NEVER.search(_words(name))}
    return [*dict.fromkeys(n for hint in _NAMES[role] for n in words if re.search(rf"\b({hint})\b", words[n]))]


def _words(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name).lower().strip()


def likely_table(tables: dict[str, list[str]]) -> str:
    found = [name for name, columns in tables.items() if ranked("confidence", columns) and ranked("outcome", columns)]
    # A table of matches often has a score and a result too.
    sure = [name for name in found if re.search("conf|certain|prob", ranked("confidence", tables[name])[0].lower())]
    found = sure or found
    if len(found) == 1:
        return found[0]
    if not tables:
        raise InputError("the database has no tables")
    problem = "several tables could hold" if found else "no table's column names suggest"
    raise InputError(f"{problem} the calls. Choose one with --table: {listed(found or [*tables], most=20)}.")


class Table:
    """A table, a sample of it, and the columns that have no role yet."""

    def __init__(self, db: Database, connection: sa.Connection, name: str) -> None:
        self.name = name
        self._enforces_types = db.dialect.enforces_types
        self.relation = require_relation(db, connection, name, "table")
        self.values = survey.sample(db, connection, self.relation)
        self.free = [*self.relation.columns]

    def take(self, role: str, fits: Callable[[str], object]) -> str:
        name = next(filter(fits, ranked(role, self.free)), "")
        self.claim(name)
        return name

    def claim(self, *names: str) -> None:
        self.free = [name for name in self.free if name not in names]

    def has_kind(self, *kinds: str) -> Callable[[str], bool]:
        return lambda name: self.relation.columns[name].kind in kinds

    def mostly(self, name: str, test: Callable[[Any], object]) -> bool:
        values = self.values[name]
        return sum(bool(test(value)) for value in values) >= _MOST * len(values)

    def is_flag(self, name: str) -> bool:
        return self.has_kind("boolean", *NUMBERS)(name) and self.mostly(name, lambda value: value in (0, 0.5, 1))

    def is_time(self, name: str) -> bool:
        if self._enforces_types:
            return self.has_kind(*TIMES)(name)
        # SQLite has no type for times: the pipeline reads numbers as Unix seconds and text as ISO 8601.
        spelling = r"\d{9,10}(\.|$)" if self.has_kind(*NUMBERS)(name) else r"\d{4}-\d\d-\d\d"
        return bool(self.values[name]) and self.mostly(name, lambda value: re.match(spelling, str(value)))

    def is_pick(self, name: str) -> bool:
        known = {pick.lower() for pick in (*Source().single_picks, *Source().two_way_picks)}
        return self.has_kind(*WORDS, "integer")(name) and self.mostly(name, lambda v: str(v).strip().lower() in known)

    def is_outcome(self, name: str) -> bool:
        return bool(self.is_flag(name) or self.outcome_words(name))

    def outcome_words(self, name: str) -> tuple[list[str], list[str], list[str]] | None:
        """A text column's words for a hit, for a miss and for neither, if it has the first two."""
        if not self.has_kind(*WORDS)(name):
            return None
        seen = sorted({value.strip().lower() for value in self.values[name]})
        hits = [word for word in seen if plain(word) in HITS]
        misses = [word for word in seen if plain(word) in MISSES]
        if not (hits and misses):
            return None
        return hits, misses, [word for word in seen if word not in hits + misses]


def guess_roles(
    db: Database, connection: sa.Connection, table: Table, given: dict[str, str], *, studies: bool = False
) -> dict[str, Guess]:
    """The keys of [source] that name columns. `given` are those that the user has named.

    With `studies`, only those that tier studies need.
    """
    for role, name in given.items():
        table.claim(table.relation.column(name, role).name)

    def required(role: str, fits: Callable[[str], object], why: str) -> Guess:
        if name := given.get(role) or table.take(role, fits):
            return Guess(name, f"given with --{role}" if role in given else why)
        raise InputError(
            f"cannot tell which column of {table.relation} is the {role}. "
            f"Name it with --{role}: {listed(table.free, most=30)}."
        )

    def optional(role: str, fits: Callable[[str], object], why: str, without: str) -> Guess:
        name = table.take(role, fits)
        return Guess(name, why if name else f"none found, so {without}")

    roles = {"id": _id(table)}
    roles["confidence"] = required("confidence", table.has_kind(*NUMBERS, *WORDS), "by its name and type")
    is_model = table.has_kind(*WORDS, "integer", "uuid")
    if studies:
        roles["outcome"] = Guess("", "the truth comes from verified samples, so there is no daily fit")
        return roles | {"model": optional("model", is_model, "by its name", "a change of model goes unnoticed")}
    roles["settled"] = optional("settled", table.is_flag, "a flag, by its name", "a call with an outcome is settled")
    roles["outcome"] = required("outcome", table.is_outcome, "by name and values")
    roles |= _outcome_values(table, roles["outcome"].value)
    roles["pick"] = optional("pick", table.is_pick, "its values are picks such as 1, X or 1X", "calls form one group")
    roles["model"] = optional(
        "model", is_model, "by its name; models that differ get their own maps", "all calls share one map"
    )
    roles["segment"] = Guess([], "not guessed; up to four columns, such as a league, whose values get maps too")
    return roles | _match_and_times(db, connection, table, by_model=bool(roles["model"].value))


def _id(table: Table) -> Guess:
    relation = table.relation
    usable = [*filter(table.has_kind("integer", "text", "uuid"), table.free)]
    usable.sort(key=lambda name: (not relation.columns[name].not_null, _words(name) != "id"))
    for name in usable:
        if relation.is_unique((name,)):
            return Guess(name, "a unique key")
    for name in usable:
        if _words(name) in ("id", "uuid", f"{_words(relation.name).removesuffix('s')} id"):
            return Guess(name, "by its name; no index vouches that it is unique")
    return Guess("", "no column is a unique key by itself")


def _outcome_values(table: Table, name: str) -> dict[str, Guess]:
    if not table.has_kind(*WORDS)(name):
        return {}
    if not (words := table.outcome_words(name)):
        raise InputError(
            f"cannot tell hits from misses in {name!r}, which holds {sorted(set(table.values[name]))[:10]}. "
            "Write calibration.toml yourself, with hit_values and miss_values under [source]."
        )
    hits, misses, others = words
    unknown = [repr(word) for word in others if plain(word) not in UNDECIDED]
    rest = f"any other word means no outcome; make sure that {listed(unknown)} should" if unknown else "likewise"
    return {"hit_values": Guess(hits, "seen in the sample"), "miss_values": Guess(misses, rest)}


def _match_and_times(db: Database, connection: sa.Connection, table: Table, *, by_model: bool) -> dict[str, Guess]:
    link = _link(db, connection, table)
    match: tuple[str, ...] = ()
    if link:
        match = link.columns
    elif column := table.take("match", table.has_kind(*WORDS, "integer", "uuid")):
        match = (column,)
    joined = Table(db, connection, link.table) if link else None
    times = {role: table.take(role, table.is_time) for role in ("settled_at", "starts_at", "created_at")}
    borrowed = {}
    for role in ("settled_at", "starts_at"):
        if joined and not times[role] and (name := joined.take(role, joined.is_time)):
            borrowed[role] = survey.dotted(joined.relation.name, name)
    times |= borrowed
    guesses = {role: Guess(name, "a time, by its name" if name else "none found") for role, name in times.items()}
    if not times["settled_at"]:
        stand_in = "the start" if times["starts_at"] else "created_at"
        guesses["settled_at"] = Guess(times["starts_at"], f"none found, so {stand_in} places a call in its window")
    join = {"join_table": Guess("", "no other table is needed")}
    if link and borrowed:
        join = {
            "join_table": Guess(link.table, "it has the match's times"),
            "join_key": Guess(_one(link.key), "its key"),
        }
    counted = "a model's latest call of each counts" if by_model else "only the latest call of each counts"
    why = counted if match else "none found, so every row counts"
    return {"match": Guess(_one(match), why), **join, **guesses}


def _link(db: Database, connection: sa.Connection, table: Table) -> survey.Link | None:
    """A key to a table of matches. Keys to models or users are passed over: deduping on one would drop most calls."""
    tables = survey.outline(db, connection)
    for link in survey.foreign_keys(db, connection, table.relation):
        named = ranked("match", [*link.columns, split_name(link.table)[-1]])
        timed = all(ranked(role, tables.get(link.table, [])) for role in ("settled_at", "starts_at"))
        if link.table != table.name and (named or timed):
            return link
    for column in ranked("match", table.free):
        stem = _words(column).split()[0]
        for name in tables:
            if name != table.name and _words(split_name(name)[-1]) in (stem, f"{stem}s", f"{stem}es"):
                other = require_relation(db, connection, name, "join_table")
                if other.schema == table.relation.schema and (key := _key_like(other, table.relation, column)):
                    return survey.Link((column,), name, (key,))
    return None


def _key_like(other: Relation, relation: Relation, column: str) -> str:
    named = (c for c in other.columns.values() if _words(c.name) in ("id", _words(column)))
    return next((c.name for c in named if other.is_unique((c.name,)) and c.kind == relation.columns[column].kind), "")


def _one(names: Iterable[str]) -> str | list[str]:
    """A key of one column is written without brackets."""
    names = [*names]
    return names if len(names) > 1 else "".join(names)
