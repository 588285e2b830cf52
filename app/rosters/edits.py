"""The editor's small operations. Each is pure, and names operatives by id, not by place,
so that quick taps and two open tabs don't undo each other."""

import zlib
from collections.abc import Mapping
from typing import TypeVar

from app.rules.errors import Refused
from app.rules.operative import Loadout, Operative
from app.rules.recruiting import enlist, fill
from app.rules.roster import MAX_NAME, MAX_NOTES, MAX_OPERATIVES, Picks, Recruit, Roster, fielded
from app.rules.rule import Choice
from app.rules.team import Team

T = TypeVar("T")
OUT_OF_DATE = "That is no longer there to change. The page is now up to date."


def apply(team: Team, roster: Roster, action: str, text: str = "") -> tuple[Roster, str]:
    """The roster after an action such as "add sniper", and what to call it."""
    match action.split():
        case ["add", kind]:
            operative = known(team.operative, kind)
            return add(team, roster, operative), f"add {operative.name}"
        case ["less", kind]:
            alike = [r for r in roster.operatives if r.type == kind and not r.benched]
            return apply_to(team, roster, alike[-1], ["remove"], "") if alike else (roster, "")
        case ["fill"]:
            return filled(team, roster), "fill the rest"
        case ["name"]:
            return roster.but(name=within(MAX_NAME, "name", text)), "rename roster"
        case ["notes", *seen]:
            return roster.but(notes=merged_notes(roster.notes, seen, text)), "edit notes"
        case ["claim" | "unclaim" as verb, ploy]:
            ploys = switched(roster.free_ploys, ploy, on=verb == "claim")
            return roster.but(free_ploys=ploys), f"{verb} {known(team.ploy, ploy).name}"
        case ["take" | "drop" as verb, item]:
            kit = switched(roster.equipment, item, on=verb == "take")
            return roster.but(equipment=kit), f"{verb} {known(team.kit, item).name}"
        case ["pick" | "unpick" as verb, choice, option]:
            picks, label = pick(known(team.choice, choice), roster.choices, verb, option)
            return roster.but(choices=picks), label
        case ["tidy"]:
            return tidy(team, roster), "remove withdrawn entries"
        case ["operative", recruit_id, *words]:
            recruits = {r.id: r for r in roster.operatives if r.type in team.operative}
            if recruit_id not in recruits and words == ["remove"]:
                return roster, ""
            return apply_to(team, roster, known(recruits, recruit_id), words, text)
    raise Refused(OUT_OF_DATE)


def apply_to(
    team: Team, roster: Roster, recruit: Recruit, words: list[str], text: str
) -> tuple[Roster, str]:
    operative = team.operative[recruit.type]
    others = roster.but(operatives=tuple(r for r in roster.operatives if r is not recruit))

    def changed(**changes: object) -> Roster:
        new = recruit.model_copy(update=changes)
        return roster.but(operatives=tuple(new if r is recruit else r for r in roster.operatives))

    match words:
        case ["remove"]:
            return others, f"remove {operative.name}"
        case ["name"]:
            return changed(name=within(MAX_NAME, "name", text)), f"name {operative.name}"
        case ["bench" | "field" as verb]:
            return changed(benched=verb == "bench"), f"{verb} {operative.name}"
        case ["up" | "down" as way]:
            return moved(roster, recruit, -1 if way == "up" else 1), f"move {operative.name} {way}"
        case ["swap"]:
            if known(team.operative, text) is operative:
                return roster, ""
            new, _ = enlist(team, fielded(team, others), roster.equipment, team.operative[text])
            return changed(type=new.type, weapons=new.weapons, choices={}), f"swap {operative.name}"
        case ["loadout", branch, *weapon]:
            branches = {str(i): each for i, each in enumerate(operative.branch_loadouts)}
            loadout = closest(known(branches, branch), recruit.weapons, weapon)
            return changed(weapons=loadout), f"change {operative.name}'s loadout"
        case ["pick" | "unpick" as verb, choice, option]:
            picks, label = pick(known(team.choice, choice), recruit.choices, verb, option)
            return changed(choices=picks), label
    raise Refused(OUT_OF_DATE)


def known(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise Refused(OUT_OF_DATE)
    return things[name]


def within(limit: int, what: str, text: str) -> str:
    if len(text) > limit:
        raise Refused(f"Not saved: the {what} can have {limit:,} characters, not {len(text):,}.")
    return text


def switched(chosen: tuple[str, ...], item: str, on: bool) -> tuple[str, ...]:
    if on:
        return tuple(dict.fromkeys([*chosen, item]))
    return tuple(other for other in chosen if other != item)


def add(team: Team, roster: Roster, operative: Operative) -> Roster:
    if len(roster.operatives) >= MAX_OPERATIVES:
        raise Refused(f"A roster holds {MAX_OPERATIVES} operatives, bench included. Remove one.")
    recruit, objection = enlist(team, fielded(team, roster), roster.equipment, operative)
    if objection:
        raise Refused(f"{operative.name} not added. {objection}.")
    return roster.plus(recruit)


def filled(team: Team, roster: Roster) -> Roster:
    full = fill(team, roster)
    if full == roster:
        raise Refused("Nobody more can be added.")
    return full


def moved(roster: Roster, recruit: Recruit, step: int) -> Roster:
    """Trade places with the neighbour in the same part of the roster, fielded or benched."""
    order = list(roster.operatives)
    places = [i for i, other in enumerate(order) if other.benched == recruit.benched]
    here = order.index(recruit)
    there = places[min(max(places.index(here) + step, 0), len(places) - 1)]
    order[here], order[there] = order[there], order[here]
    return roster.but(operatives=tuple(order))


def closest(loadouts: tuple[Loadout, ...], present: Loadout, wanted: list[str]) -> Loadout:
    """The loadout that has what is wanted and changes the least."""
    fitting = [loadout for loadout in loadouts if set(wanted).issubset(loadout)]
    if not fitting:
        raise Refused(OUT_OF_DATE)
    return min(fitting, key=lambda loadout: len(set(loadout) ^ set(present)))


def pick(choice: Choice, picks: Picks, verb: str, option: str) -> tuple[Picks, str]:
    """One pick too many takes the place of the last."""
    label = f"{verb} {known(choice.option, option).name}"
    chosen = tuple(each for each in picks.get(choice.id, ()) if each in choice.option)
    if verb == "pick" and option not in chosen:
        chosen = chosen[: choice.pick - 1]
    picks = picks | {choice.id: switched(chosen, option, on=verb == "pick")}
    return {name: options for name, options in picks.items() if options}, label


def tidy(team: Team, roster: Roster) -> Roster:
    return roster.but(
        operatives=tuple(r for r in roster.operatives if r.type in team.operative),
        free_ploys=tuple(ploy for ploy in roster.free_ploys if ploy in team.ploy),
        equipment=tuple(item for item in roster.equipment if item in team.kit),
    )


def fingerprint(notes: str) -> str:
    """As in notes.js. Browsers change line ends, so those don't count."""
    return format(zlib.crc32(notes.encode().translate(None, b"\r\n")), "x")


def merged_notes(stored: str, seen: list[str], typed: str) -> str:
    """Stored notes that the tab has not `seen` came from another. They stay, above the new ones."""
    typed = typed.replace("\r\n", "\n")
    if fingerprint(stored) not in seen and stored not in typed:
        if typed in stored:
            raise Refused(
                "Not saved: another tab has changed these notes. They are now up to date."
            )
        typed = f"{stored}\n\n{typed}"
    return within(MAX_NOTES, "notes", typed)
