"""All of a catalogue's entries, and the order in which a search gives them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from app.packs.reader import core_rules
from app.rules.team import Core, Team
from app.search.entries import Entry, core_entries, team_entries
from app.search.matching import Indexed, Match
from app.search.words import Query, Vocabulary
from app.storage.store import Catalogue

MAX_RESULTS = 30
KINDS_FIRST = ("team", "weapon rule", "operative")
"""Among equal matches. Weapons come last, since many share a name."""


class Section:
    """The entries of one team or of the core rules, at one version."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = [Indexed(entry) for entry in entries]

    def words(self) -> set[str]:
        return set("".join(indexed.everything for indexed in self.entries).split())


class Index:
    def __init__(self, catalogue: Catalogue) -> None:
        self.newest = {team: catalogue.find_team(team) for team in catalogue.listings}
        self.newest_core = core_rules()
        self.sections: dict[Team | Core, Section] = {}
        self.vocabularies: dict[Team | Core, Vocabulary] = {}
        known = self.section(self.newest_core).words()
        for team in self.newest.values():
            known |= self.section(team).words()
        self.vocabulary = Vocabulary(known)

    def section(self, rules: Team | Core) -> Section:
        if rules not in self.sections:
            if isinstance(rules, Core):
                self.sections[rules] = Section(core_entries(rules))
            else:
                self.sections[rules] = Section(team_entries(rules, self.page_of(rules)))
        return self.sections[rules]

    def page_of(self, team: Team) -> str:
        is_newest = team.version == self.newest[team.id].version
        return f"/teams/{team.id}" if is_newest else f"/teams/{team.id}?version={team.version}"

    def vocabulary_of(self, rules: Team | Core) -> Vocabulary:
        if rules not in self.vocabularies:
            self.vocabularies[rules] = Vocabulary(self.section(rules).words())
        return self.vocabularies[rules]

    def search(self, text: str, in_view: Sequence[Team] = ()) -> list[Entry]:
        """A team in view stands in for its newest version, and the first brings its core rules."""
        core = in_view[0].core if in_view else self.newest_core
        at_hand: list[Team | Core] = [*dict.fromkeys(in_view), core]
        query = Query(text, [self.vocabulary, *map(self.vocabulary_of, at_hand)])
        if not query.whole:
            return []
        ids_in_view = {team.id for team in in_view}
        others = [team for team in self.newest.values() if team.id not in ids_in_view]
        ranks: list[tuple[tuple[int, ...], Entry]] = []
        for place, rules in enumerate([*at_hand, *others]):
            nearness = min(place, len(at_hand))
            is_far = bool(in_view) and nearness == len(at_hand)
            for indexed in self.section(rules).entries:
                if match := indexed.match(query):
                    ranks.append((rank(indexed.entry, match, nearness, is_far), indexed.entry))
        ranks.sort(key=lambda ranked: ranked[0])
        return [entry for _, entry in ranks[:MAX_RESULTS]]


def rank(entry: Entry, match: Match, nearness: int, is_far: bool) -> tuple[int, ...]:
    """Lowest first: names before texts, and within each, the teams in view before far ones.

    A whole name comes before part of one, so that no ploy hides the core rule that was asked for.
    `nearness` counts through the teams in view, then the core rules, and is the same for the rest.
    """
    is_text = match >= Match.LABELS
    is_part = match > Match.MISSPELT_NAME
    kind = KINDS_FIRST.index(entry.kind) if entry.kind in KINDS_FIRST else len(KINDS_FIRST)
    is_weapon = entry.kind == "weapon"
    if is_text:
        return (is_text, is_far, match, nearness, is_weapon, kind, len(entry.full_text))
    is_weak = match > Match.STARTS_OF_WORDS
    return (is_text, is_weak, is_far, is_part, nearness, match, is_weapon, kind, len(entry.name))


@lru_cache(maxsize=1)
def index_of(catalogue: Catalogue) -> Index:
    """Built at the first search. A new stamp brings a new catalogue, and so a new index."""
    return Index(catalogue)
