"""What the editor shows of a roster, worked out for its templates."""

from dataclasses import dataclass

from app.rosters.edits import fingerprint
from app.rosters.saved import Saved
from app.rules.check import check, choices, ploys
from app.rules.datacard import Datacard, datacard, team_causes
from app.rules.operative import Operative
from app.rules.recruiting import enlist, wanted
from app.rules.roster import Member, Picks, members
from app.rules.rule import Choice
from app.rules.sheet import kit_for, ploy_line, title


@dataclass(frozen=True)
class Switch:
    """One button of a row of alternatives."""

    label: str
    action: str
    on: bool


@dataclass(frozen=True)
class Entry:
    member: Member
    card: Datacard
    loadouts: list[list[Switch]]
    choices: list[Choice]
    rare_choices: list[Choice]
    """Those that most operatives go without, kept out of sight until wanted."""
    problems: list[str]


@dataclass(frozen=True)
class Offer:
    operative: Operative
    taken: int
    objection: str


class EditorView:
    def __init__(self, saved: Saved) -> None:
        self.link, self.team, self.roster = saved.link, saved.team, saved.roster
        team, roster = self.team, self.roster
        everyone = members(team, roster)
        self.squad = [member for member in everyone if not member.recruit.benched]
        self.title = title(team, roster)
        self.verdict = check(team, roster)
        self.tally = {tally.label: tally for tally in self.verdict.tallies}
        self.shared = team_causes(team, roster, self.squad)
        self.fielded = [self.entry(member) for member in self.squad]
        self.benched = [self.entry(member) for member in everyone if member.recruit.benched]
        self.choices = self.choices_for(None, roster.choices)
        self.has_free_ploys = ploys.on_offer(team) or bool(roster.free_ploys)
        self.ploys = [ploy_line(ploy, ploy.id in roster.free_ploys) for ploy in team.ploys]
        self.faction_kit = [kit_for(item, self.squad) for item in team.equipment]
        self.universal_kit = [kit_for(item, self.squad) for item in team.core.equipment]
        self.has_room = bool(wanted(team, roster))
        self.notes_seen = fingerprint(roster.notes)

    def choices_for(self, member: Member | None, picks: Picks) -> list[Choice]:
        """Those on offer, and any picked that no longer are, so that they can be cleared."""
        offered = {choice.id for choice in choices.offered(self.team, self.squad, member)}
        return [c for c in self.team.choices if c.id in offered or c.id in picks]

    def entry(self, member: Member) -> Entry:
        broken = (problem for problem in self.verdict.problems if not problem.unfinished)
        picks = member.recruit.choices
        offered = self.choices_for(member, picks)
        rare = [choice for choice in offered if choice.one_operative and choice.id not in picks]
        return Entry(
            member=member,
            card=datacard(self.team, self.squad, self.shared, member),
            loadouts=loadout_rows(member),
            choices=[choice for choice in offered if choice not in rare],
            rare_choices=rare,
            problems=[p.message for p in broken if member.position in p.operatives],
        )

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


def loadout_rows(member: Member) -> list[list[Switch]]:
    """A row for the printed options if there are several, then one for each either-or in it."""
    operative, carried = member.operative, member.recruit.weapons
    fitting = [i for i, loadouts in enumerate(operative.branch_loadouts) if carried in loadouts]
    rows = []
    if len(operative.options) > 1 or not fitting:
        labels = [line.replace(";", " +") for line in operative.options] or ["Printed weapons"]
        rows.append(
            [Switch(text, f"loadout {i}", i in fitting[:1]) for i, text in enumerate(labels)]
        )
    for branch in fitting[:1]:
        rows += [
            [
                Switch(operative.weapon[w].name, f"loadout {branch} {w}", w in carried)
                for w in column
            ]
            for column in operative.branches[branch]
            if len(column) > 1
        ]
    return rows
