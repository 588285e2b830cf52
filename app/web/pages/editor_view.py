"""The editor's controls, set beside the `Sheet` that gives it every fact."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from app.rosters.stored import StoredRoster
from app.rules import plans
from app.rules.check import check, choices, ploys
from app.rules.datacard import Datacard, printed_card
from app.rules.operative import Operative
from app.rules.recruiting import enlist, wanted
from app.rules.roster import Member, Plan, fielded, members
from app.rules.rule import Choice, Equipment
from app.rules.sheet import Kit, kit_for, kit_notes
from app.rules.verdict import Verdict
from app.web.pages.loadout_rows import LoadoutRow, loadout_rows


@dataclass(frozen=True)
class ChoiceButtons:
    choice: Choice
    picked: tuple[str, ...]
    barred: frozenset[str]

    @property
    def is_rare(self) -> bool:
        """Most operatives go without it, so it stays out of sight until it is wanted."""
        return self.choice.one_operative and not self.picked

    def turned_off(self, figure: str) -> dict[str, bool]:
        """The figures that a pick clears: where only one may be picked, those of every option."""
        options = self.choice.option if self.choice.pick == 1 else {}
        return {f"{figure}{option}": False for option in options}


@dataclass(frozen=True)
class EditableCard:
    card: Datacard
    operative: Operative
    benched: bool
    problems: tuple[str, ...]
    loadouts: tuple[LoadoutRow, ...]
    choices: tuple[ChoiceButtons, ...]


@dataclass(frozen=True)
class Offer:
    operative: Operative
    owned: int
    benched: int
    objection: str
    """Why one more would go to the bench."""


@dataclass(frozen=True)
class PlanEntry:
    plan: Plan
    verdict: Verdict
    flags: list[str]
    is_in_use: bool
    line_up: list[str]
    opponents: dict[str, str]

    @property
    def state(self) -> str:
        return "illegal" if self.flags else self.verdict.state

    @property
    def headline(self) -> str:
        return "Needs updating" if self.flags else self.verdict.headline


class EditorView:
    def __init__(self, stored: StoredRoster) -> None:
        self.team, self.roster, self.sheet = stored.team, stored.roster, stored.sheet
        self.path = f"/r/{stored.link}"
        self.address = f"{self.path}/edit"
        self.stored = stored
        self.rules = f"{self.team.id} {self.team.version} {stored.catalogue.stamp}"
        self.verdict = self.sheet.verdict
        self.tally = {tally.label: tally for tally in self.verdict.tallies}
        self.members = {each.recruit.id: each for each in members(self.team, self.roster)}
        self.squad = [self.members[card.recruit_id] for card in self.sheet.cards]
        self.fielded = [self.editable(card) for card in self.sheet.cards]
        self.benched = [self.editable(card) for card in self.sheet.bench]
        self.choices = self.choice_buttons(None)
        self.has_free_ploys = ploys.on_offer(self.team) or bool(self.roster.free_ploys)
        self.kit_notes = kit_notes(self.squad)
        self.plans = [self.plan_entry(plan) for plan in self.roster.plans]

    @property
    def gist(self) -> str:
        """The next thing to do, short enough for the bar on a phone."""
        findings = self.verdict.problems + self.verdict.reminders
        return (findings[0].remedy or findings[0].message) if findings else "Ready for battle."

    @cached_property
    def has_room(self) -> bool:
        size = self.verdict.tallies[0]
        has_gaps = any(problem.unfinished for problem in self.verdict.problems)
        return (has_gaps or size.count != size.allowed) and bool(wanted(self.team, self.roster))

    def kit(self, item: Equipment) -> Kit:
        return kit_for(item, self.kit_notes.get(item.name, ()))

    def printed_card(self, operative: Operative) -> Datacard:
        return printed_card(self.team, operative)

    def editable(self, card: Datacard) -> EditableCard:
        member = self.members[card.recruit_id]
        broken = [problem for problem in self.verdict.problems if not problem.unfinished]
        return EditableCard(
            card=card,
            operative=member.operative,
            benched=member.recruit.benched,
            problems=tuple(each.message for each in broken if member.position in each.operatives),
            loadouts=loadout_rows(member.operative, member.recruit.weapons),
            choices=self.choice_buttons(member),
        )

    def choice_buttons(self, member: Member | None) -> tuple[ChoiceButtons, ...]:
        """The choices on offer, and any picked that no longer are, so that they can be cleared."""
        picks = member.recruit.choices if member else self.roster.choices
        offered = choices.offered(self.team, self.squad, member)
        buttons = []
        for choice in self.team.choices:
            if choice in offered or choice.id in picks:
                barred = choices.barred(self.team, self.roster, member, choice) if member else {}
                buttons.append(ChoiceButtons(choice, picks.get(choice.id, ()), frozenset(barred)))
        return tuple(buttons)

    def plan_entry(self, plan: Plan) -> PlanEntry:
        lined_up, teams = plans.applied(self.roster, plan), self.stored.catalogue.listings
        squad = fielded(self.team, lined_up)
        return PlanEntry(
            plan=plan,
            verdict=check(self.team, lined_up),
            flags=plans.flags(self.team, self.roster, plan),
            is_in_use=plans.is_in_use(self.roster, plan),
            line_up=[member.recruit.name or member.operative.name for member in squad],
            opponents={each: teams[each].name if each in teams else each for each in plan.against},
        )

    def offers(self) -> dict[str, list[Offer]]:
        """Everyone who can be selected, under the heading of their group if they have one."""
        headings: dict[str, str] = {}
        for slot in self.team.selection.slots:
            headings = dict.fromkeys(slot.operatives, slot.with_equipment) | headings
            for group in slot.or_one_group:
                headings = dict.fromkeys(group.operatives, group.name) | headings
        owned = Counter(member.operative for member in self.members.values())
        benched = Counter(entry.operative for entry in self.benched)
        offers: dict[str, list[Offer]] = {"": []}
        for operative in self.team.operatives:
            if operative.name in headings:
                _, objection = enlist(self.team, self.squad, self.roster.equipment, operative)
                offer = Offer(operative, owned[operative], benched[operative], objection)
                offers.setdefault(headings[operative.name], []).append(offer)
        return offers
