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


def morale(team: HeraldsTeam, casualties: Mapping[str, int]) -> Morale:
    left = [(model, max(0, model.count - casualties.get(model.id, 0))) for model in team.models]
    standing = [model for model, count in left if count]
    alive = sum(count for _, count in left)
    tester = max(standing, key=lambda model: (model.role == "leader", model.ld), default=None)
    return Morale(alive, threshold(alive, team.size), tester)
