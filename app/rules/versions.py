"""Moving a roster to another rules version, and what that would change for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.rules import plans
from app.rules.datacard import Datacard
from app.rules.differences import (
    Difference,
    Fact,
    differences,
    equipment_facts,
    ploy_fact,
    rule_facts,
    stats_fact,
    weapon_facts,
)
from app.rules.document import loadout_with, weapon_id
from app.rules.roster import Recruit, Roster
from app.rules.sheet import Sheet, resolve
from app.rules.team import Team


@dataclass(frozen=True)
class Move:
    """A roster as it would be under other rules."""

    roster: Roster
    sheet: Sheet
    changes: tuple[Difference, ...]


def plan_move(roster: Roster, old: Team, new: Team) -> Move:
    recruits = tuple(rearmed(recruit, old, new) for recruit in roster.operatives)
    moved = plans.rearmed(roster, lambda recruit: rearmed(recruit, old, new))
    moved = moved.but(version=new.version, operatives=recruits)
    sheet, moved_sheet = resolve(old, roster), resolve(new, moved)
    in_use = {rule.name for rule in (*sheet.weapon_rules, *moved_sheet.weapon_rules)}
    changes = differences(facts(old, sheet, in_use), facts(new, moved_sheet, in_use))
    return Move(moved, moved_sheet, changes)


def rearmed(recruit: Recruit, old: Team, new: Team) -> Recruit:
    """It follows renamed weapons, and changes to those that its type always carries.

    A weapon that the player chose stays even if it is withdrawn, for the check to report.
    """
    was, now = old.operative.get(recruit.type), new.operative.get(recruit.type)
    if not was or not now or recruit.weapons not in was.loadouts:
        return recruit
    weapons = set()
    for weapon in recruit.weapons:
        renamed = weapon_id(new, now, weapon)
        if renamed in now.weapon or weapon not in was.always_carried:
            weapons.add(renamed)
    same = now.in_order(weapons)
    return recruit.but(weapons=same if same in now.loadouts else loadout_with(now, weapons))


def facts(team: Team, sheet: Sheet, weapon_rules: set[str]) -> Iterator[Fact]:
    """Everything that rules decide for one roster, with the weapon rules of these names."""
    verdict = sheet.verdict
    problems = "\n".join(problem.message for problem in verdict.problems)
    yield Fact("Kill team", "Verdict", problems, (("Roster", verdict.headline),))
    yield Fact("Kill team", "Archetypes", ", ".join(sheet.archetypes))
    yield from rule_facts("Faction rules", sheet.faction_rules)
    for card in (*sheet.cards, *sheet.bench, *sheet.arising):
        yield from (replace(fact, model=card.recruit_id) for fact in card_facts(card))
    for ploy in sheet.ploys:
        yield ploy_fact(ploy.rule, ploy.kind, ploy.cp)
    for kit in sheet.equipment:
        yield from equipment_facts(kit.rule, kit.actions, (line.profile for line in kit.weapons))
    yield from rule_facts("Tac ops", (op.wording for op in team.tac_ops))
    known = [rule.wording for rule in team.weapon_rule.values()]
    yield from rule_facts("Weapon rules", (rule for rule in known if rule.name in weapon_rules))


def card_facts(card: Datacard) -> Iterator[Fact]:
    yield stats_fact(card.type, card, card.base)
    yield from weapon_facts(card.type, (line.profile for line in card.weapons))
    yield from rule_facts(card.type, card.abilities)
    for pick in card.picks:
        yield Fact(card.type, pick, kind="pick")
