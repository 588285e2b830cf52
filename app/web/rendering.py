"""Templates, and the filters that they use."""

import secrets
import time
from collections.abc import Callable, Hashable, MutableMapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app import portraits
from app.documents.stored import StoredDocument, etag
from app.folders import TEMPLATES
from app.heralds.faction import faction_names
from app.portraits.pictures import MAX_PIXELS, MAX_UPLOAD_SIZE
from app.rules import names
from app.rules.differences import marked
from app.rules.weapons import rule_name
from app.web import figures
from app.web.assets import asset
from app.web.inline_script import INLINE_SCRIPT
from app.web.network import is_local_link
from app.web.tap_buttons import compact_json, tap
from app.web.team_colours import team_colour
from app.web.times import local_time


def day(moment: float) -> str:
    date = datetime.fromtimestamp(moment, UTC)
    return f"{date.day} {date:%B %Y}"


def ago(moment: float) -> str:
    minutes = int(time.time() - moment) // 60
    if minutes >= 30 * 24 * 60:
        return f"on {day(moment)}"
    for unit, size in (("day", 24 * 60), ("hour", 60), ("minute", 1)):
        if minutes >= size:
            return f"{names.counted(minutes // size, unit)} ago"
    return "just now"


def edition(found: StoredDocument, stamp: str) -> str:
    """Tells an offline copy of a roster's page from a newer one."""
    return f"{etag(found)}.{stamp}"


def name_size(name: str) -> str:
    return "long" if len(name) > 16 else "short" if name.strip() else ""


def percent(chance: float) -> str:
    """Rounding never turns "unlikely" into "never", or "likely" into "always"."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def qr_code(url: str) -> Markup:
    return Markup(segno.make(url, error="m").svg_inline(omitsize=True, light="#fff", border=3))


@lru_cache(maxsize=2048, typed=True)
def cached(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """What a macro gives, for one that reads nothing but its arguments. They are its whole key."""
    return macro(*arguments)


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja walks the globals at every import, and its own ChainMap makes that slow."""
        return {**self.globals, **(d or {})}


templates = Templates(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(
    figures.FOR_TEMPLATES,
    asset=asset,
    inline_script=INLINE_SCRIPT,
    cached=cached,
    tap=tap,
    marked=marked,
    edition=edition,
    heralds_factions=faction_names,
    is_local_link=is_local_link,
    photo_limits={"bytes": MAX_UPLOAD_SIZE, "pixels": MAX_PIXELS},
    new_token=lambda: secrets.token_urlsafe(16),
)
templates.filters.update(
    ago=ago,
    compact_json=compact_json,
    day=day,
    local_time=local_time,
    percent=percent,
    portrait_url=portraits.url,
    name_size=name_size,
    qr_code=qr_code,
    month=names.month,
    listing=names.listing,
    counted=names.counted,
    slug=names.slug,
    rule_name=rule_name,
    team_colour=team_colour,
)


def page(template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(template).render(context), status)


def is_htmx(request: Request) -> bool:
    return "hx-request" in request.headers


def file_name(disposition: str, name: str, ending: str) -> dict[str, str]:
    encoded = quote(names.slug(name) or "roster")
    return {"Content-Disposition": f"{disposition}; filename*=UTF-8''{encoded}.{ending}"}
