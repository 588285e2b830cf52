"""How long other requests wait while one worker solves costly fights back to back."""

import asyncio
import statistics
import threading
from itertools import product
from pathlib import Path

import httpx

from app.odds.fighter import MOST_DICE
from benchmarks.client import send, view
from benchmarks.site import stock
from tests.server import serving

REQUESTS = 100


def solve_fights(url: str, started: threading.Event, finished: threading.Event) -> None:
    """Each has other damage, so that no cache answers it."""
    with httpx.Client(base_url=url, timeout=60) as client:
        for normal, critical in product(range(8, 31), repeat=2):
            weapon = {"normal_damage": normal, "critical_damage": critical}
            fighter = {"attacks": MOST_DICE, "hit": 3, "wounds": 59} | weapon
            pair = {"attacker": fighter, "defender": fighter}
            client.post("/api/odds/fight", json=pair).raise_for_status()
            started.set()
            if finished.is_set():
                return


def waits(port: int, links: list[str]) -> str:
    answers = asyncio.run(send(port, (view(f"/r/{link}") for link in links)))
    times = [1000 * seconds for seconds, _ in answers]
    return f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"


def report_stall(folder: Path) -> None:
    database = f"sqlite:///{folder}/odds.db"
    links, _ = stock(database, 1000)
    with serving(database, MUSTER_RATE_LIMIT="off") as server:
        port = httpx.URL(server.url).port
        started, finished = threading.Event(), threading.Event()
        solver = threading.Thread(target=solve_fights, args=(server.url, started, finished))
        waits(port, links[-REQUESTS:])  # To load the team and the templates.
        print("A share page, alone:", waits(port, links[:REQUESTS]))
        solver.start()
        started.wait(60)
        print("A share page, beside costly fights:", waits(port, links[REQUESTS : 2 * REQUESTS]))
        finished.set()
        solver.join()
