"""Applying a file of changes to the version that it is based on."""

from difflib import get_close_matches
from typing import Any

from app.rules.names import key, repeated, slug

REPLACED_WHOLE = {"slots", "limits"}
"""Lists whose entries may have names, but don't need them."""
LIKENESS_OF_A_TYPO = 0.85
Entry = dict[str, Any]


def id_of(entry: Entry) -> str:
    return str(entry.get("id") or slug(str(entry.get("name", ""))))


def all_named(value: Any) -> bool:
    if not value or not isinstance(value, list):
        return False
    return all(isinstance(entry, dict) and isinstance(entry.get("name"), str) for entry in value)


class Merger:
    """Merges without altering either side, and notes the mistakes that it meets."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []
        self.added: list[str] = []
        """The places of new entries, such as "operatives > Prime"."""

    def mapping(self, base: Entry, changes: Entry, where: str = "") -> Entry:
        merged = dict(base)
        for field, value in changes.items():
            old, place = base.get(field), f"{where}{field}"
            if value is None and field not in base:
                self.mistakes.append(f"{place}: the earlier version has no such field to clear")
            elif value is None:
                del merged[field]
            elif isinstance(value, dict) and isinstance(old, dict):
                merged[field] = self.mapping(old, value, f"{place} > ")
            elif field not in REPLACED_WHOLE and all_named(value):
                merged[field] = self.named_list(old if all_named(old) else [], value, place)
            else:
                merged[field] = value
        return merged

    def named_list(self, base: Any, changes: list[Entry], where: str) -> list[Entry]:
        entries: list[Entry] = list(base)
        mentioned = [change["name"] for change in changes]
        unmentioned = [entry["name"] for entry in entries if entry["name"] not in mentioned]
        for name in repeated(mentioned):
            self.mistakes.append(f"{where} > {name}: give all its changes in one entry")
        for change in changes:
            fields, place = dict(change), f"{where} > {change['name']}"
            removed, added = fields.pop("removed", False), fields.pop("added", False)
            position = position_of(change, entries)
            if position is not None and removed:
                del entries[position]
            elif position is not None:
                entries[position] = self.mapping(entries[position], fields, f"{place} > ")
            elif removed:
                self.mistakes.append(f"{place}: the earlier version has no such entry to remove")
            elif not added and (meant := misspelt(change["name"], unmentioned)):
                self.mistakes.append(
                    f"{place}: did you mean “{meant}”? If this is a new entry, give it added: true"
                )
            else:
                self.added.append(place)
                entries.append(self.mapping({}, fields, f"{place} > "))
        return entries


def position_of(change: Entry, entries: list[Entry]) -> int | None:
    """A change finds its entry by name, or by `id` when it gives a new name."""
    for position, entry in enumerate(entries):
        if entry["name"] == change["name"] or id_of(entry) == change.get("id"):
            return position
    return None


def misspelt(name: str, known: list[str]) -> str | None:
    by_key = {key(each): each for each in known}
    close = get_close_matches(key(name), by_key, n=1, cutoff=LIKENESS_OF_A_TYPO)
    return by_key[close[0]] if close else None
