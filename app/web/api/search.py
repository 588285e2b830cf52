from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from app.rules.team import Team
from app.search.entries import Entry
from app.search.index import index_of
from app.storage.store import Catalogue
from app.web.access import store_of

router = APIRouter(prefix="/api/search", tags=["Search"])

MAX_QUERY_LENGTH = 100


class Search(BaseModel):
    q: Annotated[str, Field(max_length=MAX_QUERY_LENGTH)] = ""
    team: Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=4)] = []


class Result(BaseModel):
    name: str
    kind: str
    team: str | None
    team_name: str | None
    text: str
    url: str
    cost: str
    belongs_to: str


def team_in_view(catalogue: Catalogue, named: str) -> Team:
    """From "ratlings" or "ratlings@2025-04"."""
    team, _, version = named.partition("@")
    return catalogue.find_team(team, version)


def result(entry: Entry) -> Result:
    return Result(
        name=entry.name,
        kind=entry.kind,
        team=entry.team.id if entry.team else None,
        team_name=entry.team.name if entry.team else None,
        text=entry.full_text,
        url=entry.url,
        cost=entry.cost,
        belongs_to=entry.belongs_to,
    )


@router.get("")
async def search_rules(request: Request, search: Annotated[Search, Query()]) -> list[Result]:
    """Up to 30 rules, best first. `team` puts a team's first, and ID@VERSION picks its version."""

    def find() -> list[Result]:
        catalogue = store_of(request).catalogue()
        in_view = [team_in_view(catalogue, named) for named in search.team if named]
        return [result(entry) for entry in index_of(catalogue).search(search.q, in_view)]

    return await to_thread.run_sync(find, limiter=request.app.state.search_limiter)
