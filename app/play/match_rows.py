"""The two rows of a match, one for each game.

A row's invitation and opponent change only under its game's lock, and a tap takes that lock and
then its opponent's row. Nothing takes them in the other order, so two players never deadlock.
"""

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam

from app.play.report import Report
from app.storage.tables import MATCHES

REPORT = TypeAdapter(Report)
CHANGE = MATCHES.update().values(revision=MATCHES.c.revision + 1)
SEND_REPORT = CHANGE.where(
    MATCHES.c.their_link == bindparam("sender"), MATCHES.c.their_report != bindparam("report")
).values(their_report=bindparam("report"))


def report_json(report: Report) -> str:
    return REPORT.dump_json(report).decode()


def set_columns(connection: Connection, game_id: int, **columns: str | None) -> None:
    changed = connection.execute(CHANGE.filter_by(game_id=game_id).values(columns))
    if not changed.rowcount:
        connection.execute(MATCHES.insert().values(game_id=game_id, **columns))


def set_opponent(connection: Connection, game_id: int, link: str | None, report: Report) -> None:
    set_columns(connection, game_id, their_link=link, their_report=report_json(report))


def send_report(connection: Connection, sender: str, report: Report) -> None:
    """One that is no news leaves the revision alone, so a secret tap doesn't show even as a tap."""
    connection.execute(SEND_REPORT, {"sender": sender, "report": report_json(report)})
