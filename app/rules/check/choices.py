"""Pre-battle choices keep to their number and their holders. One not yet made is a reminder."""

from collections.abc import Iterator, Sequence

from app.rules.names import key, listing, repeated
from app.rules.roster import Member, Picks, Roster, includes, positions
from app.rules.rule import Choice, Option
from app.rules.team import Team
from app.rules.verdict import Problem, some


def offered(team: Team, squad: Sequence[Member], member: Member | None = None) -> list[Choice]:
    """The choices that this operative makes or, without one, that the team makes."""
    return [
        choice
        for choice in team.choices
        if (not choice.needs or includes(choice.needs, squad))
        and (choice.each and member.counts(choice.each) if member else not choice.each)
    ]


def picked(choice: Choice, picks: Picks) -> list[Option]:
    return [choice.option[o] for o in picks.get(choice.id, ()) if o in choice.option]


def in_force(
    team: Team, squad: Sequence[Member], picks: Picks, member: Member | None = None
) -> list[Option]:
    """The options picked for the choices that are `offered`."""
    return [option for choice in offered(team, squad, member) for option in picked(choice, picks)]


def barred(team: Team, roster: Roster, member: Member, choice: Choice) -> dict[str, str]:
    """The ids of the options that this operative can't take, each with a short reason."""
    reasons = {}
    if choice.different_from:
        team_choice = team.choice_names[key(choice.different_from)]
        for option in picked(team_choice, roster.choices):
            if option.id in choice.option:
                reasons[option.id] = f"Already in the team's {team_choice.name}"
    for option in choice.options:
        if member.is_one_of(option.not_for):
            reasons[option.id] = f"Not for the {member.operative.name.upper()}"
    return reasons


def problems(team: Team, roster: Roster, squad: Sequence[Member]) -> Iterator[Problem]:
    for choice in team.choices:
        holders = [member for member in squad if picked(choice, member.recruit.choices)]
        if options := picked(choice, roster.choices):
            yield from wrong_picks(team, squad, choice, options, None)
        for member in holders:
            options = picked(choice, member.recruit.choices)
            yield from wrong_picks(team, squad, choice, options, member)
        if choice.one_operative and len(holders) > 1:
            message = f"{len(holders)} operatives have {choice.name}: only one may. Keep one."
            yield Problem("choice", message, positions(holders))
        for option in choice.options if choice.no_option_twice else ():
            same = [m for m in holders if option.id in m.recruit.choices[choice.id]]
            if len(same) > 1:
                message = f"{len(same)} operatives have {option.name}: only one may. Change one."
                yield Problem("choice", message, positions(same))


def wrong_picks(
    team: Team,
    squad: Sequence[Member],
    choice: Choice,
    options: Sequence[Option],
    member: Member | None,
) -> Iterator[Problem]:
    who, where = (member.title, (member.position,)) if member else ("The kill team", ())
    if choice not in offered(team, squad, member):
        lacking = choice.needs and not includes(choice.needs, squad)
        reason = f" without a {listing(map(str.upper, choice.needs), 'or')}" if lacking else ""
        yield Problem("choice", f"{who} can't pick {choice.name}{reason}. Clear it.", where)
        return
    if len(options) > choice.pick:
        drop = some(len(options) - choice.pick)
        message = f"{who} has {len(options)} of {choice.name}: at most {choice.pick}. Drop {drop}."
        yield Problem("choice", message, where)
    for name in repeated([option.name for option in options]):
        yield Problem("choice", f"{who} has {name} twice. Pick different ones.", where)
    for option in options:
        if member and member.is_one_of(option.not_for):
            yield Problem("choice", f"{who} can't take {option.name}. Pick another.", where)


def reminders(team: Team, roster: Roster, squad: Sequence[Member]) -> Iterator[Problem]:
    def is_open(choice: Choice, picks: Picks) -> bool:
        return not choice.optional and len(picked(choice, picks)) < choice.pick

    for choice in offered(team, squad):
        if is_open(choice, roster.choices):
            yield Problem("choice_open", f"{choice.name} to pick.")
    for choice in team.choices:
        waiting = [
            member
            for member in squad
            if is_open(choice, member.recruit.choices) and choice in offered(team, squad, member)
        ]
        if waiting:
            who = waiting[0].title if len(waiting) == 1 else f"{len(waiting)} operatives"
            yield Problem("choice_open", f"{choice.name} to pick for {who}.", positions(waiting))
