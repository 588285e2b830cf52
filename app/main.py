"""The app factory."""

import asyncio
import gc
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import CapacityLimiter
from fastapi import FastAPI
from sqlalchemy.exc import SQLAlchemyError
from starlette.middleware.gzip import GZipMiddleware

from app.documents.lifecycle import empty_bin
from app.packs.files import pack_files
from app.packs.reader import BUNDLED
from app.settings import Settings
from app.storage.in_use import mark_in_use
from app.storage.loading import load_packs
from app.storage.migrating import migrate
from app.storage.portrait_uses import remove_all_unused
from app.storage.store import Store
from app.web import api, assets, errors, pages
from app.web.guards import Guards
from app.web.limits import new_limiter
from app.web.proxy import TrustedProxies
from app.web.renewal import RenewKey

SECONDS_BETWEEN_TIDYING = 60
SECONDS_BETWEEN_CLEARING = 3600


def prepare(settings: Settings) -> Store:
    """Open the database, migrated and with the packs loaded."""
    store = Store(settings.database_url)
    mark_in_use(store)
    migrate(store)
    extra = pack_files(settings.packs_dir) if settings.packs_dir else []
    for mistake in load_packs(store, [*extra, *pack_files(BUNDLED)]):
        logging.getLogger("muster").error(
            "A pack was skipped, and the last good rules stay until it is mended. %s", mistake
        )
    clear_out(store)
    tidy(store)
    return store


def clear_out(store: Store) -> None:
    empty_bin(store)
    remove_all_unused(store)


async def keep_clear(store: Store) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_CLEARING)
        try:
            await asyncio.to_thread(clear_out, store)
        except SQLAlchemyError as error:
            logging.getLogger("muster").error(
                "The bin and unused photos weren't cleared: %s", error
            )


def tidy(store: Store) -> None:
    try:
        store.tidy_files()
    except (OSError, sqlite3.Error) as error:
        logging.getLogger("muster").error("The database's files weren't tidied: %s", error)


async def keep_tidy(store: Store) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_TIDYING)
        await asyncio.to_thread(tidy, store)


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.store = prepare(settings)
        gc.freeze()  # What start-up made stays for good, so collections need not walk it.
        tidying = asyncio.create_task(keep_tidy(app.state.store))
        clearing = asyncio.create_task(keep_clear(app.state.store))
        yield
        clearing.cancel()
        tidying.cancel()
        gc.unfreeze()
        app.state.store.close()

    app = FastAPI(
        title="Muster",
        version=version("muster"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        exception_handlers=errors.HANDLERS,
    )
    app.state.settings = settings
    app.state.limiter = new_limiter() if settings.rate_limit else None
    # Each kind of heavy work queues for one thread, which leaves the others free.
    app.state.print_limiter = CapacityLimiter(1)
    app.state.card_images_limiter = CapacityLimiter(1)
    app.state.photo_decoding_limiter = CapacityLimiter(1)
    app.state.odds_limiter = CapacityLimiter(1)
    app.state.search_limiter = CapacityLimiter(1)
    for router in (*pages.ROUTERS, assets.router):
        app.include_router(router, include_in_schema=False)
    for router in api.ROUTERS:
        app.include_router(router, responses=errors.DOCUMENTED)
    app.add_middleware(RenewKey)
    app.add_middleware(Guards)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(TrustedProxies, settings.trusted_proxies)
    return app
