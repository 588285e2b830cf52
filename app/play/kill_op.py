"""The kill op: what each player has recorded of the casualties, and the grades that follow."""

from dataclasses import dataclass

GRADES = 5
SMALLEST_TEAM, USUAL_TEAM, LARGEST_TEAM = 5, 10, 14


@dataclass(frozen=True)
class KillTally:
    """What one player has recorded. The defaults stand for an opponent who hasn't joined."""

    counted: int = 0
    """How many of their own operatives the kill op counts."""
    lost: int = 0
    """How many of those are incapacitated."""
    kills: int = 0
    """Entered by hand, as a total."""
    enemies: int = USUAL_TEAM
    """The enemy's starting count, until the enemy's own line-up is known."""
    kills_correction: int = 0
    enemies_correction: int = 0
    enemy_grade_correction: int = 0


def kill_grade(kills: int, starting: int) -> int:
    starting = min(max(starting, SMALLEST_TEAM), LARGEST_TEAM)
    return sum(kills >= round(starting * grade / GRADES) for grade in range(1, GRADES + 1))


def kills_of(own: KillTally, enemy: KillTally) -> int:
    """A kill entered by hand and the casualty that the enemy reports are the same kill."""
    return max(0, max(own.kills, enemy.lost) + own.kills_correction)


def enemies_of(own: KillTally, enemy: KillTally) -> int:
    return (enemy.counted or own.enemies) + own.enemies_correction


def grade_of(own: KillTally, enemy: KillTally) -> int:
    """Both players may correct for the same rule, so a player's own correction is taken alone."""
    grade = kill_grade(kills_of(own, enemy), enemies_of(own, enemy))
    if own.kills_correction or own.enemies_correction or not enemy.enemy_grade_correction:
        return grade
    corrected = kill_grade(enemy.lost, enemy.counted) + enemy.enemy_grade_correction
    conceded = min(max(corrected, 0), GRADES)
    return max(grade, conceded) if own.kills > enemy.lost else conceded
