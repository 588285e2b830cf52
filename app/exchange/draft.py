"""A roster being pieced together, with what was asked, assumed and skipped on the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from zlib import crc32

from app.exchange.loadouts import completed, shared_out
from app.exchange.questions import IGNORE, Option, Question
from app.exchange.readings import LIKELY, SURE, TITLE, Reading
from app.exchange.vocabulary import Term, forms, vocabulary
from app.rules.errors import Refused
from app.rules.names import counted, key, listing
from app.rules.operative import Operative
from app.rules.printed import index
from app.rules.recruiting import field_legal_team
from app.rules.roster import MAX_NAME, MAX_NOTES, MAX_OPERATIVES, Picks, Recruit, Roster, fielded
from app.rules.team import Team

MAX_DOUBTS = 60


@dataclass(frozen=True)
class Imported:
    team: Team
    roster: Roster
    skipped: list[str]
    assumed: list[str]
    """Gaps that were filled with a default, and short names that were read as longer ones."""
    questions: list[Question] = field(default_factory=list)


@dataclass
class Entry:
    operative: Operative
    count: int = 1
    name: str = ""
    weapons: set[str] = field(default_factory=set)
    picks: Picks = field(default_factory=dict)
    benched: bool = False
    is_numbered: bool = False
    """Its number is its place among its kind, as in "Sniper 1" and "Sniper 2"."""
    grows: bool = False
    """A plural with no number: there is one more for each weapon that one can't also carry."""
    carriers: dict[str, int] = field(default_factory=dict)
    """For a weapon that only some of them have, how many do."""
    singles: set[str] = field(default_factory=set)
    """Weapons written with "1x". Several that go together are each model's, not one model's."""

    def loadouts(self) -> list[set[str]]:
        for_each = len(self.singles) > 1 and self.singles == self.carriers.keys()
        carriers = {} if for_each and self.operative.loadouts_with(self.weapons) else self.carriers
        return shared_out(self.operative, self.count, self.weapons, carriers)


class Draft:
    def __init__(self, team: Team, answers: Mapping[str, str] | None = None) -> None:
        self.team, self.known, self.answers = team, vocabulary(team), answers or {}
        self.name = ""
        self.entries: list[Entry] = []
        self.free_ploys: list[str] = []
        self.equipment: list[str] = []
        self.picks: Picks = {}
        self.ranks: dict[str, int] = {}
        self.notes: list[str] = []
        self.assumed: list[str] = []
        self.skipped: list[str] = []
        self.questions: list[Question] = []

    def ask(self, place: str, text: str, labels: dict[str, str], likeliest: str) -> str:
        """Returns the id of the option that the player picked, or else the likeliest."""
        self.check_doubts()
        labels = labels | {IGNORE: "Ignore it"}
        question = f"{place}-{crc32(text.encode()):x}"
        answered = self.answers.get(question) in labels
        chosen = self.answers[question] if answered else likeliest
        options = tuple(Option(*option) for option in labels.items())
        self.questions.append(Question(question, text[:200], options, chosen, answered))
        if chosen == IGNORE and not answered:
            self.skip(text)
        return chosen

    def leave_out(self, remark: str) -> None:
        self.check_doubts()
        self.skipped.append(f"“{remark[:100]}” was left out as a remark.")

    def check_doubts(self) -> None:
        if max(len(self.questions), len(self.skipped)) >= MAX_DOUBTS:
            raise Refused(
                f"Too little of this is a list for {self.team.name}. Paste just the list."
            )

    def choose(self, place: str, text: str, readings: list[Reading]) -> Reading | None:
        """The best reading. Unless it is sure and clear of the next, the player is asked."""
        ranked: dict[str, Reading] = {}
        for reading in sorted(readings, key=Reading.order):
            ranked.setdefault(reading.id or "nothing", reading)
        best, second, *_ = *ranked.values(), Reading((), 0), Reading((), 0)
        if best.score >= SURE and best.score > second.score:
            printed = self.known.exactly(text, "operative", "weapon", "label", "rank")
            is_plain = key(best.label) in forms(key(text)) or set(best.terms) <= {*printed, TITLE}
            if best.id and not is_plain:
                self.assumed.append(f"“{text}” was read as {best.label}.")
            return best
        labels = {option: ranked[option].label for option in list(ranked)[:5]}
        likeliest = next(iter(labels)) if best.score >= LIKELY else IGNORE
        return ranked.get(self.ask(place, text, labels, likeliest))

    def add(self, term: Term, entry: Entry | None = None) -> None:
        """Gives a weapon or an option to the operative, or anything else to the team."""
        if term.kind == "weapon" and entry:
            entry.weapons.add(term.id)
            if entry.grows and not entry.operative.loadouts_with(entry.weapons):
                self.recount(entry, entry.count + 1)
        elif term.kind == "option":
            picks = entry.picks if entry and self.team.choice[term.choice].each else self.picks
            picks[term.choice] = tuple(dict.fromkeys((*picks.get(term.choice, ()), term.id)))
        elif term.kind in ("equipment", "ploy"):
            taken = self.equipment if term.kind == "equipment" else self.free_ploys
            taken += [] if term.id in taken else [term.id]

    def enter(self, entry: Entry) -> Entry:
        self.entries.append(entry)
        return self.recount(entry, entry.count)

    def recount(self, entry: Entry, count: int) -> Entry:
        entry.count = count
        if sum(each.count for each in self.entries) > MAX_OPERATIVES:
            raise Refused(f"That is too many operatives: a roster holds {MAX_OPERATIVES}.")
        return entry

    def is_reminder(self, name: str) -> bool:
        """Whether this heads a list of what one of the team's rules says, which chooses nothing."""
        subject = key(name).removesuffix("reference")
        choices = (choice for choice in self.team.choices if not choice.each)
        return subject in index(self.team.faction_rules) and subject not in index(choices)

    def skip(self, name: str, operative: Operative | None = None) -> None:
        shown = name if len(name) <= 100 else f"{name[:100]}…"
        where = f" on the {operative.name}" if operative else ""
        self.skipped.append(f"“{shown}”{where} was not understood.")

    def finish(self) -> Imported:
        """A loadout that is only partly given is completed."""
        skipped, assumed, given = self.skipped, list(dict.fromkeys(self.assumed)), []

        def cut(name: str) -> str:
            if len(name) > MAX_NAME:
                skipped.append(f"The name “{name[:40]}…” was cut to {MAX_NAME} characters.")
            return name[:MAX_NAME]

        for entry in self.entries:
            operative, name = entry.operative, cut(entry.name)
            sets = entry.loadouts()
            if any(held != entry.weapons for held in sets):
                assumed.append(f"The weapons of {entry.count} × {operative.name} were shared out.")
            for held in sets:
                weapons = operative.in_order(held | operative.always_carried)
                recruit = Recruit(type=operative.id, name=name, weapons=weapons)
                given.append(recruit.but(choices=entry.picks, benched=entry.benched))
        recruits = completed(self.team, given)
        assumed += dict.fromkeys(filter(None, map(self.what_was_added, given, recruits)))
        if len(notes := "\n".join(self.notes)) > MAX_NOTES:
            skipped.append(f"The notes were cut to {MAX_NOTES:,} characters.")
        roster = Roster(
            name=cut(self.name),
            team=self.team.id,
            version=self.team.version,
            operatives=tuple(recruits),
            free_ploys=tuple(self.free_ploys),
            equipment=tuple(self.equipment),
            choices={choice: self.ranked(picked) for choice, picked in self.picks.items()},
            notes=notes[:MAX_NOTES],
        )
        return Imported(self.team, roster, skipped, assumed, self.questions)

    def what_was_added(self, given: Recruit, whole: Recruit) -> str:
        operative = self.team.operative[given.type]
        added = operative.chosen(tuple(w for w in whole.weapons if w not in given.weapons))
        return f"{operative.name} was given {listing(added)}." if added else ""

    def ranked(self, options: tuple[str, ...]) -> tuple[str, ...]:
        """One with no stated rank comes after the first and before the second."""
        return tuple(sorted(options, key=lambda option: self.ranks.get(option, 0.5)))


def with_bench(imported: Imported) -> Imported:
    """Of a pool that is too large to field, a legal team plays and the rest are benched."""
    team, roster = imported.team, imported.roster
    legal = field_legal_team(team, roster)
    moved = len(fielded(team, roster)) - len(fielded(team, legal))
    if not moved:
        return imported
    said = f"That is more than one kill team, so {counted(moved, 'operative')} went on the bench."
    return replace(imported, roster=legal, assumed=[*imported.assumed, said])
