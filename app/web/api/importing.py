from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from app.exchange.importing import read_rosters
from app.exchange.questions import Question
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
    questions: list[Question]


class ImportOut(ImportedOut):
    """The first roster. An owner's download has the rest in `more`."""

    more: list[ImportedOut]


@router.post("/import", dependencies=IMPORTING, openapi_extra={"requestBody": FILE})
async def import_roster(
    request: Request, team: str = "", answer: Annotated[list[str] | None, Query()] = None
) -> ImportOut:
    """Read a .ros, .rosz, JSON or text file, sent as the body. Nothing is stored.
    `team` settles a list that names none, and each `answer` is a question's id, a colon and an
    option's id. 422 when unreadable, and 413 past 5 MB."""
    answers = dict(each.partition(":")[::2] for each in answer or ())

    def read(data: bytes) -> ImportOut:
        first, *more = (
            ImportedOut(
                roster=i.roster,
                verdict=check(i.team, i.roster),
                skipped=i.skipped,
                assumed=i.assumed,
                questions=[question for question in i.questions if not question.answered],
            )
            for i in read_rosters(store_of(request).catalogue(), data, team, answers)
        )
        return ImportOut(**dict(first), more=more)

    return await run_in_threadpool(read, await request.body())
