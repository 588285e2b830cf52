"""Text as people type it, cut into lines and parts with their decoration taken off."""

import json
import re
from dataclasses import dataclass, replace

from app.rules.names import Refused, key

MAX_TEXT = 100_000
MAX_WORDS = 2500
MAX_LINES = 400
MAX_LINE = 1000
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

SPACES = re.compile(r"[^\S\n]+")
BULLET = re.compile(
    r"""^(?:
        [(\#]?\d{1,3}(?:[.):]|\s[-–—](?=\s)) | \#\d{1,3}(?=\s) | [a-z][.)](?=\s) | (?i:char)\d+:
        | \[[ xX]?\] | o\s | [^\w"“„'‘(\[×] | _
    )++""",
    re.VERBOSE,
)
COST = re.compile(r"(?i)[\[(]\s*[\d,]+\s*(?:pts?|points|EP|CP)\s*[\])]")
QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"|[“„]([^“”]*)[”“]')
SEPARATOR = re.compile(r"(?i)(\s(?:with|w/)\s|\sw/|\s[-+&]\s(?=\d)|\s[-+]\s|[–—:;,()\[\]|/·•\t])")
COUNT = re.compile(
    r"(?i)^(?:(\d+)\s?[x×*]\s?(?![v]\d)|[x×]\s?(\d+)\b|(\d+)\s)|(?:\s[x*]|×|^x)\s?(\d+)$|(?:\s|^)(\d+)\s?[x×]$"
)


@dataclass(frozen=True)
class Part:
    text: str
    after: str = ""
    """The separator before it."""
    count: int | None = None


@dataclass(frozen=True)
class Line:
    raw: str
    plain: str
    """Without bullets, numbering and costs."""
    parts: tuple[Part, ...]
    quoted: str


def raw_lines(text: str) -> list[str]:
    lines = [line for line in re.split(r"[\r\n]+", text.replace("\u200b", "")) if line.strip()]
    if len(text) > MAX_TEXT or len(re.findall(r"\w+", text)) > MAX_WORDS:
        raise Refused(f"That is too long for a list, which can have {MAX_WORDS:,} words.")
    if len(lines) > MAX_LINES or any(len(line) > MAX_LINE for line in lines):
        raise Refused(f"That is too long for a list: {MAX_LINES} lines of {MAX_LINE:,} characters.")
    return [line.strip().strip("\ufeff") for line in lines]


def unquoted(quote: re.Match[str]) -> str:
    inside = quote[1] if quote[1] is not None else quote[2]
    try:
        name: str = json.loads(f'"{inside}"')
        name.encode()
    except ValueError:
        return inside
    return name


def read_lines(lines: list[str]) -> list[Line]:
    if numbered_without_dots(lines):
        lines = [re.sub(r"^\d+\s", "", line) for line in lines]
    return [read_line(line) for line in lines]


def numbered_without_dots(lines: list[str]) -> bool:
    """Tells "1 Fixer, 2 Ogryn, 3 Sniper" from "1 Fixer, 2 Ogryns, 3 Snipers"."""
    found = [m for line in lines if (m := re.match(r"(\d{1,2})\s+(?![x×]\s)(.*)", line))]
    counts_up = len(found) > 2 and [int(m[1]) for m in found] == list(range(1, len(found) + 1))
    return counts_up and (len(found) > 4 or not key(found[1][2]).endswith("s"))


def read_line(raw: str) -> Line:
    raw = SPACES.sub(lambda run: "\t" if "\t" in run[0] else " ", raw)
    quote = QUOTED.search(raw)
    plain = f"{raw[: quote.start()]} , {raw[quote.end() :]}" if quote else raw
    plain = COST.sub("", BULLET.sub("", plain.replace("**", ""))).rstrip(" +*_#=-`")
    pieces = ["", *SEPARATOR.split(plain)]
    parts: list[Part] = []
    for separator, piece in zip(pieces[::2], pieces[1::2], strict=True):
        part = counted(Part(piece.strip(), separator.strip().lower()))
        if part.text.isdecimal() and part.after == "(":
            part = Part("", count=number(part.text))
        if key(part.text):
            parts.append(part)
        elif part.count is not None and parts:
            parts[-1] = replace(parts[-1], count=part.count)
    return Line(raw, plain.strip(" ,"), tuple(parts), unquoted(quote) if quote else "")


def counted(part: Part) -> Part:
    if not (found := COUNT.search(part.text)):
        return part
    text = part.text[: found.start()] + part.text[found.end() :]
    return Part(text.strip(), part.after, number(next(filter(None, found.groups()))))


def number(digits: str) -> int:
    return int(digits[:12])
