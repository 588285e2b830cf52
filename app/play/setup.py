"""What a game starts from. It is stored whole, so later edits and rule changes never alter it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.play.events import Event
from app.rules.check.choices import in_force, offered, picked
from app.rules.datacard import Datacard, own_rules
from app.rules.roster import Member, Roster, chosen_equipment, fielded
from app.rules.rule import Outcome, Rule, Text
from app.rules.sheet import Sheet, resolve
from app.rules.team import Team

COMMAND_REROLL = "command-re-roll"


@dataclass(frozen=True)
class Tracked:
    """A rule or Limited weapon with only so many uses."""

    id: str
    name: str
    rule: Text | None
    uses: int
    resets: bool
    """Its uses come back each turning point."""
    operative: int | None = None


@dataclass(frozen=True)
class Roll:
    """A die rolled before the battle, with what each face does."""

    id: str
    rule: Text
    faces: tuple[tuple[str, int], ...]
    """The words and the change in CP."""


@dataclass(frozen=True)
class Discount:
    """A ploy that costs 0CP while an operative stands, and `cp` once none does."""

    ploy: str
    operative: int
    cp: int


@dataclass(frozen=True)
class Setup:
    sheet: Sheet
    tracked: tuple[Tracked, ...]
    once_per_battle_ploys: tuple[str, ...]
    command_reroll: Text
    rolls: tuple[Roll, ...]
    tac_ops: dict[str, Text]
    discounts: tuple[Discount, ...] = ()
    opening: tuple[Event, ...] = ()
    """What was settled before the game, which undo can't take back."""

    def once_per(self, ploy: str) -> str | None:
        if ploy == COMMAND_REROLL:
            return None
        return "battle" if ploy in self.once_per_battle_ploys else "turning point"

    @property
    def rules_about_free_ploys(self) -> list[Text]:
        sheet = self.sheet
        rules = (
            *sheet.faction_rules,
            *(kit.rule for kit in sheet.equipment),
            *(ploy.rule for ploy in sheet.ploys),
            *(rule for card in sheet.cards for rule in card.abilities),
        )
        return [rule for rule in dict.fromkeys(rules) if "0CP" in rule.text]

    @property
    def texts(self) -> list[Text]:
        """Every rule that a game's page names without its text."""
        sheet = self.sheet
        return [
            *(rule for card in sheet.cards + sheet.arising for rule in card.abilities),
            *(note.rule for card in sheet.cards + sheet.arising for note in card.notes),
            *(holder.rule for holder in self.tracked if holder.rule),
            *(roll.rule for roll in self.rolls),
            *(ploy.rule for ploy in sheet.ploys),
            *self.rules_about_free_ploys,
            self.command_reroll,
            *self.tac_ops.values(),
        ]


def set_up(team: Team, roster: Roster, opening: Iterable[Event] = ()) -> Setup:
    sheet, squad = resolve(team, roster), fielded(team, roster)
    kit = chosen_equipment(team, roster)
    options = in_force(team, squad, roster.choices)
    rules = [*team.faction_rules, *options, *kit, *(a for item in kit for a in item.actions)]
    tracked = list(limited(rule for rule in rules if not rule.each_operative))
    for place, (member, card) in enumerate(zip(squad, sheet.cards, strict=True)):
        listed = [note.rule for note in card.notes]
        each = [rule for rule in rules if rule.each_operative and rule.wording in listed]
        tracked += [
            *limited_weapons(card, place),
            *limited([*own_rules(team, squad, member), *each], place),
        ]
    return Setup(
        sheet=sheet,
        tracked=tuple(tracked),
        once_per_battle_ploys=tuple(ploy.id for ploy in team.ploys if ploy.once_per == "battle"),
        command_reroll=next(term.wording for term in team.core.terms if term.id == COMMAND_REROLL),
        rolls=tuple(Roll(r.id, r.wording, faces(r.opening_roll)) for r in rules if r.opening_roll),
        tac_ops={op.id: op.wording for op in team.tac_ops},
        discounts=tuple(discounts(team, roster, squad)),
        opening=tuple(opening),
    )


def discounts(team: Team, roster: Roster, squad: Sequence[Member]) -> Iterator[Discount]:
    for place, member in enumerate(squad):
        needed_by = (c for c in offered(team, squad) if member.operative.labels & set(c.needs))
        options = (option for choice in needed_by for option in picked(choice, roster.choices))
        names = {name for r in (*own_rules(team, squad, member), *options) for name in r.free_ploys}
        yield from (Discount(ploy.id, place, ploy.cp) for ploy in team.ploys if ploy.name in names)


def faces(outcomes: Iterable[Outcome]) -> tuple[tuple[str, int], ...]:
    return tuple((outcome.text, outcome.cp) for outcome in outcomes)


def limited(rules: Iterable[Rule], operative: int | None = None) -> Iterator[Tracked]:
    for rule in rules:
        if rule.once_per:
            name = rule.id if operative is None else f"{operative}:{rule.id}"
            resets = rule.once_per == "turning point"
            yield Tracked(name, rule.name, rule.wording, rule.uses, resets, operative)


def limited_weapons(card: Datacard, operative: int) -> Iterator[Tracked]:
    """The profiles of one weapon share its uses."""
    uses = {
        line.profile.weapon: int(found[1])
        for line in card.weapons
        for rule in line.profile.rules
        if (found := re.fullmatch(r"Limited (\d+)", rule))
    }
    for number, (weapon, count) in enumerate(uses.items()):
        yield Tracked(f"{operative}:weapon-{number}", weapon, None, count, False, operative)
