"""What moving a roster to another rules version would change for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.rules.datacard import WeaponLine
from app.rules.rule import Text
from app.rules.sheet import Sheet


@dataclass(frozen=True)
class Difference:
    """An empty `before` is something new, and an empty `after` is something withdrawn."""

    holder: str
    subject: str
    before: str
    after: str


def differences(old: Sheet, new: Sheet) -> list[Difference]:
    before, after = dict(facts(old)), dict(facts(new))
    return [
        Difference(*place, before.get(place, ""), after.get(place, ""))
        for place in before | after
        if before.get(place) != after.get(place)
    ]


def facts(sheet: Sheet) -> Iterator[tuple[tuple[str, str], str]]:
    """Everything on a sheet that rules decide, by where it stands."""
    verdict = sheet.verdict
    said = [f"{verdict.headline}.", *(problem.message for problem in verdict.problems)]
    yield ("Kill team", "Verdict"), " ".join(said)
    yield ("Kill team", "Archetypes"), ", ".join(sheet.archetypes)
    for rule in sheet.faction_rules:
        yield ("Faction rules", rule.name), wording(rule)
    for card in sheet.cards:
        stats = f'APL {card.apl}, Move {card.move}", Save {card.save}+, Wounds {card.wounds}'
        yield (card.type, "Stats"), stats
        yield (card.type, "Keywords"), ", ".join(card.keywords)
        for line in card.weapons:
            yield (card.type, line.profile.title), figures(line)
        for rule in card.abilities:
            yield (card.type, rule.name), wording(rule)
    for ploy in sheet.ploys:
        yield ("Ploys", ploy.rule.name), f"{ploy.cp}CP. {ploy.rule.text}"
    for kit in sheet.equipment:
        for rule in (kit.rule, *kit.actions):
            yield ("Equipment", rule.name), wording(rule)
        for line in kit.weapons:
            yield ("Equipment", line.profile.title), figures(line)


def wording(rule: Text) -> str:
    return rule.text if rule.ap is None else f"{rule.ap}AP. {rule.text}"


def figures(line: WeaponLine) -> str:
    profile = line.profile
    stats = [f"Atk {profile.attacks}", f"Hit {profile.hit}+", f"Dmg {profile.damage}"]
    return ", ".join([*stats, *profile.rules])
