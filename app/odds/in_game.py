"""A game's operatives as they stand, with the switches that its tokens turn on."""

from collections.abc import Iterable
from dataclasses import replace

from app.odds.duel import Candidate, Duellist
from app.odds.side import Switch
from app.play.table import Piece
from app.rules.tallies import TokenKind


def candidates(pieces: Iterable[Piece]) -> list[Candidate]:
    """Those whose cards are known and that still stand, or all of them once none does."""
    known = [piece for piece in pieces if piece.forms]
    standing = [piece for piece in known if not piece.condition or piece.condition.wounds]
    return [as_candidate(piece) for piece in standing or known]


def as_candidate(piece: Piece) -> Candidate:
    card, condition = piece.forms[piece.form], piece.condition
    return Candidate(
        id=str(piece.place),
        name=str(piece.label),
        card=card,
        wounds=condition.wounds if condition and condition.wounds else card.wounds,
        injury="ignored" if condition and condition.ignores_injury else "by-wounds",
        tokens=tuple(held for held in piece.tokens if held.is_switch),
    )


def with_tokens(own: Duellist, enemy: Duellist) -> Duellist:
    """A side's rules read the tokens that it keeps, and those that it puts on the enemy.

    They are read whenever either operative is picked. After that, the player's ticks stand.
    """
    if own.is_as_shown and enemy.is_as_shown:
        return own
    tokens = [held for held in own.chosen.tokens if held.tally.held_by == "friendly"]
    tokens += [held for held in enemy.chosen.tokens if held.tally.held_by == "enemy"]
    set_by_tokens = {}
    for switch in own.switches:
        if counts := [held.count for held in tokens if is_about(switch, held.tally)]:
            set_by_tokens[switch.id] = any(counts)
    return replace(own, set_by_tokens=set_by_tokens)


def is_about(switch: Switch, token: TokenKind) -> bool:
    """It is the whole of the token's rule, or its label starts with the token's name."""
    label = switch.name.removeprefix(switch.rule.name).removeprefix(": ")
    return label.startswith(token.name) if label else switch.rule.name == token.rule.name
