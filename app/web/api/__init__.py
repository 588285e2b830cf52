"""The JSON API."""

from app.web.api import (
    fights,
    games,
    health,
    heralds,
    importing,
    odds,
    portraits,
    rosters,
    search,
    teams,
)

ROUTERS = (
    teams.router,
    search.router,
    rosters.router,
    portraits.router,
    importing.router,
    games.router,
    odds.router,
    fights.router,
    heralds.router,
    health.router,
)
