"""Reading whatever a player brings, told apart by content and never by file name."""

from collections.abc import Mapping
from itertools import islice

from pydantic import ValidationError

from app.exchange import battlescribe
from app.exchange.draft import Imported, with_bench
from app.exchange.parsing import parse_json, parse_xml, too_many
from app.exchange.phrases import MAX_TEXT, too_long
from app.exchange.text import read_text
from app.exchange.unpacking import MAX_SIZE as MAX_SIZE
from app.exchange.unpacking import TooLarge as TooLarge
from app.exchange.unpacking import unpacked
from app.exchange.which_team import likeliest_team
from app.rules.document import WITH, RosterDocument, read_document
from app.rules.errors import Refused
from app.rules.names import HasName, key, nearest
from app.rules.roster import MAX_NOTES
from app.storage.store import Catalogue

MAX_HINTS = 320
"""Unknown names in one file that are given their nearest match, which is slow to find."""
MAX_ROSTERS = 1000
MAX_DOCUMENT_VALUES = 10_000
BYTES_A_CHARACTER = 4


def read_rosters(
    catalogue: Catalogue, data: bytes, team: str = "", answers: Mapping[str, str] | None = None
) -> list[Imported]:
    """One roster, or all those of an owner's download. `team` settles a list that names none."""
    data = unpacked(data)
    if not data:
        raise Refused("There is nothing to import.")
    answers = answers or {}
    start = "".join(data[:200].decode(errors="ignore").split())
    if start.startswith("{\\rtf"):
        raise Refused("This is rich text (RTF). Save it as plain text, or paste it.")
    try:
        if start.startswith("<"):
            return [read_tree(catalogue, parse_xml(data), team, answers)]
        if start.startswith(("{", "[{", "[[", "[]")):
            return read_json(catalogue, parse_json(data), team, answers)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:100] or "the file"
        raise Refused(
            f"This is not a roster that Muster knows. At {where}: {first['msg']}."
        ) from None
    if len(data) > MAX_TEXT * BYTES_A_CHARACTER:
        raise too_long()
    return [read_text(catalogue, data.decode(), team, answers)]


def read_tree(
    catalogue: Catalogue, tree: object, team: str, answers: Mapping[str, str]
) -> Imported:
    battlescribe.check_size(tree)
    roster = battlescribe.Node.model_validate(tree)
    battlescribe.check_roster(roster)
    names = battlescribe.team_names(roster)
    entries = [selection.name[:200] for selection in roster.all_selections()]
    if not team:
        team = likeliest_team(catalogue, names, entries, lambda t: battlescribe.read(t, roster)).id
    return with_bench(battlescribe.read(catalogue.find_team(team), roster, answers).finish())


def read_json(
    catalogue: Catalogue, tree: object, team: str, answers: Mapping[str, str]
) -> list[Imported]:
    match tree:
        case {"roster": {"team": _} as document}:  # An answer of the API.
            documents = [document]
        case {"roster": roster}:
            return [read_tree(catalogue, roster, team, answers)]
        case {"rosters": []}:
            raise Refused("This download has no Kill Team roster in it.")
        case {"rosters": list(documents)} | list(documents):
            if not 0 < len(documents) <= MAX_ROSTERS:
                raise Refused(
                    f"A file can hold 1 to {MAX_ROSTERS:,} rosters, not {len(documents):,}."
                )
        case _:
            documents = [tree]
    found: list[Imported] = []
    hints = MAX_HINTS
    for each in documents:
        found.append(read_our_json(catalogue, each, hints))
        hints -= len(found[-1].skipped)
    if isinstance(tree, dict) and "rosters" in tree:
        others = (
            name[:80].replace("_", " ") for name, part in tree.items() if part and name != "rosters"
        )
        found[0].skipped.extend(
            f"The file's “{name}” part is read only by the Import page."
            for name in islice(others, 10)
        )
    return found


def check_document_size(tree: object) -> None:
    """Comes before validation, which makes an error, with its key, of every value that is wrong."""
    values = [tree]
    for value in values:  # The list grows as it is read.
        if isinstance(value, dict):
            values += [*value, *value.values()]
        elif isinstance(value, list):
            values += value
        elif isinstance(value, str) and len(value) > MAX_NOTES * 2:
            raise Refused(f"Some text is too long: even notes have {MAX_NOTES:,} characters.")
        if len(values) > MAX_DOCUMENT_VALUES:
            raise too_many("JSON values")


def read_our_json(catalogue: Catalogue, tree: object, hints: int) -> Imported:
    """What these rules don't have is skipped, so that it can't keep the rest out."""
    check_document_size(tree)
    if not isinstance(tree, dict) or "team" not in tree:
        raise Refused(
            "This JSON is not from Muster or New Recruit. Export a .ros or .rosz file instead, "
            "or paste the list as text: the team's name, then one operative on each line."
        )
    document = RosterDocument.model_validate(tree)
    team = catalogue.find_team(document.team, document.version)
    skipped: list[str] = []

    def known(name: str, names: Mapping[str, HasName]) -> bool:
        if not (found := key(name) in names or key(WITH.split(name)[0]) in names):
            close = nearest(name, names) if len(skipped) < hints else []
            hint = f" Nearest: {close[0]}." if close else ""
            skipped.append(f"“{name}” was not understood.{hint}")
        return found

    document.operatives = [o for o in document.operatives if known(o.type, team.operative_names)]
    document.free_ploys = [ploy for ploy in document.free_ploys if known(ploy, team.ploy_names)]
    document.equipment = [item for item in document.equipment if known(item, team.kit_names)]
    return Imported(team, read_document(team, document), skipped, [])
