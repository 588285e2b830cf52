"""My rosters: listing, starting, copying, deleting and restoring them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.heralds.check import check as check_heralds
from app.heralds.stored import StoredHeraldsTeam
from app.play import games
from app.rosters.stored import StoredRoster
from app.rules.document import ready_made
from app.rules.names import counted
from app.rules.recruiting import compulsory
from app.storage.store import Store
from app.web.access import redirect_after_post, store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.rendering import page

router = APIRouter()


@dataclass(frozen=True)
class BinRow:
    path: str
    name: str
    team_name: str
    size: str
    deleted_at: float


def bin_rows(store: Store, owner: Owner | None) -> list[BinRow]:
    """Deleted rosters and Heralds teams together, last deleted first."""
    rows = []
    for roster in queries.owned_by(StoredRoster, store, owner, deleted=True):
        sheet = roster.sheet
        name = f"{sheet.name} (frozen)" if roster.frozen else sheet.name
        size = counted(len(sheet.cards), "operative")
        rows.append(
            BinRow(f"/r/{roster.link}", name, sheet.team_name, size, roster.deleted_at or 0)
        )
    for heralds in queries.owned_by(StoredHeraldsTeam, store, owner, deleted=True):
        name, size = heralds.team.title, counted(heralds.team.size, "model")
        rows.append(
            BinRow(f"/h/{heralds.link}", name, "Heralds of Ruin", size, heralds.deleted_at or 0)
        )
    return sorted(rows, key=lambda row: row.deleted_at, reverse=True)


@router.get("/")
def home(request: Request, deleted: str = "") -> Response:
    store, owner = store_of(request), visitor(request)
    rosters = queries.owned_by(StoredRoster, store, owner)
    heralds = queries.owned_by(StoredHeraldsTeam, store, owner)
    binned = bin_rows(store, owner)
    return page(
        "home/home.html",
        rosters=[roster for roster in rosters if not roster.frozen],
        frozen=[roster for roster in rosters if roster.frozen],
        games=games.history(store, owner, limit=3),
        heralds=[(stored, check_heralds(stored.team)) for stored in heralds],
        binned=binned,
        just_deleted=[row for row in binned if row.path.endswith(f"/{deleted}")],
        days_in_bin=lifecycle.DAYS_IN_BIN,
        teams=list(store.catalogue().listings.values()),
    )


@router.post("/rosters", dependencies=CREATING)
def start(
    request: Request,
    form: OneTimeForm,
    team: Annotated[str, Form()],
    start: Annotated[Literal["ready-made", "empty"], Form()],
    version: Annotated[str, Form()] = "",
) -> Response:
    store = store_of(request)
    rules = store.catalogue().find_team(team, version)
    roster = compulsory(rules) if start == "empty" else ready_made(rules)
    query = "?tab=add" if start == "empty" else ""

    def create(owner: Owner) -> str:
        created = lifecycle.create(StoredRoster, store, owner, roster)
        return f"/r/{created.link}/edit{query}"

    return form.once(create)


@router.post("/r/{link}/copy", dependencies=CREATING)
def copy(request: Request, form: OneTimeForm, link: str) -> Response:
    original = queries.find(StoredRoster, store_of(request), link)
    return form.once(lambda owner: f"/r/{lifecycle.copy(original, owner).link}/edit")


@router.post("/r/{link}/delete")
def delete(request: Request, link: str) -> Response:
    owner = visitor(request)
    lifecycle.delete(StoredRoster, store_of(request), owner, link)
    return redirect_after_post(request, owner, f"/?deleted={link}")


@router.post("/r/{link}/restore")
def restore(request: Request, link: str) -> Response:
    owner = visitor(request)
    lifecycle.restore(StoredRoster, store_of(request), owner, link)
    return redirect_after_post(request, owner, "/")
