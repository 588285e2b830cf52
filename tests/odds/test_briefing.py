"""Each weapon here has one die that kills if it hits, so every chance can be derived on paper.

A shot kills with its chance to hit, as Piercing 3 leaves no defence dice. A charger kills with its
chance to hit, and dies if it misses and the other hits.
"""

from dataclasses import replace

import pytest

from app.odds.briefing import brief
from app.odds.matchup import Matchup, Player
from app.odds.side import Side
from app.rules.datacard import WeaponLine
from app.rules.weapons import read_row
from tests.factories import sheet, team


def gun(hit, damage=10, name="Gun"):
    return WeaponLine(read_row(f"{name} | 1 | {hit}+ | {damage}/{damage} | Piercing 3"))


def blade(hit):
    return WeaponLine(read_row(f"Blade | 1 | {hit}+ | 10/10", melee=True))


def operative(name, *weapons, wounds=10):
    (card,) = sheet(["Sniper"]).cards
    return replace(card, type=name, keywords=(), abilities=(), weapons=weapons, wounds=wounds)


def briefing(mine, theirs):
    sides = [Side.of(team(), replace(sheet([]), cards=tuple(cards))) for cards in (mine, theirs)]
    return brief(Matchup.of(*map(Player, sides)))


def told(actions):
    """With the chance to kill in sixths."""
    return [
        (
            each.attacker.name,
            each.result.weapon.title,
            each.target.name,
            round(6 * each.kill_chance, 6),
        )
        for each in actions
    ]


def test_the_threats_are_five_different_operatives_each_at_its_deadliest():
    theirs = [
        operative("Poor", gun(6)),
        operative("Fair", gun(4), blade(5)),
        operative("Harmless", gun(2, damage=9)),
        operative("Best", gun(3), gun(2, name="Cannon")),
        operative("Brawler", gun(6), blade(3)),
        operative("Weak", gun(5)),
    ]
    assert told(briefing([operative("Me")], theirs).threats) == [
        ("Best", "Cannon", "Me", 5),
        ("Brawler", "Blade", "Me", 4),
        ("Fair", "Gun", "Me", 3),
        ("Weak", "Gun", "Me", 2),
        ("Poor", "Gun", "Me", 1),
    ]


def test_a_threat_is_judged_against_most_of_my_models():
    theirs = [operative("Pistol", gun(2, damage=5)), operative("Cannon", gun(4))]
    frail, tough = operative("Frail", wounds=5), operative("Tough")
    assert told(briefing([frail, frail, tough], theirs).threats)[0] == ("Pistol", "Gun", "Frail", 5)
    assert told(briefing([frail, tough, tough], theirs).threats) == [
        ("Cannon", "Gun", "Tough", 3),
        ("Pistol", "Gun", "Tough", 0),
    ]


def test_an_answer_weighs_the_risk_of_a_charge():
    """Against the Duellist, a charge kills 4/6 and dies 2/6 of 5/6, which nets less than 3/6."""
    mine = [
        operative("Rifle", gun(4)),
        operative("Sword", blade(3)),
        operative("Pistol", gun(2, damage=5)),
    ]
    theirs = [operative("Unarmed"), operative("Duellist", blade(2)), operative("Runt", wounds=5)]
    assert told(briefing(mine, theirs).answers) == [
        ("Sword", "Blade", "Unarmed", 4),
        ("Rifle", "Gun", "Duellist", 3),
        ("Pistol", "Gun", "Runt", 5),
    ]


def test_where_nothing_can_kill_the_answer_is_the_most_damage():
    mine = [operative("Pistol", gun(2, damage=5)), operative("Rifle", gun(3))]
    answers = briefing(mine, [operative("Giant", wounds=20)]).answers
    assert told(answers) == [("Rifle", "Gun", "Giant", 0)]


def test_melee_is_judged_over_both_charges():
    """With chances to hit of p and q, the mean of p - (1 - p)q and (1 - q)p - q is p - q."""
    mine = [operative(name, blade(hit)) for name, hit in (("Good", 2), ("Same", 4), ("Bad", 5))]
    found = briefing(mine, [operative("Foe", blade(4))])
    verdicts = (found.seek_melee, found.even_in_melee, found.avoid_melee)
    assert [(each.operative.name, each.edge) for (each,) in verdicts] == [
        ("Good", pytest.approx(2 / 6)),
        ("Same", pytest.approx(0)),
        ("Bad", pytest.approx(-1 / 6)),
    ]


def test_melee_counts_each_of_their_models():
    theirs = [operative("Champion", blade(2)), *[operative("Runt", blade(6))] * 5]
    (found,) = briefing([operative("Me", blade(4))], theirs).seek_melee
    assert found.edge == pytest.approx((-2 / 6 + 5 * 2 / 6) / 6)
