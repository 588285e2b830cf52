"""My rosters: listing, starting, copying, deleting and restoring them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from pydantic import BaseModel, NonNegativeInt

from app.belongings.readable import is_readable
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
from app.web.access import is_signed_out, redirect_after_post, store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm
from app.web.paging import PageNumber, paged
from app.web.rendering import page

router = APIRouter()

ROWS_ON_A_PAGE = 50


@dataclass(frozen=True)
class BinRow:
    path: str
    name: str
    about: str
    deleted_at: float


class Restored(BaseModel):
    """What came of importing a download."""

    rosters: NonNegativeInt = 0
    frozen: NonNegativeInt = 0
    games: NonNegativeInt = 0
    heralds: NonNegativeInt = 0
    photos: NonNegativeInt = 0
    photos_refused: NonNegativeInt = 0
    altered: NonNegativeInt = 0
    left_out: NonNegativeInt = 0


class HomeQuery(Restored):
    page: PageNumber = 1
    deleted: str = ""


def in_the_bin(store: Store, owner: Owner | None) -> list[StoredRoster | StoredHeraldsTeam]:
    """Deleted rosters and Heralds teams together, last deleted first."""
    binned: list[StoredRoster | StoredHeraldsTeam] = [
        *queries.owned_by(StoredRoster, store, owner, deleted=True),
        *queries.owned_by(StoredHeraldsTeam, store, owner, deleted=True),
    ]
    return sorted(binned, key=lambda stored: stored.deleted_at or 0, reverse=True)


def bin_row(stored: StoredRoster | StoredHeraldsTeam) -> BinRow:
    path = f"/r/{stored.link}" if isinstance(stored, StoredRoster) else f"/h/{stored.link}"
    deleted_at = stored.deleted_at or 0
    if not is_readable(stored):
        return BinRow(
            path, f"Unreadable {stored.noun}", "Damaged, or its rules are gone", deleted_at
        )
    if isinstance(stored, StoredHeraldsTeam):
        size = counted(stored.team.size, "model")
        return BinRow(path, stored.team.title, f"Heralds of Ruin · {size}", deleted_at)
    sheet = stored.sheet
    name = f"{sheet.name} (frozen)" if stored.frozen else sheet.name
    size = counted(len(sheet.cards), "operative")
    return BinRow(path, name, f"{sheet.team_name} · {size}", deleted_at)


@router.get("/")
def home(request: Request, query: Annotated[HomeQuery, Query()]) -> Response:
    """A document is parsed only if it is on this page."""
    store, owner = store_of(request), visitor(request)
    rosters = queries.owned_by(StoredRoster, store, owner)
    live = [roster for roster in rosters if not roster.frozen]
    frozen = [roster for roster in rosters if roster.frozen]
    heralds = queries.owned_by(StoredHeraldsTeam, store, owner)
    binned = paged(in_the_bin(store, owner), query.page, ROWS_ON_A_PAGE)
    bin_rows = [bin_row(stored) for stored in binned.rows]
    return page(
        "home/home.html",
        rosters=paged(live, query.page, ROWS_ON_A_PAGE),
        frozen=paged(frozen, query.page, ROWS_ON_A_PAGE),
        games=games.history(store, games.links(store, owner, limit=3)),
        heralds=paged(heralds, query.page, ROWS_ON_A_PAGE),
        signed_out=not owner and is_signed_out(request),
        binned=binned,
        bin_rows=bin_rows,
        just_deleted=[row for row in bin_rows if row.path.endswith(f"/{query.deleted}")],
        restored=query,
        days_in_bin=lifecycle.DAYS_IN_BIN,
        teams=list(store.catalogue().listings.values()),
        is_readable=is_readable,
        check_heralds=check_heralds,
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
