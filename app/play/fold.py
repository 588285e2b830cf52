"""A game is its events, folded into a state. Nothing here reads or writes anything else."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from app.play import events
from app.play.events import Event
from app.play.setup import Setup
from app.play.state import (
    GRADES,
    LARGEST_TEAM,
    OP_CAP,
    SMALLEST_TEAM,
    TURNING_POINTS,
    Fighter,
    State,
)
from app.rules.errors import Conflict, Refused
from app.rules.names import key, look_up

COUNTS = {
    "cp": ("CP", 0, 99),
    "crit": ("The crit op's VP", 0, OP_CAP),
    "tac": ("The tac op's VP", 0, OP_CAP),
    "kills": ("Kills", 0, 40),
    "enemies": ("The enemy's starting count", SMALLEST_TEAM, LARGEST_TEAM),
    "enemy_grade": ("The enemy's kill grade", 0, GRADES),
    "enemy_vp": ("The enemy's VP", 0, 21),
}


def standing(happened: Iterable[Event]) -> list[Event]:
    """The events that have not been undone."""
    kept: list[Event] = []
    for event in happened:
        if isinstance(event, events.Undo):
            del kept[-1:]
        else:
            kept.append(event)
    return kept


def fold(setup: Setup, happened: Iterable[Event]) -> State:
    state = State.opening(setup)
    for event in (*setup.opening, *standing(happened)):
        with suppress(Conflict):  # A game must still open if a later release is stricter.
            apply(state, event)
    return state


def check_opening(setup: Setup) -> None:
    state = State.opening(setup)
    for event in setup.opening:
        apply(state, event)


def admit(setup: Setup, happened: list[Event], event: Event) -> None:
    """Raises with the reason if the event can't follow those before it."""
    if not isinstance(event, events.Undo):
        apply(fold(setup, happened), event)
    elif not standing(happened):
        raise Conflict("There is nothing to undo.")


def apply(state: State, event: Event) -> None:
    if state.finished and not (isinstance(event, events.Count) and event.what != "cp"):
        raise Conflict("The game is over. Undo its end to change anything but the score.")
    match event:
        case events.UsePloy():
            use_ploy(state, event.ploy, event.free)
        case events.SetWounds():
            set_wounds(fighter(state, event.operative), event.wounds)
        case events.ChangeWounds():
            hurt = fighter(state, event.operative)
            set_wounds(hurt, max(0, hurt.wounds + event.by) if hurt.wounds else event.by)
        case events.SetOperative():
            changes = event.model_dump(
                include={"order", "ready", "ignores_injury"}, exclude_none=True
            )
            vars(fighter(state, event.operative)).update(changes)
        case events.Become():
            become(state, fighter(state, event.operative))
        case events.Tick():
            tick(state, event.rule, 1 if event.type == "tick" else -1)
        case events.OpeningRoll():
            roll(state, event.rule, event.result)
        case events.Count():
            count(state, event.what, event.by)
        case events.PickOps():
            pick_ops(state, event)
        case events.Reveal():
            if not state.tac_op:
                raise Conflict("Pick a tac op first.")
            state.tac_op_revealed = True
        case events.NextTurningPoint():
            next_turning_point(state, event.initiative)
        case events.Finish():
            state.finished = state.tac_op_revealed = True


def fighter(state: State, place: int) -> Fighter:
    if place not in range(len(state.operatives)):
        raise Conflict(
            f"There is no operative {place}: they count from 0 to {len(state.operatives) - 1}."
        )
    return state.operatives[place]


def set_wounds(hurt: Fighter, wounds: int) -> None:
    if not 0 <= wounds <= hurt.printed.wounds:
        raise Conflict(f"The {hurt.printed.type} can have 0 to {hurt.printed.wounds} wounds.")
    hurt.wounds = wounds


def become(state: State, changing: Fighter) -> None:
    """It takes the new card, and has still lost the wounds that it had lost."""
    old = changing.printed
    new = next((card for card in state.setup.sheet.arising if card.type == old.becomes), None)
    if not new or not changing.wounds:
        raise Conflict(f"This {old.type} can't turn into anything.")
    changing.printed = replace(new, name=old.name)
    changing.wounds = max(1, changing.wounds + new.wounds - old.wounds)


def use_ploy(state: State, name: str, free: bool) -> None:
    ploys = {key(word): ploy for ploy in state.ploys for word in (ploy.id, ploy.rule.name)}
    look_up("ploy", name, {word: ploy.rule for word, ploy in ploys.items()})
    ploy, cp = ploys[key(name)], state.counts["cp"]
    if state.ploys_used[ploy.id] and (span := state.setup.once_per(ploy.id)):
        raise Conflict(f"{ploy.rule.name} has already been used this {span}.")
    if ploy.cp > cp and not free:
        raise Conflict(f"{ploy.rule.name} costs {ploy.cp}CP, and you have {cp}CP.")
    state.counts["cp"] -= 0 if free else ploy.cp
    state.ploys_used[ploy.id] += 1
    state.surcharges[ploy.id] += ploy.cp_rises
    if ploy.kind == "strategy":
        state.in_force.append(ploy.id)


def tick(state: State, name: str, by: int) -> None:
    known = {key(each.id): each for each in state.setup.tracked}
    if not (tracked := known.get(key(name))):
        raise Refused(
            f"Unknown rule “{name}”. Use one of: {', '.join(t.id for t in known.values())}."
        )
    used = state.uses[tracked.id] + by
    if used > tracked.uses:
        span = "turning point" if tracked.resets else "battle"
        raise Conflict(f"{tracked.name} has no use left this {span}.")
    state.uses[tracked.id] = max(0, used)


def roll(state: State, name: str, result: int) -> None:
    rolls = {key(each.id): each for each in state.setup.rolls}
    rule = look_up("rule", name, {word: each.rule for word, each in rolls.items()})
    made = rolls[key(name)]
    if made.id in state.rolled or state.turning_point > 1:
        raise Conflict(f"{rule.name} is rolled once, at the start.")
    if not 1 <= result <= len(made.faces):
        raise Conflict(f"{rule.name} rolls 1 to {len(made.faces)}.")
    state.counts["cp"] = max(0, state.counts["cp"] + made.faces[result - 1][1])
    state.rolled[made.id] = result


def count(state: State, what: str, by: int) -> None:
    name, least, most = COUNTS[what]
    now = state.enemy_grade if what == "enemy_grade" else state.counts[what]
    if not least <= now + by <= most:
        raise Conflict(f"{name} can be {least} to {most}.")
    state.counts[what] += by


def pick_ops(state: State, event: events.PickOps) -> None:
    if event.tac_op:
        ops = state.setup.tac_ops
        chosen = look_up("tac op", event.tac_op, {key(name): op for name, op in ops.items()})
        if state.tac_op_revealed or (state.tac_op and state.turning_point > 1):
            raise Conflict("The tac op can no longer be changed.")
    if event.primary_op and state.primary_op and state.turning_point > 1:
        raise Conflict("The primary op can't be changed after the first turning point.")
    if event.tac_op:
        state.tac_op = next(name for name, op in ops.items() if op is chosen)
    state.primary_op = event.primary_op or state.primary_op


def next_turning_point(state: State, initiative: bool) -> None:
    if state.turning_point == TURNING_POINTS:
        raise Conflict(f"A battle has {TURNING_POINTS} turning points. End the game instead.")
    state.turning_point += 1
    state.counts["cp"] += 1 if initiative else 2
    for each in state.operatives:
        each.ready = True
    for tracked in state.setup.tracked:
        if tracked.resets:
            del state.uses[tracked.id]
    state.ploys_used = Counter({p: state.ploys_used[p] for p in state.setup.once_per_battle_ploys})
    state.in_force = []
