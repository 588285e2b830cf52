"""The API's reference page, drawn from its OpenAPI schema."""

from fastapi import APIRouter, Request, Response

from app.web.access import public_url
from app.web.rendering import page

router = APIRouter()


@router.get("/docs")
def api_reference(request: Request) -> Response:
    return page("help/api.html", schema=request.app.openapi(), site=public_url(request))
