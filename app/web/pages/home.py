"""My rosters: listing, starting, copying, deleting and restoring them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from app.heralds import keeping as heralds
from app.heralds.check import check as check_heralds
from app.play import games
from app.rosters import keeping, saved
from app.rules.document import ready_made
from app.rules.recruiting import compulsory
from app.web.access import redirect_after_post, store_of, visitor, visitor_or_new
from app.web.limits import CREATING
from app.web.rendering import page

router = APIRouter()


@router.get("/")
def home(request: Request, deleted: str = "") -> Response:
    store, owner = store_of(request), visitor(request)
    mine = saved.owned_by(store, owner)
    binned = {f"/r/{each.link}": each.sheet.name for each in mine if each.deleted}
    binned |= {f"/h/{k.link}": k.team.title for k in heralds.owned_by(store, owner, deleted=True)}
    return page(
        "home/home.html",
        rosters=[each for each in mine if not each.deleted and not each.frozen],
        frozen=[each for each in mine if not each.deleted and each.frozen],
        binned=binned,
        games=games.history(store, owner, limit=3),
        heralds=[(kept, check_heralds(kept.team)) for kept in heralds.owned_by(store, owner)],
        just_deleted=deleted,
        days_in_bin=keeping.DAYS_IN_BIN,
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
    created = keeping.create(store_of(request), owner, roster)
    return redirect_after_post(request, owner, f"/r/{created.link}/edit{tab}")


@router.post("/r/{link}/copy", dependencies=CREATING)
def copy(request: Request, link: str) -> Response:
    original = saved.find(store_of(request), link)
    owner = visitor_or_new(request)
    return redirect_after_post(
        request, owner, f"/r/{keeping.copy(store_of(request), owner, original).link}/edit"
    )


@router.post("/r/{link}/delete")
def delete(request: Request, link: str) -> Response:
    owner = visitor(request)
    keeping.delete(store_of(request), owner, link)
    return redirect_after_post(request, owner, f"/?deleted={link}")


@router.post("/r/{link}/restore")
def restore(request: Request, link: str) -> Response:
    owner = visitor(request)
    keeping.restore(store_of(request), owner, link)
    return redirect_after_post(request, owner, "/")
