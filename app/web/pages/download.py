"""The download of all that an owner has."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from app.belongings import writing
from app.belongings.readable import is_readable
from app.documents import queries
from app.heralds.stored import StoredHeraldsTeam
from app.rosters.stored import StoredRoster
from app.rules.roster import MAX_NAME
from app.web.access import store_of, visitor
from app.web.rendering import file_name

router = APIRouter(prefix="/device")


@router.get("/download.json")
def download_everything(request: Request) -> Response:
    file = writing.download(store_of(request), visitor(request))
    headers = file_name("attachment", "Muster download", "json")
    return StreamingResponse(file, headers=headers, media_type="application/json")


def downloaded(found: StoredRoster) -> dict[str, object]:
    """A frozen link may be all that is left of a roster, so it goes in too, named as what it is."""
    suffix = " (frozen)"
    name = (
        found.sheet.name[: MAX_NAME - len(suffix)] + suffix if found.frozen else found.roster.name
    )
    return found.roster.but(name=name).without_portraits().model_dump()


@router.get("/rosters.json")
def download_rosters(request: Request) -> Response:
    """For programs: only the documents, and only those in use."""
    store, owner = store_of(request), visitor(request)
    rosters = queries.owned_by(StoredRoster, store, owner)
    heralds = queries.owned_by(StoredHeraldsTeam, store, owner)
    file = {
        "rosters": [downloaded(stored) for stored in rosters if is_readable(stored)],
        "heralds_of_ruin": [stored.team.model_dump() for stored in heralds if is_readable(stored)],
    }
    disposition = 'attachment; filename="muster-rosters.json"'
    return JSONResponse(file, headers={"Content-Disposition": disposition})
