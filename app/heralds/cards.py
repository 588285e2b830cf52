"""A team's cards and the quick reference, for its page and its PDF alike."""

from functools import cache
from pathlib import Path

import yaml

from app.heralds.check import check
from app.heralds.faction import Weapon
from app.heralds.listed import entry_of, known_faction, unit_name, weapons_of
from app.heralds.rout import bands
from app.heralds.team import ROLES, HeraldsTeam, Model, Transport, Wargear
from app.printing.deck import Card, Column, Deck, Figure, Options, Passage, WeaponRow
from app.rules.names import counted

INSPIRING_PRESENCE = "Inspiring Presence"
WEAPON_COLUMNS = (Column("Range", 14), Column("S", 8), Column("AP", 9))


@cache
def reference() -> tuple[Card, ...]:
    sections = yaml.load(Path(__file__).with_name("reference.yaml").read_bytes(), yaml.CSafeLoader)
    return tuple(reference_card(title, rules) for title, rules in sections.items())


def reference_card(title: str, rules: dict[str, str]) -> Card:
    return Card(title, passages=tuple(Passage(name, text) for name, text in rules.items()))


def stats(profile: dict[str, str]) -> tuple[Figure, ...]:
    return tuple(Figure(value, label=label) for label, value in profile.items())


def model_stats(model: Model) -> tuple[Figure, ...]:
    """A card's box has room for one save, so a second gets a box of its own."""
    if model.sv and model.invulnerable:
        return stats(model.profile | {"Sv": f"{model.sv}+", "Inv": f"{model.invulnerable}++"})
    return stats(model.profile)


def wargear_passage(item: Wargear) -> Passage:
    cost = counted(item.points, "point")
    return Passage(item.title, f"{cost}. One use only." if item.one_use else cost)


def weapon_row(weapon: Weapon) -> WeaponRow:
    """Its figures are Range, S and AP, and its one rule is its type."""
    figures = (Figure(weapon.range), Figure(weapon.s), Figure(weapon.ap))
    return WeaponRow(weapon.name, weapon.is_melee, figures, (Figure(weapon.type),))


def part_passages(part: Model | Transport) -> list[Passage]:
    """A list gives a model much free wargear, which shares one line to leave room for weapons."""
    free = [item for item in part.wargear if part.source and not item.points]
    names = [f"{item.title} (one use only)" if item.one_use else item.title for item in free]
    passages = [Passage("Wargear", ", ".join(names))] if free else []
    passages += [wargear_passage(item) for item in part.wargear if item not in free]
    entry = entry_of(part)
    rules = [rule for rule in entry.rules if rule != INSPIRING_PRESENCE] if entry else []
    if rules:
        passages.append(Passage("Special rules", ", ".join(rules)))
    return passages


def keywords(part: Model | Transport, cost: str) -> str:
    entry = entry_of(part)
    squad = unit_name(part) if isinstance(part, Model) and part.squad else ""
    return " · ".join(filter(None, (cost, squad, entry.type if entry else "")))


def model_card(model: Model, team: HeraldsTeam) -> Card:
    cost = counted(model.cost_each, "point")
    if model.count > 1:
        cost += f" each, {model.cost} in all"
    passages = part_passages(model)
    entry = entry_of(model)
    if model.role == "leader" or (entry and INSPIRING_PRESENCE in entry.rules):
        text = f'Friends within 6" can use its Ld of {model.ld}.'
        passages.append(Passage(INSPIRING_PRESENCE, text))
    return Card(
        title=ROLES[model.role],
        name=model.name,
        copies=model.count,
        stats=model_stats(model),
        passages=tuple(passages),
        weapons=tuple(map(weapon_row, weapons_of(model, team))),
        wounds=model.hp if model.is_vehicle else model.w,
        keywords=keywords(model, cost),
    )


def transport_card(transport: Transport, team: HeraldsTeam) -> Card:
    passages = [
        *part_passages(transport),
        Passage(
            "Campaign maintenance",
            f"{transport.maintenance} Requisition (its cost ÷ 20, rounded up).",
        ),
    ]
    if transport.tool_kit:
        passages.append(Passage("Tool kit", "On a 6+, restores a Hull Point or mends Immobilised."))
    return Card(
        title="Drop pod" if transport.drop_pod else "Transport",
        name=transport.name,
        stats=stats(transport.profile),
        passages=tuple(passages),
        weapons=tuple(map(weapon_row, weapons_of(transport, team))),
        wounds=transport.hp,
        keywords=keywords(transport, counted(transport.cost, "point")),
    )


def cards(team: HeraldsTeam) -> tuple[Card, ...]:
    models = [model_card(model, team) for model in team.models]
    return (*models, *(transport_card(transport, team) for transport in team.transports))


def deck(team: HeraldsTeam, options: Options) -> Deck:
    verdict = check(team)
    levels = [
        Passage(f"Threshold {level}:", f"{alive} alive")
        for level, alive in bands(team.size).items()
    ]
    rout = [Card("This team's rout thresholds", passages=tuple(levels))] if levels else []
    notes = tuple(Passage("•", reminder.message) for reminder in verdict.reminders)
    faction = known_faction(team.faction)
    return Deck(
        name=team.title,
        team=f"Heralds of Ruin: {faction.name}" if faction else "Heralds of Ruin",
        date=f"Team: {verdict.points} of {team.points_limit} points",
        verdict=verdict.headline,
        legal=verdict.legal,
        problems=tuple(problem.message for problem in verdict.problems),
        cards=(*cards(team), *rout, Card("About this verdict", passages=notes), *reference()),
        weapon_columns=WEAPON_COLUMNS,
        options=options.model_copy(update={"layout": "cards"}),
    )
