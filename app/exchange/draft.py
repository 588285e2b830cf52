"""A roster being pieced together from names, with a note of each that wasn't understood."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from app.exchange.loadouts import completed, shared_out
from app.exchange.questions import Question
from app.rules.document import weapon_id
from app.rules.errors import Refused
from app.rules.names import HasName, T, key, listing, nearest, slug
from app.rules.operative import Operative
from app.rules.printed import index
from app.rules.roster import MAX_NAME, MAX_NOTES, MAX_OPERATIVES, Picks, Recruit, Roster
from app.rules.rule import Choice
from app.rules.team import Team

MAX_HINTS = 320
"""Unknown names in one file that are given their nearest match, which is slow to find."""

# BSData's entries that hold others or set up the game, and headings that people write.
IGNORED_HEADINGS = {
    *("gametype", "matched", "jointops", "narrative", "ancillarysupport", "nosupport", "none"),
    *("leader", "leaders", "operative", "operatives", "specialists", "configuration", "roster"),
    *("killteam", "factionequipment", "universalequipment", "uncategorized", "total", ""),
    *("meleeandpistolshield", "otherset", "pistolandmeleeweapon", "rangedweapon", "weapons"),
}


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
    carriers: dict[str, int] = field(default_factory=dict)
    """For a weapon that only some of them have, how many do."""
    singles: set[str] = field(default_factory=set)
    """Weapons written with "1x". Several that go together are each model's, not one model's."""

    def loadouts(self) -> list[set[str]]:
        for_each = len(self.singles) > 1 and self.singles == self.carriers.keys()
        carriers = {} if for_each and self.operative.loadouts_with(self.weapons) else self.carriers
        return shared_out(self.operative, self.count, self.weapons, carriers)


def singulars(name: str) -> list[str]:
    """The keys that a name has as it stands, and as a plural."""
    word = key(name)
    endings = {"s": "", "es": "", "ies": "y", "men": "man", "ves": "f", "yz": "y", "i": "us"}
    return [word, *(word[: -len(end)] + one for end, one in endings.items() if word.endswith(end))]


@lru_cache(maxsize=256)
def team_words(team: Team) -> set[str]:
    """Names that a list may have for the team, and that choose nothing."""
    groups = {key(group.name) for slot in team.selection.slots for group in slot.or_one_group}
    groups |= {key(rank) for choice in team.choices for rank in choice.ranks}
    return IGNORED_HEADINGS | groups | index((*team.faction_rules, *team.choices, team)).keys()


@lru_cache(maxsize=256)
def card_words(team: Team, operative: Operative) -> set[str]:
    """The same for one operative."""
    rules = (*operative.abilities, *team.faction_rules, *team.choices)
    words = {word for choice in team.choices if choice.each for word in choice.id.split("-")}
    return (
        IGNORED_HEADINGS | words | {key(p.name) for p in operative.profiles} | index(rules).keys()
    )


def the_one_meant(short: str, things: Iterable[T]) -> T | None:
    """The only thing whose name has all of these words, as "maul" is Power maul."""

    def has(name: str, word: str) -> bool:
        parts = slug(name).split("-")
        return any(p in singulars(word) or p == f"{word}gun" for p in parts)

    words = slug(short).split("-")
    meant = [
        thing for thing in things if key(short) and all(has(thing.name, word) for word in words)
    ]
    return meant[0] if len(meant) == 1 else None


class Draft:
    def __init__(self, team: Team) -> None:
        self.team = team
        self.name = ""
        self.entries: list[Entry] = []
        self.free_ploys: list[str] = []
        self.equipment: list[str] = []
        self.picks: Picks = {}
        self.ranks: dict[str, int] = {}
        self.notes: list[str] = []
        self.assumed: list[str] = []
        self.unknown: list[tuple[str, Operative | None]] = []

    def operative(self, name: str) -> Operative | None:
        known = self.team.operative_names
        return next((known[word] for word in singulars(name) if word and word in known), None)

    def weapon(self, operative: Operative, name: str) -> str | None:
        known = (word for word in singulars(name) if word in self.team.weapon_names)
        found = (weapon_id(self.team, operative, word) for word in known)
        return next((weapon for weapon in found if weapon in operative.weapon), None)

    def enter(self, entry: Entry) -> Entry:
        self.entries.append(entry)
        return self.recount(entry, entry.count)

    def recount(self, entry: Entry, count: int) -> Entry:
        entry.count = count
        if sum(each.count for each in self.entries) > MAX_OPERATIVES:
            raise Refused(f"That is too many operatives: a roster holds {MAX_OPERATIVES}.")
        return entry

    def give(self, entry: Entry, name: str) -> bool:
        """Whether the name is one of this operative's weapons, options or rules."""
        operative = entry.operative
        if weapon := self.weapon(operative, name):
            entry.weapons.add(weapon)
            return True
        own = [choice for choice in self.team.choices if choice.each]
        if pick(own, name, entry.picks):
            return True
        return key(name) in card_words(self.team, operative)

    def guess(self, short: str, things: Iterable[T]) -> T | None:
        if meant := the_one_meant(short, things):
            self.assumed.append(f"“{short}” was read as {meant.name}.")
        return meant

    def give_foreign(self, entry: Entry, name: str) -> bool:
        """Whether it is another operative's weapon. It is kept, for the verdict to report."""
        if weapon := self.team.weapon_names.get(key(name)):
            entry.weapons.add(weapon)
        return weapon is not None

    def take(self, name: str) -> bool:
        """Whether the name is equipment, a ploy or an option of the team's."""
        team = self.team
        for known, taken in ((team.kit_names, self.equipment), (team.ploy_names, self.free_ploys)):
            for word in (*singulars(name), f"{key(name)}s"):
                if word in known:
                    taken.append(known[word].id)
                    return True
        return pick([choice for choice in team.choices if not choice.each], name, self.picks)

    def is_furniture(self, name: str) -> bool:
        word = key(name).removesuffix("killteam")
        return (
            word.startswith("reference")
            or word.endswith("reference")
            or word in team_words(self.team)
        )

    def is_reminder(self, name: str) -> bool:
        """Whether this heads a list of what one of the team's rules says, which chooses nothing."""
        subject = key(name).removesuffix("reference")
        choices = (choice for choice in self.team.choices if not choice.each)
        return subject in index(self.team.faction_rules) and subject not in index(choices)

    def skip(self, name: str, operative: Operative | None = None) -> None:
        self.unknown.append((name, operative))

    def finish(self) -> Imported:
        """A loadout that is only partly given is completed."""
        skipped = self.unknown_messages(MAX_HINTS)
        assumed, given = list(self.assumed), []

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
                given.append(
                    Recruit(type=operative.id, name=name, weapons=weapons, choices=entry.picks)
                )
        recruits = completed(self.team, given)
        assumed += dict.fromkeys(filter(None, map(self.what_was_added, given, recruits)))
        if max(len(self.equipment), len(self.free_ploys)) > MAX_OPERATIVES:
            raise Refused(
                f"That is too much equipment or too many ploys: {MAX_OPERATIVES} at most."
            )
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
        return Imported(self.team, roster, skipped, assumed)

    def what_was_added(self, given: Recruit, whole: Recruit) -> str:
        operative = self.team.operative[given.type]
        added = operative.chosen(tuple(w for w in whole.weapons if w not in given.weapons))
        return f"{operative.name} was given {listing(added)}." if added else ""

    def ranked(self, options: tuple[str, ...]) -> tuple[str, ...]:
        """One with no stated rank comes after the first and before the second."""
        return tuple(sorted(options, key=lambda option: self.ranks.get(option, 0.5)))

    def unknown_messages(self, hints: int) -> list[str]:
        messages = []
        for place, (name, operative) in enumerate(self.unknown):
            shown = name if len(name) <= 100 else f"{name[:100]}…"
            where = f" on the {operative.name}" if operative else ""
            hint = self.hint(shown, operative) if place < hints else ""
            messages.append(f"“{shown}”{where} was not understood.{hint}")
        return messages

    def hint(self, name: str, operative: Operative | None) -> str:
        team = self.team
        inside = {key(part.name): item for item in team.all_equipment for part in item.actions}
        inside |= {key(weapon.name): item for item in team.all_equipment for weapon in item.table}
        known: dict[str, HasName] = {
            **inside,
            **team.ploy_names,
            **team.kit_names,
            **team.operative_names,
        }
        if operative:
            known = {key(weapon.name): weapon for weapon in operative.weapons}
        return "".join(f" Nearest: {close}." for close in nearest(name, known)[:1])


def pick(choices: list[Choice], name: str, picks: Picks) -> bool:
    for choice in choices:
        if option := choice.option_names.get(key(name)):
            picks[choice.id] = (*picks.get(choice.id, ()), option.id)[:MAX_OPERATIVES]
            return True
    return False
