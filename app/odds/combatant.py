"""One operative as it stands now, with its side's rules that are in play."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from app.odds.side import Entry, Side, armed_by
from app.rules.datacard import Datacard
from app.rules.weapons import Profile


@dataclass(frozen=True, eq=False)
class Combatant:
    card: Datacard
    entries: tuple[Entry, ...]
    """Its side's rules that reach it, and are always on or switched on."""
    wounds: int
    """Those that it has now."""
    injured: bool = False
    assists: int = 0

    @classmethod
    def of(
        cls,
        side: Side,
        card: Datacard,
        switched_on: Collection[str] = (),
        wounds: int | None = None,
        injured: bool = False,
        assists: int = 0,
    ) -> "Combatant":
        """It is unhurt unless `wounds` says otherwise, and injured if they or `injured` say so."""
        on = side.entries_on(card, switched_on)
        card = armed_by(on, card)
        wounds = card.wounds if wounds is None else max(1, min(wounds, card.wounds))
        return cls(card, tuple(on), wounds, injured or wounds <= card.injured_at, assists)

    @property
    def wounded(self) -> bool:
        return self.injured or self.wounds < self.card.wounds

    def after_losing(self, wounds: int) -> "Combatant":
        left = self.wounds - wounds
        newly_injured = left <= self.card.injured_at < self.wounds
        return replace(self, wounds=left, injured=self.injured or newly_injured)

    def has_profile(self, weapon: Profile, word: str) -> bool:
        """Whether this word names any profile of the same weapon."""
        profiles = (weapon, *self.ranged, *self.melee)
        return any(word in each.name for each in profiles if each.weapon == weapon.weapon)

    @cached_property
    def ranged(self) -> tuple[Profile, ...]:
        return tuple(line.profile for line in self.card.weapons if not line.profile.melee)

    @cached_property
    def melee(self) -> tuple[Profile, ...]:
        return tuple(line.profile for line in self.card.weapons if line.profile.melee)
