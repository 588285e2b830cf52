"""Pre-battle choices for a player who doesn't stop to make them."""

from app.rules.check import choices
from app.rules.roster import Member, Picks, Roster, fielded
from app.rules.rule import Choice
from app.rules.team import Team


def with_first_picks(team: Team, roster: Roster) -> Roster:
    """Each choice that must be made and isn't takes the first options that the rules allow."""
    squad = fielded(team, roster)
    for choice in choices.offered(team, squad):
        roster = roster.but(choices=completed(roster.choices, choice, barred=set()))
    for member in squad:
        recruit = member.recruit
        for choice in choices.offered(team, squad, member):
            barred = unavailable(team, roster, member, choice)
            recruit = recruit.but(choices=completed(recruit.choices, choice, barred))
        operatives = list(roster.operatives)
        operatives[member.position] = recruit
        roster = roster.but(operatives=tuple(operatives))
    return roster


def completed(picks: Picks, choice: Choice, barred: set[str]) -> Picks:
    if not choices.is_open(choice, picks):
        return picks
    made = picks.get(choice.id, ())
    free = [option.id for option in choice.options if option.id not in {*barred, *made}]
    return {**picks, choice.id: (*made, *free)[: choice.pick]} if free else picks


def unavailable(team: Team, roster: Roster, member: Member, choice: Choice) -> set[str]:
    """The ids of options that this operative can't take, given what the others have."""
    taken: set[str] = set()
    for other in fielded(team, roster):
        taken.update(other.recruit.choices.get(choice.id, ()))
    if taken and choice.one_operative:
        return set(choice.option)
    barred = set(choices.barred(team, roster, member, choice))
    return barred | taken if choice.no_option_twice else barred
