"""One kill team at one rules version, and the core rules that all teams share."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import Literal

from pydantic import Field, HttpUrl

from app.rules.accent import SLATE, Accent
from app.rules.names import key, slug
from app.rules.operative import Operative
from app.rules.printed import Month, Named, PackPart, Words, index
from app.rules.rule import Choice, Equipment, Op, Ploy, Rule, TacOp, Text
from app.rules.selection import Selection

Diagram = Literal["control-range", "cover", "obscured", "vantage", "climbing", "kill-grades"]


class CoreRule(Rule):
    diagram: Diagram | None = None
    """The picture or table, in templates/diagrams, that the glossary shows with the text."""


class CritOp(Op, CoreRule):
    """The mission that both players share."""


class Core(PackPart):
    version: Month
    game_sequence: tuple[CoreRule, ...]
    turning_points: tuple[CoreRule, ...]
    terms: tuple[CoreRule, ...]
    actions: tuple[CoreRule, ...]
    shooting: tuple[CoreRule, ...]
    fighting: tuple[CoreRule, ...]
    damage: tuple[CoreRule, ...]
    terrain: tuple[CoreRule, ...]
    killzones: tuple[CoreRule, ...]
    scoring: tuple[CoreRule, ...]
    crit_ops: tuple[CritOp, ...]
    tac_ops: tuple[TacOp, ...]
    weapon_rules: tuple[Rule, ...]
    equipment: tuple[Equipment, ...]


class Ruling(PackPart):
    question: Words
    answer: Words


class ReadyMade(PackPart):
    operatives: tuple[Words, ...]
    """One entry for each model: "Sniper", or "Gunner with Flamer" to set its loadout."""
    free_ploys: tuple[Words, ...] = ()
    equipment: tuple[Words, ...] = ()


class Pack(Named):
    """A team's rules, as its file gives them."""

    version: Month
    """The year and month of the rules update, in quotes: "2025-04"."""
    faction: Words
    """The heading that the team is listed under."""
    accent: Accent = SLATE
    """The team's colour, in quotes: "#2f6db5"."""
    search_words: tuple[Words, ...] = ()
    """What else finds the team in the list, such as its army."""
    featured: bool = False
    """Offer the team at the top of the home page."""
    prefixes: tuple[Words, ...] = ()
    """Words that may stand before an operative's name, such as Ratling."""
    archetypes: tuple[Words, ...]
    official_rules: HttpUrl
    sources: Words
    """How recent the pack's sources are."""
    checked: date | None = None
    """The day on which the pack was last compared with its sources."""
    classified: bool | None = None
    """Whether the team is on the list for official tournaments, if that is known."""
    playstyle: str = Field(default="", max_length=110)
    """One sentence on how the team plays."""
    notes: tuple[Words, ...] = ()
    """Definitions, doubtful readings and gaps, shown on the team's page."""
    faq: tuple[Ruling, ...] = ()
    selection: Selection
    ready_made: ReadyMade
    faction_rules: tuple[Rule, ...] = ()
    choices: tuple[Choice, ...] = ()
    ploys: tuple[Ploy, ...] = ()
    equipment: tuple[Equipment, ...] = ()
    weapon_rules: tuple[Rule, ...] = ()
    """Weapon rules of this team's own."""
    weapon_aliases: dict[Words, Words] = Field(default_factory=dict)
    """Other spellings of weapon names, each with the right one."""
    operatives: tuple[Operative, ...]


class Team(Pack):
    """A pack together with the core rules, with its parts indexed by id and by name."""

    core: Core

    @cached_property
    def operative(self) -> dict[str, Operative]:
        return {operative.id: operative for operative in self.operatives}

    def operatives_called(self, labels: Iterable[str]) -> list[Operative]:
        """Those with one of these names or keywords."""
        sought = set(labels)
        return [operative for operative in self.operatives if operative.labels & sought]

    @cached_property
    def ploy(self) -> dict[str, Ploy]:
        return {ploy.id: ploy for ploy in self.ploys}

    @cached_property
    def all_equipment(self) -> tuple[Equipment, ...]:
        return (*self.equipment, *self.core.equipment)

    @cached_property
    def kit(self) -> dict[str, Equipment]:
        return {item.id: item for item in self.all_equipment}

    @cached_property
    def choice(self) -> dict[str, Choice]:
        return {choice.id: choice for choice in self.choices}

    @cached_property
    def weapon_rule(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in (*self.core.weapon_rules, *self.weapon_rules)}

    @cached_property
    def tac_ops(self) -> tuple[TacOp, ...]:
        """Those of its archetypes, or all of them if its archetypes aren't known."""
        own = tuple(op for op in self.core.tac_ops if op.archetype in self.archetypes)
        return own or self.core.tac_ops

    @cached_property
    def never_selected(self) -> tuple[Operative, ...]:
        listed = self.selection.everyone
        return tuple(operative for operative in self.operatives if operative.name not in listed)

    @cached_property
    def own_rules(self) -> tuple[Rule, ...]:
        """Every ability and option."""
        return (
            *(ability for operative in self.operatives for ability in operative.abilities),
            *(option for choice in self.choices for option in choice.options),
        )

    @cached_property
    def card_texts(self) -> tuple[Text, ...]:
        """Every rule that a datacard of this team can name."""
        rules = (
            *self.own_rules,
            *(rule for rule in (*self.faction_rules, *self.all_equipment) if rule.effects),
        )
        return tuple(dict.fromkeys(rule.wording for rule in rules))

    @cached_property
    def operative_names(self) -> dict[str, Operative]:
        """Operatives by every name, with and without the team's prefix."""
        plain = index(self.operatives)
        prefixes = [key(prefix) for prefix in (*self.prefixes, self.name, *self.aliases)]
        longer, shorter = {}, {}
        for prefix in prefixes:
            for name, operative in plain.items():
                longer[prefix + name] = operative
                shorter[name.removeprefix(prefix)] = operative
        return longer | shorter | plain

    @cached_property
    def weapon_names(self) -> dict[str, str]:
        """The ids of all its operatives' weapons, by every spelling."""
        aliases = {key(other): slug(right) for other, right in self.weapon_aliases.items()}
        ids = [weapon for operative in self.operatives for weapon in operative.weapon]
        return aliases | {key(weapon): weapon for weapon in ids}

    @cached_property
    def choice_names(self) -> dict[str, Choice]:
        return index(self.choices)

    @cached_property
    def ploy_names(self) -> dict[str, Ploy]:
        return index(self.ploys)

    @cached_property
    def kit_names(self) -> dict[str, Equipment]:
        return index(self.all_equipment)
