"""The kinds of rule that a pack's `odds` can bring to a shot."""

import random

import pytest

from app.odds.engine_input import attack_of
from app.odds.shooting import shoot
from app.odds.shot import WITHOUT_FIGURE, Attack, Defence, build_attack
from app.odds.weapon_changes import as_used
from app.rules.situation import AttackDice, Blocking, DamageTaken, DefenceDice, Situation
from app.rules.weapons import read_row
from app.web.api.odds import ATTACK_FIELDS
from tests.odds.enumeration import mean_damage

KINDS = {
    "normals_to_crits": [1, 2],
    "fails_to_normals": [1, 2],
    "fail_pair_to_normal": [True],
    "defence_reroll": ["balanced", "ceaseless", "relentless"],
    "extra_cover_saves": [1, 2],
    "critical_cover_saves": [1, 3],
    "extra_or_critical_cover": [True],
    "retained_saves": [1, 2],
    "saves_to_crits": [1, 2],
    "failed_saves_to_normals": [1, 2],
    "failed_save_pair_to_normal": [True],
    "upgraded_block": [True],
    "ignore_normal_hits": [1, 2],
    "reduce_first_normal": [True],
    "halve_first_hit": [True],
    "shrug_normal_on": [4, 6],
    "shrug_critical_on": [4, 5],
}
WEAPON_KINDS = {
    "reduce_piercing": [1, 3],
    "crits_as_normal": [True],
    "reduce_normal_from": [3, 4],
    "reduce_critical_from": [3, 4],
}
"""The target's rules that reach the engine as changes to the weapon."""
PLAIN = {"attacks": 4, "hit": 3, "normal_damage": 3, "critical_damage": 4, "save": 3, "wounds": 8}


def plain_shot(rng):
    attack = Attack(
        dice=rng.choice([2, 3, 3]),
        hit=rng.randint(2, 5),
        normal_damage=rng.randint(1, 6),
        critical_damage=rng.randint(1, 7),
        lethal=rng.randint(4, 6),
        devastating=rng.choice([0, 0, 2, 3]),
        piercing=rng.choice([0, 0, 1, 2]),
        piercing_crits=rng.choice([0, 0, 1]),
        accurate=rng.choice([0, 0, 1]),
        **{name: rng.random() < 0.25 for name in sorted(WITHOUT_FIGURE)},
    )
    cover, obscured = rng.random() < 0.7, rng.random() < 0.1
    return attack, Defence(rng.randint(2, 6), cover, obscured, rng.randint(5, 6))


def with_rules(attack, defence, rules):
    of_attack = {name: rules[name] for name in rules if name in Attack._fields}
    of_defence = {name: rules[name] for name in rules if name not in of_attack}
    return attack._replace(**of_attack), defence._replace(**of_defence)


def mixed_shot(seed):
    rng = random.Random(seed)
    kinds = rng.sample(list(KINDS), rng.randint(2, 10))
    return with_rules(*plain_shot(rng), {kind: rng.choice(KINDS[kind]) for kind in kinds})


def write_rules(attack):
    figures = {
        "Accurate": attack.accurate,
        "Devastating": attack.devastating,
        "Piercing": attack.piercing,
        "Piercing Crits": attack.piercing_crits,
    }
    rules = [f"{name} {figure}" for name, figure in figures.items() if figure]
    if attack.lethal < 6:
        rules.append(f"Lethal {attack.lethal}+")
    rules += [name.title() for name in WITHOUT_FIGURE if getattr(attack, name)]
    return sorted(rules)


def as_request(attack, defence):
    weapon = {
        name: getattr(attack, name)
        for name in ("hit", "normal_damage", "critical_damage", *ATTACK_FIELDS)
    }
    target = {name: value for name, value in defence._asdict().items() if value}
    return {"attacks": attack.dice, "rules": write_rules(attack), "wounds": 8} | weapon | target


def check_against_enumeration(attack, defence):
    odds = shoot(attack, defence)
    weighted = sum(dealt * chance for dealt, chance in enumerate(odds.distribution))
    assert odds.mean == pytest.approx(mean_damage(attack, defence), abs=1e-9), (attack, defence)
    assert (sum(odds.distribution), weighted) == pytest.approx((1, odds.mean))


def test_every_kind_of_the_vocabulary_is_tested():
    groups = AttackDice, DefenceDice, Blocking, DamageTaken
    vocabulary = {name for group in groups for name in group.model_fields}
    assert set(KINDS) == vocabulary - {"critical_save", "obscured"}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_matters_and_agrees_with_the_enumeration(kind):
    rng, differences = random.Random(kind), []
    for value in KINDS[kind] * (12 // len(KINDS[kind])):
        plain = plain_shot(rng)
        ruled = with_rules(*plain, {kind: value})
        check_against_enumeration(*ruled)
        differences.append(abs(shoot(*ruled).mean - shoot(*plain).mean))
    assert max(differences) > 0.01


def test_kinds_together_agree_with_the_enumeration():
    for seed in range(100):
        check_against_enumeration(*mixed_shot(seed))


@pytest.mark.parametrize("kinds", [*([kind] for kind in WEAPON_KINDS), WEAPON_KINDS], ids="+".join)
def test_a_lessened_weapon_agrees_with_the_enumeration(kinds):
    rng, differences = random.Random(1), []
    for _ in range(8):
        printed, defence = plain_shot(rng)
        felt = Situation(**{kind: rng.choice(WEAPON_KINDS[kind]) for kind in kinds})
        stats = (
            f"{printed.dice} | {printed.hit}+ | {printed.normal_damage}/{printed.critical_damage}"
        )
        weapon = read_row(f"Gun | {stats} | {', '.join(['Silent', *write_rules(printed)])}")
        mean = shoot(attack_of(as_used(weapon, (), (felt,), injured=False), ()), defence).mean
        assert mean == pytest.approx(mean_damage(printed, defence, felt), abs=1e-9)
        differences.append(shoot(printed, defence).mean - mean)
    assert max(differences) > 0.01


def test_an_upgraded_save_blocks_a_critical_or_two_hits():
    """One 4+ die meets hits of 5 and 3. A 4 or 5 now stops the 5, not the 3, and a 6 stops both."""
    attack = build_attack(2, 3, 3, 5, ["Accurate 2", "Severe", "Piercing 2"])
    assert shoot(attack, Defence(4)).mean == pytest.approx((3 * 8 + 2 * 5 + 3) / 6)
    upgraded = shoot(attack, Defence(4, upgraded_block=True))
    assert upgraded.distribution == pytest.approx([1 / 6, 0, 0, 2 / 6, 0, 0, 0, 0, 3 / 6])


def test_each_die_has_its_own_shrug():
    two_sure_hits = build_attack(2, 3, 3, 0, ["Accurate 2", "Piercing 3"])
    odds = shoot(two_sure_hits, Defence(3, shrug_normal_on=5))
    assert odds.distribution == pytest.approx([0, 0, 0, 0, 1 / 9, 4 / 9, 4 / 9])


def test_devastating_is_shrugged_apart_from_critical_damage_and_never_halved():
    sure_crit = build_attack(1, 3, 1, 4, ["Accurate 1", "Severe", "Devastating 3", "Piercing 3"])
    shrugged = shoot(sure_crit, Defence(3, shrug_critical_on=4))
    assert shrugged.distribution[5:] == pytest.approx([0.25, 0.5, 0.25])
    assert shoot(sure_crit, Defence(3, halve_first_hit=True)).mean == pytest.approx(3 + 2)


def test_the_api_and_the_chart_give_the_engines_figure(prepared_client):
    for seed in range(25):
        attack, defence = mixed_shot(seed)
        shot, mean = as_request(attack, defence), shoot(attack, defence).mean
        answer = prepared_client.post("/api/odds/shoot", json=shot).json()
        assert answer["mean_damage"] == mean
        assert f"{mean:.1f} damage on average" in prepared_client.get("/odds", params=shot).text


def test_the_chart_names_the_kinds_that_it_counts(prepared_client):
    ruled = PLAIN | {"halve_first_hit": True, "shrug_normal_on": 4}
    assert (
        "It also counts: halve first hit, shrug normal on 4."
        in prepared_client.get("/odds", params=ruled).text
    )
    assert "It also counts" not in prepared_client.get("/odds", params=PLAIN).text


@pytest.mark.parametrize(
    "change",
    [
        {"retained_saves": 11},
        {"normals_to_crits": -1},
        {"shrug_normal_on": 1},
        {"ignore_normal_hits": 11},
        {"defence_reroll": "twice"},
    ],
)
def test_the_kinds_have_bounds(prepared_client, change):
    response = prepared_client.post("/api/odds/shoot", json=PLAIN | change)
    assert (response.status_code, next(iter(change)) in response.json()["detail"]) == (422, True)
