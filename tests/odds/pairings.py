"""Short ways for tests to pair two operatives."""

from app.odds.footing import Part
from app.odds.pairing import IN_THE_OPEN, after_charge, shot


def shots(shooter, target, conditions=IN_THE_OPEN):
    """One for each of the shooter's ranged profiles."""
    return [shot(shooter, weapon, target, conditions) for weapon in shooter.ranged]


def fight_with(attacker, weapon, defender, answer):
    return after_charge(Part(attacker, "fighting", weapon), Part(defender, "retaliating", answer))
