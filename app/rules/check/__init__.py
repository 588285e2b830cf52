"""The selection check. Each module is one kind of rule, and every broken one is reported."""

from app.rules.check import choices, equipment, limits, loadouts, ploys, slots, withdrawn
from app.rules.roster import Roster, fielded
from app.rules.team import Team
from app.rules.verdict import Verdict


def check(team: Team, roster: Roster) -> Verdict:
    squad = fielded(team, roster)
    lineup = slots.line_up(team, squad, roster.equipment)
    free_ploys = ploys.tally(team, roster, squad, lineup)
    kit = equipment.tally(team, roster, squad)
    problems = (
        *withdrawn.problems(team, roster),
        *slots.problems(team, lineup),
        *limits.problems(team, squad),
        *loadouts.problems(squad),
        *choices.problems(team, roster, squad),
        *ploys.problems(team, roster, free_ploys),
        *equipment.problems(team, roster, squad, kit),
    )
    return Verdict(
        legal=not problems,
        problems=tuple(sorted(problems, key=lambda problem: problem.unfinished)),
        reminders=(
            *slots.reminders(lineup),
            *ploys.reminders(free_ploys),
            *choices.reminders(team, roster, squad),
        ),
        free_ploy_allowance=free_ploys.allowed,
        equipment_allowance=kit.allowed,
        tallies=(
            slots.tally(lineup),
            *limits.tallies(team, squad),
            *([free_ploys] if ploys.on_offer(team) else []),
            kit,
        ),
    )
