"""Rosters of BattleScribe and New Recruit. Their XML and JSON are one tree with the same names."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

from pydantic import BaseModel, Field

from app.exchange.draft import Draft, Entry
from app.exchange.parsing import MAX_DEPTH, TOO_DEEP, check_selections
from app.exchange.phrases import MAX_TEXT, spelt_out_length
from app.exchange.readings import LIKELY, Reading
from app.exchange.vocabulary import EXACT, Term
from app.exchange.which_team import other_game
from app.packs.words import entry_ids
from app.rules.document import WITH, read_weapons
from app.rules.errors import Refused
from app.rules.names import key
from app.rules.team import Team

MAX_NAMES = 40_000
"""Characters in all the names that are looked up."""
THIS_EDITION = "c521-ad27-44df-f959"
EDITIONS = {"3b7e-7dab-f79f-2e74": "Kill Team (2021)", "a467-5f42-d24c-6e5b": "Kill Team (2018)"}


class Node(BaseModel):
    """A roster, a force or a selection."""

    name: str = ""
    type: str = ""
    number: int = Field(default=1, ge=0)
    custom_name: str = Field(default="", alias="customName")
    entry_id: str = Field(default="", alias="entryId")
    notes: str = Field(default="", alias="customNotes")
    catalogue: str = Field(default="", alias="catalogueName")
    game: str = Field(default="", alias="gameSystemName")
    game_id: str = Field(default="", alias="gameSystemId")
    forces: list["Node"] = []
    selections: list["Node"] = []

    def all_forces(self) -> Iterator["Node"]:
        for force in self.forces:
            yield force
            yield from force.all_forces()

    def all_selections(self) -> Iterator["Node"]:
        for child in (*self.forces, *self.selections):
            yield child
            yield from child.all_selections()


NODE_FIELDS = [field.alias or name for name, field in Node.model_fields.items()]


def check_size(tree: object) -> None:
    """Comes before validation, which makes a model or an error of everything that it meets."""
    level, selections, characters = [tree], 0, 0
    for _ in range(MAX_DEPTH):
        below: list[object] = []
        for node in level:
            if isinstance(node, dict):
                values = [node.get(name) for name in NODE_FIELDS]
                characters += sum(len(value) for value in values if isinstance(value, str))
                below += chain.from_iterable(value for value in values if isinstance(value, list))
        selections += len(below)
        check_selections(selections)
        level = below
    if level:
        raise Refused(TOO_DEEP)
    if characters > MAX_TEXT:
        raise Refused(f"The names and notes are too long: {MAX_TEXT:,} characters in all, at most.")


def check_roster(roster: Node) -> None:
    game_id = roster.game_id.lower().removeprefix("sys-")
    by_name = re.fullmatch(r"(.*killteam(2024)?)?", key(roster.game[:200]))
    if game_id in EDITIONS or (game_id != THIS_EDITION and not by_name):
        raise other_game(EDITIONS.get(game_id) or roster.game[:80])
    names = [*team_names(roster), *(selection.name[:200] for selection in roster.all_selections())]
    if sum(map(spelt_out_length, names)) > MAX_NAMES:
        raise Refused(f"The names are too long: {MAX_NAMES:,} characters in all, at most.")


def team_names(roster: Node) -> list[str]:
    return [name[:200] for force in roster.all_forces() for name in (force.catalogue, force.name)]


def read(team: Team, roster: Node, answers: Mapping[str, str] | None = None) -> Draft:
    draft = Draft(team, answers)
    draft.name = roster.custom_name or roster.name
    noted = (node for node in (roster, *roster.all_selections()) if node.notes)
    draft.notes = [f"{node.custom_name or node.name}: {node.notes}" for node in noted]
    for force in roster.all_forces():
        for selection in force.selections:
            read_selection(draft, selection)
    return draft


def read_selection(draft: Draft, selection: Node) -> None:
    name = selection.name[:200]
    kind, *carrying = WITH.split(name, maxsplit=1)
    whole = draft.known.exactly(name, "operative")
    found = whole or draft.known.exactly(kind, "operative")
    is_kit = selection.type == "upgrade" and key(name) in draft.team.kit_names
    holds_models = any(child.type == "model" for child in selection.selections)
    if not selection.number:
        return
    if (found or selection.type == "model") and not is_kit and not holds_models:
        if meant := found[0].id if found else misspelt_operative(draft, kind, selection.entry_id):
            operative = draft.team.operative[meant]
            entry = draft.enter(Entry(operative, selection.number, selection.custom_name))
            entry.weapons |= read_weapons(draft.team, operative, "" if whole else "".join(carrying))
            read_wargear(draft, entry, selection)
        return
    is_reference = "reference" in key(name)
    is_heading = draft.known.exactly(name, "heading", "label", "team", "rank")
    if not (give_to_team(draft, name) or is_reference or is_heading or holds_models):
        draft.skip(name)
    if not draft.is_reminder(name):
        for child in selection.selections:
            read_selection(draft, child)


def misspelt_operative(draft: Draft, name: str, entry_id: str) -> str:
    """The id of the operative that is meant, if any. A linked entry's own id comes last."""
    known = draft.known
    loose = {term: min(score, LIKELY - 1) for term, score in known.resembling(name).items()}
    scores = loose | known.matching(name, "operative")
    listed = entry_ids().get(draft.team.id, {}).get(entry_id.rpartition("::")[2], "")
    if listed in draft.team.operative:
        scores[Term.of(draft.team.operative[listed])] = EXACT + 1
    readings = [Reading((t,), score) for t, score in scores.items() if t.kind == "operative"]
    reading = draft.choose(f"model-{len(draft.questions)}", name, readings)
    return reading.operative if reading else ""


def give_to_team(draft: Draft, name: str) -> bool:
    for term in draft.known.exactly(name, "equipment", "ploy", "option"):
        if not (term.choice and draft.team.choice[term.choice].each):
            draft.add(term)
            return True
    return False


def read_wargear(draft: Draft, entry: Entry, parent: Node) -> None:
    """Another operative's weapon is kept, for the verdict to report."""
    card = draft.known.card[entry.operative.id]
    for selection in parent.selections:
        name = re.sub(r"\([^()]*\)\s*$", "", selection.name[:200])  # Without its profile.
        weapons = read_weapons(draft.team, entry.operative, name)
        terms = draft.known.exactly(name, "weapon", "option", "detail", "label")
        if own := [term for term in terms if term in card]:
            draft.add(own[-1], entry)
        elif weapons <= entry.operative.weapon.keys() or key(name) in draft.team.weapon_names:
            entry.weapons |= weapons
        elif not (give_to_team(draft, name) or draft.known.exactly(name, "label")):
            draft.skip(selection.name, entry.operative)
        read_wargear(draft, entry, selection)
