"""Rules that exclude, limit or depend on one another."""

from dataclasses import replace
from statistics import fmean

import pytest

from app.odds.contenders import kit_shooters
from app.odds.pairing import Combatant, Conditions, fights, shot
from app.odds.side import Side
from tests.factories import newest
from tests.odds.test_pairing import GUN, SWORD, having, ratling, side

IN_COVER = Conditions(cover=True)


def operative(team, name, *switched_on):
    whole = Side.whole_team(newest(team))
    assert set(switched_on) <= {switch.id for switch in whole.switches}
    card = next(card for card in whole.sheet.cards if name in card.type)
    return Combatant.of(whole, card, switched_on)


def test_alternatives_never_add_up():
    warrior = operative("hearthkyn-salvagers", "Warrior", "grudge-1-token", "grudge-2-tokens")
    assert shot(warrior, GUN, having()).attack.normals_to_crits == 1


def test_switches_that_combine_both_count():
    on = ("attack-pattern-aggressive", "attack-pattern-defensive")
    assert {entry.switch for entry in operative("exaction-squad", "mastiff", *on).entries} >= {*on}


def test_a_marks_ploy_reaches_only_that_mark():
    def piercing(*switched_on):
        warrior = operative("legionaries", "Warrior", "malignant-aura", *switched_on)
        return shot(warrior, replace(GUN, rules=()), having()).attack.piercing

    assert (piercing("nurgle"), piercing("khorne"), piercing()) == (1, 0, 0)


def test_an_ammo_cache_rerolls_rifles_but_not_grenades():
    ours = side(["Sniper"], equipment=["Ammo Cache", "Explosive Grenades"])
    sniper = Combatant.of(ours, ours.sheet.cards[0], ["ammo-cache"])
    [thrower] = [each.combatant for each in kit_shooters(ours, ["ammo-cache"])]
    assert shot(sniper, sniper.ranged[0], having()).attack.balanced
    assert not shot(sniper, thrower.ranged[0], having()).attack.balanced
    assert not shot(thrower, thrower.ranged[0], having()).attack.balanced


def test_a_rule_can_override_another():
    target = having({"improve_save": 1}, {"overrides": ["Rule 1"]})
    assert shot(having(), GUN, target).defence.save == target.card.save


def test_only_sixes_stops_promotions_in_shots_and_fights():
    ours = having({"normals_to_crits": 1})
    theirs = having({"enemy_weapon": {"only_sixes_critical": True}})
    assert shot(ours, GUN, theirs).attack.normals_to_crits == 0
    assert fights(ours, theirs)[0].attacker.attack.normals_to_crits == 0


def test_a_camo_cloak_keeps_no_cover_from_a_mine():
    sapper, sniper = operative("death-korps", "Sapper"), operative("kasrkin", "Sharpshooter")
    [mine] = [weapon for weapon in sapper.ranged if "Detonate" in weapon.rules]
    assert not shot(sapper, mine, sniper, IN_COVER).defence.cover


def test_a_steady_weapon_keeps_its_gains_and_ignores_losses():
    ours = having({"steady_weapon": True, "add_normal_damage": 1})
    used = shot(ours, GUN, having({"enemy_weapon": {"add_attacks": -1, "improve_hit": -1}})).used
    assert used == replace(GUN, normal_damage=4)


def test_special_issue_shells_pierce_only_good_saves():
    ours = operative("exaction-squad", "Castigator", "special-issue-shells-piercing-1")
    for save, piercing in ((3, 1), (4, 0)):
        target = replace(having(), card=replace(having().card, save=save))
        assert shot(ours, ours.ranged[0], target).attack.piercing == piercing


def test_mindburn_worsens_the_hit_against_the_whole_team():
    assert shot(having(), GUN, operative("warpcoven", "Tzaangor", "mindburn")).used.hit == 4


@pytest.mark.parametrize(("profile", "reroll"), [("", "balanced"), ("sweeping", None)])
def test_void_armour_ignores_sweeping_weapons(profile, reroll):
    torrent = replace(GUN, name=profile, rules=('Torrent 1"',))
    result = shot(having(), torrent, operative("imperial-navy-breachers", "Armsman"))
    assert (result.defence.defence_reroll, result.uncounted) == (reroll, ())


@pytest.mark.parametrize("wounds", [3, 10])
def test_a_bayonet_charge_deals_two_to_four_damage_before_the_fight(wounds):
    def kill_chance(left):
        return fights(ratling("Ogryn"), having(wounds=left))[0].odds.kill_chance if left > 0 else 1

    [result] = fights(ratling("Ogryn", ["bayonet-charge"]), having(wounds=wounds))
    assert result.answer == SWORD
    assert len(result.odds.defender.distribution) == wounds + 1
    expected = fmean(kill_chance(wounds - damage) for damage in (2, 3, 4))
    assert result.odds.kill_chance == pytest.approx(expected)
