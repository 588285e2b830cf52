"""Comparing an import with what a case in imports.jsonl expects."""

from collections import Counter


def faults(imported, expect):
    """Each way in which the roster is not as meant."""
    roster = imported.roster
    got = {
        "team": roster.team,
        "operatives": Counter(r.type for r in roster.operatives if not r.benched),
        "benched": Counter(r.type for r in roster.operatives if r.benched),
        "equipment": sorted(roster.equipment),
        "choices": {choice: list(picked) for choice, picked in roster.choices.items()},
    }
    meant = {"benched": {}, "choices": {}, **expect}
    meant["equipment"] = sorted(expect.get("equipment", []))
    found = [(part, got[part]) for part in got if got[part] != meant.get(part, got[part])]
    unclaimed = list(roster.operatives)
    for kind, weapons in expect.get("weapons", []):
        armed = [r for r in unclaimed if r.type == kind and set(weapons) <= set(r.weapons)]
        if armed:
            unclaimed.remove(armed[0])
        else:
            found.append((kind, weapons))
    names = [[r.type, r.name] for r in roster.operatives]
    return found + [pair for pair in expect.get("names", []) if pair not in names]
