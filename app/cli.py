"""The `muster` command."""

import typer
import uvicorn

from app.main import prepare
from app.settings import Settings

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def muster() -> None:
    """A roster builder for Warhammer 40,000: Kill Team."""


@cli.command()
def serve(host: str = "127.0.0.1", port: int = 8000, workers: int = 1) -> None:
    """Migrate the database, load the team packs and serve the site."""
    prepare(Settings()).close()
    uvicorn.run("app.main:create_app", factory=True, host=host, port=port, workers=workers)
