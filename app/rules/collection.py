"""Sheets that serve a whole event, where the line-up, equipment and free ploys change each game."""

from collections.abc import Iterable
from dataclasses import replace

from app.rules import plans
from app.rules.datacard import Datacard
from app.rules.roster import Roster
from app.rules.rule import Equipment
from app.rules.sheet import Sheet, kit_for, ploy_line, weapon_rules, without_kit
from app.rules.team import Team


def line_ups(roster: Roster) -> list[Roster]:
    """The present one, then each plan's."""
    return [roster, *(plans.applied(roster, plan) for plan in roster.plans)]


def equipment_in_use(team: Team, roster: Roster) -> list[Equipment]:
    taken = {item for line_up in line_ups(roster) for item in line_up.equipment}
    return [item for item in team.all_equipment if item.id in taken]


def whole_collection(team: Team, roster: Roster) -> Sheet:
    """Every model, in each way that a line-up has it, with no equipment or ploys."""
    sheets = [without_kit(team, line_up) for line_up in line_ups(roster)]
    present = sheets[0]
    fielded = [card for sheet in sheets for card in sheet.cards]
    loadouts = set(map(model_and_loadout, fielded))
    benched = [card for card in present.bench if model_and_loadout(card) not in loadouts]
    order = [recruit.id for recruit in roster.operatives]
    cards = sorted(merged([*fielded, *benched]), key=lambda card: order.index(card.recruit_id))

    faction_rules = tuple(dict.fromkeys(rule for sheet in sheets for rule in sheet.faction_rules))
    weapons = [line for card in (*cards, *present.arising) for line in card.weapons]
    abilities = [rule for card in (*cards, *present.arising) for rule in card.abilities]
    texts = [*faction_rules, *abilities, *(ploy.wording for ploy in team.ploys)]
    return replace(
        present,
        cards=tuple(cards),
        bench=(),
        faction_rules=faction_rules,
        weapon_rules=weapon_rules(team, weapons, texts),
    )


def model_and_loadout(card: Datacard) -> tuple[object, ...]:
    return card.recruit_id, card.carried, card.picks


def merged(cards: Iterable[Datacard]) -> list[Datacard]:
    """Cards that differ only in their reminders become one, with those that always hold."""
    kept: dict[Datacard, Datacard] = {}
    for card in cards:
        bare = replace(card, notes=())
        so_far = kept.get(bare, card).notes
        kept[bare] = replace(card, notes=tuple(note for note in so_far if note in card.notes))
    return list(kept.values())


def with_kit_to_choose(team: Team, sheet: Sheet, equipment: Iterable[Equipment]) -> Sheet:
    """Adds this equipment and every ploy, as the rules print them, to a sheet without kit."""
    kits = tuple(map(kit_for, equipment))
    ploys = tuple(map(ploy_line, team.ploys))
    weapons = [line for kit in kits for line in kit.weapons]
    texts = [rule for kit in kits for rule in (kit.rule, *kit.actions)]
    needed = (*weapon_rules(team, weapons, texts), *sheet.weapon_rules)
    by_name = {rule.name: rule for rule in needed}
    in_order = tuple(by_name[name] for name in sorted(by_name))
    return replace(sheet, equipment=kits, ploys=ploys, weapon_rules=in_order)
