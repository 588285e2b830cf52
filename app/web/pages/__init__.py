"""The HTML pages. Their templates are in folders of the same names."""

from app.web.pages import device, editor, help, home, printing, sharing, teams

ROUTERS = (
    sharing.router,
    editor.router,
    home.router,
    teams.router,
    printing.router,
    device.router,
    help.router,
)
