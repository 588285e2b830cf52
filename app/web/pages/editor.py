"""The roster editor."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field, TypeAdapter

from app.documents import history, queries
from app.documents.owners import owns
from app.rosters import edits, plan_edits, recruit_edits
from app.rosters.stored import StoredRoster
from app.web.access import redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.live import SentTap, Undo, live_page
from app.web.pages.editor_view import EditorView
from app.web.rendering import is_htmx

router = APIRouter()

Edit = (
    edits.Rename
    | edits.WriteNotes
    | edits.Add
    | edits.RemoveOne
    | edits.Fill
    | edits.SetFreePloy
    | edits.SetEquipment
    | edits.PickForTeam
    | edits.Tidy
    | recruit_edits.Remove
    | recruit_edits.RenameRecruit
    | recruit_edits.RemovePortrait
    | recruit_edits.SetBenched
    | recruit_edits.Move
    | recruit_edits.SetLoadout
    | recruit_edits.PickForRecruit
    | recruit_edits.Swap
    | plan_edits.SavePlan
    | plan_edits.UsePlan
    | plan_edits.UpdatePlan
    | plan_edits.RenamePlan
    | plan_edits.SetPlanTacOp
    | plan_edits.SetPlanOpponent
    | plan_edits.DeletePlan
)
EDITS: TypeAdapter[Edit | Undo] = TypeAdapter(Annotated[Edit | Undo, Field(discriminator="type")])

Tab = Literal["team", "add", "ploys", "kit"]
TAB_OF_EDIT = {"add": "add", "remove_one": "add", "set_free_ploy": "ploys", "set_equipment": "kit"}


def editor_page(request: Request, found: StoredRoster, tab: Tab = "team") -> Response:
    steps = history.undoable_steps(found)
    view, takes_photos = EditorView(found), request.app.state.settings.photo_uploads
    return live_page(request, "editor", view=view, steps=steps, tab=tab, takes_photos=takes_photos)


@router.get("/r/{link}/edit")
def editor(request: Request, link: str, tab: Tab = "team") -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
    if found.frozen or not owns(visitor(request), found):
        return RedirectResponse(f"/r/{link}", 303)
    return editor_page(request, found, tab)


@router.post("/r/{link}/edit")
def edit_roster(request: Request, link: str, tap: SentTap) -> Response:
    store, owner, edit = store_of(request), visitor(request), tap.read(EDITS)
    if isinstance(edit, Undo):
        found = history.undo(StoredRoster, store, owner, link, edit.of, tap.id)
    else:
        found = history.change(
            StoredRoster, store, owner, link, lambda now: edit.apply(now.team, now.roster), tap.id
        )
    if is_htmx(request):
        return set_owner_cookie(request, editor_page(request, found), owner)
    tab = TAB_OF_EDIT.get(edit.type, "team")
    return redirect_after_post(request, owner, f"/r/{link}/edit?tab={tab}")
