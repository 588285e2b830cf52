"""The calculator at /odds, for any two operatives."""

import re

import pytest

from app.odds.combatant import Combatant
from app.odds.duel import any_of_team
from app.odds.pairing import Conditions, fights
from app.odds.side import Side
from app.web.rendering import percent
from tests.factories import NEWEST_PACK, newest
from tests.odds.pairings import shots
from tests.web.forms import text_of

PAIR = "my_team=ratlings&my_operative=fixer&their_team=plague-marines&their_operative=warrior"


def combatant(team, operative, **state):
    side = Side.whole_team(newest(team))
    card = next(each.card for each in any_of_team(side) if each.id == operative)
    return Combatant.of(side, card, **state)


def test_it_opens_with_two_teams_and_every_kind_of_figure(prepared_client):
    page = prepared_client.get("/odds")
    assert len(set(re.findall(r'_shown" value="([\w-]+)\.', page.text))) == 2
    for words in ("I shoot", "They shoot", "I charge", "They charge", "to kill", "to die"):
        assert words in text_of(page)


def test_its_figures_have_each_sides_options(prepared_client):
    options = "my_injury=injured&my_assists=1&my_vantage=1&their_wounds=5&their_cover=true"
    options += "&their_on=contagion"
    text = text_of(prepared_client.get(f"/odds?{PAIR}&{options}"))
    mine = combatant("ratlings", "fixer", injured=True, assists=1)
    theirs = combatant("plague-marines", "warrior", wounds=5, switched_on=["contagion"])
    for each in shots(mine, theirs, Conditions(cover=True, vantage=1)):
        assert (
            f"{each.weapon.title} {percent(each.kill_chance)} to kill {each.odds.mean:.1f}" in text
        )
    for each in shots(theirs, mine):
        assert (
            f"{each.weapon.title} {percent(each.kill_chance)} to kill {each.odds.mean:.1f}" in text
        )
    (charge,) = fights(mine, theirs)
    assert f"{percent(charge.odds.death_chance)} to die {charge.odds.attacker.mean:.1f}" in text


def test_it_lists_only_the_rules_that_reach_the_operative(prepared_client):
    address = "/odds?my_team=angels-of-death&their_team=ratlings&my_operative="
    assert "Camo Cloak" in text_of(prepared_client.get(address + "eliminator-sniper"))
    assert "Camo Cloak" not in text_of(prepared_client.get(address + "space-marine-captain"))


def test_another_operative_starts_unhurt(prepared_client):
    hurt = f"/odds?{PAIR}&their_wounds=5&their_shown=plague-marines."
    assert "5 of 14 wounds" in text_of(prepared_client.get(hurt + "warrior"))
    assert "14 of 14 wounds" in text_of(prepared_client.get(hurt + "champion"))


def test_only_one_of_two_alternatives_is_ticked(prepared_client):
    orders = "my_on=guardsmen-orders-take-aim&my_on=guardsmen-orders-dig-in"
    page = prepared_client.get(f"/odds?my_team=death-korps&{orders}").text
    assert re.findall(r'name="my_on" value="(\S+)" checked', page) == ["guardsmen-orders-take-aim"]


def test_ticks_do_not_follow_a_change_of_team(prepared_client):
    address = f"/odds?{PAIR}&their_on=contagion&their_shown="
    assert 'contagion" checked' in prepared_client.get(address + "plague-marines.champion").text
    assert 'contagion" checked' not in prepared_client.get(address + "kommandos.boy").text


def test_every_team_opens_though_the_form_still_names_another_teams_operative(prepared_client):
    for team in NEWEST_PACK:
        page = prepared_client.get(f"/odds?my_team={team}&my_operative=nobody&my_on=nothing")
        assert f'name="my_shown" value="{team}.' in page.text


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ("my_wounds=0", 422, "my_wounds"),
        ("their_assists=many", 422, "their_assists"),
        ("their_team=nobody", 404, "Unknown team"),
        ("attacks=4", 422, "hit"),
    ],
)
def test_a_mistake_in_the_address_is_named(prepared_client, query, status, words):
    page = prepared_client.get(f"/odds?{query}")
    assert (page.status_code, words in text_of(page)) == (status, True)


def test_a_shot_in_figures_still_has_its_chart(prepared_client):
    shot = "attacks=4&hit=3&normal_damage=3&critical_damage=4&save=4&wounds=8"
    shot += "&cover=True&obscured=False&critical_save=6"
    text = text_of(prepared_client.get(f"/odds?{shot}&rules=Rending&rules=Piercing+1"))
    assert "Rending, Piercing 1 against Save 4+ and 8 wounds, in cover" in text


def test_an_approximate_figure_has_one_sign(prepared_client):
    mine = "my_team=kommandos&my_operative=boss-nob&my_assists=2"
    theirs = "their_team=plague-marines&their_operative=champion&their_wounds=3"
    text = text_of(prepared_client.get(f"/odds?{mine}&{theirs}"))
    assert "≈99% to kill ≈1% to die" in text
    assert not re.search("≈[<>]", text)
