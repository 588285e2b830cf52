"""Well-known rules of the bundled teams, against engine input worked out from their text."""

import pytest

from app.odds.combatant import Combatant
from app.odds.pairing import Conditions, fights, shot
from app.odds.shooting import shoot
from app.odds.shot import Attack, Defence
from app.odds.side import Side
from app.rules.weapons import read_row
from tests.factories import newest, team

GUN = read_row("Gun | 4 | 3+ | 3/4")
PLAIN = Attack(dice=4, hit=3, normal_damage=3, critical_damage=4)
COVER = Conditions(cover=True)


def operative(rules, name, on=(), **state):
    side = Side.whole_team(newest(rules) if isinstance(rules, str) else rules)
    card = next(card for card in side.sheet.cards if card.type == name)
    return Combatant.of(side, card, on, **state)


def bystander(**state):
    """It has a 3+ Save and no rule that bears on the dice."""
    return operative("strike-force-variel", "Brother Belath", **state)


def gun(rules):
    return read_row(f"Gun | 4 | 3+ | 3/4 | {rules}")


def test_a_plague_marine_warrior_shrugs_off_damage_and_saves_critically_on_five():
    result = shot(bystander(), GUN, operative("plague-marines", "Warrior"))
    resilient = Defence(3, critical_save=5, shrug_normal_on=4, shrug_critical_on=4)
    assert (result.odds, result.uncounted) == (shoot(PLAIN, resilient), ())


def test_poison_dealt_during_a_fight_counts_for_toxic_only_before_august():
    champions = (
        operative(team("plague-marines", version), "Champion") for version in ("2026-04", "2026-08")
    )
    marked = ["Toxic" in fights(each, bystander())[0].uncounted for each in champions]
    assert marked == [True, False]


@pytest.mark.parametrize(("printed", "without_crit"), [(1, 0), (2, 1)])
def test_harlequins_suffer_less_piercing_unless_a_crit_is_retained(printed, without_crit):
    player = operative("void-dancer-troupe", "Player")
    attack = PLAIN._replace(piercing=without_crit, piercing_crits=printed)
    assert shot(bystander(), gun(f"Piercing {printed}"), player).odds == shoot(attack, Defence(4))


def test_a_cult_agent_ignores_piercing_and_saturate_and_has_better_cover():
    result = shot(bystander(), gun("Piercing 2, Saturate"), operative("wyrmblade", "Locus"), COVER)
    assert result.odds == shoot(PLAIN, Defence(4, cover=True, extra_or_critical_cover=True))


def test_only_sixes_are_critical_against_the_krusha():
    krusha = operative("wrecka-krew", "Breaka Boy Krusha")
    result = shot(bystander(), gun("Lethal 5+, Rending, Severe"), krusha)
    assert result.odds == shoot(PLAIN, Defence(4))


def test_a_holy_relic_and_the_sermon_lessen_damage_once():
    side = Side.whole_team(newest("sanctifiers"))
    card = next(card for card in side.sheet.cards if "Holy relic" in card.loadout)
    for switched_on in ((), ("ministorum-sermon",)):
        missionary = Combatant.of(side, card, switched_on)
        result = shot(bystander(), read_row("Gun | 4 | 3+ | 3/5"), missionary)
        assert result.odds == shoot(PLAIN, Defence(5))


def test_a_ravener_warrior_has_lethal_only_against_the_wounded():
    warrior = operative("raveners", "Warrior")
    assert shot(warrior, GUN, bystander()).attack == PLAIN
    assert shot(warrior, GUN, bystander(wounds=9)).attack == PLAIN._replace(lethal=5)


def test_only_an_incursor_sees_through_obscuring_terrain():
    for name, obscured in (("Incursor Warrior", False), ("Reiver Warrior", True)):
        shooter = operative("phobos-strike-team", name)
        result = shot(shooter, GUN, bystander(), Conditions(obscured=True))
        assert result.odds == shoot(PLAIN, Defence(3, obscured=obscured))


def test_the_fangbearer_keeps_every_wolf_scout_but_the_wolf_from_feeling_injury():
    hunter, wolf = (
        operative("wolf-scouts", name, injured=True) for name in ("Hunter", "Fenrisian Wolf")
    )
    assert [fights(each, bystander())[0].attacker.attack.hit for each in (hunter, wolf)] == [3, 4]


def test_markerlight_benefits_build_up():
    on = ("markerlights-3-or-more-tokens",)
    shooter = operative("pathfinders", "Shas'la", on)
    result = shot(shooter, shooter.ranged[0], bystander(), Conditions(cover=True, obscured=True))
    assert result.odds == shoot(Attack(4, 3, 4, 5, balanced=True), Defence(3))
