"""Plans: named line-ups of one roster. A plan names models by id, so it may outlive some."""

from app.rules.errors import Refused
from app.rules.names import listing
from app.rules.roster import Plan, PlannedRecruit, Recruit, Roster


def named(roster: Roster, name: str) -> Plan | None:
    """A plan's name identifies it, whatever its case."""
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
        if entry is None:
            return recruit.but(benched=True)
        return recruit.but(benched=False, weapons=entry.weapons, choices=entry.choices)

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


def with_present_line_up(roster: Roster, plan: Plan) -> Plan:
    fielded = tuple(
        PlannedRecruit(id=recruit.id, weapons=recruit.weapons, choices=recruit.choices)
        for recruit in roster.operatives
        if not recruit.benched
    )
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
