import html
import re

from app.odds.matchup import Conditions, Side, table
from tests.factories import sheet, team

EVERY = [
    "crack-shots",
    "frontline-assault",
    "target-designation",
    "lucky-round",
    "improvised-armour",
]
KIT = ["Lucky Round", "Improvised Armour"]


def side(operatives, **fields):
    return Side.of(team(), sheet(operatives, **fields))


def test_toggles_are_offered_only_where_they_apply():
    assert [rule.id for rule in side(["Fixer", "Ogryn"], equipment=KIT).toggles] == EVERY
    assert [rule.id for rule in side(["Sniper"], equipment=KIT[1:]).toggles] == ["crack-shots"]


def test_toggles_reach_only_the_weapons_and_operatives_they_name():
    ours = side(["Fixer", "Ogryn", "Bomber"], equipment=KIT)
    result = table(ours, EVERY, ours, EVERY, Conditions())
    rules = {profile.weapon: profile.rules for profile in result.shooters}
    assert rules["Battle rifle"] == ("Balanced", "Lethal 5+", "Severe")
    assert rules["Ripper gun"] == ('Range 8"', "Punishing", "Balanced")
    assert "Balanced" not in rules["Explosive arsenal"]
    assert {target.wounds: target.defence.critical_save for target in result.targets} == {
        6: 6,
        7: 6,
        16: 5,
    }


def test_injury_and_vantage_change_the_shooter():
    ours = side(["Hardbit", "Hardbit"])
    (profile,) = table(ours, [], ours, [], Conditions(vantage=2, injured=True)).shooters
    assert (profile.hit, profile.rules) == (4, ("Accurate 2",))


def test_what_is_left_out_is_named():
    names = [rule.name for rule in side(["Fixer", "Bomber"]).left_out()]
    assert names == ["Blast x", "Mine", "Scarper", "Munitorum Contacts", "Tripwire"]


def test_the_page_against_a_share_link(owner, create):
    mine, theirs = create(["Sniper"]), create(["Ogryn"], equipment=KIT[1:], notes="secret")
    page = owner.get(
        f"/r/{mine}/matchup", params={"link": f" http://testserver/r/{theirs}/edit "}
    ).text
    cells = re.findall(r'href="(/odds\?.+?)"', page)
    assert (len(cells), "critical_save=5" in cells[0], "secret" in page) == (3, True, False)
    assert '<svg class="chart"' in owner.get(html.unescape(cells[0])).text
    assert "No roster on this site" in owner.get(f"/r/{mine}/matchup?link=nonsense").text


def test_the_editor_shows_mean_damage_on_ranged_options(owner, create):
    page = owner.get(f"/r/{create(['Fixer'])}/edit").text
    assert "Sniper rifle <small>avg 9.1 vs 5+, 6.4 vs 3+</small>" in page


def test_equipment_weapons_have_rows():
    ours = side(["Battlemutt"], equipment=["Explosive Grenades"])
    assert [p.weapon for p in table(ours, [], ours, [], Conditions()).shooters] == [
        "Frag grenade",
        "Krak grenade",
    ]
