"""The switches that a game's tokens turn on and off."""

from dataclasses import replace

from app.odds.duel import Duellist
from app.odds.side import Switch
from app.rules.tallies import TokenKind


def with_tokens(own: Duellist, enemy: Duellist) -> Duellist:
    """A side's rules read the tokens that it keeps, and those that it puts on the enemy.

    They are read whenever either operative is picked. After that, the player's ticks stand.
    """
    if own.is_as_shown and enemy.is_as_shown:
        return own
    set_by_tokens: dict[str, bool] = {}
    for holder, held_by in ((own, "friendly"), (enemy, "enemy")):
        for token, is_held in holder.chosen.tokens.items():
            for switch in own.switches:
                if token.held_by == held_by and is_about(switch, token):
                    set_by_tokens[switch.id] = is_held or set_by_tokens.get(switch.id, False)
    return replace(own, set_by_tokens=set_by_tokens)


def is_about(switch: Switch, token: TokenKind) -> bool:
    """It is the whole of the token's rule, or its label starts with the token's name."""
    label = switch.name.removeprefix(switch.rule.name).removeprefix(": ")
    return label.startswith(token.name) if label else switch.rule.name == token.rule.name
