"""Perfect strikes and blocks under rules that change their damage or their order.

A roll to shrug damage is seen by both players, who play on for the best mean score. Once the
last such rule is used up, the rest of the fight is a plain one.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from app.odds.dice import TIE
from app.odds.fight_moves import moves
from app.odds.fight_plain import KILL, WORSE_THAN_ANY, best_ending
from app.odds.fight_turns import Amounts, Turn

Losses = Mapping[tuple[int, int], float]
"""The wounds that a fighter takes off and those that it loses, with the chance of each pair."""


class Prospect:
    """The rest of a fight, for the fighter whose turn it is."""

    __slots__ = ("amounts", "known_losses", "replies", "score")

    def __init__(self, score: float, amounts: Amounts, replies: Sequence["Prospect"]) -> None:
        """Its best move takes off one of `amounts`, and for each the foe has one of `replies`."""
        self.score, self.amounts, self.replies = score, amounts, replies
        self.known_losses: Losses | None = None

    def losses(self) -> Losses:
        """Worked out on demand, since perfect play never reaches most positions."""
        if self.known_losses is None:
            losses: dict[tuple[int, int], float] = {}
            for (damage, chance), reply in zip(self.amounts, self.replies, strict=True):
                for (taken, dealt), share in reply.losses().items():
                    pair = damage + dealt, taken
                    losses[pair] = losses.get(pair, 0) + chance * share
            self.known_losses = losses
        return self.known_losses


@lru_cache(maxsize=4096)
def certain(score: int, dealt: int, taken: int) -> Prospect:
    prospect = Prospect(score, (), ())
    prospect.known_losses = {(dealt, taken): 1.0}
    return prospect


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

    open_moves = moves(turn.leeway, crits, normals, foe_crits, foe_normals, wounds > 0)
    best_score: float = WORSE_THAN_ANY
    for use, crits, normals, foe_crits, foe_normals in open_moves:
        amounts, next_turn = turn.blows[use]
        mean, replies = 0.0, []
        for damage, chance in amounts:
            left = foe_wounds - damage if damage < foe_wounds else 0
            reply = best_prospect(next_turn, foe_crits, foe_normals, left, crits, normals, wounds)
            mean += chance * ((damage if left else KILL + foe_wounds) - reply.score)
            replies.append(reply)
        if mean > best_score + TIE:
            best_score, best_amounts, best_replies = mean, amounts, replies
    most, _ = best_amounts[0]
    if most > foe_wounds:
        best_amounts = at_most(foe_wounds, best_amounts)
    best = turn.prospects[position] = Prospect(best_score, best_amounts, best_replies)
    return best


def at_most(wounds: int, amounts: Amounts) -> Amounts:
    return tuple((min(damage, wounds), chance) for damage, chance in amounts)
