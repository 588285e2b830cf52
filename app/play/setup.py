"""What a game starts from. It is stored whole, so later edits and rule changes never alter it."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from app.play.events import Event
from app.rules.check.choices import in_force, offered, picked
from app.rules.datacard import Datacard, own_rules
from app.rules.roster import Member, Roster, chosen_equipment, fielded
from app.rules.rule import Rule, Text
from app.rules.sheet import Sheet, resolve
from app.rules.tallies import TokenKind, tallies
from app.rules.team import Team

COMMAND_REROLL = "command-re-roll"
LIMITED = "Limited "
"""The weapon rule, which its number of uses follows."""


@dataclass(frozen=True)
class LimitedRule:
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
class Facing:
    """The kill team that a player said they face."""

    team: str
    version: str
    team_name: str
    usual_count: int
    """How many operatives the kill op counts in it."""
    sheet: Sheet | None = None
    """Its roster, when it came from a share link."""
    token_kinds: tuple[TokenKind, ...] = ()
    """The tokens that it can put on its enemies."""


@dataclass(frozen=True)
class Setup:
    sheet: Sheet
    tracked: tuple[LimitedRule, ...]
    once_per_battle_ploys: tuple[str, ...]
    command_reroll: Text
    rolls: tuple[Roll, ...]
    tac_ops: dict[str, Text]
    discounts: tuple[Discount, ...] = ()
    opening: tuple[Event, ...] = ()
    """What was settled before the game, which undo can't take back."""
    facing: Facing | None = None
    crit_ops: dict[str, Text] = field(default_factory=dict)
    caps: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By the id of a crit op or tac op, the most that it scores in each turning point."""
    token_kinds: tuple[TokenKind, ...] = ()
    """The tokens and team counters that the kill team's rules bring."""

    def once_per(self, ploy: str) -> str | None:
        if ploy == COMMAND_REROLL:
            return None
        return "battle" if ploy in self.once_per_battle_ploys else "turning point"

    def rolled_crit_op(self, seed: str) -> str:
        """Rolled ahead for each game, so that the page can show it with no signal."""
        return random.Random(seed).choice(list(self.crit_ops))

    @property
    def rules_about_free_ploys(self) -> list[Text]:
        rules = list(self.sheet.faction_rules)
        rules += [kit.rule for kit in self.sheet.equipment]
        rules += [ploy.rule for ploy in self.sheet.ploys]
        for card in self.sheet.cards:
            rules += card.abilities
        return list(dict.fromkeys(rule for rule in rules if "0CP" in rule.text))

    @property
    def texts(self) -> list[Text]:
        """Every rule that a game's page names without its text."""
        texts = [self.command_reroll, *self.tac_ops.values(), *self.rules_about_free_ploys]
        texts += self.crit_ops.values()
        for card in self.sheet.cards + self.sheet.arising:
            texts += card.abilities
            texts += [note.rule for note in card.notes]
        texts += [limited.rule for limited in self.tracked if limited.rule]
        texts += [roll.rule for roll in self.rolls]
        texts += [ploy.rule for ploy in self.sheet.ploys]
        return texts


def set_up(
    team: Team, roster: Roster, opening: Iterable[Event] = (), facing: Facing | None = None
) -> Setup:
    sheet, squad = resolve(team, roster), fielded(team, roster)
    equipment = chosen_equipment(team, roster)
    rules: list[Rule] = [*team.faction_rules, *in_force(team, squad, roster.choices), *equipment]
    for item in equipment:
        rules += item.actions

    tracked = list(limited_rules(rule for rule in rules if not rule.each_operative))
    for place, (member, card) in enumerate(zip(squad, sheet.cards, strict=True)):
        noted = [note.rule for note in card.notes]
        shared = [rule for rule in rules if rule.each_operative and rule.wording in noted]
        tracked += limited_weapons(card, place)
        tracked += limited_rules([*own_rules(team, squad, member), *shared], place)

    return Setup(
        sheet=sheet,
        tracked=tuple(tracked),
        once_per_battle_ploys=tuple(ploy.id for ploy in team.ploys if ploy.once_per == "battle"),
        command_reroll=next(term.wording for term in team.core.terms if term.id == COMMAND_REROLL),
        rolls=tuple(opening_roll(rule) for rule in rules if rule.opening_roll),
        tac_ops={op.id: op.wording for op in team.tac_ops},
        discounts=tuple(discounts(team, roster, squad)),
        opening=tuple(opening),
        facing=facing,
        token_kinds=tallies(team, roster, sheet),
        crit_ops={op.id: op.wording for op in team.core.crit_ops},
        caps={op.id: op.caps for op in (*team.core.crit_ops, *team.core.tac_ops)},
    )


def discounts(team: Team, roster: Roster, squad: Sequence[Member]) -> Iterator[Discount]:
    for place, member in enumerate(squad):
        rules = list(own_rules(team, squad, member))
        for choice in offered(team, squad):
            if member.operative.labels & set(choice.needs):
                rules += picked(choice, roster.choices)
        for ploy in team.ploys:
            if any(ploy.name in rule.free_ploys for rule in rules):
                yield Discount(ploy.id, place, ploy.cp)


def opening_roll(rule: Rule) -> Roll:
    faces = tuple((outcome.text, outcome.cp) for outcome in rule.opening_roll)
    return Roll(rule.id, rule.wording, faces)


def limited_rules(rules: Iterable[Rule], operative: int | None = None) -> Iterator[LimitedRule]:
    for rule in rules:
        if rule.once_per:
            name = rule.id if operative is None else f"{operative}:{rule.id}"
            resets = rule.once_per == "turning point"
            yield LimitedRule(name, rule.name, rule.wording, rule.uses, resets, operative)


def limited_weapons(card: Datacard, operative: int) -> Iterator[LimitedRule]:
    """The profiles of one weapon share its uses."""
    uses: dict[str, int] = {}
    for line in card.weapons:
        for rule in line.profile.rules:
            number_of_uses = rule.removeprefix(LIMITED)
            if rule.startswith(LIMITED) and number_of_uses.isdecimal():
                uses[line.profile.weapon] = int(number_of_uses)
    for number, (weapon, count) in enumerate(uses.items()):
        yield LimitedRule(f"{operative}:weapon-{number}", weapon, None, count, False, operative)
