"""Who can join a roster: the picker's answers, a new roster's start, and "Fill the rest"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from app.rules.check import check, gaps, limits, slots
from app.rules.check.admission import addable, enlist, objection
from app.rules.document import ready_made
from app.rules.operative import Operative
from app.rules.roster import MAX_OPERATIVES, Member, Recruit, Roster, fielded
from app.rules.team import Team
from app.rules.verdict import Verdict

__all__ = ["compulsory", "enlist", "field_legal_team", "fill", "objection", "wanted"]

FILL_ATTEMPTS = 60
"""Rosters that "Fill the rest" tries before it settles for the best so far."""
BENCHING_ATTEMPTS = 400
"""Part-built line-ups that are tried before a roster is taken to hold no legal team."""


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


def completions(team: Team, roster: Roster, example: Roster) -> Iterator[tuple[Roster, int]]:
    """Rosters to which nobody more can be added, each with the number of gaps that it leaves."""
    verdict = check(team, roster)
    squad = fielded(team, roster)
    extended = False
    for recruit in candidates(team, roster, example):
        if objection(team, squad, roster.equipment, recruit):
            continue
        longer = roster.plus(recruit)
        if broken_rules(check(team, longer)) <= broken_rules(verdict):
            extended = True
            yield from completions(team, longer, example)
    if not extended:
        yield roster, len(verdict.problems) - broken_rules(verdict)


def broken_rules(verdict: Verdict) -> int:
    return sum(not problem.unfinished for problem in verdict.problems)


def candidates(team: Team, roster: Roster, example: Roster) -> Iterator[Recruit]:
    """Recruits for the most pressing gap: the example team's first, then types not yet taken."""
    if len(roster.operatives) >= MAX_OPERATIVES:
        return
    have = Counter(member.operative.id for member in fielded(team, roster))
    suggested = Counter(recruit.type for recruit in example.operatives) - have

    def preference(operative: Operative) -> tuple[bool, int]:
        return not suggested[operative.id], have[operative.id]

    for operative in sorted(wanted(team, roster), key=preference):
        in_example = [each.weapons for each in example.operatives if each.type == operative.id]
        not_yet_copied = in_example[have[operative.id] :]
        for loadout in dict.fromkeys([*not_yet_copied, *operative.loadouts]):
            yield Recruit(type=operative.id, weapons=loadout)


def wanted(team: Team, roster: Roster) -> list[Operative]:
    """The operatives that would fill the kill team's most pressing gap."""
    squad = fielded(team, roster)
    for limit in limits.in_force(team, squad):
        if limits.is_short(limit, squad):
            return list(addable(team, squad, roster.equipment, gaps.counted_by(team, limit)))
    lineup = slots.line_up(team, squad, roster.equipment)
    for filled in sorted(lineup.slots, key=lambda filled: filled.slot.trade_for_ploys):
        if filled.left > min(filled.traded, len(roster.free_ploys)):
            return [each for each in team.operatives if each.name in filled.open_to]
    return []


def field_legal_team(team: Team, roster: Roster) -> Roster:
    """Of too many operatives, field a legal team and bench the rest. Those listed first are
    preferred. A roster that no benching would mend comes back as it was."""
    size = check(team, roster).tallies[0]
    if size.count <= size.allowed:
        return roster
    pool = fielded(team, roster)
    for squad in islice(line_ups(team, roster, [], pool), BENCHING_ATTEMPTS):
        if check(team, fielding(roster, squad)).legal:
            # A legal team may still have room: a spare place, or one traded for a ploy.
            for member in pool:
                if member not in squad and check(team, fielding(roster, [*squad, member])).legal:
                    squad.append(member)
            return fielding(roster, squad)
    return roster


def fielding(roster: Roster, squad: Sequence[Member]) -> Roster:
    ids = {member.recruit.id for member in squad}
    recruits = (recruit.but(benched=recruit.id not in ids) for recruit in roster.operatives)
    return roster.but(operatives=tuple(recruits))


def line_ups(
    team: Team, roster: Roster, squad: list[Member], pool: Sequence[Member]
) -> Iterator[list[Member]]:
    """The squad, then each way of filling its gaps from the pool, the most pressing gap first."""
    yield squad
    names = names_wanted(team, squad, roster.equipment)
    untried = list(pool)
    for member in pool:
        if member not in untried or member.operative.name not in names:
            continue
        if can_join(team, roster, squad, member):
            untried.remove(member)
            yield from line_ups(team, roster, [*squad, member], untried)
            # An identical model would fare no better.
            untried = [other for other in untried if not are_alike(other.recruit, member.recruit)]


def names_wanted(team: Team, squad: Sequence[Member], kit: Sequence[str]) -> Sequence[str]:
    for limit in limits.in_force(team, squad):
        if limits.is_short(limit, squad):
            return [operative.name for operative in gaps.counted_by(team, limit)]
    unfilled = [filled for filled in slots.line_up(team, squad, kit).slots if filled.missing]
    return unfilled[0].slot.everyone if unfilled else team.selection.everyone


def can_join(team: Team, roster: Roster, squad: Sequence[Member], member: Member) -> bool:
    """Equipment isn't judged yet, since someone who joins later may allow more of it."""
    if objection(team, squad, roster.equipment, member.recruit):
        return False
    problems = check(team, fielding(roster, [*squad, member])).problems
    broken = [problem for problem in problems if not problem.unfinished]
    return not any(problem.operatives or problem.code == "free_ploys" for problem in broken)


def are_alike(one: Recruit, other: Recruit) -> bool:
    return (one.type, one.weapons, one.choices) == (other.type, other.weapons, other.choices)
