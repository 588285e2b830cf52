"""Share pages and edits against a bare route, with 1,000 and with 100,000 stored rosters."""

import json
import random
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from app.documents import lifecycle, owners
from app.main import prepare
from app.rosters.stored import StoredRoster
from app.rules.recruiting import compulsory, fill
from app.rules.roster import Roster
from app.rules.team import Team
from app.settings import Settings
from app.storage.links import new_link
from app.storage.tables import DOCUMENTS
from benchmarks.client import one_by_one, per_second, tap, view
from tests.factories import PACKS
from tests.server import environment, free_port, serving, wait_until_ready

TURNS_A_ROUND = 2
EDITED_EACH_TURN = 20


class Site(NamedTuple):
    stored: int
    port: int
    links: list[str]
    cookie: str


def some_roster(team: Team, dice: random.Random) -> Roster:
    """A full team with its own names, order, loadouts and equipment."""
    full = fill(team, compulsory(team))
    recruits = [
        recruit.model_copy(
            update={
                "name": f"Trooper {dice.randrange(10**6)}",
                "weapons": dice.choice(team.operative[recruit.type].loadouts),
            }
        )
        for recruit in dice.sample(full.operatives, len(full.operatives))
    ]
    kit = tuple(dice.sample(list(team.kit), 4))
    return full.but(name=f"Team {dice.randrange(10**6)}", operatives=tuple(recruits), equipment=kit)


def stock(url: str, count: int) -> tuple[list[str], str]:
    """Stores rosters, and gives the links of 1,000 different ones with their owner's cookie."""
    store, dice = prepare(Settings(database_url=url)), random.Random(1)
    team, owner = store.catalogue().find_team("ratlings"), owners.create(store)
    rows = [
        lifecycle.new_row(StoredRoster, owner.id, some_roster(team, dice)).model_dump(
            exclude={"id"}
        )
        for _ in range(1000)
    ]
    others = [dice.choice(rows) | {"link": new_link()} for _ in range(count - 1000)]
    with store.writing() as session:
        session.connection().execute(DOCUMENTS.insert(), dice.sample(rows + others, count))
    store.close()
    return [row["link"] for row in rows], f"muster_key={owner.key}"


@contextmanager
def baseline(body: Path) -> Iterator[int]:
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "benchmarks.baseline:app", "--port", str(port)]
    quiet = ["--no-access-log", "--log-level", "error"]
    with subprocess.Popen(command + quiet, env=environment("", BASELINE_BODY=str(body))) as process:
        process.url = f"http://127.0.0.1:{port}"
        try:
            wait_until_ready(process)
            yield port
        finally:
            process.terminate()


def edits(links: Iterable[str], cookie: str) -> list[bytes]:
    """Five kinds of edit on each roster."""
    requests = []
    for link in links:
        kinds: list[dict[str, object]] = [
            {"type": "remove_one", "operative": "sneak"},
            {"type": "add", "operative": "sneak"},
            {"type": "set_free_ploy", "ploy": "shifty", "on": True},
            {"type": "rename", "name": link},
            {"type": "set_equipment", "item": "lucky-round", "on": True},
        ]
        requests += [tap(f"/r/{link}/edit", edit, cookie) for edit in kinds]
    return requests


def answer_sizes(url: str) -> dict[str, int]:
    """The compressed bytes of the answer to an edit of each ready-made team."""
    rename = {"edit": json.dumps({"type": "rename", "name": "Measured"})}
    sizes = {}
    with httpx.Client(base_url=url, headers={"Accept-Encoding": "gzip"}) as client:
        for team in sorted({team for team, _version in PACKS}):
            made = client.post("/rosters", data={"team": team, "start": "ready-made"})
            answer = client.post(
                made.headers["location"], data=rename, headers={"HX-Request": "true"}
            )
            sizes[team] = answer.raise_for_status().num_bytes_downloaded
    return sizes


def memory(pid: int) -> str:
    status = Path(f"/proc/{pid}/status").read_text()
    kilobytes = int(re.findall(r"VmRSS:\s+(\d+)", status)[0])
    return f"{kilobytes / 1024:.0f} MiB"


def print_cards(url: str, links: list[str]) -> None:
    with httpx.Client(base_url=url, timeout=60) as client:
        for link in links:
            client.get(f"/r/{link}/cards.pdf").raise_for_status()


def take_turns(sites: list[Site], bare: int, turns: int) -> dict[str, float]:
    """The median of each figure. A slow spell of the machine falls on all the servers alike."""
    figures = defaultdict(list)
    for turn in range(turns):
        figures["baseline, pages/s"].append(per_second(bare, [view("/r/x")], 1000))
        figures["baseline, ms"].append(one_by_one(bare, [view("/r/x")] * 200)[0])
        for site in sites:
            name, views = f"{site.stored:,} stored", [view(f"/r/{link}") for link in site.links]
            if turn == 0:
                figures[f"{name}: first views, pages/s"].append(per_second(site.port, views, 1000))
            figures[f"{name}: cached share page, pages/s"].append(
                per_second(site.port, views, 1000)
            )
            edited = site.links[turn::turns][:EDITED_EACH_TURN]
            milliseconds, size = one_by_one(site.port, edits(edited, site.cookie))
            figures[f"{name}: edit, ms"].append(milliseconds)
            figures[f"{name}: edit, bytes"].append(size)
            one_by_one(site.port, [view(f"/r/{link}") for link in edited])  # Cached again.
    return {name: statistics.median(values) for name, values in figures.items()}


def report(figures: dict[str, float]) -> None:
    for name, value in figures.items():
        unit = name.rpartition(", ")[2]
        base = figures.get(f"baseline, {unit}")
        print(f"{name:<48}{value:>10,.2f}", f"  {value / base:.2f} × baseline" if base else "")


def run(folder: Path, rounds: int) -> None:
    with ExitStack() as stack:
        sites = []
        for count in (1000, 100_000):
            database = f"sqlite:///{folder}/{count}.db"
            links, cookie = stock(database, count)
            server = stack.enter_context(serving(database, MUSTER_RATE_LIMIT="off"))
            sites.append(Site(count, httpx.URL(server.url).port, links, cookie))
        with httpx.stream("GET", f"{server.url}/r/{links[0]}") as response:
            (folder / "body").write_bytes(b"".join(response.iter_raw()))
        bare = stack.enter_context(baseline(folder / "body"))
        report(take_turns(sites, bare, TURNS_A_ROUND * rounds))
        print_cards(server.url, links[-11:])
        print("memory after those and eleven PDFs:", memory(server.pid))
        sizes = answer_sizes(server.url)
        for team in ("ratlings", max(sizes, key=sizes.__getitem__)):
            print(f"an edit's answer, ready-made {team}: {sizes[team] / 1000:.1f} kB")
