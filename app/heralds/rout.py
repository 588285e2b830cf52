"""Rout thresholds, and the Leadership that a rout test is taken against."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.heralds.team import HeraldsTeam, Model


@dataclass(frozen=True)
class Morale:
    alive: int
    threshold: int
    tester: Model | None
    """The Team Leader or, once it has fallen, the model left with the best Leadership."""


def threshold(alive: int, size: int) -> int:
    return 0 if 2 * alive > size else 1 if 4 * alive >= size else 2


def bands(size: int) -> dict[int, str]:
    """For each threshold that a team of this size can be at, how many models are alive."""
    alive: dict[int, list[int]] = {}
    for number in range(size, -1, -1) if size else ():
        alive.setdefault(threshold(number, size), []).append(number)
    return {level: f"{n[0]} to {n[-1]}" if n[1:] else str(n[0]) for level, n in alive.items()}


def testers(team: HeraldsTeam) -> list[Model]:
    """The first of these that is still standing takes the test."""
    return sorted(team.models, key=lambda model: (model.role != "leader", -model.ld))


def morale(team: HeraldsTeam, casualties: Mapping[str, int]) -> Morale:
    left = {model.id: max(0, model.count - casualties.get(model.id, 0)) for model in team.models}
    alive = sum(left.values())
    tester = next((model for model in testers(team) if left[model.id]), None)
    return Morale(alive, threshold(alive, team.size), tester)
