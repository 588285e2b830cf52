"""The things that a search can find, each with its text and the address of its page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from app.rules.names import listing
from app.rules.operative import Operative
from app.rules.rule import Equipment, Ploy, Rule, TacOp, Text
from app.rules.team import Core, Team
from app.rules.weapons import Profile

CORE_KINDS = {
    "weapon_rules": "weapon rule",
    "actions": "action",
    "equipment": "universal equipment",
    "tac_ops": "tac op",
    "crit_ops": "crit op",
}
"""By the field of `Core`. What any other field holds is a "core rule"."""


@dataclass(frozen=True)
class Entry:
    name: str
    kind: str
    url: str
    text: str = ""
    aliases: tuple[str, ...] = ()
    cost: str = ""
    """Such as 1AP or 1CP."""
    belongs_to: str = ""
    """The operatives that have it, its choice or its archetype."""
    figure: str = ""
    """What a weapon rule's text calls its figure, such as x+."""
    profiles: tuple[Profile, ...] = ()
    parts: tuple[Text, ...] = ()
    """An operative's abilities, or the actions that equipment gives."""
    keywords: tuple[str, ...] = ()
    team: Team | None = None

    @cached_property
    def full_text(self) -> str:
        lines = [self.text, *map(profile_in_words, self.profiles), *map(part_in_words, self.parts)]
        return "\n".join(line for line in lines if line)


def profile_in_words(profile: Profile) -> str:
    figures = [f"Atk {profile.attacks}", f"Hit {profile.hit}+", f"Dmg {profile.damage}"]
    return f"{profile.title}: {', '.join([*figures, *profile.rules])}."


def part_in_words(part: Text) -> str:
    cost = "" if part.ap is None else f" ({part.ap}AP)"
    return f"{part.name}{cost}: {part.text}"


def rule_entry(rule: Rule, kind: str, url: str, belongs_to: str = "") -> Entry:
    cost = "" if rule.ap is None else f"{rule.ap}AP"
    entry = Entry(rule.name, kind, url, rule.text, rule.aliases, cost, belongs_to, rule.figure)
    match rule:
        case Ploy():
            return replace(entry, cost=f"{rule.cp}CP")
        case TacOp():
            return replace(entry, belongs_to=rule.archetype)
        case Equipment():
            actions = tuple(action.wording for action in rule.actions)
            return replace(entry, profiles=rule.profiles, parts=actions)
    return entry


def rule_entries(rule: Rule, kind: str, url: str) -> Iterator[Entry]:
    """A rule, and the actions and weapons that it gives, which have names of their own."""
    yield rule_entry(rule, kind, url)
    if not isinstance(rule, Equipment):
        return
    for action in rule.actions:
        if action.name != rule.name:
            yield rule_entry(action, "action", url, rule.name)
    for weapon in rule.table:
        if weapon.name != rule.name:
            yield Entry(weapon.name, "weapon", url, belongs_to=rule.name, profiles=weapon.profiles)


def core_entries(core: Core) -> Iterator[Entry]:
    for field, value in core:
        for rule in value if isinstance(value, tuple) else ():
            if isinstance(rule, Rule):
                kind = CORE_KINDS.get(field, "core rule")
                yield from rule_entries(rule, kind, f"/glossary#{rule.id}")


def team_entries(team: Team, page: str) -> list[Entry]:
    """`page` is the address of the team's rules at this version."""
    entries = [team_entry(team, page)]
    entries += [operative_entry(operative, page) for operative in team.operatives]
    for rule in team.faction_rules:
        entries += rule_entries(rule, "faction rule", f"{page}#rule-{rule.id}")
    for rule in team.weapon_rules:
        entries += rule_entries(rule, "weapon rule", f"{page}#rule-{rule.id}")
    for ploy in team.ploys:
        entries += rule_entries(ploy, f"{ploy.kind} ploy", f"{page}#ploy-{ploy.id}")
    for item in team.equipment:
        entries += rule_entries(item, "equipment", f"{page}#equipment-{item.id}")
    entries += option_entries(team, page)
    entries += card_entries(team, page)
    return [replace(entry, team=team) for entry in entries]


def team_entry(team: Team, page: str) -> Entry:
    sentences = [team.playstyle, f"Faction: {team.faction}."]
    if team.archetypes:
        sentences.append(f"Archetypes: {listing(team.archetypes)}.")
    text = " ".join(sentences).strip()
    return Entry(team.name, "team", page, text, (*team.aliases, *team.search_words, team.faction))


def operative_entry(operative: Operative, page: str) -> Entry:
    stats = f'APL {operative.apl}, Move {operative.move}", Save {operative.save}+'
    return Entry(
        name=operative.name,
        kind="operative",
        url=f"{page}#operative-{operative.id}",
        text=f"{stats}, Wounds {operative.wounds}.",
        aliases=operative.aliases,
        profiles=operative.profiles,
        parts=tuple(ability.wording for ability in operative.abilities),
        keywords=operative.keywords,
    )


def option_entries(team: Team, page: str) -> list[Entry]:
    """An option that several choices offer is one entry."""
    entries: dict[Text, Entry] = {}
    for choice in team.choices:
        for option in choice.options:
            url = f"{page}#option-{choice.id}-{option.id}"
            entries.setdefault(option.wording, rule_entry(option, "option", url, choice.name))
    return list(entries.values())


def card_entries(team: Team, page: str) -> Iterator[Entry]:
    """Abilities and weapons. One that several operatives share leads to the first one's card."""
    holders: dict[Entry, list[Operative]] = {}
    for operative in team.operatives:
        printed = [rule_entry(ability, "ability", "") for ability in operative.abilities]
        printed += [Entry(w.name, "weapon", "", profiles=w.profiles) for w in operative.table]
        for entry in printed:
            holders.setdefault(entry, []).append(operative)
    for entry, operatives in holders.items():
        names = listing(operative.name for operative in operatives)
        yield replace(entry, url=f"{page}#operative-{operatives[0].id}", belongs_to=names)
