"""Rules that always apply, from Angels of Death to Fellgor Ravagers, against their texts."""

from app.odds.combatant import Combatant
from app.odds.fighter import build_fighter
from app.odds.pairing import Conditions, fights, shot
from app.odds.shooting import shoot
from app.odds.shot import Defence, build_attack
from app.odds.side import Side
from app.rules.weapons import read_row
from tests.factories import newest, team

MELTA = read_row("Melta | 4 | 3+ | 6/3 | Piercing 2")
RIFLE = read_row("Rifle | 4 | 3+ | 3/4")


def operative(rules, name, on=(), **state):
    side = Side.whole_team(rules)
    card = next(card for card in side.sheet.cards if card.type == name)
    return Combatant.of(side, card, on, **state)


def trooper(**state):
    """Save 5+, 7 Wounds, a bayonet of 3 dice at 4+ for 2/3, and no rule that bears on the dice."""
    return operative(newest("death-korps"), "Trooper", **state)


def test_a_storm_shield_lessens_piercing():
    aegis = operative(newest("deathwatch"), "Aegis Veteran")
    expected = shoot(build_attack(4, 3, 6, 3, ["Piercing 1"]), Defence(2))
    assert shot(trooper(), MELTA, aegis).odds == expected


def test_a_scaleshield_lessens_piercing_only_without_a_critical_hit():
    clanblade = operative(newest("exodite-dragon-masters"), "Clanblade")
    expected = shoot(build_attack(4, 3, 6, 3, ["Piercing 1", "Piercing Crits 2"]), Defence(3))
    assert shot(trooper(), MELTA, clanblade).odds == expected


def test_a_cold_blood_takes_critical_hits_as_normal_ones():
    kroot = operative(newest("farstalker-kinband"), "Cold-blood")
    assert shot(trooper(), RIFLE, kroot).odds == shoot(build_attack(4, 3, 3, 3, []), Defence(5))


def test_a_cold_blood_gains_more_as_its_target_weakens():
    kroot = operative(newest("farstalker-kinband"), "Cold-blood")
    for wounds, rules in [(7, []), (6, ["Lethal 5+"]), (3, ["Lethal 5+", "Rending"])]:
        expected = shoot(build_attack(4, 3, 3, 4, rules), Defence(5))
        assert shot(kroot, RIFLE, trooper(wounds=wounds)).odds == expected


def test_witch_hunters_take_no_damage_from_psychic_shots():
    bolt = read_row("Bolt | 4 | 3+ | 4/2 | PSYCHIC, Devastating 2")
    sister = operative(newest("celestian-insidiants"), "Warrior")
    assert shot(trooper(), bolt, sister).odds.kill_chance(1) == 0


def test_witch_hunters_blunt_a_psychic_stave_and_are_lethal_to_its_psyker():
    sister = operative(newest("celestian-insidiants"), "Cremator")
    magus = operative(newest("brood-brothers"), "Magus")
    _dagger, stave = fights(magus, sister)
    assert stave.attacker == build_fighter(4, 4, 3, 4, [], wounds=9)
    assert stave.defender == build_fighter(4, 3, 4, 4, ["Shock", "Lethal 5+"], wounds=9)


def test_a_banshee_mask_worsens_hit_only_on_the_attack_and_not_with_injury():
    banshee = operative(newest("blades-of-khaine"), "Howling Banshee Warrior")
    assert fights(banshee, trooper())[0].defender == build_fighter(3, 5, 2, 3, [], wounds=7)
    assert fights(banshee, trooper(wounds=3))[0].defender == build_fighter(3, 5, 2, 3, [], wounds=3)
    assert fights(trooper(), banshee)[0].attacker == build_fighter(3, 4, 2, 3, [], wounds=7)


def test_a_demolisher_is_brutal_only_on_the_attack_and_takes_less_damage():
    demolisher = operative(newest("deathwatch"), "Demolisher Veteran")
    attack, answer = fights(demolisher, trooper())[0], fights(trooper(), demolisher)[0]
    assert attack.attacker == build_fighter(5, 4, 6, 7, ["Shock", "Brutal"], wounds=15)
    assert answer.defender == build_fighter(5, 4, 6, 7, ["Shock"], wounds=15)
    assert attack.defender == answer.attacker == build_fighter(3, 4, 2, 2, [], wounds=7)


def test_a_stealthy_eliminator_keeps_a_normal_and_a_critical_cover_save_despite_saturate():
    flamer = read_row("Flamer | 4 | 2+ | 3/3 | Saturate")
    sniper = operative(newest("angels-of-death"), "Eliminator Sniper", on=["stealthy"])
    defence = Defence(3, cover=True, extra_cover_saves=1, critical_cover_saves=1)
    expected = shoot(build_attack(4, 2, 3, 3, []), defence)
    assert shot(trooper(), flamer, sniper, Conditions(cover=True)).odds == expected


def test_gong_knell_ignores_piercing_only_before_its_update():
    for version, rules in [("2026-04", []), ("2026-10", ["Piercing 2"])]:
        deathknell = operative(team("fellgor-ravagers", version), "Deathknell", on=["gong-knell"])
        result = shot(trooper(), MELTA, deathknell)
        assert result.odds == shoot(build_attack(4, 3, 6, 3, rules), Defence(3))
        assert result.uncounted == ("Frenzy",)
