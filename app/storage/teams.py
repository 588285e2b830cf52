"""Loading packs into the team tables, and reading them back."""

import hashlib
import json
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sqlmodel import Session, col, delete, select, update

from app.packs.files import PackError, contents, open_file, pack_files
from app.packs.reader import BUNDLED, CORE, Reader, with_core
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


def load_packs(database: Database, paths: Sequence[Path]) -> list[PackError]:
    """Store each pack that has changed, and return the mistakes of those that can't be read.

    The stamp starts with a digest of all the files, so a start with the same files parses none.
    """
    everything = digest_of([*paths, *pack_files(CORE)])
    with database.writing(alone=True) as session:
        if session.exec(select(StampRow.stamp)).one().startswith(everything):
            return []
        mistakes = store_changed(session, paths)
        stamp = ("" if mistakes else everything) + secrets.token_hex(8)
        session.exec(update(StampRow).values(stamp=stamp))
    return mistakes


def digest_of(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        try:
            digest.update(hashlib.sha256(contents(path)).digest())
        except PackError as mistake:
            digest.update(str(mistake).encode())
    return digest.hexdigest()


def store_changed(session: Session, paths: Sequence[Path]) -> list[PackError]:
    """Of two files for one team and version, the first counts.

    A version stays stored even if its file goes or breaks. A broken file can't say which version
    it was for, so after one no bundled pack replaces what is stored.
    """
    rows = session.exec(select(FactionRow.slug, FactionRow.version, FactionRow.digest))
    stored = {(slug, version): digest for slug, version, digest in rows}
    reader = Reader(paths)
    mistakes: list[PackError] = []
    loaded: set[tuple[str, str]] = set()
    for path in paths:
        try:
            file = open_file(path)
            place = (file.team, file.version)
            if place in loaded or (mistakes and path.parent == BUNDLED and place in stored):
                continue
            digest = digest_of([*reader.lineage(file), *pack_files(CORE)])
            if stored.get(place) != digest:
                write_team(session, reader.team(file), digest)
            loaded.add(place)
        except PackError as mistake:
            mistakes.append(mistake)
            reader.set_aside(path)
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
    return with_core(Pack.model_validate(pack), faction.version)
