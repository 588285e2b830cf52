"""The database, with each team read from it once and then kept."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlmodel import col, select

from app.packs.reader import core_versions, with_core
from app.rules.accent import SLATE
from app.rules.errors import Refused
from app.rules.names import key, listing, look_up
from app.rules.selection import Selection
from app.rules.team import Pack, Team
from app.storage.database import Database
from app.storage.tables import FactionRow, StampRow
from app.storage.teams import stored_pack

STAMP = select(StampRow.stamp)


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    faction: str
    accent: str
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
    """The months in which its pack or the core rules changed, oldest first."""
    pack_versions: tuple[str, ...]
    """The months in which its own pack changed."""


def with_core_versions(pack_versions: tuple[str, ...]) -> tuple[str, ...]:
    later = [core.version for core in core_versions() if core.version > pack_versions[0]]
    return tuple(sorted({*pack_versions, *later}))


class Catalogue:
    """The teams, as they stand until any host loads a changed pack."""

    def __init__(self, database: Database, stamp: str) -> None:
        self.database = database
        self.stamp = stamp
        self.packs: dict[tuple[str, str], Pack] = {}
        self.teams: dict[tuple[str, str], Team] = {}

    @cached_property
    def listings(self) -> dict[str, Listing]:
        found: dict[str, Listing] = {}
        with self.database.reading() as session:
            for row in session.exec(select(FactionRow).order_by(col(FactionRow.version))):
                older = found[row.slug].pack_versions if row.slug in found else ()
                rest = json.loads(row.rest)
                selection = Selection.model_validate(rest["selection"])
                found[row.slug] = Listing(
                    id=row.slug,
                    name=row.name,
                    faction=row.heading,
                    accent=rest.get("accent", SLATE),
                    aliases=tuple(json.loads(row.aliases)),
                    search_words=tuple(rest.get("search_words", ())),
                    featured=rest.get("featured", False),
                    archetypes=tuple(rest["archetypes"]),
                    operatives=selection.everyone,
                    size=selection.size_in_words(len(rest["ready_made"]["operatives"])),
                    playstyle=rest.get("playstyle", ""),
                    classified=rest.get("classified"),
                    checked=date.fromisoformat(rest["checked"]) if "checked" in rest else None,
                    versions=with_core_versions((*older, row.version)),
                    pack_versions=(*older, row.version),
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
        """Its newest pack and the newest core rules, of that month or before."""
        if (slug, version) not in self.teams:
            listed = self.listings[slug]
            if version not in listed.versions:
                raise LookupError(f"{listed.name} has no version {version}.")
            in_force = max(month for month in listed.pack_versions if month <= version)
            self.teams[slug, version] = with_core(self.pack(slug, in_force), version)
        return self.teams[slug, version]

    def pack(self, slug: str, version: str) -> Pack:
        if (slug, version) not in self.packs:
            with self.database.snapshot() as session:
                query = select(FactionRow).filter_by(slug=slug, version=version)
                self.packs[slug, version] = stored_pack(session, session.exec(query).one())
        return self.packs[slug, version]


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
