"""Well-known rules that are always on, against engine inputs worked out from their texts."""

from app.odds.combatant import Combatant
from app.odds.fighter import build_fighter
from app.odds.pairing import Conditions, shot
from app.odds.shooting import shoot
from app.odds.shot import Attack, Defence
from app.odds.side import Side
from app.rules.weapons import read_row
from tests.factories import team
from tests.odds.pairings import fight_with

GUN = read_row("Gun | 4 | 3+ | 3/5")
SWORD = read_row("Sword | 4 | 3+ | 4/6", melee=True)
PLAIN = Attack(dice=4, hit=3, normal_damage=3, critical_damage=5)


def operative(team_name, name, switched_on=(), **state):
    side = Side.whole_team(team(team_name, "2026-04"))
    card = next(card for card in side.sheet.cards if card.type == name)
    return Combatant.of(side, card, switched_on, **state)


def trooper(**state):
    """It has a 4+ Save, 8 Wounds, APL 2 and no rule that is always on."""
    return operative("kasrkin", "Trooper", **state)


def test_mandrakes_ignore_piercing_and_save_better_only_within_shadow():
    melta = read_row("Gun | 4 | 3+ | 3/5 | Piercing 2")
    exposed = operative("mandrakes", "Warrior")
    hidden = operative("mandrakes", "Warrior", ["umbral-entities-within-shadow"])
    assert shot(trooper(), melta, exposed).odds == shoot(PLAIN, Defence(5))
    assert shot(trooper(), melta, hidden).odds == shoot(PLAIN, Defence(4))


def test_soulstrike_is_saved_on_as_many_faces_as_the_target_has_apl():
    mandrake = operative("mandrakes", "Warrior")
    result = shot(mandrake, mandrake.ranged[0], trooper())
    assert result.odds == shoot(Attack(4, 3, 3, 4), Defence(5))


def test_a_mutant_takes_crits_as_normal_damage_and_shrugs_on_a_four():
    result = shot(trooper(), GUN, operative("gellerpox-infected", "Mutant"))
    resilient = Defence(5, shrug_normal_on=4, shrug_critical_on=4)
    assert result.odds == shoot(Attack(4, 3, 3, 3), resilient)


def test_the_flayer_takes_one_less_damage():
    result = shot(trooper(), GUN, operative("hand-of-the-archon", "Flayer"))
    assert result.odds == shoot(Attack(4, 3, 2, 4), Defence(4))


def test_a_camo_cloak_improves_cover_despite_saturate():
    flamer = read_row("Gun | 4 | 3+ | 3/5 | Saturate")
    result = shot(trooper(), flamer, operative("kasrkin", "Sharpshooter"), Conditions(cover=True))
    assert result.odds == shoot(PLAIN, Defence(4, cover=True, extra_or_critical_cover=True))


def test_cruel_tormenter_needs_an_injured_or_frail_enemy():
    warrior = operative("nemesis-claw", "Warrior")
    lethal = PLAIN._replace(lethal=5)
    assert shot(warrior, GUN, trooper(wounds=7)).attack == PLAIN
    assert shot(warrior, GUN, trooper(wounds=3)).attack == lethal
    assert shot(warrior, GUN, operative("novitiates", "Militant")).attack == lethal


def test_rad_saturation_worsens_hit_in_a_fight_but_not_on_top_of_injury():
    vanguard = operative("hunter-clade", "Skitarii Vanguard Warrior")
    for wounds in (8, 3):
        result = fight_with(trooper(wounds=wounds), SWORD, vanguard, SWORD)
        assert result.attacker == build_fighter(4, 4, 4, 6, [], wounds)
    assert shot(trooper(), GUN, vanguard).attack == PLAIN


def test_a_null_rod_stops_psychic_shots_and_blunts_psychic_blades():
    condemnor = operative("novitiates", "Condemnor")
    bolt = read_row('Bolt | 4 | 3+ | 3/4 | PSYCHIC, 1" Devastating 1')
    stave = read_row("Stave | 4 | 3+ | 4/6 | PSYCHIC, Lethal 5+, Shock", melee=True)
    assert shot(trooper(), bolt, condemnor).odds == shoot(Attack(4, 3, 0, 0), Defence(4))
    assert fight_with(trooper(), stave, condemnor, SWORD).attacker == build_fighter(
        4, 3, 3, 4, [], 8
    )


def test_a_subductor_blocks_two_and_strikes_first_when_it_retaliates():
    subductor = operative("inquisitorial-agents", "Arbites Subductor")
    defender = fight_with(trooper(), SWORD, subductor, subductor.melee[0]).defender
    assert (defender.blocks, defender.strikes_first) == (2, True)
