"""The tokens and counters that a roster brings to a game.

A game stores them as JSON, so a new field here needs a default.
"""

from dataclasses import dataclass

from app.rules.check.choices import in_force
from app.rules.datacard import own_rules
from app.rules.roster import Roster, chosen_equipment, fielded
from app.rules.rule import Rule, Side, Text
from app.rules.sheet import Sheet
from app.rules.team import Team


@dataclass(frozen=True)
class TokenKind:
    """A token or a counter, with the rule that explains it. A count runs from 0 to `most`."""

    id: str
    name: str
    rule: Text
    start: int
    most: int
    resets: bool
    """It goes back to `start` when a turning point ends."""
    held_by: Side | None = None
    """Whose operatives hold a token. A counter belongs to the team, and has None."""
    holders: tuple[int, ...] = ()
    """The places in `Sheet.cards` of the friendly operatives that can hold it."""
    levels: tuple[str, ...] = ()
    """What each count from 0 to `most` is called, where the rule names them."""
    counts_as_kill: bool = False


def tallies(team: Team, roster: Roster, sheet: Sheet) -> tuple[TokenKind, ...]:
    """Of several rules that bring the same one, the first explains it. `sheet` is the roster's."""
    squad = fielded(team, roster)
    found: dict[str, TokenKind] = {}
    for rule in rules_in_play(team, roster, sheet):
        for token in rule.tokens:
            holders = tuple(
                place
                for place, member in enumerate(squad)
                if token.held_by != "enemy" and (not token.only or member.is_one_of(token.only))
            )
            if holders or token.held_by != "friendly":
                common = (token.id, token.name, rule.wording, token.start, token.most, token.resets)
                kind = TokenKind(
                    *common, token.held_by, holders, token.levels, token.counts_as_kill
                )
                found.setdefault(token.id, kind)
        for each in rule.counters:
            counter = TokenKind(
                each.id, each.name, rule.wording, each.start, each.most, each.resets
            )
            found.setdefault(each.id, counter)
    return tuple(found.values())


def rules_in_play(team: Team, roster: Roster, sheet: Sheet) -> list[Rule]:
    squad = fielded(team, roster)
    rules: list[Rule] = [*team.faction_rules, *in_force(team, squad, roster.choices)]
    rules += [rule for rule in team.weapon_rule.values() if rule.wording in sheet.weapon_rules]
    for member in squad:
        rules += own_rules(team, squad, member)
    for operative in team.never_selected:
        rules += operative.abilities
    for item in chosen_equipment(team, roster):
        rules += [item, *item.actions]
    return [*rules, *team.ploys]
