"""What the rest of the package may ask of a database without knowing which one it is."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from calibration_pipeline.config import Publish
from calibration_pipeline.errors import DatabaseError
from calibration_pipeline.warehouse.dialect.relations import Column, Relation
from calibration_pipeline.warehouse.dialect.statements import (
    Expression,
    Row,
    Select,
)

if TYPE_CHECKING:
    import pyarrow as pa


class Dialect(ABC):
    """Connections, transactions and errors."""

    catalog: "Catalog"
    expressions: "Expressions"
    default_schema: str | None
    enforces_types: bool
    """Whether a column holds only values of its declared type. SQLite lets any column hold anything."""
    replaces_views: bool
    """Whether a view is changed in place, keeping its grants and dependents. If not, it is dropped and made again."""

    @abstractmethod
    def open(self, url: str, limits: Publish) -> tuple[str, sa.Engine]:
        """The database's name for messages, which holds no password, and an engine that has not connected yet."""

    @abstractmethod
    def begin(self, connection: sa.Connection, read_only: bool, wait_seconds: float, settings: dict[str, str]) -> None:
        """Start a transaction. `settings` are PostgreSQL's; SQLite ignores them."""

    @abstractmethod
    def translate_error(self, error: sa.exc.DBAPIError, database: str) -> DatabaseError:
        """The driver's error as one readable message, of a class that says whether a retry can help."""

    @abstractmethod
    def cancelled_by(self, event: threading.Event, connection: sa.Connection) -> AbstractContextManager[None]:
        """For work in a thread, which no signal reaches: its statement ends when another thread sets the event."""

    def read_typed(
        self, connection: sa.Connection, query: str, types: "Mapping[str, pa.DataType]"
    ) -> "Iterator[pa.Table]":
        """A query's many rows, in batches. `types` has an entry for each of its columns."""
        import pyarrow as pa

        result = connection.exec_driver_sql(query)
        names = list(result.keys())
        for rows in result.partitions(10_000):
            columns = zip(names, zip(*rows, strict=True), strict=True)
            yield pa.table({name: pa.array(values).cast(types[name]) for name, values in columns})

    @abstractmethod
    def advisory_lock(self, connection: sa.Connection, kind: int, key: int, shared: bool) -> None:
        """Take a lock that is held until the transaction ends."""

    @abstractmethod
    def now(self, connection: sa.Connection) -> datetime:
        """The server's clock in UTC: the one that workers on different hosts agree on."""

    @abstractmethod
    def own(self, name: str) -> tuple[str | None, str]:
        """The schema and name of one of the pipeline's objects."""

    @abstractmethod
    def create_schema(self, connection: sa.Connection) -> None:
        """Make the place for the pipeline's objects, unless it exists."""

    @abstractmethod
    def indexable(self, name: str) -> str:
        """A segment's or model's name in a form that an index accepts."""

    @abstractmethod
    def upsert(self, table: sa.Table, columns: Iterable[str]) -> sa.Insert:
        """An INSERT that updates `columns` where the primary key is taken."""

    @abstractmethod
    def view_definition(self, connection: sa.Connection, name: str, query: str, existing: Relation | None) -> str:
        """The statement that defines a view. `name` is quoted already."""


class Catalog(ABC):
    """What the database knows about its tables. Nothing here writes."""

    @abstractmethod
    def find_relation(self, connection: sa.Connection, schema: str | None, name: str) -> Relation | None:
        """A table or view. With no schema, the one that the bare name means in a query."""

    @abstractmethod
    def find_own_view(
        self, connection: sa.Connection, schema: str | None, name: str, dated_prefix: str
    ) -> Relation | None:
        """One of the pipeline's views, even a broken one. It lists at least the dated columns."""

    @abstractmethod
    def table_names(self, connection: sa.Connection) -> list[str]:
        """Tables and views, with a schema only where a query would need one.

        The pipeline's own are among them where no schema sets them apart.
        """

    @abstractmethod
    def all_columns(self, connection: sa.Connection) -> Sequence[Sequence[str]]:
        """The schema (empty where a query needs none), table and name of every column of those tables and views."""

    @abstractmethod
    def foreign_key_columns(self, connection: sa.Connection, relation: Relation) -> list[Row]:
        """For each column of each foreign key: the key's id, the schema and table referred to, and the two columns."""

    @abstractmethod
    def sampling_condition(self, connection: sa.Connection, relation: Relation, about: int) -> str:
        """SQL that keeps `about` so many rows from all over a table; "" to keep them all."""

    @abstractmethod
    def hides_rows(self, connection: sa.Connection, relation: Relation) -> bool:
        """Whether row-level security shows this role only a part of the table."""

    @abstractmethod
    def columns_in_use(
        self, connection: sa.Connection, relation: Relation, source_table: str, own_views: Select
    ) -> set[str]:
        """Columns that a user has built something on. `own_views` selects the names of the pipeline's views."""

    @abstractmethod
    def update_hazards(
        self, connection: sa.Connection, relation: Relation, ours: list[str], dated_prefix: str
    ) -> list[str]:
        """Reasons not to add and update columns. Ours are those listed, or else known by their prefix."""


class Expressions(ABC):
    """Pieces of SQL. Some end up in views, whose text is stored as a digest: rewording one redefines those views."""

    @abstractmethod
    def bytewise(self, text: Expression) -> Expression:
        """Text that compares by its bytes, which is quicker than by a language's rules."""

    @abstractmethod
    def map_key(self, segment: Expression) -> Expression:
        """A segment's name in the collation of the stored maps' index. In any other, a lookup reads every map."""

    @abstractmethod
    def indexable(self, name: Expression) -> Expression:
        """`Dialect.indexable` in SQL, in the collation of the history's indexes."""

    @abstractmethod
    def hashed_if_long(self, name: Expression) -> Expression | None:
        """The hash that a long name is stored under, and NULL for a short one. None where no name is hashed."""

    @abstractmethod
    def sha256(self, text: Expression) -> Expression:
        """The hash of the text's UTF-8 bytes."""

    @abstractmethod
    def unless_binary(self, column: Expression, text: Expression) -> Expression:
        """`text`, or NULL where the column holds bytes, which the driver would fail to decode."""

    @abstractmethod
    def json_items(self, array: Expression) -> Select:
        """The strings of a JSON array, one to a row."""

    @abstractmethod
    def nearest_integer(self, number: Expression) -> Expression: ...

    @abstractmethod
    def least(self, number: Expression, limit: float) -> Expression: ...

    @abstractmethod
    def greatest(self, number: Expression, limit: float) -> Expression: ...

    @abstractmethod
    def differs(self, one: Expression, other: Expression) -> Expression:
        """Inequality that takes NULL for a value like any other."""

    @abstractmethod
    def array(self, values: Sequence[float | None]) -> Expression:
        """A constant of the type in which the history stores a map's knots."""

    @abstractmethod
    def array_item(self, array: Expression, index: Expression) -> Expression:
        """Counting from 0. NULL beyond the end."""

    @abstractmethod
    def unpacked(self, array: Expression) -> Expression:
        """A copy of a stored array. A long one may be stored apart from its row, and fetched anew for each item."""

    @abstractmethod
    def count_up_to(self, rising: Expression | Sequence[float], number: Expression) -> Expression:
        """How many items of an array are no greater than the number, which must be cheap to evaluate."""

    @abstractmethod
    def instant(self, column: Expression, about: Column, timezone: str, days_later: int) -> Expression:
        """A column's time as an instant: a timestamptz, or on SQLite Unix seconds. `days_later` moves only a date."""

    @abstractmethod
    def unreadable_time(self, column: Expression, about: Column) -> Expression | None:
        """True of a value that `instant` cannot read. None where the column's type rules that out."""

    @abstractmethod
    def moment(self, when: datetime) -> Expression:
        """A constant to compare with an instant."""

    @abstractmethod
    def as_datetime(self, instant: Any) -> datetime:
        """An instant that a query returned."""

    @abstractmethod
    def unix_seconds(self, instant: Expression) -> Expression: ...

    @abstractmethod
    def days_since(self, timestamp: Expression) -> Expression:
        """The age of a timestamp in one of the pipeline's own tables."""

    @abstractmethod
    def evaluated_first(self, select: Select) -> Select:
        """A subquery whose columns are worked out before the outer query sorts, so that it sorts narrow rows."""
