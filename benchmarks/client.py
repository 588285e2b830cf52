"""An HTTP client light enough that the server, not the client, is what gets measured."""

import asyncio
import re
import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice


def request(path: str, form: str = "", cookie: str = "", has: str = "") -> bytes:
    lines = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", "Host: bench", "Accept-Encoding: gzip"]
    if form:
        lines += ["Content-Type: application/x-www-form-urlencoded", "HX-Request: true"]
        lines += [f"Content-Length: {len(form)}", f"Cookie: {cookie}", f"Muster-Has: {has}"]
    return "\r\n".join([*lines, "", form]).encode()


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
