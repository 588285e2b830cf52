"""Loading packs into the team tables, and reading them back."""

import hashlib
import json
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sqlmodel import Session, col, delete, select, update

from app.packs.reader import BUNDLED, PackError, contents, read_pack, with_core
from app.rules.printed import Named
from app.rules.team import Pack, Team
from app.rules.weapons import Profile
from app.storage.database import Database
from app.storage.tables import (
    EquipmentRow,
    FactionPart,
    FactionRow,
    OperativeRow,
    PloyRow,
    StampRow,
    WeaponRow,
)

STATS = ("apl", "move", "save", "wounds")


def load_packs(database: Database, files: Iterable[Path]) -> list[PackError]:
    """Store each pack that has changed, and return the mistakes of those that can't be read.

    Of two files for one team and version, the first counts. A version stays stored even if its
    file goes or breaks. A broken file can't say which version it was for, so after one no bundled
    pack replaces what is stored.
    """
    mistakes: list[PackError] = []
    loaded: set[tuple[str, str]] = set()
    with database.writing(alone=True) as session:
        rows = session.exec(select(FactionRow.digest, FactionRow.slug, FactionRow.version))
        stored = {digest: (slug, version) for digest, slug, version in rows}
        for path in files:
            try:
                digest = hashlib.sha256(contents(path)).hexdigest()
                team = None if digest in stored else read_pack(path)
            except PackError as mistake:
                mistakes.append(mistake)
                continue
            if team and mistakes and path.parent == BUNDLED:
                loaded.update(stored.values())
            if team and (team.id, team.version) not in loaded:
                write_team(session, team, digest)
                session.exec(update(StampRow).values(stamp=secrets.token_hex(8)))
            loaded.add((team.id, team.version) if team else stored[digest])
    return mistakes


def rest(part: Named, *columns: str) -> str:
    return part.model_dump_json(exclude={"id", "name", *columns}, exclude_defaults=True)


def write_team(session: Session, team: Team, digest: str) -> None:
    same = (col(FactionRow.slug) == team.id, col(FactionRow.version) == team.version)
    session.exec(delete(FactionRow).where(*same))
    faction = FactionRow(
        slug=team.id,
        version=team.version,
        name=team.name,
        heading=team.faction,
        aliases=json.dumps(team.aliases),
        digest=digest,
        rest=rest(team, "core", "operatives", "ploys", "equipment"),
    )
    session.add(faction)
    session.flush()

    def columns(part: Named, *own: str, elsewhere: tuple[str, ...] = ()) -> dict[str, Any]:
        common = {"faction_id": faction.id, "slug": part.id, "rest": rest(part, *own, *elsewhere)}
        return common | {column: getattr(part, column) for column in ("name", *own)}

    rows = [
        OperativeRow(**columns(o, *STATS, elsewhere=("ranged", "melee"))) for o in team.operatives
    ]
    session.add_all(rows)
    session.add_all(PloyRow(**columns(ploy, "text")) for ploy in team.ploys)
    session.add_all(EquipmentRow(**columns(item, "text")) for item in team.equipment)
    session.flush()
    session.add_all(
        WeaponRow.model_validate(
            profile, update={"rules": ", ".join(profile.rules), "operative_id": row.id}
        )
        for row, operative in zip(rows, team.operatives, strict=True)
        for profile in operative.profiles
    )


def read_team(session: Session, faction: FactionRow) -> Team:
    def parts(table: type[FactionPart]) -> dict[int, dict[str, Any]]:
        rows = session.exec(
            select(table).where(table.faction_id == faction.id).order_by(col(table.id))
        )
        hidden = {"id", "faction_id", "slug", "rest"}
        return {
            row.id: json.loads(row.rest) | row.model_dump(exclude=hidden) | {"id": row.slug}
            for row in rows
        }

    operatives = parts(OperativeRow)
    weapons = select(WeaponRow).where(col(WeaponRow.operative_id).in_(operatives))
    for row in session.exec(weapons.order_by(col(WeaponRow.id))):
        profile = Profile(
            **row.model_dump(exclude={"id", "operative_id", "rules"}), rules=(row.rules,)
        )
        table = "melee" if row.melee else "ranged"
        operatives[row.operative_id].setdefault(table, []).append(profile.row)
    pack = json.loads(faction.rest) | {
        "id": faction.slug,
        "name": faction.name,
        "operatives": list(operatives.values()),
        "ploys": list(parts(PloyRow).values()),
        "equipment": list(parts(EquipmentRow).values()),
    }
    return with_core(Pack.model_validate(pack))
