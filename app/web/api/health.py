from fastapi import APIRouter, Request
from sqlmodel import select

from app.web.access import store_of

router = APIRouter(tags=["Hosting"])


@router.get("/healthz")
def health(request: Request) -> dict[str, str]:
    """Answers 200 once the site is ready and its database answers."""
    with store_of(request).reading() as session:
        session.exec(select(1)).one()
    return {"status": "ok"}
