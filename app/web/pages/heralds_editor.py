"""The Heralds of Ruin editor."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field, TypeAdapter

from app.documents import history, queries
from app.documents.owners import owns
from app.heralds import edits
from app.heralds.check import check
from app.heralds.listed import known_faction
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import ROLES, new_part_id
from app.web.access import redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.live import SentTap, Tap, Undo, live_page
from app.web.pages import heralds_view
from app.web.pages.heralds_view import Unfolded
from app.web.rendering import is_htmx

router = APIRouter()

Tab = Literal["team", "add"]
Asked = Annotated[Unfolded, Depends()]
EDITS: TypeAdapter[edits.Edit | Undo] = TypeAdapter(
    Annotated[edits.Edit | Undo, Field(discriminator="type")]
)


@dataclass(frozen=True)
class UnsavedForm:
    """What was typed for a part, and a sentence for each value that can't be taken."""

    part: str
    typed: dict[str, object]
    mistakes: dict[str, str]


def editor_page(
    request: Request,
    stored: StoredHeraldsTeam,
    unfolded: Unfolded,
    tab: Tab = "team",
    unsaved: UnsavedForm | None = None,
) -> Response:
    team = stored.team
    verdict, faction = check(team), known_faction(team.faction)
    return live_page(
        request,
        "heralds/editor",
        path=f"/h/{stored.link}",
        team=team,
        faction=faction,
        verdict=verdict,
        lines=heralds_view.lines(team, verdict, unfolded),
        models_by_squad=heralds_view.models_by_squad(team),
        offers_by_role=heralds_view.offers_by_role(team, faction, verdict) if faction else [],
        steps=history.undoable_steps(stored),
        roles=ROLES,
        tab=tab,
        unsaved=unsaved,
    )


@router.get("/h/{link}/edit")
def editor(request: Request, link: str, unfolded: Asked, tab: Tab = "team") -> Response:
    stored = queries.find(StoredHeraldsTeam, store_of(request), link)
    if not owns(visitor(request), stored):
        return RedirectResponse(f"/h/{link}", 303)
    return editor_page(request, stored, unfolded, tab)


@router.post("/h/{link}/edit")
def edit_team(request: Request, link: str, tap: SentTap, unfolded: Asked) -> Response:
    try:
        edits.check_values(tap.fields)
    except edits.BadValues as refusal:
        if is_htmx(request):
            raise
        return page_with_mistakes(request, link, tap, refusal.mistakes)

    store, owner, edit = store_of(request), visitor(request), tap.read(EDITS)
    new_id = new_part_id()
    if isinstance(edit, Undo):
        stored = history.undo(StoredHeraldsTeam, store, owner, link, edit.of, tap.id)
    else:
        stored = history.change(
            StoredHeraldsTeam,
            store,
            owner,
            link,
            lambda now: edits.apply(now.team, edit, new_id),
            tap.id,
        )
    if is_htmx(request):
        return set_owner_cookie(request, editor_page(request, stored, unfolded), owner)
    return redirect_after_post(request, owner, f"/h/{link}/edit{place_of(edit, new_id)}")


def place_of(edit: edits.Edit | Undo, new_id: str) -> str:
    """With no JavaScript the page is loaded again, so it opens at what was changed or added."""
    match edit:
        case edits.AddUnit():
            return "?tab=add"
        case edits.ChangeTeam():
            return "?tab=add" if edit.faction else ""
        case edits.SetOption():
            return f"?part={edit.part}&group={edit.group}#options-{edit.part}-{edit.group}"
        case edits.ChangeModel() | edits.ChangeWargear() | edits.ChangeTransport():
            return f"?part={edit.part}#part-{edit.part}"
        case _:
            return f"?part={new_id}#part-{new_id}"


def page_with_mistakes(request: Request, link: str, tap: Tap, mistakes: dict[str, str]) -> Response:
    """With no JavaScript, only the server can put what was typed back in its fields."""
    stored = queries.lock_own(StoredHeraldsTeam, store_of(request), visitor(request), link)
    part = tap.fields.get("part", stored.team.id)
    unsaved = UnsavedForm(part, tap.fields, mistakes)
    response = editor_page(request, stored, Unfolded(part), unsaved=unsaved)
    response.status_code = 422
    return response
