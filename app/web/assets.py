"""Static files, under names that change with their content so that browsers can keep them."""

import hashlib
import mimetypes
import re
from functools import cache
from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Response

from app.folders import STATIC

router = APIRouter()
mimetypes.add_type("font/woff2", ".woff2")


@cache
def content(name: str) -> bytes:
    """A file with what it imports or includes in place, and hashed names for what it refers to."""
    data = (STATIC / name).read_bytes()
    if name.endswith(".css"):
        data = re.sub(
            rb'url\("/(.+?)"\)', lambda m: f'url("{asset(m[1].decode())}")'.encode(), data
        )
        data = re.sub(rb'@import "(.+?)";', lambda m: content(m[1].decode()), data)
    elif name.endswith(".js"):
        data = re.sub(rb'(?m)^// include "(.+?)"', lambda m: content(m[1].decode()) + b";", data)
    return data


@cache
def asset(name: str) -> str:
    path = PurePosixPath(name)
    return (
        f"/static/{path.with_stem(f'{path.stem}.{hashlib.sha256(content(name)).hexdigest()[:10]}')}"
    )


@cache
def served() -> dict[str, str]:
    names = (path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*") if path.is_file())
    return {asset(name): name for name in names}


@router.get("/static/{path:path}")
async def static_file(path: str) -> Response:
    name = served().get(f"/static/{path}")
    if not name:
        raise HTTPException(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(content(name), media_type=mimetypes.guess_type(name)[0], headers=headers)
