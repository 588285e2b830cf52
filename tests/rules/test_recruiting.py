import pytest

from app.rules.check import check
from app.rules.recruiting import compulsory, enlist, fill
from app.rules.roster import fielded
from tests.factories import ELEVEN, roster, team


def test_a_new_roster_has_its_compulsory_operatives():
    assert [recruit.type for recruit in compulsory(team()).operatives] == ["fixer"]


@pytest.mark.parametrize(
    "start",
    [
        roster([]),
        roster(["Sniper"] * 10),
        roster(["Ogryn"] * 3),
        roster(["Fixer"], free_ploys=["Shifty", "Larcenous", "Sharpshot"]),
        roster([{"type": "Fixer", "benched": True}]),
    ],
)
def test_fill_completes_a_legal_team_around_what_is_there(start):
    full = fill(team(), start)
    assert check(team(), full).legal
    assert full.but(operatives=full.operatives[: len(start.operatives)]) == start


def test_fill_leaves_a_broken_rule_to_the_player():
    full = fill(team(), roster(["Bomber", "Bomber"]))
    assert [problem.code for problem in check(team(), full).problems] == ["repeat"]


@pytest.mark.parametrize(
    ("have", "wanted", "reason"),
    [
        (["Bomber"], "bomber", "Only one"),
        (["Fixer"], "fixer", "Only one"),
        (["Ogryn"] * 3, "bullgryn", "At most 3 OGRYN and BULLGRYN"),
        (ELEVEN, "sniper", "No room left"),
        (["Bomber", "Bomber"], "sniper", ""),
    ],
)
def test_what_cannot_be_added_says_why(have, wanted, reason):
    squad = fielded(team(), roster(have))
    assert enlist(team(), squad, (), team().operative[wanted])[1] == reason
