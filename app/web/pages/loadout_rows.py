"""The editor's buttons for an operative's loadout."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from app.odds.engine_input import attack_of
from app.odds.fight_dice import successes
from app.odds.shooting import shoot
from app.odds.shot import Defence
from app.rules.names import listing
from app.rules.operative import Column, Loadout, Operative
from app.rules.weapons import Profile

LIGHT, HEAVY = Defence(save=5), Defence(save=3)


@dataclass(frozen=True)
class Switch:
    """One button of a row of alternatives: a line of the printed options, or a weapon within it."""

    label: str
    option: int
    weapon: str
    on: bool
    damage: str


LoadoutRow = tuple[Switch, ...]


@lru_cache(maxsize=1024)
def loadout_rows(operative: Operative, carried: Loadout) -> tuple[LoadoutRow, ...]:
    """A row for the printed options if there are several, then one for each either-or in it."""
    lines = enumerate(operative.branch_loadouts)
    chosen = next((option for option, loadouts in lines if carried in loadouts), None)
    if chosen is None:
        return (option_row(operative, chosen),)
    either_ors = [column for column in operative.branches[chosen] if len(column) > 1]
    rows = tuple(weapon_row(operative, chosen, column, carried) for column in either_ors)
    return (option_row(operative, chosen), *rows) if len(operative.options) > 1 else rows


def option_row(operative: Operative, chosen: int | None) -> LoadoutRow:
    labels = [in_words(operative, branch) for branch in operative.branches]
    return tuple(
        Switch(label, option, "", option == chosen, damage(operative, chain(*branch)))
        for option, (label, branch) in enumerate(zip(labels, operative.branches, strict=True))
    )


def in_words(operative: Operative, columns: tuple[Column, ...]) -> str:
    """A printed option: "Bolt pistol or Plasma pistol, with Chainsword"."""
    parts = [listing(operative.names_of(column), "or") for column in columns]
    has_alternatives = any(len(column) > 1 for column in columns)
    return (", with ".join(parts) if has_alternatives else listing(parts)) or "Printed weapons"


def weapon_row(operative: Operative, option: int, column: Column, carried: Loadout) -> LoadoutRow:
    weapons = [operative.weapon[weapon] for weapon in column]
    return tuple(
        Switch(each.name, option, each.id, each.id in carried, damage(operative, [each.id]))
        for each in weapons
    )


def damage(operative: Operative, weapons: Iterable[str]) -> str:
    """The means of the best ranged profile and of the best melee one."""
    profiles = list(chain.from_iterable(operative.weapon[weapon].profiles for weapon in weapons))
    ranged = [attack_of(profile, ()) for profile in profiles if not profile.melee]
    melee = [profile for profile in profiles if profile.melee]
    figures = []
    if ranged:
        light = max(shoot(attack, LIGHT).mean for attack in ranged)
        heavy = max(shoot(attack, HEAVY).mean for attack in ranged)
        figures.append(f"{light:.1f} vs {LIGHT.save}+, {heavy:.1f} vs {HEAVY.save}+")
    if melee:
        figures.append(f"{max(map(unblocked_damage, melee)):.1f} in melee")
    return f"avg {', '.join(figures)}" if figures else ""


@lru_cache(maxsize=1024)
def unblocked_damage(weapon: Profile) -> float:
    """The mean, if every success strikes."""
    attack = attack_of(weapon, ())
    critical_damage = attack.critical_damage + attack.devastating
    return sum(
        chance * (crits * critical_damage + normals * attack.normal_damage)
        for (crits, normals), chance in successes(attack)
    )
