"""The stored portraits, which never change and so are cached for good."""

from fastapi import APIRouter, Request, Response

from app import portraits
from app.storage.links import NotFound
from app.web.access import store_of

router = APIRouter()

HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "X-Robots-Tag": "noindex"}


@router.get("/portraits/{portrait}.jpg")
def portrait_file(request: Request, portrait: str) -> Response:
    jpeg = portraits.read(store_of(request), [portrait]).get(portrait)
    if not jpeg:
        raise NotFound("photo")
    return Response(jpeg, headers=HEADERS, media_type="image/jpeg")
