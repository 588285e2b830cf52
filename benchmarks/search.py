"""Searches over HTTP, and what building the index does to other requests."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tests.server import serving

QUERIES = [
    "Lethal 5+",
    "Heavy (Dash only)",
    "line of sight",
    "ceasless",
    "intercessor",
    "bolt pistol",
    "grenade",
    "just a scrach",
    "kommandos ploys",
    "s",
    "nothing has these wrods",
    "can an operative with a conceal order shoot while it is within control range",
]


def milliseconds(client: httpx.Client, path: str, **params: str) -> float:
    start = time.perf_counter()
    client.get(path, params=params).raise_for_status()
    return (time.perf_counter() - start) * 1000


def build_index(url: str) -> None:
    with (
        httpx.Client(base_url=url) as searcher,
        httpx.Client(base_url=url) as other,
        ThreadPoolExecutor(1) as thread,
    ):
        first = thread.submit(milliseconds, searcher, "/api/search", q="cover")
        meanwhile = [milliseconds(other, "/healthz")]
        while not first.done():
            meanwhile.append(milliseconds(other, "/healthz"))
    print(f"First search {first.result():.0f} ms, slowest other request {max(meanwhile):.0f} ms")


def run(folder: Path, rounds: int) -> None:
    with serving(f"sqlite:///{folder}/muster.db") as site:
        build_index(site.url)
        with httpx.Client(base_url=site.url, headers={"HX-Request": "true"}) as client:
            for path in ("/api/search", "/search"):
                times = {}
                for query in QUERIES:
                    tries = [
                        milliseconds(client, path, q=query, team="ratlings") for _ in range(rounds)
                    ]
                    times[query] = statistics.median(tries)
                slowest = max(times, key=times.__getitem__)
                print(
                    f"{path}: median {statistics.median(times.values()):.1f} ms,",
                    f"slowest {times[slowest]:.1f} ms ({slowest})",
                )
