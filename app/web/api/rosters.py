import re
from collections.abc import Container
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Request, Response
from pydantic import BaseModel, Field

from app import portraits
from app.documents import history, lifecycle, owners, queries
from app.documents.owners import Owner
from app.documents.stored import etag
from app.portraits.carrying_over import with_portraits_of
from app.rosters.stored import StoredRoster
from app.rules import plans
from app.rules.check import check
from app.rules.document import RosterDocument, names_in, read_document
from app.rules.names import look_up
from app.rules.roster import PRIVATE_FIELDS, Roster
from app.rules.team import Team
from app.rules.verdict import Verdict
from app.storage.store import Catalogue
from app.web.access import Caller, KeyHolder, public_url, store_of
from app.web.limits import CREATING

router = APIRouter(prefix="/api", tags=["Rosters"])


class RosterOut(BaseModel):
    id: str
    url: str
    frozen: bool
    roster: Roster
    verdict: Verdict
    portraits: dict[str, str] = Field(description="Each photo's URL, by its operative's id.")


class CreatedOut(RosterOut):
    key: str | None = None


def read(
    catalogue: Catalogue, document: RosterDocument, stored_ids: Container[str] = ()
) -> tuple[Team, Roster]:
    """An unknown name in a plan is refused, unless a stored plan has it from other rules."""
    team = catalogue.find_team(document.team, document.version)
    for plan in document.plans:
        plan.against = [
            name if name in stored_ids else look_up("team", name, catalogue.team_names).id
            for name in plan.against
        ]
        for kind, name, known in names_in(team, plan):
            if name not in stored_ids:
                look_up(kind, name, known)
    return team, read_document(team, document)


def roster_out(
    request: Request, response: Response, found: StoredRoster, owner: Owner | None
) -> RosterOut:
    response.headers["ETag"] = f'"{etag(found)}"'
    return RosterOut(
        id=found.link,
        url=public_url(request, f"/r/{found.link}"),
        frozen=found.frozen is not None,
        roster=found.seen_by(owner),
        verdict=found.sheet.verdict,
        portraits={
            recruit_id: public_url(request, portraits.url(portrait))
            for recruit_id, portrait in found.roster.portraits.items()
        },
    )


@router.post("/check")
def check_roster(request: Request, document: RosterDocument) -> Verdict:
    """The verdict on a roster. Nothing is stored."""
    return check(*read(store_of(request).catalogue(), document))


@router.post("/rosters", dependencies=CREATING, status_code=201, response_model_exclude_unset=True)
def create_roster(
    request: Request, response: Response, document: RosterDocument, caller: Caller
) -> CreatedOut:
    """Store a roster, legal or not. Without a key, this makes an owner and returns their key."""
    store = store_of(request)
    _, roster = read(store.catalogue(), document)
    with store.transaction():
        owner = caller or owners.create(store)
        created = lifecycle.create(StoredRoster, store, owner, roster)
    response.headers["Location"] = f"/api/rosters/{created.link}"
    fields = dict(roster_out(request, response, created, owner))
    return CreatedOut(**fields) if caller else CreatedOut(**fields, key=owner.key)


@router.get("/rosters/{id}", response_model_exclude_unset=True)
def read_roster(request: Request, response: Response, id: str, caller: Caller) -> RosterOut:
    """A roster with its verdict and an ETag. It needs no key, but only the owner gets notes
    and plans."""
    return roster_out(request, response, queries.find(StoredRoster, store_of(request), id), caller)


@router.put("/rosters/{id}")
def replace_roster(
    request: Request,
    response: Response,
    id: str,
    document: RosterDocument,
    owner: KeyHolder,
    if_match: Annotated[str, Header()] = "*",
) -> RosterOut:
    """Replace a roster. Needs the key. 412 when If-Match is stale, and 409 for a frozen link.
    Leave `notes` or `plans` out to keep them. Operatives keep their photos."""
    accepted_etags = re.findall(r'[^\s",]+', if_match)  # The header is a list of quoted tags.
    left_out = set(PRIVATE_FIELDS) - document.model_fields_set

    def replaced(now: StoredRoster) -> tuple[Roster, str]:
        _, roster = read(now.catalogue, document, plans.ids_in(now.roster))
        if if_match != "*" and etag(now) not in accepted_etags:
            detail = "The roster has changed since you read it. Read it again, then retry."
            raise HTTPException(412, detail)
        kept = {field: getattr(now.roster, field) for field in left_out}
        return with_portraits_of(now.roster, roster.but(**kept)), "replace roster"

    changed = history.change(StoredRoster, store_of(request), owner, id, replaced)
    return roster_out(request, response, changed, owner)


@router.delete("/rosters/{id}", status_code=204)
def delete_roster(request: Request, id: str, owner: KeyHolder) -> None:
    """Delete a roster. Needs the key. The owner's home page can restore it for 30 days."""
    queries.find(StoredRoster, store_of(request), id)
    lifecycle.delete(StoredRoster, store_of(request), owner, id)
