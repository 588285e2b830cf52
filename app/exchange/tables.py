"""Lists that were saved from a spreadsheet or written as a table, turned into plain lines."""

import csv
import re

from app.exchange.body import LABELS
from app.rules.names import key, listing

QUOTED_CELL = re.compile(
    r'([,;])"[^"]*\1[^"]*"(?:\1|$) | ^"[^"]*"([,;])\S | "([,;])" | ^\d+([,;])"', re.VERBOSE
)
"""What only a spreadsheet writes. A person's `Fixer,"Bilge"` is none of these."""
FIGURE = re.compile(r'[\d.,/]+\s*(?:["+]|mm)?')
COUNT = re.compile(r"(?i)[x×]?\s*(\d+)(?:[.,]0+)?\s*[x×]?")
HEADINGS = {
    "count": ("qty", "quantity", "count", "amount"),
    "number": ("#", "no", "number"),
    "operative": ("operative", "operatives", "operativetype", "model", "unit"),
    "name": ("name", "nickname", "customname"),
    "kind": ("type", "role"),
    "other": ("weapon", "weapons", "loadout", "wargear", "notes", "apl", "move", "save", "wounds"),
}
COLUMN = {heading: column for column, headings in HEADINGS.items() for heading in headings}


def without_tables(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines, and a word on any columns of figures that were left out."""
    lines = [line for line in lines if not re.fullmatch(r'"?sep=."?', line)]  # Excel's hint.
    if quoted := next(filter(None, map(QUOTED_CELL.search, lines)), None):
        lines = ["\t".join(cells(line, "".join(quoted.groups("")))) for line in lines]
    elif len(lines) > 1 and all(re.fullmatch(r'"[^"]*"', line.strip()) for line in lines):
        lines = [line.strip()[1:-1] for line in lines]
    lines = ["\t".join(cells(m[1], "|")) if (m := piped(line)) else line for line in lines]
    for place, line in enumerate(lines[:6]):
        for delimiter in "\t;,":
            if (table := Table(line, delimiter, lines[place + 1 :])).has_headings:
                rows = [table.as_line(row) for row in lines[place + 1 :]]
                said = f"Columns left out: {listing(table.left_out)[:200].rstrip('.')}."
                return [*lines[:place], *rows], [said] if table.left_out else []
    return lines, []


def piped(line: str) -> re.Match[str] | None:
    return re.fullmatch(r"\s*\|(.*)\|\s*", line)


def cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


class Table:
    """Headings only say which figures are counts and which words are names. No word is dropped."""

    def __init__(self, first: str, delimiter: str, rows: list[str]) -> None:
        self.delimiter, self.headings = delimiter, cells(first, delimiter)
        self.columns = [COLUMN.get(key(h).rstrip("0123456789") or h, "") for h in self.headings]
        self.left_out: dict[str, None] = {}
        known = [column for column in self.columns if column]
        self.has_headings = len(known) > 1 and bool({"operative", "name", "kind"} & set(known))
        if self.has_headings and "number" in known and "count" not in known:
            place = self.columns.index("number")
            found = (cell for row in rows for cell in cells(row, delimiter)[place : place + 1])
            numbers = [int(cell[:9]) for cell in found if cell.isdecimal()]
            if numbers != list(range(1, len(numbers) + 1)):
                self.columns[place] = "count"

    def as_line(self, row: str) -> str:
        found = cells(row, self.delimiter)
        if len(found) < 2 or ":" in found[0] or key(found[0]) in LABELS:
            return row  # It is a line below the table, such as its equipment.
        under: dict[str, list[str]] = {column: [] for column in HEADINGS}
        for cell, column, heading in zip(found, self.columns, self.headings, strict=False):
            if column == "count" and (count := COUNT.fullmatch(cell)):
                under[column].append(f"{count[1]}x")
            elif column != "name" and FIGURE.fullmatch(cell):
                self.left_out |= {} if column == "number" else {heading: None}
            elif key(cell):
                under[column if column in ("operative", "name", "kind") else "other"].append(cell)
        who = under["name"]
        if under["operative"]:
            who = [" ".join([*under["operative"], *(f"“{name}”" for name in under["name"])])]
        rest = [*who, *under["kind"], *under["other"], *found[len(self.columns) :]]
        return " ".join([*under["count"], "\t".join(rest)])
