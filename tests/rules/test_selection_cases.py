"""Model-labelled rosters: a sample across all teams, and each team's own odd rules."""

import json
import re
from pathlib import Path

import pytest
import yaml

from app.packs.reader import BUNDLED, read_pack
from tests.factories import NEWEST_PACK, PACKS, codes, team, verdict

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
    found = codes(list(expanded(case["operatives"])), team(name, NEWEST_PACK[name]), **fields)
    assert found == sorted(case["problems"])


@pytest.mark.parametrize("pack", [pack for pack in PACKS if pack[0] == "inquisitorial-agents"])
@pytest.mark.parametrize(("trooper", "size"), [("Death Korps Trooper", 6), ("Kasrkin Trooper", 5)])
def test_a_requisitioned_group_has_one_legal_size(pack, trooper, size):
    rules = team(*pack)
    agents = ["Interrogator", "Tome-skull", "Autosavant", "Hexorcist", "Mystic", "Pistolier"]
    squads = {count: [*agents, "Questkeeper", *[trooper] * count] for count in range(4, 8)}
    assert [count for count, squad in squads.items() if verdict(squad, rules).legal] == [size]


def test_a_hosts_own_pack_can_give_a_group_a_spare_selection(tmp_path):
    name = "inquisitorial-agents-2026-04.yaml"
    text = (BUNDLED / name).read_text(encoding="utf-8")
    (tmp_path / name).write_text(text.replace("count: 6", "spare: 1"), encoding="utf-8")
    agents = ["Interrogator", "Tome-skull", "Autosavant", "Hexorcist", "Mystic", "Pistolier"]
    squad = [*agents, "Questkeeper", *["Death Korps Trooper"] * 5]
    found = verdict(squad, read_pack(tmp_path / name))
    said = [reminder.message for reminder in found.reminders]
    assert (found.legal, said) == (True, ["There is room for one more from Death Korps."])
