"""Heralds of Ruin: starting, editing, sharing and printing a team."""

from typing import Annotated

from fastapi import APIRouter, Depends, File, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, ValidationError

from app.heralds import cards, editing, keeping, rout
from app.heralds.check import check
from app.heralds.keeping import Kept
from app.heralds.team import PROFILE, ROLES, HeraldsTeam, Model
from app.rosters.owners import owns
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
        request, owner, f"/h/{keeping.create(store_of(request), owner, team)}/edit"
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
        keeping.create(store_of(request), owner, team)
    return redirect_after_post(request, owner, "/")


def editor_page(request: Request, kept: Kept, status: int = 200, **state: object) -> Response:
    return page(
        "heralds/fragment.html" if is_htmx(request) else "heralds/editor.html",
        status,
        link=kept.link,
        team=kept.team,
        undoable=kept.undoable,
        verdict=check(kept.team),
        roles=ROLES,
        profile=PROFILE,
        **{"typed": {}, "mistakes": {}, "refusal": ""} | state,
    )


@router.get("/h/{link}/edit")
def editor(request: Request, link: str) -> Response:
    kept = keeping.find(store_of(request), link)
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

    def as_typed(team: HeraldsTeam) -> None:
        nonlocal refusal
        mistakes.update(editing.fill_in(team, form, form.get("only")))
        try:
            editing.act(team, action)
        except Refused as error:
            refusal = str(error)

    if action == "undo":
        kept = keeping.undo(store, owner, link, tap)
    else:
        kept = keeping.change(store, owner, link, as_typed, tap)
    if not (mistakes or refusal or is_htmx(request)):
        return redirect_after_post(request, owner, f"/h/{link}/edit")
    status = 422 if mistakes or refusal else 200
    response = editor_page(request, kept, status, typed=form, mistakes=mistakes, refusal=refusal)
    return set_owner_cookie(request, response, owner)


@router.get("/h/{link}")
def read_only(request: Request, link: str) -> Response:
    """The casualty counter lives in the address, so each viewer has their own."""
    kept = keeping.find(store_of(request), link)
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
    team, owner = keeping.find(store_of(request), link).team, visitor_or_new(request)
    return redirect_after_post(
        request, owner, f"/h/{keeping.create(store_of(request), owner, team)}/edit"
    )


@router.post("/h/{link}/new-link")
def replace_link(request: Request, link: str) -> Response:
    owner = visitor(request)
    return redirect_after_post(
        request, owner, f"/h/{keeping.replace_link(store_of(request), owner, link)}"
    )


@router.post("/h/{link}/delete")
def delete(request: Request, link: str) -> Response:
    owner = visitor(request)
    keeping.delete(store_of(request), owner, link)
    return redirect_after_post(request, owner, f"/?deleted={link}")


@router.post("/h/{link}/restore")
def restore(request: Request, link: str) -> Response:
    owner = visitor(request)
    keeping.restore(store_of(request), owner, link)
    return redirect_after_post(request, owner, "/")


@router.get("/h/{link}/print")
async def print_options(request: Request, link: str, options: Chosen) -> Response:
    def work() -> Response:
        team = keeping.find(store_of(request), link).team
        return print_page(f"/h/{link}", cards.deck(team, options), check(team), all_options=False)

    return await in_turn(request, work)


@router.get("/h/{link}/cards.{kind}", dependencies=PRINTING)
async def printed_cards(request: Request, link: str, kind: Kind, options: Chosen) -> Response:
    def work() -> Response:
        return printed(cards.deck(keeping.find(store_of(request), link).team, options), kind)

    return await in_turn(request, work)
