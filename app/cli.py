"""The `muster` command."""

import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import typer
import uvicorn
from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.main import prepare
from app.packs.files import PackError, open_file
from app.packs.reader import read_core, read_pack
from app.rules.team import Pack
from app.settings import Settings
from app.storage import backups, removing
from app.storage.database import Database, Unusable
from app.storage.files import DAYS_COPIES_ARE_KEPT
from app.storage.in_use import mark_in_use
from app.storage.migrating import format_of, known_formats

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
packs = typer.Typer(no_args_is_help=True, help="Write team packs.")
cli.add_typer(packs, name="packs")


@cli.callback()
def muster() -> None:
    """A roster builder for Warhammer 40,000: Kill Team."""


@contextmanager
def explained() -> Iterator[None]:
    """A mistake of the host's ends the command with its reason, and no traceback."""
    try:
        yield
    except ValidationError as error:
        sys.exit(
            "\n".join(f"MUSTER_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        )
    except DBAPIError as error:
        sys.exit(f"The database can't be used: {error.orig}")
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. For PostgreSQL, install Muster with its [postgres] extra.")
    except (Unusable, ArgumentError, OSError, sqlite3.Error) as error:
        sys.exit(str(error))


@cli.command()
def serve(
    host: str = "127.0.0.1", port: int = 8000, workers: int = 1, access_log: bool = False
) -> None:
    """Migrate the database, load the team packs and serve the site."""
    with explained():
        prepare(Settings()).close()
    uvicorn.run(
        "app.main:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=access_log,
        proxy_headers=False,  # The app reads them, as MUSTER_TRUSTED_PROXIES allows.
    )


@cli.command()
def backup(file: Path) -> None:
    """Copy the database to one SQLite file. The site can stay up."""
    with explained(), closing(Database(Settings().database_url)) as database:
        backups.back_up(database, file)
    typer.echo(f"Backed up to {file}.")


@cli.command()
def restore(file: Path) -> None:
    """Replace the database's contents with a backup, keeping a copy. Stop the site first."""
    with explained(), closing(Database(Settings().database_url)) as database:
        kept = backups.restore(database, file)
    typer.echo(f"Restored {file}.")
    if kept:
        life = f"for {DAYS_COPIES_ARE_KEPT} days" if database.file else "until you delete it"
        typer.echo(f"What was there is kept in {kept} {life}.")


@cli.command()
def remove(link: str) -> None:
    """Remove the roster, frozen link, Heralds team, game or photo at a link or URL, for good."""
    with explained(), closing(Database(Settings().database_url)) as database:
        mark_in_use(database)
        if not backups.has_tables(database) or format_of(database) != known_formats()[0]:
            raise Unusable(f"This release has not yet served a site from {database.engine.url}.")
        removed = removing.remove(database, link)
    typer.echo(f"Removed {removed}.")


def checked_name(path: Path) -> str:
    """A file with no team's name is a version of the core rules."""
    if not open_file(path).team:
        return f"Core rules {read_core(path).version}"
    team = read_pack(path)
    return f"{team.name} {team.version}"


@packs.command()
def check(files: list[Path]) -> None:
    """Explain the mistakes in pack files, by file and field."""
    failed = False
    for path in files:
        try:
            name = checked_name(path)
        except PackError as mistakes:
            typer.echo(mistakes)
            failed = True
        else:
            typer.echo(f"{path}: {name} is fine.")
    raise typer.Exit(failed)


@packs.command()
def schema() -> None:
    """Print the JSON Schema of a pack, for an editor's completion."""
    typer.echo(json.dumps(Pack.model_json_schema(), indent=1))
