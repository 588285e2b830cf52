"""Initiative cards. There is one of each in a battle, and either player may record it.

The player who didn't pick a drop zone has the Re-roll card. Whoever loses the roll-off in turning
point 1, 2 or 3 gains the card with that number. Each can be played once.
"""

from dataclasses import dataclass, replace
from typing import get_args

from app.play.events import CardName, SetInitiativeCard, Whose
from app.rules.errors import Conflict

CARDS: tuple[CardName, ...] = get_args(CardName)
OTHER: dict[Whose | None, Whose] = {"mine": "theirs", "theirs": "mine"}


@dataclass(frozen=True)
class Card:
    """None is what a player hasn't recorded."""

    holder: Whose | None = None
    played: bool | None = None


def agreed_card(mine: Card, theirs: Card) -> Card:
    """Its holder has the last word on whether it was played."""
    holder = mine.holder or OTHER.get(theirs.holder)
    first, second = (theirs, mine) if holder == "theirs" else (mine, theirs)
    return Card(holder, bool(second.played if first.played is None else first.played))


def changed_card(card: Card, event: SetInitiativeCard) -> Card:
    played = card.played if event.played is None else event.played
    return replace(card, holder=event.holder or card.holder, played=played)


def check_card(card: Card, event: SetInitiativeCard, turning_point: int) -> None:
    """The next turning point's roll-off comes before that turning point is started."""
    if event.card.isdecimal() and int(event.card) > turning_point + 1:
        raise Conflict(f"That card goes to the loser of turning point {event.card}'s roll-off.")
    if event.played and not (event.holder or card.holder):
        raise Conflict("Say who holds that card first.")
