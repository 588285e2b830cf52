"""What one rules update changed in a team's pack, or in the core rules."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from app.rules.differences import (
    Difference,
    Fact,
    differences,
    equipment_facts,
    ploy_fact,
    rule_facts,
    stats_fact,
    weapon_facts,
)
from app.rules.rule import Equipment, Rule, Text
from app.rules.summary import selection_summary
from app.rules.team import Core, Team


@lru_cache(maxsize=256)
def team_changes(old: Team, new: Team) -> tuple[Difference, ...]:
    return differences(team_facts(old), team_facts(new))


@lru_cache(maxsize=64)
def core_changes(old: Core, new: Core) -> tuple[Difference, ...]:
    return differences(core_facts(old), core_facts(new))


def team_facts(team: Team) -> Iterator[Fact]:
    yield Fact("Kill team", "Selection", "\n".join(selection_summary(team)))
    yield Fact("Kill team", "Archetypes", ", ".join(team.archetypes))
    yield from rule_facts("Faction rules", wordings(team.faction_rules))
    for choice in team.choices:
        yield Fact(choice.name, "Choice", figures=(("Picks", str(choice.pick)),), kind="choice")
        yield from rule_facts(choice.name, wordings(choice.options))
    for operative in team.operatives:
        name = operative.name
        yield stats_fact(name, operative, operative.base_size)
        yield Fact(name, "Loadout options", "\n".join(operative.options), kind="options")
        yield from weapon_facts(name, operative.profiles)
        yield from rule_facts(name, wordings(operative.abilities))
    for ploy in team.ploys:
        yield ploy_fact(ploy.wording, ploy.kind, ploy.cp)
    yield from kit_facts(team.equipment)
    yield from rule_facts("Weapon rules", wordings(team.weapon_rules))
    for ruling in team.faq:
        yield Fact("FAQ", ruling.question, ruling.answer)


def core_facts(core: Core) -> Iterator[Fact]:
    yield from kit_facts(core.equipment)
    for section in Core.model_fields:
        if section not in ("version", "equipment"):
            heading = section.replace("_", " ").capitalize()
            yield from rule_facts(heading, wordings(getattr(core, section)))


def kit_facts(equipment: Iterable[Equipment]) -> Iterator[Fact]:
    for item in equipment:
        yield from equipment_facts(item.wording, wordings(item.actions), item.profiles)


def wordings(rules: Iterable[Rule]) -> list[Text]:
    return [rule.wording for rule in rules]
