"""What makes the site an installable app that can be read with no signal."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from app.web.assets import asset, content
from app.web.rendering import page

router = APIRouter()


@router.get("/worker.js")
async def service_worker() -> Response:
    """At a fixed address at the top of the site, which is what lets it serve every page."""
    return Response(content("worker.js"), media_type="text/javascript")


@router.get("/no-signal")
async def no_signal() -> Response:
    """The service worker keeps this, and shows it in place of a page that it has no copy of."""
    return page("no_signal.html")


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    icons = [
        {"src": asset(f"icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "name": "Muster",
        "description": "A roster builder for Kill Team",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#1d232b",
        "theme_color": "#1d232b",
        "icons": icons,
    }
    headers = {"Cache-Control": "max-age=3600"}
    return JSONResponse(app, media_type="application/manifest+json", headers=headers)
