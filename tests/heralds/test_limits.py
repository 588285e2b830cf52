"""A faction's limits, in the verdict and through the API."""

import pytest

from app.heralds.check import check
from app.heralds.faction import load_faction
from app.heralds.team import HeraldsTeam
from tests.heralds.teams import edited, team_from, with_option

ARBITES = "adeptus-arbites"


def codes(team):
    return [problem.code for problem in check(team).problems]


@pytest.mark.parametrize(
    ("core", "special", "broken", "headline"),
    [
        (20, 3, [], "Legal"),
        (21, 3, [("core", [1])], "Not legal"),
        (20, 4, [("special", [2])], "Not legal"),
    ],
)
def test_own_models_count_towards_a_factions_limits(
    prepared_client, core, special, broken, headline
):
    models = [
        {"role": "leader", "points": 30},
        {"role": "core", "count": core},
        {"role": "special", "count": special},
    ]
    team = {"faction": "necrons", "models": models}
    verdict = prepared_client.post("/api/heralds/check", json=team).json()
    assert [(each["code"], each["operatives"]) for each in verdict["problems"]] == broken
    assert (verdict["legal"], verdict["headline"]) == (not broken, headline)
    assert "which wargear rules out other wargear" in verdict["reminders"][0]["message"]

    verdict = prepared_client.post("/api/heralds/check", json={"models": models}).json()
    assert (verdict["legal"], verdict["headline"]) == (True, "Legal so far as checked")


def test_an_unknown_faction_is_refused(prepared_client):
    answer = prepared_client.post("/api/heralds/check", json={"faction": "squats"})
    assert (answer.status_code, "squats" in answer.text) == (422, True)


def test_a_leader_alone_is_unfinished():
    verdict = check(team_from(ARBITES, "proctor"))
    assert verdict.headline == "Unfinished"
    assert verdict.problems[0].message == "No Core model yet. Add one."


def test_each_model_of_a_squad_counts_for_the_limit_and_for_transports():
    team = team_from(ARBITES, "proctor", *["enforcer-squad"] * 5)
    assert (codes(team), check(team).transport_allowance) == ([], 3)
    team = edited(team, type="add_unit", unit="arbitrator")
    (problem,) = check(team).problems
    assert problem.message.startswith("26 Core models: at most 25 for Adeptus Arbites.")
    assert [team.models[place].title for place in problem.operatives] == ["Arbitrator"]


@pytest.mark.parametrize(("count", "state"), [(3, "unfinished"), (4, "legal"), (5, "illegal")])
def test_a_squad_keeps_its_size(count, state):
    team = team_from(ARBITES, "proctor", "enforcer-squad")
    team = edited(team, type="change_model", part=team.models[-1].id, count=count)
    assert check(team).state == state


def test_a_unit_has_its_own_limit_which_others_can_raise():
    units = ["proctor", "arbitrator", "cyber-mastiff"]
    assert codes(team_from(ARBITES, *units)) == []
    assert codes(team_from(ARBITES, *units, "cyber-mastiff")) == ["unit"]
    assert codes(team_from(ARBITES, *units, "cyber-mastiff", "arbitrator")) == []


def test_models_of_another_faction_are_named():
    team = edited(
        team_from(ARBITES, "proctor", "arbitrator"), type="change_team", faction="necrons"
    )
    (problem,) = check(team).problems
    assert (problem.code, problem.operatives) == ("faction", (0, 1))
    assert "Proctor and Arbitrator" in problem.message


def test_a_leader_can_make_a_special_unit_core():
    terminators = ["terminator"] * 4
    assert "special" in codes(team_from("blood-angels", "sergeant", *terminators))
    assert codes(team_from("blood-angels", "terminator-sergeant", *terminators)) == []


def test_a_leader_can_raise_the_limit_on_core_models():
    squads = ["chaos-cultist-squad"] * 5
    assert codes(team_from("chaos-space-marines", "aspiring-champion", *squads)) == ["core"]
    assert codes(team_from("chaos-space-marines", "cultist-champion", *squads)) == []


def test_a_unit_needs_what_its_list_asks_for():
    team = team_from("space-marines", "sergeant", "initiate")
    assert codes(team) == ["needs"]
    assert codes(with_option(team, "black-templars")) == []


def test_a_single_unit_is_one_model_for_the_limit_but_not_for_the_rout():
    team = team_from("tau", "sniper-drone-team")
    counts = {tally.label: tally.count for tally in check(team).tallies}
    assert (counts["Special models"], team.size) == (1, 2)


def test_a_faction_with_no_leaders_starts_unfinished_and_needs_none():
    team = HeraldsTeam(faction="officio-assassinorum", models=[{"role": "leader"}])
    assert check(team).state == "unfinished"
    first_unit = load_faction(team.faction).units[0]
    assert check(edited(team, type="add_unit", unit=first_unit.id)).legal


def test_a_typed_leader_can_raise_the_limit_by_its_name(prepared_client):
    def is_legal(leader):
        models = [{"name": leader, "role": "leader"}, {"role": "core", "count": 25}]
        team = {"faction": "chaos-space-marines", "models": models}
        return prepared_client.post("/api/heralds/check", json=team).json()["legal"]

    assert (is_legal("Cultist champion"), is_legal("Aspiring Champion")) == (True, False)


def test_a_team_is_unfinished_until_a_missing_price_is_entered():
    team = team_from("orks", "boss-nob", "tankbusta")
    (problem,) = check(team).problems
    assert (problem.code, problem.operatives, problem.unfinished) == ("no_points", (1,), True)
    assert check(edited(team, type="change_model", part=team.models[1].id, points=13)).legal


def test_a_compulsory_weapon_cannot_be_dropped_to_save_its_points():
    armed = team_from("orks", "boss-nob", "kommando-specialist")
    team = with_option(armed, "big-shoota", count=0, place=1)
    (problem,) = check(team).problems
    assert problem.message == "Kommando Specialist must choose one from Weapon."
    assert (check(team).state, problem.operatives) == ("unfinished", (1,))
    assert check(with_option(team, "burna", place=1)).legal
    assert check(edited(team, type="add_wargear", model=team.models[1].id)).legal


def test_rogue_traders_must_choose_a_dynasty():
    team = team_from("rogue-traders", "captain", "house-guard")
    assert codes(team) == ["choice"]
    assert codes(with_option(team, "militant-dynasty")) == []


@pytest.mark.parametrize(
    ("faction", "allowed", "one_more"),
    [
        ("adeptus-mechanicus", ["sydonian-dragoon"] * 2, "ironstrider-ballistarius"),
        ("dark-angels", ["apothecary"], "apothecary-in-terminator-armour"),
        ("orks", ["tankbusta"] * 4 + ["tankbusta-with-tankhammer"], "tankbusta-with-tankhammer"),
        ("orks", ["kommando"] * 5, "kommando-specialist"),
        ("space-wolves", ["swiftclaw-biker"] * 3, "swiftclaw-attack-bike"),
        ("rogue-traders", ["lifter-armour"], "lifter-sentinel"),
        ("rogue-traders", ["ork-freeboota", "tau-emissary", "tau-emissary"], "kroot-mercenary"),
    ],
)
def test_units_that_share_a_limit_are_counted_together(faction, allowed, one_more):
    assert "unit" not in codes(team_from(faction, *allowed))
    problems = check(team_from(faction, *allowed, one_more)).problems
    (problem,) = [each for each in problems if each.code == "unit"]
    assert "between them" in problem.message
    assert len(problem.operatives) == len(allowed) + 1


def test_iron_warriors_have_a_forgesmith_only_as_their_leader():
    team = team_from("chaos-space-marines", "aspiring-champion", "forgesmith")
    assert "unit" not in codes(team)
    assert "unit" in codes(with_option(team, "iron-warriors"))
