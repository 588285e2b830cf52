"""Plans: named line-ups of one roster. A plan names models by id, so it may outlive some."""

from collections.abc import Callable

from app.rules.errors import Refused
from app.rules.names import counted, listing
from app.rules.roster import Picks, Plan, PlannedRecruit, Recruit, Roster
from app.rules.team import Team


def named(roster: Roster, name: str) -> Plan | None:
    """No two plans of a roster have one name, whatever its case."""
    sought = name.strip().casefold()
    return next((plan for plan in roster.plans if plan.name.casefold() == sought), None)


def find(roster: Roster, name: str) -> Plan:
    if plan := named(roster, name):
        return plan
    known = listing((f"“{each.name}”" for each in roster.plans), "or")
    raise Refused(f"Unknown plan “{name}”." + (f" Choose from {known}." if known else ""))


def applied(roster: Roster, plan: Plan) -> Roster:
    """The roster with the plan's line-up. Models keep their names and their order."""
    planned = {entry.id: entry for entry in plan.fielded}

    def placed(recruit: Recruit) -> Recruit:
        entry = planned.get(recruit.id)
        return as_fielded(recruit, entry) if entry else recruit.but(benched=True)

    return roster.but(
        operatives=tuple(map(placed, roster.operatives)),
        equipment=plan.equipment,
        free_ploys=plan.free_ploys,
        choices=plan.choices,
    )


def missing(roster: Roster, plan: Plan) -> tuple[str, ...]:
    """The ids of the models that the plan fields and the roster no longer has."""
    owned = {recruit.id for recruit in roster.operatives}
    return tuple(entry.id for entry in plan.fielded if entry.id not in owned)


def has_part(roster: Roster, recruit: Recruit) -> bool:
    """Whether any plan fields this model."""
    return any(entry.id == recruit.id for plan in roster.plans for entry in plan.fielded)


def flags(team: Team, roster: Roster, plan: Plan) -> list[str]:
    """What the plan has lost, beyond what the check of its line-up reports."""
    found = []
    if gone := missing(roster, plan):
        found.append(f"It fields {counted(len(gone), 'model')} that the roster no longer has.")
    if plan.tac_op and all(op.id != plan.tac_op for op in team.tac_ops):
        found.append("Its tac op is not in these rules.")
    if not all(are_known(team, each) for each in picks_of(plan)):
        found.append("It picks an option that is not in these rules.")
    return found


def picks_of(plan: Plan) -> list[Picks]:
    return [plan.choices, *(entry.choices for entry in plan.fielded)]


def are_known(team: Team, picks: Picks) -> bool:
    return all(
        choice in team.choice and team.choice[choice].option.keys() >= set(options)
        for choice, options in picks.items()
    )


def ids_in(roster: Roster) -> set[str]:
    """Those of every team and rule that its plans name."""
    ids: set[str] = set()
    for plan in roster.plans:
        ids.update(plan.against, plan.equipment, plan.free_ploys, filter(None, [plan.tac_op]))
        for picks in picks_of(plan):
            ids.update(picks, *picks.values())
    return ids


def rearmed(roster: Roster, rearm: Callable[[Recruit], Recruit]) -> Roster:
    """Passes each model through `rearm`, as each plan fields it."""
    recruits = {recruit.id: recruit for recruit in roster.operatives}

    def changed(entry: PlannedRecruit) -> PlannedRecruit:
        if entry.id not in recruits:
            return entry
        return as_planned(rearm(as_fielded(recruits[entry.id], entry)))

    plans = (plan.but(fielded=tuple(map(changed, plan.fielded))) for plan in roster.plans)
    return roster.but(plans=tuple(plans))


def as_fielded(recruit: Recruit, entry: PlannedRecruit) -> Recruit:
    return recruit.but(benched=False, weapons=entry.weapons, choices=entry.choices)


def as_planned(recruit: Recruit) -> PlannedRecruit:
    return PlannedRecruit(id=recruit.id, weapons=recruit.weapons, choices=recruit.choices)


def with_present_line_up(roster: Roster, plan: Plan) -> Plan:
    fielded = tuple(as_planned(recruit) for recruit in roster.operatives if not recruit.benched)
    return plan.but(
        fielded=fielded,
        equipment=roster.equipment,
        free_ploys=roster.free_ploys,
        choices=roster.choices,
    )


def is_in_use(roster: Roster, plan: Plan) -> bool:
    """Whether the plan is the roster's present line-up."""
    return unordered(plan) == unordered(with_present_line_up(roster, plan))


def unordered(plan: Plan) -> tuple[object, ...]:
    fielded = {entry.id: entry for entry in plan.fielded}
    return fielded, set(plan.equipment), set(plan.free_ploys), plan.choices
