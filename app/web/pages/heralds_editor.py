"""The Heralds of Ruin editor."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field, TypeAdapter

from app.documents import history, queries
from app.documents.owners import owns
from app.heralds import edits
from app.heralds.check import check
from app.heralds.stored import StoredHeraldsTeam
from app.heralds.team import ROLES, HeraldsTeam, new_part_id
from app.web.access import redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.live import SentTap, Tap, Undo, live_page
from app.web.rendering import is_htmx

router = APIRouter()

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
    request: Request, stored: StoredHeraldsTeam, part: str = "", unsaved: UnsavedForm | None = None
) -> Response:
    """The line that holds `part` is unfolded."""
    return live_page(
        request,
        "heralds/editor",
        path=f"/h/{stored.link}",
        team=stored.team,
        verdict=check(stored.team),
        steps=history.undoable_steps(stored),
        roles=ROLES,
        opened=line_of(stored.team, part),
        unsaved=unsaved,
    )


def line_of(team: HeraldsTeam, part: str) -> str:
    """Wargear is on its model's line. A model or transport has a line of its own."""
    for model in team.models:
        if any(item.id == part for item in model.wargear):
            return model.id
    return part


@router.get("/h/{link}/edit")
def editor(request: Request, link: str, part: str = "") -> Response:
    stored = queries.find(StoredHeraldsTeam, store_of(request), link)
    if not owns(visitor(request), stored):
        return RedirectResponse(f"/h/{link}", 303)
    return editor_page(request, stored, part)


@router.post("/h/{link}/edit")
def edit_team(request: Request, link: str, tap: SentTap) -> Response:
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
        return set_owner_cookie(request, editor_page(request, stored), owner)
    # With no JavaScript the page is loaded again, so it opens at what was changed or added.
    part = getattr(edit, "part", new_id)
    return redirect_after_post(request, owner, f"/h/{link}/edit?part={part}#part-{part}")


def page_with_mistakes(request: Request, link: str, tap: Tap, mistakes: dict[str, str]) -> Response:
    """With no JavaScript, only the server can put what was typed back in its fields."""
    stored = queries.lock_own(StoredHeraldsTeam, store_of(request), visitor(request), link)
    part = tap.fields.get("part", stored.team.id)
    response = editor_page(request, stored, part, UnsavedForm(part, tap.fields, mistakes))
    response.status_code = 422
    return response
