import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.factories import ELEVEN, SPECIALISTS, codes, team, verdict

FIVE = ["Lucky Round", "Stolen Goods", "Mines", "Ladders", "Ammo Cache"]
NO_OGRYN = ["Fixer", *["Sniper"] * 10]


def test_a_full_team_is_legal():
    result = verdict(equipment=FIVE)
    assert (result.legal, result.state, result.equipment_allowance) == (True, "legal", 5)


def test_a_fourth_big_operative_is_reported_with_all_four_marked():
    (problem,) = verdict(
        ["Fixer", "Ogryn", "Ogryn", "Bullgryn", "Bullgryn", *SPECIALISTS[:6]]
    ).problems
    assert problem.message == "4 OGRYN and BULLGRYN: at most 3. Remove one."
    assert (problem.code, problem.operatives) == ("limit", (1, 2, 3, 4))


@pytest.mark.parametrize(("big", "free"), [(0, 3), (1, 2), (2, 1), (3, 0), (4, 0)])
def test_each_unused_big_place_gives_a_free_ploy_even_on_an_unfinished_team(big, free):
    assert verdict(["Ogryn"] * big).free_ploy_allowance == free


def test_free_ploys_dont_shrink_the_team():
    assert codes(NO_OGRYN[:8], free_ploys=["Shifty", "Larcenous", "Sharpshot"]) == ["too_few"]


def test_an_unclaimed_ploy_is_only_a_reminder():
    result = verdict(NO_OGRYN, free_ploys=["Shifty"])
    assert result.legal
    assert [reminder.message for reminder in result.reminders] == ["2 free ploys to claim."]


def test_every_broken_rule_is_reported_at_once_and_once():
    operatives = ["Fixer", "Fixer", "Bomber", "Bomber", "Bomber", *["Ogryn"] * 4]
    operatives.append({"type": "Sniper", "weapons": ["Power maul"]})
    found = codes(operatives, free_ploys=["Shifty"] * 2, equipment=[*FIVE, "Mines", "Razor Wire"])
    assert found == [
        "equipment",
        "free_ploys",
        "limit",
        "loadout",
        "repeat",
        "repeated_equipment",
        "repeated_ploy",
        "too_few",
        "too_many",
    ]


def test_a_team_that_is_only_short_reads_as_unfinished():
    assert verdict(["Sniper"]).state == "unfinished"
    assert verdict(["Bomber", "Bomber"]).state == "illegal"


def test_the_bench_is_left_out_but_positions_count_it():
    assert codes([{"type": "Ogryn", "benched": True}, *ELEVEN]) == []
    (problem,) = verdict([{"type": "Bomber", "benched": True}, *ELEVEN[:10], "Bomber"]).problems
    assert problem.operatives == (6, 11)


def test_the_fifth_equipment_option_comes_from_the_fixer():
    assert verdict(["Sniper"]).equipment_allowance == 4


LOADOUTS = {
    "Fixer": [{"Battle rifle"}, {"Sniper rifle"}],
    "Bullgryn": [
        {weapon, shield}
        for weapon in ("Grenadier gauntlet", "Power maul")
        for shield in ("Brute shield", "Slabshield")
    ],
}


def plainly_legal(operatives, ploys, equipment):
    types = [entry["type"] for entry in operatives]
    big = types.count("Ogryn") + types.count("Bullgryn")
    return (
        len(types) == 11
        and types.count("Fixer") == 1
        and big <= 3
        and all(types.count(t) == 1 for t in types if t not in ("Sniper", "Ogryn", "Bullgryn"))
        and all(set(e["weapons"]) in LOADOUTS[e["type"]] for e in operatives if "weapons" in e)
        and len(set(ploys)) == len(ploys) <= 3 - big
        and len(set(equipment)) == len(equipment) <= 5
    )


@st.composite
def near_misses(draw):
    """A legal team with at most one thing disturbed, since random lists are never legal."""
    names = [operative.name for operative in team().operatives]
    ploy = st.sampled_from([ploy.name for ploy in team().ploys])
    item = st.sampled_from([item.name for item in team().all_equipment])
    big = draw(st.lists(st.sampled_from(["Ogryn", "Bullgryn"]), max_size=3))
    once = draw(st.lists(st.sampled_from(SPECIALISTS), unique=True))
    entries = [{"type": name} for name in ["Fixer", *big, *once, *["Sniper"] * 10][:11]]
    ploys = draw(st.lists(ploy, unique=True, max_size=3 - len(big)))
    equipment = draw(st.lists(item, unique=True, max_size=5))
    place = draw(st.integers(0, 10))
    match draw(st.sampled_from(["swap", "add", "remove", "arm", "ploy", "equip", "nothing"])):
        case "swap":
            entries[place] = {"type": draw(st.sampled_from(names))}
        case "add":
            entries.append({"type": draw(st.sampled_from(names))})
        case "remove":
            del entries[place]
        case "arm":
            entry = draw(st.sampled_from([e for e in entries if e["type"] in LOADOUTS]))
            weapons = st.sampled_from(sorted(set().union(*LOADOUTS[entry["type"]])))
            entry["weapons"] = draw(st.lists(weapons, unique=True))
        case "ploy":
            ploys.append(draw(ploy))
        case "equip":
            equipment += draw(st.lists(item, min_size=1, max_size=3))
    return draw(st.permutations(entries)), ploys, equipment


@settings(max_examples=500)
@given(near_misses())
def test_the_check_agrees_with_a_plain_statement_of_the_rules(case):
    operatives, ploys, equipment = case
    assert verdict(operatives, free_ploys=ploys, equipment=equipment).legal == plainly_legal(*case)
