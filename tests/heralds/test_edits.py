from random import Random

import pytest

from app.heralds.edits import TYPED_VALUES, BadValues, apply, check_values
from app.heralds.team import HeraldsTeam
from app.rules.errors import Refused
from app.web.pages.heralds_editor import EDITS
from tests.heralds.teams import AT_ITS_LIMITS, ORDINARY, random_edit


def edited(team, **edit):
    return apply(team, EDITS.validate_python(edit), "new")


@pytest.mark.parametrize(
    ("edit", "label"),
    [
        ({"type": "change_team", "points_limit": "200"}, "change Points limit of Lost Patrol"),
        ({"type": "change_model", "part": "m1", "ws": 4, "bs": 3}, "change WS of Trooper 1"),
        ({"type": "change_wargear", "part": "m0w0", "points": 5}, "change Points of Bolter"),
        ({"type": "change_transport", "part": "t0", "rear": 9}, "change Rear of Transport"),
        ({"type": "add_model", "role": "special"}, "add Special model"),
        ({"type": "add_wargear", "model": "m2"}, "add wargear to Trooper 2"),
        ({"type": "add_transport"}, "add a transport"),
        ({"type": "remove", "part": "m3"}, "remove Trooper 3"),
        ({"type": "remove", "part": "m0w1"}, "remove Chainsword"),
        ({"type": "remove", "part": "t0"}, "remove Transport"),
    ],
)
def test_an_edit_changes_the_team_and_says_what_undo_would_take_back(edit, label):
    team, said = edited(ORDINARY, **edit)
    assert team != ORDINARY
    assert said == label


def test_a_change_leaves_every_value_that_it_was_not_given():
    team, _ = edited(ORDINARY, type="change_model", part="m0", sv=" 3+ ")
    expected = ORDINARY.model_dump()
    expected["models"][0]["sv"] = 3
    assert team.model_dump() == expected


@pytest.mark.parametrize("part", ["m1", "m1w0", "t0"])
def test_removing_a_part_twice_removes_only_that_part(part):
    once, _ = edited(ORDINARY, type="remove", part=part)
    assert edited(once, type="remove", part=part)[0] == once


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"type": "add_model", "role": "core"}, "room for 50 kinds of model"),
        ({"type": "add_wargear", "model": "m0"}, "room for 8 items"),
        ({"type": "add_transport"}, "room for 12 transports"),
        ({"type": "add_wargear", "model": "gone"}, "That model has been removed"),
        ({"type": "change_wargear", "part": "m0", "points": 1}, "That wargear has been removed"),
        ({"type": "change_transport", "part": "gone"}, "That transport has been removed"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(edit, reason):
    with pytest.raises(Refused, match=reason):
        edited(AT_ITS_LIMITS, **edit)


@pytest.mark.parametrize("kind", TYPED_VALUES)
def test_every_field_can_say_its_name_and_what_it_takes(kind):
    fields = TYPED_VALUES[kind].model_fields
    with pytest.raises(BadValues) as refusal:
        check_values({"type": kind} | dict.fromkeys(fields, "x" * 100))
    assert refusal.value.mistakes.keys() == fields.keys()
    assert "None" not in str(refusal.value)


def test_random_edits_always_leave_a_team_that_can_be_stored_and_read_back():
    random, team = Random(1), ORDINARY
    for number in range(200):
        team, _ = apply(team, EDITS.validate_python(random_edit(random, team)), f"new{number}")
        assert HeraldsTeam.model_validate_json(team.model_dump_json()) == team
