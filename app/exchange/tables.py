"""Lists that were saved from a spreadsheet or written as a table, turned into plain lines."""

import csv
import re
from collections.abc import Iterator

from app.rules.names import Refused, key, listing

QUOTED_CELL = re.compile(r'[^\s\\]([,;])"|^"[^"]*"([,;])\S')
HEADINGS = {
    "count": ("qty", "quantity", "count", "number", "amount"),
    "type": ("operative", "operatives", "type", "operativetype", "model", "unit"),
    "name": ("name", "nickname", "customname"),
    "more": ("weapon", "weapons", "loadout", "wargear", "ranged", "melee", "options", "equipment"),
    "": ("apl", "move", "save", "wounds", "w", "base", "points", "role", "no", "notes", "painted"),
}
COLUMN = {heading: column for column, headings in HEADINGS.items() for heading in headings}


def without_tables(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines, and a word on each table column that was left out."""
    lines = [line for line in lines if not re.fullmatch(r'"?sep=."?', line)]  # Excel's hint.
    if delimiter := next((m[1] or m[2] for m in map(QUOTED_CELL.search, lines) if m), None):
        lines = ["\t".join(cells(line, delimiter)) for line in lines]
    elif len(lines) > 1 and all(re.fullmatch(r'"[^"]*"', line.strip()) for line in lines):
        lines = [line.strip()[1:-1] for line in lines]
    lines = ["\t".join(cells(m[1], "|")) if (m := piped(line)) else line for line in lines]
    for place, line in enumerate(lines[:6]):
        for delimiter in "\t;,":
            headings = cells(line, delimiter)
            if columns := columns_of(headings):
                rows = [as_line(row, delimiter, columns) for row in lines[place + 1 :]]
                unused = [h for h, c in zip(headings, columns, strict=True) if key(h) and not c]
                said = [f"Columns left out: {listing(unused)[:200]}."] if unused else []
                return [*lines[:place], *rows], said
    return lines, []


def piped(line: str) -> re.Match[str] | None:
    return re.fullmatch(r"\s*\|(.*)\|\s*", line)


def cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def columns_of(headings: list[str]) -> list[str]:
    """What each column holds, or nothing if this is no row of headings."""
    if sum(heading == "#" or key(heading) in COLUMN for heading in headings) < 2:
        return []
    columns = [COLUMN.get(key(heading), "") for heading in headings]
    if "type" not in columns:
        columns = ["type" if column == "name" else column for column in columns]
    return columns if "type" in columns else []


def as_line(row: str, delimiter: str, columns: list[str]) -> str:
    found = cells(row, delimiter)

    def under(wanted: str) -> Iterator[str]:
        return (cell for cell, c in zip(found, columns, strict=False) if key(cell) and c == wanted)

    if len(found) < 2 or not any(under("type")) or ":" in found[0]:
        return row  # It is a line below the table, such as its equipment.
    who = " ".join(
        [*map(times, under("count")), *under("type"), *(f"“{name}”" for name in under("name"))]
    )
    return "\t".join([who, *under("more"), *found[len(columns) :]])


def times(cell: str) -> str:
    if not (count := re.fullmatch(r"(?i)[x×]?\s*(\d+)(?:[.,]0+)?\s*[x×]?", cell)):
        raise Refused(f"“{cell[:40]}” stands in the table's column of counts. Give a whole number.")
    return f"{count[1]}x"
