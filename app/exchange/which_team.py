"""Which team, and which game, a list is for."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from app.exchange.draft import Draft, singulars
from app.rules.errors import Refused
from app.rules.names import key, listing
from app.rules.team import Team
from app.storage.store import Catalogue, Listing

MAX_TRIAL = 30_000
"""Characters to read in telling teams apart, beyond which it is quicker to ask."""


class WhichTeam(Refused):
    def __init__(self, teams: list[Team]) -> None:
        self.teams = teams
        self.text = ""
        """What was read, so that a page can send it again with the answer."""
        names = listing([team.name for team in teams[:6]], "or")
        super().__init__(
            f"This could be {names}. Say which team it is, or name it on the first line."
        )


def other_game(name: str) -> Refused:
    return Refused(f"This is a roster for {name}. Muster reads the 2024 edition of Kill Team.")


def team_named(catalogue: Catalogue, name: str) -> Listing | None:
    word = re.sub(r"^(?:2024|killteam|kt24)|killteam$", "", key(name))
    known = catalogue.team_names
    return known.get(word) or known.get(f"{word}s") or known.get(word.removesuffix("s"))


def best_reading(
    catalogue: Catalogue, names: Iterable[str], entries: list[str], read: Callable[[Team], Draft]
) -> Draft:
    """The reading under a team that the list names or, failing that, that its operatives tell.

    `entries` are all its names. Only the teams that know the most of them as operatives are tried.
    """
    named = dict.fromkeys(filter(None, (team_named(catalogue, name) for name in names)))
    drafts = [read(catalogue.find_team(team.id)) for team in islice(named, 3)]
    if drafts and (best := max(drafts, key=score)) and (best.entries or not best.unknown):
        return best
    spellings = [set(openings(entry)) for entry in entries[:200]]
    teams = [catalogue.find_team(team) for team in catalogue.listings]
    known = {t: sum(not t.operative_names.keys().isdisjoint(s) for s in spellings) for t in teams}
    most = max(known.values())
    likely = [team for team in teams if known[team] == most > 0]
    if len(likely) > 1 and len(likely) * sum(map(len, entries)) > MAX_TRIAL:
        raise WhichTeam(likely)
    others = [read(team) for team in likely]
    top = max(map(score, others), default=None)
    fitting = [draft for draft in others if score(draft) == top and draft.entries]
    if drafts:
        return fitting[0] if len(fitting) == 1 and not fitting[0].unknown else best
    if len(fitting) > 1:
        raise WhichTeam([draft.team for draft in fitting])
    if not fitting:
        raise Refused("No Kill Team operative was found in this. Write one on each line.")
    return fitting[0]


def score(draft: Draft) -> tuple[int, int]:
    return len(draft.entries), -len(draft.unknown)


def openings(entry: str) -> Iterator[str]:
    """The keys of the runs of words that an entry starts with, or has after a number in words."""
    words = entry.split()[:7]
    for start in (0, 1):
        for end in range(start + 1, len(words) + 1):
            yield from singulars(" ".join(words[start:end]))
