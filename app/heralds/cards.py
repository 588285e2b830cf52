"""A team's cards and the quick reference, for its page and its PDF alike."""

from functools import cache
from pathlib import Path

import yaml

from app.heralds.check import check
from app.heralds.rout import bands
from app.heralds.team import ROLES, HeraldsTeam, Model, Transport, Wargear
from app.printing.deck import Card, Deck, Figure, Options, Passage
from app.rules.names import counted


@cache
def reference() -> tuple[Card, ...]:
    sections = yaml.load(Path(__file__).with_name("reference.yaml").read_bytes(), yaml.CSafeLoader)
    return tuple(reference_card(title, rules) for title, rules in sections.items())


def reference_card(title: str, rules: dict[str, str]) -> Card:
    return Card(title, passages=tuple(Passage(name, text) for name, text in rules.items()))


def stats(profile: dict[str, str]) -> tuple[Figure, ...]:
    return tuple(Figure(value, label=label) for label, value in profile.items())


def wargear_passage(item: Wargear) -> Passage:
    cost = counted(item.points, "point")
    return Passage(item.title, f"{cost}. One use only." if item.one_use else cost)


def model_card(model: Model) -> Card:
    cost = counted(model.cost_each, "point")
    if model.count > 1:
        cost += f" each, {model.cost} in all"
    passages = [wargear_passage(item) for item in model.wargear]
    if model.role == "leader":
        passages.append(
            Passage("Inspiring Presence", f'Friends within 6" can use its Ld of {model.ld}.')
        )
    return Card(
        title=ROLES[model.role],
        name=model.name,
        copies=model.count,
        stats=stats(model.profile),
        passages=tuple(passages),
        wounds=model.w,
        keywords=cost,
    )


def transport_card(transport: Transport) -> Card:
    passages = [
        Passage(
            "Campaign maintenance",
            f"{transport.maintenance} Requisition (its cost ÷ 20, rounded up).",
        )
    ]
    if transport.tool_kit:
        passages.append(Passage("Tool kit", "On a 6+, restores a Hull Point or mends Immobilised."))
    return Card(
        title="Drop pod" if transport.drop_pod else "Transport",
        name=transport.name,
        stats=stats(transport.profile),
        passages=tuple(passages),
        keywords=counted(transport.cost, "point"),
    )


def cards(team: HeraldsTeam) -> tuple[Card, ...]:
    return (*map(model_card, team.models), *map(transport_card, team.transports))


def deck(team: HeraldsTeam, options: Options) -> Deck:
    verdict = check(team)
    levels = [
        Passage(f"Threshold {level}:", f"{alive} alive")
        for level, alive in bands(team.size).items()
    ]
    rout = [Card("This team's rout thresholds", passages=tuple(levels))] if levels else []
    return Deck(
        name=team.title,
        team="Heralds of Ruin",
        date=f"Team: {verdict.points} of {team.points_limit} points",
        verdict=verdict.headline,
        legal=verdict.legal,
        problems=tuple(problem.message for problem in verdict.problems),
        cards=(*cards(team), *rout, *reference()),
        options=options.model_copy(update={"layout": "cards"}),
    )
