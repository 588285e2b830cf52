"""The vocabulary of a rule's `odds`: when it bears on the dice, and what it does to them.

The fields of `AttackDice`, `DefenceDice`, `Blocking`, `DamageTaken` and `Swordplay` go to the
engines under the same names. The rest only change the figures and weapon rules that they are given.
"""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.rules.effect import Effect, WeaponChange
from app.rules.printed import PackPart, Words
from app.rules.selector import Selector

Role = Literal["shooting", "shot", "fighting", "retaliating"]
Roll = Annotated[int, Field(ge=2, le=6)]
Few = Annotated[int, Field(ge=0, le=3)]
Figure = Annotated[int, Field(ge=1, le=20)]


class Enemy(Selector):
    """The other operative in the sequence. The weapon fields match the weapon that it uses."""

    wounded: bool = False
    injured: bool = False
    in_cover: bool = False
    """It is shot while in cover, even if Saturate leaves it no cover save."""
    wounds_at_most: Figure | None = None
    """Its Wounds stat, not its present wounds."""
    save_or_better: Roll | None = None
    excluding_profiles: tuple[Words, ...] = ()
    """Not while it uses a weapon that has a profile with one of these words: [sweeping]."""


class Circumstances(Selector):
    """When an entry applies. The weapon fields match the weapon in use."""

    always: bool = False
    """It is counted without being switched on."""
    label: str = ""
    """Makes it a switch of its own, shared by the rule's entries with this label."""
    combines: bool = False
    """The rule's switches can be on together. Otherwise they are alternatives."""
    one_of: str = ""
    """Switches of different rules that share this word are alternatives."""
    overrides: tuple[Words, ...] = ()
    """The names of its own side's rules that don't apply while this entry does."""
    on_datacard: bool = False
    """Only while it uses a weapon of its own datacard, not one from equipment."""
    aura: bool = False
    """An ability or an operative's option reaches the whole team, not only its operative."""
    carrying: tuple[Words, ...] = ()
    """Only for an operative with one of these weapons or wargear, whichever it uses."""
    weapon_profiles: tuple[Words, ...] = ()
    """Only while it uses one of these profiles of a weapon: [stationary]."""
    during: tuple[Role, ...] = ()
    against: Enemy | None = None
    while_wounded: bool = False
    in_cover: bool | None = None
    """Only for a shot whose target can, or can't, retain a cover save."""


class WeaponOdds(WeaponChange):
    """What happens to a weapon for one sequence."""

    attacks_limit: Figure | None = None
    """`add_attacks` takes Atk no further than this, up or down."""
    hit_limit: Roll | None = None
    """`improve_hit` takes Hit no further than this."""
    damage_limit: Figure | None = None
    """Added damage takes neither Dmg stat further than this, up or down."""
    like_injury: bool = False
    """A worse Hit isn't cumulative with being injured."""
    replace_rules: dict[Words, tuple[Words, ...]] = Field(default_factory=dict)
    """If the weapon already has a rule, with that figure, it has these instead."""
    reroll_one: bool = False
    """One attack die can be re-rolled, by a rule other than Balanced."""
    no_rerolls: bool = False
    only_sixes_critical: bool = False
    """No weapon rule or other rule makes a lower result critical."""


class AttackDice(PackPart):
    """What the operative can do with its attack dice after any re-rolls."""

    normals_to_crits: Few = 0
    fails_to_normals: Few = 0
    fail_pair_to_normal: bool = False
    """Of two fails, one is discarded and the other is retained as a normal success."""


class DefenceDice(PackPart):
    critical_save: Roll | None = None
    """Defence dice from this result up are critical."""
    defence_reroll: Literal["balanced", "ceaseless", "relentless"] | None = None
    """Defence dice are re-rolled as attack dice are with that weapon rule."""
    extra_cover_saves: Few = 0
    critical_cover_saves: Few = 0
    """So many of its cover saves are critical."""
    extra_or_critical_cover: bool = False
    """One more cover save or a critical one, whichever is better."""
    retained_saves: Few = 0
    """Dice of the pool that are retained unrolled as normal saves, in cover or not."""
    saves_to_crits: Few = 0
    failed_saves_to_normals: Few = 0
    failed_save_pair_to_normal: bool = False
    obscured: bool = False


class Blocking(PackPart):
    """How the operative blocks, both with saves and in a fight."""

    upgraded_block: bool = False
    """Once, a normal success blocks a critical one, or a critical blocks two of either kind."""


class DamageTaken(PackPart):
    """What lessens the damage of each attack die, in the order in which it applies."""

    ignore_normal_hits: Few = 0
    """The first so many dice that would deal it Normal Dmg deal none."""
    reduce_first_normal: bool = False
    """The first die that deals it Normal Dmg of 3 or more deals 1 less."""
    halve_first_hit: bool = False
    """The first die that damages it deals half, rounded up, but isn't cut below 2."""
    shrug_normal_on: Roll | None = None
    """Each die that deals it Normal Dmg of 3 or more deals 1 less on this roll of a D6."""
    shrug_critical_on: Roll | None = None


class Swordplay(PackPart):
    """How the operative spends its successes in a fight."""

    blocks: Annotated[int, Field(ge=1, le=2)] = 1
    """How many successes each block removes."""
    normals_block_crits: bool = False
    strikes_first: bool = False
    """It resolves the first die even when it retaliates."""
    opening_block: bool = False
    """It can block with one success before the usual order begins."""
    opening_damage: Few = 0
    """Dealt to the enemy before dice are rolled."""
    first_strike_damage: Few = 0
    first_crit_damage: Few = 0
    riposte: bool = False
    """Each block with a critical success also deals its Critical Dmg."""
    last_strike: bool = False
    """When it is incapacitated, it strikes with one unresolved success."""


class Situation(
    Effect, Circumstances, WeaponOdds, AttackDice, DefenceDice, Blocking, DamageTaken, Swordplay
):
    """One thing that a rule does to the odds."""

    uncounted: bool = False
    """The rule does something here that the other fields can't say."""
    enemy_weapon: WeaponOdds | None = None
    improve_save: Annotated[int, Field(ge=-2, le=2)] = 0
    reduce_piercing: Few = 0
    """Piercing and Piercing Crits are this much lower. 3 ignores them."""
    crits_as_normal: bool = False
    """A critical success deals it Normal Dmg, if that is less."""
    reduce_normal_from: Figure | None = None
    """Normal Dmg of this much or more deals 1 less."""
    reduce_critical_from: Figure | None = None
    most_damage_per_shot: Figure | None = None
    """One shot takes no more wounds from it than this."""
    charge_d3_plus: Few | None = None
    """Its Charge deals the enemy D3 damage and this much more, before the fight."""
    no_enemy_assists: bool = False
    ignore_injury: bool = False
    steady_hit: bool = False
    """Nothing worsens its Hit."""
    steady_weapon: bool = False
    """Nothing worsens its weapon's Atk, Hit or Dmg."""
    never_in_cover: bool = False
    """Its target isn't in cover, even one that ignores Saturate."""
    never_obscured: bool = False
    """Its target isn't obscured."""
    saves_on_apl: bool = False
    """Its target's defence dice succeed at or under its APL, and only a 1 is critical."""

    @cached_property
    def does(self) -> str:
        """All but its circumstances, for telling whether two entries do the same."""
        circumstances = {"when", *Circumstances.model_fields}
        return self.model_dump_json(exclude=circumstances, exclude_defaults=True)


def as_entries(odds: Any) -> Any:
    """An entry without a list around it reaches the whole team, and so does its `critical_save`."""
    if not isinstance(odds, dict):
        return () if odds is None else odds
    entry = {"aura": True} | odds
    if "critical_save" in entry and not WEAPON_SELECTORS.isdisjoint(entry):
        return [entry, {name: entry[name] for name in entry.keys() & SAVE_FIELDS}]
    return [entry]


WEAPON_SELECTORS = {"weapons", "weapon_words", "weapon_rules", "weapon_kind"}
SAVE_FIELDS = {"operatives", "excluding", "aura", "always", "critical_save"}

Situations = Annotated[
    tuple[Situation, ...],
    BeforeValidator(as_entries, json_schema_input_type=tuple[Situation, ...] | Situation | None),
]
