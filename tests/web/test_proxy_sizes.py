"""A proxy that is set up as the manual says lets through all that Muster takes."""

import math
import re
from pathlib import Path

from app.web import guards

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_the_manual_gives_each_body_limit_rounded_up():
    table = HOSTING.read_text().partition("| Path | Allow (MiB) |")[2].partition("\n\n")[0]
    allowed = [int(size) for size in re.findall(r"\| (\d+) \|", table)]
    limits = (guards.DOWNLOAD_LIMIT, guards.PHOTO_LIMIT, guards.IMPORT_LIMIT, guards.USUAL_LIMIT)
    assert allowed == [math.ceil(limit.size / 1024**2) for limit in limits]
