"""A Heralds of Ruin team as it is stored."""

from functools import cached_property

from app.documents.stored import StoredDocument
from app.heralds.team import HeraldsTeam


class StoredHeraldsTeam(StoredDocument):
    kind = "heralds"
    noun = "team"

    @cached_property
    def team(self) -> HeraldsTeam:
        return HeraldsTeam.model_validate_json(self.record.body)

    @property
    def content(self) -> HeraldsTeam:
        return self.team
