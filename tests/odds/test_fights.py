import json
import random
from collections import Counter
from itertools import product
from math import comb
from pathlib import Path

import numpy as np
import pytest

from app.odds.fight_course import MOST_REMEMBERED, course, course_of
from app.odds.fight_dice import successes
from app.odds.fight_moves import Leeway, moves_with
from app.odds.fight_play import solve
from app.odds.fight_ratings import MOST_MOVES, MOST_SEQUELS, as_sequels
from app.odds.fighter import MOST_DICE, UNARMED, Fighter, build_fighter
from app.odds.fighting import fight
from app.odds.shot import Attack
from app.rules.errors import Refused
from app.rules.situation import AttackDice, Blocking, DamageTaken, Swordplay
from tests.odds.fight_enumeration import hands, play_out

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases/fights.jsonl").read_bytes().splitlines()
]
DICE_RULES = {
    "lethal": [2, 3, 4, 5],
    "accurate": [1, 2],
    "devastating": [1, 3],
    "severe": [True],
    "rending": [True],
    "punishing": [True],
    "balanced": [1, 2],
    "ceaseless": [True],
    "relentless": [True],
    "normals_to_crits": [1, 2],
    "fails_to_normals": [1, 2],
    "fail_pair_to_normal": [True],
}
CORE_RULES = {"brutal": [True], "shock": [True], "blocks": [2]}
KINDS = {
    "normals_block_crits": [True],
    "strikes_first": [True],
    "opening_block": [True],
    "opening_damage": [1, 3],
    "first_strike_damage": [1, 3],
    "first_crit_damage": [1, 3],
    "riposte": [True],
    "last_strike": [True],
    "upgraded_block": [True],
    "ignore_normal_hits": [1, 2],
    "reduce_first_normal": [True],
    "halve_first_hit": [True],
    "shrug_normal_on": [2, 4, 5],
    "shrug_critical_on": [4, 6],
}


def some_of(rules, chance, dice):
    return {name: dice.choice(values) for name, values in rules.items() if dice.random() < chance}


def any_fighter(dice, most_dice, **rules):
    """Damage may be 0, and a critical may deal less than a normal."""
    attacks = dice.choice([dice.randint(0, most_dice), most_dice])
    figures = attacks, dice.randint(2, 6), dice.randint(0, 6), dice.randint(0, 7)
    attack = Attack(*figures, **some_of(DICE_RULES, 0.15, dice))
    return Fighter(attack, dice.randint(1, 14), **some_of(CORE_RULES, 0.3, dice), **rules)


def assert_agrees(attacker, defender):
    odds, expected = fight(attacker, defender), play_out(attacker, defender)
    assert odds.score == pytest.approx(expected.score, abs=1e-7), (attacker, defender)
    for side, left in enumerate((odds.attacker, odds.defender)):
        chances = [0.0] * ((attacker, defender)[side].wounds + 1)
        for wounds, chance in expected.endings.items():
            chances[wounds[side]] += chance
        assert left.distribution == pytest.approx(chances, abs=1e-9), (attacker, defender)


def sure_hits(count, damage, wounds, **rules):
    """A fighter that always has so many normal successes."""
    return Fighter(Attack(count, 4, damage, damage, accurate=count), wounds, **rules)


def wounds_left(attacker, defender):
    odds = fight(attacker, defender)
    return odds.attacker.mean, odds.defender.mean


def ask(client, attacker=(), defender=()):
    request = CASES[0]["request"]
    body = {
        "attacker": request["attacker"] | dict(attacker),
        "defender": request["defender"] | dict(defender),
    }
    return client.post("/api/odds/fight", json=body)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_model_labelled_cases(prepared_client, case):
    odds = prepared_client.post("/api/odds/fight", json=case["request"]).json()
    for figure in ("kill_chance", "death_chance", "mean_swing"):
        assert odds[figure] == pytest.approx(case[figure], abs=1e-6)


def test_the_dice_agree_with_a_plain_enumeration():
    dice = random.Random(1)
    for _ in range(150):
        rules = some_of(DICE_RULES, 0.35, dice)
        attack = Attack(dice.randint(0, 4), dice.randint(2, 6), 3, 4, **rules)
        expected = {(d.count("c"), d.count("n")): chance for d, chance in hands(attack).items()}
        found = Counter()
        for hand, chance in successes(attack):
            found[hand] += chance
        assert found == pytest.approx(expected, abs=1e-9), attack


@pytest.mark.parametrize(("most_dice", "fights"), [(3, 100), (4, 25), (5, 4)])
def test_plain_fights_agree_with_a_plain_enumeration(most_dice, fights):
    dice = random.Random(most_dice)
    for _ in range(fights):
        assert_agrees(any_fighter(dice, most_dice), any_fighter(dice, most_dice))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_rule_agrees_with_a_plain_enumeration_and_matters(kind):
    dice, mattered = random.Random(kind), False
    for holders in [(0,), (1,), (0, 1)] * 5:
        without = [any_fighter(dice, 3), any_fighter(dice, 3)]
        pair = without.copy()
        for side in holders:
            pair[side] = pair[side]._replace(**{kind: dice.choice(KINDS[kind])})
        assert_agrees(*pair)
        mattered |= abs(fight(*pair).score - fight(*without).score) > 1e-6
    assert mattered


def test_the_kinds_together_agree_with_a_plain_enumeration():
    dice = random.Random(2)
    for _ in range(80):
        assert_agrees(*(any_fighter(dice, 3, **some_of(KINDS, 0.3, dice)) for _ in range(2)))


def test_every_melee_field_of_the_packs_is_counted_and_tested():
    fields = Swordplay.model_fields | Blocking.model_fields | DamageTaken.model_fields
    assert set(fields) <= {*KINDS, *CORE_RULES}
    assert set(AttackDice.model_fields) <= set(DICE_RULES)


def test_ignoring_the_first_normal_hit_is_as_good_as_choosing_which():
    dice = random.Random(3)
    for _ in range(30):
        pair = [any_fighter(dice, 3, ignore_normal_hits=dice.randint(1, 2)) for _ in range(2)]
        choosing = play_out(*pair, may_save_ignoring=True)
        assert fight(*pair).score == pytest.approx(choosing.score, abs=1e-7)


def test_a_fighter_blocks_to_live_and_otherwise_strikes():
    assert wounds_left(sure_hits(1, 4, wounds=4), sure_hits(1, 4, wounds=10)) == (4, 10)
    assert wounds_left(sure_hits(1, 4, wounds=5), sure_hits(1, 4, wounds=10)) == (1, 6)


@pytest.mark.parametrize("beside", ["riposte", "opening_block", "last_strike", "brutal", "shock"])
def test_an_upgraded_block_agrees_with_a_plain_enumeration_beside_another_rule(beside):
    dice = random.Random(beside)
    for _ in range(10):
        pair = [any_fighter(dice, 4, upgraded_block=dice.random() < 0.7) for _ in range(2)]
        assert_agrees(*(each._replace(**{beside: dice.random() < 0.7}) for each in pair))


def test_an_upgraded_block_stops_one_critical_unless_it_is_brutal():
    """Severe makes one of two sure hits critical. The defender dies if that one strikes."""
    attacker = Fighter(Attack(2, 4, 1, 5, accurate=2, severe=True), wounds=9)
    defender = sure_hits(1, 2, wounds=5, strikes_first=True)
    upgraded = defender._replace(upgraded_block=True)
    assert wounds_left(attacker, defender) == (7, 0)
    assert wounds_left(attacker, upgraded) == (9, 4)
    assert wounds_left(attacker._replace(brutal=True), upgraded) == (7, 0)


def test_a_last_strike_can_fell_both():
    odds = fight(sure_hits(1, 4, wounds=3), sure_hits(2, 3, wounds=4, last_strike=True))
    assert (odds.kill_chance, odds.death_chance, odds.mean_swing) == (1, 1, 1)


def test_each_strike_is_shrugged_with_a_roll_of_its_own():
    odds = fight(sure_hits(2, 4, wounds=5), Fighter(UNARMED, 8, shrug_normal_on=4))
    assert odds.defender.distribution[:3] == (0.25, 0.5, 0.25)


def test_shrugs_stay_exact_when_every_die_of_the_largest_fight_strikes():
    fighter = sure_hits(MOST_DICE, 3, wounds=100, brutal=True, shrug_normal_on=6)
    shrugs = range(MOST_DICE + 1)
    chances = [comb(MOST_DICE, count) * 5 ** (MOST_DICE - count) / 6**MOST_DICE for count in shrugs]
    odds = fight(fighter, fighter)
    for left in (odds.attacker, odds.defender):
        found = [left.distribution[100 - 3 * MOST_DICE + count] for count in shrugs]
        assert found == pytest.approx(chances, rel=1e-12)


def test_the_defenders_devastating_lands_only_if_it_still_stands():
    fighter = build_fighter(1, 2, 0, 0, ["Lethal 2+", "Devastating 5"], wounds=5)
    odds = fight(fighter, fighter)
    assert (odds.kill_chance, odds.death_chance) == pytest.approx((5 / 6, 5 / 36))


def test_courses_are_forgotten_beyond_their_bound():
    course.cache_clear()
    for wounds in range(60, 100):
        fighter = build_fighter(MOST_DICE, 3, 7, 12, ["Shock"], wounds, blocks=2)
        course_of(fighter, fighter, wounds)
    assert 0 < len(course.cache) < 40
    assert sum(each.size for each in course.cache.values()) <= MOST_REMEMBERED


def test_solutions_are_forgotten_beyond_their_bound():
    solve.cache_clear()
    for wounds in range(14, 24):
        fighter = Fighter(Attack(6, 3, 4, 5), wounds, shrug_normal_on=4, shrug_critical_on=4)
        fight(fighter, fighter)
    assert 0 < len(solve.cache) < 10
    kept = [fork.sequels.size for each in solve.cache.values() for fork in each.forks]
    assert sum(kept) <= MOST_REMEMBERED


def test_a_rating_has_room_for_every_move():
    for rules in product((False, True), repeat=len(Leeway._fields)):
        moves, _ = moves_with(Leeway(*rules)._replace(blocks=2), opening=False)
        assert len(moves.uses) <= MOST_MOVES


def test_a_table_with_more_positions_than_a_rating_can_name_is_refused():
    with pytest.raises(Refused, match="too many dice and rules"):
        as_sequels(np.broadcast_to(0, (2, MOST_SEQUELS)))


def test_a_kill_at_the_most_wounds_fits_in_a_rating():
    odds = fight(sure_hits(1, 100, wounds=100), sure_hits(1, 100, wounds=100))
    assert (odds.kill_chance, odds.death_chance, odds.mean_swing) == (1, 0, 100)


def test_an_unarmed_defender_takes_every_hit(prepared_client):
    attacker = {"attacks": 1, "hit": 4, "normal_damage": 1, "critical_damage": 3, "rules": []}
    odds = ask(prepared_client, attacker | {"wounds": 2}, {"attacks": 0, "wounds": 3}).json()
    assert odds["attacker"]["wounds_left"] == pytest.approx([0, 0, 1])
    assert odds["defender"]["wounds_left"] == pytest.approx([1 / 6, 0, 2 / 6, 3 / 6])
    assert odds["defender"]["mean_wounds_left"] == pytest.approx(13 / 6)


@pytest.mark.parametrize(
    ("change", "detail"),
    [
        ({"attacks": MOST_DICE + 1}, "attacks"),
        ({"hit": 1}, "hit"),
        ({"critical_damage": 10**9}, "critical_damage"),
        ({"wounds": 0}, "wounds"),
        ({"blocks": 3}, "blocks"),
        ({"save": 3}, "save"),
        ({"rules": ["Brutle"]}, "Did you mean Brutal"),
        ({"rules": ["Lethal"]}, "needs its figure"),
    ],
)
@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_numbers_and_rules_have_bounds(prepared_client, side, change, detail):
    response = ask(prepared_client, **{side: change})
    assert (response.status_code, detail in response.json()["detail"]) == (422, True)


def test_rules_that_the_figures_leave_out_are_named(prepared_client):
    rules = ["shock", "Lethal 5+", "Stun", "Piercing 1", "Poison"]
    odds = ask(prepared_client, defender={"rules": rules}).json()
    assert (odds["attacker"]["left_out"], odds["defender"]["left_out"]) == ([], rules[2:])
