"""Changing a stored roster. Each change is one transaction, and can be undone."""

import time
from collections.abc import Callable, Collection

from sqlmodel import Session, col, delete, select

from app.rosters.owners import Owner
from app.rosters.saved import Saved, own_row
from app.rules.names import Refused
from app.rules.roster import Roster
from app.storage.store import Store
from app.storage.tables import RosterRow, StepRow

UNDO_DEPTH = 100

Change = Callable[[Saved], tuple[Roster, str]]
"""Gives the new roster, and what the undo button calls the change."""


class Conflict(Refused):
    """The thing's present state forbids the request."""


class Stale(Refused):
    """The caller has not seen the latest revision."""


def change(store: Store, owner: Owner | None, link: str, how: Change, tap: str = "") -> Saved:
    """`tap` names the request, so that retrying one whose answer was lost applies it once."""
    with store.writing() as session:
        row = editable(session, link, owner)
        before = Saved.of(store, row)
        if tap and tap == row.last_tap:
            return before
        roster, label = how(before)
        if roster == before.roster:
            return before
        session.add(
            StepRow(roster_id=row.id, revision=row.revision, label=label, document=row.document)
        )
        too_old = col(StepRow.revision) <= row.revision - UNDO_DEPTH
        session.exec(delete(StepRow).filter_by(roster_id=row.id).where(too_old))
        write(row, roster.model_dump_json(), tap)
    return Saved.of(store, row)


def replace(
    store: Store,
    owner: Owner | None,
    link: str,
    roster: Roster,
    keep_notes: bool,
    revisions: Collection[str] | None,
) -> Saved:
    """Put a whole roster in another's place, if that is at one of `revisions`."""

    def whole(saved: Saved) -> tuple[Roster, str]:
        if revisions is not None and str(saved.revision) not in revisions:
            raise Stale("The roster has changed since you read it. Read it again, then retry.")
        return roster.but(notes=saved.roster.notes) if keep_notes else roster, "replace roster"

    return change(store, owner, link, whole)


def undo(store: Store, owner: Owner | None, link: str, tap: str = "") -> Saved:
    with store.writing() as session:
        row = editable(session, link, owner)
        step = last_step(session, link)
        if step and not (tap and tap == row.last_tap):
            write(row, step.document, tap)
            session.delete(step)
    return Saved.of(store, row)


def undoable(store: Store, link: str) -> str:
    """What undo would take back, if anything."""
    with store.reading() as session:
        step = last_step(session, link)
    return step.label if step else ""


def last_step(session: Session, link: str) -> StepRow | None:
    steps = select(StepRow).join(RosterRow).where(RosterRow.link == link)
    return session.exec(steps.order_by(col(StepRow.revision).desc()).limit(1)).first()


def editable(session: Session, link: str, owner: Owner | None) -> RosterRow:
    row = own_row(session, link, owner)
    if row.sheet:
        raise Conflict("This link is frozen, so it never changes. Copy it to edit the team.")
    return row


def write(row: RosterRow, document: str, tap: str) -> None:
    row.document = document
    row.revision += 1
    row.last_tap = tap
    row.changed_at = time.time()
