"""What the events about CP and limited uses do to a game: ploys, ticks and opening rolls."""

from app.play.setup import LimitedRule
from app.play.state import State
from app.rules.errors import Conflict, Refused
from app.rules.names import key, look_up
from app.rules.sheet import PloyLine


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
