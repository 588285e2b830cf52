"""Text as people type it, cut into lines and parts with their decoration taken off."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import pairwise

from app.rules.errors import Refused
from app.rules.names import key

MAX_TEXT = 100_000
MAX_WORDS = 2500
MAX_LINES = 400
MAX_LINE = 1000
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

NO_YEAR = r"(?!20\d\d\b)"
CHAT_STAMP = re.compile(
    r"^\W{0,2}(?=.{0,14}\d:\d\d)[\d/.:, \u202f]{9,24}(?i:[ap]m)?(?:\]| -) [^:]{1,40}: "
)
"""What WhatsApp puts before each copied message: "[12/03/2026, 19:04:15] Dave: "."""
SPACES = re.compile(r"[^\S\n]+")
BULLET = re.compile(
    r"""^(?:
        \#?\d{1,3}[.)] | \d\ufe0f?\u20e3 | \#\d{1,3}(?=\s) | [a-z][.)](?=\s) | (?i:char)\d+:
        | \[[ xX]?\] | o\s | [^\w"“„'‘(\[×] | _
    )++""",
    re.VERBOSE,
)
LEADING_NUMBER = re.compile(
    rf"{NO_YEAR}(?:\((\d+)\)|(\d+)(?:[:,;]|\s+[-–—|](?=\s)|(?=\s)))\s*+(?![x×]\s)(.+)", re.I
)
COST = re.compile(r"(?i)[\[(]\s*[\d,]+\s*(?:pts?|points|EP|CP)\s*[\])]")
SOME_WITH = re.compile(r"(?i)(?<=[(\[,;:–—-]) ?(\d+x?|one|two|three) (?:with |w/)(?!the )")
"""As in "4 Voidsmen (1 with rotor cannon)"."""
OF_THEM = " of them "
QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"|[“„]([^“”]*)[”“]' r"|(?<!\S)['‘]([^,;]+?)['’](?!\w)")
SEPARATOR = re.compile(
    r"(?i)(\s(?:with|w/)\s|\sw/|\s[-+&]\s(?=\d)|\s[-+]\s|[–—:;,()\[\]|·•\t]|(?<!pistol)/|/(?!shield))"
)
COUNT = re.compile(
    rf"(?i)^(?:(\d+)\s?[x×*]\s?(?![v]\d)|[x×]\s?(\d+)\b|{NO_YEAR}(\d+)\s)|"
    r"(?:\s[x*]|×|^x|(?<=[a-z]{3})x(?=\d))\s?(\d+)$|(?:\s|^)(\d+)\s?[x×]$"
)


@dataclass(frozen=True)
class Part:
    text: str
    after: str = ""
    """The separator before it."""
    count: int | None = None
    trailing: bool = False
    """The count came after the text, where it can be meant for the whole line."""
    of_them: bool = False
    """The count is of the operatives that carry this."""


@dataclass(frozen=True)
class Line:
    raw: str
    plain: str
    """Without bullets, numbering and costs."""
    parts: tuple[Part, ...]
    quoted: str


def too_long() -> Refused:
    return Refused(f"That is too long for a list, which can have {MAX_WORDS:,} words.")


def spelt_out_length(text: str) -> int:
    """Its length when names are matched, for which one character can become eighteen."""
    return len(unicodedata.normalize("NFKD", text))


def raw_lines(text: str) -> list[str]:
    if len(text) > MAX_TEXT or len(re.findall(r"\w+", text)) > MAX_WORDS:
        raise too_long()
    lines = [line for line in text.replace("\u200b", "").splitlines() if line.strip()]
    if len(lines) > MAX_LINES or any(len(line) > MAX_LINE for line in lines):
        raise Refused(f"That is too long for a list: {MAX_LINES} lines of {MAX_LINE:,} characters.")
    if sum(map(spelt_out_length, lines)) > MAX_TEXT:
        raise too_long()
    return [CHAT_STAMP.sub("", line.strip("\ufeff")) for line in lines]


def unquoted(quote: re.Match[str]) -> str:
    inside = quote[1] or quote[2] or quote[3] or ""
    try:
        name: str = json.loads(f'"{inside}"')
        name.encode()
    except ValueError:
        return inside
    return name


def read_lines(lines: list[str]) -> list[Line]:
    """A number before a line is a count, unless the numbers count up as numbering does."""
    lines = [line.strip() for line in lines]
    found = [LEADING_NUMBER.fullmatch(line) for line in lines]
    numbering = is_numbering(found)
    return [
        read_line(line if not m else m[3] if numbering else f"{m[1] or m[2]}x {m[3]}")
        for line, m in zip(lines, found, strict=True)
    ]


def is_numbering(found: list[re.Match[str] | None]) -> bool:
    """Tells "1 Fixer, 2 Ogryn, 3 Sniper" from "1 Fixer, 2 Ogryns, 3 Snipers".

    A long run of numbers may have gaps, and may start again under a heading.
    """
    places = {place: number(m[1] or m[2]) for place, m in enumerate(found) if m}
    numbers = list(places.values())
    rises = all(
        places[here] > places[above] or (places[here] == 1 and here > above + 1)
        for above, here in pairwise(places)
    )
    if sum(b == a + 1 for a, b in pairwise(numbers)) >= 4 and max(numbers) >= 5:
        return rises and numbers[0] == 1
    names = [SEPARATOR.split(m[3])[0] for m in found if m]
    plural = any(re.search(r"(?i)[^sui]s\s*$", name) for name in names[1:])
    return len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1)) and not plural


def read_line(raw: str) -> Line:
    raw = SPACES.sub(lambda run: "\t" if "\t" in run[0] else " ", raw)
    quote = QUOTED.search(raw)
    plain = f"{raw[: quote.start()]} , {raw[quote.end() :]}" if quote else raw
    plain = COST.sub("", BULLET.sub("", plain.replace("**", ""))).rstrip(" +*_#=-`.")
    pieces = ["", *SEPARATOR.split(SOME_WITH.sub(as_count, plain))]
    parts: list[Part] = []
    for separator, piece in zip(pieces[::2], pieces[1::2], strict=True):
        part = counted(Part(piece.strip(), separator.strip().lower()))
        if part.text.isdecimal() and parts and parts[-1].count is None:
            part = Part("", count=number(part.text))
        if key(part.text):
            parts.append(part)
        elif part.count is not None and parts:
            parts[-1] = replace(parts[-1], count=part.count, trailing=True)
    return Line(raw, plain.strip(" ,"), tuple(parts), unquoted(quote) if quote else "")


def as_count(some: re.Match[str]) -> str:
    word = some[1].lower()
    return f" {NUMBERS.index(word) + 1 if word in NUMBERS else word.rstrip('x')}{OF_THEM}"


def counted(part: Part) -> Part:
    digits, _, carried = part.text.partition(OF_THEM)
    if digits.isdecimal() and carried:
        return Part(carried, part.after, number(digits), of_them=True)
    if not (found := COUNT.search(part.text)):
        return part
    text = part.text[: found.start()] + part.text[found.end() :]
    count = number(next(filter(None, found.groups())))
    return Part(text.strip(), part.after, count, trailing=found.start() > 0)


def number(digits: str) -> int:
    return int(digits[:12])
