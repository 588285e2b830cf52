"""Handing a job of `typst_worker` to the process that runs Typst."""

from functools import partial
from importlib import import_module
from typing import Any

from app.printing.child_process import ChildProcess


def call_worker(function: str, *arguments: object) -> Any:
    """Runs in the child. It goes by name because importing `typst_worker` loads Typst."""
    return getattr(import_module("app.printing.typst_worker"), function)(*arguments)


typst_process = ChildProcess(tidy_up=partial(call_worker, "free_layouts"))


def run_job(function: str, *arguments: object) -> Any:
    return typst_process.run(partial(call_worker, function, *arguments))
