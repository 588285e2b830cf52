"""Reading a list in text: our own, New Recruit's, BattleScribe's, KTDash's or a person's."""

import re
from collections.abc import Mapping
from datetime import datetime
from itertools import chain

from app.exchange.draft import Draft, Imported, with_bench
from app.exchange.layouts import NOT_OF_THE_LIST, plain_lines, without_numbering
from app.exchange.phrases import OUR_QUOTED, cut_line, raw_lines, uncut, unquoted
from app.exchange.reader import Reader
from app.exchange.which_team import likeliest_team, other_game, team_named
from app.rules.names import key
from app.rules.team import Team
from app.storage.store import Catalogue

MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
OUR_HEADING = re.compile(rf"(?i)(\*\*)?(.{{1,100}}?)\s+·\s+((?:{MONTHS})\s+2\d{{3}})\s+rules\b")
OTHER_GAMES = {
    r"kill team \(?2021|\bKT21\b|\b[1-9]\d?\s?EP\b|equipment points: [1-9]": "Kill Team (2021)",
    r"kill team \(?2018|\bKT18\b": "Kill Team (2018)",
    r"age of sigmar|general.s handbook": "Age of Sigmar",
    r"\+\+ army roster|^\W*detachment:|\bdetachment \(|faction keyword:": "Warhammer 40,000",
    r"[\[(][1-9][\d,]{0,6}\s?(?:pts|points)[\])]": (
        "Warhammer 40,000, Kill Team (2018) or another game with points"
    ),
}


def read_text(catalogue: Catalogue, text: str, team: str, answers: Mapping[str, str]) -> Imported:
    raw = raw_lines(text)
    bare = [line.strip() for line in raw]
    for place, line in enumerate(bare[:3]):
        if (heading := OUR_HEADING.match(line)) and team_named(catalogue, heading[2]):
            above, below = bare[:place], bare[place + 1 :]
            if not any(map(OUR_HEADING.match, below[:1])):  # Otherwise this line is the title.
                return read_our_own(catalogue, heading, above, below, answers)
    for sign, game in OTHER_GAMES.items():
        if re.search(sign, "\n".join(raw), re.IGNORECASE | re.MULTILINE):
            raise other_game(game)
    left_out: list[str] = []
    rows = plain_lines(raw, left_out)

    def read(team: Team, answers: Mapping[str, str] | None = None) -> Draft:
        draft = Draft(team, answers)
        return Reader(draft).read(
            [cut_line(row, draft.known.uncut) for row in without_numbering(draft, rows)]
        )

    if not team:
        lines = [[phrase.text for phrase in cut_line(row, uncut([])).phrases] for row in rows]
        headings = [text for line in lines[:6] + lines[-1:] for text in line[:4]]
        team = likeliest_team(catalogue, headings, list(chain(*lines)), read).id
    draft = read(catalogue.find_team(team), answers)
    draft.assumed += left_out
    return with_bench(draft.finish())


def read_our_own(
    catalogue: Catalogue,
    heading: re.Match[str],
    above: list[str],
    below: list[str],
    answers: Mapping[str, str],
) -> Imported:
    version = datetime.strptime(" ".join(heading[3].split()), "%B %Y").strftime("%Y-%m")
    draft = Draft(catalogue.find_team(heading[2], version), answers)
    if heading[1]:  # Markdown
        above, below = ([re.sub(r"\\(.)", r"\1", line) for line in some] for some in (above, below))
        above = [line.removeprefix("## ") for line in above]
    for line in above[:-1]:
        if key(line):
            draft.skip(line)
    for line in above[-1:]:
        draft.name = (
            unquoted(quote) if (quote := OUR_QUOTED.fullmatch(line)) else " ".join(line.split())
        )
    lines = [
        cut_line(line, draft.known.uncut, OUR_QUOTED)
        for line in below
        if not NOT_OF_THE_LIST.match(line)
    ]
    return Reader(draft, titled=True).read(lines).finish()
