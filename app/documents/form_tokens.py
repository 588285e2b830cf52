"""Doing a form's work once, however often the form arrives and at whichever worker."""

import time
from collections.abc import Callable
from typing import NamedTuple

from sqlmodel import Session, col, delete, select

from app.documents import owners
from app.documents.owners import Owner
from app.storage.store import Store
from app.storage.tables import FormTokenRow

TOKEN_SECONDS = 24 * 3600

Work = Callable[[Owner], str]
"""Makes something for an owner, and gives the address to go to."""


class Outcome(NamedTuple):
    owner: Owner
    location: str


def do_once(store: Store, visitor: Owner | None, digest: str | None, work: Work) -> Outcome:
    """`digest` names the form and its token. A visitor with no key becomes an owner.

    The owner, the work and the token are one transaction, so a refused form leaves nothing.
    """
    with store.writing(alone=True) as session:
        expired = col(FormTokenRow.used_at) < time.time() - TOKEN_SECONDS
        session.exec(delete(FormTokenRow).where(expired))
        earlier = earlier_use(session, visitor, digest) if digest else None
        if earlier:
            return Outcome(visitor or owners.issue_key(session, earlier.owner_id), earlier.location)
        owner = visitor or owners.create(store)
        location = work(owner)
        if digest:
            use = FormTokenRow(
                digest=digest,
                owner_id=owner.id,
                made_owner=visitor is None,
                location=location,
                used_at=time.time(),
            )
            session.add(use)
        return Outcome(owner, location)


def earlier_use(session: Session, visitor: Owner | None, digest: str) -> FormTokenRow | None:
    """Only the sender's own counts. With no key, that is the very form that made them an owner."""
    uses = select(FormTokenRow).filter_by(digest=digest)
    own = uses.filter_by(owner_id=visitor.id) if visitor else uses.filter_by(made_owner=True)
    return session.exec(own).first()
