"""One side's ranged weapons against each different defence of the other."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from app.odds.shooting import Odds, shoot
from app.odds.shot import Defence, attack, is_left_out
from app.rules.datacard import Datacard, altered
from app.rules.roster import Recruit, Roster
from app.rules.rule import Rule, Situation, Text
from app.rules.sheet import Sheet, resolve
from app.rules.team import Team
from app.rules.weapons import Profile, rule_name

ABOUT_SHOOTING = re.compile(r"(?i)shoot|shot|ranged|rifle|defence di|damage|cover|obscured")


@dataclass(frozen=True)
class Conditions:
    cover: bool = False
    obscured: bool = False
    vantage: int = 0
    """The Accurate that height gives."""
    injured: bool = False


@dataclass(frozen=True)
class Side:
    sheet: Sheet
    toggles: tuple[Rule, ...]
    """Its rules that can be switched on, and that bear on someone on this side."""

    @classmethod
    def of(cls, team: Team, sheet: Sheet, any_equipment: bool = False) -> "Side":
        kit = {item.id for item in sheet.equipment}
        fielded = {rule.name for card in sheet.cards for rule in card.abilities}
        rules = (
            *team.faction_rules,
            *team.ploys,
            *(a for operative in team.operatives for a in operative.abilities if a.name in fielded),
            *(item for item in team.equipment if any_equipment or item.id in kit),
        )
        useful = (
            r for r in rules if r.odds and any(bears_on(r.odds, card) for card in sheet.cards)
        )
        return cls(sheet, tuple({rule.id: rule for rule in useful}.values()))

    @classmethod
    def whole_team(cls, team: Team) -> "Side":
        """Every operative with every loadout."""
        everyone = (
            Recruit(type=o.id, weapons=each) for o in team.operatives for each in o.loadouts
        )
        roster = Roster(
            name=team.name, team=team.id, version=team.version, operatives=tuple(everyone)
        )
        return cls.of(team, resolve(team, roster), any_equipment=True)

    def situations(self, on: Collection[str]) -> list[Situation]:
        return [rule.odds for rule in self.toggles if rule.odds and rule.id in on]

    def left_out(self) -> list[Text]:
        """Its weapon rules, abilities and other rules that the figures take no account of.

        Those that speak of shooting come first.
        """
        sheet = self.sheet
        ranged = (
            line.profile for card in sheet.cards for line in card.weapons if not line.profile.melee
        )
        unmodelled = {
            rule_name(rule) for profile in ranged for rule in profile.rules if is_left_out(rule)
        }
        rules = (
            *(rule for rule in sheet.weapon_rules if rule_name(rule.name) in unmodelled),
            *sheet.faction_rules,
            *(rule for card in sheet.cards for rule in card.abilities),
            *(item.rule for item in sheet.equipment),
        )
        switchable = {rule.name for rule in self.toggles}
        others = {rule.name: rule for rule in rules if rule.name not in switchable}.values()
        return sorted(others, key=lambda rule: not ABOUT_SHOOTING.search(rule.text))


@dataclass(frozen=True)
class Target:
    defence: Defence
    wounds: int


@dataclass(frozen=True)
class Table:
    shooters: dict[Profile, list[str]]
    targets: dict[Target, list[str]]
    """Like `shooters`, each with the operatives that have it."""
    odds: dict[tuple[Profile, Target], Odds]


def selects(situation: Situation, card: Datacard) -> bool:
    return situation.selects(frozenset((card.type, *card.keywords)))


def bears_on(situation: Situation, card: Datacard) -> bool:
    ranged = (line.profile for line in card.weapons if not line.profile.melee)
    return selects(situation, card) and (
        bool(situation.critical_save) or any(map(situation.matches, ranged))
    )


def as_fired(profile: Profile, situations: Iterable[Situation], conditions: Conditions) -> Profile:
    fired = profile
    for situation in situations:
        if situation.matches(profile):
            fired = altered(fired, situation)
    vantage = (f"Accurate {conditions.vantage}",) if conditions.vantage else ()
    return replace(
        fired, hit=min(6, fired.hit + conditions.injured), rules=(*fired.rules, *vantage)
    )


def odds_of(profile: Profile, defence: Defence) -> Odds:
    p = profile
    return shoot(attack(p.attacks, p.hit, p.normal_damage, p.critical_damage, p.rules), defence)


def table(
    shooting: Side,
    shooting_on: Collection[str],
    shot: Side,
    shot_on: Collection[str],
    conditions: Conditions,
) -> Table:
    shooters: dict[Profile, list[str]] = {}
    for card in shooting.sheet.cards:
        helps = [s for s in shooting.situations(shooting_on) if selects(s, card)]
        for profile in (line.profile for line in card.weapons if not line.profile.melee):
            shooters.setdefault(as_fired(profile, helps, conditions), []).append(card.type)
    for kit in shooting.sheet.equipment:
        for profile in (line.profile for line in kit.weapons if not line.profile.melee):
            shooters.setdefault(as_fired(profile, [], conditions), []).append(kit.rule.name)
    targets: dict[Target, list[str]] = {}
    for card in sorted(shot.sheet.cards, key=lambda card: (card.wounds, -card.save)):
        helps = [s for s in shot.situations(shot_on) if selects(s, card)]
        critical = min((s.critical_save for s in helps if s.critical_save), default=6)
        defence = Defence(card.save, conditions.cover, conditions.obscured, critical)
        targets.setdefault(Target(defence, card.wounds), []).append(card.type)
    odds = {(p, target): odds_of(p, target.defence) for p in shooters for target in targets}
    return Table(shooters, targets, odds)
