"""Heralds of Ruin: starting, editing, sharing and printing a team."""

from typing import Annotated

from fastapi import APIRouter, Depends, File, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, ValidationError

from app.documents import history, lifecycle, queries
from app.documents.owners import owns
from app.heralds import cards, editing, rout
from app.heralds.check import check
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import PROFILE, ROLES, HeraldsTeam, Model
from app.rules.errors import Refused
from app.web.access import (
    public_url,
    redirect_after_post,
    set_owner_cookie,
    store_of,
    visitor,
    visitor_or_new,
)
from app.web.limits import CREATING, IMPORTING, NEW_THINGS, PRINTING, count
from app.web.pages.printing import Chosen, Kind, in_turn, print_page, printed
from app.web.rendering import is_htmx, page

router = APIRouter()


class Download(BaseModel):
    heralds_of_ruin: Annotated[list[HeraldsTeam], Field(min_length=1, max_length=500)]


async def form_fields(request: Request) -> dict[str, str]:
    form = await request.form(max_fields=3000)
    return {name: value for name, value in form.items() if isinstance(value, str)}


@router.get("/heralds")
def quick_reference() -> Response:
    return page("heralds/reference.html", reference=cards.reference())


@router.post("/heralds", dependencies=CREATING)
def start(request: Request) -> Response:
    owner, team = visitor_or_new(request), HeraldsTeam(models=[Model(role="leader")])
    return redirect_after_post(
        request,
        owner,
        f"/h/{lifecycle.create(StoredHeraldsTeam, store_of(request), owner, team).link}/edit",
    )


@router.post("/import/heralds", dependencies=IMPORTING)
def bring_back(request: Request, file: Annotated[bytes, File()]) -> Response:
    try:
        teams = Download.model_validate_json(file.removeprefix(b"\xef\xbb\xbf")).heralds_of_ruin
    except ValidationError:
        raise Refused("This is not a Muster download with Heralds of Ruin teams in it.") from None
    count(request, NEW_THINGS, len(teams))
    owner = visitor_or_new(request)
    for team in reversed(teams):
        lifecycle.create(StoredHeraldsTeam, store_of(request), owner, team)
    return redirect_after_post(request, owner, "/")


def editor_page(
    request: Request, kept: StoredHeraldsTeam, status: int = 200, **state: object
) -> Response:
    return page(
        "heralds/fragment.html" if is_htmx(request) else "heralds/editor.html",
        status,
        link=kept.link,
        team=kept.team,
        undoable=bool(history.undoable_steps(kept)),
        verdict=check(kept.team),
        roles=ROLES,
        profile=PROFILE,
        **{"typed": {}, "mistakes": {}, "refusal": ""} | state,
    )


@router.get("/h/{link}/edit")
def editor(request: Request, link: str) -> Response:
    kept = queries.find(StoredHeraldsTeam, store_of(request), link)
    if not owns(visitor(request), kept):
        return RedirectResponse(f"/h/{link}", 303)
    return editor_page(request, kept)


@router.post("/h/{link}/edit")
def edit(
    request: Request, link: str, form: Annotated[dict[str, str], Depends(form_fields)]
) -> Response:
    store, owner, refusal = store_of(request), visitor(request), ""
    action, tap = form.get("do", ""), form.get("tap", "")
    mistakes: dict[str, str] = {}

    def as_typed(now: StoredHeraldsTeam) -> tuple[HeraldsTeam, str]:
        nonlocal refusal
        team = now.team
        mistakes.update(editing.fill_in(team, form, form.get("only")))
        try:
            editing.act(team, action)
        except Refused as error:
            refusal = str(error)
        return team, "last change"

    if action == "undo":
        steps = history.undoable_steps(queries.find(StoredHeraldsTeam, store, link))
        kept = history.undo(
            StoredHeraldsTeam, store, owner, link, steps[0].id if steps else "", tap
        )
    else:
        kept = history.change(StoredHeraldsTeam, store, owner, link, as_typed, tap)
    if not (mistakes or refusal or is_htmx(request)):
        return redirect_after_post(request, owner, f"/h/{link}/edit")
    status = 422 if mistakes or refusal else 200
    response = editor_page(request, kept, status, typed=form, mistakes=mistakes, refusal=refusal)
    return set_owner_cookie(request, response, owner)


@router.get("/h/{link}")
def read_only(request: Request, link: str) -> Response:
    """The casualty counter lives in the address, so each viewer has their own."""
    kept = queries.find(StoredHeraldsTeam, store_of(request), link)
    down = request.query_params.getlist("down")
    casualties = {
        m.id: sum(f"{m.id}.{n}" in down for n in range(m.count)) for m in kept.team.models
    }
    return page(
        "heralds/team.html",
        link=link,
        team=kept.team,
        verdict=check(kept.team),
        mine=owns(visitor(request), kept),
        site=public_url(request),
        cards=cards.cards(kept.team),
        reference=cards.reference(),
        down=down,
        bands=rout.bands(kept.team.size),
        thresholds=[rout.threshold(alive, kept.team.size) for alive in range(kept.team.size + 1)],
        testers=[(model.id, model.ld, model.title) for model in rout.testers(kept.team)],
        morale=rout.morale(kept.team, casualties),
    )


@router.post("/h/{link}/copy", dependencies=CREATING)
def copy(request: Request, link: str) -> Response:
    original, owner = (
        queries.find(StoredHeraldsTeam, store_of(request), link),
        visitor_or_new(request),
    )
    return redirect_after_post(request, owner, f"/h/{lifecycle.copy(original, owner).link}/edit")


@router.post("/h/{link}/new-link")
def replace_link(request: Request, link: str) -> Response:
    owner = visitor(request)
    moved = lifecycle.replace_link(StoredHeraldsTeam, store_of(request), owner, link)
    return redirect_after_post(request, owner, f"/h/{moved.link}")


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


@router.get("/h/{link}/print")
async def print_options(request: Request, link: str, options: Chosen) -> Response:
    def work() -> Response:
        team = queries.find(StoredHeraldsTeam, store_of(request), link).team
        return print_page(f"/h/{link}", cards.deck(team, options), check(team), all_options=False)

    return await in_turn(request, work)


@router.get("/h/{link}/cards.{kind}", dependencies=PRINTING)
async def printed_cards(request: Request, link: str, kind: Kind, options: Chosen) -> Response:
    def work() -> Response:
        return printed(
            cards.deck(queries.find(StoredHeraldsTeam, store_of(request), link).team, options), kind
        )

    return await in_turn(request, work)
