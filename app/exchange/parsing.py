"""JSON and XML as plain trees. Punctuation is counted first, since each mark can cost an object."""

from typing import Any
from xml.parsers import expat

from pydantic_core import from_json

from app.rules.errors import Refused

MAX_DEPTH = 40
MAX_SELECTIONS = 1000
MAX_JSON_VALUES = 150_000
MAX_JSON_GROUPS = 50_000
"""Objects and arrays. These two limits leave room for 1,000 rosters of 14 operatives."""
MAX_XML_MARKS = 50_000
"""Of tags, and of attributes."""
TOO_DEEP = "The file is nested too deeply to be a roster."

Tree = dict[str, Any]


def too_many(things: str) -> Refused:
    return Refused(f"This has too many {things} for a roster.")


def check_selections(count: int) -> None:
    if count > MAX_SELECTIONS:
        raise Refused(f"This has more than {MAX_SELECTIONS:,} selections, too many for a roster.")


def parse_json(data: bytes) -> Any:
    if data.count(b"{") + data.count(b"[") > MAX_JSON_GROUPS:
        raise too_many("JSON objects and arrays")
    if data.count(b",") > MAX_JSON_VALUES:
        raise too_many("JSON values")
    try:
        return from_json(data, cache_strings=False)
    except ValueError as error:
        raise Refused(json_fault(str(error))) from None


def json_fault(error: str) -> str:
    if "recursion limit" in error:
        return TOO_DEEP
    if "number out of range" in error:
        return "A number in the file is too long."
    if "surrogate" in error or "hex escape" in error:
        return "Some text in the file is not valid Unicode."
    return f"The JSON is cut short or damaged: {error}."


def parse_xml(data: bytes) -> Tree:
    """A BattleScribe roster, as the tree that New Recruit's JSON has."""
    if data.count(b"<") > MAX_XML_MARKS:
        raise too_many("XML elements")
    if data.count(b"=") > MAX_XML_MARKS:
        raise too_many("XML attributes")
    builder = RosterBuilder()
    # Namespaces stay unexpanded, or a long one would be copied into every name.
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = builder.start
    parser.CharacterDataHandler = builder.text
    parser.EndElementHandler = builder.end
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise Refused(f"The XML is cut short or damaged: {error}.") from None
    roster: Tree = builder.open_nodes[0]["rosters"][0]
    return roster


def refuse_doctype(*_declaration: object) -> None:
    raise Refused("This XML declares entities or a DTD, which no roster does.")


class RosterBuilder:
    """Keeps the roster, its forces and selections, and their notes."""

    def __init__(self) -> None:
        self.open_nodes: list[Tree] = [{"rosters": []}]
        self.nodes = -1  # The roster itself is not counted.
        self.notes: list[str] | None = None
        """The text so far, while a note is open."""

    def start(self, name: str, attributes: Tree) -> None:
        tag = name[-100:].rpartition(":")[2]
        if len(self.open_nodes) > MAX_DEPTH:
            raise Refused(TOO_DEEP)
        if len(self.open_nodes) == 1 and tag != "roster":
            raise Refused(f"This XML is a “{tag[:40]}”, not a roster.")
        node = self.open_nodes[-1]
        if tag in ("roster", "force", "selection"):
            self.nodes += 1
            check_selections(self.nodes)
            child: Tree = attributes | {"rosters": [], "forces": [], "selections": []}
            node[f"{tag}s"].append(child)
            node = child
        self.open_nodes.append(node)
        self.notes = [] if tag == "customNotes" else None

    def text(self, text: str) -> None:
        if self.notes is not None:
            self.notes.append(text)

    def end(self, _name: str) -> None:
        node = self.open_nodes.pop()
        if self.notes is not None:
            node["customNotes"] = "".join(self.notes)
            self.notes = None
