"""A Heralds of Ruin team as it is stored."""

from functools import cached_property

from app.documents.owners import Owner, owns
from app.documents.stored import StoredDocument
from app.heralds.team import HeraldsTeam
from app.rules.roster import MAX_NAME

COPY_MARK = " (copy)"


class StoredHeraldsTeam(StoredDocument):
    kind = "heralds"
    noun = "team"

    @cached_property
    def team(self) -> HeraldsTeam:
        return HeraldsTeam.model_validate_json(self.record.body)

    @property
    def content(self) -> HeraldsTeam:
        return self.team

    def copy_for(self, owner: Owner) -> HeraldsTeam:
        if not owns(owner, self):
            return self.team
        name = self.team.title[: MAX_NAME - len(COPY_MARK)] + COPY_MARK
        return self.team.model_copy(update={"name": name})
