"""The editor. A plain form gets a redirect or a page, and htmx gets the part that changes."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.documents import history, queries
from app.documents.owners import owns
from app.rosters import edits
from app.rosters.stored import StoredRoster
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
    request: Request,
    found: StoredRoster,
    tab: Tab,
    refusal: str = "",
    typed: dict[str, str] | None = None,
) -> Response:
    return page(
        "editor/fragment.html" if is_htmx(request) else "editor/editor.html",
        422 if refusal else 200,
        view=EditorView(found),
        whole=not is_htmx(request),
        has=request.headers.get("muster-has", "").split(),
        tab=tab,
        versions=found.catalogue.listings[found.team.id].versions,
        undoable=next((step.label for step in history.undoable_steps(found)), ""),
        refusal=refusal,
        typed={} if is_htmx(request) else typed or {},  # With htmx, fields keep their own text.
    )


@router.get("/r/{link}/edit")
def editor(request: Request, link: str, tab: Tab = "team") -> Response:
    found = queries.find(StoredRoster, store_of(request), link)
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
            steps = history.undoable_steps(queries.find(StoredRoster, store, link))
            found = history.undo(
                StoredRoster, store, owner, link, steps[0].id if steps else "", tap
            )
        else:
            found = history.change(
                StoredRoster,
                store,
                owner,
                link,
                lambda now: edits.apply(now.team, now.roster, do, text),
                tap,
            )
    except Conflict:
        raise
    except Refused as refusal:
        field = "notes" if do.startswith("notes ") else do
        return render(
            request, queries.find(StoredRoster, store, link), tab, str(refusal), {field: text}
        )
    if is_htmx(request):
        return set_owner_cookie(request, render(request, found, tab), owner)
    return redirect_after_post(request, owner, f"/r/{link}/edit?tab={tab}")
