"""Share pages and edits against a bare route, with 1,000 and with 100,000 stored rosters."""

import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlencode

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
from benchmarks.client import one_by_one, per_second, request
from tests.server import environment, free_port, serving

ROUNDS = 25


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
        time.sleep(3)
        try:
            yield port
        finally:
            process.terminate()


def edits(url: str, links: list[str], cookie: str, as_browser: bool) -> list[bytes]:
    """Five kinds of edit on each roster. A browser names the parts that its editor opened with."""
    actions = ["less sneak", "add sniper", "claim shifty", "name", "take lucky-round"]
    requests = []
    with httpx.Client(base_url=url, headers={"Cookie": cookie}, verify=False) as client:
        for link in links:
            path = f"/r/{link}/edit"
            marks = re.findall(r'data-mark="(\w+)"', client.get(path).text)
            has = " ".join(marks) if as_browser else ""
            forms = (urlencode({"do": action, "text": link}) for action in actions)
            requests += [request(path, form, cookie, has) for form in forms]
    return requests


def memory(pid: int) -> str:
    status = Path(f"/proc/{pid}/status").read_text()
    kilobytes = int(re.findall(r"VmRSS:\s+(\d+)", status)[0])
    return f"{kilobytes / 1024:.0f} MiB"


def run(folder: Path) -> None:
    with ExitStack() as stack:
        sites = []
        for count in (1000, 100_000):
            url = f"sqlite:///{folder}/{count}.db"
            links, cookie = stock(url, count)
            site = stack.enter_context(serving(url, MUSTER_RATE_LIMIT="off"))
            sites.append((count, site, int(site.url.rpartition(":")[2]), links, cookie))
        with httpx.stream("GET", f"{site.url}/r/{links[0]}") as response:
            (folder / "body").write_bytes(b"".join(response.iter_raw()))
        bare = stack.enter_context(baseline(folder / "body"))
        figures: dict[str, list[float]] = {}

        def note(name: str, value: float) -> None:
            figures.setdefault(name, []).append(value)

        # The servers take turns, so that a slow spell of the machine falls on all alike.
        for turn in range(ROUNDS):
            note("baseline, pages/s", per_second(bare, [request("/r/x")], 1000))
            note("baseline, ms", one_by_one(bare, [request("/r/x")] * 200)[0])
            for count, site, port, links, cookie in sites:
                views = [request(f"/r/{link}") for link in links]
                if not turn:
                    note(f"{count:,} stored: first views, pages/s", per_second(port, views, 1000))
                note(f"{count:,} stored: share page, pages/s", per_second(port, views, 1000))
                fresh = links[turn * 40 : turn * 40 + 40]
                for kind, some in (("edit", fresh[:30]), ("edit with every part", fresh[30:])):
                    times = one_by_one(port, edits(site.url, some, cookie, kind == "edit"))
                    note(f"{count:,} stored: {kind}, ms", times[0])
                    note(f"{count:,} stored: {kind}, median bytes", times[1])
        middle = {name: statistics.median(values) for name, values in figures.items()}
        for name, value in middle.items():
            base = middle.get(f"baseline, {name.rpartition(', ')[2]}")
            print(f"{name:<52}{value:>10,.2f}", f"  {value / base:.2f} × baseline" if base else "")
        print("memory after those:", memory(site.pid))
        extras(site.url, links)
        print("memory after PDFs too:", memory(site.pid))


def extras(url: str, links: list[str]) -> None:
    with httpx.Client(base_url=url) as client:
        times = [client.get(f"/r/{link}/cards.pdf").elapsed.total_seconds() for link in links[-21:]]
    print(f"a PDF of a new roster: {statistics.median(times[1:]):.3f} s")
