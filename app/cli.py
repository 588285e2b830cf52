"""The `muster` command."""

import json
from pathlib import Path

import typer
import uvicorn

from app.main import prepare
from app.packs.reader import PackError, read_pack
from app.rules.team import Pack
from app.settings import Settings

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
packs = typer.Typer(no_args_is_help=True, help="Write team packs.")
cli.add_typer(packs, name="packs")


@cli.callback()
def muster() -> None:
    """A roster builder for Warhammer 40,000: Kill Team."""


@cli.command()
def serve(host: str = "127.0.0.1", port: int = 8000, workers: int = 1) -> None:
    """Migrate the database, load the team packs and serve the site."""
    prepare(Settings()).close()
    uvicorn.run("app.main:create_app", factory=True, host=host, port=port, workers=workers)


@packs.command()
def check(files: list[Path]) -> None:
    """Explain the mistakes in pack files, by file and field."""
    failed = False
    for path in files:
        try:
            team = read_pack(path)
        except PackError as mistakes:
            typer.echo(mistakes)
            failed = True
        else:
            typer.echo(f"{path}: {team.name} {team.version} is fine.")
    raise typer.Exit(failed)


@packs.command()
def schema() -> None:
    """Print the JSON Schema of a pack, for an editor's completion."""
    typer.echo(json.dumps(Pack.model_json_schema(), indent=1))
