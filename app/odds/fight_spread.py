"""The chance of each number of wounds lost, held in one whole number so that sums are quick.

A spread is a row of slots, the lowest for no wounds. Each counts the ways, out of `ALL_WAYS`, in
which the shrugs can fall to give so many. Adding or multiplying spreads does so to every slot at
once, and shifting one by a slot adds a wound to every outcome.
"""

from app.odds.fighter import MOST_DICE

Spread = int

ALL_WAYS: int = 6 ** (2 * MOST_DICE)
"""Each die of a fight can be shrugged once, so a count always divides by 6 when it must."""
WHOLE_WEIGHT = 2**60
"""A spread is multiplied by its chance as a share of this, which is finer than a float."""
SLOT = (ALL_WAYS * WHOLE_WEIGHT).bit_length() + 1


def exactly(wounds: int) -> Spread:
    return ALL_WAYS << wounds * SLOT


def chances(weighted: Spread) -> list[float]:
    """From no wounds up, for a sum of spreads that were each multiplied by a weight."""
    found = []
    while weighted:
        found.append((weighted & (1 << SLOT) - 1) / (ALL_WAYS * WHOLE_WEIGHT))
        weighted >>= SLOT
    return found
