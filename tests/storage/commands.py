"""What a host does to a database."""

from contextlib import closing

from fastapi.testclient import TestClient
from typer.testing import CliRunner

from app.cli import cli
from app.main import create_app
from app.settings import Settings
from app.storage.database import Database


def muster(url, *args):
    return CliRunner().invoke(cli, list(map(str, args)), env={"MUSTER_DATABASE_URL": url})


def site_on(url, **options):
    return TestClient(create_app(Settings(database_url=url)), **options)


def restore_while_stopped(site, url, file):
    site.__exit__(None, None, None)
    result = muster(url, "restore", file)
    site.__enter__()
    return result


def run_sql(url, *statements):
    with closing(Database(url)) as database, database.transaction() as connection:
        for statement in statements:
            result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None
