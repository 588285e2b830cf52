"""Choices that hang on others: compulsory options, discounts, and what an option or unit needs."""

import json
from pathlib import Path

import pytest

from app.heralds.check import check
from app.heralds.faction import faction_names, load_faction
from app.heralds.team import HeraldsTeam
from tests.heralds.teams import edited, team_from, with_option

CHAOS = "chaos-space-marines"
WARBAND = ("aspiring-champion", "chaos-space-marine", "chaos-cultist-squad", "plague-marine")
STORED = Path(__file__).with_name("stored_by_0.3.0.jsonl").read_text(encoding="utf-8").splitlines()


def with_options(team, *options, place=0):
    for option in options:
        team = with_option(team, option, place=place)
    return team


def messages(team):
    return [problem.message for problem in check(team).problems]


def item_named(model, name):
    return next(item for item in model.wargear if item.name == name)


@pytest.mark.parametrize(
    ("legion", "dues", "marks"),
    [
        ("world-eaters", 2 * 3, 2 + 2 + 5 * 2),
        ("death-guard", 2 * 4, 3 + 3 + 5 * 2),
        ("emperors-children", 2 * 2, 2 + 2 + 5 * 1),
        ("black-legion", 2 * 1, 0),
    ],
)
def test_a_legion_buys_its_gods_mark_for_all_that_can_take_it(legion, dues, marks):
    plain = team_from(CHAOS, *WARBAND)
    team = with_option(plain, legion)
    assert (team.cost, messages(team)) == (23 + 13 + 20 + 24 + dues + marks, [])
    assert with_option(team, legion, count=0).cost == plain.cost

    late = with_option(team_from(CHAOS, WARBAND[0]), legion)
    for unit in WARBAND[1:]:
        late = edited(late, type="add_unit", unit=unit)
    assert late.cost == team.cost


def test_a_change_of_legion_changes_marks_and_profiles():
    team = with_options(team_from(CHAOS, *WARBAND), "emperors-children", "death-guard")
    assert (team.cost, team.models[0].t, team.models[0].i) == (80 + 8 + 16, 5, 4)
    ids = [item.id for model in team.models for item in model.wargear]
    assert len(set(ids)) == len(ids)


def test_a_model_with_the_wrong_mark_is_named():
    team = with_option(team_from(CHAOS, *WARBAND), "world-eaters")
    (problem,) = check(with_option(team, "mark-of-nurgle", place=1)).problems
    assert (problem.code, problem.operatives) == ("option", (1,))
    assert problem.message == (
        "Chaos Space Marine must have one Mark of Khorne in a team of World Eaters. "
        "Take one under Marks of Chaos."
    )


def test_a_mark_that_was_typed_is_not_bought_again():
    team = team_from(CHAOS, *WARBAND[:2])
    team = edited(team, type="add_wargear", model=team.models[0].id)
    typed = team.models[0].wargear[-1]
    team = edited(team, type="change_wargear", part=typed.id, name="mark of khorne", points=2)
    team = with_option(team, "world-eaters")
    assert (team.cost, messages(team)) == (23 + 13 + 2 * (3 + 2), [])


@pytest.mark.parametrize(
    ("faction", "units", "choice"),
    [
        (CHAOS, ["chaos-acolyte", "chaos-space-marine"], "world-eaters"),
        (CHAOS, ["aspiring-sorcerer", "chaos-space-marine"], "world-eaters"),
        ("space-marines", ["lexicanium", "scout"], "black-templars"),
        ("space-marines", ["terminator-codicier", "scout"], "black-templars"),
        ("rogue-traders", ["captain", "house-guard", "tau-emissary"], "missionary-dynasty"),
    ],
)
def test_a_teams_choice_can_bar_a_unit(faction, units, choice):
    team = team_from(faction, *units)
    assert check(team).state != "illegal"
    assert [problem.code for problem in check(with_option(team, choice)).problems] == ["unit"]


@pytest.mark.parametrize("step", [1, -1])
def test_a_mounted_warlocks_apprentices_ride(step):
    options = ["eldar-jetbike-warlock", "apprentice-witchblade", "apprentice-singing-spear"]
    team = with_options(team_from("eldar", "warlock", "guardian"), *options[::step])
    assert (team.models[0].cost, messages(team)) == (35 + 35 + 40 + 3 * 15, [])
    assert with_option(team, options[0], count=0).models[0].cost == 35 + 35 + 40
    apprentice = item_named(team.models[0], "Apprentice (Singing Spear)")
    one_left = edited(team, type="remove", part=apprentice.id)
    assert one_left.models[0].cost == 35 + 35 + 2 * 15
    for count, remedy in ((0, "Take one under Options."), (2, "Drop one under Options.")):
        (message,) = messages(with_option(one_left, "eldar-jetbike-apprentice", count))
        assert message.startswith("Warlock must have one Eldar Jetbike (Apprentice) for each")
        assert message.endswith(remedy)


def test_a_deathwing_champion_has_his_halberd():
    team = team_from("dark-angels", "deathwing-terminator-sergeant")
    (champion,) = with_options(team, "chainfist", "deathwing-champion").models
    assert (item_named(champion, "Halberd of Caliban").points, champion.cost) == (0, 45)


@pytest.mark.parametrize(
    ("dynasty", "option", "place", "usual", "discounted"),
    [
        ("forge-bonded-dynasty", "bionics", 0, 5, 1),
        ("forge-bonded-dynasty", "bionics", 1, 5, 1),
        ("exploratory-dynasty", "treasure-map", 0, 10, 5),
        ("voidfaring-dynasty", "power-armour", 0, 8, 5),
        ("voidfaring-dynasty", "power-armour", 1, 8, 8),  # Only the Captain's is cheaper.
        ("xenophilic-dynasty", "jokaero-craftsmanship", 0, 10, 5),
    ],
)
def test_a_dynastys_discount_comes_and_goes_with_it(dynasty, option, place, usual, discounted):
    plain = team_from("rogue-traders", "captain", "house-guard")
    founded = with_option(plain, dynasty)
    item_first = with_option(with_option(plain, option, place=place), dynasty)
    item_last = with_option(founded, option, place=place)
    assert item_first.cost == item_last.cost == founded.cost + discounted
    assert [reminder.code for reminder in check(item_last).reminders] == ["not_checked"]
    assert with_option(item_last, "insane-dynasty").cost == plain.cost + 5 + usual


def test_a_discount_leaves_a_typed_price_alone():
    team = with_option(team_from("rogue-traders", "captain"), "bionics")
    team = edited(team, type="change_wargear", part=team.models[0].wargear[-1].id, points=3)
    assert with_option(team, "forge-bonded-dynasty").cost == 25 + 3


def test_an_option_needs_wargear_on_its_own_model():
    team = with_option(team_from(CHAOS, *WARBAND), "collar-of-khorne")
    (problem,) = check(with_option(team, "mark-of-khorne", place=1)).problems
    assert (problem.code, problem.operatives) == ("option", (0,))
    assert problem.message == (
        "Aspiring Champion has Collar of Khorne, which needs Mark of Khorne. "
        "Take that too, or drop Collar of Khorne."
    )
    assert check(with_option(team, "mark-of-khorne")).legal


def test_an_option_can_need_a_leader():
    def led_by(leader):
        return with_option(team_from("eldar", leader, "guardian"), "lasblaster", place=1)

    assert messages(led_by("swooping-hawk-exarch")) == []
    assert messages(led_by("warlock")) == [
        "Guardian has Lasblaster, which needs Swooping Hawk Exarch in the team. "
        "Choose that, or drop Lasblaster."
    ]


def test_an_option_can_be_for_one_unit_alone():
    team = team_from("harlequins", "troupe-master", "player")
    assert messages(with_option(team, "mirage-field")) == []
    assert messages(with_option(team, "mirage-field", place=1)) == [
        "Player has Mirage Field, which is only for the Troupe Master. Drop it."
    ]


@pytest.mark.parametrize(
    ("faction", "leader", "options", "needed"),
    [
        ("space-marines", "sergeant", ["parthians-judgement", "veteran"], "white-scars"),
        ("space-marines", "sergeant", ["parthians-judgement", "white-scars"], "veteran"),
        ("space-marines", "sternguard-veteran-sergeant", ["hand-flamer"], "salamanders"),
        ("rogue-traders", "captain", ["rosarius"], "missionary-dynasty"),
        ("rogue-traders", "captain", ["venom-talon"], "scoundrel-dynasty"),
        ("rogue-traders", "captain", ["cyber-familiar"], "forge-bonded-dynasty"),
        (
            "harlequins",
            "troupe-master",
            ["fusion-pistol", "bio-explosive-ammunition"],
            "shuriken-pistol",
        ),
    ],
)
def test_a_team_is_not_legal_until_an_options_need_is_met(faction, leader, options, needed):
    team = with_options(team_from(faction, leader), *options)
    assert check(team).state == "illegal"
    assert check(with_option(team, needed)).state != "illegal"


@pytest.mark.parametrize("faction_id", faction_names())
def test_no_unit_as_it_comes_breaks_an_options_terms(faction_id):
    for unit in load_faction(faction_id).units:
        problems = check(team_from(faction_id, unit.id)).problems
        assert "option" not in [problem.code for problem in problems], unit.name


@pytest.mark.parametrize("fifth", ["khymera", "clawed-beast"])
def test_a_beastmaster_has_four_beasts(fifth):
    team = team_from("dark-eldar", "sybarite", "beastmaster-pack", *["khymera"] * 4)
    assert messages(team) == []
    team = edited(team, type="add_unit", unit=fifth)
    (problem,) = check(team).problems
    assert problem.message.endswith("(4 for each Beastmaster Pack). Remove one.")
    assert problem.operatives == (2, 3, 4, 5, 6)
    assert messages(edited(team, type="add_unit", unit="beastmaster-pack")) == []


def test_a_cultist_champion_needs_two_squads():
    team = team_from(CHAOS, "cultist-champion", "chaos-cultist-squad")
    (problem,) = check(team).problems
    assert problem.message == "Cultist Champion needs Chaos Cultist Squad ×2 in the team. Add one."
    assert (problem.operatives, problem.unfinished) == ((0,), True)
    assert check(edited(team, type="add_unit", unit="chaos-cultist-squad")).legal


@pytest.mark.parametrize(
    ("body", "points", "codes", "mend", "mended"),
    [
        (STORED[0], 42, ["option", "option", "not_checked"], "world-eaters", 46),
        (STORED[1], 94, ["option", "not_checked"], "eldar-jetbike-warlock", 109),
        (STORED[2], 38, ["not_checked", "discount"], "bionics", 34),
    ],
    ids=["no marks", "apprentice on foot", "full price"],
)
def test_a_team_stored_by_0_3_0_keeps_its_figures_until_it_is_mended(
    body, points, codes, mend, mended
):
    team = HeraldsTeam.model_validate_json(body)
    assert team.model_dump(mode="json") == json.loads(body)
    verdict = check(team)
    assert verdict.points == points
    assert [each.code for each in (*verdict.problems, *verdict.reminders)] == codes
    assert edited(team, type="change_model", part=team.models[0].id, ws=9).cost == points

    verdict = check(with_option(with_option(team, mend, count=0), mend))
    assert (verdict.points, verdict.legal, len(verdict.reminders)) == (mended, True, 1)
