"""Pack files as YAML, with each mistake reported by file and field."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from app.packs.changes import id_of


class PackError(ValueError):
    def __init__(self, path: Path, found: Sequence[str]) -> None:
        super().__init__("\n".join(f"{path}: {mistake}" for mistake in found))


@dataclass(frozen=True, eq=False)
class PackFile:
    path: Path
    fields: dict[str, Any]
    """Shared by every reading of the same text, so never altered."""

    @property
    def team(self) -> str:
        """Empty for the core rules."""
        return id_of(self.fields)

    @property
    def version(self) -> str:
        return str(self.fields.get("version", ""))

    @property
    def place(self) -> tuple[str, str]:
        return self.team, self.version

    @property
    def based_on(self) -> str:
        return str(self.fields.get("based_on") or "")


def pack_files(folder: Path) -> list[Path]:
    """Its .yaml and .yml files in any case, apart from hidden ones."""
    return sorted(folder.glob("[!.]*.[yY]*[mM][lL]"))


def contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise PackError(path, [str(error.strerror)]) from None


@lru_cache(maxsize=256)
def parsed(text: bytes) -> Any:
    return yaml.load(text, yaml.CSafeLoader)


def open_file(path: Path) -> PackFile:
    text = contents(path)
    try:
        fields = parsed(text)
    except (ValueError, yaml.YAMLError) as error:
        raise PackError(path, [" ".join(str(error).split())]) from None
    if not isinstance(fields, dict):
        raise PackError(path, ["the whole file: it should be fields, such as name and version"])
    return PackFile(path, fields)


def field_mistakes(data: Any, error: ValidationError, added: Sequence[str]) -> list[str]:
    """`added` has the places of entries that the file's base lacks."""
    found = []
    for cause in error.errors():
        place = field_path(data, cause["loc"])
        if cause["type"] == "missing" and place.rpartition(" > ")[0] in added:
            found.append(f"{place}: a new entry needs this. If it isn't new, check its name")
        # Once one field is wrong, pydantic also reports the defaults that depend on it.
        elif cause["type"] != "default_factory_not_called":
            found.append(f"{place}: {cause['msg']}")
    return found


def field_path(data: Any, location: Sequence[int | str]) -> str:
    """A place in the file, with list entries called by their names: operatives > Fixer > move."""
    steps = []
    for step in location:
        if isinstance(step, int) and isinstance(data, list) and step < len(data):
            data = data[step]
            name = data.get("name") if isinstance(data, dict) else None
            steps.append(str(name or f"entry {step + 1}"))
        else:
            data = data.get(step) if isinstance(data, dict) else None
            steps.append(str(step))
    return " > ".join(steps) or "the whole file"
