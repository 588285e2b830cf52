"""The mission, and the scores of two players who each keep their own log."""

import random
from contextlib import suppress
from functools import cache

import pytest
from pydantic import TypeAdapter

from app.play.events import EVENT
from app.play.fold import fold, state_after
from app.play.initiative import Card
from app.play.kill_op import kill_grade
from app.play.report import Report, report_of
from app.play.setup import set_up
from app.rules.errors import Conflict, Refused
from tests.factories import ELEVEN, roster, team

FIVE = ("Fixer", "Sniper", "Sniper", "Sniper", "Bomber")
OPS = ("crit", "tac", "kill")


@cache
def setup_of(squad, *pack):
    return set_up(team(*pack), roster(list(squad), team(*pack)))


class Player:
    def __init__(self, squad=FIVE):
        self.setup, self.log, self.opponent = setup_of(tuple(squad)), [], None

    @property
    def theirs(self):
        return report_of(fold(self.opponent.setup, self.opponent.log)) if self.opponent else None

    @property
    def state(self):
        return fold(self.setup, self.log, self.theirs)

    def do(self, type, **fields):
        event = EVENT.validate_python({"id": str(len(self.log)), "type": type, **fields})
        state_after(self.setup, self.log, event, self.theirs)
        self.log.append(event)
        return self.state

    def score(self, op, turning_point, vp, **fields):
        return self.do("score", op=op, turning_point=turning_point, vp=vp, **fields)

    def advance(self, times=1):
        for _ in range(times):
            self.do("next_turning_point", initiative=True)

    def lose(self, *places):
        for place in places:
            self.do("set_wounds", operative=place, wounds=0)


def joined(first=FIVE):
    ann, bob = Player(first), Player()
    ann.opponent, bob.opponent = bob, ann
    return ann, bob


def test_every_op_has_caps_and_only_rout_scores_in_the_first_turning_point():
    core = team().core
    assert len(core.crit_ops) == 9
    assert [op.name for op in core.crit_ops + core.tac_ops if op.caps[0]] == ["Rout"]
    assert all(sum(op.caps) >= 6 for op in core.crit_ops + core.tac_ops)


def test_a_cap_holds_until_it_is_overridden_and_the_total_always_does():
    ann = Player()
    ann.do("pick_ops", crit_op="Secure")
    with pytest.raises(Conflict, match="scores nothing in turning point 1"):
        ann.score("crit", 1, 1)
    with pytest.raises(Conflict, match="hasn't started"):
        ann.score("crit", 2, 1)
    ann.advance(2)
    with pytest.raises(Conflict, match="2VP at most in turning point 2"):
        ann.score("crit", 2, 3)
    assert ann.score("crit", 2, 5, override=True).scorecard.mine.vp["crit"] == (0, 5, 0, 0)
    with pytest.raises(Conflict, match="6VP at most"):
        ann.score("crit", 3, 2, override=True)


def test_an_unknown_crit_op_is_refused_with_a_near_one():
    with pytest.raises(Refused, match="Did you mean Secure"):
        Player().do("pick_ops", crit_op="Secur")


def test_each_crit_op_can_be_rolled_and_a_game_always_rolls_the_same():
    setup = setup_of(FIVE)
    rolls = [setup.rolled_crit_op(str(game)) for game in range(100)]
    assert (set(rolls), rolls[7]) == (set(setup.crit_ops), setup.rolled_crit_op("7"))


def test_their_crit_op_is_mine_but_never_unmakes_what_i_scored():
    ann, bob = joined()
    bob.score("crit", 1, 3)
    ann.do("pick_ops", crit_op="loot")
    assert (bob.state.crit_op, bob.state.score["crit"]) == ("loot", 3)
    with pytest.raises(Conflict, match="scores nothing"):
        bob.score("crit", 1, 2)


def test_a_report_keeps_ops_hidden_until_the_rules_reveal_them():
    ann, bob = joined()
    unpicked = bob.theirs
    ann.do("pick_ops", tac_op="Envoy", primary_op="tac")
    assert bob.theirs == unpicked
    ann.advance()
    ann.score("tac", 2, 0)
    assert bob.theirs.tac_op is None
    ann.score("tac", 2, 1)
    bob.do("finish")
    assert (bob.theirs.tac_op, bob.theirs.primary_op) == ("envoy", None)
    assert bob.state.scorecard.theirs.primary_bonus == 0
    ann.do("finish")
    assert bob.theirs.primary_op == "tac"


def test_a_total_for_an_op_is_spread_over_the_turning_points():
    ann = Player()
    ann.do("count", what="crit", by=2)
    ann.advance()
    assert ann.do("set_count", what="crit", value=5).scorecard.mine.vp["crit"] == (2, 3, 0, 0)
    assert ann.do("count", what="crit", by=-4).scorecard.mine.vp["crit"] == (1, 0, 0, 0)


def test_a_late_total_replaces_what_the_opponent_entered_for_earlier_turning_points():
    ann, bob = joined()
    ann.advance(2)
    bob.advance(2)
    ann.score("crit", 2, 2, whose="theirs")
    assert bob.do("set_count", what="crit", value=3).score["crit"] == 3


def test_kills_follow_their_casualties_and_their_line_up():
    ann, bob = joined(ELEVEN)
    bob.setup = setup_of((*["Boy"] * 6, "Bomb Squig"), "kommandos", "2026-04")
    bob.lose(6)
    assert (ann.state.kills, ann.state.scorecard.mine.enemies) == (0, 6)
    bob.lose(0)
    bob.advance()
    bob.lose(1, 2, 3)
    assert (ann.state.kills, ann.state.grade, bob.state.enemy_grade) == (4, 3, 3)
    assert ann.state.scorecard.mine.vp["kill"] == (1, 2, 0, 0)
    assert ann.do("set_count", what="enemies_correction", value=-1).grade == 4


def test_kills_entered_by_hand_are_the_casualties_that_arrive_later():
    ann, bob = joined()
    ann.do("set_count", what="kills", value=2)
    bob.lose(0, 1)
    assert ann.state.kills == 2
    bob.lose(2)
    assert ann.state.kills == 3


@pytest.mark.parametrize("counter", ["kills_correction", "kills"])
def test_a_correction_that_both_make_counts_once(counter):
    ann, bob = joined()
    ann.do("set_count", what=counter, value=1)
    bob.do("set_count", what="enemy_grade", value=1)
    assert (ann.state.grade, bob.state.enemy_grade) == (1, 1)


def test_when_one_has_ended_the_result_waits_only_for_a_primary_op_that_could_change_it():
    ann, bob = joined()
    ann.score("crit", 1, 3)
    bob.do("pick_ops", primary_op="kill")
    ann.lose(0)
    state = ann.do("finish")
    assert state.scorecard.theirs.ops["kill"] == bob.state.score["kill"] == 2
    assert state.result == "Finished 3–2, before their primary op"
    assert ann.score("crit", 1, 4).result == "Won 4–2, before their primary op"
    assert ann.do("pick_ops", enemy_primary_op="crit").result == "Won 4–2"
    assert (bob.do("finish").result, ann.state.result) == ("Lost 3–4", "Won 4–3")


def test_a_primary_op_can_be_given_with_the_end_or_after_it_but_only_once():
    ann, bob = Player(), Player()
    for player in (ann, bob):
        player.score("crit", 1, 3)
    assert ann.do("finish", primary_op="crit").score["total"] == 5
    assert bob.do("finish").score["total"] == 3
    assert bob.do("pick_ops", primary_op="crit").score["total"] == 5
    with pytest.raises(Conflict, match="can't be changed"):
        bob.do("pick_ops", primary_op="kill")


def test_with_nobody_joined_their_score_is_a_sum_or_one_figure_whichever_came_last():
    ann = Player()
    ann.lose(0)
    ann.do("set_count", what="enemy_vp", value=9)
    assert ann.do("finish").result == "Lost 0–9"
    ann.score("tac", 1, 3, whose="theirs")
    assert ann.do("pick_ops", enemy_primary_op="tac").result == "Lost 0–7"


def test_either_player_records_an_initiative_card_and_its_holder_has_the_last_word():
    ann, bob = joined()
    with pytest.raises(Conflict, match="turning point 3's roll-off"):
        ann.do("set_initiative_card", card="3", holder="mine")
    with pytest.raises(Conflict, match="who holds"):
        ann.do("set_initiative_card", card="2", played=True)
    ann.do("set_initiative_card", card="2", holder="theirs", played=True)
    assert bob.state.initiative_cards["2"] == Card("mine", played=True)
    bob.do("set_initiative_card", card="2", played=False)
    assert ann.state.initiative_cards["2"] == Card("theirs", played=False)


def random_event(dice):
    counter = dice.choice(["kills", "kills_correction", "enemy_grade", "enemy_vp", "crit", "tac"])
    cell = {"op": dice.choice(OPS[:2]), "turning_point": dice.randint(1, 4)}
    events = [
        {"type": "score", **cell, "vp": dice.randint(0, 4), "override": dice.random() < 0.5},
        {"type": "score", **cell, "vp": dice.randint(0, 4), "whose": "theirs"},
        {"type": "set_wounds", "operative": dice.randrange(5), "wounds": dice.choice([0, 0, 3])},
        {"type": "set_count", "what": counter, "value": dice.randint(-1, 4)},
        {"type": "count", "what": counter, "by": dice.choice([-1, 1])},
        {"type": "pick_ops", dice.choice(["primary_op", "enemy_primary_op"]): dice.choice(OPS)},
        {"type": "pick_ops", "crit_op": dice.choice(["loot", "data"])},
        {"type": "next_turning_point", "initiative": True},
        {"type": "undo"},
        {"type": "finish"},
    ]
    return dice.choices(events, weights=[5, 5, 4, 3, 2, 2, 1, 3, 1, 1])[0]


@pytest.mark.parametrize("seed", range(20))
def test_both_scorecards_agree_whatever_is_entered_in_whatever_order(seed):
    dice, (ann, bob) = random.Random(seed), joined(ELEVEN)
    for _ in range(50):
        with suppress(Conflict):
            dice.choice([ann, bob]).do(**random_event(dice))
        hers, his = ann.state.scorecard, bob.state.scorecard
        assert (hers.mine, hers.theirs) == (his.theirs, his.mine)
        assert {hers.outcome, his.outcome} in ({None}, {"drew"}, {"won", "lost"})
        for side in (hers.mine, hers.theirs):
            assert all(0 <= vp <= 6 for vp in side.ops.values())
            assert sum(side.vp["kill"]) == side.grade
    stored = TypeAdapter(Report)
    assert stored.validate_json(stored.dump_json(ann.theirs)) == ann.theirs


def battle(dice):
    """What happened to one side, in each turning point: its losses, and its crit and tac VP."""
    standing = dice.sample(range(5), 5)
    turns = []
    for _ in range(4):
        losses = dice.randint(0, 2)
        turns.append((standing[:losses], {"crit": dice.randint(0, 1), "tac": dice.randint(0, 1)}))
        del standing[:losses]
    return turns


def log_of(dice, own, enemy):
    """A player's true record of their own side, with some of the other's entered by hand."""
    kills = 0
    for turning_point, (losses, scored) in enumerate(own, start=1):
        enemy_losses, enemy_scored = enemy[turning_point - 1]
        kills += len(enemy_losses)
        cell = {"type": "score", "turning_point": turning_point}
        by_hand = [
            cell | {"op": op, "vp": vp, "whose": "theirs"} for op, vp in enemy_scored.items()
        ]
        by_hand.append({"type": "set_count", "what": "kills", "value": kills})
        yield from dice.sample(by_hand, dice.randint(0, 3))
        yield from ({"type": "set_wounds", "operative": each, "wounds": 0} for each in losses)
        yield from (cell | {"op": op, "vp": vp} for op, vp in scored.items())
        if turning_point < 4:
            yield {"type": "next_turning_point", "initiative": True}


@pytest.mark.parametrize("seed", range(20))
def test_nothing_counts_twice_however_far_one_log_lags(seed):
    dice, (ann, bob) = random.Random(seed), joined()
    hers, his = battle(dice), battle(dice)
    waiting = {ann: list(log_of(dice, hers, his)), bob: list(log_of(dice, his, hers))}
    kills = sum(len(losses) for losses, _ in his)
    truth = {op: sum(scored[op] for _, scored in hers) for op in ("crit", "tac")}
    truth["kill"] = kill_grade(kills, 5)
    while players := [player for player in waiting if waiting[player]]:
        player = dice.choices(players, weights=[1 + seed, 5][: len(players)])[0]
        player.do(**waiting[player].pop(0))
        side = ann.state.scorecard.mine
        assert side.kills <= kills
        assert all(side.ops[op] <= truth[op] for op in OPS)
    side = bob.state.scorecard.theirs
    assert (side.kills, side.ops) == (kills, truth)
