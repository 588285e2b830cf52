"""Reading teams and the core rules from their files, whole or based on an earlier version."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.packs.changes import Merger
from app.packs.files import PackError, PackFile, field_mistakes, open_file, pack_files
from app.packs.references import mistakes
from app.rules.names import listing
from app.rules.team import Core, Pack, Team

BUNDLED = Path(__file__).with_name("teams")
CORE = Path(__file__).with_name("core")

M = TypeVar("M", bound=BaseModel)


class Reader:
    """Reads files whose bases are among `paths`. Of two for one version, the first is the base."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = list(paths)

    @cached_property
    def readable(self) -> list[PackFile]:
        files = []
        for path in self.paths:
            try:
                files.append(open_file(path))
            except PackError:
                continue  # Whoever reads that file is told.
        return files

    def set_aside(self, path: Path) -> None:
        """Base nothing more on a file that has mistakes."""
        self.readable = [file for file in self.readable if file.path != path]

    def lineage(self, file: PackFile) -> list[Path]:
        """The file, its base, the base of that, and so on."""
        return [file.path, *self.lineage(self.base_of(file))] if file.based_on else [file.path]

    def base_of(self, file: PackFile) -> PackFile:
        if file.based_on >= file.version:
            raise PackError(file.path, ["based_on: it must be an earlier month than version"])
        of_team = [other for other in self.readable if other.team == file.team]
        for other in of_team:
            if other.version == file.based_on:
                return other
        earlier = sorted({other.version for other in of_team if other.version < file.version})
        hint = f"Choose from {listing(earlier, 'or')}" if earlier else "Check the name"
        name = file.fields.get("name", "the core rules")
        raise PackError(
            file.path, [f"based_on: there is no version “{file.based_on}” of {name}. {hint}"]
        )

    def whole(self, file: PackFile, merger: Merger) -> dict[str, Any]:
        """The file's fields, over those of all the versions that it is based on."""
        own = {field: value for field, value in file.fields.items() if field != "based_on"}
        if not file.based_on:
            return own
        fields = merger.mapping(self.whole(self.base_of(file), Merger()), own)
        if merger.mistakes:
            raise PackError(file.path, merger.mistakes)
        return fields

    def validated(self, model: type[M], file: PackFile) -> M:
        merger = Merger()
        fields = self.whole(file, merger)
        try:
            return model.model_validate(fields)
        except ValidationError as error:
            if file.based_on:
                self.validated(model, self.base_of(file))  # Its mistakes are named as its own.
            raise PackError(file.path, field_mistakes(fields, error, merger.added)) from None

    def team(self, file: PackFile) -> Team:
        pack = self.validated(Pack, file)
        team = with_core(pack, pack.version)
        if found := mistakes(team):
            if file.based_on:
                self.team(self.base_of(file))
            raise PackError(file.path, found)
        return team


def read_pack(path: Path) -> Team:
    """The base of a file of changes is beside it, or among the bundled packs."""
    return Reader([*pack_files(path.parent), *pack_files(BUNDLED)]).team(open_file(path))


def read_core(path: Path) -> Core:
    reader = Reader([*pack_files(path.parent), *pack_files(CORE)])
    return reader.validated(Core, open_file(path))


@cache
def core_versions() -> tuple[Core, ...]:
    """Oldest first."""
    return tuple(sorted(map(read_core, pack_files(CORE)), key=lambda core: core.version))


def core_rules(month: str | None = None) -> Core:
    """The newest core rules, or those in force in a month. The first also serve earlier months."""
    first, *later = core_versions()
    in_force = [core for core in later if month is None or core.version <= month]
    return in_force[-1] if in_force else first


def with_core(pack: Pack, month: str) -> Team:
    """The team as a roster of that month has it."""
    fields = {name: getattr(pack, name) for name in Pack.model_fields}
    return Team(**fields | {"version": month}, core=core_rules(month))
