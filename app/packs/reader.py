"""Reading pack files, with each mistake reported by file and field."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from app.packs.references import mistakes
from app.rules.team import Core, Pack, Team

BUNDLED = Path(__file__).with_name("teams")


class PackError(ValueError):
    def __init__(self, path: Path, found: Sequence[str]) -> None:
        super().__init__("\n".join(f"{path}: {mistake}" for mistake in found))


def pack_files(folder: Path) -> list[Path]:
    """Its .yaml and .yml files in any case, apart from hidden ones."""
    return sorted(folder.glob("[!.]*.[yY]*[mM][lL]"))


def contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise PackError(path, [str(error.strerror)]) from None


@cache
def core_rules() -> Core:
    return Core.model_validate(load_yaml(Path(__file__).with_name("core.yaml")))


def with_core(pack: Pack) -> Team:
    fields = {name: getattr(pack, name) for name in Pack.model_fields}
    return Team(**fields, core=core_rules())


def read_pack(path: Path) -> Team:
    data = load_yaml(path)
    try:
        team = with_core(Pack.model_validate(data))
    except ValidationError as error:
        raise PackError(path, field_mistakes(data, error)) from None
    if found := mistakes(team):
        raise PackError(path, found)
    return team


def load_yaml(path: Path) -> Any:
    data = contents(path)
    try:
        return yaml.load(data, yaml.CSafeLoader)
    except (ValueError, yaml.YAMLError) as error:
        raise PackError(path, [" ".join(str(error).split())]) from None


def field_mistakes(data: Any, error: ValidationError) -> list[str]:
    # Once one field is wrong, pydantic also reports the defaults that depend on it.
    causes = [each for each in error.errors() if each["type"] != "default_factory_not_called"]
    return [f"{field_path(data, cause['loc'])}: {cause['msg']}" for cause in causes]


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
