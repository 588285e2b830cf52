"""Reading a list in text: our own, New Recruit's, BattleScribe's, KTDash's or a person's."""

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from app.exchange.draft import Draft, Entry, Imported
from app.exchange.lines import NUMBERS, QUOTED, Line, Part, raw_lines, read_lines, unquoted
from app.exchange.which_team import best_reading, other_game, team_named
from app.rules.names import key
from app.rules.printed import index
from app.rules.team import Team
from app.storage.store import Catalogue

MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
OUR_HEADING = re.compile(rf"(?i)(\*\*)?(.{{1,100}}?)\s+·\s+((?:{MONTHS})\s+2\d{{3}})\s+rules\b")
FOOTER = re.compile(r"(?i)\W*(?:created with|exported with|https?://)")
LABELS = {
    *("equipment", "kit", "gear", "factionequipment", "universalequipment", "equipmentreference"),
    *("freeploys", "freeploy", "ploys", "ploy", "0cpploys", "0cpploy"),
}
JOINERS = {"", "and", "a", "an", "the", "plus"}
OTHER_GAMES = {
    r"kill team \(?2021|\bKT21\b|\b[1-9]\d?\s?EP\b|equipment points: [1-9]": "Kill Team (2021)",
    r"kill team \(?2018|\bKT18\b": "Kill Team (2018)",
    r"age of sigmar|general.s handbook": "Age of Sigmar",
    r"\+\+ army roster|^\W*detachment:|\bdetachment \(|faction keyword:": "Warhammer 40,000",
    r"[\[(][1-9][\d,]{0,6}\s?(?:pts|points)[\])]": (
        "Warhammer 40,000, Kill Team (2018) or another game with points"
    ),
}


def read_text(catalogue: Catalogue, text: str, team: str = "") -> Imported:
    raw = raw_lines(text)
    for place, line in enumerate(raw[:3]):
        if (heading := OUR_HEADING.match(line)) and team_named(catalogue, heading[2]):
            above, below = raw[:place], raw[place + 1 :]
            if not any(map(OUR_HEADING.match, below[:1])):  # Otherwise this line is the title.
                return read_our_own(catalogue, heading, above, below)
    for sign, game in OTHER_GAMES.items():
        if re.search(sign, "\n".join(raw), re.IGNORECASE | re.MULTILINE):
            raise other_game(game)
    lines = read_lines([line for line in raw if not FOOTER.match(line)])
    if team:
        return read(catalogue.find_team(team), lines).finish()
    names = [part.text.partition(" by ")[0] for line in lines[:6] for part in line.parts]
    entries = [part.text for line in lines for part in line.parts]
    return best_reading(catalogue, names, entries, lambda each: read(each, lines)).finish()


def read_our_own(
    catalogue: Catalogue, heading: re.Match[str], above: list[str], below: list[str]
) -> Imported:
    version = datetime.strptime(" ".join(heading[3].split()), "%B %Y").strftime("%Y-%m")
    draft = Draft(catalogue.find_team(heading[2], version))
    if heading[1]:  # Markdown
        above, below = ([re.sub(r"\\(.)", r"\1", line) for line in some] for some in (above, below))
        above = [line.removeprefix("## ") for line in above]
    for line in above[:-1]:
        if key(line):
            draft.skip(line)
    for line in above[-1:]:
        draft.name = (
            unquoted(quote) if (quote := QUOTED.fullmatch(line)) else " ".join(line.split())
        )
    read_body(draft, read_lines([line for line in below if not FOOTER.match(line)]))
    return draft.finish()


def read(team: Team, lines: Sequence[Line]) -> Draft:
    """Above the first operative stand the team's name and the roster's."""
    draft = Draft(team)

    def is_team(text: str) -> bool:
        word = key(text.partition(" by ")[0]).removesuffix("killteam").removeprefix("killteam")
        return any(name in (word, f"{word}s", word[:-1]) for name in index([team]))

    def is_heading(part: Part) -> bool:
        return (
            is_team(part.text)
            or draft.is_furniture(part.text)
            or key(part.text) in ("team", "name", "faction")
        )

    for start, line in enumerate(lines):
        rest = [part.text for part in line.parts if not is_heading(part)]
        over_team = start == 0 and len(lines) > 1 and any(is_team(p.text) for p in lines[1].parts)
        if not rest and not line.quoted:
            continue
        if not over_team and (has_content(team, line) or is_misspelt(team, line)):
            read_body(draft, lines[start:])
            break
        if draft.name:
            draft.skip(line.plain)
        else:
            draft.name = line.quoted or (
                line.plain if len(rest) == len(line.parts) else " - ".join(rest)
            )
    return draft


def has_content(team: Team, line: Line) -> bool:
    trial = Draft(team)
    read_body(trial, [line])
    return bool(trial.entries or trial.equipment or trial.free_ploys or trial.picks)


def is_misspelt(team: Team, line: Line) -> bool:
    """A slip in the first operative's name must not pass for the roster's title."""
    first = line.parts[0] if line.parts else Part("")
    close = difflib.get_close_matches(
        key(first.text), [key(o.name) for o in team.operatives], cutoff=0.8
    )
    return first.count is not None or bool(close)


def read_body(draft: Draft, lines: Sequence[Line]) -> None:
    entry = None
    team_choices = index(choice for choice in draft.team.choices if not choice.each)
    for line in lines:
        parts = rejoined(draft.team, line.parts)
        label = key(parts[0].text) if parts else ""
        if label in LABELS or label in team_choices:
            entry, parts = None, parts[1:]
        if label in team_choices:
            options = team_choices[label].option_names
            picked = [options[key(part.text)].id for part in parts if key(part.text) in options]
            draft.picks |= {team_choices[label].id: tuple(picked[:40])} if picked else {}
            parts = [part for part in parts if key(part.text) not in options]
        entry = read_parts(draft, entry, parts, line)


def rejoined(team: Team, parts: Sequence[Part]) -> list[Part]:
    """Some ploys and equipment have a comma or "with" in their own names."""
    joined: list[Part] = []
    for part in parts:
        both = f"{joined[-1].text} {part.after} {part.text}" if joined else ""
        if key(both) in team.ploy_names or key(both) in team.kit_names:
            joined[-1] = Part(both)
        else:
            joined.append(part)
    return joined


def read_parts(draft: Draft, above: Entry | None, parts: list[Part], line: Line) -> Entry | None:
    """Reads one line, and returns the operative that the next may go on about."""
    name, current = line.quoted, None
    if len(parts) > 1 and is_name(draft, parts[0], parts[1]):
        name = name or parts[0].text
        parts = [Part(parts[1].text, count=parts[1].count or parts[0].count), *parts[2:]]
    for place, part in enumerate(parts):
        holder = current or above
        if current and give(draft, current, part.text):
            pass
        elif new := operative_in(draft, part):
            current = draft.enter(new)
            current.name, name = name, ""
        elif (holder and give(draft, holder, part.text)) or phrases(part.text, draft.take):
            pass
        elif current:
            if not draft.give_foreign(current, part.text):
                draft.skip(part.text, current.operative)
        elif not draft.is_furniture(part.text):
            is_whole = place == 0 and len(parts) == len(line.parts)
            draft.skip(line.plain if is_whole else part.text)
            if is_whole:
                return None  # Its weapons must not pass to the operative above.
    if name:
        draft.skip(name)
    return current or above


def is_name(draft: Draft, first: Part, second: Part) -> bool:
    """As in "Bilge (Fixer)" or "Bilge - Fixer"."""
    if second.after not in ("(", "-", "–", "—", ":", "") or not draft.operative(second.text):
        return False
    if operative := draft.operative(first.text):
        return second.after == "(" and not draft.give(Entry(operative), second.text)
    return not draft.is_furniture(first.text)


def operative_in(draft: Draft, part: Part) -> Entry | None:
    """An operative's name and nothing after it but its own weapons."""
    words, count = part.text.split(), 1 if part.count is None else part.count
    if words[0].lower() in NUMBERS:
        words, count = words[1:], NUMBERS.index(words[0].lower()) + 1
    elif words[0].lower() in JOINERS:
        words = words[1:]
    for end in range(min(len(words), 8), 0, -1) if count else ():
        if operative := draft.operative(" ".join(words[:end])):
            entry = Entry(operative, count)
            if give(draft, entry, " ".join(words[end:])):
                return entry
    return None


def give(draft: Draft, entry: Entry, text: str) -> bool:
    """All of the text or none: half of an unknown weapon's name may be a known one's."""
    if not phrases(text, lambda name: draft.give(Entry(entry.operative), name)):
        return False
    return phrases(text, lambda name: draft.give(entry, name))


def phrases(text: str, use: Callable[[str], bool]) -> bool:
    """Whether `use` takes all the words, as the longest names that it knows."""
    words = text.split()
    while words:
        used = next((size for size in sizes(words) if use(" ".join(words[:size]))), 0)
        if not used and key(words[0]) not in JOINERS:
            return False
        words = words[used or 1 :]
    return True


def sizes(words: list[str]) -> Iterator[int]:
    return reversed(range(1, min(len(words), 8) + 1))
