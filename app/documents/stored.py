"""What every kind of stored document has. A function that serves all kinds takes the class."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar

from pydantic import BaseModel

from app.documents.owners import Owner
from app.storage.store import Store


class Record(NamedTuple):
    """A document's row, not yet parsed, with the stamp of the packs at the time of reading."""

    id: int
    link: str
    owner_id: int
    revision: int
    body: str
    sheet: str | None
    changed_at: float
    deleted_at: float | None
    stamp: str


@dataclass(frozen=True)
class StoredDocument(ABC):
    kind: ClassVar[str]
    """The value of the `kind` column."""
    noun: ClassVar[str]
    """What a message calls it."""

    store: Store
    record: Record

    @property
    @abstractmethod
    def content(self) -> BaseModel: ...

    def copy_for(self, owner: Owner) -> BaseModel:
        """What a copy starts with."""
        return self.content

    @property
    def link(self) -> str:
        return self.record.link

    @property
    def owner_id(self) -> int:
        return self.record.owner_id

    @property
    def revision(self) -> int:
        return self.record.revision

    @property
    def changed_at(self) -> float:
        return self.record.changed_at

    @property
    def deleted_at(self) -> float | None:
        return self.record.deleted_at


Stored = TypeVar("Stored", bound=StoredDocument)


def etag(document: StoredDocument) -> str:
    """Names one state of a document. A revision alone comes round again after a restore."""
    return f"{document.revision}-{int(document.changed_at * 1_000_000):x}"
