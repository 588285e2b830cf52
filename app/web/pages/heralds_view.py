"""What the Heralds editor shows: a line for each model or transport, and the units on offer."""

from collections import Counter
from dataclasses import dataclass

from app.heralds import cards
from app.heralds.faction import Faction, Option, OptionGroup, Unit
from app.heralds.limits import Purchase, purchases, ways_to_more
from app.heralds.listed import groups_of, names_in, unit_name
from app.heralds.options import most_of, splits_off
from app.heralds.team import ROLES, HeraldsTeam, Model, Transport
from app.heralds.terms import numbers_due, price_of
from app.heralds.verdict import HeraldsVerdict
from app.printing.deck import Card
from app.rules.names import listing

HEADINGS = ROLES | {"transport": "Transports"}
MOST_OPTIONS_AT_ONCE = 30


@dataclass(frozen=True)
class Unfolded:
    """The line that an address asks for, by its id or its wargear's, and a group of its options."""

    part: str = ""
    group: str = ""


@dataclass(frozen=True)
class OptionRow:
    option: Option
    points: int
    """Its price in this team."""
    note: str
    most: int
    taken: int
    """By this model or, if taking it `splits_off` a model, by the whole squad."""
    splits_off: bool


@dataclass(frozen=True)
class Line:
    part: Model | Transport
    squad: tuple[Model, ...]
    card: Card
    faults: tuple[str, ...]
    """The rules that it breaks."""
    is_open: bool
    open_group: str
    team_names: frozenset[str]
    """Only an open line has them, so that a folded one stays cached as the team changes."""

    @property
    def groups(self) -> tuple[OptionGroup, ...]:
        return groups_of(self.part)

    @property
    def has_many_options(self) -> bool:
        """Then they are sent a group at a time, to keep each answer small."""
        return sum(len(group.options) for group in self.groups) > MOST_OPTIONS_AT_ONCE

    def option_rows(self, group: OptionGroup) -> list[OptionRow]:
        part, rows = self.part, []
        due = numbers_due(part, self.team_names)
        for option in group.options:
            taken = part.taken(group.id, option.id)
            splits = not taken and isinstance(part, Model) and splits_off(part, group, option)
            if splits:
                taken = sum(model.count * model.taken(group.id, option.id) for model in self.squad)
            points, most = price_of(option, self.team_names), most_of(group, option)
            note = "compulsory" if due.get(option.name) else needs_of(option)
            rows.append(OptionRow(option, points, note, most, taken, splits))
        return rows

    @property
    def wargear(self) -> str:
        """What was paid for or chosen comes first, since it tells like models apart."""
        items = sorted(self.part.wargear, key=lambda item: (not item.points, not item.option))
        return ", ".join(item.title for item in items)


@dataclass(frozen=True)
class Squad:
    id: str
    title: str
    size: int
    cost: int
    role: str


@dataclass(frozen=True)
class Offer:
    id: str
    name: str
    points: int | None
    """None if the list gives no price."""
    about: str
    bought: int
    is_leader: bool


@dataclass(frozen=True)
class RoleOffers:
    """The units of one role, under the limit on that role."""

    heading: str
    limit: str
    offers: list[Offer]


def needs_of(option: Option) -> str:
    needs = [listing(names, "or") for names in (option.needs, option.team_needs) if names]
    return f"needs {', and '.join(needs)}" if needs else ""


def lines(team: HeraldsTeam, verdict: HeraldsVerdict, unfolded: Unfolded) -> dict[str, Line]:
    """By the id of each model and transport."""
    faults = [
        *map(verdict.against_model, range(len(team.models))),
        *map(verdict.against_transport, range(len(team.transports))),
    ]
    found = {}
    for part, card, its_faults in zip(team.equipped, cards.cards(team), faults, strict=True):
        is_open = any(each.id == unfolded.part for each in (part, *part.wargear))
        open_group = unfolded.group if is_open else ""
        team_names = names_in(team) if is_open else frozenset()
        squad = team.squad(part.squad) if isinstance(part, Model) and part.squad else ()
        found[part.id] = Line(part, squad, card, its_faults, is_open, open_group, team_names)
    return found


def squad_of(purchase: Purchase) -> Squad | None:
    first = purchase.parts[0]
    if not isinstance(first, Model) or not first.squad:
        return None
    cost = sum(model.cost for model in purchase.models)
    return Squad(first.squad, unit_name(first), purchase.size, cost, first.role)


def models_by_squad(team: HeraldsTeam) -> list[tuple[Squad | None, list[Model]]]:
    return [(squad_of(each), each.models) for each in purchases(team) if each.models]


def offers_by_role(
    team: HeraldsTeam, faction: Faction, verdict: HeraldsVerdict
) -> list[RoleOffers]:
    bought: Counter[str] = Counter()
    for purchase in purchases(team):
        if purchase.unit and purchase.unit in faction.units:
            bought[purchase.unit.id] += purchase.units
    found = []
    for role, heading in HEADINGS.items():
        offers = [offer(unit, bought[unit.id]) for unit in faction.units if unit.role == role]
        if offers:
            found.append(RoleOffers(heading, role_limit(role, team, faction, verdict), offers))
    return found


def role_limit(role: str, team: HeraldsTeam, faction: Faction, verdict: HeraldsVerdict) -> str:
    if role == "leader":
        leaders = sum(model.count for model in team.models if model.role == "leader")
        return f"{leaders} of {faction.leaders.most}"
    tally = next(each for each in verdict.tallies if each.label.startswith(HEADINGS[role]))
    return f"{tally.count} of {tally.allowed}"


def offer(unit: Unit, bought: int) -> Offer:
    return Offer(
        unit.id, unit.name, unit.points_if_priced, about(unit), bought, unit.role == "leader"
    )


def about(unit: Unit) -> str:
    """Its size and limits or, for a unit with none, its standard wargear."""
    facts = []
    if unit.size > 1:
        facts.append(f"Squad of {unit.size}")
    if unit.most is not None:
        most = f"At most {unit.most}" if unit.most else "None at first"
        facts.append(most + ways_to_more(unit))
    if unit.needs and not unit.more_for_each:
        facts.append(f"Needs {listing(unit.needs, 'or')}")
    facts += [f"Needs {name} ×{least}" for name, least in unit.needs_at_least.items()]
    model = unit.models[0]
    wargear = [*(option.name for option in model.standard_options), *model.wargear]
    return " · ".join(facts) or ", ".join(wargear[:2]) or model.type
