"""What the events about ops, VP and counters do to a game."""

from app.play import events
from app.play.events import ScoredOp
from app.play.kill_op import kill_grade
from app.play.scorecard import OP_CAP
from app.play.state import COUNTERS, State
from app.rules.errors import Conflict
from app.rules.names import key, look_up
from app.rules.rule import Text


def check_counter(what: str, value: int) -> None:
    limits = COUNTERS[what]
    if not limits.least <= value <= limits.most:
        raise Conflict(f"{limits.name} can be {limits.least} to {limits.most}.")


def change_counter(state: State, what: events.CounterName, by: int) -> None:
    if what == "enemy_grade":
        check_counter(what, state.entered(what) + by)
        state.counts[what] += by
    else:
        set_counter(state, what, state.entered(what) + by)


def set_counter(state: State, what: events.CounterName, value: int) -> None:
    check_counter(what, value)
    match what:
        case "crit" | "tac":
            set_op_total(state, what, value)
        case "enemy_grade":  # Later losses still raise the corrected grade.
            state.counts[what] = value - kill_grade(state.tally.lost, state.tally.counted)
        case _:
            state.counts[what] = value


def set_op_total(state: State, op: ScoredOp, total: int) -> None:
    """A rise goes to this turning point, and a fall comes off the latest ones."""
    before, left = state.vp.get(op, {}), total
    entries: dict[int, int] = {}
    for turning_point in range(1, state.turning_point):
        entries[turning_point] = min(before.get(turning_point, 0), left)
        left -= entries[turning_point]
    state.vp[op] = entries | {state.turning_point: left}


def score(state: State, event: events.Score) -> None:
    entries = (state.vp if event.whose == "mine" else state.enemy_vp).setdefault(event.op, {})
    elsewhere = sum(entries.values()) - entries.get(event.turning_point, 0)
    if elsewhere + event.vp > OP_CAP:
        raise Conflict(
            f"The {event.op} op gives {OP_CAP}VP at most, "
            f"and has {elsewhere}VP from other turning points."
        )
    entries[event.turning_point] = event.vp
    if event.whose == "theirs":
        state.counts.pop("enemy_vp", None)  # Their total is the sum again.
    elif event.op == "tac" and event.vp and state.tac_op:
        state.tac_op_revealed = True  # No tac op scores while it is hidden.


def check_score(state: State, event: events.Score) -> None:
    turning_point = event.turning_point
    if turning_point > state.scorecard.turning_point:
        raise Conflict(f"Turning point {turning_point} hasn't started.")
    caps = state.caps(event.op, event.whose)
    if not caps or event.override:
        return
    cap = caps[turning_point - 1]
    if event.vp > cap:
        most = f"{cap}VP at most" if cap else "nothing"
        raise Conflict(
            f"That {event.op} op scores {most} in turning point {turning_point}. "
            "Override its cap to score more."
        )


def find_op(kind: str, ops: dict[str, Text], name: str) -> str:
    """Its id."""
    found = look_up(kind, name, {key(op_id): op for op_id, op in ops.items()})
    return next(op_id for op_id, op in ops.items() if op is found)


def pick_ops(state: State, event: events.PickOps) -> None:
    if event.crit_op:
        state.picked_crit_op = find_op("crit op", state.setup.crit_ops, event.crit_op)
    if event.tac_op:
        pick_tac_op(state, find_op("tac op", state.setup.tac_ops, event.tac_op))
    if event.primary_op:
        pick_primary_op(state, event.primary_op)
    if event.enemy_primary_op:
        state.enemy_primary_op = event.enemy_primary_op


def pick_tac_op(state: State, tac_op: str) -> None:
    if state.tac_op and (state.tac_op_revealed or state.turning_point > 1):
        raise Conflict("The tac op can no longer be changed.")
    state.tac_op = tac_op


def pick_primary_op(state: State, primary_op: events.Op) -> None:
    if state.primary_op and (state.finished or state.turning_point > 1):
        raise Conflict("The primary op can't be changed after the first turning point.")
    state.primary_op = primary_op


def reveal_tac_op(state: State) -> None:
    if not state.tac_op:
        raise Conflict("Pick a tac op first.")
    state.tac_op_revealed = True


def finish(state: State, primary_op: events.Op | None) -> None:
    if primary_op and primary_op != state.primary_op:
        pick_primary_op(state, primary_op)
    state.finished = state.tac_op_revealed = True
