"""Perfect strikes and blocks, where each strike deals just its Dmg. Most fights are like this.

More damage dealt and fewer enemy successes never do harm here. So a fighter that can kill does so
at once, no block is idle or removes less than it could, and an unopposed fighter only strikes.
The tests hold each of these shortcuts to an enumeration that takes none.
"""

from app.odds.fight_moves import after_block, after_shock
from app.odds.fight_turns import Turn

KILL = 1000
"""What incapacitating the foe is worth, in wounds."""
WORSE_THAN_ANY = -10 * KILL

Ending = tuple[int, int, int]
"""For the fighter whose turn it is: its score, the wounds it takes off, and those it loses."""


def best_ending(
    turn: Turn,
    crits: int,
    normals: int,
    wounds: int,
    foe_crits: int,
    foe_normals: int,
    foe_wounds: int,
) -> Ending:
    """Of equal choices the first stands. The moves are written out because this is the hot loop."""
    critical_damage, normal_damage = turn.most_critical, turn.most_normal
    if (crits and critical_damage >= foe_wounds) or (normals and normal_damage >= foe_wounds):
        return KILL + foe_wounds, foe_wounds, 0
    reach = crits * critical_damage + normals * normal_damage
    if not (foe_crits or foe_normals):
        return (KILL + foe_wounds, foe_wounds, 0) if reach >= foe_wounds else (reach, reach, 0)
    threat = foe_crits * turn.foe_most_critical + foe_normals * turn.foe_most_normal
    if not (crits or normals):
        return (-KILL - wounds, 0, wounds) if threat >= wounds else (-threat, 0, threat)

    # No move can stop the foe's next strike if it has more such dice than a block removes.
    unstoppable = 0
    if foe_crits > turn.blocks:
        unstoppable = turn.foe_most_critical
    elif foe_normals > turn.blocks:
        unstoppable = turn.foe_most_normal
    if unstoppable >= wounds:
        parting = max(critical_damage if crits else 0, normal_damage if normals else 0)
        return parting - KILL - wounds, parting, wounds

    # Wounds that no dice can reach change nothing, so such positions are solved only once.
    if foe_wounds > reach:
        foe_wounds = reach + 1
    if wounds > threat:
        wounds = threat + 1
    position = crits, normals, wounds, foe_crits, foe_normals, foe_wounds
    known = turn.endings.get(position)
    if known:
        return known

    ceiling = (KILL + foe_wounds if reach >= foe_wounds else reach) - unstoppable
    best = WORSE_THAN_ANY, 0, 0
    reply = turn.reply
    if crits:
        left = after_shock(foe_crits, foe_normals) if turn.shock else (foe_crits, foe_normals)
        hurt, after_strike = foe_wounds - critical_damage, turn.reply_to_critical
        loss, taken, dealt = best_ending(
            after_strike, left[0], left[1], hurt, crits - 1, normals, wounds
        )
        best = critical_damage - loss, critical_damage + dealt, taken
    if normals and best[0] < ceiling:
        hurt = foe_wounds - normal_damage
        loss, taken, dealt = best_ending(
            reply, foe_crits, foe_normals, hurt, crits, normals - 1, wounds
        )
        if normal_damage - loss > best[0]:
            best = normal_damage - loss, normal_damage + dealt, taken
    if crits and best[0] < ceiling:
        for left in after_block(foe_crits, foe_normals, turn.blocks, True):
            loss, taken, dealt = best_ending(
                reply, left[0], left[1], foe_wounds, crits - 1, normals, wounds
            )
            if -loss > best[0]:
                best = -loss, dealt, taken
    if normals and turn.normals_block and best[0] < ceiling:
        for left in after_block(foe_crits, foe_normals, turn.blocks, turn.normals_block_crits):
            loss, taken, dealt = best_ending(
                reply, left[0], left[1], foe_wounds, crits, normals - 1, wounds
            )
            if -loss > best[0]:
                best = -loss, dealt, taken
    turn.endings[position] = best
    return best
