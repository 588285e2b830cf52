"""Teams and rosters for tests."""

import json
from functools import cache

from app.packs.reader import BUNDLED, read_pack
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
    return read_pack(BUNDLED / f"{name}-{version}.yaml")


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
