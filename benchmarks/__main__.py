"""`make bench`, or `make bench ARGS=cold_load` for one part. docs/speed.md has the figures."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

for part in sys.argv[1:] or ["site", "cold_load", "odds"]:
    # In the project's folder, as the system's temporary one may be in memory.
    with TemporaryDirectory(dir=".", prefix=".bench-") as folder:
        import_module(f"benchmarks.{part}").run(Path(folder).resolve())
