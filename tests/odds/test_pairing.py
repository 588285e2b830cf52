from dataclasses import replace
from itertools import product

import pytest
from pydantic import TypeAdapter

from app.odds.combatant import Combatant
from app.odds.coverage import Coverage, coverage
from app.odds.pairing import Conditions, fights, shot
from app.odds.side import Entry, Side
from app.packs.reader import read_pack
from app.rules.effect import Effect, WeaponChange
from app.rules.rule import Rule
from app.rules.sheet import Sheet
from app.rules.situation import AttackDice, Blocking, Circumstances, DamageTaken, Situation
from app.rules.updates import team_changes
from app.rules.weapons import read_row
from tests.factories import newest, sheet, team, write_changes
from tests.odds.pairings import shots

KIT = ["Lucky Round", "Improvised Armour"]
BRUTE_SHIELD = {"type": "Bullgryn", "weapons": ["Power maul", "Brute shield"]}
SLABSHIELD = {"type": "Bullgryn", "weapons": ["Power maul", "Slabshield"]}
GUN = read_row("Gun | 4 | 3+ | 3/5 | Piercing 2, Balanced")
SWORD = read_row("Sword | 4 | 3+ | 3/5", melee=True)


def side(operatives, rules=None, **fields):
    return Side.of(rules or team(), sheet(operatives, rules, **fields))


def ratling(entry, on=(), rules=None, equipment=(), **state):
    ours = side([entry], rules, equipment=list(equipment))
    return Combatant.of(ours, ours.sheet.cards[0], on, **state)


def having(*odds, **state):
    """An Ogryn with a sword, a gun, and a rule for each of these entries."""
    ogryn = ratling("Ogryn", **state)
    line = ogryn.card.weapons[0]
    weapons = (replace(line, profile=GUN), replace(line, profile=SWORD))
    rules = [Rule(name=f"Rule {n}", text="Text", odds=[each]) for n, each in enumerate(odds, 1)]
    entries = tuple(Entry(rule, rule.odds[0], always=True) for rule in rules)
    return replace(ogryn, card=replace(ogryn.card, weapons=weapons, apl=3), entries=entries)


def switches(ours):
    return {switch.id for switch in ours.switches}


def test_switches_are_offered_only_where_they_apply():
    assert switches(side(["Sniper"], equipment=KIT)) == {
        "crack-shots",
        "lucky-round",
        "survival-instincts",
    }
    assert switches(side(["Ogryn"], equipment=KIT)) == {"frontline-assault", "bayonet-charge"}
    assert switches(side(["Battlemutt"], equipment=["Utility Grenades"])) == {
        "utility-grenades-smoke",
        "survival-instincts",
    }


def test_chosen_equipment_is_counted_and_a_whole_teams_is_a_switch():
    assert [rule.name for rule in side(["Ogryn"], equipment=KIT).counted] == ["Improvised Armour"]
    assert "improvised-armour" in switches(Side.whole_team(team()))
    assert shot(having(), GUN, ratling("Ogryn", equipment=KIT)).defence.critical_save == 5


def test_an_ability_reaches_its_own_operative_and_an_aura_everyone():
    ours = side(["Fixer", "Sneak", "Sniper"])
    reach = {card.type: {entry.switch for entry in ours.entries(card)} for card in ours.sheet.cards}
    assert ["optics" in each for each in reach.values()] == [False, True, False]
    assert all("target-designation" in each for each in reach.values())


def test_a_lone_entry_keeps_its_released_meaning():
    odds = {"weapon_words": ["rifle"], "add_rules": ["Severe"], "critical_save": 5}
    rule = Rule(name="Old", text="Text", odds=odds)
    entries = tuple(Entry(rule, each, always=True) for each in rule.odds)
    assert all(each.aura for each in rule.odds)
    assert shot(having(), GUN, replace(having(), entries=entries)).defence.critical_save == 5


def test_a_frozen_sheet_gives_the_same_side():
    ours = side(["Fixer", BRUTE_SHIELD], equipment=KIT)
    adapter = TypeAdapter(Sheet)
    frozen = Side.of(team(), adapter.validate_json(adapter.dump_json(ours.sheet)))
    assert frozen.entries_in_reach == ours.entries_in_reach


def test_a_brute_shield_blocks_twice_with_either_weapon_and_a_slabshield_saves_on_3():
    brute, slab = ratling(BRUTE_SHIELD), ratling(SLABSHIELD)
    assert [result.attacker.blocks for result in fights(brute, slab)] == [2, 2]
    assert [result.defender.blocks for result in fights(brute, slab)] == [1, 1]
    assert [shot(having(), GUN, each).defence.save for each in (brute, slab)] == [4, 3]


def test_hunter_helps_only_the_hardbit_that_charges():
    hardbit = ratling("Hardbit", on=["hunter"])
    (result,) = fights(hardbit, hardbit)
    assert (result.attacker.attack.dice, result.attacker.brutal) == (4, True)
    assert (result.defender.attack.dice, result.defender.brutal) == (3, False)


def test_survival_instincts_help_a_small_ratling_that_is_shot_or_retaliates():
    for name, helped in (("Sniper", True), ("Ogryn", False)):
        ours = ratling(name, on=["survival-instincts"], rules=newest())
        result, fought = shot(having(), GUN, ours), fights(ours, ours)[0]
        assert (result.defence.upgraded_block, result.uncounted) == (helped, ())
        assert (fought.attacker.upgraded_block, fought.defender.upgraded_block) == (False, helped)


def test_optics_gives_lethal_to_the_stationary_profile():
    sneak = ratling("Sneak", on=["optics"], rules=newest())
    results = shots(sneak, having(), Conditions(obscured=True))
    assert [(each.attack.lethal, each.defence.obscured) for each in results] == [
        (6, False),
        (5, False),
    ]


@pytest.mark.parametrize(
    ("own", "state", "enemy", "hit"),
    [
        ([], {"wounds": 8}, [], 3),
        ([], {"wounds": 7}, [], 4),
        ([], {"injured": True, "assists": 1}, [], 3),
        ([], {"assists": 2}, [], 2),
        ([], {"assists": 1}, [{"no_enemy_assists": True}], 3),
        ([{"ignore_injury": True}], {"wounds": 1}, [], 3),
        ([], {"wounds": 1}, [{"enemy_weapon": {"improve_hit": -1}}], 5),
        ([], {"wounds": 1}, [{"enemy_weapon": {"improve_hit": -1, "like_injury": True}}], 4),
        ([{"steady_hit": True}], {"wounds": 1}, [{"enemy_weapon": {"improve_hit": -1}}], 3),
        ([{"improve_hit": 1, "hit_limit": 3}], {}, [], 3),
        ([{"improve_hit": 1, "hit_limit": 3}], {"wounds": 1}, [], 3),
    ],
)
def test_hit_follows_wounds_assists_and_both_sides_rules(own, state, enemy, hit):
    (result,) = fights(having(*own, **state), having(*enemy))
    assert result.attacker.attack.hit == hit


@pytest.mark.parametrize(
    ("own", "enemy", "row"),
    [
        ({"add_attacks": 2, "attacks_limit": 5}, {}, "5 | 3+ | 3/5 | Piercing 2, Balanced"),
        ({"add_attacks": 1, "attacks_limit": 3}, {}, "4 | 3+ | 3/5 | Piercing 2, Balanced"),
        ({}, {"reduce_piercing": 1}, "4 | 3+ | 3/5 | Piercing 1, Balanced"),
        ({}, {"reduce_piercing": 3, "crits_as_normal": True}, "4 | 3+ | 3/3 | Balanced"),
        (
            {"add_normal_damage": 1},
            {"reduce_normal_from": 4, "reduce_critical_from": 6},
            "4 | 3+ | 3/5 | Piercing 2, Balanced",
        ),
        (
            {"replace_rules": {"Balanced": ["Ceaseless"]}, "add_rules": ["Balanced"]},
            {},
            "4 | 3+ | 3/5 | Piercing 2, Ceaseless",
        ),
        (
            {"add_rules": ["Relentless"]},
            {"enemy_weapon": {"no_rerolls": True, "add_critical_damage": -2, "damage_limit": 4}},
            "4 | 3+ | 3/4 | Piercing 2",
        ),
    ],
)
def test_a_weapon_is_changed_by_both_sides(own, enemy, row):
    assert shot(having(own), GUN, having(enemy)).used.row == f"Gun | {row}"


@pytest.mark.parametrize(
    ("circumstances", "met", "unmet"),
    [
        ({"against": {"wounded": True}}, {"wounds": 15}, {}),
        ({"against": {"injured": True}}, {"wounds": 7}, {"wounds": 8}),
    ],
)
def test_a_rule_can_ask_about_the_enemys_wounds(circumstances, met, unmet):
    shooter = having({**circumstances, "add_attacks": 1})
    assert [shot(shooter, GUN, having(**state)).attack.dice for state in (met, unmet)] == [5, 4]


@pytest.mark.parametrize(
    ("circumstances", "applies"),
    [
        ({"against": {"operatives": ["OGRYN"]}}, True),
        ({"against": {"excluding": ["IMPERIUM"]}}, False),
        ({"against": {"wounds_at_most": 15}}, False),
        ({"against": {"weapon_rules": ["Piercing"]}}, True),
        ({"against": {"weapon_rules": ["Blast"]}}, False),
        ({"during": ["fighting", "shooting"]}, False),
        ({"while_wounded": True}, False),
        ({"weapon_kind": "melee"}, False),
        ({"in_cover": False}, True),
        ({"in_cover": True}, False),
    ],
)
def test_an_entry_applies_only_in_its_circumstances(circumstances, applies):
    result = shot(having(), GUN, having({**circumstances, "uncounted": True}))
    assert result.uncounted == (("Rule 1",) if applies else ())


def test_saturate_takes_away_what_depends_on_a_cover_save():
    target, cover = having({"in_cover": True, "improve_save": 1}), Conditions(cover=True)
    shooters = (having(), having({"add_rules": ["Saturate"]}))
    assert [shot(each, GUN, target, cover).defence.save for each in shooters] == [4, 5]


def test_vantage_adds_to_accurate():
    shooter = having({"add_rules": ["Accurate 1"]})
    assert shot(shooter, GUN, having(), Conditions(vantage=1)).attack.accurate == 2


def test_single_rerolls_add_up():
    on, kit = ["ammo-cache", "crack-shots"], ["Ammo Cache"]
    alone = shots(ratling("Hardbit", on[:1], equipment=kit), having())[0]
    both = shots(ratling("Hardbit", on, equipment=kit), having())[0]
    assert (alone.attack.balanced, both.attack.balanced, both.uncounted) == (1, 2, ())
    assert both.odds.mean > alone.odds.mean


def test_a_second_kind_of_defence_reroll_marks_the_figure():
    target = having({"defence_reroll": "balanced"}, {"defence_reroll": "ceaseless"})
    assert shot(having(), GUN, target).uncounted == ("Rule 1",)


def test_a_fight_with_too_many_dice_is_bounded_and_marked():
    (result,) = fights(having({"add_attacks": 40}), having())
    assert (result.attacker.attack.dice, result.uncounted) == (8, ("Atk above 8",))


def test_the_defender_answers_with_its_best_weapon():
    (result,) = fights(having(), ratling(SLABSHIELD))
    assert result.answer.weapon == "Power maul"


def test_an_operative_without_a_melee_weapon_only_takes_blows():
    unarmed = having()
    unarmed = replace(unarmed, card=replace(unarmed.card, weapons=()))
    (result,) = fights(having(wounds=1), unarmed)
    assert (fights(unarmed, having()), result.answer, result.odds.death_chance) == ([], None, 0)


@pytest.fixture
def house_rules(tmp_path):
    sharp = {"add_attacks": 1, "weapon_kind": "melee"}
    option = {"name": "Sharp", "text": "Text", "effects": [sharp]}
    option["odds"] = [{"always": True, "blocks": 2}]
    keen = {"name": "Keen", "text": "Text", "odds": [{"always": True, "improve_hit": 1}]}
    ogryn = {"name": "Ogryn", "melee": ["Axe | 4 | 4+ | 4/5 | Keen", "Club | 4 | 4+ | 4/5"]}
    choices = [{"name": "Drill", "options": [option]}]
    return read_pack(
        write_changes(tmp_path, weapon_rules=[keen], operatives=[ogryn], choices=choices)
    )


def test_a_weapon_rule_applies_only_to_its_weapon(house_rules):
    results = fights(ratling("Ogryn", rules=house_rules), having())
    assert [result.attacker.attack.hit for result in results] == [3, 4]


def test_an_options_effects_count_once_whether_picked_or_switched_on(house_rules):
    picked = side(["Ogryn"], house_rules, choices={"Drill": ["Sharp"]})
    whole = Side.whole_team(house_rules)

    def ogryn(ours, on):
        card = next(card for card in ours.sheet.cards if card.type == "Ogryn")
        fighter = fights(Combatant.of(ours, card, on), having())[0].attacker
        return fighter.attack.dice, fighter.blocks

    assert ogryn(picked, []) == ogryn(picked, ["sharp"]) == ogryn(whole, ["sharp"]) == (5, 2)
    assert ogryn(whole, []) == ogryn(side(["Ogryn"], house_rules), ["sharp"]) == (4, 1)


def test_odds_alone_are_no_rules_update(tmp_path):
    path = write_changes(tmp_path, ploys=[{"name": "Shifty", "odds": [{"obscured": True}]}])
    assert team_changes(team(version="2026-04"), read_pack(path)) == ()


def test_coverage_counts_each_rule_once():
    assert coverage([team()]) == Coverage(counted=2, switches=11, uncounted=0, without_switch=0)


WITH_A_CHANGE = {
    "attacks_limit": ({"add_attacks": 1}, 4),
    "hit_limit": ({"improve_hit": 1}, 4),
    "damage_limit": ({"add_normal_damage": 1}, 3),
    "like_injury": ({"improve_hit": -1}, True),
    "only_sixes_critical": ({"normals_to_crits": 1}, True),
    "steady_weapon": ({"add_attacks": -1}, True),
}
"""Fields that only bear on another, with that other and a value."""
EXAMPLES = {
    "save": 3,
    "add_rules": ["Severe"],
    "remove_rules": ["Piercing"],
    "replace_rules": {"Piercing 2": ["Piercing 1"]},
    "enemy_weapon": {"add_attacks": -1},
    "defence_reroll": "balanced",
    "blocks": 2,
    "critical_save": 5,
    "shrug_normal_on": 4,
    "shrug_critical_on": 4,
}
ONLY_ON_CARDS = set(Effect.model_fields) - {"save", *WeaponChange.model_fields}
DEEDS = set(Situation.model_fields) - {"uncounted", *ONLY_ON_CARDS, *Circumstances.model_fields}


IN_BOTH_ENGINES = {*AttackDice.model_fields, *Blocking.model_fields, *DamageTaken.model_fields}


def shot_means(ours, theirs):
    light_gun = replace(GUN, rules=("Piercing 1",))
    conditions = (Conditions(cover=True), Conditions(obscured=True))
    pairs = ((ours, theirs), (theirs, ours))
    return [
        shot(shooter, gun, target, where).odds.mean
        for (shooter, target), where, gun in product(pairs, conditions, (GUN, light_gun))
    ]


def fight_scores(ours, theirs):
    return [result.odds.score for result in fights(ours, theirs) + fights(theirs, ours)]


@pytest.mark.parametrize("field", sorted(DEEDS))
def test_every_field_of_the_vocabulary_reaches_an_engine(field):
    is_flag = Situation.model_fields[field].annotation is bool
    beside, value = WITH_A_CHANGE.get(field, ({}, EXAMPLES.get(field, True if is_flag else 1)))
    with_it, without = having({**beside, field: value}, wounds=7), having(beside, wounds=7)
    enemy = having(wounds=7, assists=1)
    changed = [
        figures(with_it, enemy) != pytest.approx(figures(without, enemy))
        for figures in (shot_means, fight_scores)
    ]
    assert all(changed) if field in IN_BOTH_ENGINES else any(changed)
