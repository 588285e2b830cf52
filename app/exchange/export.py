"""A roster as text, which `text.py` reads back."""

import re
from collections.abc import Iterator
from itertools import groupby

from app.rules.datacard import Datacard
from app.rules.names import month
from app.rules.sheet import Sheet

DISCORD_MESSAGE = 2000
BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
"""Line breaks and other control characters."""


def quoted(name: str) -> str:
    """On one line, in curly quotes if it has what straight ones would need to escape."""
    text = BREAKS.sub(" ", name)
    return f"“{text}”" if re.search(r'["\\]', text) else f'"{text}"'


def title(name: str) -> str:
    is_plain = name[0].isalnum() and name == " ".join(name.split()) and "·" not in name
    return name if is_plain and quoted(name) == f'"{name}"' else quoted(name)


def heading(sheet: Sheet) -> str:
    return f"{sheet.team_name} · {month(sheet.version)} rules · {sheet.verdict.headline}"


def operative(card: Datacard, weapons: tuple[str, ...], named: bool = True) -> str:
    who = f"{card.type} {quoted(card.name)}" if card.name and named else card.type
    details = "; ".join(filter(None, [", ".join(weapons), *card.picks]))
    return f"{who}: {details}" if details else who


def team_lines(sheet: Sheet) -> Iterator[str]:
    yield from sheet.picks
    if ploys := [ploy.rule.name for ploy in sheet.ploys if ploy.free and not ploy.granted]:
        yield f"Free ploys: {', '.join(ploys)}"
    if sheet.equipment:
        yield f"Equipment: {', '.join(kit.rule.name for kit in sheet.equipment)}"


def plain_text(sheet: Sheet, name: str) -> str:
    top = [title(name), heading(sheet)] if name else [heading(sheet)]
    cards = [f"{n}. {operative(card, card.carried)}" for n, card in enumerate(sheet.cards, 1)]
    return (
        "\n\n".join("\n".join(block) for block in (top, cards, list(team_lines(sheet))) if block)
        + "\n"
    )


def markdown(sheet: Sheet, name: str, url: str) -> str:
    """One Discord message. To fit, it gives up the operatives' names, then its last operatives."""

    def escaped(line: str) -> str:
        return re.sub(r"[\\*_~`|<>\[\]@]", r"\\\g<0>", line)

    def message(cards: tuple[Datacard, ...], named: bool) -> str:
        runs = [
            (line, len(list(run)))
            for line, run in groupby(operative(c, c.loadout, named) for c in cards)
        ]
        lines = [f"## {escaped(title(name))}"] if name else []
        lines.append(f"**{heading(sheet)}**")
        lines += [f"- {f'{count}x ' if count > 1 else ''}{escaped(line)}" for line, count in runs]
        if left_out := len(sheet.cards) - len(cards):
            lines.append(f"- …and {left_out} more, at the link")
        return "\n".join([*lines, *map(escaped, team_lines(sheet)), f"<{url}>"])

    shorter = (message(sheet.cards[:kept], False) for kept in range(len(sheet.cards), -1, -1))
    fitting = (
        m
        for m in (message(sheet.cards, True), *shorter)
        if len(m.encode("utf-16-le")) <= 2 * DISCORD_MESSAGE
    )
    return next(fitting, f"<{url}>")
