"""What all results share: a status, and a dump that is the public JSON."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import Field, TypeAdapter

T = TypeVar("T")

Status = Literal["pass", "warn", "fail"]
UnlessEmpty = Annotated[T, Field(exclude_if=lambda value: not value)]
"""A key that the JSON has only when it says something."""


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
"""For a type of result, what turns it into JSON and back."""


def worst(statuses: Iterable[str]) -> Status:
    found = set(statuses)
    if "fail" in found:
        return "fail"
    return "warn" if "warn" in found else "pass"


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a command reports."""

    _private: ClassVar[dict[str, Any]] = {"checks": {"__all__": {"cause", "consequence", "action"}}}

    def dump(self) -> dict[str, Any]:
        dumped: dict[str, Any] = adapter(type(self)).dump_python(
            self, mode="json", by_alias=True, exclude=self._private
        )
        return dumped

    @property
    def failed(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Message(Result):
    message: str
