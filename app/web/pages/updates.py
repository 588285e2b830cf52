"""What each rules update changed, worked out from the packs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mode

from fastapi import APIRouter, Request, Response

from app.packs.reader import core_versions
from app.rules.differences import Difference
from app.rules.updates import core_changes, team_changes
from app.storage.store import Catalogue, Listing
from app.web.access import store_of, team_at
from app.web.rendering import page

router = APIRouter()


@dataclass
class Update:
    version: str
    core: tuple[Difference, ...] = ()
    teams: list[tuple[Listing, tuple[Difference, ...]]] = field(default_factory=list)
    new_teams: list[Listing] = field(default_factory=list)


def first_month(catalogue: Catalogue) -> str:
    """Where most teams' packs begin. Only a team that begins later is new to the game."""
    return mode(team.pack_versions[0] for team in catalogue.listings.values())


def updates(catalogue: Catalogue, teams: Iterable[Listing]) -> list[Update]:
    """The core rules' changes and those of these teams, newest first."""
    found: dict[str, Update] = {}

    def update(version: str) -> Update:
        return found.setdefault(version, Update(version))

    for old_core, new_core in pairwise(core_versions()):
        if changes := core_changes(old_core, new_core):
            update(new_core.version).core = changes
    start = first_month(catalogue)
    for team in teams:
        if team.pack_versions[0] > start:
            update(team.pack_versions[0]).new_teams.append(team)
        for old, new in pairwise(team.pack_versions):
            if changes := team_changes(catalogue.team(team.id, old), catalogue.team(team.id, new)):
                update(new).teams.append((team, changes))
    return [found[version] for version in sorted(found, reverse=True)]


@router.get("/updates")
def updates_page(request: Request, team: str = "") -> Response:
    catalogue = store_of(request).catalogue()
    only = catalogue.listings[team_at(request, team, None).id] if team else None
    return page(
        "versions/updates.html",
        updates=updates(catalogue, [only] if only else catalogue.listings.values()),
        only=only,
        first_month=first_month(catalogue),
    )
