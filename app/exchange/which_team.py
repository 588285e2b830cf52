"""Which team, and which game, a list is for."""

import re
from collections.abc import Callable
from functools import lru_cache

from app.exchange.draft import Draft
from app.exchange.vocabulary import forms, misspellings, without_nicknames, words_of
from app.packs.words import COMMON
from app.rules.errors import Refused
from app.rules.names import key, listing
from app.rules.team import Team
from app.storage.store import Catalogue, Listing

MAX_TRIAL = 1500
"""Words to read in telling teams apart, beyond which it is quicker to ask."""
OPPONENT = re.compile(r"(?i)\b(?:vs?|versus|against|into|beat|facing)\b.*")


class WhichTeam(Refused):
    def __init__(self, teams: list[Team]) -> None:
        self.teams = teams
        names = listing([team.name for team in teams[:6]], "or")
        advice = "Say which team it is, or name it on the first line."
        super().__init__(f"This could be {names}. {advice}")


def other_game(name: str) -> Refused:
    return Refused(f"This is a roster for {name}. Muster reads the 2024 edition of Kill Team.")


def team_named(catalogue: Catalogue, name: str) -> Listing | None:
    word = re.sub(r"^(?:2024|killteam|kt24)|killteam$", "", key(name))
    known = catalogue.team_names
    return known.get(word) or known.get(f"{word}s") or known.get(word.removesuffix("s"))


def teams_named(catalogue: Catalogue, phrases: list[str]) -> dict[str, int]:
    """Teams' ids, with more weight for a name that stands alone than for one in a sentence."""
    weights: dict[str, int] = {}
    for phrase in phrases[:30]:
        words = words_of(OPPONENT.sub("", phrase).partition(" by ")[0])[:20]
        runs = {"".join(words[a:b]): 3 for b in range(len(words) + 1) for a in range(b)}
        for run, weight in (runs | {"".join(words): 5}).items():
            if team := team_named(catalogue, run):
                weights[team.id] = max(weight, weights.get(team.id, 0))
        for team in catalogue.listings.values() if words else ():
            loose = {*words_of(team.name), *map(key, team.search_words)}
            if phrase is phrases[0] and not loose.isdisjoint(forms("".join(words))):
                weights.setdefault(team.id, 2)
        for name in misspellings("".join(words), catalogue.team_names) if len(phrase) > 6 else ():
            weights.setdefault(catalogue.team_names[name].id, 3)
    return weights


@lru_cache(maxsize=128)
def operative_words(team: Team) -> set[str]:
    names = " ".join(operative.name for operative in team.operatives)
    return {*words_of(names), *team.operative_names} - COMMON.fillers


def likeliest_team(
    catalogue: Catalogue, headings: list[str], phrases: list[str], read: Callable[[Team], Draft]
) -> Team:
    """The team under which the list reads best, of those that it names or has the words of."""
    named = teams_named(catalogue, headings)
    heaviest = sorted(named, key=lambda team: -named[team])[:3]
    drafts = [read(catalogue.find_team(team)) for team in heaviest]

    def score(draft: Draft) -> int:
        doubts = len(draft.questions) + len(draft.skipped)
        return 2 * (len(draft.entries) - doubts) + named.get(draft.team.id, 0)

    if not any(draft.entries and not draft.questions for draft in drafts):
        others = [team for team in teams_with_words(catalogue, phrases) if team.id not in heaviest]
        is_quick = len(others) * sum(len(phrase.split()) for phrase in phrases) <= MAX_TRIAL
        if not is_quick and not drafts and len(others) > 1:
            raise WhichTeam(others)
        if is_quick or not drafts:
            rivals = [draft for draft in map(read, others) if draft.entries]
            # A team that is named gives way only to one that explains everything.
            drafts += [d for d in rivals if not (heaviest and (d.questions or d.skipped))]
    if not drafts:
        raise Refused("No Kill Team operative was found in this. Write one on each line.")
    top = max(map(score, drafts))
    best = [draft.team for draft in drafts if score(draft) == top]
    if heaviest and best[0].id not in named and named[heaviest[0]] == 5 and drafts[0].entries:
        best.append(drafts[0].team)
    if len(best) > 1:
        raise WhichTeam(best)
    return best[0]


def teams_with_words(catalogue: Catalogue, phrases: list[str]) -> list[Team]:
    """Those whose operatives' names share a word with the most phrases, or nearly."""
    spellings = []
    for phrase in phrases[:200]:
        words = {key(phrase)}.union(*without_nicknames(words_of(phrase)[:10]))
        spellings.append({form for word in words for form in forms(word)})
    teams = [catalogue.find_team(team) for team in catalogue.listings]
    shared = {t: sum(not operative_words(t).isdisjoint(s) for s in spellings) for t in teams}
    enough = max(max(shared.values()) * 0.8, 1)
    return [team for team in teams if shared[team] >= enough]
