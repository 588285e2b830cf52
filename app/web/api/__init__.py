"""The JSON API."""

from app.web.api import games, health, importing, rosters, teams

ROUTERS = (teams.router, rosters.router, importing.router, games.router, health.router)
