"""The HTML pages. Their templates are in folders of the same names."""

from app.web.pages import (
    device,
    editor,
    exchange,
    game,
    help,
    heralds,
    heralds_editor,
    heralds_reading,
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
    heralds_editor.router,
    heralds_reading.router,
    device.router,
    help.router,
    offline.router,
)
