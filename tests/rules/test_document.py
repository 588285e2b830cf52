import pytest

from app.rules.errors import Refused
from tests.factories import codes, roster


@pytest.mark.parametrize("name", ["vox-thief", "Vox Thief", "RATLING VOX-THIEF", " vöxthief. "])
def test_operatives_are_named_as_a_player_would(name):
    assert roster([name]).operatives[0].type == "vox-thief"


@pytest.mark.parametrize(
    ("entry", "weapons"),
    [
        ("Fixer", ("battle-rifle", "fists")),
        ("Fixer w/ sniper rifle", ("sniper-rifle", "fists")),
        ("Bullgryn with slabshield and power maul", ("power-maul", "slabshield")),
        ({"type": "Fixer", "weapons": ["SNIPER RIFLE"]}, ("sniper-rifle", "fists")),
    ],
)
def test_loadouts_are_completed(entry, weapons):
    assert roster([entry]).operatives[0].weapons == weapons


@pytest.mark.parametrize("weapons", [[], ["Lascannon"], ["!!"], ["Battle rifle", "Sniper rifle"]])
def test_a_wrong_loadout_is_a_problem_and_not_an_error(weapons):
    assert "loadout" in codes([{"type": "Fixer", "weapons": weapons}])


def test_an_unknown_name_is_refused_with_the_nearest():
    with pytest.raises(Refused, match=r"Unknown operative “Snipper”\. Did you mean Sniper"):
        roster(["Snipper"])


def test_ids_are_kept_and_made_distinct():
    first, second = roster([{"id": "a", "type": "Sniper"}] * 2).operatives
    assert first.id == "a" != second.id
