"""One side's ranged weapons against each different defence of the other."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from app.odds.shooting import Odds, shoot
from app.odds.shot import Defence, build_attack, is_left_out
from app.rules.datacard import Datacard, WeaponLine, apply_effect
from app.rules.roster import Recruit, Roster
from app.rules.rule import Rule, Text
from app.rules.sheet import Sheet, resolve
from app.rules.situation import Situation
from app.rules.team import Team
from app.rules.weapons import Profile, rule_name

ABOUT_SHOOTING = re.compile(r"(?i)shoot|shot|ranged|rifle|defence di|damage|cover|obscured")
"""Words that suggest that a rule bears on shooting."""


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
        chosen = {item.id for item in sheet.equipment}
        on_cards = {rule.name for card in sheet.cards for rule in card.abilities}
        abilities = [ability for operative in team.operatives for ability in operative.abilities]
        rules = (
            *team.faction_rules,
            *team.ploys,
            *(ability for ability in abilities if ability.name in on_cards),
            *(item for item in team.equipment if any_equipment or item.id in chosen),
        )
        toggles = {rule.id: rule for rule in rules if bears_on_anyone(rule, sheet)}
        return cls(sheet, tuple(toggles.values()))

    @classmethod
    def whole_team(cls, team: Team) -> "Side":
        """Every operative with every loadout."""
        everyone = tuple(
            Recruit(type=operative.id, weapons=loadout)
            for operative in team.operatives
            for loadout in operative.loadouts
        )
        roster = Roster(name=team.name, team=team.id, version=team.version, operatives=everyone)
        return cls.of(team, resolve(team, roster), any_equipment=True)

    def situations(self, switched_on: Collection[str], card: Datacard) -> list[Situation]:
        """What the rules that are switched on do for this operative."""
        active = (each for rule in self.toggles if rule.id in switched_on for each in rule.odds)
        return [situation for situation in active if selects(situation, card)]

    def left_out(self) -> list[Text]:
        """Its weapon rules, abilities and other rules that the figures take no account of.

        Those that speak of shooting come first.
        """
        sheet = self.sheet
        profiles = [profile for card in sheet.cards for profile in ranged(card.weapons)]
        unmodelled = {
            rule_name(rule) for profile in profiles for rule in profile.rules if is_left_out(rule)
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


def ranged(lines: Sequence[WeaponLine]) -> list[Profile]:
    return [line.profile for line in lines if not line.profile.melee]


def bears_on_anyone(rule: Rule, sheet: Sheet) -> bool:
    for situation, card in product(rule.odds, sheet.cards):
        changes_a_weapon = any(map(situation.matches, ranged(card.weapons)))
        changes_dice = situation.critical_save or (changes_a_weapon and situation.add_rules)
        if selects(situation, card) and changes_dice:
            return True
    return False


def as_fired(profile: Profile, situations: Iterable[Situation], conditions: Conditions) -> Profile:
    fired = profile
    for situation in situations:
        if situation.matches(profile):
            fired = apply_effect(fired, situation)
    vantage = (f"Accurate {conditions.vantage}",) if conditions.vantage else ()
    return replace(
        fired, hit=min(6, fired.hit + conditions.injured), rules=(*fired.rules, *vantage)
    )


def odds_of(profile: Profile, defence: Defence) -> Odds:
    attack = build_attack(
        profile.attacks, profile.hit, profile.normal_damage, profile.critical_damage, profile.rules
    )
    return shoot(attack, defence)


def table(
    attackers: Side,
    attackers_on: Collection[str],
    defenders: Side,
    defenders_on: Collection[str],
    conditions: Conditions,
) -> Table:
    """Each side comes with the ids of its toggles that are switched on."""
    shooters = shooters_of(attackers, attackers_on, conditions)
    targets = targets_of(defenders, defenders_on, conditions)
    odds = {
        (profile, target): odds_of(profile, target.defence)
        for profile, target in product(shooters, targets)
    }
    return Table(shooters, targets, odds)


def shooters_of(
    side: Side, switched_on: Collection[str], conditions: Conditions
) -> dict[Profile, list[str]]:
    shooters: dict[Profile, list[str]] = {}
    for card in side.sheet.cards:
        situations = side.situations(switched_on, card)
        for profile in ranged(card.weapons):
            shooters.setdefault(as_fired(profile, situations, conditions), []).append(card.type)
    for item in side.sheet.equipment:
        for profile in ranged(item.weapons):
            shooters.setdefault(as_fired(profile, [], conditions), []).append(item.rule.name)
    return shooters


def targets_of(
    side: Side, switched_on: Collection[str], conditions: Conditions
) -> dict[Target, list[str]]:
    """The easiest to kill come first."""
    targets: dict[Target, list[str]] = {}
    for card in sorted(side.sheet.cards, key=lambda card: (card.wounds, -card.save)):
        critical_saves = [each.critical_save for each in side.situations(switched_on, card)]
        critical_save = min(filter(None, critical_saves), default=6)
        defence = Defence(card.save, conditions.cover, conditions.obscured, critical_save)
        targets.setdefault(Target(defence, card.wounds), []).append(card.type)
    return targets
