"""The time and memory that it takes to refuse a costly file, through the page and the API."""

import os
import re
import statistics
from pathlib import Path

import httpx

from tests.exchange.bad_files import BAD_FILES, bad_file
from tests.server import serving

# The allocator then hands back large blocks at once, so one file's can't hide the next one's.
ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": "131072"}


def megabytes(pid: int, figure: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{figure}:\s+(\d+)", status)[0]) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(client: httpx.Client, pid: int, request: httpx.Request) -> tuple[float, float]:
    """The server's processor time, and how far its memory rose at its peak."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # Resets the peak.
    start, before = processor_seconds(pid), megabytes(pid, "VmRSS")
    answer = client.send(request)
    assert answer.is_client_error, answer.status_code
    return processor_seconds(pid) - start, megabytes(pid, "VmHWM") - before


def run(folder: Path, rounds: int) -> None:
    with (
        serving(f"sqlite:///{folder}/imports.db", MUSTER_RATE_LIMIT="off", **ALLOCATOR) as site,
        httpx.Client(base_url=site.url, timeout=60) as client,
    ):
        client.post("/import", data={"text": "Nobody"})  # Loads every team, and the page.
        print(f"{'':<28}{'/api/import':>18}{'/import':>18}{'pasted':>18}")
        for name in BAD_FILES:
            data, row = bad_file(name), f"{name:<28}"
            for request in (
                client.build_request("POST", "/api/import", content=data),
                client.build_request("POST", "/import", files={"file": data}),
                client.build_request("POST", "/import", files={"text": (None, data)}),
            ):
                results = [measure(client, site.pid, request) for _ in range(rounds)]
                seconds, peaks = zip(*results, strict=True)
                row += f"{statistics.median(seconds):>9.2f} s{max(0, *peaks):>4.0f} MB"
            print(row, flush=True)
