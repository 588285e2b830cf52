import json
from pathlib import Path

import pytest

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases/fights.jsonl").read_bytes().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_model_labelled_cases(prepared_client, case):
    odds = prepared_client.post("/api/odds/fight", json=case["request"]).json()
    for figure in ("kill_chance", "death_chance", "mean_swing"):
        assert odds[figure] == pytest.approx(case[figure], abs=1e-6)
