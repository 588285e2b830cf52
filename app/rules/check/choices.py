"""Pre-battle choices keep to their number and their holders. One not yet made is a reminder."""

from collections.abc import Iterator, Sequence

from app.rules.check.admission import can_add
from app.rules.names import any_of, key, repeated, with_article
from app.rules.roster import Member, Picks, Roster, includes, positions
from app.rules.rule import Choice, Option
from app.rules.team import Team
from app.rules.verdict import Problem, short_remedy, some


def offered(team: Team, squad: Sequence[Member], member: Member | None = None) -> list[Choice]:
    """The choices that this operative makes or, without one, that the team makes."""
    return [
        choice
        for choice in team.choices
        if is_made_by(choice, member) and not lacks_needed(choice, squad)
    ]


def is_made_by(choice: Choice, member: Member | None) -> bool:
    if member is None:
        return choice.each is None
    return choice.each is not None and member.counts(choice.each) > 0


def lacks_needed(choice: Choice, squad: Sequence[Member]) -> bool:
    return bool(choice.needs) and not includes(choice.needs, squad)


def picked(choice: Choice, picks: Picks) -> list[Option]:
    option_ids = picks.get(choice.id, ())
    return [choice.option[option] for option in option_ids if option in choice.option]


def in_force(
    team: Team, squad: Sequence[Member], picks: Picks, member: Member | None = None
) -> list[Option]:
    """The options picked for the choices that are `offered`."""
    return [option for choice in offered(team, squad, member) for option in picked(choice, picks)]


def barred(team: Team, roster: Roster, member: Member, choice: Choice) -> dict[str, str]:
    """The ids of the options that this operative can't take, each with a short reason."""
    already = f"Already in the team's {choice.different_from}"
    reasons = dict.fromkeys(held_by_team(team, roster, choice), already)
    for option in choice.options:
        if member.is_one_of(option.not_for):
            reasons[option.id] = f"Not for the {member.operative.name.upper()}"
    return reasons


def held_by_team(team: Team, roster: Roster, choice: Choice) -> list[str]:
    """The ids of its options that the team has picked in the choice that it must differ from."""
    if not choice.different_from:
        return []
    team_choice = team.choice_names[key(choice.different_from)]
    return [option for option in roster.choices.get(team_choice.id, ()) if option in choice.option]


def problems(team: Team, roster: Roster, squad: Sequence[Member]) -> Iterator[Problem]:
    for choice in team.choices:
        holders = [member for member in squad if picked(choice, member.recruit.choices)]
        if picked(choice, roster.choices):
            yield from wrong_picks(team, roster, squad, choice, None)
        for member in holders:
            yield from wrong_picks(team, roster, squad, choice, member)
        if choice.one_operative and len(holders) > 1:
            yield too_many_holders(choice.name, holders, "Keep one.")
        if choice.no_option_twice:
            for option in choice.options:
                same = [each for each in holders if option.id in each.recruit.choices[choice.id]]
                if len(same) > 1:
                    yield too_many_holders(option.name, same, "Change one.")


def too_many_holders(name: str, holders: Sequence[Member], advice: str) -> Problem:
    message = f"{len(holders)} operatives have {name}: only one may. {advice}"
    remedy = short_remedy(f"Give {name} to one operative only.", f"Keep one {name}.")
    return Problem("choice", message, positions(holders), remedy=remedy)


def wrong_picks(
    team: Team, roster: Roster, squad: Sequence[Member], choice: Choice, member: Member | None
) -> Iterator[Problem]:
    """What is wrong with the picks of this operative or, without one, of the team."""
    options = picked(choice, member.recruit.choices if member else roster.choices)
    who, where = (member.title, (member.position,)) if member else ("The kill team", ())

    def problem(wrong: str, remedy: str) -> Problem:
        return Problem("choice", f"{who} {wrong}", where, remedy=remedy)

    clear = f"Clear {choice.name}."
    if not is_made_by(choice, member):
        yield problem(f"can't pick {choice.name}. Clear it.", clear)
        return
    if lacks_needed(choice, squad):
        needed = with_article(any_of(choice.needs))
        wrong = f"can't pick {choice.name} without {needed}."
        if can_add(team, squad, roster.equipment, choice.needs):
            remedy = short_remedy(f"Add {needed}, or clear {choice.name}.", clear)
            yield problem(f"{wrong} Add one, or clear it.", remedy)
        else:
            yield problem(f"{wrong} Clear it.", clear)
        return
    if len(options) > choice.pick:
        drop = f"Drop {some(len(options) - choice.pick)}"
        wrong = f"has {len(options)} of {choice.name}: at most {choice.pick}."
        yield problem(f"{wrong} {drop}.", f"{drop} from {choice.name}.")
    for name in repeated([option.name for option in options]):
        yield problem(f"has {name} twice. Pick different ones.", f"Pick {name} only once.")
    for option in options:
        if member and member.is_one_of(option.not_for):
            remedy = short_remedy(
                f"Change the {who}'s {option.name}.", f"Swap {option.name} for another."
            )
            yield problem(f"can't take {option.name}. Pick another.", remedy)


def reminders(team: Team, roster: Roster, squad: Sequence[Member]) -> Iterator[Problem]:
    for choice in offered(team, squad):
        if is_open(choice, roster.choices):
            yield Problem("choice_open", f"{choice.name} to pick.", remedy=f"Pick {choice.name}.")
    for choice in team.choices:
        if lacks_needed(choice, squad):
            continue
        choosers = [member for member in squad if is_made_by(choice, member)]
        waiting = [member for member in choosers if is_open(choice, member.recruit.choices)]
        if waiting:
            who = waiting[0].title if len(waiting) == 1 else f"{len(waiting)} operatives"
            message, remedy = f"{choice.name} to pick for {who}.", f"Pick {choice.name}."
            yield Problem("choice_open", message, positions(waiting), remedy=remedy)
        for member in choosers:
            yield from wasted_picks(team, roster, member, choice)


def is_open(choice: Choice, picks: Picks) -> bool:
    return not choice.optional and len(picked(choice, picks)) < choice.pick


def wasted_picks(team: Team, roster: Roster, member: Member, choice: Choice) -> Iterator[Problem]:
    """Having an option twice breaks no rule, but the second adds nothing."""
    for option in picked(choice, member.recruit.choices):
        if option.id in held_by_team(team, roster, choice):
            yield Problem(
                "choice_wasted",
                f"{member.title} already has {option.name} from {choice.different_from}, "
                f"so it adds nothing. Pick another for {choice.name}.",
                (member.position,),
                remedy=f"Pick another for {choice.name}.",
            )
