"""Perfect strikes and blocks under rules that change their damage or order, or are used up.

A roll to shrug damage is seen by both players, who play on for the best mean score. Once the
last such rule is used up, the rest of the fight is a plain one.
"""

from functools import lru_cache

from app.odds.dice import TIE
from app.odds.fight_plain import KILL, WORSE_THAN_ANY, best_ending
from app.odds.fight_spread import SLOT, Spread, exactly
from app.odds.fight_turns import Turn

Prospect = tuple[float, Spread, Spread]
"""For the fighter whose turn it is: its mean score, the wounds it takes off, and those it loses."""


@lru_cache(maxsize=4096)
def certain(score: int, dealt: int, taken: int) -> Prospect:
    return score, exactly(dealt), exactly(taken)


OVER = certain(0, 0, 0)


def best_prospect(
    turn: Turn,
    crits: int,
    normals: int,
    wounds: int,
    foe_crits: int,
    foe_normals: int,
    foe_wounds: int,
) -> Prospect:
    """Of equal choices the first stands. A fighter with no wounds may have a last strike."""
    if not foe_wounds or not (wounds or turn.last_strike):
        return OVER
    if turn.plain:
        return certain(
            *best_ending(turn, crits, normals, wounds, foe_crits, foe_normals, foe_wounds)
        )
    if (crits and turn.sure_critical >= foe_wounds) or (normals and turn.sure_normal >= foe_wounds):
        return certain(KILL + foe_wounds, foe_wounds, 0)

    # Wounds that no dice can reach change nothing, so such positions are solved only once.
    reach = crits * turn.most_critical + normals * turn.most_normal
    threat = foe_crits * turn.foe_most_critical + foe_normals * turn.foe_most_normal
    if not (reach or threat):
        return OVER
    if foe_wounds > reach:
        foe_wounds = reach + 1
    if wounds > threat:
        wounds = threat + 1
    position = crits, normals, wounds, foe_crits, foe_normals, foe_wounds
    known = turn.prospects.get(position)
    if known:
        return known

    open_moves = turn.moves(crits, normals, foe_crits, foe_normals, wounds > 0)
    to_beat: float = WORSE_THAN_ANY
    for use, crits, normals, foe_crits, foe_normals in open_moves:
        damage, shrugs, next_turn = turn.blows[use]
        if damage > foe_wounds:
            damage, shrugs = foe_wounds, 0
        left = foe_wounds - damage
        reply = best_prospect(next_turn, foe_crits, foe_normals, left, crits, normals, wounds)
        if_shrugged = reply
        score = (damage if left else KILL + damage) - reply[0]
        if shrugs:
            if_shrugged = best_prospect(
                next_turn, foe_crits, foe_normals, left + 1, crits, normals, wounds
            )
            score += (damage - 1 - if_shrugged[0] - score) * shrugs / 6
        if score > to_beat:
            to_beat = score + TIE
            best = score, damage, shrugs, reply, if_shrugged

    score, damage, shrugs, (_, taken, dealt), if_shrugged = best
    if shrugs:
        _, taken_if_shrugged, dealt_if_shrugged = if_shrugged
        dealt = ((6 - shrugs) * (dealt << SLOT) + shrugs * dealt_if_shrugged) // 6
        taken = ((6 - shrugs) * taken + shrugs * taken_if_shrugged) // 6
        damage -= 1
    prospect = turn.prospects[position] = score, dealt << damage * SLOT, taken
    return prospect
