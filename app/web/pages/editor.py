"""The editor. A plain form gets a redirect or a page, and htmx gets the part that changes."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.rosters import changing, edits, saved
from app.rosters.owners import owns
from app.rosters.saved import Saved
from app.rules.errors import Conflict, Refused
from app.web.access import redirect_after_post, set_owner_cookie, store_of, visitor
from app.web.pages.editor_view import EditorView
from app.web.rendering import is_htmx, page

router = APIRouter()

Tab = Literal["team", "add", "ploys", "kit"]
TAB_OF_ACTION: dict[str, Tab] = {
    "add": "add",
    "less": "add",
    "claim": "ploys",
    "unclaim": "ploys",
    "take": "kit",
    "drop": "kit",
}


def render(
    request: Request, found: Saved, tab: Tab, refusal: str = "", typed: dict[str, str] | None = None
) -> Response:
    return page(
        "editor/fragment.html" if is_htmx(request) else "editor/editor.html",
        422 if refusal else 200,
        view=EditorView(found),
        whole=not is_htmx(request),
        has=request.headers.get("muster-has", "").split(),
        tab=tab,
        versions=found.catalogue.listings[found.team.id].versions,
        undoable=found.just_did or changing.undoable(store_of(request), found.link),
        refusal=refusal,
        typed={} if is_htmx(request) else typed or {},  # With htmx, fields keep their own text.
    )


@router.get("/r/{link}/edit")
def editor(request: Request, link: str, tab: Tab = "team") -> Response:
    found = saved.find(store_of(request), link)
    if found.frozen or not owns(visitor(request), found):
        return RedirectResponse(f"/r/{link}", 303)
    return render(request, found, tab)


@router.post("/r/{link}/edit")
def edit(
    request: Request,
    link: str,
    do: Annotated[str, Form()],
    text: Annotated[str, Form()] = "",
    tap: Annotated[str, Form(pattern=r"^[\w.-]{0,40}$")] = "",
) -> Response:
    store, owner = store_of(request), visitor(request)
    tab = TAB_OF_ACTION.get(do.partition(" ")[0], "team")
    try:
        if do == "undo":
            found = changing.undo(store, owner, link, tap)
        else:
            found = changing.change(
                store, owner, link, lambda now: edits.apply(now.team, now.roster, do, text), tap
            )
    except Conflict:
        raise
    except Refused as refusal:
        field = "notes" if do.startswith("notes ") else do
        return render(request, saved.find(store, link), tab, str(refusal), {field: text})
    if is_htmx(request):
        return set_owner_cookie(request, render(request, found, tab), owner)
    return redirect_after_post(request, owner, f"/r/{link}/edit?tab={tab}")
