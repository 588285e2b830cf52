"""A roster resolved against its rules: all that a page or a printout shows of it.

A frozen link stores its `Sheet` as JSON, so a new field here needs a default.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from app.rules.accent import SLATE, Accent
from app.rules.check import check
from app.rules.check.choices import in_force, offered, picked
from app.rules.datacard import (
    Datacard,
    Note,
    WeaponLine,
    abilities,
    causes,
    datacard,
    picks_in_words,
    printed_card,
    team_causes,
)
from app.rules.roster import Member, Roster, chosen_equipment, members
from app.rules.rule import Equipment, Ploy, Text
from app.rules.team import Team
from app.rules.verdict import Verdict
from app.rules.weapons import rule_name


@dataclass(frozen=True)
class PloyLine:
    id: str
    rule: Text
    kind: str
    cp: int
    free: bool
    granted: bool = False
    """It is free through another rule, and is not one of the roster's free ploys."""
    cp_rises: int = 0


@dataclass(frozen=True)
class Kit:
    id: str
    rule: Text
    weapons: tuple[WeaponLine, ...]
    actions: tuple[Text, ...]
    notes: tuple[Note, ...]
    """How this roster's operatives change the equipment."""


@dataclass(frozen=True)
class Sheet:
    name: str
    team: str
    team_name: str
    version: str
    archetypes: tuple[str, ...]
    verdict: Verdict
    cards: tuple[Datacard, ...]
    faction_rules: tuple[Text, ...]
    """The team's faction rules, then the options that it picked."""
    ploys: tuple[PloyLine, ...]
    equipment: tuple[Kit, ...]
    weapon_rules: tuple[Text, ...]
    """Those that this roster's weapons have, or that its other rules can give them."""
    picks: tuple[str, ...] = ()
    arising: tuple[Datacard, ...] = ()
    """Cards of operatives that are never selected, but can arise in play."""
    without_kit: "Sheet | None" = None
    """A frozen link keeps this too, since it is never resolved again."""
    bench: tuple[Datacard, ...] = ()
    """Cards of benched operatives, which only the editor shows."""
    accent: Accent = SLATE

    @property
    def listed_rules(self) -> list[Text]:
        """Rules that a card names without their text."""
        notes = [note for card in self.cards + self.arising for note in card.notes]
        return [note.rule for note in notes if not note.line]


def title(team: Team, roster: Roster) -> str:
    return roster.name if roster.name.strip() else f"{team.name} kill team"


def resolve(team: Team, roster: Roster, judged: Roster | None = None) -> Sheet:
    """The verdict is that of `judged`, if the sheet is to show more or less than was picked."""
    everyone = members(team, roster)
    squad = [member for member in everyone if not member.recruit.benched]
    benched = [member for member in everyone if member.recruit.benched]
    shared = team_causes(team, roster, squad)
    cards = tuple(datacard(team, squad, shared, member) for member in squad)
    arising = tuple(printed_card(team, operative) for operative in team.never_selected)
    notes = kit_notes(squad)
    equipment = tuple(
        kit_for(item, notes.get(item.name, ())) for item in chosen_equipment(team, roster)
    )
    faction_rules = faction_rules_and_picks(team, roster, squad)
    ploys = ploy_lines(team, roster, squad)

    weapons = [line for card in cards + arising for line in card.weapons]
    weapons += [line for item in equipment for line in item.weapons]
    texts = [ability for card in cards + arising for ability in card.abilities]
    texts += [*faction_rules, *(ploy.rule for ploy in ploys), *(item.rule for item in equipment)]
    return Sheet(
        name=title(team, roster),
        team=team.id,
        team_name=team.name,
        version=team.version,
        archetypes=team.archetypes,
        accent=team.accent,
        verdict=check(team, judged or roster),
        cards=cards,
        bench=tuple(datacard(team, squad, shared, member) for member in benched),
        faction_rules=faction_rules,
        picks=picks_in_words(team, roster.choices),
        arising=arising,
        ploys=ploys,
        equipment=equipment,
        weapon_rules=weapon_rules(team, weapons, texts),
    )


def without_kit(team: Team, roster: Roster) -> Sheet:
    """The sheet with no equipment or ploys, which players change from game to game."""
    return replace(resolve(team, roster.but(equipment=()), judged=roster), ploys=())


def faction_rules_and_picks(
    team: Team, roster: Roster, squad: Sequence[Member]
) -> tuple[Text, ...]:
    texts = [rule.wording for rule in team.faction_rules]
    for choice in offered(team, squad):
        for place, option in enumerate(picked(choice, roster.choices)):
            label = choice.ranks[place] if place < len(choice.ranks) else choice.name
            texts.append(Text(f"{label}: {option.name}", option.text))
    return tuple(texts)


def ploy_lines(team: Team, roster: Roster, squad: Sequence[Member]) -> tuple[PloyLine, ...]:
    rules = (
        *team.faction_rules,
        *chosen_equipment(team, roster),
        *in_force(team, squad, roster.choices),
    )
    granted = {name for rule in rules for name in rule.free_ploys}
    return tuple(
        ploy_line(ploy, claimed=ploy.id in roster.free_ploys, granted=ploy.name in granted)
        for ploy in team.ploys
    )


def ploy_line(ploy: Ploy, claimed: bool = False, granted: bool = False) -> PloyLine:
    free = claimed or granted
    cp = 0 if free else ploy.cp
    return PloyLine(ploy.id, ploy.wording, ploy.kind, cp, free, free and not claimed, ploy.cp_rises)


def kit_notes(squad: Sequence[Member]) -> dict[str, tuple[Note, ...]]:
    """What these operatives change about equipment, by the equipment's name."""
    notes: dict[str, tuple[Note, ...]] = {}
    fielded_abilities = dict.fromkeys(ability for member in squad for ability in abilities(member))
    for rule, effect in causes(fielded_abilities, squad):
        known, note = notes.get(effect.on_equipment, ()), Note(rule.wording, effect.line)
        if effect.on_equipment and note not in known:
            notes[effect.on_equipment] = (*known, note)
    return notes


def kit_for(item: Equipment, notes: tuple[Note, ...] = ()) -> Kit:
    return Kit(
        id=item.id,
        rule=item.wording,
        weapons=tuple(WeaponLine(profile) for profile in item.profiles),
        actions=tuple(action.wording for action in item.actions),
        notes=notes,
    )


def weapon_rules(
    team: Team, lines: Iterable[WeaponLine], texts: Iterable[Text]
) -> tuple[Text, ...]:
    used = {rule_name(rule) for line in lines for rule in line.profile.rules}
    names = tuple(team.weapon_rule)
    for rule in texts:
        used |= mentioned(names, rule.text)
    return tuple(team.weapon_rule[name].wording for name in sorted(used.intersection(names)))


@lru_cache(maxsize=4096)
def mentioned(names: tuple[str, ...], text: str) -> frozenset[str]:
    """The weapon rules that a text names. Heavy terrain and stun grenades are something else."""
    # The longest come first, so that "Piercing Crits" isn't read as "Piercing".
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return frozenset(re.findall(rf"\b({any_name})\b(?! (?i:terrain|grenade|barricade))", text))
