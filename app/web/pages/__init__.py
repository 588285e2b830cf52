"""The HTML pages. Their templates are in folders of the same names."""

from app.web.pages import device, editor, help, home, offline, printing, sharing, teams, versions

ROUTERS = (
    sharing.router,
    editor.router,
    home.router,
    teams.router,
    printing.router,
    versions.router,
    device.router,
    help.router,
    offline.router,
)
