"""What a player most needs to know about an opponent, picked from all of a matchup's figures."""

from itertools import chain
from statistics import fmean
from typing import NamedTuple

from app.odds.contenders import Contender
from app.odds.dice import TIE
from app.odds.matchup import Action, Attacks, Matchup, Row
from app.odds.pairing import once_each

THREATS = 5
MOST_NAMED = 3
MOST_ANSWERS = 11
"""More don't fit on a phone's screen."""
ANSWERS_BEFORE_A_FOLD = 9
CLEAR_EDGE = 0.15
"""By how much the chance to kill must pass the chance to die, or fall short, to be worth saying."""


class MeleeEdge(NamedTuple):
    operative: Contender
    edge: float
    """Its chance to kill less its chance to die, over all their operatives and both charges."""
    uncounted: tuple[str, ...]


class Briefing(NamedTuple):
    threats: list[Action]
    answers: list[Action]
    seek_melee: list[MeleeEdge]
    even_in_melee: list[MeleeEdge]
    avoid_melee: list[MeleeEdge]

    @property
    def commonest_in_melee(self) -> list[MeleeEdge] | None:
        """The verdict that is better told as "everyone else" than by its names, if any is."""
        longest = max(self.seek_melee, self.even_in_melee, self.avoid_melee, key=len)
        return longest if len(longest) > MOST_NAMED else None

    @property
    def answers_in_view(self) -> int:
        return len(self.answers) if len(self.answers) <= MOST_ANSWERS else ANSWERS_BEFORE_A_FOLD

    @property
    def uncounted(self) -> tuple[str, ...]:
        edges = (*self.seek_melee, *self.even_in_melee, *self.avoid_melee)
        return once_each(
            *(action.result.uncounted for action in (*self.threats, *self.answers)),
            *(each.uncounted for each in edges),
        )


def brief(matchup: Matchup) -> Briefing:
    edges = sorted(melee_edges(matchup), key=lambda each: -abs(each.edge))
    return Briefing(
        threats=worst_threats(matchup.theirs),
        answers=best_answers(matchup.mine),
        seek_melee=[each for each in edges if each.edge >= CLEAR_EDGE],
        even_in_melee=[each for each in edges if abs(each.edge) < CLEAR_EDGE],
        avoid_melee=[each for each in edges if each.edge <= -CLEAR_EDGE],
    )


def deadliness(action: Action) -> tuple[float, float]:
    """Rounded, so that between two certain kills the damage decides, and not a float's last bit."""
    return round(action.kill_chance / TIE), action.damage


def worth(action: Action) -> tuple[float, float]:
    return round((action.kill_chance - action.death_chance) / TIE), action.damage


def operatives_rows(attacks: Attacks) -> list[Row]:
    """Equipment is left out, since it is nobody's in particular and soon used up."""
    operatives = attacks.attacker.operatives
    return [row for row in (*attacks.shooting, *attacks.charges) if row[0].attacker in operatives]


def against_typical_target(row: Row) -> Action:
    """The median over every model, as nearly any weapon kills the frailest one."""
    by_model = []
    for action in sorted(row, key=deadliness):
        by_model += [action] * action.target.count
    return by_model[len(by_model) // 2]


def worst_threats(theirs: Attacks) -> list[Action]:
    """Each of their operatives appears once at most, with its deadliest shot or charge."""
    typical = map(against_typical_target, operatives_rows(theirs))
    worst: dict[Contender, Action] = {}
    for action in sorted(typical, key=deadliness, reverse=True):
        worst.setdefault(action.attacker, action)
    return list(worst.values())[:THREATS]


def best_answers(mine: Attacks) -> list[Action]:
    """One for each of their operatives. A charge's risk of dying counts against it."""
    return [max(column, key=worth) for column in zip(*operatives_rows(mine), strict=True)]


def melee_edges(matchup: Matchup) -> list[MeleeEdge]:
    my_charges = list(chain.from_iterable(matchup.mine.charges))
    their_charges = list(chain.from_iterable(matchup.theirs.charges))
    edges = []
    for operative in matchup.me.operatives:
        charging = [each for each in my_charges if each.attacker is operative]
        charged = [each for each in their_charges if each.target is operative]
        if not (charging or charged):
            continue
        leads = [each.kill_chance - each.death_chance for each in charging]
        leads += [each.death_chance - each.kill_chance for each in charged]
        models = [each.target.count for each in charging]
        models += [each.attacker.count for each in charged]
        uncounted = once_each(*(each.result.uncounted for each in (*charging, *charged)))
        edges.append(MeleeEdge(operative, fmean(leads, models), uncounted))
    return edges
