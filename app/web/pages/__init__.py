"""The HTML pages. Their templates are in folders of the same names."""

from app.web.pages import device, editor, help, home, sharing, teams

ROUTERS = (sharing.router, editor.router, home.router, teams.router, device.router, help.router)
