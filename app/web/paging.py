"""Long lists, a page at a time."""

from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import Field

T = TypeVar("T")
PageNumber = Annotated[int, Field(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class Paged(Generic[T]):
    rows: list[T]
    number: int
    total: int
    has_older: bool


def paged(everything: list[T], number: int, size: int) -> Paged[T]:
    end = number * size
    return Paged(everything[end - size : end], number, len(everything), len(everything) > end)
