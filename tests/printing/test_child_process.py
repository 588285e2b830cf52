import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from app.printing import child_process
from app.printing.child_process import ChildProcess, NoAnswer

SERVER = """
import os, sys
from app.main import create_app
from app.printing.characters import unprintable
from app.printing.typst_jobs import typst_process
unprintable("é")
print("typst" in sys.modules, flush=True)
sys.stdin.read()
"""


@pytest.fixture
def child():
    child = ChildProcess(tidy_up=os.getpid)
    yield child
    child.stop()


def test_one_process_does_job_after_job(child):
    assert child.run(os.getpid) == child.run(os.getpid) != os.getpid()


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_killed_or_stopped_process_is_replaced(child, fault, monkeypatch):
    monkeypatch.setattr(child_process, "TIME_LIMIT_SECONDS", 4)
    first = child.run(os.getpid)
    os.kill(first, fault)
    assert child.run(os.getpid) != first


def test_a_job_that_never_ends_is_given_up(child, monkeypatch):
    monkeypatch.setattr(child_process, "TIME_LIMIT_SECONDS", 0.1)
    with pytest.raises(NoAnswer):
        child.run(partial(time.sleep, 600))


def test_an_idle_process_ends_even_if_it_is_stopped(child, monkeypatch):
    monkeypatch.setattr(child_process, "IDLE_SECONDS", 0.5)
    os.kill(child.run(os.getpid), signal.SIGSTOP)
    (process,) = child.processes
    child.idle_timer.join()
    assert process.exitcode == -signal.SIGKILL


def test_typst_is_not_loaded_by_the_server_and_does_not_outlive_it():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", SERVER], **pipes) as server:
        assert server.stdout.readline() == b"False\n"
        server.kill()
        # The child shares the server's output, which ends only when both have.
        assert server.communicate(timeout=30)[0] == b""


def test_the_commands_script_brings_none_of_the_site_into_a_child():
    code = "import sys, app.__main__; assert 'app.main' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
