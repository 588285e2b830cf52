"""Throwaway databases on the PostgreSQL that `with-postgres` starts."""

import os
import secrets
from contextlib import contextmanager

import psycopg

POSTGRES = os.environ.get("TEST_POSTGRES")


@contextmanager
def postgres_database(like=None):
    name = f"muster_{secrets.token_hex(6)}"
    template = like.rpartition("/")[2] if like else "template0"
    with psycopg.connect(f"{POSTGRES}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield f"{POSTGRES}/{name}"
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
