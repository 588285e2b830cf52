"""One player's kill team, with its rules that always bear on the dice, and its switches."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from app.rules.datacard import Datacard, WeaponLine
from app.rules.effect import Effect, WeaponChange
from app.rules.names import slug
from app.rules.operative import Operative
from app.rules.roster import Recruit, Roster
from app.rules.rule import Choice, Option, Rule, Text
from app.rules.selector import Selector
from app.rules.sheet import Sheet, resolve
from app.rules.situation import Situation
from app.rules.team import Team
from app.rules.weapons import Profile, rule_name


class Entry(NamedTuple):
    """An entry of a rule's `odds`, as one side has it."""

    rule: Rule
    situation: Situation
    always: bool
    weapon_rule: str = ""
    """It applies only to a weapon with this rule."""
    datacard: frozenset[str] = frozenset()
    """The names of the weapons on its operative's datacard, if the entry asks."""
    choice: str = ""
    """The choice of a single option that it comes from, while the pick isn't known."""

    @property
    def name(self) -> str:
        label = self.situation.label
        return f"{self.rule.name}: {label}" if label else self.rule.name

    @property
    def switch(self) -> str:
        label = self.situation.label
        return f"{self.rule.id}-{slug(label)}" if label else self.rule.id

    @property
    def one_of(self) -> str:
        """What its switch shares with its alternatives, if it has any."""
        cases = [each for each in self.rule.odds if not each.always]
        for each in cases:
            if each.one_of:
                return each.one_of
        if self.choice and not self.situation.label:
            return self.choice
        if self.situation.always or any(each.combines for each in cases):
            return ""
        return self.rule.id if len({each.label for each in cases}) > 1 else ""

    def fits(self, weapon: Profile | None) -> bool:
        """Whether it applies to an operative that is using this weapon, or none."""
        situation = self.situation
        if situation.on_datacard and not (weapon and weapon.weapon in self.datacard):
            return False
        if weapon is None:
            return not (self.weapon_rule or situation.weapon_profiles or situation.is_about_weapons)
        if self.weapon_rule and self.weapon_rule not in map(rule_name, weapon.rules):
            return False
        if situation.weapon_profiles and weapon.name not in situation.weapon_profiles:
            return False
        return situation.matches(weapon)


@dataclass(frozen=True)
class Switch:
    id: str
    """Its rule's id, followed by its label if it has one."""
    name: str
    rule: Rule
    one_of: str = ""
    """Of the switches that share this, only one can be on."""


@dataclass(frozen=True, eq=False)
class Side:
    team: Team
    sheet: Sheet
    undecided: bool = False
    """Its equipment and options aren't known, so each of them is a switch."""

    @classmethod
    def of(cls, team: Team, sheet: Sheet) -> "Side":
        """A frozen sheet serves too, with the team at its version."""
        return cls(team, sheet)

    @staticmethod
    @lru_cache(maxsize=64)
    def whole_team(team: Team) -> "Side":
        """Every operative with every loadout."""
        everyone = tuple(
            Recruit(type=operative.id, weapons=loadout)
            for operative in team.operatives
            for loadout in operative.loadouts
        )
        unpicked = Roster(name=team.name, team=team.id, version=team.version)
        sheet = resolve(team, unpicked.but(operatives=everyone), judged=unpicked)
        return Side(team, sheet, undecided=True)

    @cached_property
    def switches(self) -> tuple[Switch, ...]:
        """Those that reach someone on this side."""
        found: dict[str, Switch] = {}
        for entry in self.entries_in_reach:
            if entry.always or entry.situation.uncounted:
                continue
            # An option that two choices offer can be had beside the other options of either.
            one_of = entry.one_of if found.get(entry.switch, entry).one_of == entry.one_of else ""
            found[entry.switch] = Switch(entry.switch, entry.name, entry.rule, one_of)
        return tuple(found.values())

    def settled(self, switched_on: Collection[str]) -> set[str]:
        """These switches, with only the first of any that are alternatives."""
        rivals = [switch for switch in self.switches if switch.one_of and switch.id in switched_on]
        first = {switch.one_of: switch.id for switch in reversed(rivals)}
        return set(switched_on) - {each.id for each in rivals if each.id != first[each.one_of]}

    def entries_on(self, card: Datacard, switched_on: Collection[str]) -> list[Entry]:
        """Those that apply to this operative with these switches, which may give it keywords."""
        settled = self.settled(switched_on)
        on = [entry for entry in self.entries(card) if entry.always or entry.switch in settled]
        keywords = labels(card) | keywords_from(on)
        return [entry for entry in on if entry.situation.selects(keywords)]

    @cached_property
    def counted(self) -> tuple[Text, ...]:
        """The rules that are counted without being switched on."""
        return self.always_on(uncounted=False)

    @cached_property
    def uncounted(self) -> tuple[Text, ...]:
        """The rules that always apply, and that the figures leave out."""
        return self.always_on(uncounted=True)

    def always_on(self, uncounted: bool) -> tuple[Text, ...]:
        found = {
            entry.rule.name: entry.rule.wording
            for entry in self.entries_in_reach
            if entry.always and entry.situation.uncounted == uncounted
        }
        return tuple(found.values())

    @cached_property
    def kit_weapons(self) -> tuple[Profile, ...]:
        """The weapons that its equipment gives to any operative, such as grenades."""
        return tuple(line.profile for item in self.sheet.equipment for line in item.weapons)

    @cached_property
    def entries_in_reach(self) -> tuple[Entry, ...]:
        return tuple(dict.fromkeys(chain.from_iterable(self.entries_by_card.values())))

    @cached_property
    def entries_by_card(self) -> dict[Datacard, list[Entry]]:
        return {card: self.find_entries(card) for card in self.sheet.cards}

    def entries(self, card: Datacard) -> list[Entry]:
        """All that can apply to this operative, whether or not they are switched on."""
        known = self.entries_by_card.get(card)
        return self.find_entries(card) if known is None else known

    def find_entries(self, card: Datacard) -> list[Entry]:
        own = [entry for entry in self.own_entries(card) if not entry.situation.aura]
        printed = labels(card)
        with_gained = printed | keywords_from(own)
        found = []
        for entry in (*self.shared_entries, *own):
            situation = entry.situation
            is_selected = situation.selects(printed) or situation.selects(with_gained)
            if is_selected and self.reaches(situation, card):
                found.append(self.with_datacard(entry, card) if situation.on_datacard else entry)
        weapons = [None, *(line.profile for line in card.weapons), *self.kit_weapons]
        weapons += weapons_from(found)
        return [entry for entry in found if any(map(entry.fits, weapons))]

    def with_datacard(self, entry: Entry, card: Datacard) -> Entry:
        operatives = self.operatives_named.get(card.type, ())
        names = frozenset(weapon.name for each in operatives for weapon in each.weapons)
        return entry._replace(datacard=names)

    @cached_property
    def operatives_named(self) -> dict[str, list[Operative]]:
        named: dict[str, list[Operative]] = {}
        for operative in self.team.operatives:
            named.setdefault(operative.name, []).append(operative)
        return named

    def reaches(self, situation: Situation, card: Datacard) -> bool:
        if situation.carrying and set(situation.carrying).isdisjoint(carried(card)):
            return False
        when = situation.when
        return when is None or any(is_meant(when, other) for other in self.sheet.cards)

    @cached_property
    def shared_entries(self) -> tuple[Entry, ...]:
        """Those of the team as a whole, and its operatives' auras."""
        team = self.team
        entries = list(entries_of((*team.faction_rules, *team.ploys)))
        for choice in team.choices:
            if choice.each is None and self.undecided:
                entries += possible_entries(choice.options, choice)
            elif choice.each is None:
                entries += entries_of(self.picked_by_team(choice))
        for card in self.sheet.cards:
            entries += [entry for entry in self.own_entries(card) if entry.situation.aura]
        if self.undecided:
            entries += possible_entries(team.equipment)
        chosen = {item.id for item in self.sheet.equipment}
        entries += entries_of(item for item in team.all_equipment if item.id in chosen)
        for entry in entries_of(team.weapon_rule.values()):
            weapon_rule = "" if entry.situation.when else entry.rule.name
            entries.append(entry._replace(weapon_rule=weapon_rule))
        return tuple(dict.fromkeys(entries))

    def picked_by_team(self, choice: Choice) -> list[Option]:
        listed = {rule.name for rule in self.sheet.faction_rules}
        ranks = (choice.name, *choice.ranks)
        return [
            option
            for option in choice.options
            if any(f"{rank}: {option.name}" in listed for rank in ranks)
        ]

    def own_entries(self, card: Datacard) -> Iterator[Entry]:
        """Those of the abilities and options on its card."""
        printed = {rule.name for rule in card.abilities}
        for operative in self.operatives_named.get(card.type, ()):
            yield from entries_of(rule for rule in operative.abilities if rule.name in printed)
        for choice in self.team.choices:
            if choice.each is None or not is_meant(choice.each, card):
                continue
            options = [each for each in choice.options if labels(card).isdisjoint(each.not_for)]
            if self.undecided:
                yield from possible_entries(options, choice)
            else:
                yield from entries_of(option for option in options if option.name in printed)


def labels(card: Datacard) -> frozenset[str]:
    return frozenset((card.type, *card.keywords))


def keywords_from(entries: Iterable[Entry]) -> set[str]:
    return {keyword for entry in entries for keyword in entry.situation.add_keywords}


def weapons_from(entries: Iterable[Entry]) -> list[Profile]:
    return [profile for entry in entries for profile in entry.situation.profiles]


def armed_by(entries: Iterable[Entry], card: Datacard) -> Datacard:
    """The card with the weapons that these entries give it, unless it has one of that name."""
    held = {line.profile.title for line in card.weapons}
    gained = {each.title: each for each in weapons_from(entries) if each.title not in held}
    if not gained:
        return card
    return replace(card, weapons=(*card.weapons, *map(WeaponLine, gained.values())))


def carried(card: Datacard) -> set[str]:
    return {*card.carried, *card.loadout, *(line.profile.weapon for line in card.weapons)}


def is_meant(selector: Selector, card: Datacard) -> bool:
    if not selector.selects(labels(card)):
        return False
    if not selector.is_about_weapons or not carried(card).isdisjoint(selector.weapons):
        return True
    return any(selector.matches(line.profile) for line in card.weapons)


def entries_of(rules: Iterable[Rule]) -> Iterator[Entry]:
    for rule in rules:
        for situation in rule.odds:
            yield Entry(rule, situation, situation.always)


def possible_entries(rules: Iterable[Rule], choice: Choice | None = None) -> Iterator[Entry]:
    """A rule that the side may not have is a switch, which also does what its effects would."""
    single = choice.id if choice and choice.pick == 1 else ""
    for rule in rules:
        effects = filter(None, map(as_situation, rule.effects))
        for situation in (*effects, *rule.odds):
            yield Entry(rule, situation, always=False, choice=single)


@lru_cache(maxsize=1024)
def as_situation(effect: Effect) -> Situation | None:
    """What an effect does to weapons, Save and keywords, if anything."""
    fields = {"save", "add_keywords", "ranged", "melee", *WeaponChange.model_fields}
    changes = effect.model_dump(include=fields, exclude_defaults=True)
    if not changes:
        return None
    selector = effect.model_dump(include={"when", *Selector.model_fields}, exclude_defaults=True)
    return Situation.model_validate(selector | changes)
