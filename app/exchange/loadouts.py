"""The loadouts of operatives whose weapons a list gives only in part, or for several at once."""

from collections.abc import Iterable, Mapping, Sequence

from app.rules.check import limits
from app.rules.operative import Operative
from app.rules.roster import Member, Recruit
from app.rules.team import Team


def shared_out(
    operative: Operative, count: int, weapons: Iterable[str], carriers: Mapping[str, int]
) -> list[set[str]]:
    """Who carries what in "3x Gunner (flamer, meltagun, plasma gun)" or "4 Boys (1 with axe)"."""
    named = operative.in_order(set(weapons))
    sets: list[set[str]] = [set() for _ in range(count)]
    for weapon in named:
        rivals = [w for w in named if w == weapon or not operative.loadouts_with({w, weapon})]
        one_each = len(rivals) == count and all(operative.loadouts_with({w}) for w in rivals)
        takers = sorted(sets, key=lambda held: not operative.loadouts_with(held | {weapon}))
        for held in takers[: carriers.get(weapon) or (1 if one_each else count)]:
            held.add(weapon)
    return sets


def completed(team: Team, recruits: Sequence[Recruit]) -> list[Recruit]:
    """Each part of a loadout becomes the first whole one that breaks the fewest limits."""

    def is_open(member: Member) -> bool:
        return member.recruit.weapons not in member.operative.loadouts

    members = [Member.of(team, recruit, place) for place, recruit in enumerate(recruits)]
    squad = [member for member in members if not is_open(member)]
    for member in filter(is_open, members):
        trials = [
            Member.of(team, member.recruit.model_copy(update={"weapons": loadout}), member.position)
            for loadout in member.operative.loadouts_with(set(member.recruit.weapons))
        ]
        squad.append(min(trials, key=lambda trial: breaches(team, squad, trial), default=member))
    return [member.recruit for member in sorted(squad, key=lambda member: member.position)]


def breaches(team: Team, squad: Sequence[Member], newcomer: Member) -> int:
    problems = limits.problems(team, [*squad, newcomer])
    return sum(newcomer.position in p.operatives and not p.unfinished for p in problems)
