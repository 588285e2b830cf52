"""Chats, copied pages, tables and numbered lists, turned into plain lines."""

import csv
import re
from itertools import pairwise, takewhile

from app.exchange.draft import Draft
from app.exchange.phrases import SEPARATOR
from app.packs.words import COMMON
from app.rules.names import key, listing

CHAT_STAMP = re.compile(
    r"""^\W{0,2}(?=.{0,14}\d:\d\d)[\d/.:,\s]{5,24}(?i:[ap]m)?(?:\]|\s-)\s[^:]{1,40}:\s  # WhatsApp
        | ^.{1,40}\s[—-]\s(?:\w+day|[\d/]{6,10}),?\s(?:at\s)?\d\d?:\d\d.{0,4}$  # Discord""",
    re.VERBOSE,
)
NOT_OF_THE_LIST = re.compile(
    r'(?i)\W*(?:created with|exported with|https?://|sep=."?$|total[\W\d]*(?:\d \w+)?$)'
)
"""A builder's footer, a link, a total, or Excel's hint at its delimiter."""
QUOTED_CELL = re.compile(
    r'([,;])"[^"]*\1[^"]*"(?:\1|$) | ^"[^"]*"([,;])\S | "([,;])" | ^\d+([,;])"', re.VERBOSE
)
"""What only a spreadsheet writes. A person's `Fixer,"Bilge"` is none of these."""
SHEET_NUMBER = re.compile(r"(?i)(?<![\w.])\d(?:[.,]\d+)?e[+-]?\d\d?\b|(?<![\w.])\d+\.0+\b")
"""A number as a spreadsheet may write it: 1.00E+01 or 3.0."""
FIGURE = re.compile(r'[\d.,/]+\s*(?:["+]|mm)?')
COUNT = re.compile(r"(?i)[x×]?\s*(\d+)(?:,0+)?\s*[x×]?")
NUMBER_FIRST = re.compile(r"\s*(?!20\d\d)\(?(\d{1,3})(?:[:,;]|\s+[-–—|]\s|\s)\s*+(?![x×]\s)(.+)")
HEADINGS = {
    "count": ("qty", "quantity", "count", "amount"),
    "number": ("#", "no", "number"),
    "operative": ("operative", "operatives", "operativetype", "model", "unit"),
    "name": ("name", "nickname", "customname"),
    "kind": ("type", "role"),
    "other": ("weapon", "weapons", "loadout", "wargear", "notes", "apl", "move", "save", "wounds"),
}
COLUMN = {heading: column for column, headings in HEADINGS.items() for heading in headings}


def plain_lines(lines: list[str], assumed: list[str]) -> list[str]:
    """`assumed` is told of anything that is left out."""
    lines = [CHAT_STAMP.sub("", line) for line in lines if not NOT_OF_THE_LIST.match(line)]
    lines = [SHEET_NUMBER.sub(as_digits, line) for line in lines if line.strip()]
    if cards := from_datacards(lines):
        assumed.append("Only the operatives, their names and weapons were read from this page.")
        return cards
    if quoted := next(filter(None, map(QUOTED_CELL.search, lines)), None):
        lines = ["\t".join(cells(line, "".join(quoted.groups("")))) for line in lines]
    elif len(lines) > 1 and all(re.fullmatch(r'"[^"]*"', line.strip()) for line in lines):
        lines = [line.strip()[1:-1] for line in lines]
    lines = ["\t".join(cells(s.strip("| "), "|")) if s[:1] == "|" else s for s in lines]
    for place, line in enumerate(lines[:6]):
        for delimiter in "\t;,|":
            headings = cells(line, delimiter)
            columns = [COLUMN.get(key(h).rstrip("0123456789") or h, "") for h in headings]
            if sum(map(bool, columns)) > 1 and {"operative", "name", "kind"} & set(columns):
                rows = [cells(row, delimiter) for row in lines[place + 1 :]]
                return lines[:place] + from_table(headings, columns, rows, assumed)
    return lines


def as_digits(number: re.Match[str]) -> str:
    value = float(number[0].replace(",", "."))
    return str(int(value)) if value.is_integer() else number[0]


def cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def from_datacards(lines: list[str]) -> list[str]:
    """KTDash's page, where each card has "1. Name", a type, "A 2", and a table of weapons."""
    bare = [line.strip() for line in lines]
    stats = [n for n, line in enumerate(bare) if n > 1 and re.fullmatch(r"A(PL)? ?\d", line)]
    above = bare[: stats[0]] if stats else []
    found = above[: above.index("by")][-2:] if "by" in above else []
    for start, end in pairwise([*stats, len(lines)]):
        numbered = re.fullmatch(r"\d+\. (.*)", bare[start - 2])
        name = f" “{numbered[1]}”" if numbered else ""
        table = list(takewhile(lambda row: row.strip() != "Abilities", lines[start:end]))
        # A weapon's row has a gap where its icon was, or else is the one above a profile or ATK.
        rows = [row for row in table if row[0].isspace()]
        rows = rows or [row for row, below in pairwise(table) if below.strip().isdecimal()]
        weapons = ", ".join(row.partition("(")[0].strip() for row in rows)
        found.append(f"{bare[start - 1]}{name}: {weapons}")
    return found


def from_table(
    headings: list[str], columns: list[str], rows: list[list[str]], assumed: list[str]
) -> list[str]:
    """Headings only say which figures are counts and which words are names. No word is dropped."""
    if "number" in columns and "count" not in columns:
        place = columns.index("number")
        numbers = [row[place] for row in rows if row[place:] and row[place].isdecimal()]
        if numbers != [str(number + 1) for number in range(len(numbers))]:
            columns[place] = "count"
    lines, left_out = [], []
    for row in rows:
        if len(row) < 2 or ":" in row[0] or key(row[0]) in COMMON.labels["equipment"]:
            lines.append(", ".join(row))  # It is a line below the table.
            continue
        under: dict[str, list[str]] = {column: [] for column in HEADINGS}
        for cell, column, heading in zip(row, columns, headings, strict=False):
            if column == "count" and (count := COUNT.fullmatch(cell)):
                under[column].append(f"{count[1]}x")
            elif column not in ("name", "count") and FIGURE.fullmatch(cell):
                left_out += [] if column == "number" else [heading]
            elif key(cell):
                under[column if column in ("operative", "name", "kind") else "other"].append(cell)
        who = under["name"]
        if under["operative"]:
            who = [" ".join([*under["operative"], *(f"“{name}”" for name in under["name"])])]
        rest = [*who, *under["kind"], *under["other"], *row[len(columns) :]]
        lines.append(" ".join([*under["count"], "\t".join(rest)]))
    if left_out:
        assumed.append(f"Columns left out: {listing(dict.fromkeys(left_out))[:200].rstrip('.')}.")
    return lines


def without_numbering(draft: Draft, lines: list[str]) -> list[str]:
    """Takes off bare numbers that count the lines, not models."""
    found = {n: first for n, line in enumerate(lines) if (first := NUMBER_FIRST.fullmatch(line))}
    if is_numbering(draft, found):
        return [found[n][2] if n in found else line for n, line in enumerate(lines)]
    return lines


def is_numbering(draft: Draft, found: dict[int, re.Match[str]]) -> bool:
    """A long run may have gaps, and start again under a heading. A short one is asked about."""
    numbers = [int(first[1]) for first in found.values()]
    if sum(b == a + 1 for a, b in pairwise(numbers)) >= 4 and max(numbers) >= 5:
        steps = pairwise(zip(found, numbers, strict=True))
        rises = all(b > a or (b == 1 and here > above + 1) for (above, a), (here, b) in steps)
        return rises and numbers[0] == 1
    names = [SEPARATOR.split(first[2])[0].strip() for first in found.values()]
    plural = any(re.search(r"(?i)[^sui]s$|men$|yz$", name) for name in names[1:])
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)) or plural:
        return False
    options = {"numbering": "One of each: the lines are numbered", "counts": "That many of each"}
    text = ", ".join(first[0].strip() for first in found.values())
    return draft.ask("numbers", text, options, "numbering" if numbers[2:] else "counts") != "counts"
