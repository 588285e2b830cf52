"""Reading whatever a player brings, told apart by content and never by file name."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from app.exchange import battlescribe
from app.exchange.draft import Draft, Imported
from app.exchange.text import read_text
from app.exchange.which_team import WhichTeam, best_reading
from app.rules.document import WITH, RosterDocument, read_document
from app.rules.errors import Refused
from app.rules.names import key
from app.storage.store import Catalogue

MAX_SIZE = 5 * 1024 * 1024
MAX_ROSTERS = 1000
WRAPPING = re.compile(r"\A(?:```\w*\s+|//.*\s+(?=[{<]))|```\Z")
"""A chat's code fence, or a comment above JSON."""


class TooLarge(Refused):
    def __init__(self) -> None:
        super().__init__("That is too large for a roster: a file can have 5 MB, unpacked.")


def read_rosters(catalogue: Catalogue, data: bytes, team: str = "") -> list[Imported]:
    """One roster, or all those of an owner's download. `team` settles a list that names none."""
    if data.startswith(b"PK\x03\x04"):
        data = unzipped(data)
    if len(data) > MAX_SIZE:
        raise TooLarge
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeError:
        raise Refused(
            "This is not a roster file or UTF-8 text. Save it as UTF-8, or paste it."
        ) from None
    text = WRAPPING.sub("", text).strip()
    if not text:
        raise Refused("There is nothing to import.")
    try:
        return read_any(catalogue, text, team)
    except WhichTeam as doubt:
        doubt.text = text
        raise


def read_any(catalogue: Catalogue, text: str, team: str) -> list[Imported]:
    if text.startswith("{\\rtf"):
        raise Refused("This is rich text (RTF). Save it as plain text, or paste it.")
    try:
        if text.startswith("<"):
            return [read_tree(catalogue, battlescribe.from_xml(text), team)]
        if "".join(text[:200].split()).startswith(("{", "[{", "[[", "[]")):
            return read_json(catalogue, text, team)
    except ValidationError as error:
        first = error.errors()[0]
        if len(first["loc"]) > battlescribe.MAX_DEPTH:
            raise Refused(battlescribe.TOO_DEEP) from None
        where = ".".join(map(str, first["loc"]))[:100] or "the file"
        raise Refused(
            f"This is not a roster that Muster knows. At {where}: {first['msg']}."
        ) from None
    return [read_text(catalogue, text, team)]


def unzipped(data: bytes) -> bytes:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        files = [f for f in archive.infolist() if not f.is_dir() and "__MACOSX" not in f.filename]
        if len(files) != 1:
            raise Refused(f"A zipped roster holds one file, and this zip holds {len(files)}.")
        return archive.open(files[0]).read(MAX_SIZE + 1)
    except Refused:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError):
        raise Refused("The zip is cut short, damaged or locked with a password.") from None


def read_tree(catalogue: Catalogue, tree: object, team: str) -> Imported:
    roster = battlescribe.Node.model_validate(tree)
    battlescribe.check_roster(roster)
    if team:
        return battlescribe.read(catalogue.find_team(team), roster).finish()
    names = battlescribe.team_names(roster)
    entries = [selection.name[:200] for selection in roster.all_selections()]
    return best_reading(catalogue, names, entries, lambda t: battlescribe.read(t, roster)).finish()


def read_json(catalogue: Catalogue, text: str, team: str) -> list[Imported]:
    try:
        tree = json.loads(text)
        json.dumps(tree, ensure_ascii=False).encode()
    except RecursionError:
        raise Refused(battlescribe.TOO_DEEP) from None
    except UnicodeError:
        raise Refused("Some text in the file is not valid Unicode.") from None
    except ValueError as error:
        raise Refused(f"The JSON is cut short or damaged: {error}.") from None
    match tree:
        case {"roster": {"team": _} as document}:  # An answer of the API.
            documents = [document]
        case {"roster": roster}:
            return [read_tree(catalogue, roster, team)]
        case {"rosters": []}:
            raise Refused("This download has no Kill Team roster in it.")
        case {"rosters": list(documents)} | list(documents):
            if not 0 < len(documents) <= MAX_ROSTERS:
                raise Refused(
                    f"A file can hold 1 to {MAX_ROSTERS:,} rosters, not {len(documents):,}."
                )
        case _:
            documents = [tree]
    found = [read_our_json(catalogue, document) for document in documents]
    if isinstance(tree, dict) and "rosters" in tree:
        others = (
            name[:80].replace("_", " ") for name, part in tree.items() if part and name != "rosters"
        )
        found[0].skipped.extend(
            f"The file's “{name}” part is imported on that game's own page." for name in others
        )
    return found


def read_our_json(catalogue: Catalogue, tree: Any) -> Imported:
    """What these rules don't have is skipped, so that it can't keep the rest out."""
    document = RosterDocument.model_validate(tree)
    team = catalogue.find_team(document.team, document.version)
    draft = Draft(team)

    def known(name: str, names: Mapping[str, object]) -> bool:
        if not (found := key(name) in names or key(WITH.split(name)[0]) in names):
            draft.skip(name)
        return found

    document.operatives = [o for o in document.operatives if known(o.type, team.operative_names)]
    document.free_ploys = [ploy for ploy in document.free_ploys if known(ploy, team.ploy_names)]
    document.equipment = [item for item in document.equipment if known(item, team.kit_names)]
    return Imported(team, read_document(team, document), draft.finish().skipped, [])
