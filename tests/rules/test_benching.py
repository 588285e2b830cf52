import random

import pytest

from app.rules.check import check
from app.rules.document import ready_made
from app.rules.recruiting import field_legal_team
from app.rules.roster import MAX_OPERATIVES, Recruit
from tests.factories import ELEVEN, NEWEST_PACK, newest, roster, team


def benched(pool):
    return [recruit.type for recruit in pool.operatives if recruit.benched]


@pytest.mark.parametrize("name", NEWEST_PACK)
def test_a_whole_range_in_any_order_fields_a_legal_team(name):
    rules = newest(name)
    example = ready_made(rules).but(free_ploys=())
    extras = [Recruit(type=each.id, weapons=each.loadouts[0]) for each in rules.operatives]
    models = [*example.operatives, *extras][:MAX_OPERATIVES]
    random.Random(name).shuffle(models)
    mended = field_legal_team(rules, example.but(operatives=tuple(models)))
    assert check(rules, mended).legal
    assert [each.but(benched=False) for each in mended.operatives] == models


def test_those_listed_first_are_fielded():
    pool = roster([*ELEVEN, "Sniper", "Sniper", "Fixer"])
    assert benched(field_legal_team(team(), pool)) == ["sniper", "sniper", "fixer"]


@pytest.mark.parametrize(
    "operatives", [ELEVEN, ELEVEN[:5], [*ELEVEN[1:], "Sniper", "Sniper", "Sniper"]]
)
def test_a_roster_that_benching_would_not_mend_is_left_alone(operatives):
    pool = roster(operatives)
    assert field_legal_team(team(), pool) == pool
