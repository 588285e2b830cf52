"""A roster's sheet as a deck to print."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain

import segno

from app.printing.deck import Card, Deck, Figure, Options, Passage, WeaponRow
from app.rules.datacard import Datacard, WeaponLine
from app.rules.names import month
from app.rules.rule import Text
from app.rules.sheet import Kit, Sheet
from app.rules.weapons import rule_name


def deck(sheet: Sheet, url: str, options: Options, portraits: Mapping[str, bytes] = {}) -> Deck:
    """`portraits` has the JPEGs by their ids. A card whose picture isn't there goes without."""
    on_sheet = options.layout == "sheet"
    if options.copies == "once":
        counted = group_identical(sheet.cards)
    else:
        counted = [(card, 1) for card in sheet.cards]
    counted += [(card, 1) for card in sheet.arising]
    operatives = [
        operative_card(sheet, card, copies, portraits.get(card.portrait, b""), brief=on_sheet)
        for card, copies in counted
    ]
    return Deck(
        name=sheet.name,
        team=sheet.team_name,
        date=f"{month(sheet.version)} rules",
        verdict=sheet.verdict.headline,
        legal=sheet.verdict.legal,
        problems=tuple(problem.message for problem in sheet.verdict.problems),
        cards=(*operatives, *(card for card in reference_cards(sheet) if card.passages)),
        options=options,
        accent=sheet.accent,
        qr_code=segno.make(url).svg_inline(omitsize=True, border=0) if on_sheet else "",
    )


def group_identical(cards: Iterable[Datacard]) -> list[tuple[Datacard, int]]:
    """Each different card with its number of copies. A named operative is never grouped."""
    copies = Counter(card if card.name else replace(card, recruit_id="") for card in cards)
    return list(copies.items())


def operative_card(sheet: Sheet, card: Datacard, copies: int, portrait: bytes, brief: bool) -> Card:
    """A brief card only names the rules from elsewhere, as their text is on the same sheet."""
    reminders = [note for note in card.notes if note.line and not brief]
    listed = dict.fromkeys(note.rule for note in card.notes if note not in reminders)
    passages = [passage(ability) for ability in card.abilities]
    passages += [Passage(note.rule.name, note.line) for note in reminders]
    return Card(
        title=card.type,
        name=card.name,
        copies=copies,
        stats=(
            Figure(str(card.apl), label="APL"),
            Figure(f'{card.move}"', "move" in card.changed, "Move"),
            Figure(f"{card.save}+", "save" in card.changed, "Save"),
            Figure(str(card.wounds), "wounds" in card.changed, "Wounds"),
        ),
        weapons=tuple(map(weapon_row, card.weapons)),
        passages=tuple(passages),
        mentions=tuple(mention(sheet, rule) for rule in listed if rule not in card.abilities),
        weapon_rules=() if passages else weapon_rule_passages(sheet, card),
        wounds=card.wounds,
        injured_at=card.injured_at,
        keywords=", ".join(card.keywords),
        base=f"{card.base} mm base",
        portrait=portrait,
    )


def mention(sheet: Sheet, rule: Text) -> Passage:
    is_equipment = any(kit.rule == rule for kit in sheet.equipment)
    return replace(passage(rule), source="Equipment" if is_equipment else "Faction rule")


def weapon_rule_passages(sheet: Sheet, card: Datacard) -> tuple[Passage, ...]:
    used = {rule_name(rule) for line in card.weapons for rule in line.profile.rules}
    return tuple(passage(rule) for rule in sheet.weapon_rules if rule_name(rule.name) in used)


def weapon_row(line: WeaponLine) -> WeaponRow:
    profile, changed = line.profile, line.changed
    return WeaponRow(
        name=profile.title,
        melee=profile.melee,
        figures=(
            Figure(str(profile.attacks), "attacks" in changed),
            Figure(f"{profile.hit}+", "hit" in changed),
            Figure(profile.damage, "damage" in changed),
        ),
        rules=tuple(Figure(rule, rule in changed) for rule in profile.rules),
    )


def passage(rule: Text) -> Passage:
    return Passage(rule.name, rule.text, "" if rule.ap is None else f"{rule.ap}AP")


def kit_passages(kit: Kit) -> Iterator[Passage]:
    text = " ".join([kit.rule.text, *(note.line for note in kit.notes)])
    yield Passage(kit.rule.name, text, weapons=tuple(map(weapon_row, kit.weapons)))
    yield from map(passage, kit.actions)


def reference_cards(sheet: Sheet) -> Iterator[Card]:
    archetypes = [Passage("Archetypes", ", ".join(sheet.archetypes))] if sheet.archetypes else []
    yield Card("Faction rules", passages=(*map(passage, sheet.faction_rules), *archetypes))
    for kind in ("strategy", "firefight"):
        ploys = (
            Passage(ploy.rule.name, ploy.rule.text, f"{ploy.cp}CP", marked=ploy.free)
            for ploy in sheet.ploys
            if ploy.kind == kind
        )
        yield Card(f"{kind.title()} ploys", passages=tuple(ploys))
    equipment = chain.from_iterable(map(kit_passages, sheet.equipment))
    yield Card("Equipment", passages=tuple(equipment))
    yield Card("Weapon rules", passages=tuple(map(passage, sheet.weapon_rules)))
