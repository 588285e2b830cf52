"""How much of the teams' rules the odds take into account."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.rule import Rule
from app.rules.team import Team


class Coverage(NamedTuple):
    """Numbers of rules. One that several operatives of a team share counts once."""

    counted: int
    """They always apply, and are counted by default."""
    switches: int
    uncounted: int
    """They always apply, are left out wholly or in part, and mark the figures that they touch."""
    without_switch: int
    """They apply only at times, and the pack says that they can't be counted."""


def rules_with_odds(team: Team) -> list[Rule]:
    rules = (*team.faction_rules, *team.own_rules, *team.weapon_rules, *team.ploys, *team.equipment)
    return [rule for rule in rules if rule.odds]


def standing(rule: Rule) -> str:
    always = [each for each in rule.odds if each.always]
    if always:
        return "uncounted" if any(each.uncounted for each in always) else "counted"
    return "without_switch" if all(each.uncounted for each in rule.odds) else "switches"


def coverage(teams: Iterable[Team]) -> Coverage:
    totals: Counter[str] = Counter()
    for team in teams:
        distinct = {rule.wording: rule for rule in rules_with_odds(team)}
        totals.update(map(standing, distinct.values()))
    return Coverage(*(totals[field] for field in Coverage._fields))
