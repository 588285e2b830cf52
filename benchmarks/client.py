"""An HTTP client light enough that the server, not the client, is what gets measured."""

import asyncio
import json
import re
import secrets
import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

import httpx

HEADERS = "Host: bench\r\nAccept-Encoding: gzip\r\n"


def view(path: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\n{HEADERS}\r\n".encode()


def tap(path: str, edit: dict[str, object], cookie: str) -> bytes:
    """An edit as the outbox sends it."""
    fields = {"id": (None, secrets.token_hex(8)), "edit": (None, json.dumps(edit))}
    form = httpx.Request(
        "POST", path, files=fields, headers={"Cookie": cookie, "HX-Request": "true"}
    )
    headers = "".join(f"{name}: {value}\r\n" for name, value in form.headers.items())
    return f"POST {path} HTTP/1.1\r\n{HEADERS}{headers}\r\n".encode() + form.read()


async def send(port: int, requests: Iterator[bytes]) -> list[tuple[float, int]]:
    """Each answer's time and body size, over one connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    answers = []
    for each in requests:
        start = time.perf_counter()
        writer.write(each)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        if not length or not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(head.decode())
        await reader.readexactly(int(length[1]))
        answers.append((time.perf_counter() - start, int(length[1])))
    writer.close()
    return answers


def per_second(port: int, requests: Sequence[bytes], count: int, connections: int = 8) -> float:
    async def together() -> None:
        queue = islice(cycle(requests), count)
        await asyncio.gather(*(send(port, queue) for _ in range(connections)))

    start = time.perf_counter()
    asyncio.run(together())
    return count / (time.perf_counter() - start)


def one_by_one(port: int, requests: Sequence[bytes]) -> tuple[float, float]:
    """The median time in milliseconds, and the median size of a body."""
    times, sizes = zip(*asyncio.run(send(port, iter(requests))), strict=True)
    return statistics.median(times) * 1000, statistics.median(sizes)
