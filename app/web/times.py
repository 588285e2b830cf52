"""A moment as a page shows it."""

from datetime import UTC, datetime

from markupsafe import Markup


def local_time(moment: float) -> Markup:
    """It reads in UTC until times.js puts it in the reader's zone."""
    date = datetime.fromtimestamp(moment, UTC)
    words = f"{date.day} {date:%B %Y, %H:%M} UTC"
    return Markup('<time datetime="{}">{}</time>').format(date.isoformat(timespec="seconds"), words)
