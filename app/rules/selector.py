"""Which operatives, or which of their weapons, a rule speaks of."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from app.rules.printed import PackPart, Words
from app.rules.weapons import Profile, Weapon, rule_name


class Selector(PackPart):
    """Every field that is given must match; within a field, any one entry."""

    operatives: tuple[Words, ...] = ()
    """Operative names or KEYWORDS."""
    excluding: tuple[Words, ...] = ()
    """Operative names or KEYWORDS that don't count."""
    weapons: tuple[Words, ...] = ()
    """Whole weapon names."""
    weapon_words: tuple[Words, ...] = ()
    """Part of a weapon's name, such as "rifle"."""
    weapon_rules: tuple[Words, ...] = ()
    """A rule with its figure (Piercing 2), or without for any figure (Piercing)."""
    weapon_kind: Literal["ranged", "melee"] | None = None

    @cached_property
    def is_about_weapons(self) -> bool:
        return bool(self.weapons or self.weapon_words or self.weapon_rules or self.weapon_kind)

    def selects(self, labels: frozenset[str]) -> bool:
        """Whether an operative with this name and keywords is meant, whatever it carries."""
        if self.operatives and labels.isdisjoint(self.operatives):
            return False
        return labels.isdisjoint(self.excluding)

    def count(self, labels: frozenset[str], weapons: Iterable[Weapon]) -> int:
        """How many times one operative counts: once, or once for each weapon that matches."""
        if not self.selects(labels):
            return 0
        if not self.is_about_weapons:
            return 1
        return sum(map(self.matches_weapon, weapons))

    def matches_weapon(self, weapon: Weapon) -> bool:
        if not weapon.profiles:
            return weapon.name in self.weapons
        return any(map(self.matches, weapon.profiles))

    def matches(self, profile: Profile) -> bool:
        if self.weapons and profile.weapon not in self.weapons:
            return False
        if self.weapon_kind and profile.melee != (self.weapon_kind == "melee"):
            return False
        name = profile.weapon.casefold()
        if self.weapon_words and not any(word.casefold() in name for word in self.weapon_words):
            return False
        return not self.weapon_rules or any(
            rule in self.weapon_rules or rule_name(rule) in self.weapon_rules
            for rule in profile.rules
        )
