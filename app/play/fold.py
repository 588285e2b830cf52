"""A game is its events, folded into a state. Nothing here reads or writes anything else."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from app.play import events
from app.play.events import Event
from app.play.setup import LimitedRule, Setup
from app.play.state import (
    COUNTERS,
    CP_WITH_INITIATIVE,
    CP_WITHOUT_INITIATIVE,
    TURNING_POINTS,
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


def fold(setup: Setup, log: Iterable[Event]) -> State:
    state = State.opening(setup)
    for event in (*setup.opening, *not_undone(log)):
        with suppress(Conflict):  # A game must still open if a later release is stricter.
            apply(state, event)
    return state


def check_opening(setup: Setup) -> None:
    state = State.opening(setup)
    for event in setup.opening:
        apply(state, event)


def check_event(setup: Setup, log: list[Event], event: Event) -> None:
    """Raises with the reason if the event can't follow those in the log."""
    if not isinstance(event, events.Undo):
        apply(fold(setup, log), event)
        return
    undoable = not_undone(log)
    if not undoable:
        raise Conflict("There is nothing to undo.")
    if event.of is not None and event.of != undoable[-1].id:
        raise Conflict("That is no longer the last thing that happened, so it can't be undone.")


def check_timing(state: State, event: Event) -> None:
    corrects_score = isinstance(event, events.Count | events.SetCount) and event.what != "cp"
    if state.finished and not corrects_score:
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
            set_operative(operative_at(state, event.operative), event)
        case events.Become():
            become(state, operative_at(state, event.operative), event.into)
        case events.Tick():
            change_uses(state, event.rule, 1 if event.type == "tick" else -1)
        case events.SetUses():
            set_uses(state, limited_rule(state, event.rule), int(event.used))
        case events.OpeningRoll():
            record_roll(state, event.rule, event.result)
        case events.Count():
            change_counter(state, event.what, event.by)
        case events.SetCount():
            set_counter(state, event.what, event.value)
        case events.PickOps():
            pick_ops(state, event.tac_op, event.primary_op)
        case events.Reveal():
            reveal_tac_op(state)
        case events.NextTurningPoint():
            next_turning_point(state, event.initiative, event.to)
        case events.Finish():
            state.finished = state.tac_op_revealed = True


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


def set_operative(operative: OperativeInPlay, event: events.SetOperative) -> None:
    if event.engaged is not None:
        operative.order = "engage" if event.engaged else "conceal"
    if event.order is not None:
        operative.order = event.order
    if event.ready is not None:
        operative.ready = event.ready
    if event.ignores_injury is not None:
        operative.ignores_injury = event.ignores_injury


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


def check_counter(what: str, value: int) -> None:
    limits = COUNTERS[what]
    if not limits.least <= value <= limits.most:
        raise Conflict(f"{limits.name} can be {limits.least} to {limits.most}.")


def change_counter(state: State, what: str, by: int) -> None:
    check_counter(what, state.counter(what) + by)
    state.counts[what] += by


def set_counter(state: State, what: str, value: int) -> None:
    check_counter(what, value)
    if what == "enemy_grade":
        value -= state.enemy_grade_from_losses  # Later losses still raise the corrected grade.
    state.counts[what] = value


def find_tac_op(setup: Setup, name: str) -> str:
    """Its id."""
    ops = {key(op_id): op for op_id, op in setup.tac_ops.items()}
    found = look_up("tac op", name, ops)
    return next(op_id for op_id, op in setup.tac_ops.items() if op is found)


def pick_ops(state: State, tac_op: str | None, primary_op: events.Op | None) -> None:
    if tac_op:
        tac_op = find_tac_op(state.setup, tac_op)
        if state.tac_op_revealed or (state.tac_op and state.turning_point > 1):
            raise Conflict("The tac op can no longer be changed.")
    if primary_op and state.primary_op and state.turning_point > 1:
        raise Conflict("The primary op can't be changed after the first turning point.")
    state.tac_op = tac_op or state.tac_op
    state.primary_op = primary_op or state.primary_op


def reveal_tac_op(state: State) -> None:
    if not state.tac_op:
        raise Conflict("Pick a tac op first.")
    state.tac_op_revealed = True


def next_turning_point(state: State, initiative: bool, to: int | None) -> None:
    if to is not None and to != state.turning_point + 1:
        raise Conflict(f"It is turning point {state.turning_point}, so {to} is not the next.")
    if state.turning_point == TURNING_POINTS:
        raise Conflict(f"A battle has {TURNING_POINTS} turning points. End the game instead.")
    state.turning_point += 1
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
