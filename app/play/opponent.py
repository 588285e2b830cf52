"""Whom a game is played against, as far as its player may know."""

from dataclasses import dataclass, replace

from app.play.report import Report
from app.play.setup import Facing
from app.rules.sheet import Sheet


@dataclass(frozen=True)
class Opponent:
    team: str
    version: str
    team_name: str
    name: str | None = None
    """Their roster's. It goes when their game does, as do `game` and a joiner's `sheet`."""
    game: str | None = None
    """The link of their game."""
    sheet: Sheet | None = None
    report: Report | None = None
    """From when they join."""

    @classmethod
    def faced(cls, facing: Facing) -> "Opponent":
        return cls(facing.team, facing.version, facing.team_name, sheet=facing.sheet)

    @classmethod
    def gone(cls, report: Report) -> "Opponent":
        return cls(report.team, report.version, report.team_name, report=report)

    @classmethod
    def playing(cls, report: Report, game: str, sheet: Sheet) -> "Opponent":
        return replace(cls.gone(report), name=sheet.name, game=game, sheet=on_the_table(sheet))


def on_the_table(sheet: Sheet) -> Sheet:
    """Without the bench, or the check's remarks, which can speak of it."""
    verdict = replace(sheet.verdict, problems=(), reminders=())
    return replace(sheet, bench=(), without_kit=None, verdict=verdict)


def nameless(sheet: Sheet) -> Sheet:
    """A sheet that another player's game may store: it has nothing that its owner can't erase."""
    cards = tuple(replace(card, name="", recruit_id="") for card in sheet.cards)
    return replace(on_the_table(sheet), name=sheet.team_name, cards=cards)
