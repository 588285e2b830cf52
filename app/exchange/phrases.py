"""Text as people type it, cut into lines and phrases with their decoration taken off."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from app.rules.errors import Refused
from app.rules.names import key

MAX_TEXT = 100_000
MAX_WORDS = 2500
MAX_LINES = 400
MAX_LINE = 1000
NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

BULLET = re.compile(
    r"""(?: \#?\d{1,3}[.)] | \d\ufe0f?\u20e3 | \#\d{1,3}(?=\s)    # 1.  1)  a keycap  #1
        | [a-z][.)](?=\s) | (?i:char)\d+: | \[[ xX]?\] | o\s      # a)  Char1:  [x]  o
        | :[a-z_]+: | [^\w(\[×\ue000] | _ )*+                     # :skull: and any other mark""",
    re.VERBOSE,
)
DECORATION = re.compile(r"(?i)[\[(]\s*[\d,]+\s*(?:pts?|points|EP|CP)\s*[\])]|\*\*|\u200b")
"""A cost such as [0 pts], bold type, or a space of no width."""
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
QUOTED = re.compile(
    r"""(?<!\d)"((?:[^"\\]|\\.)*)" | [“„]([^“”]*)[”“] | (?<!\S)['‘]([^,;]+?)['’](?!\w)""",
    re.VERBOSE,
)
OUR_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"|“(.*)”')
"""Muster writes one name on a line, which can therefore hold any quotation mark."""
NAME = "\ue000"
"""Keeps the place of a quoted name while its line is cut up."""
SEPARATOR = re.compile(
    r"""( (?<!\w)(?:with|w|and|plus|aka|called|named)(?:/|\s) | \s-+\s | -\s | \s-(?=[a-z]) | \s->
        | [–—:;,()\[\]|·•\t&+=>] | (?<!\d)/ | /(?!\d)             # a slash, except in 12/4
        | (?<=[a-z]{5})\.\s | [!?]\s )                            # the end of a sentence""",
    re.VERBOSE | re.IGNORECASE,
)
COUNT = re.compile(
    r"""^(\d+)\s?[x×*]\s?(?!v\d) | ^[x×]\s?(\d+)\b | ^(?!20\d\d)(\d+)(?:\s|$)    # 2x  x2  2
        | (?:\s[x*]|×|(?<=[a-z]{3})x(?=\d))\s?(\d+)$ | \s(\d+)\s?[x×]$         # the same, after""",
    re.VERBOSE | re.IGNORECASE,
)
SPELLINGS = dict.fromkeys(("–", "—", "--", "->", "=", ">"), "-") | {"w": "with", "w/": "with"}
SPELLINGS |= {"[": "(", "]": ")", "&": "and", "+": "and", "plus": "and", "\t": "|"}
SPELLINGS |= {"aka": "called", "named": "called"}


@dataclass
class Phrase:
    text: str
    after: str = ""
    """The separator before it, in one of its spellings."""
    start: int = 0
    in_brackets: bool = False
    name: str = ""
    count: int | None = None
    trailing: bool = False
    """The count came after the text, where it can be meant for the whole line."""
    is_bare: bool = False
    """The count may only number the model, as in "Sniper 2"."""
    of_them: bool = False
    """The count is of the operatives that carry this, as in "1 with rotor cannon"."""

    @property
    def is_bound(self) -> bool:
        """Words after such a separator usually describe those before it."""
        return self.after in ("with", "called", "(", "-", ":", "|")


@dataclass
class Line:
    text: str = ""
    """Without bullets, numbering and costs."""
    margin: str = ""
    """Its indent and the shape of its bullet."""
    is_heading: bool = False
    phrases: list[Phrase] = field(default_factory=list)


def uncut(names: Iterable[str]) -> re.Pattern[str]:
    """Finds those of the names that would be cut apart, however they are punctuated."""
    patterns = ["(?!)"]  # Never matches.
    for name in sorted(filter(SEPARATOR.search, names), key=len, reverse=True):
        words = re.findall(r"\w+", name.replace("&", "and"))
        patterns.append(r"[\s,/'’!-]*".join("(?:and|&|\\+)" if w == "and" else w for w in words))
    return re.compile(rf"\b(?:{'|'.join(patterns)})", re.IGNORECASE)


def too_long() -> Refused:
    return Refused(f"That is too long for a list, which can have {MAX_WORDS:,} words.")


def spelt_out_length(text: str) -> int:
    """Its length when names are matched, for which one character can become eighteen."""
    return len(unicodedata.normalize("NFKD", text))


def raw_lines(text: str) -> list[str]:
    if len(text) > MAX_TEXT or len(re.findall(r"\w+", text)) > MAX_WORDS:
        raise too_long()
    lines = [line for line in TERMINAL_COLOUR.sub("", text).splitlines() if line.strip()]
    if len(lines) > MAX_LINES or any(len(line) > MAX_LINE for line in lines):
        raise Refused(f"That is too long for a list: {MAX_LINES} lines of {MAX_LINE:,} characters.")
    if sum(map(spelt_out_length, lines)) > MAX_TEXT:
        raise too_long()
    return lines


def unquoted(quote: re.Match[str]) -> str:
    """Straight quotes may hold JSON's escapes, as Muster's earlier exports do."""
    try:
        name: str = json.loads(quote[0])
        name.encode()
    except ValueError:
        return "".join(quote.groups(""))
    return name


def cut_line(raw: str, whole: re.Pattern[str], quotes: re.Pattern[str] = QUOTED) -> Line:
    """`whole` finds the names that have a separator or a number of their own."""
    names = [unquoted(quote) for quote in quotes.finditer(raw)]
    marked = DECORATION.sub("", quotes.sub(NAME, raw.replace(NAME, " ")))
    body = BULLET.sub("", marked, count=1)
    margin = re.sub(r"\d+", "1", marked.removesuffix(body))
    text = re.sub(r"[^\S\t]+", " ", body).rstrip(" \t+*_#=-`.")
    pieces = ["", *SEPARATOR.split(whole.sub(lambda name: "z" * len(name[0]), text))]
    phrases: list[Phrase] = []
    end = depth = 0
    waiting = Phrase("")  # A count or a name that stands without words.
    for separator, piece in zip(pieces[::2], pieces[1::2], strict=True):
        start, end = end, end + len(separator) + len(piece)
        words = text[start + len(separator) : end].replace(NAME, " ").strip()
        after = separator.lower().strip(" ")
        after = SPELLINGS.get(after, after)
        depth = max(0, depth + (after == "(") - (after == ")"))
        phrase = Phrase(words, after, start, depth > 0)
        phrase.name = " ".join(names.pop(0) for _ in range(piece.count(NAME)))
        is_name = start == 0 and " " not in words and text[end : end + 1] == "("  # "Three (Ogryn)"
        if not is_name and not whole.match(words):
            take_count(phrase)
        phrase.of_them = after == "with" and waiting.count is not None and bool(phrases)
        if phrases and not phrase.of_them:
            attach(phrases, waiting)
            waiting = Phrase("")
        phrase.name = phrase.name or waiting.name
        phrase.count = waiting.count if phrase.count is None else phrase.count
        waiting = Phrase("") if key(phrase.text) else phrase
        phrases += [phrase] if key(phrase.text) else []
    attach(phrases, waiting)
    return Line(text.replace(NAME, ""), margin, bool(re.search(r"^[#+]|:$", raw.strip())), phrases)


def attach(phrases: list[Phrase], wordless: Phrase) -> None:
    """A count or a name that stands alone goes with the words before it, if they have none."""
    if wordless.name and phrases and not phrases[-1].name:
        phrases[-1].name = wordless.name
    elif wordless.name:
        phrases.append(Phrase("", name=wordless.name))
    if wordless.count is not None and phrases and phrases[-1].count is None:
        phrases[-1].count, phrases[-1].trailing = wordless.count, True
    elif wordless.count is not None and phrases:
        phrases.append(Phrase(str(wordless.count), wordless.after))


def take_count(phrase: Phrase) -> None:
    first, _, rest = phrase.text.partition(" ")
    if first.lower() in NUMBERS:
        phrase.text, phrase.count = rest, NUMBERS.index(first.lower()) + 1
    elif found := COUNT.search(phrase.text):
        phrase.text = COUNT.sub("", phrase.text, count=1).strip()
        phrase.count, phrase.trailing = int("".join(found.groups(""))[:12]), found.start() > 0
    elif found := re.fullmatch(r"(.+) (\d\d?)", phrase.text):
        phrase.text, phrase.count, phrase.is_bare = found[1], int(found[2]), True
