"""A child process that is started when there is work, and ended when there has been none."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import TypeVar

IDLE_SECONDS = 15
TIME_LIMIT_SECONDS = 15
ATTEMPTS = 2

Result = TypeVar("Result")


class NoAnswer(Exception):
    """The job outlasted the time limit or lost its process, on every attempt."""


class ChildProcess:
    """Runs one job at a time, and `tidy_up` after each, which nobody waits for.

    Jobs and their results must be small: the pool waits for ever for the rest of a message whose
    process died partway through it.
    """

    def __init__(self, tidy_up: Callable[[], None]) -> None:
        self.tidy_up = tidy_up
        self.lock = threading.RLock()
        self.pool: ProcessPoolExecutor | None = None
        self.processes: set[BaseProcess] = set()
        self.idle_timer = threading.Timer(IDLE_SECONDS, self.stop)

    def run(self, job: Callable[[], Result]) -> Result:
        with self.lock:
            self.idle_timer.cancel()
            for _ in range(ATTEMPTS):
                try:
                    return self.attempt(job)
                except (BrokenExecutor, TimeoutError):
                    self.stop()
            raise NoAnswer

    def attempt(self, job: Callable[[], Result]) -> Result:
        pool = self.pool or self.start()
        future = pool.submit(job)
        try:
            return future.result(TIME_LIMIT_SECONDS)
        finally:
            with suppress(BrokenExecutor):
                pool.submit(self.tidy_up)
            self.idle_timer = threading.Timer(IDLE_SECONDS, self.stop)
            self.idle_timer.daemon = True
            self.idle_timer.start()

    def start(self) -> ProcessPoolExecutor:
        others = set(multiprocessing.active_children())
        self.pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent)
        self.pool.submit(os.getpid)  # A pool starts its process at its first job.
        self.processes = set(multiprocessing.active_children()) - others
        return self.pool

    def stop(self) -> None:
        """The process is killed, since one that is stuck would never answer a request to end."""
        with self.lock:
            self.idle_timer.cancel()
            for process in self.processes:
                process.kill()
            if self.pool:
                self.pool.shutdown()
            self.pool, self.processes = None, set()


def end_with_parent() -> None:
    """Runs in the child, which would otherwise wait for ever for a killed parent's next job."""

    def watch(parent: BaseProcess) -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    threading.Thread(target=watch, args=[multiprocessing.parent_process()], daemon=True).start()
