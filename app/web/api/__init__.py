"""The JSON API."""

from app.web.api import games, health, importing, odds, rosters, teams

ROUTERS = (teams.router, rosters.router, importing.router, games.router, odds.router, health.router)
