"""My rosters: listing, starting, copying, deleting and restoring them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from app.documents import lifecycle, queries
from app.heralds.check import check as check_heralds
from app.heralds.stored import StoredHeraldsTeam
from app.play import games
from app.rosters.stored import StoredRoster
from app.rules.document import ready_made
from app.rules.recruiting import compulsory
from app.web.access import redirect_after_post, store_of, visitor, visitor_or_new
from app.web.limits import CREATING
from app.web.rendering import page

router = APIRouter()


@router.get("/")
def home(request: Request, deleted: str = "") -> Response:
    store, owner = store_of(request), visitor(request)
    mine = queries.owned_by(StoredRoster, store, owner)
    binned = {
        f"/r/{each.link}": each.sheet.name
        for each in queries.owned_by(StoredRoster, store, owner, deleted=True)
    }
    binned |= {
        f"/h/{k.link}": k.team.title
        for k in queries.owned_by(StoredHeraldsTeam, store, owner, deleted=True)
    }
    return page(
        "home/home.html",
        rosters=[each for each in mine if not each.frozen],
        frozen=[each for each in mine if each.frozen],
        binned=binned,
        games=games.history(store, owner, limit=3),
        heralds=[
            (kept, check_heralds(kept.team))
            for kept in queries.owned_by(StoredHeraldsTeam, store, owner)
        ],
        just_deleted=deleted,
        days_in_bin=lifecycle.DAYS_IN_BIN,
        teams=list(store.catalogue().listings.values()),
    )


@router.post("/rosters", dependencies=CREATING)
def start(
    request: Request,
    team: Annotated[str, Form()],
    start: Annotated[Literal["ready-made", "empty"], Form()],
    version: Annotated[str, Form()] = "",
) -> Response:
    rules = store_of(request).catalogue().find_team(team, version)
    owner = visitor_or_new(request)
    roster, tab = (compulsory(rules), "?tab=add") if start == "empty" else (ready_made(rules), "")
    created = lifecycle.create(StoredRoster, store_of(request), owner, roster)
    return redirect_after_post(request, owner, f"/r/{created.link}/edit{tab}")


@router.post("/r/{link}/copy", dependencies=CREATING)
def copy(request: Request, link: str) -> Response:
    original = queries.find(StoredRoster, store_of(request), link)
    owner = visitor_or_new(request)
    return redirect_after_post(request, owner, f"/r/{lifecycle.copy(original, owner).link}/edit")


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
