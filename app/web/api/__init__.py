"""The JSON API."""

from app.web.api import games, health, heralds, importing, odds, rosters, search, teams

ROUTERS = (
    teams.router,
    search.router,
    rosters.router,
    importing.router,
    games.router,
    odds.router,
    heralds.router,
    health.router,
)
