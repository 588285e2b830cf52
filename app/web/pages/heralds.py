"""A Heralds of Ruin team's life: start, bring back, copy, give a new link, delete and restore."""

from typing import Annotated

from fastapi import APIRouter, File, Request, Response
from pydantic import BaseModel, Field, ValidationError

from app.documents import lifecycle, queries
from app.documents.owners import Owner
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import HeraldsTeam, Model
from app.rules.errors import Refused
from app.web.access import redirect_after_post, store_of, visitor
from app.web.limits import CREATING, IMPORTING, NEW_THINGS, count
from app.web.one_time import OneTimeForm

router = APIRouter()

BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class Download(BaseModel):
    heralds_of_ruin: Annotated[list[HeraldsTeam], Field(min_length=1, max_length=500)]


@router.post("/heralds", dependencies=CREATING)
def start(request: Request, form: OneTimeForm) -> Response:
    def create(owner: Owner) -> str:
        team = HeraldsTeam(models=(Model(role="leader"),))
        created = lifecycle.create(StoredHeraldsTeam, store_of(request), owner, team)
        return f"/h/{created.link}/edit"

    return form.once(create)


@router.post("/import/heralds", dependencies=IMPORTING)
def bring_back(request: Request, form: OneTimeForm, file: Annotated[bytes, File()]) -> Response:
    try:
        teams = Download.model_validate_json(file.removeprefix(BYTE_ORDER_MARK)).heralds_of_ruin
    except ValidationError:
        raise Refused("This is not a Muster download with Heralds of Ruin teams in it.") from None

    def create_all(owner: Owner) -> str:
        count(request, NEW_THINGS, len(teams))
        for team in reversed(teams):  # The home page lists the last saved first.
            lifecycle.create(StoredHeraldsTeam, store_of(request), owner, team)
        return "/"

    return form.once(create_all)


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
