"""How much an SQLite database grows for each thing that players store, indexes included."""

import random
import secrets
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from app.documents import history, lifecycle, owners
from app.documents.owners import Owner
from app.main import prepare
from app.play import games
from app.play.events import SetWounds
from app.rosters.freezing import freeze
from app.rosters.stored import StoredRoster
from app.rules.roster import Roster
from app.settings import Settings
from app.storage.store import Store
from benchmarks.site import some_roster

ROSTERS_A_ROUND = 4
EVENTS = 150


def fill_history(store: Store, owner: Owner, link: str) -> None:
    def rename(stored: StoredRoster) -> tuple[Roster, str]:
        return stored.roster.but(name=f"Team {stored.revision}"), "rename the team"

    for _ in range(history.UNDO_DEPTH):
        history.change(StoredRoster, store, owner, link, rename, tap_id=secrets.token_hex(8))


def play(store: Store, owner: Owner, link: str) -> None:
    for number in range(EVENTS):
        wounds = 1 + number % 2
        event = SetWounds(id=secrets.token_hex(8), type="set_wounds", operative=0, wounds=wounds)
        games.record(store, owner, link, event)


def size(store: Store) -> int:
    with store.transaction() as connection:
        pages, free, page_size = (
            int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * page_size


def run(folder: Path, rounds: int) -> None:
    count, dice = ROSTERS_A_ROUND * rounds, random.Random(1)
    with closing(prepare(Settings(database_url=f"sqlite:///{folder}/disk.db"))) as store:
        print(f"a site with no rosters: {size(store) / 1000:,.0f} kB")
        team, owner = store.catalogue().find_team("ratlings"), owners.create(store)

        def measure(what: str, add: Callable[[int], object]) -> None:
            before = size(store)
            with store.transaction():
                for number in range(count):
                    add(number)
            print(f"{what}: {(size(store) - before) / count / 1000:.1f} kB")

        rosters: list[str] = []
        started: list[str] = []

        def create(_number: int) -> None:
            made = lifecycle.create(StoredRoster, store, owner, some_roster(team, dice))
            rosters.append(made.link)

        measure("a new roster", create)
        measure("its full undo history", lambda n: fill_history(store, owner, rosters[n]))
        measure("a frozen link", lambda n: freeze(store, owner, rosters[n]))
        measure("a new game", lambda n: started.append(games.start(store, owner, rosters[n]).link))
        measure(f"its {EVENTS} events", lambda n: play(store, owner, started[n]))
