"""What a record must be before it is stored. Anyone can have written it."""

from app.play.events import Event
from app.play.fold import check_opening, fold
from app.play.report import Report
from app.play.scorecard import TURNING_POINTS
from app.play.setup import Setup
from app.play.state import State
from app.rules.roster import MAX_OPERATIVES
from app.rules.sheet import Sheet

MAX_VALUES = 60_000
MAX_LIST = 800
MAX_TEXT = 50_000
MAX_WHOLE_NUMBER = 10**10
"""Large enough for a date."""
MAX_WOUNDS = 99
MAX_PLOYS = 30
MAX_ARISING = 10
MAX_USES = 20


def require(holds: bool) -> None:
    if not holds:
        raise ValueError("Muster writes nothing like this.")


def check_size(record: object) -> None:
    """Comes before validation, which would list every one of a junk record's mistakes."""
    values = [record]
    for value in values:
        if isinstance(value, dict | list):
            require(len(value) <= MAX_LIST and len(values) <= MAX_VALUES)
            values.extend(value)
        if isinstance(value, dict):
            values.extend(value.values())
        elif isinstance(value, str):
            require(len(value.encode()) <= 4 * MAX_TEXT)  # Half a surrogate pair raises too.
        elif isinstance(value, int):
            require(abs(value) <= MAX_WHOLE_NUMBER)


def check_sheet(sheet: Sheet) -> None:
    require(len(sheet.cards) <= MAX_OPERATIVES and len(sheet.arising) <= MAX_ARISING)
    require(len(sheet.ploys) <= MAX_PLOYS)
    for card in sheet.cards + sheet.arising:
        require(0 < card.wounds <= MAX_WOUNDS)


def check_report(report: Report) -> None:
    require(1 <= report.turning_point <= TURNING_POINTS)
    require(len(report.tallies) == report.turning_point)
    require(len(report.operatives) <= MAX_OPERATIVES and len(report.in_force) <= MAX_PLOYS)
    for operative in report.operatives:
        require(0 < operative.starting_wounds <= MAX_WOUNDS)
        require(0 <= operative.wounds <= operative.starting_wounds)


def check_game(setup: Setup, events: list[Event], theirs: Report | None = None) -> State:
    """A game's page draws a button for each wound and use, and finds operatives by their place."""
    sheet = setup.sheet
    check_sheet(sheet)
    if setup.facing and setup.facing.sheet:
        check_sheet(setup.facing.sheet)
    if theirs:
        check_report(theirs)
    require(all(len(caps) == TURNING_POINTS for caps in setup.caps.values()))
    for limited in setup.tracked:
        require(0 < limited.uses <= MAX_USES)
    places = range(len(sheet.cards))
    require(all(discount.operative in places for discount in setup.discounts))
    require(all(limited.operative in (None, *places) for limited in setup.tracked))
    require(len({event.id for event in events}) == len(events))
    check_opening(setup)
    return fold(setup, events, theirs)
