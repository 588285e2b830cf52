"""A side's operatives as a matchup lists them: alike ones once, each under a name of its own."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from app.odds.combatant import Combatant
from app.odds.side import Side
from app.rules.datacard import Datacard
from app.rules.names import slug


@dataclass(frozen=True, eq=False)
class Contender:
    name: str
    combatant: Combatant
    count: int = 1
    """How many of the side's operatives it stands for."""

    @property
    def id(self) -> str:
        return slug(self.name)


def contenders(side: Side, switched_on: Collection[str]) -> list[Contender]:
    """Where loadouts aren't known, one contender has all the weapons that it could take."""
    by_type: dict[str, dict[Hashable, list[Datacard]]] = defaultdict(lambda: defaultdict(list))
    for card in (*side.sheet.cards, *side.sheet.arising):
        by_type[card.type][likeness(side, card)].append(card)
    found = []
    for groups in by_type.values():
        kinds = list(groups.values())
        for name, cards in zip(names_of(kinds), kinds, strict=True):
            combatant = Combatant.of(side, with_all_weapons(cards), switched_on)
            found.append(Contender(name, combatant, 1 if side.undecided else len(cards)))
    return found


def likeness(side: Side, card: Datacard) -> Hashable:
    """What cards of one type must share to be listed as one."""
    if not side.undecided:
        return replace(card, name="", recruit_id="", portrait="")
    entries = side.entries(card)
    from_wargear = [each for each in entries if each.situation.carrying]
    return card.save, card.wounds, card.apl, card.abilities, tuple(from_wargear)


def with_all_weapons(cards: Sequence[Datacard]) -> Datacard:
    if len(cards) == 1:
        return cards[0]
    weapons = dict.fromkeys(chain.from_iterable(card.weapons for card in cards))
    carried = dict.fromkeys(chain.from_iterable(card.carried for card in cards))
    return replace(cards[0], weapons=tuple(weapons), carried=tuple(carried))


def names_of(kinds: Sequence[Sequence[Datacard]]) -> list[str]:
    """The type, and what tells each kind of it from the others: "Gunner (Flamer)"."""
    universal = shared_choices(list(chain.from_iterable(kinds)))
    names: list[str] = []
    for cards in kinds:
        telling = [choice for choice in shared_choices(cards) if choice not in universal]
        name = f"{cards[0].type} ({', '.join(telling)})" if telling else cards[0].type
        names.append(f"{name} {len(names) + 1}" if name in names else name)
    return names


def shared_choices(cards: Sequence[Datacard]) -> list[str]:
    first, *others = [(*card.loadout, *card.picks) for card in cards]
    shared = [choice for choice in first if all(choice in other for other in others)]
    return [choice.rpartition(": ")[2] for choice in shared]


def kit_shooters(side: Side, switched_on: Collection[str]) -> list[Contender]:
    """Equipment such as grenades, in the hands of an operative with only the team's own rules."""
    if not side.sheet.cards:
        return []
    first, *others = side.sheet.cards
    keywords = [word for word in first.keywords if all(word in card.keywords for card in others)]
    anyone = replace(first, keywords=tuple(keywords), abilities=(), loadout=(), carried=())
    found = []
    for item in side.sheet.equipment:
        card = replace(anyone, type=item.rule.name, weapons=item.weapons)
        found.append(Contender(item.rule.name, Combatant.of(side, card, switched_on)))
    return [each for each in found if each.combatant.ranged]
