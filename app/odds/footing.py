"""Which of an operative's rules apply in one sequence, against one enemy."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from app.odds.combatant import Combatant
from app.odds.side import Entry, labels
from app.rules.situation import Role, Situation
from app.rules.weapons import Profile


@dataclass(eq=False)
class Footing:
    """All that an operative brings to a sequence. Those that are alike in it share one."""

    weapon: Profile | None
    situations: tuple[Situation, ...]
    uncounted: tuple[str, ...]
    wounds: int
    injured: bool
    assists: int
    save: int
    apl: int

    def __post_init__(self) -> None:
        bonuses = [each.charge_d3_plus for each in self.situations]
        self.charge_bonuses = [bonus for bonus in bonuses if bonus is not None]
        """Its Charge deals D3 damage and this much more for each."""


footing_with = lru_cache(maxsize=1024)(Footing)
"""The same figures give the same object, which is then a cheap key for shots and fights."""


@dataclass(eq=False)
class Part:
    """What one operative does in a sequence, whoever its enemy is."""

    who: Combatant
    role: Role
    weapon: Profile | None
    cover: bool | None = None
    """Whether the target of a shot gets cover. A fight has none."""
    in_cover: bool = False
    """It is in cover itself, even if the shot ignores that."""

    def __post_init__(self) -> None:
        self.entries = list(filter(self.can_use, self.who.entries))
        self.footings: dict[tuple[bool, ...], Footing] = {}
        """By which of the entries apply."""
        minds_the_enemy = any(entry.situation.against for entry in self.entries)
        self.against_anyone = None if minds_the_enemy else self.footing(self.entries)
        """Its one footing, if none of its rules asks who the enemy is."""

    def against(self, enemy: "Part") -> Footing:
        applying = tuple(map(enemy.is_meant_by, self.entries))
        if applying not in self.footings:
            self.footings[applying] = self.footing(compress(self.entries, applying))
        return self.footings[applying]

    def footing(self, applying: Iterable[Entry]) -> Footing:
        who, card = self.who, self.who.card
        rules = taken_together(tuple(applying), self.role)
        state = who.wounds, who.injured, who.assists
        return footing_with(self.weapon, *rules, *state, card.save, card.apl)

    def can_use(self, entry: Entry) -> bool:
        situation = entry.situation
        if situation.during and self.role not in situation.during:
            return False
        if situation.while_wounded and not self.who.wounded:
            return False
        if situation.in_cover is not None and situation.in_cover != self.cover:
            return False
        return entry.fits(self.weapon)

    def is_meant_by(self, entry: Entry) -> bool:
        """Whether an entry of its enemy's applies against it."""
        who, weapon, sought = self.who, self.weapon, entry.situation.against
        if sought is None:
            return True
        if (sought.wounded and not who.wounded) or (sought.injured and not who.injured):
            return False
        if sought.in_cover and not self.in_cover:
            return False
        if sought.wounds_at_most and who.card.wounds > sought.wounds_at_most:
            return False
        if sought.save_or_better and who.card.save > sought.save_or_better:
            return False
        if weapon and any(who.has_profile(weapon, word) for word in sought.excluding_profiles):
            return False
        if sought.is_about_weapons and not (weapon and sought.matches(weapon)):
            return False
        return sought.selects(labels(who.card))


part_of = lru_cache(maxsize=1024)(Part)
"""An operative plays the same part against each enemy in a matchup."""


@lru_cache(maxsize=512)
def melee_parts(who: Combatant, role: Role) -> list[Part]:
    return [Part(who, role, weapon) for weapon in who.melee]


def facing(one: Part, other: Part) -> tuple[Footing, Footing]:
    return one.against_anyone or one.against(other), other.against_anyone or other.against(one)


@lru_cache(maxsize=1024)
def taken_together(
    applying: tuple[Entry, ...], role: Role
) -> tuple[tuple[Situation, ...], tuple[str, ...]]:
    """What these entries do, and the names of those that the figures leave out."""
    overridden = {name for entry in applying for name in entry.situation.overrides}
    standing = [entry for entry in applying if entry.rule.name not in overridden]
    distinct = {(entry.rule.name, entry.situation.does): entry for entry in standing}.values()
    uncounted = [entry for entry in distinct if entry.situation.uncounted]
    uncounted += spare_defence_rerolls(distinct) if role == "shot" else []
    return tuple(entry.situation for entry in distinct), tuple(entry.name for entry in uncounted)


def spare_defence_rerolls(entries: Collection[Entry]) -> list[Entry]:
    """The engines take one kind of defence re-roll, and only the best."""
    kinds = [entry.situation.defence_reroll for entry in entries]
    if "relentless" in kinds:
        return []
    single = [entry for entry in entries if entry.situation.defence_reroll == "balanced"]
    by_face = [entry for entry in entries if entry.situation.defence_reroll == "ceaseless"]
    return [*by_face, *single][1:]
