"""Reading a list in text: our own, New Recruit's, BattleScribe's, KTDash's or a person's."""

import difflib
import re
from collections.abc import Sequence
from datetime import datetime

from app.exchange.body import read_body
from app.exchange.draft import Draft, Imported
from app.exchange.lines import QUOTED, Line, Part, raw_lines, read_lines, unquoted
from app.exchange.tables import without_tables
from app.exchange.which_team import best_reading, other_game, team_named
from app.rules.names import key
from app.rules.printed import index
from app.rules.team import Team
from app.storage.store import Catalogue

MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
OUR_HEADING = re.compile(rf"(?i)(\*\*)?(.{{1,100}}?)\s+·\s+((?:{MONTHS})\s+2\d{{3}})\s+rules\b")
FOOTER = re.compile(r"(?i)\W*(?:created with|exported with|https?://)")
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
    bare = [line.strip() for line in raw]
    for place, line in enumerate(bare[:3]):
        if (heading := OUR_HEADING.match(line)) and team_named(catalogue, heading[2]):
            above, below = bare[:place], bare[place + 1 :]
            if not any(map(OUR_HEADING.match, below[:1])):  # Otherwise this line is the title.
                return read_our_own(catalogue, heading, above, below)
    for sign, game in OTHER_GAMES.items():
        if re.search(sign, "\n".join(raw), re.IGNORECASE | re.MULTILINE):
            raise other_game(game)
    rows, left_out = without_tables([line for line in raw if not FOOTER.match(line)])
    lines = read_lines(rows)
    if team:
        draft = read(catalogue.find_team(team), lines)
    else:
        names = [part.text.partition(" by ")[0] for line in lines[:6] for part in line.parts]
        entries = [part.text for line in lines for part in line.parts]
        draft = best_reading(catalogue, names, entries, lambda each: read(each, lines))
    draft.assumed += left_out
    return draft.finish()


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
        if draft.operative(part.text):
            return is_team(part.text)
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
        in_doubt = not draft.name and len(lines) > start + 2 and could_be_title(team, line)
        heads_list = start == 0 and not draft.operative(line.plain)
        is_title = over_team or (in_doubt and (heads_list or line.plain.lower().startswith("the ")))
        if not is_title and (has_content(team, line) or is_misspelt(team, line)):
            if in_doubt:
                draft.assumed.append(f"“{line.plain}” was read as part of the list, not as a name.")
            read_body(draft, lines[start:])
            break
        if draft.name:
            draft.skip(line.plain)
        else:
            draft.name = line.quoted or (
                line.plain if len(rest) == len(line.parts) else " - ".join(rest)
            )
    if draft.name:
        draft.assumed.insert(0, f"“{draft.name[:100]}” was read as the roster's name.")
    return draft


def could_be_title(team: Team, line: Line) -> bool:
    """Whether it is a plural with no number, as in "The Snipers", or a ploy's name alone."""
    if len(line.parts) != 1 or line.parts[0].count is not None or line.quoted:
        return False
    name = re.sub(r"(?i)^the ", "", line.parts[0].text)
    is_plural = key(name) not in team.operative_names and bool(Draft(team).operative(name))
    return is_plural or key(line.parts[0].text) in team.ploy_names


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
