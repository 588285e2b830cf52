"""One worker at an event: 50 tables, whose 100 phones poll as the page does and tap all along."""

import asyncio
import html
import random
import re
import statistics
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import httpx

from benchmarks.client import HEADERS, tap
from benchmarks.imports import megabytes, processor_seconds
from tests.server import serving

TABLES = 50
EVENTS_SO_FAR = 100
"""Each game is about half played when the clock starts."""
SECONDS_A_ROUND = 12
SECONDS_BETWEEN_TAPS = (3.0, 5.0)
POLL_DELAY = 1.0
"""As in static/region.js."""
TARGET_MS = 100
GZIP_FORMAT = 16 + zlib.MAX_WBITS
BYTES_TO_POLL_ADDRESS = 2000
"""No more of an answer is unpacked, as the phones share the worker's machine."""

Times = dict[str, list[float]]


@dataclass
class Phone:
    link: str
    key: str
    operatives: int
    poll_address: str = ""
    taps_on: Counter[tuple[str, int]] = field(default_factory=Counter)

    @property
    def cookie(self) -> str:
        return f"muster_key={self.key}"

    def some_edit(self, dice: random.Random) -> dict[str, object]:
        """Each changes its figure, so each is news to the opponent."""
        figure = dice.choice(("wounds", "engaged", "ready", "cp"))
        operative = 0 if figure == "cp" else dice.randrange(self.operatives)
        self.taps_on[figure, operative] += 1
        taps = self.taps_on[figure, operative]
        edits: dict[str, dict[str, object]] = {
            "wounds": {"type": "set_wounds", "operative": operative, "wounds": taps % 3},
            "engaged": {"type": "set_operative", "operative": operative, "engaged": taps % 2 == 1},
            "ready": {"type": "set_operative", "operative": operative, "ready": taps % 2 == 0},
            "cp": {"type": "set_count", "what": "cp", "value": taps % 6},
        }
        return edits[figure]

    def poll(self) -> bytes:
        address = self.poll_address or f"/g/{self.link}"
        headers = f"{HEADERS}Cookie: {self.cookie}\r\nHX-Request: true\r\n"
        return f"GET {address} HTTP/1.1\r\n{headers}\r\n".encode()


def post(client: httpx.Client, key: str, path: str, **body: object) -> httpx.Response:
    answer = client.post(path, json=body, headers={"Authorization": f"Bearer {key}"})
    return answer.raise_for_status()


def sit_down(client: httpx.Client, team: str, invitation: str | None) -> Phone:
    """A new owner starts a game with a ready-made team."""
    client.cookies.clear()
    editor = client.post("/rosters", data={"team": team, "start": "ready-made"})
    roster, key = editor.headers["location"].split("/")[2], editor.cookies["muster_key"]
    joining = {"invite": invitation} if invitation else {}
    game = post(client, key, "/api/games", roster=roster, **joining).json()
    return Phone(game["id"], key, len(game["operatives"]))


def set_tables(url: str) -> Iterator[Phone]:
    dice = random.Random(1)
    with httpx.Client(base_url=url, timeout=60) as client:
        teams = cycle(team["id"] for team in client.get("/api/teams").json())
        for _ in range(TABLES):
            host = sit_down(client, next(teams), None)
            invitation = post(client, host.key, f"/api/games/{host.link}/invite").json()["invite"]
            for phone in (host, sit_down(client, next(teams), invitation)):
                events = f"/api/games/{phone.link}/events"
                for number in range(EVENTS_SO_FAR):
                    post(client, phone.key, events, id=number, **phone.some_edit(dice))
                yield phone


async def read_answer(reader: asyncio.StreamReader) -> str:
    """The start of the live region, or nothing if the answer is that nothing has changed."""
    head = await reader.readuntil(b"\r\n\r\n")
    if head.startswith(b"HTTP/1.1 204"):
        return ""
    length = re.search(rb"content-length: (\d+)", head)
    if not length or not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(head.decode())
    body = await reader.readexactly(int(length[1]))
    start = zlib.decompressobj(GZIP_FORMAT).decompress(body, BYTES_TO_POLL_ADDRESS)
    return start.decode(errors="ignore")


async def play(phone: Phone, port: int, seconds: float, times: Times) -> None:
    """A tap's time counts from when it was due, so it includes any wait for a slow poll."""
    dice = random.Random(phone.link)
    end = time.perf_counter() + seconds
    next_poll = time.perf_counter() + dice.uniform(0, POLL_DELAY)
    next_tap = time.perf_counter() + dice.uniform(0, max(SECONDS_BETWEEN_TAPS))
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while (due := min(next_tap, next_poll)) < end:
        await asyncio.sleep(due - time.perf_counter())
        is_tap = due == next_tap
        if is_tap:
            writer.write(tap(f"/g/{phone.link}", phone.some_edit(dice), phone.cookie))
            next_tap += dice.uniform(*SECONDS_BETWEEN_TAPS)
        else:
            writer.write(phone.poll())
        region = await read_answer(reader)
        kind = "Taps" if is_tap else "Changed polls" if region else "Unchanged polls"
        times[kind].append((time.perf_counter() - due) * 1000)
        next_poll = time.perf_counter() + POLL_DELAY
        if region:
            phone.poll_address = html.unescape(region.split('data-poll="')[1].split('"')[0])
    writer.close()


async def play_together(phones: list[Phone], port: int, seconds: float) -> Times:
    times: Times = defaultdict(list)
    await asyncio.gather(*(play(phone, port, seconds, times) for phone in phones))
    return times


def run(folder: Path, rounds: int) -> None:
    with serving(f"sqlite:///{folder}/muster.db") as site:
        phones, port = list(set_tables(site.url)), httpx.URL(site.url).port or 80
        asyncio.run(play_together(phones, port, SECONDS_A_ROUND))  # Every page is opened once.
        seconds, used_before = rounds * SECONDS_A_ROUND, processor_seconds(site.pid)
        phones_used_before = time.process_time()
        times = asyncio.run(play_together(phones, port, seconds))
        used = processor_seconds(site.pid) - used_before
        phones_used = time.process_time() - phones_used_before
        memory = megabytes(site.pid, "VmRSS")
    for kind, each in sorted(times.items()):
        slow = statistics.quantiles(each, n=20)[-1]
        print(
            f"{kind}: {len(each) / seconds:.0f} a second, median {statistics.median(each):.1f} ms,",
            f"95th percentile {slow:.1f} ms" + (f" (target {TARGET_MS})" if kind == "Taps" else ""),
        )
    print(f"The worker used {used / seconds:.0%} of one core, and {memory:.0f} MB")
    print(f"The phones used {phones_used / seconds:.0%} of one core")
