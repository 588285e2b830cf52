"""Whether one more operative can join a kill team and, if not, the rule that keeps it out."""

from collections.abc import Iterable, Iterator, Sequence

from app.rules.check import limits, slots
from app.rules.names import listing
from app.rules.operative import Operative
from app.rules.roster import Member, Recruit, holds
from app.rules.selection import Limit
from app.rules.team import Team

NEWCOMER = -1
"""The position of an operative that is not on the roster yet."""


def enlist(
    team: Team, squad: Sequence[Member], kit: Sequence[str], operative: Operative
) -> tuple[Recruit, str]:
    """A recruit with the first loadout that breaks no rule, and any objection to adding it."""
    newcomer, to_loadouts = with_allowed_loadout(team, squad, operative)
    return newcomer.recruit, objection_to_type(team, squad, kit, newcomer) or to_loadouts


def objection(team: Team, squad: Sequence[Member], kit: Sequence[str], recruit: Recruit) -> str:
    """The rule that adding this recruit with this loadout would break, in a few words."""
    newcomer = Member.of(team, recruit, NEWCOMER)
    to_type = objection_to_type(team, squad, kit, newcomer)
    return to_type or objection_to_loadout(team, squad, newcomer)


def addable(
    team: Team, squad: Sequence[Member], kit: Sequence[str], operatives: Iterable[Operative]
) -> Iterator[Operative]:
    """Those of these operatives to which there is no objection."""
    for operative in operatives:
        _, reason = enlist(team, squad, kit, operative)
        if not reason:
            yield operative


def can_add(team: Team, squad: Sequence[Member], kit: Sequence[str], labels: Iterable[str]) -> bool:
    """Whether anyone with one of these names or keywords can be added."""
    return any(addable(team, squad, kit, team.operatives_called(labels)))


def with_allowed_loadout(
    team: Team, squad: Sequence[Member], operative: Operative
) -> tuple[Member, str]:
    """If no loadout is allowed, the first one, with the limits that rule them all out."""
    refused, reasons = [], []
    for loadout in operative.loadouts:
        newcomer = Member.of(team, Recruit(type=operative.id, weapons=loadout), NEWCOMER)
        reason = objection_to_loadout(team, squad, newcomer)
        if not reason:
            return newcomer, ""
        refused.append(newcomer)
        reasons.append(reason)
    first, *others = dict.fromkeys(reasons)
    return refused[0], listing([first, *(other[0].lower() + other[1:] for other in others)])


def objection_to_type(
    team: Team, squad: Sequence[Member], kit: Sequence[str], newcomer: Member
) -> str:
    """A rule that the newcomer would break whatever it carried. The cheapest are tried first."""
    joined = [*squad, newcomer]
    same_type = [member for member in joined if member.operative is newcomer.operative]
    for problem in limits.repeats(team, same_type):
        return problem.brief
    for limit in team.selection.limits:
        if not limit.depends_on_loadouts and (reason := limit_objection(limit, squad, newcomer)):
            return reason
    return slot_objection(team, squad, kit, newcomer)


def objection_to_loadout(team: Team, squad: Sequence[Member], newcomer: Member) -> str:
    joined = [*squad, newcomer]
    for limit in team.selection.limits:
        if limit.different_loadouts and newcomer.counts(limit) and holds(limit.when, joined):
            for problem in limits.same_loadouts(limit, joined):
                if NEWCOMER in problem.operatives:
                    return problem.brief
        if limit.depends_on_loadouts and (reason := limit_objection(limit, squad, newcomer)):
            return reason
    return ""


def limit_objection(limit: Limit, squad: Sequence[Member], newcomer: Member) -> str:
    """A newcomer breaks a limit by counting towards it, or by bringing it into force."""
    in_force_already = holds(limit.when, squad)
    matters = newcomer.counts(limit) if in_force_already else holds(limit.when, [newcomer])
    if not matters:
        return ""
    joined = [*squad, newcomer]
    for problem in limits.over_maximum(limit, joined):
        return problem.brief
    return limits.needs_in_words(limit) if limits.lacks_needed(limit, joined) else ""


def slot_objection(
    team: Team, squad: Sequence[Member], kit: Sequence[str], newcomer: Member
) -> str:
    lineup = slots.line_up(team, [*squad, newcomer], kit)
    for problem in slots.problems(team, lineup):
        if NEWCOMER in problem.operatives:
            return problem.brief
    if not lineup.excess:
        return ""
    before = slots.line_up(team, squad, kit)
    if lineup.excess <= before.excess:
        return ""
    # The newcomer has a place, but only by pushing someone into a list that is full.
    if lineup.chosen_groups == before.chosen_groups:
        return slots.NO_ROOM
    overfull = next(filled for filled in lineup.slots if filled.left < 0)
    return f"Only with at most {overfull.count} {slots.title(overfull)}"
