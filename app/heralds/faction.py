"""A faction's list of units, read from its file in `factions` when it is first asked for.

docs/heralds-factions.md describes the files.
"""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, NonNegativeInt, PositiveInt

from app.rules.errors import Refused
from app.rules.names import key, slug

FOLDER = Path(__file__).with_name("factions")
CREATURE_FIGURES = ("ws", "bs", "s", "t", "w", "i", "a", "ld")
WALKER_FIGURES = ("ws", "bs", "s", "i", "a", "front", "side", "rear", "hp")
VEHICLE_FIGURES = ("bs", "front", "side", "rear", "hp")


class Listed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Named(Listed):
    name: str

    @cached_property
    def id(self) -> str:
        return slug(self.name)


class Profile(Listed):
    """A figure is None if the model has no such characteristic, or the source leaves it out."""

    ws: int | None = None
    bs: int | None = None
    s: int | None = None
    t: int | None = None
    w: int | None = None
    i: int | None = None
    a: int | None = None
    ld: int | None = None
    sv: int | None = None
    invulnerable: int | None = None
    front: int | None = None
    side: int | None = None
    rear: int | None = None
    hp: int | None = None
    capacity: int | None = None

    @property
    def missing(self) -> list[str]:
        """The figures that a model of its kind has, but that the source gives no number for."""
        expected: tuple[str, ...] = CREATURE_FIGURES
        if self.hp is not None:
            expected = VEHICLE_FIGURES if self.ws is None else WALKER_FIGURES
        return [figure for figure in expected if getattr(self, figure) is None]


class Weapon(Named):
    """One profile of an item of wargear. A missile launcher has several."""

    range: str
    s: str
    ap: str
    type: str

    @property
    def is_melee(self) -> bool:
        return self.range == "-" or "melee" in self.type.lower()


class Option(Named):
    points: NonNegativeInt
    """Its whole price for one model, not the difference from what it replaces."""
    most: PositiveInt = 1
    """How many of it one model may have."""
    needs: tuple[str, ...] = ()
    """Names of wargear, of which the model must have one, or of the only unit that may take it."""
    team_needs: tuple[str, ...] = ()
    """Names of units or options, of which the team must have one."""
    one_for_each: tuple[str, ...] = ()
    """Names of wargear. A model that has what this `needs` must have one for each of those."""
    points_with: dict[str, NonNegativeInt] = {}
    """What `points` becomes in a team that has the named unit or option."""
    profile: Profile | None = None
    """The model's profile with this option, where the list gives one."""


def read_options(options: Any) -> Any:
    """A file has `Flamer: 5`, or `Flamer: {points: 5, most: 2}`."""
    if not isinstance(options, dict):
        return options
    spelt_out = []
    for name, terms in options.items():
        fields = terms if isinstance(terms, dict) else {"points": terms}
        spelt_out.append({"name": name} | fields)
    return spelt_out


class OptionGroup(Named):
    """Its name is unique within a model, and an option's name is unique within the group."""

    options: Annotated[tuple[Option, ...], BeforeValidator(read_options)]
    standard: tuple[str, ...] = ()
    """The options that the model comes with, and pays for until it drops them."""
    least: NonNegativeInt = 0
    """A model with fewer of the group is unfinished."""
    most: PositiveInt | None = None
    """How many of the group one model may have, counting the standard ones."""
    models: PositiveInt | None = None
    """How many of a squad's models may take from the group, if not all of them."""
    replaces: tuple[str, ...] = ()
    """Wargear from outside the group that a model gives up to take from it."""
    whole_team: bool = False
    """One choice, such as a regiment, holds for every model that has a group of this name."""

    @property
    def standard_options(self) -> list[Option]:
        by_name = {option.name: option for option in self.options}
        return [by_name[name] for name in self.standard]


class UnitModel(Named):
    """`count` models alike, or a vehicle."""

    count: PositiveInt = 1
    most: PositiveInt | None = None
    """How far `count` may be raised, in a squad whose size can vary."""
    points: NonNegativeInt | None = None
    """For one model with its `wargear`, but no options. None if the source gives no price."""
    type: str = ""
    profile: Profile | None = None
    wargear: tuple[str, ...] = ()
    """What it always has. The rest of its standard wargear is in its groups."""
    rules: tuple[str, ...] = ()
    groups: tuple[OptionGroup, ...] = ()

    @property
    def standard_options(self) -> list[Option]:
        return [option for group in self.groups for option in group.standard_options]

    @property
    def cost_each(self) -> int:
        return (self.points or 0) + sum(option.points for option in self.standard_options)


class Unit(Named):
    """What a player adds in one go: a model, a squad or a transport."""

    role: Literal["leader", "core", "special", "transport"]
    models: tuple[UnitModel, ...]
    most: NonNegativeInt | None = None
    """How many of this unit a team may have. A squad counts as one."""
    shared_with: tuple[str, ...] = ()
    """Names of other units that count towards this one's `most`, as well as their own."""
    one_more_for: dict[str, PositiveInt] = {}
    """`{"Guardian": 5}` raises `most` by one for every five of that unit in the team."""
    more_for_each: dict[str, PositiveInt] = {}
    """`{"Handler": 4}` raises `most` by four for each of that unit in the team."""
    most_with: dict[str, NonNegativeInt] = {}
    """What `most` becomes in a team that has the named unit or option."""
    unlimited_with: tuple[str, ...] = ()
    """Names of units or options, any of which lifts `most`."""
    needs: tuple[str, ...] = ()
    """Names of units or options, of which the team must have one."""
    needs_at_least: dict[str, PositiveInt] = {}
    """How many of each named unit a team with this one must have."""
    core_with: tuple[str, ...] = ()
    """Names of units or options, any of which makes this Special unit Core."""
    counts_as_one: bool = False
    """The whole squad is one model towards the limit of its role."""

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)

    @property
    def is_priced(self) -> bool:
        return all(model.points is not None for model in self.models)

    @property
    def points(self) -> int:
        """The price of the whole unit with its standard wargear."""
        return sum(model.cost_each * model.count for model in self.models)

    @property
    def points_if_priced(self) -> int | None:
        return self.points if self.is_priced else None


def read_unit(unit: Any) -> Any:
    """A unit of one kind of model has that model's fields beside its own."""
    if not isinstance(unit, dict) or "models" in unit:
        return unit
    own = {field: value for field, value in unit.items() if field in Unit.model_fields}
    model = {field: value for field, value in unit.items() if field not in own}
    return own | {"models": [{"name": unit["name"]} | model]}


class Limit(Listed):
    """How many models of a role a team may have."""

    least: NonNegativeInt = 0
    most: NonNegativeInt
    most_with: dict[str, NonNegativeInt] = {}
    """What `most` becomes in a team that has the named unit or option."""


class Faction(Named):
    leaders: Limit = Limit(least=1, most=1)
    """Assassins have none."""
    core: Limit
    special: Limit
    compulsory: dict[str, str] = {}
    """`{"Banner": "Old Guard"}`: in a team with Old Guard, all that can take a Banner must."""
    units: tuple[Annotated[Unit, BeforeValidator(read_unit)], ...]
    weapons: dict[str, tuple[Weapon, ...]]
    """The profiles of wargear and options, by their names."""

    @cached_property
    def weapons_by_key(self) -> dict[str, tuple[Weapon, ...]]:
        return {key(name): profiles for name, profiles in self.weapons.items()}

    def unit(self, unit_id: str) -> Unit:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        raise Refused(f"The {self.name} list has no unit “{unit_id}”.")


@cache
def faction_names() -> dict[str, str]:
    """Each faction's name by its id. It is a file's first line, so the rest is left unread."""
    names = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        with path.open(encoding="utf-8") as file:
            names[path.stem] = yaml.load(file.readline(), yaml.CSafeLoader)["name"]
    return names


@cache
def load_faction(faction_id: str) -> Faction:
    if faction_id not in faction_names():
        raise Refused(f"There is no faction “{faction_id}”.")
    fields = yaml.load((FOLDER / f"{faction_id}.yaml").read_bytes(), yaml.CSafeLoader)
    return Faction.model_validate(fields)
