"""Which table holds the calls and which column plays each role, from names, types, keys and a sample."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise, product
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
LOGPROB_NAMES = r"\b(log ?(probs?|probability|p|likelihood))\b"
LOGIT_NAMES = r"\b(logits?|log ?odds)\b"
_EVENTS = "fraud|fraudulent|chargeback|charged back|disputed?|churn(ed)?|converted|conversion|clicked|default(ed)?|spam"
# For each role, the words that suggest it, the surest first.
_NAMES = {
    "confidence": (
        "confidence|conf|certainty",
        "probability|prob|proba|likelihood",
        f"{LOGPROB_NAMES}|{LOGIT_NAMES}",
        "score|tier|stars",
    ),
    "outcome": ("hit|correct|won|win|success|accurate|right", "outcome|result|verdict", "status|grade"),
    "event": (_EVENTS, "label|target|actual|truth|y true"),
    "predicted": ("predicted|prediction|pred", "pick|answer|guess|output|choice"),
    "actual": ("actual|truth|true|gold", "correct|expected|reference|target|human|reviewed", "label|result|outcome"),
    "weight": ("weight|wt",),
    "settled": ("settled", "resolved|graded|finished|final"),
    "pick": ("pick", "selection|tip|prediction|predicted|choice|bet|side|call"),
    "model": ("model", "llm|agent|predictor|forecaster|tipster|engine|algorithm"),
    "match": (f"^({_SUBJECTS})( (id|uuid|key|ref|no|code))?$",),
    "settled_at": (
        "settled|settlement",
        "resolved|graded|verified|reviewed|finished|completed|ended|closed",
        "labell?ed|label|annotated|outcome|resolution|review|adjudicated|judged|confirmed|matured|truth|feedback",
        _EVENTS,
    ),
    "starts_at": ("kickoff|kick off", f"starts?|begins?|commence|({_SUBJECTS}) (date|time|day)|played"),
    "created_at": (
        "created|predicted|made|scored",
        "inserted|issued|generated|logged",
        "timestamp|ts|time|date|day|at|on",
    ),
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
    words = {name: words_of(name) for name in sorted(names, key=len) if not _NEVER.search(words_of(name))}
    return [*dict.fromkeys(n for hint in _NAMES[role] for n in words if re.search(rf"\b({hint})\b", words[n]))]


def words_of(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name).lower().strip()


def likely_table(tables: dict[str, list[str]]) -> str:
    scored = {name: columns for name, columns in tables.items() if ranked("confidence", columns)}
    found = [name for name, columns in scored.items() if ranked("outcome", columns)]
    found = found or [name for name, columns in scored.items() if ranked("event", columns) or ranked("actual", columns)]
    # A table of matches often has a score and a result too.
    sure = [
        name for name in found if re.search("conf|certain|prob|logit", ranked("confidence", tables[name])[0].lower())
    ]
    found = sure or found
    if len(found) == 1:
        return found[0]
    if not tables:
        raise InputError("the database has no tables")
    problem = "several tables could hold" if found else "no table's column names suggest"
    raise InputError(f"{problem} the calls. Choose one with --table: {listed(found or [*tables], most=20)}.")


class SampledTable:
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

    def is_class(self, name: str) -> bool:
        return self.has_kind(*WORDS, "integer", "boolean")(name) and not self.is_time(name)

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
    db: Database, connection: sa.Connection, table: SampledTable, given: dict[str, str], *, studies: bool = False
) -> dict[str, Guess]:
    """The keys of [source] that name columns. `given` are those that the user has named.

    With `studies`, only those that tier studies need.
    """
    for role, name in given.items():
        table.claim(table.relation.column(name, role).name)

    def optional(role: str, fits: Callable[[str], object], why: str, without: str) -> Guess:
        name = table.take(role, fits)
        return Guess(name, why if name else f"none found, so {without}")

    roles = {"id": _id(table)}
    confidence = given.get("confidence") or table.take("confidence", table.has_kind(*NUMBERS, *WORDS))
    if not confidence:
        raise _ask(table, "confidence", "--confidence")
    roles["confidence"] = Guess(
        confidence, "given with --confidence" if "confidence" in given else "by its name and type"
    )
    is_model = table.has_kind(*WORDS, "integer", "uuid")
    if studies:
        roles["outcome"] = Guess("", "the truth comes from verified samples, so there is no daily fit")
        return roles | {"model": optional("model", is_model, "by its name", "a change of model goes unnoticed")}
    roles["settled"] = optional("settled", table.is_flag, "a flag, by its name", "a call with an outcome is settled")
    roles |= _truth(table, given, roles["confidence"].value)
    roles["pick"] = optional("pick", table.is_pick, "its values are picks such as 1, X or 1X", "calls form one group")
    if "predicted" in roles:
        table.claim(roles["predicted"].value)  # only now, as it may be the pick too
    roles["model"] = optional(
        "model", is_model, "by its name; models that differ get their own maps", "all calls share one map"
    )
    roles["segment"] = Guess([], "not guessed; up to four columns, such as a league, whose values get maps too")
    if "weight" in given:
        roles["weight"] = Guess(given["weight"], "given with --weight")
    elif weights := [*filter(table.has_kind(*NUMBERS), ranked("weight", table.free))]:
        roles["weight"] = Guess("", f"not guessed; if each row stands for {weights[0]!r} calls, name that column here")
    return roles | _match_and_times(db, connection, table, by_model=bool(roles["model"].value))


def _ask(table: SampledTable, role: str, options: str) -> InputError:
    return InputError(
        f"cannot tell which column of {table.relation} is the {role}. "
        f"Name it with {options}: {listed(table.free, most=30)}."
    )


def _truth(table: SampledTable, given: dict[str, str], confidence: str) -> dict[str, Guess]:
    """The keys that say whether a call hit."""
    if compared := [role for role in given if role in ("predicted", "actual")]:
        return {role: Guess(given[role], f"given with --{role}") for role in compared}
    why = "given with --outcome" if "outcome" in given else "by name and values"
    name = given.get("outcome") or table.take("outcome", table.is_outcome)
    if not name and (pair := _pair(table)):
        predicted, actual = pair
        table.claim(actual)
        if not (table.is_outcome(actual) and _follows_from(table, predicted, confidence)):
            return {
                "predicted": Guess(predicted, f"by name and values; {confidence!r} must be the confidence in it"),
                "actual": Guess(actual, "a call hits where the two are equal, and has no outcome where this is blank"),
            }
        name = actual
        why = f"{predicted!r} only says whether {confidence!r} is high, so that is taken as the score of this event"
    if not name:
        name = table.take("event", lambda column: bool(table.values.get(column)) and table.is_outcome(column))
        why = f"by name and values; make sure that a higher {confidence!r} makes it likelier"
    if not name:
        raise _ask(table, "outcome", "--outcome, or name a prediction and the truth with --predicted and --actual")
    return {"outcome": Guess(name, why)} | _outcome_values(table, name)


def _pair(table: SampledTable) -> tuple[str, str] | None:
    """Columns that are named like a prediction and its truth, and mostly hold the same values."""
    predictions = [*filter(table.is_class, ranked("predicted", table.free))]
    for predicted, actual in product(predictions, filter(table.is_class, ranked("actual", table.free))):
        said = set(table.values[predicted])
        truths = [value for value in table.values[actual] if value != ""]
        # Some names suggest both roles. "predicted_label" is never the truth, and "true_answer" never the prediction.
        is_prediction = predicted == actual or re.search(rf"\b({_NAMES['predicted'][0]})\b", words_of(actual))
        is_truth = re.search(rf"\b({'|'.join(_NAMES['actual'][:2])})\b", words_of(predicted))
        if not (is_prediction or is_truth) and 2 * sum(value in said for value in truths) > len(truths):
            return predicted, actual
    return None


def _follows_from(table: SampledTable, predicted: str, confidence: str) -> bool:
    """Whether a prediction of two classes is the score cut at a threshold: sorted by score, it seldom changes."""
    classes = table.values[predicted]
    scores = table.values[confidence]
    # The sample's columns line up only if neither has lost a null.
    if len(set(classes)) != 2 or len(classes) != len(scores) or not table.has_kind(*NUMBERS)(confidence):
        return False
    numbers = [(score, name) for score, name in zip(scores, classes, strict=True) if not isinstance(score, str | bytes)]
    ordered = [name for _, name in sorted(numbers, key=lambda pair: pair[0])]
    return sum(one != other for one, other in pairwise(ordered)) <= 1 + 0.1 * min(Counter(classes).values())


def _id(table: SampledTable) -> Guess:
    relation = table.relation
    usable = [*filter(table.has_kind("integer", "text", "uuid"), table.free)]
    usable.sort(key=lambda name: (not relation.columns[name].not_null, words_of(name) != "id"))
    for name in usable:
        if relation.is_unique((name,)):
            return Guess(name, "a unique key")
    for name in usable:
        if words_of(name) in ("id", "uuid", f"{words_of(relation.name).removesuffix('s')} id"):
            return Guess(name, "by its name; no index vouches that it is unique")
    return Guess("", "no column is a unique key by itself")


def _outcome_values(table: SampledTable, name: str) -> dict[str, Guess]:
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


def _match_and_times(
    db: Database, connection: sa.Connection, table: SampledTable, *, by_model: bool
) -> dict[str, Guess]:
    link = _link(db, connection, table)
    match: tuple[str, ...] = ()
    if link:
        match = link.columns
    elif column := table.take("match", table.has_kind(*WORDS, "integer", "uuid")):
        match = (column,)
    joined = SampledTable(db, connection, link.table) if link else None
    # "fraud_scored_at" dates the call. "label_created_at" dates the label, as "reviewed_at" does.
    of_call = re.compile(r"\b(predicted|scored?)\b")
    of_label = [name for name in ranked("settled_at", table.free) if not of_call.search(words_of(name))]
    times = {"settled_at": next(filter(table.is_time, of_label), "")}
    table.claim(*of_label)
    times |= {role: table.take(role, table.is_time) for role in ("starts_at", "created_at")}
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
            "join_key": Guess(_as_setting(link.key), "its key"),
        }
    counted = "a model's latest call of each counts" if by_model else "only the latest call of each counts"
    why = counted if match else "none found, so every row counts"
    return {"match": Guess(_as_setting(match), why), **join, **guesses}


def _link(db: Database, connection: sa.Connection, table: SampledTable) -> survey.Link | None:
    """A key to a table of matches. Keys to models or users are passed over: deduping on one would drop most calls."""
    tables = survey.outline(db, connection)
    for link in survey.foreign_keys(db, connection, table.relation):
        named = ranked("match", [*link.columns, split_name(link.table)[-1]])
        timed = all(ranked(role, tables.get(link.table, [])) for role in ("settled_at", "starts_at"))
        if link.table != table.name and (named or timed):
            return link
    for column in ranked("match", table.free):
        stem = words_of(column).split()[0]
        for name in tables:
            if name != table.name and words_of(split_name(name)[-1]) in (stem, f"{stem}s", f"{stem}es"):
                other = require_relation(db, connection, name, "join_table")
                if other.schema == table.relation.schema and (key := _key_like(other, table.relation, column)):
                    return survey.Link((column,), name, (key,))
    return None


def _key_like(other: Relation, relation: Relation, column: str) -> str:
    named = (c for c in other.columns.values() if words_of(c.name) in ("id", words_of(column)))
    return next((c.name for c in named if other.is_unique((c.name,)) and c.kind == relation.columns[column].kind), "")


def _as_setting(names: Iterable[str]) -> str | list[str]:
    """A key of one column is written without brackets."""
    names = [*names]
    return names if len(names) > 1 else "".join(names)
