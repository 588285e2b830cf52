"""`make bench`, or `make bench ARGS=taps` for one part. docs/speed.md has the figures."""

from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

PARTS = ["taps", "first_visit", "site", "printing", "tables", "odds", "search", "imports", "disk"]

parser = ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
parser.add_argument("--rounds", type=int, default=5, help="how often to repeat each measurement")
options = parser.parse_args()

for part in options.parts:
    print(f"\n{part}")
    # In the project's folder, as the system's temporary one may be in memory.
    with TemporaryDirectory(dir=".", prefix=".bench-") as folder:
        import_module(f"benchmarks.{part}").run(Path(folder).resolve(), options.rounds)
