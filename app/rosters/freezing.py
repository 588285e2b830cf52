"""A frozen link: a second link to a roster, which never changes."""

from dataclasses import replace

from sqlmodel import select

from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.rosters.stored import SHEET, StoredRoster
from app.rules.roster import Roster
from app.rules.sheet import resolve, without_kit
from app.rules.team import Team
from app.storage.store import Store
from app.storage.tables import DocumentRow


def freeze(store: Store, owner: Owner | None, link: str) -> StoredRoster:
    """Freezing the same roster again gives the same link."""
    with store.writing() as session:
        live = queries.lock_own(StoredRoster, store, owner, link)
        fielded = tuple(recruit for recruit in live.roster.operatives if not recruit.benched)
        roster = live.roster.but(operatives=fielded, notes="")
        sheet = live.frozen or sheet_json(live.team, roster)
        row = lifecycle.new_row(StoredRoster, live.owner_id, roster, sheet)
        same = select(DocumentRow).filter_by(
            owner_id=row.owner_id, body=row.body, sheet=row.sheet, deleted_at=None
        )
        row = session.exec(same).first() or row
        session.add(row)
        session.flush()
        return queries.lock_own(StoredRoster, store, owner, row.link)


def sheet_json(team: Team, roster: Roster) -> str:
    sheet = replace(resolve(team, roster), without_kit=without_kit(team, roster))
    return SHEET.dump_json(sheet).decode()
