import shutil
from contextlib import nullcontext

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings

from app.main import create_app, prepare
from app.settings import Settings
from app.web.access import COOKIE
from tests.factories import document
from tests.postgres import POSTGRES, postgres_database

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],  # No test depends on the machine's speed.
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def prepared_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("prepared") / "muster.db"
    prepare(Settings(database_url=f"sqlite:///{path}")).close()
    return path


@pytest.fixture(scope="session")
def prepared_client(prepared_file, tmp_path_factory):
    """One site for the many tests that only read from it, or only add to it."""
    url = f"sqlite:///{shutil.copy(prepared_file, tmp_path_factory.mktemp('shared'))}"
    with TestClient(create_app(Settings(database_url=url))) as client:
        yield client


@pytest.fixture(scope="session")
def prepared_postgres():
    with postgres_database() as url:
        prepare(Settings(database_url=url)).close()
        yield url


@pytest.fixture
def database_url(request, tmp_path):
    """A database with the packs loaded: SQLite, or PostgreSQL under `make test-postgres`."""
    if POSTGRES:
        with postgres_database(like=request.getfixturevalue("prepared_postgres")) as url:
            yield url
    else:
        yield f"sqlite:///{shutil.copy(request.getfixturevalue('prepared_file'), tmp_path)}"


@pytest.fixture
def empty_url(tmp_path):
    with postgres_database() if POSTGRES else nullcontext(f"sqlite:///{tmp_path}/empty.db") as url:
        yield url


@pytest.fixture
def owner(database_url):
    """A browser. It becomes an owner with its first roster."""
    with TestClient(create_app(Settings(database_url=database_url))) as client:
        yield client


@pytest.fixture
def stranger(owner):
    """Another browser, with a roster of its own."""
    client = TestClient(owner.app)
    client.post("/rosters", data={"team": "ratlings", "start": "empty"})
    return client


@pytest.fixture
def store(owner):
    return owner.app.state.store


@pytest.fixture
def create(owner):
    """Stores a roster for `owner`, who then holds its key as a cookie and as a header."""

    def create(*operatives, **fields):
        response = owner.post("/api/rosters", json=document(*operatives, **fields))
        assert response.status_code == 201, response.text
        if key := response.json().get("key"):
            owner.headers["Authorization"] = f"Bearer {key}"
            owner.cookies.set(COOKIE, key, domain="testserver.local")
        return response.json()["id"]

    return create


@pytest.fixture(scope="session")
def catalogue(prepared_client):
    return prepared_client.app.state.store.catalogue()
