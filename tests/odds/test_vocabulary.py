"""The kinds of rule that the engines never see, against enumerations of hand-written figures."""

from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

from app.odds.fighter import Fighter
from app.odds.pairing import Conditions, shot
from app.odds.shot import Attack, Defence
from app.rules.weapons import read_row
from tests.odds import test_fights, test_shooting_rules
from tests.odds.enumeration import D6, mean_damage
from tests.odds.fight_enumeration import play_out
from tests.odds.pairings import fight_with
from tests.odds.test_pairing import DEEDS, having

PISTOL = read_row("Pistol | 3 | 3+ | 3/5 | Lethal 5+, Balanced")
KNIFE = read_row("Knife | 2 | 3+ | 3/5", melee=True)
FIRED = Attack(3, 3, 3, 5, lethal=5, balanced=True)
IN_COVER = Defence(5, cover=True)
FEWER_DICE = {"enemy_weapon": {"add_attacks": -1}}
WORSE_HIT = {"enemy_weapon": {"improve_hit": -1}}

SHOTS = [
    # The shooter's entry, the target's, and what they change of the attack and the defence.
    ({"add_attacks": 2, "attacks_limit": 4}, {}, {"dice": 4}, {}),
    ({"improve_hit": 1}, {}, {"hit": 2}, {}),
    ({"improve_hit": -3, "hit_limit": 4}, {}, {"hit": 4}, {}),
    ({"add_normal_damage": 2, "damage_limit": 4}, {}, {"normal_damage": 4}, {}),
    ({"add_critical_damage": 1}, {}, {"critical_damage": 6}, {}),
    ({"add_rules": ["Rending"]}, {}, {"rending": True}, {}),
    ({"remove_rules": ["Lethal"]}, {}, {"lethal": 6}, {}),
    ({"replace_rules": {"Lethal 5+": ["Lethal 4+"]}}, {}, {"lethal": 4}, {}),
    ({"no_rerolls": True}, {}, {"balanced": False}, {}),
    ({"reroll_one": True, "replace_rules": {"Balanced": []}}, {}, {}, {}),
    ({"only_sixes_critical": True, "normals_to_crits": 1}, {}, {"lethal": 6}, {}),
    ({"steady_hit": True}, WORSE_HIT, {}, {}),
    ({"steady_weapon": True}, FEWER_DICE, {}, {}),
    ({"never_in_cover": True}, {}, {}, {"cover": False}),
    ({"never_obscured": True}, {"obscured": True}, {}, {}),
    ({"saves_on_apl": True}, {}, {}, {"save": 4}),
    ({}, FEWER_DICE, {"dice": 2}, {}),
    ({}, {"obscured": True}, {}, {"obscured": True}),
    ({}, {"save": 3, "critical_save": 5}, {}, {"save": 3, "critical_save": 5}),
    ({}, {"improve_save": 1}, {}, {"save": 4}),
]
FIGHTS = [
    # The injured and assisted attacker's entry, the defender's, and the attacker's Hit.
    ({"ignore_injury": True}, {}, 2),
    ({"improve_hit": -1, "like_injury": True}, {}, 3),
    ({}, {"no_enemy_assists": True}, 4),
]


@pytest.mark.parametrize(("own", "enemy", "attack", "defence"), SHOTS)
def test_a_shot_agrees_with_the_enumeration(own, enemy, attack, defence):
    result = shot(having(own), PISTOL, having(enemy), Conditions(cover=True))
    expected = mean_damage(FIRED._replace(**attack), IN_COVER._replace(**defence))
    assert result.odds.mean == pytest.approx(expected)


def knife_fighter(hit, wounds):
    return Fighter(Attack(2, hit, 3, 5), wounds)


@pytest.mark.parametrize(("own", "enemy", "hit"), FIGHTS)
def test_a_fight_agrees_with_the_enumeration(own, enemy, hit):
    result = fight_with(having(own, wounds=7, assists=1), KNIFE, having(enemy, wounds=8), KNIFE)
    expected = play_out(knife_fighter(hit, 7), knife_fighter(3, 8))
    assert result.odds.score == pytest.approx(expected.score)


def test_a_charge_can_injure_before_the_enumerated_fight():
    def kill_chance(hit, wounds):
        endings = play_out(knife_fighter(3, 16), knife_fighter(hit, wounds)).endings
        return sum(chance for (_, left), chance in endings.items() if not left)

    result = fight_with(having({"charge_d3_plus": 1}), KNIFE, having(wounds=10), KNIFE)
    expected = fmean([kill_chance(3, 8), kill_chance(4, 7), kill_chance(4, 6)])
    assert result.odds.kill_chance == pytest.approx(expected)


def test_a_cap_on_a_shot_agrees_with_every_roll():
    unsavable = replace(PISTOL, rules=("Piercing 3",))
    damage = dict(zip(D6, (0, 0, 3, 3, 3, 5), strict=True))
    expected = fmean(min(8, sum(map(damage.get, roll))) for roll in product(D6, repeat=3))
    result = shot(having(), unsavable, having({"most_damage_per_shot": 8}))
    assert result.odds.mean == pytest.approx(expected)


def test_every_kind_has_a_test_against_an_enumeration():
    here = {kind for own, enemy, *_ in (*SHOTS, *FIGHTS) for kind in (*own, *enemy)}
    here |= {"charge_d3_plus", "most_damage_per_shot"}
    shooting = {*test_shooting_rules.KINDS, *test_shooting_rules.WEAPON_KINDS}
    assert here | shooting | {*test_fights.KINDS, *test_fights.CORE_RULES} >= DEEDS
