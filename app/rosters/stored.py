"""A roster as it is stored. Its JSON is parsed only when something asks for it."""

from functools import cached_property, lru_cache

from pydantic import TypeAdapter

from app.documents.owners import Owner, owns
from app.documents.stored import StoredDocument
from app.rules.roster import MAX_NAME, PRIVATE_FIELDS, Roster
from app.rules.sheet import Sheet, resolve, without_kit
from app.rules.team import Team
from app.rules.versions import Move, plan_move
from app.storage.store import Catalogue

SHEET = TypeAdapter(Sheet)


@lru_cache(maxsize=512)
def is_changed(body: str, old: Team, new: Team) -> bool:
    """Whether a move changes the roster with this JSON. The home page asks it of every row."""
    roster = Roster.model_validate_json(body)
    return bool(plan_move(roster, old, new).changes)


class StoredRoster(StoredDocument):
    kind = "roster"
    noun = "roster"

    @cached_property
    def roster(self) -> Roster:
        return Roster.model_validate_json(self.record.body)

    @property
    def content(self) -> Roster:
        return self.roster

    @property
    def frozen(self) -> str | None:
        """The sheet as it was frozen, in JSON."""
        return self.record.sheet

    @cached_property
    def catalogue(self) -> Catalogue:
        return self.store.catalogue(self.record.stamp)

    @property
    def team(self) -> Team:
        return self.catalogue.team(self.roster.team, self.roster.version)

    @cached_property
    def sheet(self) -> Sheet:
        return SHEET.validate_json(self.frozen) if self.frozen else resolve(self.team, self.roster)

    @property
    def sheet_without_kit(self) -> Sheet:
        return self.sheet.without_kit or without_kit(self.team, self.roster)

    @property
    def versions(self) -> tuple[str, ...]:
        return self.catalogue.listings[self.roster.team].versions

    def move_to(self, team: Team) -> Move:
        return plan_move(self.roster, self.team, team)

    @property
    def newer_rules(self) -> str | None:
        """The newest version, if it changes anything for this roster."""
        if self.frozen or self.roster.version == self.versions[-1]:
            return None
        newest = self.catalogue.team(self.roster.team, self.versions[-1])
        return newest.version if is_changed(self.record.body, self.team, newest) else None

    def seen_by(self, owner: Owner | None) -> Roster:
        """The roster as a document, which has no portraits.

        A stranger's has no private fields at all, so sending it back can't erase them.
        """
        roster = self.roster.without_portraits()
        if owns(owner, self):
            return Roster(**dict(roster))
        return Roster(**{name: value for name, value in roster if name not in PRIVATE_FIELDS})

    def copy_for(self, owner: Owner) -> Roster:
        if not owns(owner, self):
            return self.seen_by(owner)
        name = f"{self.sheet.name} (copy)"
        return self.roster.but(name=name) if len(name) <= MAX_NAME else self.roster
