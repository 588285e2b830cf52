"""Rules that exclude, limit or depend on one another."""

from dataclasses import replace
from statistics import fmean

import pytest

from app.odds.combatant import Combatant
from app.odds.contenders import kit_shooters
from app.odds.pairing import Conditions, fights, shot
from app.odds.side import Side
from tests.factories import newest, team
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


def weapon_of(combatant, name):
    return next(each for each in (*combatant.ranged, *combatant.melee) if each.weapon == name)


@pytest.mark.parametrize(
    ("name", "rivals"),
    [
        ("legionaries", ["khorne", "nurgle", "tzeentch", "undivided"]),
        ("hunter-clade", ["protector-imperative", "conqueror-imperative", "bulwark-imperative"]),
        ("farstalker-kinband", ["piercing-shot", "toxin-shot"]),
    ],
)
def test_rules_that_exclude_each_other_are_alternatives(name, rivals):
    assert Side.whole_team(newest(name)).settled(rivals) == {rivals[0]}


def test_two_chapter_tactics_combine_although_a_veteran_picks_one():
    both = {"aggressive", "dueller"}
    assert Side.whole_team(newest("angels-of-death")).settled(both) == both


def test_lucky_round_and_purloined_rations_combine_only_since_2026():
    both = {"lucky-round", "purloined-rations"}
    versions = (team(), newest())
    assert [len(Side.whole_team(each).settled(both)) for each in versions] == [1, 2]


def test_earthen_wrath_alone_is_lethal_and_only_against_cover():
    singer = operative("exodite-dragon-masters", "Stonesinger", "earthen-wrath")
    wrath, carbine = weapon_of(singer, "Earthen Wrath"), weapon_of(singer, "Solar carbine")
    assert shot(singer, wrath, having(), IN_COVER).attack.lethal == 5
    assert shot(singer, wrath, having()).attack.lethal == 6
    assert shot(singer, carbine, having(), IN_COVER).used == carbine


def test_a_grenadier_throws_grenades_without_the_equipment():
    grenadier = operative("angels-of-death", "Grenadier")
    assert shot(grenadier, weapon_of(grenadier, "Krak grenade"), having()).used.hit == 3


def test_a_whole_teams_equipment_gives_its_weapon_when_switched_on():
    def has_blade(*switched_on):
        warrior = operative("phobos-strike-team", "Infiltrator Warrior", *switched_on)
        return "Combat blade" in [each.weapon for each in warrior.melee]

    assert (has_blade(), has_blade("combat-blades")) == (False, True)


def test_no_shot_kills_an_unhurt_goremonger():
    target = operative("goremongers", "Aspirant")
    capped = shot(having(), GUN, target)
    uncapped = shot(having(), GUN, replace(target, entries=())).odds.distribution
    mean = sum(min(dealt, 8) * chance for dealt, chance in enumerate(uncapped))
    assert (capped.kill_chance, capped.uncounted) == (0, ())
    assert capped.odds.mean == pytest.approx(mean)
    assert capped.odds.kill_chance(8) == pytest.approx(sum(uncapped[8:]))


def test_sickening_resilience_replaces_the_roll():
    result = shot(having(), GUN, operative("plague-marines", "Warrior", "sickening-resilience"))
    assert (result.used.damage, result.defence.shrug_normal_on) == ("2/4", None)


def test_tilting_shields_stop_promotions():
    ours = having({"normals_to_crits": 1})
    theirs = operative("angels-of-death", "Captain", "tilting-shields")
    assert fights(ours, theirs)[0].attacker.attack.normals_to_crits == 0


def test_extra_armour_gains_nothing_from_a_portable_barricade():
    def save(*equipment):
        ours = side(["Boss Nob"], newest("wrecka-krew"), equipment=list(equipment))
        nob = Combatant.of(ours, ours.sheet.cards[0], ["portable-barricade"])
        return shot(having(), GUN, nob, IN_COVER).defence.save

    assert save("Portable Barricade") == save("Portable Barricade", "Extra Armour") == 3
