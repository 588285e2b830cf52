"""The HTML pages. Their templates are in folders of the same names."""

from app.web.pages import (
    device,
    editor,
    exchange,
    game,
    help,
    heralds,
    home,
    odds,
    offline,
    play,
    printing,
    sharing,
    teams,
    versions,
)

ROUTERS = (
    sharing.router,
    editor.router,
    home.router,
    teams.router,
    printing.router,
    versions.router,
    exchange.router,
    play.router,
    game.router,
    odds.router,
    heralds.router,
    device.router,
    help.router,
    offline.router,
)
