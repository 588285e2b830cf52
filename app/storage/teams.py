"""Writing a pack into the team tables, and reading it back."""

import json
from typing import Any

from sqlmodel import Session, col, delete, select

from app.rules.printed import Named
from app.rules.team import Pack, Team
from app.rules.weapons import Profile
from app.storage.tables import (
    EquipmentRow,
    FactionPart,
    FactionRow,
    OperativeRow,
    PloyRow,
    WeaponRow,
)

STATS = ("apl", "move", "save", "wounds")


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


def stored_pack(session: Session, faction: FactionRow) -> Pack:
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
    return Pack.model_validate(pack)
