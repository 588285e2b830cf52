"""The time that a PDF with eleven portraits takes, when nothing of it is cached."""

import statistics
import time
from pathlib import Path

import httpx

from benchmarks.imports import processor_seconds
from tests.factories import document
from tests.miniatures import miniature
from tests.server import serving

EQUIPMENT = ["Purloined Rations", "Lucky Round", "Mines", "Explosive Grenades"]
PRINTS = {
    "120 × 70 mm cards": {},
    "poker cards with backs": {"size": "poker", "backs": "true"},
    "black and white cards": {"ink": "bw"},
    "the compact sheet": {"layout": "sheet"},
}


def roster_with_portraits(client: httpx.Client, number: int) -> str:
    """The link of a new roster, whose names no other has."""
    roster = document(name=f"Team {number}", equipment=EQUIPMENT)
    for place, operative in enumerate(roster["operatives"]):
        operative["name"] = f"Trooper {number}-{place}"
    made = client.post("/api/rosters", json=roster).raise_for_status().json()
    key = {"Authorization": f"Bearer {made['key']}"}
    for place, operative in enumerate(made["roster"]["operatives"]):
        path = f"/api/rosters/{made['id']}/operatives/{operative['id']}/portrait"
        client.put(path, content=miniature(place), headers=key).raise_for_status()
    return str(made["id"])


def family_seconds(pid: int) -> float:
    """The processor time of the server and its children, of which Typst's process is one."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    children = [child for thread in threads for child in (thread / "children").read_text().split()]
    return sum(processor_seconds(int(each)) for each in (pid, *children))


def run(folder: Path, rounds: int) -> None:
    with (
        serving(f"sqlite:///{folder}/printing.db", MUSTER_RATE_LIMIT="off") as site,
        httpx.Client(base_url=site.url, timeout=60) as client,
    ):
        first, *links = [roster_with_portraits(client, number) for number in range(rounds + 1)]
        started = client.get(f"/r/{first}/cards.pdf").raise_for_status().elapsed
        print(f"the first PDF, which starts Typst: {started.total_seconds():.2f} s")
        for name, options in PRINTS.items():
            times, processor_times = [], []
            for link in links:
                time.sleep(0.5)  # Typst frees the last PDF's memory, which nobody waits for.
                before = family_seconds(site.pid)
                answer = client.get(f"/r/{link}/cards.pdf", params=options).raise_for_status()
                processor_times.append(family_seconds(site.pid) - before)
                times.append(answer.elapsed.total_seconds())
            print(
                f"{name}: {statistics.median(times):.2f} s, "
                f"{statistics.median(processor_times):.2f} s of processor time, "
                f"{len(answer.content) / 1000:.0f} kB"
            )
