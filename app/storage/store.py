"""The database, with each team read from it once and then kept."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlmodel import col, select

from app.rules.errors import Refused
from app.rules.names import key, listing, look_up
from app.rules.selection import Selection
from app.rules.team import Team
from app.storage.database import Database
from app.storage.tables import FactionRow, StampRow
from app.storage.teams import read_team

STAMP = select(StampRow.stamp)


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    faction: str
    aliases: tuple[str, ...]
    search_words: tuple[str, ...]
    featured: bool
    archetypes: tuple[str, ...]
    operatives: tuple[str, ...]
    """The names of those that can be selected."""
    size: str
    playstyle: str
    classified: bool | None
    checked: date | None
    versions: tuple[str, ...]
    """Oldest first."""


class Catalogue:
    """The teams, as they stand until any host loads a changed pack."""

    def __init__(self, database: Database, stamp: str) -> None:
        self.database = database
        self.stamp = stamp
        self.teams: dict[tuple[str, str], Team] = {}

    @cached_property
    def listings(self) -> dict[str, Listing]:
        found: dict[str, Listing] = {}
        with self.database.reading() as session:
            for row in session.exec(select(FactionRow).order_by(col(FactionRow.version))):
                older = found[row.slug].versions if row.slug in found else ()
                rest = json.loads(row.rest)
                selection = Selection.model_validate(rest["selection"])
                found[row.slug] = Listing(
                    id=row.slug,
                    name=row.name,
                    faction=row.heading,
                    aliases=tuple(json.loads(row.aliases)),
                    search_words=tuple(rest.get("search_words", ())),
                    featured=rest.get("featured", False),
                    archetypes=tuple(rest["archetypes"]),
                    operatives=selection.everyone,
                    size=selection.size_in_words(len(rest["ready_made"]["operatives"])),
                    playstyle=rest.get("playstyle", ""),
                    classified=rest.get("classified"),
                    checked=date.fromisoformat(rest["checked"]) if "checked" in rest else None,
                    versions=(*older, row.version),
                )
        return dict(sorted(found.items()))

    @cached_property
    def team_names(self) -> dict[str, Listing]:
        teams = self.listings.values()
        aliases = {key(alias): team for team in teams for alias in team.aliases}
        return aliases | {key(name): team for team in teams for name in (team.name, team.id)}

    def find_team(self, name: str, version: str | None = None) -> Team:
        """A team as a player names it, at its newest version unless one is given."""
        team = look_up("team", name, self.team_names)
        if version and version not in team.versions:
            known = listing(team.versions, "or")
            raise Refused(f"Unknown version “{version}” of {team.name}. Choose from {known}.")
        return self.team(team.id, version or team.versions[-1])

    def team(self, slug: str, version: str) -> Team:
        if (slug, version) not in self.teams:
            with self.database.snapshot() as session:
                query = select(FactionRow).filter_by(slug=slug, version=version)
                self.teams[slug, version] = read_team(session, session.exec(query).one())
        return self.teams[slug, version]


class Store(Database):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.known = Catalogue(self, "")

    def catalogue(self, stamp: str | None = None) -> Catalogue:
        """A caller that read the stamp along with something else saves a query by passing it."""
        if stamp is None:
            with self.engine.connect() as connection:
                stamp = connection.execute(STAMP).scalar_one()
        if stamp != self.known.stamp:
            self.known = Catalogue(self, stamp)
        return self.known
