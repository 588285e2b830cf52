"""An owner's wins, draws and losses against each team.

A game that has ended stores its `Ending`, so that the record replays no game.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import select

from app.documents.owners import Owner
from app.play.match_rows import REPORT
from app.play.report import Report, report_of
from app.play.scorecard import Outcome, scorecard_of
from app.play.state import State
from app.storage.store import Store
from app.storage.tables import DOCUMENTS, GAMES, MATCHES


@dataclass(frozen=True)
class Ending:
    """The player's own half of the result. The opponent's half can still change."""

    against: str
    """The name of the opposing team."""
    report: Report
    their_total: int | None


ENDING = TypeAdapter(Ending)
ENDINGS = (
    select(GAMES.c.ending, MATCHES.c.their_report)
    .select_from(GAMES.join(DOCUMENTS).outerjoin(MATCHES))
    .where(GAMES.c.ending.is_not(None))
)


def ending_json(state: State) -> str | None:
    """None for a game that is still in play, or is against no known team."""
    opponent = state.theirs or state.setup.facing
    if not (state.finished and opponent):
        return None
    ending = Ending(opponent.team_name, report_of(state), state.counts.get("enemy_vp"))
    return ENDING.dump_json(ending).decode()


def record_of(store: Store, owner: Owner | None) -> dict[str, Counter[Outcome]]:
    """By the opposing team's name, most played first. A game with no result yet is left out."""
    if not owner:
        return {}
    with store.engine.connect() as connection:
        rows = connection.execute(ENDINGS.where(DOCUMENTS.c.owner_id == owner.id)).all()
    record: dict[str, Counter[Outcome]] = defaultdict(Counter)
    for stored, their_report in rows:
        ending = ENDING.validate_json(stored)
        theirs = REPORT.validate_json(their_report) if their_report else None
        if outcome := scorecard_of(ending.report, theirs, ending.their_total).outcome:
            record[ending.against][outcome] += 1
    return dict(sorted(record.items(), key=lambda row: (-row[1].total(), row[0])))
