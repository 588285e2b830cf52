"""A game is its events, folded into a state. Nothing here reads or writes anything else."""

from collections.abc import Iterable
from contextlib import suppress

from app.play import events, operatives, scoring, spending, tokens
from app.play.events import Event
from app.play.initiative import Card, changed_card, check_card
from app.play.operatives import operative_at
from app.play.report import Report
from app.play.scorecard import TURNING_POINTS
from app.play.setup import Setup
from app.play.state import CP_WITH_INITIATIVE, CP_WITHOUT_INITIATIVE, State
from app.rules.errors import Conflict


def not_undone(log: Iterable[Event]) -> list[Event]:
    remaining: list[Event] = []
    for event in log:
        if event.type == "undo":
            del remaining[-1:]
        else:
            remaining.append(event)
    return remaining


def fold(setup: Setup, log: Iterable[Event], theirs: Report | None = None) -> State:
    state = State.opening(setup)
    skipping_refusals = suppress(Conflict)  # A game must still open if a later release is stricter.
    for event in (*setup.opening, *not_undone(log)):
        with skipping_refusals:
            apply(state, event)
    state.theirs = theirs
    return state


def check_opening(setup: Setup) -> None:
    state = State.opening(setup)
    for event in setup.opening:
        apply(state, event)


def state_after(
    setup: Setup, log: list[Event], event: Event, theirs: Report | None = None
) -> State:
    """With one more event. Raises with the reason if it can't follow those in the log."""
    if not isinstance(event, events.Undo):
        state = fold(setup, log, theirs)
        check_against_both_games(state, event)
        apply(state, event)
        return state
    undoable = not_undone(log)
    if not undoable:
        raise Conflict("There is nothing to undo.")
    if event.of is not None and event.of != undoable[-1].id:
        raise Conflict("That is no longer the last thing that happened, so it can't be undone.")
    return fold(setup, [*log, event], theirs)


def check_against_both_games(state: State, event: Event) -> None:
    """Only for a new event: what the opponent does later must not unmake a stored one."""
    match event:
        case events.Score():
            scoring.check_score(state, event)
        case events.SetToken() | events.SetTeamCounter():
            state.tokens.check(tokens.spot_of(event), int(event.count))
        case events.SetInitiativeCard():
            check_card(state.initiative_cards[event.card], event, state.scorecard.turning_point)


def corrects_score(event: Event) -> bool:
    if isinstance(event, events.Count | events.SetCount):
        return event.what != "cp"
    return isinstance(event, events.Score | events.PickOps)


def check_timing(state: State, event: Event) -> None:
    if state.finished and not corrects_score(event):
        raise Conflict("The game is over. Undo its end to change anything but the score.")
    meant_for = event.turning_point if isinstance(event, events.TurningPointEvent) else None
    if meant_for not in (None, state.turning_point):
        now = state.turning_point
        raise Conflict(f"That was for turning point {meant_for}, and it is turning point {now}.")


def apply(state: State, event: Event) -> None:
    check_timing(state, event)
    match event:
        case events.UsePloy():
            spending.use_ploy(state, event.ploy, event.free)
        case events.SetWounds():
            operatives.set_wounds(operative_at(state, event.operative), event.wounds)
        case events.ChangeWounds():
            operatives.change_wounds(operative_at(state, event.operative), event.by)
        case events.SetOperative():
            operatives.set_operative(state, event)
        case events.Become():
            operatives.become(state, operative_at(state, event.operative), event.into)
        case events.Tick():
            spending.change_uses(state, event.rule, 1 if event.type == "tick" else -1)
        case events.SetUses():
            spending.set_uses(state, spending.limited_rule(state, event.rule), int(event.used))
        case events.SetToken() | events.SetTeamCounter():
            operatives.set_token(state, event)
        case events.OpeningRoll():
            spending.record_roll(state, event.rule, event.result)
        case events.Count():
            scoring.change_counter(state, event.what, event.by)
        case events.SetCount():
            scoring.set_counter(state, event.what, event.value)
        case events.PickOps():
            scoring.pick_ops(state, event)
        case events.Score():
            scoring.score(state, event)
        case events.SetInitiativeCard():
            card = state.entered_cards.get(event.card, Card())
            state.entered_cards[event.card] = changed_card(card, event)
        case events.Reveal():
            scoring.reveal_tac_op(state)
        case events.NextTurningPoint():
            next_turning_point(state, event.initiative, event.to)
        case events.Finish():
            scoring.finish(state, event.primary_op)


def next_turning_point(state: State, initiative: bool, to: int | None) -> None:
    if to is not None and to != state.turning_point + 1:
        raise Conflict(f"It is turning point {state.turning_point}, so {to} is not the next.")
    if state.turning_point == TURNING_POINTS:
        raise Conflict(f"A battle has {TURNING_POINTS} turning points. End the game instead.")
    state.earlier_tallies.append(state.tally)
    state.turning_point += 1
    state.initiative[state.turning_point] = initiative
    state.counts["cp"] += CP_WITH_INITIATIVE if initiative else CP_WITHOUT_INITIATIVE
    for operative in state.operatives:
        operative.ready = True
    for rule in state.setup.tracked:
        if rule.resets:
            del state.uses[rule.id]
    for ploy in list(state.ploys_used):
        if ploy not in state.setup.once_per_battle_ploys:
            del state.ploys_used[ploy]
    state.in_force = []
