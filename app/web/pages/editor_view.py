"""What the editor shows of a roster, worked out for its templates."""

from dataclasses import dataclass
from functools import cached_property

from app.rosters.edits import fingerprint
from app.rosters.stored import StoredRoster
from app.rules.check import check, ploys
from app.rules.names import slug
from app.rules.operative import Operative
from app.rules.recruiting import enlist, wanted
from app.rules.roster import Member, members
from app.rules.rule import Equipment
from app.rules.sheet import Kit, PloyLine, kit_for, kit_notes, ploy_line, title
from app.web.pages.editor_card import Entry, Surroundings


@dataclass(frozen=True)
class Offer:
    operative: Operative
    taken: int
    objection: str


class EditorView:
    def __init__(self, saved: StoredRoster) -> None:
        self.link, self.team, self.roster = saved.link, saved.team, saved.roster
        self.stamp = saved.catalogue.stamp
        team, roster = self.team, self.roster
        everyone = members(team, roster)
        self.squad = [member for member in everyone if not member.recruit.benched]
        self.title = title(team, roster)
        self.verdict = check(team, roster)
        self.tally = {tally.label: tally for tally in self.verdict.tallies}
        self.around = Surroundings(team, roster, self.squad, self.stamp)
        self.fielded = [self.entry(member) for member in self.squad]
        self.benched = [self.entry(member) for member in everyone if member.recruit.benched]
        self.choices = self.around.choices_for(None, roster.choices)
        self.has_free_ploys = ploys.on_offer(team) or bool(roster.free_ploys)
        self.kit_notes = kit_notes(self.squad)
        gates = (slug(slot.with_equipment) in roster.equipment for slot in team.selection.slots)
        loadouts = sorted((member.operative.id, member.recruit.weapons) for member in self.squad)
        looks = {
            "add": (len(roster.free_ploys), *gates, *loadouts),
            "ploys": (roster.free_ploys, self.tally.get("Free ploys")),
            "kit": (roster.equipment, self.tally["Equipment"], *self.kit_notes.items()),
        }
        self.panes = {pane: (pane, team, self.stamp, look) for pane, look in looks.items()}
        """For each pane beside the team, all that shapes its HTML."""
        self.notes_seen = fingerprint(roster.notes)

    @cached_property
    def has_room(self) -> bool:
        size = self.verdict.tallies[0]
        is_full = size.count == size.allowed and not any(
            p.unfinished for p in self.verdict.problems
        )
        return not is_full and bool(wanted(self.team, self.roster))

    def ploys(self) -> list[PloyLine]:
        return [ploy_line(ploy, ploy.id in self.roster.free_ploys) for ploy in self.team.ploys]

    def kit(self, item: Equipment) -> Kit:
        return kit_for(item, self.kit_notes.get(item.name, ()))

    def entry(self, member: Member) -> Entry:
        broken = (problem for problem in self.verdict.problems if not problem.unfinished)
        problems = tuple(p.message for p in broken if member.position in p.operatives)
        return Entry(member, self.around, problems)

    def offers(self) -> dict[str, list[Offer]]:
        """Everyone who can be selected, under the heading of their group if they have one."""
        headings: dict[str, str] = {}
        for slot in self.team.selection.slots:
            headings = dict.fromkeys(slot.operatives, slot.with_equipment) | headings
            for group in slot.or_one_group:
                headings = dict.fromkeys(group.operatives, group.name) | headings
        offers: dict[str, list[Offer]] = {"": []}
        for operative in self.team.operatives:
            if operative.name in headings:
                taken = sum(member.operative is operative for member in self.squad)
                _, objection = enlist(self.team, self.squad, self.roster.equipment, operative)
                offer = Offer(operative, taken, objection)
                offers.setdefault(headings[operative.name], []).append(offer)
        return offers
