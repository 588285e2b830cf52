import json
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.odds.shooting import shoot
from app.odds.shot import Attack, Defence, build_attack
from tests.odds.enumeration import mean_damage

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases/shooting.jsonl").read_bytes().splitlines()
]
OPTIONAL = ["severe", "rending", "punishing", "balanced", "ceaseless", "relentless"]
# Given a named tuple itself, `builds` would draw every field that has a default too.
defences = st.builds(
    partial(Defence), st.integers(2, 6), st.booleans(), st.booleans(), st.integers(5, 6)
)


def attacks(most):
    figures = {
        name: st.integers(0, 2)
        for name in ("devastating", "piercing", "piercing_crits", "accurate")
    }
    flags = {name: st.booleans() for name in [*OPTIONAL, "saturate"]}
    damage = st.integers(0, 6)
    return st.builds(
        partial(Attack),
        st.integers(1, most),
        st.integers(2, 6),
        damage,
        damage,
        lethal=st.integers(4, 6),
        **figures,
        **flags,
    )


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_model_labelled_cases(prepared_client, case):
    odds = prepared_client.post("/api/odds/shoot", json=case["request"]).json()
    assert odds["mean_damage"] == pytest.approx(case["mean_damage"], abs=1e-6)
    assert odds["kill_chance"] == pytest.approx(case["kill_chance"], abs=1e-6)


@given(attacks(6), defences)
def test_the_distribution_sums_to_one_and_has_the_mean(weapon, defence):
    odds = shoot(weapon, defence)
    assert sum(odds.distribution) == pytest.approx(1)
    assert sum(dealt * chance for dealt, chance in enumerate(odds.distribution)) == pytest.approx(
        odds.mean
    )


@given(attacks(5), defences, st.sampled_from([*OPTIONAL, "accurate"]))
def test_an_optional_rule_never_lowers_the_mean(weapon, defence, rule):
    without, with_it = (shoot(weapon._replace(**{rule: on}), defence) for on in (False, True))
    assert with_it.mean >= without.mean - 1e-9


@settings(max_examples=300)
@given(attacks(3), defences)
def test_it_agrees_with_a_plain_enumeration(weapon, defence):
    assert shoot(weapon, defence).mean == pytest.approx(mean_damage(weapon, defence), abs=1e-9)


def test_balanced_with_ceaseless_agrees_on_four_dice():
    weapon = build_attack(4, 4, 3, 5, ["Balanced", "Ceaseless", "Rending", "Lethal 5+"])
    assert shoot(weapon, Defence(4)).mean == pytest.approx(
        mean_damage(weapon, Defence(4)), abs=1e-9
    )


@pytest.mark.parametrize("others", [[], ["Ceaseless"]])
@pytest.mark.parametrize("rerolls", [2, 3])
def test_several_single_rerolls_agree_with_a_plain_enumeration(rerolls, others):
    weapon = build_attack(4, 4, 2, 6, ["Rending", *others])._replace(balanced=rerolls)
    expected = mean_damage(weapon, Defence(4))
    assert shoot(weapon, Defence(4)).mean == pytest.approx(expected, abs=1e-9)


def test_rules_are_read_as_written_and_do_not_add_up():
    weapon = build_attack(
        4, 3, 3, 4, ['1" Devastating 2', "piercing1", "Piercing 1", "Accurate 1", "Accurate 1"]
    )
    assert (weapon.devastating, weapon.piercing, weapon.accurate) == (2, 1, 2)


@pytest.mark.parametrize(
    ("change", "detail"),
    [
        ({"attacks": 11}, "attacks"),
        ({"hit": 1}, "hit"),
        ({"normal_damage": 10**9}, "normal_damage"),
        ({"rules": ["Peircing 1"]}, "Did you mean Piercing"),
        ({"rules": ["Devastating 100"]}, "needs its figure"),
        ({"rules": ["Piercing -1"]}, "needs its figure"),
        ({"rules": ["Lethal"]}, "needs its figure"),
    ],
)
def test_numbers_and_rules_have_bounds(prepared_client, change, detail):
    response = prepared_client.post("/api/odds/shoot", json=CASES[0]["request"] | change)
    assert (response.status_code, detail in response.json()["detail"]) == (422, True)


def test_rules_that_the_figures_leave_out_are_named(prepared_client):
    rules = ["Heavy (Dash only)", 'Blast 2"', "Concealed Position"]
    odds = prepared_client.post(
        "/api/odds/shoot", json=CASES[0]["request"] | {"rules": rules}
    ).json()
    assert odds["left_out"] == rules[1:]
