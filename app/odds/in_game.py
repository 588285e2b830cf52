"""A game's operatives as they stand, with the switches that its tokens turn on."""

from collections.abc import Iterable
from dataclasses import replace

from app.odds.duel import Candidate, Duellist
from app.odds.side import Switch
from app.play.table import Piece
from app.rules.tallies import Tally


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
        tokens=tuple(held.tally for held in piece.tokens if held.count and held.is_switch),
    )


def with_tokens(own: Duellist, enemy: Duellist) -> Duellist:
    """A side's rules read the tokens that it keeps, and those that it puts on the enemy."""
    tokens = [token for token in own.chosen.tokens if token.held_by == "friendly"]
    tokens += [token for token in enemy.chosen.tokens if token.held_by == "enemy"]
    on = [each.id for each in own.switches if any(is_about(each, token) for token in tokens)]
    return replace(own, from_tokens=frozenset(on))


def is_about(switch: Switch, token: Tally) -> bool:
    """It is the whole of the token's rule, or its label starts with the token's name."""
    label = switch.name.removeprefix(f"{switch.rule.name}: ")
    return switch.name == token.rule.name or label.startswith(token.name)
