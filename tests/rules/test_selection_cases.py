"""Model-labelled rosters: a sample across all teams, and each team's own odd rules."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.factories import codes, team, verdict

CASES = Path(__file__).parents[1] / "cases"
SAMPLE = [json.loads(line) for line in (CASES / "selection.jsonl").read_bytes().splitlines()]
OWN = [
    pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
    for path in sorted(CASES.glob("teams/*.yaml"))
    for case in yaml.load(path.read_bytes(), yaml.CSafeLoader)
]


@pytest.mark.parametrize("case", SAMPLE, ids=lambda case: case["name"])
def test_the_sample(prepared_client, case):
    verdict = prepared_client.post("/api/check", json=case["roster"]).json()
    assert verdict["legal"] == case["legal"], verdict["problems"]


def expanded(entries):
    for entry in entries:
        several = isinstance(entry, str) and re.fullmatch(r"(\d+)x (.+)", entry)
        yield from [several[2]] * int(several[1]) if several else [entry]


@pytest.mark.parametrize(("name", "case"), OWN)
def test_a_teams_own_rules(name, case):
    fields = {key: case[key] for key in ("equipment", "free_ploys", "choices") if key in case}
    found = codes(list(expanded(case["operatives"])), team(name, "2026-04"), **fields)
    assert found == sorted(case["problems"])


@pytest.mark.parametrize(
    ("group", "said"),
    [
        ("5x Death Korps Trooper", ["There is room for one more from Death Korps."]),
        ("6x Death Korps Trooper", []),
        ("5x Kasrkin Trooper", []),
    ],
)
def test_a_groups_unused_spare_selection_is_a_reminder(group, said):
    agents = ["Interrogator", "Tome-skull", "Autosavant", "Hexorcist", "Mystic", "Pistolier"]
    operatives = list(expanded([*agents, "Questkeeper", group]))
    found = verdict(operatives, team("inquisitorial-agents", "2026-04"))
    assert (found.legal, [reminder.message for reminder in found.reminders]) == (True, said)
