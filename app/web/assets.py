"""Static files, under names that change with their content so that browsers can keep them."""

import base64
import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Response
from markupsafe import Markup

from app.folders import PACKAGE, STATIC, TEMPLATES

router = APIRouter()

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
"""Stated here because `mimetypes` asks the machine, and some say that a script is plain text."""

CSS_URL = re.compile(r'url\("/(.+?)"\)')  # url("/fonts/titles.woff2")
CSS_IMPORT = re.compile(r'@import "(.+?)";')  # @import "css/base.css";
CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
JS_INCLUDE = re.compile(r'^// include "(.+?)"', re.MULTILINE)  # // include "dialogs.js"


def stylesheet(name: str) -> str:
    """With what it imports in place, and hashed names for the files that it refers to."""
    source = CSS_COMMENT.sub("", (STATIC / name).read_text("utf-8"))
    source = CSS_URL.sub(lambda match: f'url("{asset(match[1])}")', source)
    return CSS_IMPORT.sub(lambda match: stylesheet(match[1]), source)


def script(name: str) -> str:
    """With what it includes in place."""
    return JS_INCLUDE.sub(lambda match: script(match[1]) + ";", (STATIC / name).read_text("utf-8"))


@cache
def content(name: str) -> bytes:
    if name.endswith(".css"):
        return stylesheet(name).encode()
    if name.endswith(".js"):
        return script(name).encode()
    return (STATIC / name).read_bytes()


@cache
def asset(name: str) -> str:
    path = PurePosixPath(name)
    digest = hashlib.sha256(content(name)).hexdigest()[:10]
    return f"/static/{path.with_stem(f'{path.stem}.{digest}')}"


@dataclass(frozen=True)
class InlineStyle:
    css: Markup
    hash_source: str
    """What allows it in a Content-Security-Policy."""


@cache
def inline_style(name: str) -> InlineStyle:
    digest = base64.b64encode(hashlib.sha256(content(name)).digest()).decode()
    return InlineStyle(Markup(content(name).decode()), f"'sha256-{digest}'")


@cache
def release() -> str:
    """Changes with any code, bundled rule, template or static file, which renews offline copies."""
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.yaml")]
    files += [*TEMPLATES.rglob("*.*"), *STATIC.rglob("*.*")]
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


@cache
def names_by_address() -> dict[str, str]:
    names = (path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*") if path.is_file())
    return {asset(name): name for name in names}


@router.get("/static/{path:path}")
async def static_file(path: str) -> Response:
    name = names_by_address().get(f"/static/{path}")
    if not name:
        raise HTTPException(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    media_type = MEDIA_TYPES[PurePosixPath(name).suffix]
    return Response(content(name), media_type=media_type, headers=headers)
