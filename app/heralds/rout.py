"""Rout thresholds, and the Leadership that a rout test is taken against."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from app.heralds.team import HeraldsTeam, Model


@dataclass(frozen=True)
class Morale:
    alive: int
    threshold: int
    tester: Model | None
    """The Team Leader or, once it has fallen, the model left with the best Leadership."""


def threshold(alive: int, size: int) -> int:
    if 2 * alive > size:
        return 0
    return 1 if 4 * alive >= size else 2


def thresholds(size: int) -> list[int]:
    """The threshold with no models alive, with one alive, and so on up to the whole team."""
    return [threshold(alive, size) for alive in range(size + 1)]


def bands(size: int) -> dict[int, str]:
    """For each threshold that a team of this size can be at, how many models are alive."""
    if not size:
        return {}
    alive_at = defaultdict(list)
    for alive in range(size, -1, -1):
        alive_at[threshold(alive, size)].append(alive)
    return {level: span(numbers[0], numbers[-1]) for level, numbers in alive_at.items()}


def span(most: int, fewest: int) -> str:
    return str(most) if most == fewest else f"{most} to {fewest}"


def testers(team: HeraldsTeam) -> list[Model]:
    """The first of these that is still standing takes the test."""
    return sorted(team.models, key=lambda model: (model.role != "leader", -model.ld))


def morale(team: HeraldsTeam, down: Collection[str]) -> Morale:
    """`down` names the miniatures that are out of action."""
    standing = {model.id: len(set(model.miniatures).difference(down)) for model in team.models}
    alive = sum(standing.values())
    tester = next((model for model in testers(team) if standing[model.id]), None)
    return Morale(alive, threshold(alive, team.size), tester)
