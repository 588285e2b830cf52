"""The database, with each team read from it once and then kept."""

import json
from dataclasses import dataclass
from functools import cached_property

from sqlmodel import col, select

from app.rules.names import Refused, key, listing, look_up
from app.rules.team import Team
from app.storage.database import Database
from app.storage.tables import FactionRow
from app.storage.teams import read_team


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    faction: str
    aliases: tuple[str, ...]
    featured: bool
    versions: tuple[str, ...]
    """Oldest first."""


class Store(Database):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.teams: dict[tuple[str, str], Team] = {}

    @cached_property
    def listings(self) -> dict[str, Listing]:
        found: dict[str, Listing] = {}
        with self.reading() as session:
            for row in session.exec(select(FactionRow).order_by(col(FactionRow.version))):
                versions = (*found[row.slug].versions,) if row.slug in found else ()
                aliases = tuple(json.loads(row.aliases))
                featured = json.loads(row.rest).get("featured", False)
                found[row.slug] = Listing(
                    row.slug, row.name, row.heading, aliases, featured, (*versions, row.version)
                )
        return dict(sorted(found.items()))

    @cached_property
    def team_names(self) -> dict[str, Listing]:
        return {key(n): t for t in self.listings.values() for n in (*t.aliases, t.name, t.id)}

    def find_team(self, name: str, version: str | None = None) -> Team:
        """A team as a player names it, at its newest version unless one is given."""
        team = look_up("team", name, self.team_names)
        if version and version not in team.versions:
            known = listing(team.versions, "or")
            raise Refused(f"Unknown version “{version}” of {team.name}. Choose from {known}.")
        return self.team(team.id, version or team.versions[-1])

    def team(self, slug: str, version: str) -> Team:
        if (slug, version) not in self.teams:
            with self.reading() as session:
                query = select(FactionRow).filter_by(slug=slug, version=version)
                self.teams[slug, version] = read_team(session, session.exec(query).one())
        return self.teams[slug, version]
