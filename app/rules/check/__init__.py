"""The selection check. Each module is one kind of rule, and every broken one is reported."""

from app.rules.check import choices, equipment, gaps, limits, loadouts, ploys, slots, withdrawn
from app.rules.roster import Roster, fielded
from app.rules.team import Team
from app.rules.verdict import Verdict


def check(team: Team, roster: Roster) -> Verdict:
    """A missing compulsory operative is reported first, then broken rules, then other gaps."""
    squad = fielded(team, roster)
    lineup = slots.line_up(team, squad, roster.equipment)
    ploy_tally = ploys.tally(team, roster, squad, lineup)
    equipment_tally = equipment.tally(team, roster, squad)
    others = (
        *withdrawn.problems(team, roster),
        *slots.problems(team, lineup),
        *limits.problems(team, squad),
        *gaps.problems(team, squad, roster.equipment, lineup),
        *loadouts.problems(squad),
        *choices.problems(team, roster, squad),
        *ploys.problems(team, roster, ploy_tally),
        *equipment.problems(team, roster, squad, equipment_tally),
    )
    problems = (
        *gaps.missing_compulsory(team, squad, roster.equipment, lineup),
        *sorted(others, key=lambda problem: problem.unfinished),
    )
    return Verdict(
        legal=not problems,
        problems=problems,
        reminders=(
            *slots.reminders(lineup),
            *ploys.reminders(ploy_tally),
            *choices.reminders(team, roster, squad),
        ),
        free_ploy_allowance=ploy_tally.allowed,
        equipment_allowance=equipment_tally.allowed,
        tallies=(
            slots.tally(lineup),
            *limits.tallies(team, squad),
            *([ploy_tally] if ploys.on_offer(team) else []),
            equipment_tally,
        ),
    )
