"""What the events about operatives do to a game: wounds, orders, tokens and changes of form."""

from dataclasses import replace

from app.play import events, tokens
from app.play.state import OperativeInPlay, State
from app.rules.errors import Conflict
from app.rules.names import key


def operative_at(state: State, place: int) -> OperativeInPlay:
    if place not in range(len(state.operatives)):
        raise Conflict(
            f"There is no operative {place}: they count from 0 to {len(state.operatives) - 1}."
        )
    return state.operatives[place]


def set_wounds(operative: OperativeInPlay, wounds: int) -> None:
    card = operative.printed
    if not 0 <= wounds <= card.wounds:
        raise Conflict(f"The {card.type} can have 0 to {card.wounds} wounds.")
    operative.wounds = wounds


def change_wounds(operative: OperativeInPlay, by: int) -> None:
    """Damage beyond its last wound is lost, but an incapacitated operative can't take any."""
    wounds = operative.wounds + by
    set_wounds(operative, max(0, wounds) if operative.wounds else wounds)


def set_operative(state: State, event: events.SetOperative) -> None:
    operative = operative_at(state, event.operative)
    old_order = operative.order
    if event.engaged is not None:
        operative.order = "engage" if event.engaged else "conceal"
    if event.order is not None:
        operative.order = event.order
    if event.ready is not None:
        operative.ready = event.ready
    if event.ignores_injury is not None:
        operative.ignores_injury = event.ignores_injury
    if operative.order != old_order:
        state.marks.pop(("mine", event.operative, tokens.GUARD.id), None)


def set_token(state: State, event: events.SetToken | events.SetTeamCounter) -> None:
    after = 0
    if isinstance(event, events.SetToken):
        after = event.after
        if event.side == "mine":
            operative_at(state, event.operative)
        elif event.operative not in range(tokens.MOST_ENEMIES):
            raise Conflict(f"Enemy operatives count from 0 to {tokens.MOST_ENEMIES - 1} at most.")
    spot = tokens.spot_of(event)
    tokens.put_mark(state.marks, spot, int(event.count), state.turning_point, after)


def become(state: State, operative: OperativeInPlay, into: str | None) -> None:
    """It takes the new card, and has still lost the wounds that it had lost."""
    old = operative.printed
    new = next((card for card in state.setup.sheet.arising if card.type == old.becomes), None)
    if not new or not operative.wounds:
        raise Conflict(f"This {old.type} can't turn into anything.")
    if into is not None and key(into) != key(new.type):
        raise Conflict(f"This {old.type} can only turn into a {new.type}.")
    operative.printed = replace(new, name=old.name)
    operative.wounds = max(1, operative.wounds + new.wounds - old.wounds)
