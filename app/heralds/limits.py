"""A faction's limits: on Core and Special models, on each unit, and on the size of a squad."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.heralds.faction import Faction, Limit, OptionGroup, Unit
from app.heralds.listed import entry_of, has_any, known_faction, names_in, unit_name, unit_of
from app.heralds.team import ROLES, HeraldsTeam, Model, Transport
from app.heralds.verdict import HeraldsProblem, named, problem_with
from app.rules.names import counted, listing
from app.rules.verdict import Tally, some


@dataclass(frozen=True)
class Purchase:
    """One model, transport or whole squad, as the limits count it."""

    unit: Unit | None
    """None for a player's own."""
    parts: tuple[Model | Transport, ...]

    @property
    def models(self) -> list[Model]:
        return [part for part in self.parts if isinstance(part, Model)]

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)

    @property
    def is_squad(self) -> bool:
        return any(model.squad for model in self.models)

    @property
    def units(self) -> int:
        """An entry of three models alike is three units, unless they are a squad."""
        return self.size if self.models and not self.is_squad else 1


class Limits:
    def __init__(self, team: HeraldsTeam, faction: Faction) -> None:
        self.team, self.faction = team, faction
        self.purchases = purchases(team)
        self.names = names_in(team)

    def tallies(self) -> Iterator[Tally]:
        for role, limit in self.role_limits():
            count = sum(count for _, count in self.counting_as(role))
            yield Tally(f"{ROLES[role]} models", count, limit.most)

    def problems(self) -> Iterator[HeraldsProblem]:
        yield from self.role_problems()
        yield from self.strangers()
        yield from self.unit_problems()
        yield from self.shared_problems()
        yield from self.squad_problems()

    def role_limits(self) -> Iterator[tuple[str, Limit]]:
        for role, limit in (("core", self.faction.core), ("special", self.faction.special)):
            yield role, Limit(least=limit.least, most=self.most_now(limit.most, limit.most_with))

    def most_now(self, usual: int, most_with: dict[str, int]) -> int:
        changed = [most for name, most in most_with.items() if self.has_any([name])]
        return max(changed, default=usual)

    def role_problems(self) -> Iterator[HeraldsProblem]:
        for role, limit in self.role_limits():
            noun, count, beyond = f"{ROLES[role]} model", 0, []
            for model, number in self.counting_as(role):
                count += number
                if count > limit.most:
                    beyond.append(model)
            if beyond:
                message = (
                    f"{counted(count, noun)}: at most {limit.most} for {self.faction.name}. "
                    f"Remove {some(count - limit.most)}, such as {beyond[-1].title}."
                )
                yield problem_with(self.team, beyond, role, message)
            elif limit.least and not count:
                message = f"No {noun} yet. Add {some(limit.least)}."
                yield HeraldsProblem(role, message, unfinished=True)
            elif count < limit.least:
                message = (
                    f"{counted(count, noun)}: at least {limit.least}. "
                    f"Add {some(limit.least - count)}."
                )
                yield HeraldsProblem(role, message, unfinished=True)

    def counting_as(self, role: str) -> Iterator[tuple[Model, int]]:
        """Each entry of this role, with the number of models that it counts as."""
        for purchase in self.purchases:
            may_be_core = bool(purchase.unit and self.has_any(purchase.unit.core_with))
            is_single = bool(purchase.is_squad and purchase.unit and purchase.unit.counts_as_one)
            for place, model in enumerate(purchase.models):
                its_role = "core" if may_be_core and model.role == "special" else model.role
                if its_role == role:
                    yield model, int(place == 0) if is_single else model.count

    def strangers(self) -> Iterator[HeraldsProblem]:
        by_faction = defaultdict(list)
        for part in self.team.equipped:
            other = known_faction(part.source.faction) if part.source else None
            if other and other is not self.faction:
                by_faction[other.name].append(part)
        for name, parts in by_faction.items():
            who = named(part.title for part in parts)
            message = f"From the {name} list, not {self.faction.name}: {who}."
            remedy = "Remove or change the faction back."
            yield problem_with(self.team, parts, "faction", f"{message} {remedy}")

    def unit_problems(self) -> Iterator[HeraldsProblem]:
        for unit in self.faction.units:
            bought = [each for each in self.purchases if each.unit is unit]
            if not bought:
                continue
            parts = [part for each in bought for part in each.parts]
            count, most = sum(each.units for each in bought), self.most_of(unit)
            if unit.needs and not self.has_any(unit.needs):
                message = f"{unit.name} needs {listing(unit.needs, 'or')} in the team."
                yield problem_with(self.team, parts, "needs", message)
            elif most is not None and count > most:
                rule = f"at most {most}{ways_to_more(unit)}"
                message = f"{unit.name} ×{count}: {rule}. Remove {some(count - most)}."
                yield problem_with(self.team, parts, "unit", message)
            for name, least in unit.needs_at_least.items():
                if (short := least - self.number_of(name)) > 0:
                    message = f"{unit.name} needs {name} ×{least} in the team. Add {some(short)}."
                    yield problem_with(self.team, parts, "needs", message, unfinished=True)

    def shared_problems(self) -> Iterator[HeraldsProblem]:
        """Where only one of the units that share a limit was bought, its own limit speaks."""
        for unit in self.faction.units:
            sharing = [name for name in (unit.name, *unit.shared_with) if self.number_of(name)]
            count, most = sum(map(self.number_of, sharing)), self.most_of(unit)
            if len(sharing) > 1 and most is not None and count > most:
                parts = [part for part in self.team.equipped if unit_name(part) in sharing]
                rule = f"at most {most} between them{ways_to_more(unit)}"
                message = f"{count} of {listing(sharing)}: {rule}. Remove {some(count - most)}."
                yield problem_with(self.team, parts, "unit", message)

    def most_of(self, unit: Unit) -> int | None:
        if unit.most is None or self.has_any(unit.unlimited_with):
            return None
        earned = [self.number_of(name) // each for name, each in unit.one_more_for.items()]
        earned += [self.number_of(name) * more for name, more in unit.more_for_each.items()]
        return self.most_now(unit.most, unit.most_with) + sum(earned)

    def number_of(self, name: str) -> int:
        bought = [each for each in self.purchases if each.unit and each.unit.name == name]
        return sum(each.units for each in bought)

    def squad_problems(self) -> Iterator[HeraldsProblem]:
        for squad in self.purchases:
            if squad.unit and squad.is_squad:
                yield from self.size_problems(squad.unit, squad.models)
                yield from self.specialist_problems(squad.unit, squad.models)

    def size_problems(self, unit: Unit, squad: list[Model]) -> Iterator[HeraldsProblem]:
        for name in dict.fromkeys(entry.name for entry in unit.models):
            entries = [entry for entry in unit.models if entry.name == name]
            least = sum(entry.count for entry in entries)
            most = sum(entry.most or entry.count for entry in entries)
            count = sum(model.count for model in squad if entry_of(model) in entries)
            if not least <= count <= most:
                sizes = f"exactly {least}" if least == most else f"{least} to {most}"
                message = f"{unit.name} has {counted(count, f'{name} model')}: {sizes}."
                yield problem_with(self.team, squad, "squad", message, unfinished=count < least)

    def specialist_problems(self, unit: Unit, squad: list[Model]) -> Iterator[HeraldsProblem]:
        """Some options, such as a special weapon, are for only one or two of a squad."""
        groups = {group.id: group for entry in unit.models for group in entry.groups}
        for group in groups.values():
            takers = [model for model in squad if has_upgrade(model, group)]
            count = sum(model.count for model in takers)
            if group.models and count > group.models:
                message = (
                    f"{unit.name} has {count} models with {group.name}: at most {group.models}."
                )
                yield problem_with(self.team, takers, "squad", message)

    def has_any(self, names: Iterable[str]) -> bool:
        return has_any(self.names, names)


def purchases(team: HeraldsTeam) -> list[Purchase]:
    found = []
    for part in team.equipped:
        together = team.squad(part.squad) if isinstance(part, Model) and part.squad else (part,)
        if part is together[0]:
            found.append(Purchase(unit_of(part), together))
    return found


def has_upgrade(model: Model, group: OptionGroup) -> bool:
    standard = [option.id for option in group.standard_options]
    return any(item.group == group.id and item.option not in standard for item in model.wargear)


def ways_to_more(unit: Unit) -> str:
    ways = []
    for name, each in unit.one_more_for.items():
        ways.append(f"one more for each {name}" if each == 1 else f"one more for {name} ×{each}")
    ways += [f"{more} for each {name}" for name, more in unit.more_for_each.items()]
    ways += [f"{most} with {name}" for name, most in unit.most_with.items()]
    if unit.unlimited_with:
        ways.append(f"any number with {listing(unit.unlimited_with, 'or')}")
    return f" ({'; '.join(ways)})" if ways else ""
