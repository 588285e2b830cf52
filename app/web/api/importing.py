from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from app.exchange.importing import read_rosters
from app.rules.check import check
from app.rules.roster import Roster
from app.rules.verdict import Verdict
from app.web.access import store_of
from app.web.limits import IMPORTING

router = APIRouter(prefix="/api", tags=["Rosters"])

FILE = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


class ImportedOut(BaseModel):
    roster: Roster
    verdict: Verdict
    skipped: list[str]
    assumed: list[str]


class ImportOut(ImportedOut):
    """The first roster. An owner's download has the rest in `more`."""

    more: list[ImportedOut]


@router.post("/import", dependencies=IMPORTING, openapi_extra={"requestBody": FILE})
async def import_roster(request: Request, team: str = "") -> ImportOut:
    """Read a .ros, .rosz, JSON or text file, sent as the body. Nothing is stored.
    `team` settles a list that names none. 422 when unreadable, and 413 past 5 MB."""

    def read(data: bytes) -> ImportOut:
        first, *more = (
            ImportedOut(
                roster=i.roster,
                verdict=check(i.team, i.roster),
                skipped=i.skipped,
                assumed=i.assumed,
            )
            for i in read_rosters(store_of(request).catalogue(), data, team)
        )
        return ImportOut(**dict(first), more=more)

    return await run_in_threadpool(read, await request.body())
