"""The JSON API."""

from app.web.api import health, importing, rosters, teams

ROUTERS = (teams.router, rosters.router, importing.router, health.router)
