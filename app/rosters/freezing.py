"""A frozen link: a second link to a roster, which never changes."""

from dataclasses import replace

from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.rosters.stored import SHEET, StoredRoster
from app.rules.roster import Roster
from app.rules.sheet import resolve, without_kit
from app.rules.team import Team
from app.storage.store import Store


def freeze(store: Store, owner: Owner, link: str) -> StoredRoster:
    """Each freezing gives a link of its own, so that taking one back leaves the others."""
    with store.transaction():
        live = queries.lock_own(StoredRoster, store, owner, link)
        roster = as_handed_in(live.roster)
        sheet = live.frozen or sheet_json(live.team, roster)
        return lifecycle.create(StoredRoster, store, owner, roster, sheet)


def as_handed_in(roster: Roster) -> Roster:
    """Without its bench, its notes and its plans."""
    fielded = tuple(recruit for recruit in roster.operatives if not recruit.benched)
    return roster.but(operatives=fielded, notes="", plans=())


def sheet_json(team: Team, roster: Roster) -> str:
    sheet = replace(resolve(team, roster), without_kit=without_kit(team, roster))
    return SHEET.dump_json(sheet).decode()
