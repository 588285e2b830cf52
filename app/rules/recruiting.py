"""Who can join a roster: the picker's answers, a new roster's start, and "Fill the rest"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from app.rules.check import check, limits, slots
from app.rules.document import ready_made
from app.rules.operative import Operative
from app.rules.roster import MAX_OPERATIVES, Member, Recruit, Roster, fielded, holds
from app.rules.team import Team
from app.rules.verdict import Problem

FILL_ATTEMPTS = 60
"""Rosters that "Fill the rest" tries before it settles for the best so far."""


def enlist(
    team: Team, squad: Sequence[Member], kit: Sequence[str], operative: Operative
) -> tuple[Recruit, str]:
    """A recruit with the first loadout that breaks no rule. If all do, also the rule it breaks."""
    refused = []
    for loadout in operative.loadouts:
        recruit = Recruit(type=operative.id, weapons=loadout)
        reason = objection(team, squad, kit, recruit)
        if not reason:
            return recruit, ""
        refused.append((recruit, reason))
    reasons = {reason for _, reason in refused}
    return refused[0] if len(reasons) == 1 else (refused[0][0], "No loadout left")


def objection(team: Team, squad: Sequence[Member], kit: Sequence[str], recruit: Recruit) -> str:
    newcomer = Member.of(team, recruit, position=-1)
    problems = problems_with(team, [*squad, newcomer], kit)
    return next((p.brief for p in problems if not p.unfinished and -1 in p.operatives), "")


def problems_with(team: Team, squad: Sequence[Member], kit: Sequence[str]) -> Iterator[Problem]:
    """The part of the check that can involve the last of the squad, its cheapest rules first."""
    newcomer = squad[-1]
    yield from limits.repeats(team, [m for m in squad if m.operative is newcomer.operative])
    for limit in team.selection.limits:
        if newcomer.counts(limit) and holds(limit.when, squad):
            yield from limits.broken(limit, squad)
    yield from slots.problems(team, slots.line_up(team, squad, kit))


def compulsory(team: Team) -> Roster:
    """A new roster: the operatives that every such kill team has."""
    roster = Roster(team=team.id, version=team.version)
    by_name = {operative.name: operative for operative in team.operatives}
    for slot in team.selection.slots:
        if slot.is_set and not slot.with_equipment:
            for _ in range(slot.count):
                recruit, _ = enlist(team, fielded(team, roster), (), by_name[slot.operatives[0]])
                roster = roster.plus(recruit)
    return roster


def fill(team: Team, roster: Roster) -> Roster:
    """Add operatives until the kill team is complete, breaking no further rule."""
    best, fewest = roster, None
    for attempt, missing in islice(completions(team, roster, ready_made(team)), FILL_ATTEMPTS):
        if not missing:
            return attempt
        if fewest is None or missing < fewest:
            best, fewest = attempt, missing
    return best


def completions(team: Team, roster: Roster, model: Roster) -> Iterator[tuple[Roster, int]]:
    """Rosters to which nobody more can be added, each with the number of gaps that it leaves."""
    before = check(team, roster)
    errors = sum(not problem.unfinished for problem in before.problems)
    squad = fielded(team, roster)
    extended = False
    for recruit in (
        candidates(team, roster, model) if len(roster.operatives) < MAX_OPERATIVES else ()
    ):
        if objection(team, squad, roster.equipment, recruit):
            continue
        longer = roster.plus(recruit)
        if sum(not p.unfinished for p in check(team, longer).problems) <= errors:
            extended = True
            yield from completions(team, longer, model)
    if not extended:
        yield roster, len(before.problems) - errors


def candidates(team: Team, roster: Roster, model: Roster) -> Iterator[Recruit]:
    """Recruits for the most pressing gap: the ready-made team's first, then types not yet taken."""
    have = Counter(member.operative.id for member in fielded(team, roster))
    suggested = Counter(recruit.type for recruit in model.operatives) - have
    for operative in sorted(wanted(team, roster), key=lambda o: (not suggested[o.id], have[o.id])):
        liked = [recruit.weapons for recruit in model.operatives if recruit.type == operative.id]
        for loadout in dict.fromkeys([*liked[have[operative.id] :], *operative.loadouts]):
            yield Recruit(type=operative.id, weapons=loadout)


def wanted(team: Team, roster: Roster) -> list[Operative]:
    squad = fielded(team, roster)
    for limit in limits.in_force(team, squad):
        total = limits.count(limit, squad)
        if total < limit.min or (limit.in_pairs and total % 2):
            return [o for o in team.operatives if limit.count(o.labels, o.weapons)]
    lineup = slots.line_up(team, squad, roster.equipment)
    for filled in sorted(lineup.slots, key=lambda filled: filled.slot.trade_for_ploys):
        if filled.left > min(filled.traded, len(roster.free_ploys)):
            return [o for o in team.operatives if o.name in filled.open_to]
    return []
