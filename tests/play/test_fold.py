import re

import pytest

from app.play.events import EVENT
from app.play.fold import fold, state_after
from app.play.kill_op import kill_grade
from app.play.setup import set_up
from app.play.table import forms_of
from app.rules.datacard import printed_card
from app.rules.errors import Conflict, Refused
from tests.factories import PACKS, roster, team

SQUAD = ["Fixer", "Ogryn", "Bomber", "Sneak", "Battlemutt"]
KIT = ["Stolen Goods", "Lucky Round", "Purloined Rations", "Explosive Grenades"]


@pytest.fixture
def do():
    return game(team(), SQUAD, equipment=KIT, free_ploys=["Shifty"])


def game(rules, squad, **fields):
    setup, log = set_up(rules, roster(squad, rules, **fields)), []

    def do(type, **fields):
        event = EVENT.validate_python({"id": f"event-{len(log)}", "type": type, **fields})
        state_after(setup, log, event)
        log.append(event)
        return fold(setup, log)

    do.setup = setup
    return do


def test_ploys_cost_cp_once_a_turning_point(do):
    assert do("use_ploy", ploy="Shifty").counts["cp"] == 3
    state = do("use_ploy", ploy="crack-shots")
    assert (state.counts["cp"], state.in_force) == (2, ["shifty", "crack-shots"])
    with pytest.raises(Conflict, match="already been used this turning point"):
        do("use_ploy", ploy="Shifty")
    assert [do("use_ploy", ploy="Command Re-roll").counts["cp"] for _ in range(2)] == [1, 0]
    with pytest.raises(Conflict, match="costs 1CP, and you have 0CP"):
        do("use_ploy", ploy="Larcenous")
    assert do("next_turning_point", initiative=True).in_force == []
    assert do("use_ploy", ploy="Crack Shots").counts["cp"] == 0


def test_turning_points_add_cp_and_ready_everyone(do):
    do("set_operative", operative=0, ready=False, order="engage")
    states = [do("next_turning_point", initiative=mine) for mine in (True, False, False)]
    assert [state.counts["cp"] for state in states] == [4, 6, 8]
    assert (states[0].operatives[0].ready, states[0].operatives[0].order) == (True, "engage")
    with pytest.raises(Conflict, match="4 turning points"):
        do("next_turning_point", initiative=True)


@pytest.mark.parametrize(
    ("place", "wounds", "move", "hit"), [(1, 8, 6, 3), (1, 7, 4, 4), (0, 4, 5, 2), (0, 3, 4, 3)]
)
def test_injury_starts_below_half_and_never_takes_move_below_four(do, place, wounds, move, hit):
    card = do("set_wounds", operative=place, wounds=wounds).operatives[place].card
    assert (card.move, card.weapons[0].profile.hit) == (move, hit)


@pytest.mark.parametrize(("operative", "wounds"), [(0, 8), (0, -1), (5, 1), (-1, 1)])
def test_impossible_wounds_are_refused(do, operative, wounds):
    with pytest.raises(Conflict):
        do("set_wounds", operative=operative, wounds=wounds)


def test_ratlings_ticks_come_from_the_pack(do):
    assert {each.id for each in do.setup.tracked} == {
        *("purloined-rations", "lucky-round", "explosive-grenades", "2:weapon-0"),
        *("0:scarper", "2:scarper", "4:scarper", "3:evade", "4:early-warning"),
    }


def test_ticks_reset_each_turning_point_and_limited_weapons_do_not(do):
    for rule in ("0:scarper", "2:weapon-0", "explosive-grenades", "explosive-grenades"):
        do("tick", rule=rule)
    do("next_turning_point", initiative=True)
    assert do("tick", rule="0:scarper").uses["0:scarper"] == 1
    for rule in ("0:scarper", "2:weapon-0", "explosive-grenades"):
        with pytest.raises(Conflict, match="no use left"):
            do("tick", rule=rule)


@pytest.mark.parametrize(("result", "cp"), [(1, 2), (2, 4), (3, 3)])
def test_stolen_goods_is_rolled_once(do, result, cp):
    assert do("roll", rule="Stolen Goods", result=result).counts["cp"] == cp
    with pytest.raises(Conflict):
        do("roll", rule="Stolen Goods", result=2)


def test_undo_takes_back_one_event_at_a_time(do):
    do("use_ploy", ploy="Larcenous")
    do("next_turning_point", initiative=False)
    assert [do("undo").counts["cp"] for _ in range(2)] == [2, 3]
    with pytest.raises(Conflict, match="nothing to undo"):
        do("undo")


@pytest.mark.parametrize(
    ("start", "needed"),
    [(5, [1, 2, 3, 4, 5]), (7, [1, 3, 4, 6, 7]), (11, [2, 4, 7, 9, 11]), (14, [3, 6, 8, 11, 14])],
)
def test_kill_grades(start, needed):
    assert [kill_grade(kills, start) for kills in needed] == [1, 2, 3, 4, 5]
    assert [kill_grade(kills - 1, start) for kills in needed] == [0, 1, 2, 3, 4]


def test_the_score_with_its_caps_and_bonuses(do):
    do("pick_ops", tac_op="Envoy", primary_op="kill")
    do("count", what="crit", by=6)
    with pytest.raises(Conflict, match="0 to 6"):
        do("count", what="crit", by=1)
    do("set_wounds", operative=0, wounds=0)
    assert do("count", what="kills", by=4).score["total"] == 8
    assert do("finish").score == {"crit": 6, "tac": 0, "kill": 3, "primary": 2, "total": 11}
    assert do("count", what="enemy_vp", by=10).result == "Won 11–10"
    assert do("count", what="enemy_grade", by=1).result == "Lost 9–10"


def test_a_tac_op_comes_from_the_teams_archetypes(do):
    with pytest.raises(Refused, match="Unknown tac op"):
        do("pick_ops", tac_op="Dominate")


def test_a_devotee_mutates_and_keeps_its_lost_wounds():
    do = game(team("chaos-cult", "2026-04"), ["Devotee"])
    do("change_wounds", operative=0, by=-2)
    do("become", operative=0)
    (torment,) = do("become", operative=0).operatives
    assert (torment.card.type, torment.wounds) == ("Chaos Torment", 11)
    with pytest.raises(Conflict):
        do("become", operative=0)


def test_a_ploy_can_cost_more_each_time():
    do = game(team("inquisitorial-agents", "2026-04"), [])
    assert do("use_ploy", ploy="Denounce").counts["cp"] == 2
    do("next_turning_point", initiative=True)
    assert do("use_ploy", ploy="Denounce").counts["cp"] == 1


def test_a_win_to_nil(do):
    do("count", what="crit", by=1)
    assert do("finish").result == "Finished on 1VP"
    assert do("count", what="enemy_vp", by=0).result == "Won 1–0"


def test_operatives_that_the_kill_op_ignores_are_no_casualties_and_not_counted_at_the_start():
    do = game(team("kommandos", "2026-04"), ["Bomb Squig", *["Boy"] * 7])
    assert do("set_wounds", operative=0, wounds=0).enemy_grade == 0
    grades = [do("set_wounds", operative=place, wounds=0).enemy_grade for place in range(1, 8)]
    assert grades == [1, 1, 2, 3, 3, 4, 5]


@pytest.mark.parametrize("pack", PACKS, ids="-".join)
def test_whoever_the_rule_texts_leave_out_of_the_kill_op_is_marked(pack):
    for operative in team(*pack).operatives:
        card = printed_card(team(*pack), operative)
        rules = [*card.abilities, *(note.rule for note in card.notes)]
        says_so = any(re.search(r"(opponent|enemy)'s kill or elimination", r.text) for r in rules)
        assert operative.ignored_by_kill_op == says_so, operative.name


@pytest.mark.parametrize(
    ("name", "leader", "fields", "ploy"),
    [
        ("imperial-navy-breachers", "Sergeant-at-arms", {}, "Attack Order"),
        ("pathfinders", "Drone Controller", {}, "Saviour Protocols"),
        ("vespid-stingwings", "Strain Leader", {"choices": {"commune": ["sting"]}}, "Sting"),
    ],
)
def test_a_ploy_is_free_while_the_operative_that_makes_it_so_stands(name, leader, fields, ploy):
    do = game(team(name, "2026-04"), [leader], **fields)
    assert do("use_ploy", ploy=ploy).counts["cp"] == 3
    do("undo")
    do("set_wounds", operative=0, wounds=0)
    assert do("use_ploy", ploy=ploy).counts["cp"] == 2


def test_equipment_or_the_table_can_make_a_ploy_free():
    do = game(team("blooded", "2026-04"), ["Trooper"], equipment=["Chaos Sigil"])
    do("count", what="cp", by=-3)
    assert do("use_ploy", ploy="Reward Earned").counts["cp"] == 0
    assert do("use_ploy", ploy="Glory Kill", free=True).counts["cp"] == 0
    with pytest.raises(Conflict, match="already been used"):
        do("use_ploy", ploy="Glory Kill", free=True)


def test_the_score_can_be_corrected_after_the_end(do):
    do("pick_ops", primary_op="crit")
    do("finish")
    assert do("count", what="crit", by=3).score["total"] == 5


@pytest.mark.parametrize("pack", PACKS, ids="-".join)
def test_a_rule_is_limited_each_turning_point_only_if_its_text_says_so(pack):
    rules = team(*pack)
    for rule in (*rules.own_rules, *rules.faction_rules, *rules.all_equipment):
        if rule.once_per == "turning point":
            assert re.search("turning point|per Firefight phase", rule.text), rule.name


def test_a_use_is_stated_with_its_turning_point(do):
    for _ in range(2):
        assert do("set_uses", rule="0:scarper", used=True, turning_point=1).uses["0:scarper"] == 1
    do("next_turning_point", initiative=True, to=2)
    assert do("set_uses", rule="0:scarper", used=True, turning_point=2).uses["0:scarper"] == 1
    assert do("set_uses", rule="0:scarper", used=False, turning_point=2).uses["0:scarper"] == 0


@pytest.mark.parametrize("used", [-1, 3])
def test_impossible_uses_are_refused(do, used):
    with pytest.raises(Conflict):
        do("set_uses", rule="explosive-grenades", used=used)


@pytest.mark.parametrize(
    "event",
    [
        {"type": "set_uses", "rule": "0:scarper", "used": 1, "turning_point": 1},
        {"type": "use_ploy", "ploy": "shifty", "turning_point": 1},
        {"type": "set_operative", "operative": 0, "ready": False, "turning_point": 1},
        {"type": "next_turning_point", "initiative": True, "to": 2},
    ],
    ids=lambda event: event["type"],
)
def test_an_event_from_a_screen_left_in_an_earlier_turning_point_is_refused(do, event):
    do("next_turning_point", initiative=True)
    with pytest.raises(Conflict, match="is turning point 2"):
        do(**event)


def test_their_grade_is_what_was_stated_whatever_the_losses_gave(do):
    do("set_wounds", operative=0, wounds=0)
    assert do("set_wounds", operative=1, wounds=0).enemy_grade == 2
    assert do("set_count", what="enemy_grade", value=1).enemy_grade == 1
    assert do("set_wounds", operative=2, wounds=0).enemy_grade == 2


def test_their_grade_corrected_to_five_can_be_lowered_after_another_loss(do):
    do("set_count", what="enemy_grade", value=5)
    assert do("set_wounds", operative=0, wounds=0).enemy_grade == 5
    assert do("set_count", what="enemy_grade", value=4).enemy_grade == 4


def test_a_stated_count_keeps_to_its_limits_and_corrects_a_finished_game(do):
    with pytest.raises(Conflict, match="0 to 6"):
        do("set_count", what="crit", value=7)
    do("finish")
    assert do("set_count", what="enemy_vp", value=0).result == "Drew 0–0"
    with pytest.raises(Conflict, match="game is over"):
        do("set_count", what="cp", value=1)


def test_an_undo_that_names_its_event_takes_back_no_other(do):
    do("count", what="cp", by=1, id="first")
    do("count", what="cp", by=1, id="second")
    with pytest.raises(Conflict, match="no longer the last"):
        do("undo", of="first")
    assert do("undo", of="second").counts["cp"] == 4
    with pytest.raises(Conflict, match="no longer the last"):
        do("undo", of="second")


def test_becoming_a_mutant_twice_makes_no_torment():
    do = game(team("chaos-cult", "2026-04"), ["Devotee"])
    _devotee, mutant, _torment = forms_of(do.setup.sheet, 0)
    do("become", operative=0, into=mutant.type)
    with pytest.raises(Conflict, match="can only turn into"):
        do("become", operative=0, into=mutant.type)
