"""A game is its events, folded into a state. Nothing here reads or writes anything else."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from app.play import events, scoring, tokens
from app.play.events import Event
from app.play.initiative import Card, changed_card, check_card
from app.play.report import Report
from app.play.scorecard import TURNING_POINTS
from app.play.setup import LimitedRule, Setup
from app.play.state import (
    CP_WITH_INITIATIVE,
    CP_WITHOUT_INITIATIVE,
    OperativeInPlay,
    State,
)
from app.rules.errors import Conflict, Refused
from app.rules.names import key, look_up
from app.rules.sheet import PloyLine


def not_undone(log: Iterable[Event]) -> list[Event]:
    remaining: list[Event] = []
    for event in log:
        if isinstance(event, events.Undo):
            del remaining[-1:]
        else:
            remaining.append(event)
    return remaining


def fold(setup: Setup, log: Iterable[Event], theirs: Report | None = None) -> State:
    state = State.opening(setup)
    for event in (*setup.opening, *not_undone(log)):
        with suppress(Conflict):  # A game must still open if a later release is stricter.
            apply(state, event)
    state.theirs = theirs
    return state


def check_opening(setup: Setup) -> None:
    state = State.opening(setup)
    for event in setup.opening:
        apply(state, event)


def check_event(setup: Setup, log: list[Event], event: Event, theirs: Report | None = None) -> None:
    """Raises with the reason if the event can't follow those in the log."""
    if not isinstance(event, events.Undo):
        state = fold(setup, log, theirs)
        check_against_both_games(state, event)
        apply(state, event)
        return
    undoable = not_undone(log)
    if not undoable:
        raise Conflict("There is nothing to undo.")
    if event.of is not None and event.of != undoable[-1].id:
        raise Conflict("That is no longer the last thing that happened, so it can't be undone.")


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
            use_ploy(state, event.ploy, event.free)
        case events.SetWounds():
            set_wounds(operative_at(state, event.operative), event.wounds)
        case events.ChangeWounds():
            change_wounds(operative_at(state, event.operative), event.by)
        case events.SetOperative():
            set_operative(state, event)
        case events.Become():
            become(state, operative_at(state, event.operative), event.into)
        case events.Tick():
            change_uses(state, event.rule, 1 if event.type == "tick" else -1)
        case events.SetUses():
            set_uses(state, limited_rule(state, event.rule), int(event.used))
        case events.SetToken() | events.SetTeamCounter():
            set_token(state, event)
        case events.OpeningRoll():
            record_roll(state, event.rule, event.result)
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


def find_ploy(state: State, name: str) -> PloyLine:
    ploys: dict[str, PloyLine] = {}
    for ploy in state.ploys:
        ploys[key(ploy.id)] = ploys[key(ploy.rule.name)] = ploy
    # This refuses an unknown name, and suggests a near one.
    look_up("ploy", name, {word: ploy.rule for word, ploy in ploys.items()})
    return ploys[key(name)]


def use_ploy(state: State, name: str, free: bool) -> None:
    ploy = find_ploy(state, name)
    once_per = state.setup.once_per(ploy.id)
    if once_per and state.ploys_used[ploy.id]:
        raise Conflict(f"{ploy.rule.name} has already been used this {once_per}.")
    cost = 0 if free else ploy.cp
    if cost > state.counts["cp"]:
        raise Conflict(f"{ploy.rule.name} costs {cost}CP, and you have {state.counts['cp']}CP.")
    state.counts["cp"] -= cost
    state.ploys_used[ploy.id] += 1
    state.surcharges[ploy.id] += ploy.cp_rises
    if ploy.kind == "strategy":
        state.in_force.append(ploy.id)


def limited_rule(state: State, name: str) -> LimitedRule:
    for rule in state.setup.tracked:
        if key(rule.id) == key(name):
            return rule
    known = ", ".join(rule.id for rule in state.setup.tracked)
    raise Refused(f"Unknown rule “{name}”. Use one of: {known}.")


def set_uses(state: State, rule: LimitedRule, used: int) -> None:
    if used > rule.uses:
        span = "turning point" if rule.resets else "battle"
        raise Conflict(f"{rule.name} has no use left this {span}.")
    if used < 0:
        raise Conflict(f"{rule.name} can be used 0 to {rule.uses} times.")
    state.uses[rule.id] = used


def change_uses(state: State, name: str, by: int) -> None:
    rule = limited_rule(state, name)
    set_uses(state, rule, max(0, state.uses[rule.id] + by))


def record_roll(state: State, name: str, result: int) -> None:
    rolls = {key(roll.id): roll for roll in state.setup.rolls}
    rule = look_up("rule", name, {word: roll.rule for word, roll in rolls.items()})
    roll = rolls[key(name)]
    if roll.id in state.rolled or state.turning_point > 1:
        raise Conflict(f"{rule.name} is rolled once, at the start.")
    if not 1 <= result <= len(roll.faces):
        raise Conflict(f"{rule.name} rolls 1 to {len(roll.faces)}.")
    _words, cp = roll.faces[result - 1]
    state.counts["cp"] = max(0, state.counts["cp"] + cp)
    state.rolled[roll.id] = result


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
