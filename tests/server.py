"""A real `muster serve` on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

MUSTER = Path(sys.executable).with_name("muster")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(database_url, **settings):
    inherited = {name: value for name, value in os.environ.items() if "MUSTER_" not in name}
    return inherited | {"MUSTER_DATABASE_URL": database_url} | settings


@contextmanager
def serving(database_url, *args, port=None, command=(MUSTER,), log=None, cwd=None, **settings):
    """Yields the process, with the site's address as its `url`."""
    port = port or free_port()
    process = subprocess.Popen(
        [*command, "serve", "--port", str(port), *args],
        env=environment(database_url, **settings),
        stdout=log or subprocess.DEVNULL,
        stderr=log or subprocess.DEVNULL,
        cwd=cwd,
    )
    process.url = f"http://127.0.0.1:{port}"
    try:
        wait_until_ready(process)
        yield process
    finally:
        process.terminate()
        process.wait(30)


def wait_until_ready(process):
    with httpx.Client(verify=False) as client:
        for _ in range(1800):
            assert process.poll() is None, "the server stopped"
            with suppress(httpx.TransportError):
                if client.get(f"{process.url}/healthz").status_code == 200:
                    return
            time.sleep(0.05)
    raise TimeoutError("the server never became ready")
