"""A type of operative: its printed datacard and the loadouts it may take."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, product
from typing import Annotated

from pydantic import BeforeValidator, Field

from app.rules.effect import Armed
from app.rules.names import slug
from app.rules.printed import Named, Words
from app.rules.rule import Ability
from app.rules.weapons import Weapon

Stat = Annotated[
    int,
    Field(ge=0, le=99),
    BeforeValidator(lambda stat: str(stat).rstrip('"+'), json_schema_input_type=int | str),
]
Column = tuple[str, ...]
"""The ids of weapons of which one is taken."""
Loadout = tuple[str, ...]
"""The ids of all that an operative carries, in datacard order."""


def read_columns(line: str) -> tuple[Column, ...]:
    """One line of `options`: "A or B; C" has the columns (a, b) and (c)."""
    return tuple(tuple(map(slug, column.split(" or "))) for column in line.split(";"))


class Operative(Named, Armed):
    apl: Stat
    move: Stat
    save: Stat
    wounds: Stat
    base: int | tuple[int, int]
    """In millimetres. An oval base is [60, 35], and 0 is unknown."""
    keywords: tuple[Words, ...]
    wargear: tuple[Words, ...] = ()
    """Loadout items that have no weapon profile."""
    options: tuple[Words, ...] = ()
    """One line for each printed option: "Bolt pistol or Plasma pistol; Chainsword".
    Weapons named in no line are always carried. The first is the default."""
    selections: Annotated[float, Field(gt=0, multiple_of=0.5)] = 1
    """How many selections it counts as."""
    becomes: str = ""
    """An operative that it can turn into during a battle."""
    ignored_by_kill_op: bool = False
    """It is neither a casualty nor a starting operative for the opponent's kill op."""
    abilities: tuple[Ability, ...] = ()

    @property
    def base_size(self) -> str:
        if isinstance(self.base, tuple):
            return "×".join(map(str, self.base))
        return str(self.base or "?")

    @cached_property
    def labels(self) -> frozenset[str]:
        """The words by which a rule can select this operative."""
        return frozenset((self.name, *self.keywords))

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        return (*self.table, *(Weapon(slug(name), name, ()) for name in self.wargear))

    @cached_property
    def weapon(self) -> dict[str, Weapon]:
        return {weapon.id: weapon for weapon in self.weapons}

    @cached_property
    def branches(self) -> tuple[tuple[Column, ...], ...]:
        """Each line of `options` as its columns."""
        return tuple(map(read_columns, self.options)) or ((),)

    @cached_property
    def optional_weapons(self) -> tuple[str, ...]:
        """The ids of all that `options` names."""
        columns = chain.from_iterable(self.branches)
        return tuple(chain.from_iterable(columns))

    @cached_property
    def branch_loadouts(self) -> tuple[tuple[Loadout, ...], ...]:
        """For each line of `options`, the loadouts that it allows."""
        fixed = self.weapon.keys() - self.optional_weapons

        def loadouts_of(branch: tuple[Column, ...]) -> tuple[Loadout, ...]:
            return tuple(self.in_order({*fixed, *picks}) for picks in product(*branch))

        return tuple(map(loadouts_of, self.branches))

    @cached_property
    def loadouts(self) -> tuple[Loadout, ...]:
        return tuple(dict.fromkeys(chain.from_iterable(self.branch_loadouts)))

    @cached_property
    def always_carried(self) -> frozenset[str]:
        return frozenset(self.weapon).intersection(*self.loadouts)

    def loadouts_with(self, weapons: set[str]) -> list[Loadout]:
        return [loadout for loadout in self.loadouts if weapons.issubset(loadout)]

    def in_order(self, weapons: set[str]) -> Loadout:
        """Datacard order, then anything that is not on the datacard."""
        own = [weapon for weapon in self.weapon if weapon in weapons]
        return (*own, *sorted(weapons - self.weapon.keys()))

    def carrying(self, loadout: Loadout) -> tuple[Weapon, ...]:
        return tuple([self.weapon[weapon] for weapon in loadout if weapon in self.weapon])

    def weapon_name(self, weapon: str) -> str:
        return self.weapon[weapon].name if weapon in self.weapon else weapon.replace("-", " ")

    def names_of(self, weapons: Iterable[str]) -> list[str]:
        return [self.weapon_name(weapon) for weapon in weapons]

    def chosen(self, loadout: Loadout) -> list[str]:
        """The names of what sets this loadout apart."""
        return [self.weapon_name(weapon) for weapon in loadout if weapon not in self.always_carried]
