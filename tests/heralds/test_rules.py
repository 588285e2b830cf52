import pytest

from app.heralds.check import check as check_team
from app.heralds.rout import bands, morale, threshold
from app.heralds.team import HeraldsTeam, Transport, Wargear

LEADER = {"id": "boss", "role": "leader", "points": 20, "ld": 8}
RHINO = {"name": "Rhino", "points": 35, "front": 11, "side": 11, "rear": 10}


@pytest.fixture
def check(prepared_client):
    def check(core=1, leader=LEADER, **fields):
        team = {"models": [leader, {"role": "core", "points": 10, "count": core}], **fields}
        verdict = prepared_client.post("/api/heralds/check", json=team).json()
        return verdict | {"codes": [problem["code"] for problem in verdict["problems"]]}

    return check


@pytest.mark.parametrize(("core", "allowance", "codes"), [(9, 1, ["transports"]), (10, 2, [])])
def test_ten_models_allow_one_transport_and_eleven_two(check, core, allowance, codes):
    verdict = check(core, transports=[RHINO] * 2)
    assert (verdict["transport_allowance"], verdict["codes"]) == (allowance, codes)


@pytest.mark.parametrize(
    ("front", "drop_pod", "legal"), [(13, False, True), (14, False, False), (14, True, True)]
)
def test_armour_is_at_most_34_except_on_a_drop_pod(check, front, drop_pod, legal):
    assert check(transports=[RHINO | {"front": front, "drop_pod": drop_pod}])["legal"] == legal


def test_points_count_each_model_its_wargear_and_a_tool_kit(check):
    team = {
        "leader": LEADER | {"wargear": [{"points": 10}]},
        "transports": [RHINO | {"tool_kit": True}],
    }
    assert (check(18, **team)["points"], check(18, **team)["legal"]) == (250, True)
    assert check(18, points_limit=249, **team)["codes"] == ["points"]


@pytest.mark.parametrize("change", [{"count": 2}, {"role": "special"}])
def test_there_is_exactly_one_leader(check, change):
    assert check(leader=LEADER | change)["codes"] == ["leader"]


def test_thresholds_at_exactly_a_half_and_exactly_a_quarter():
    assert [threshold(alive, 12) for alive in (7, 6, 3, 2)] == [0, 1, 1, 2]
    assert bands(12) == {0: "12 to 7", 1: "6 to 3", 2: "2 to 0"}
    assert bands(5) == {0: "5 to 3", 1: "2", 2: "1 to 0"}


def test_the_leader_tests_while_it_lives_and_then_the_best_left():
    team = HeraldsTeam(models=[LEADER, {"id": "a", "ld": 9}, {"id": "b", "ld": 6, "count": 2}])
    losses = [[], ["boss.0"], ["boss.0", "a.0", "b.1"]]
    assert [morale(team, each).tester.ld for each in losses] == [8, 9, 6]
    assert morale(team, ["boss.0", "a.0", "b.0", "b.1"]).tester is None


def test_maintenance_rounds_up():
    assert [Transport(points=p, tool_kit=True).maintenance for p in (35, 36)] == [2, 3]


def test_grenades_are_one_use_but_their_launchers_are_not():
    items = [
        Wargear(name="Frag Grenades"),
        Wargear(name="Molotov", grenade=True),
        Wargear(name="Grenade launcher"),
    ]
    assert [item.one_use for item in items] == [True, True, False]


def test_a_problem_names_and_points_to_what_breaks_the_rule():
    models = [LEADER | {"name": "Orlo"}, {"points": 5}, {"name": "Brak", "role": "leader"}]
    team = HeraldsTeam(models=models, transports=[RHINO | {"front": 14}, RHINO])
    verdict = check_team(team)
    two = "2 Team Leaders (Orlo and Brak): exactly one. Remove one."
    assert [verdict.against_model(place) for place in range(3)] == [(two,), (), (two,)]
    assert [verdict.against_transport(place)[0][:12] for place in range(2)] == [
        "Rhino has 35",
        "2 transports",
    ]


@pytest.mark.parametrize(
    ("models", "headline"),
    [
        ([], "Unfinished"),
        ([{"role": "leader"}], "Unfinished"),
        ([LEADER], "Legal so far as checked"),
        ([LEADER, LEADER], "Not legal"),
    ],
)
def test_a_team_with_no_faction_is_never_plainly_legal(models, headline):
    verdict = check_team(HeraldsTeam(models=models))
    assert verdict.headline == headline
    assert "Core and Special" in verdict.reminders[0].message
