"""Which loadouts do most against an opponent, by dice alone, within the team's limits."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from app.odds.combatant import Combatant
from app.odds.contenders import Contender
from app.odds.footing import part_of
from app.odds.matchup import Attacks, Matchup
from app.odds.pairing import against_best_answer
from app.rules.check import check
from app.rules.datacard import datacard, team_causes
from app.rules.operative import Loadout
from app.rules.roster import MAX_PLAN_OPERATIVES, Member, Roster, fielded
from app.rules.team import Team
from app.rules.weapons import Profile

WORTHWHILE = 0.05
"""The least gain in wounds that is advised. Anything smaller would be shown as 0.0."""
MOST_TRIES = 150
"""How many changes are checked against the limits in one step of the search."""

Loadouts = dict[str, Loadout]
"""By the id of a recruit."""


class Dealt(NamedTuple):
    """The mean wounds that a weapon takes off each of the enemy's operatives."""

    wounds: tuple[float, ...]
    uncounted: frozenset[str]


class Mean(NamedTuple):
    wounds: float
    uncounted: frozenset[str]


class Rated(NamedTuple):
    """A loadout, with the mean wounds that one shot and one charge take off an enemy."""

    loadout: Loadout
    shooting: Mean
    melee: Mean

    @property
    def total(self) -> float:
        return self.shooting.wounds + self.melee.wounds

    @property
    def uncounted(self) -> frozenset[str]:
        return self.shooting.uncounted | self.melee.uncounted


@dataclass(frozen=True)
class OperativeAdvice:
    member: Member
    present: Rated
    advised: Rated
    options: tuple[Rated, ...]
    """The best first."""

    @property
    def gain(self) -> float:
        return self.advised.total - self.present.total

    @property
    def is_changed(self) -> bool:
        return self.advised != self.present

    @property
    def uncounted(self) -> list[str]:
        return sorted(self.present.uncounted | self.advised.uncounted)

    @property
    def barred(self) -> Rated | None:
        """A better loadout that the team's limits keep from it."""
        best = self.options[0]
        return best if best.total - self.advised.total >= WORTHWHILE else None

    def name_of(self, option: Rated) -> str:
        return ", ".join(self.member.operative.chosen(option.loadout)) or "Printed weapons"


def with_loadouts(roster: Roster, loadouts: Loadouts) -> Roster:
    armed = [each.but(weapons=loadouts.get(each.id, each.weapons)) for each in roster.operatives]
    return roster.but(operatives=tuple(armed))


def faults(team: Team, roster: Roster) -> Counter[tuple[str, str]]:
    return Counter((problem.code, problem.message) for problem in check(team, roster).problems)


def shot_against(who: Combatant, weapon: Profile, attacks: Attacks) -> Dealt:
    wounds: list[float] = []
    uncounted: set[str] = set()
    enemies = attacks.defender.operatives
    for enemy, result in zip(enemies, attacks.shot_results(who, weapon, enemies), strict=True):
        chances, most = enumerate(result.odds.distribution), enemy.combatant.wounds
        wounds.append(sum(min(damage, most) * chance for damage, chance in chances))
        uncounted.update(result.uncounted)
    return Dealt(tuple(wounds), frozenset(uncounted))


def charge_against(who: Combatant, weapon: Profile, enemies: Sequence[Contender]) -> Dealt:
    wounds: list[float] = []
    uncounted: set[str] = set()
    fighting = part_of(who, "fighting", weapon)
    for enemy in enemies:
        result = against_best_answer(fighting, enemy.combatant)
        wounds.append(result.odds.defender.mean_lost)
        uncounted.update(result.uncounted)
    return Dealt(tuple(wounds), frozenset(uncounted))


class Rater:
    """Rates a roster's loadouts. Most of them share weapons, so each is worked out once."""

    def __init__(self, team: Team, roster: Roster, matchup: Matchup) -> None:
        self.team, self.matchup, self.enemies = team, matchup, matchup.them.operatives
        self.squad = fielded(team, roster)
        self.causes = team_causes(team, roster, self.squad)
        self.known: dict[tuple[object, ...], Dealt] = {}

    def rate(self, member: Member, loadout: Loadout) -> Rated:
        armed = Member.of(self.team, member.recruit.but(weapons=loadout), member.position)
        card, me = datacard(self.team, self.squad, self.causes, armed), self.matchup.me
        who = Combatant.of(me.side, card, me.switched_on)
        shots = [self.dealt(who, weapon) for weapon in who.ranged]
        charges = [self.dealt(who, weapon) for weapon in who.melee]
        return Rated(loadout, self.mean_of_best(shots), self.mean_of_best(charges))

    def dealt(self, who: Combatant, weapon: Profile) -> Dealt:
        key = (who.card.type, who.card.keywords, who.card.save, who.wounds, who.entries, weapon)
        if key not in self.known and weapon.melee:
            self.known[key] = charge_against(who, weapon, self.enemies)
        elif key not in self.known:
            self.known[key] = shot_against(who, weapon, self.matchup.mine)
        return self.known[key]

    def mean_of_best(self, weapons: Collection[Dealt]) -> Mean:
        """Over the enemy's models, with the best of these weapons for each."""
        total = 0.0
        for place, enemy in enumerate(self.enemies):
            total += enemy.count * max((each.wounds[place] for each in weapons), default=0)
        uncounted = frozenset[str]().union(*(each.uncounted for each in weapons))
        return Mean(total / sum(enemy.count for enemy in self.enemies), uncounted)


Picked = dict[str, Rated]
"""By the id of a recruit."""


def improvements(options: dict[str, list[Rated]], picked: Picked) -> Iterator[Picked]:
    """Changes to one operative, the best first. Then those to two, as one may have to make way."""
    singles = []
    for recruit, its_options in options.items():
        for option in its_options:
            singles.append((option.total - picked[recruit].total, recruit, option))
    singles.sort(key=lambda single: -single[0])
    gaining = [single for single in singles if single[0] >= WORTHWHILE]
    for _, recruit, option in gaining:
        yield {recruit: option}
    pairs = []
    for gain, recruit, option in gaining:
        for other_gain, other, other_option in singles:
            gives_way = other != recruit and makes_way(picked[other], other_option, option)
            if gives_way and gain + other_gain >= WORTHWHILE:
                pairs.append((gain + other_gain, {recruit: option, other: other_option}))
    for _, change in sorted(pairs, key=lambda pair: -pair[0]):
        yield change


def makes_way(before: Rated, after: Rated, wanted: Rated) -> bool:
    """Whether an operative gives up a weapon that another wants."""
    given_up = set(before.loadout) - set(after.loadout)
    return not given_up.isdisjoint(wanted.loadout)


def best_within_limits(
    team: Team, roster: Roster, options: dict[str, list[Rated]], present: Picked
) -> Picked:
    """Takes the best change that breaks no further rule, until there is none."""
    tolerated, picked = faults(team, roster), present

    def is_allowed(change: Picked) -> bool:
        loadouts = {recruit: each.loadout for recruit, each in (picked | change).items()}
        return faults(team, with_loadouts(roster, loadouts)) <= tolerated

    while True:
        tries = islice(improvements(options, picked), MOST_TRIES)
        change = next(filter(is_allowed, tries), None)
        if change is None:
            return picked
        picked = picked | change


def advise(team: Team, roster: Roster, matchup: Matchup) -> list[OperativeAdvice]:
    """For each fielded operative with options. A roster that no plan could hold gets none."""
    rater = Rater(team, roster, matchup)
    if not rater.enemies or len(rater.squad) > MAX_PLAN_OPERATIVES:
        return []
    members = {each.recruit.id: each for each in rater.squad if len(each.operative.loadouts) > 1}
    options, present = {}, {}
    for recruit, member in members.items():
        rated = [rater.rate(member, loadout) for loadout in member.operative.loadouts]
        options[recruit] = sorted(rated, key=lambda option: -option.total)
        present[recruit] = rater.rate(member, member.recruit.weapons)
    advised = best_within_limits(team, roster, options, present)
    return [
        OperativeAdvice(member, present[recruit], advised[recruit], tuple(options[recruit]))
        for recruit, member in members.items()
    ]
