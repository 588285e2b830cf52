"""What a model or transport from a list still lacks: a price, a compulsory choice or a figure."""

from collections import defaultdict
from collections.abc import Iterator

from app.heralds.faction import OptionGroup, UnitModel
from app.heralds.listed import entry_of
from app.heralds.team import Equipped, HeraldsTeam
from app.heralds.verdict import HeraldsProblem, named, problem_with
from app.rules.verdict import Problem, some


def gap_problems(team: HeraldsTeam) -> Iterator[HeraldsProblem]:
    """Either of these can leave the team's total too low, so it is unfinished."""
    unpriced = []
    for part in team.equipped:
        entry = entry_of(part)
        if not entry:
            continue
        if entry.points is None and not part.points:
            unpriced.append(part)
        for group in entry.groups:
            if short := still_to_choose(part, entry, group):
                message = f"{part.title} must choose {some(short)} from {group.name}."
                yield problem_with(team, [part], "choice", message, unfinished=True)
    if unpriced:
        who = named(part.title for part in unpriced)
        message = f"The list gives no points for {who}. Enter them under Name and figures."
        yield problem_with(team, unpriced, "no_points", message, unfinished=True)


def still_to_choose(part: Equipped, entry: UnitModel, group: OptionGroup) -> int:
    """An item that the player typed may stand in for an option, since the list may lack it."""
    held = [item for item in part.wargear if item.group == group.id]
    typed = [item for item in part.wargear if not item.group and item.name not in entry.wargear]
    groups_used = {item.group for item in part.wargear}
    replaced = {name for each in entry.groups if each.id in groups_used for name in each.replaces}
    given_up = [name for name in group.standard if name in replaced]
    return max(0, group.least - len(held) - len(typed) - len(given_up))


def profile_reminders(team: HeraldsTeam) -> Iterator[Problem]:
    unprofiled = []
    lacking_figure = defaultdict(list)
    for part in team.equipped:
        entry = entry_of(part)
        if entry and entry.profile:
            for figure in entry.profile.missing:
                if not getattr(part, figure):
                    lacking_figure[part.label(figure)].append(part.title)
        elif entry and not (part.bs or part.front):
            unprofiled.append(part.title)
    if unprofiled:
        yield Problem("no_profile", f"The list gives no profile for {named(unprofiled)}. Enter it.")
    for label, titles in lacking_figure.items():
        yield Problem("no_figure", f"The list has no number for the {label} of {named(titles)}.")
