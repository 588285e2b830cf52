from random import Random

import pytest

from app.heralds.edits import TYPED_VALUES, BadValues, apply, check_values
from app.heralds.team import HeraldsTeam
from app.rules.errors import Refused
from app.web.pages.heralds_editor import EDITS
from tests.heralds.teams import AT_ITS_LIMITS, ORDINARY, random_edit, team_of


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
        ({"type": "duplicate", "part": "m3"}, "duplicate Trooper 3"),
        ({"type": "duplicate", "part": "t0"}, "duplicate Transport"),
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
        ({"type": "add_wargear", "model": "m0"}, "room for 400 items"),
        ({"type": "add_transport"}, "room for 12 transports"),
        ({"type": "duplicate", "part": "m1"}, "room for 50 kinds of model"),
        ({"type": "duplicate", "part": "gone"}, "That model has been removed"),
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
        check_values({"type": kind} | dict.fromkeys(fields, "x" * 300))
    assert refusal.value.mistakes.keys() == fields.keys()
    assert "None" not in str(refusal.value)


def test_random_edits_always_leave_a_team_that_can_be_stored_and_read_back():
    random, team = Random(1), ORDINARY
    for number in range(200):
        team, _ = apply(team, EDITS.validate_python(random_edit(random, team)), f"new{number}")
        assert HeraldsTeam.model_validate_json(team.model_dump_json()) == team


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *[(typed, "3+") for typed in ("3", "3+", "+3", " 3 + ")],
        *[(typed, "-") for typed in ("", "-", "–", "—", "None")],
        *[(typed, "3++") for typed in ("3++", "-/3++", "3+ inv", "3++ Invulnerable", "(3++)")],
        *[
            (typed, "3+/5++")
            for typed in ("3+/5++", "3+ 5++", "3+5++", "3+, 5++", "3+ (5++)", "5++/3+", "3/5++")
        ],
    ],
)
def test_a_typed_save_replaces_both_saves_and_keeps_its_kind(typed, shown):
    team, _ = edited(ORDINARY, type="change_model", part="m0", sv="2+/2++")
    team, _ = edited(team, type="change_model", part="m0", sv=typed)
    assert team.models[0].profile["Sv"] == shown


@pytest.mark.parametrize(
    "typed", ["7++", "1+", "5+++", "3+/5+", "4++/5++", "3+/5++/6+++", "35++", "3-", "++", "3+/7++"]
)
def test_a_save_that_is_not_wholly_understood_is_refused(typed):
    with pytest.raises(BadValues, match="Sv takes"):
        check_values({"type": "change_model", "sv": typed})


@pytest.mark.parametrize(
    ("kind", "part", "cost"), [("model", "m0", 10), ("wargear", "m0w1", 1), ("transport", "t0", 35)]
)
def test_emptied_points_are_none(kind, part, cost):
    team, _ = edited(ORDINARY, type=f"change_{kind}", part=part, points=" ")
    assert team.cost == ORDINARY.cost - cost


def test_one_use_follows_the_name_until_its_tick_is_changed():
    team, marks = ORDINARY, []
    for values in (
        {"name": "Grenade pack", "grenade": "false"},  # The tick, as a plain form showed it.
        {"name": "Bolter", "grenade": "true"},
        {"name": "Grenade pack"},
        {"grenade": "false"},
        {"name": "Grenade packs"},
        {"grenade": "true"},
    ):
        team, _ = edited(team, type="change_wargear", part="m0w0", **values)
        marks.append(team.models[0].wargear[0].one_use)
    assert marks == [True, False, True, False, False, True]


def test_a_duplicate_follows_its_original_with_a_free_name_and_wargear_of_its_own():
    team, _ = edited(ORDINARY, type="duplicate", part="m3")
    original, copy = team.models[3:5]
    assert (copy.name, copy.cost) == ("Trooper 8", original.cost)
    team, _ = edited(team, type="remove", part=copy.wargear[0].id)
    assert [len(model.wargear) for model in team.models[3:5]] == [2, 1]


def test_a_duplicate_of_the_longest_name_still_fits():
    team, _ = edited(team_of(1, 0, 0, name_length=80), type="duplicate", part="m0")
    assert [model.name[-3:] for model in team.models] == ["xxx", "x 2"]
    assert len(team.models[1].name) == 80
