"""Mistakes that only show in a pack as a whole: names that point at nothing, and the like."""

from collections.abc import Collection, Iterable, Iterator

from app.rules.check import check
from app.rules.document import ready_made
from app.rules.effect import Armed, Effect
from app.rules.names import repeated
from app.rules.printed import Named
from app.rules.rule import Rule
from app.rules.selector import Selector
from app.rules.situation import Situation, WeaponOdds
from app.rules.team import Team
from app.rules.weapons import rule_name


def mistakes(team: Team) -> list[str]:
    checker = ReferenceChecker(team)
    found = [
        *checker.in_operatives(),
        *checker.in_selection(),
        *checker.in_rules(),
        *repeated_ids(team),
    ]
    return found or list(ready_made_mistakes(team))


def unknown(where: str, kind: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name and name not in known:
            yield f"{where}: there is no {kind} “{name}”"


def repeated_ids(team: Team) -> Iterator[str]:
    lists: dict[str, Iterable[Named]] = {
        "operatives": team.operatives,
        "ploys": team.ploys,
        "equipment": team.all_equipment,
        "choices": team.choices,
        **{f"choices > {choice.name}": choice.options for choice in team.choices},
    }
    for where, things in lists.items():
        for repeated_id in repeated([thing.id for thing in things]):
            yield f"{where}: two entries have the id “{repeated_id}”"


def ready_made_mistakes(team: Team) -> Iterator[str]:
    try:
        roster = ready_made(team)
    except ValueError as error:
        yield f"ready_made: {error}"
    else:
        yield from (f"ready_made: {problem.message}" for problem in check(team, roster).problems)


class ReferenceChecker:
    """Everything that a pack's fields may name, and the checks of those fields."""

    def __init__(self, team: Team) -> None:
        self.team = team
        self.operatives = {operative.name for operative in team.operatives}
        self.labels = {label for operative in team.operatives for label in operative.labels}
        self.weapons = {weapon.name for each in team.operatives for weapon in each.weapons}
        self.weapons |= {weapon.name for item in team.all_equipment for weapon in item.table}
        self.equipment = {item.name for item in team.all_equipment}
        effects = (effect for rule in team.own_rules for effect in rule.effects)
        self.gained_keywords = {keyword for effect in effects for keyword in effect.add_keywords}

    def in_operatives(self) -> Iterator[str]:
        for operative in self.team.operatives:
            where = f"operatives > {operative.name}"
            optional = operative.optional_weapons
            yield from unknown(f"{where} > options", "weapon", optional, operative.weapon)
            yield from self.in_table(where, operative)
            arising = [each.name for each in self.team.never_selected]
            yield from unknown(
                f"{where} > becomes", "unlisted operative", [operative.becomes], arising
            )
            carried = {weapon.name for weapon in operative.weapons}
            for ability in operative.abilities:
                yield from unknown(f"{where} > only_with", "weapon", [ability.only_with], carried)
                yield from self.in_rule(f"{where} > abilities", ability)
        yield from unknown(
            "weapon_aliases", "weapon", self.team.weapon_aliases.values(), self.weapons
        )

    def in_selection(self) -> Iterator[str]:
        selection = self.team.selection
        for slot in selection.slots:
            yield from unknown("selection > slots", "operative", slot.everyone, self.operatives)
            yield from unknown(
                "selection > slots", "equipment", [slot.with_equipment], self.equipment
            )
        yield from self.in_labels("selection > repeatable", selection.repeatable)
        for limit in selection.limits:
            where = f"selection > limits > {limit.title}"
            yield from self.in_selectors(where, limit, limit.when)
            yield from self.in_labels(where, limit.needs)
            if not limit.title:
                yield "selection > limits: give this limit a name, for its messages"
        for extra in selection.extra_equipment:
            yield from self.in_labels("selection > extra_equipment", [extra.operative])
            yield from unknown(
                "selection > extra_equipment", "equipment", extra.only, self.equipment
            )

    def in_rules(self) -> Iterator[str]:
        for rule in self.team.faction_rules:
            yield from self.in_rule("faction_rules", rule)
        for rule in self.team.weapon_rules:
            for situation in rule.odds:
                yield from self.in_situation(f"weapon_rules > {rule.name} > odds", situation)
        for ploy in self.team.ploys:
            yield from self.in_rule("ploys", ploy)
        for item in self.team.equipment:
            yield from self.in_rule("equipment", item)
            yield from self.in_table(f"equipment > {item.name}", item)
            yield from unknown(
                f"equipment > {item.name} > bars", "equipment", item.bars, self.equipment
            )
        team_choices = {choice.name for choice in self.team.choices if not choice.each}
        for choice in self.team.choices:
            where = f"choices > {choice.name}"
            yield from self.in_selectors(where, choice.each)
            yield from self.in_labels(where, choice.needs)
            yield from unknown(
                f"{where} > different_from", "team choice", [choice.different_from], team_choices
            )
            for option in choice.options:
                yield from self.in_rule(where, option)
                yield from self.in_labels(f"{where} > {option.name}", option.not_for)

    def in_rule(self, where: str, rule: Rule) -> Iterator[str]:
        ploys = {ploy.name for ploy in self.team.ploys}
        yield from unknown(f"{where} > {rule.name} > free_ploys", "ploy", rule.free_ploys, ploys)
        for token in rule.tokens:
            yield from self.in_labels(f"{where} > {rule.name} > tokens", token.only)
        for effect in rule.effects:
            yield from self.in_effect(f"{where} > {rule.name} > effects", effect)
        for situation in rule.odds:
            yield from self.in_situation(f"{where} > {rule.name} > odds", situation)

    def in_effect(self, where: str, effect: Effect) -> Iterator[str]:
        yield from self.in_selectors(where, effect, effect.when)
        yield from self.in_table(where, effect)
        yield from self.in_weapon_rules(where, [*effect.add_rules, *effect.remove_rules])
        yield from unknown(where, "equipment", [effect.on_equipment], self.equipment)

    def in_situation(self, where: str, situation: Situation) -> Iterator[str]:
        """`against` names what belongs to other teams, so it can't be checked."""
        yield from self.in_effect(where, self.without_gained_keywords(situation))
        yield from unknown(where, "weapon", situation.carrying, self.weapons)
        changes: list[WeaponOdds] = [situation]
        if enemy := situation.enemy_weapon:
            changes.append(enemy)
            yield from self.in_weapon_rules(where, [*enemy.add_rules, *enemy.remove_rules])
        for change in changes:
            for old, new in change.replace_rules.items():
                yield from self.in_weapon_rules(where, [old, *new])

    def without_gained_keywords(self, situation: Situation) -> Situation:
        """Odds go by the finished card, so they may also name a keyword that an option gives."""
        printed = {
            "operatives": tuple(sorted(set(situation.operatives) - self.gained_keywords)),
            "excluding": tuple(sorted(set(situation.excluding) - self.gained_keywords)),
        }
        return situation.model_copy(update=printed)

    def in_selectors(self, where: str, *selectors: Selector | None) -> Iterator[str]:
        for selector in filter(None, selectors):
            yield from self.in_labels(where, [*selector.operatives, *selector.excluding])
            yield from unknown(where, "weapon", selector.weapons, self.weapons)
            yield from self.in_weapon_rules(where, selector.weapon_rules)

    def in_table(self, where: str, armed: Armed) -> Iterator[str]:
        for profile in armed.profiles:
            yield from self.in_weapon_rules(f"{where} > {profile.title}", profile.rules)

    def in_weapon_rules(self, where: str, rules: Iterable[str]) -> Iterator[str]:
        return unknown(where, "weapon rule", map(rule_name, rules), self.team.weapon_rule)

    def in_labels(self, where: str, labels: Iterable[str]) -> Iterator[str]:
        return unknown(where, "operative or keyword", labels, self.labels)
