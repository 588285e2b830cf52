"""Teams and rosters for tests."""

import json
from functools import cache

import yaml

from app.packs.reader import BUNDLED, core_rules, read_pack, with_core
from app.rules.check import check
from app.rules.document import RosterDocument, read_document
from app.rules.sheet import resolve

SPECIALISTS = ["Big Shot", "Bomber", "Hardbit", "Raider", "Sneak", "Spotter", "Stashmaster"]
ELEVEN = ["Fixer", "Ogryn", "Ogryn", "Bullgryn", *SPECIALISTS]
HOSTILE = """<script>alert("x")</script> ' " & {{7*7}} #$*_ Žižka Борис 狙撃 🎯"""
PACKS = [(path.stem[:-8], path.stem[-7:]) for path in sorted(BUNDLED.glob("*.yaml"))]
NEWEST_PACK = dict(PACKS)
"""The month of each team's last file."""


@cache
def team(name="ratlings", version="2025-04"):
    """The team as a roster of that month has it."""
    in_force = max(month for each, month in PACKS if each == name and month <= version)
    if in_force != version:
        return with_core(team(name, in_force), version)
    return read_pack(BUNDLED / f"{name}-{version}.yaml")


def newest_version(name="ratlings"):
    return max(NEWEST_PACK[name], core_rules().version)


def newest(name="ratlings"):
    return team(name, newest_version(name))


def document(operatives=ELEVEN, **fields):
    entries = [{"type": entry} if isinstance(entry, str) else entry for entry in operatives]
    return {"team": "ratlings", "version": "2025-04", "operatives": entries, **fields}


def roster(operatives=ELEVEN, rules=None, **fields):
    return read_document(rules or team(), RosterDocument(**document(operatives, **fields)))


def verdict(operatives=ELEVEN, rules=None, **fields):
    return check(rules or team(), roster(operatives, rules, **fields))


def codes(operatives=ELEVEN, rules=None, **fields):
    return sorted(problem.code for problem in verdict(operatives, rules, **fields).problems)


def sheet(operatives=ELEVEN, rules=None, **fields):
    return resolve(rules or team(), roster(operatives, rules, **fields))


def tap(type, id=None, **fields):
    """The form that a live page posts for an edit."""
    return {"edit": json.dumps({"type": type, **fields})} | ({"id": id} if id else {})


def write_changes(folder, version="2099-01", based_on="2026-04", name="Ratlings", **changes):
    """A file of changes, dated after every bundled version."""
    path = folder / f"{name}-{version}.yaml"
    fields = {"name": name, "version": version, "based_on": based_on, **changes}
    path.write_text(yaml.safe_dump(fields), encoding="utf-8")
    return path
