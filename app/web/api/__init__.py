"""The JSON API."""

from app.web.api import health, rosters, teams

ROUTERS = (teams.router, rosters.router, health.router)
