"""A Heralds of Ruin team's life: start, copy, give a new link, delete and restore."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.heralds.faction import load_faction
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import HeraldsTeam, Model
from app.web.access import redirect_after_post, store_of, visitor
from app.web.limits import CREATING
from app.web.one_time import OneTimeForm

router = APIRouter()


@router.post("/heralds", dependencies=CREATING)
def start(request: Request, form: OneTimeForm, faction: Annotated[str, Form()] = "") -> Response:
    """A team with a faction opens on its units. One without starts with a leader to fill in."""
    if faction:
        load_faction(faction)  # It refuses one that doesn't exist.
        team, query = HeraldsTeam(faction=faction), "?tab=add"
    else:
        team, query = HeraldsTeam(models=(Model(role="leader"),)), ""

    def create(owner: Owner) -> str:
        created = lifecycle.create(StoredHeraldsTeam, store_of(request), owner, team)
        return f"/h/{created.link}/edit{query}"

    return form.once(create)


@router.post("/h/{link}/copy", dependencies=CREATING)
def copy(request: Request, form: OneTimeForm, link: str) -> Response:
    original = queries.find(StoredHeraldsTeam, store_of(request), link)
    return form.once(lambda owner: f"/h/{lifecycle.copy(original, owner).link}/edit")


@router.post("/h/{link}/new-link")
def replace_link(request: Request, form: OneTimeForm, link: str) -> Response:
    def replace(owner: Owner) -> str:
        moved = lifecycle.replace_link(StoredHeraldsTeam, store_of(request), owner, link)
        return f"/h/{moved.link}"

    return form.once(replace)


@router.post("/h/{link}/delete")
def delete(request: Request, link: str) -> Response:
    owner = visitor(request)
    lifecycle.delete(StoredHeraldsTeam, store_of(request), owner, link)
    return redirect_after_post(request, owner, f"/?deleted={link}")


@router.post("/h/{link}/restore")
def restore(request: Request, link: str) -> Response:
    owner = visitor(request)
    lifecycle.restore(StoredHeraldsTeam, store_of(request), owner, link)
    return redirect_after_post(request, owner, "/")
