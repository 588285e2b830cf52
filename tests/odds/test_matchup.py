import html
import re

import pytest

from app.odds.matchup import Matchup, Player
from app.odds.pairing import Conditions
from app.odds.side import Side
from app.rules.names import slug
from tests.factories import HOSTILE, NEWEST_PACK, newest, sheet, team

KIT = ["Lucky Round", "Improvised Armour"]
TABLES = ("my-shots", "their-shots", "my-charges", "their-charges")
# The address and content of a briefing's tile or a table's cell.
CELL = re.compile(r'href="([^"]+)" data-chart>(.*?)</a>', re.DOTALL)
FIGURE = re.compile(r"≈?(?:[<>]?\d+%|\d+\.\d)")


def player(operatives, switched_on=(), **fields):
    return Player(Side.of(team(), sheet(operatives, **fields)), switched_on)


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def cells(page):
    return [(html.unescape(address), words(content)) for address, content in CELL.findall(page)]


def table_of(page):
    return page[page.index('<div id="table"') :]


def names(found):
    return [each.name for each in found]


def test_switches_reach_only_the_weapons_and_operatives_they_name():
    on = ["crack-shots", "frontline-assault", "target-designation", "lucky-round"]
    ours = player(["Fixer", "Ogryn", "Bomber"], on, equipment=KIT)
    rows = Matchup.of(ours, ours).mine.shooting
    rules = {row[0].result.weapon.weapon: set(row[0].result.used.rules) for row in rows}
    assert rules["Battle rifle"] == {"Balanced", "Lethal 5+", "Severe"}
    assert rules["Ripper gun"] == {'Range 8"', "Punishing", "Balanced"}
    assert "Balanced" not in rules["Explosive arsenal"]
    assert [action.result.defence.critical_save for action in rows[0]] == [6, 5, 6]


def test_injury_and_vantage_change_the_shooter():
    ours = player(["Hardbit", "Hardbit"])
    ((action,),) = Matchup.of(ours, ours, Conditions(vantage=2), True).mine.shooting
    assert (action.result.used.hit, action.result.used.rules) == (4, ("Accurate 2",))


def test_equipment_weapons_have_rows():
    ours = player(["Battlemutt"], equipment=["Explosive Grenades"])
    rows = Matchup.of(ours, ours).mine.shooting
    assert [action.result.weapon.title for (action,) in rows] == ["Frag grenade", "Krak grenade"]


def test_operatives_of_one_type_are_told_apart_by_what_differs():
    fixers = [{"type": "Fixer", "weapons": [each]} for each in ("Battle rifle", "Sniper rifle")]
    found = player([*fixers, "Ogryn", {"type": "Ogryn", "name": "Nork"}]).operatives
    assert [(each.name, each.count) for each in found] == [
        ("Fixer (Battle rifle)", 1),
        ("Fixer (Sniper rifle)", 1),
        ("Ogryn", 2),
    ]


def test_a_whole_team_lists_a_type_twice_only_where_its_defence_differs():
    found = Player(Side.whole_team(team())).operatives
    assert {"Fixer", "Bullgryn (Slabshield)", "Bullgryn (Brute shield)"} <= set(names(found))
    assert {weapon.weapon for weapon in found[0].combatant.ranged} == {
        "Battle rifle",
        "Sniper rifle",
    }


@pytest.mark.parametrize("name", NEWEST_PACK)
def test_every_teams_page_names_all_its_operatives(prepared_client, name):
    made = prepared_client.post("/rosters", data={"team": "ratlings", "start": "empty"})
    path = made.url.path.removesuffix("/edit")
    page = prepared_client.get(f"{path}/matchup?against={name}").text
    theirs = Player(Side.whole_team(newest(name))).operatives
    headings = re.findall(r'<th scope="col">(.*?) <small>', page)
    assert list(map(html.unescape, headings)) == names(theirs)
    assert len(cells(page[page.index("Best answers") : page.index('id="options"')])) == len(theirs)
    assert len({each.id for each in theirs}) == len(theirs)
    for each in theirs:
        weapons = each.combatant.ranged
        assert len({slug(weapon.title) for weapon in weapons}) == len(weapons)


def test_without_an_opponent_each_team_is_one_tap_away(owner, create):
    link = create(["Sniper"])
    page = owner.get(f"/r/{link}/matchup").text
    assert set(re.findall(rf'href="/r/{link}/matchup\?against=(.+?)"', page)) == set(NEWEST_PACK)
    assert cells(page) == []


def test_the_briefing_comes_before_the_options_and_the_table(owner, create):
    page = owner.get(f"/r/{create(['Sniper'])}/matchup?against=plague-marines").text
    parts = (
        "Worst threats",
        "Avoid melee",
        "Best answers",
        "/teams/plague-marines",
        'id="options"',
    )
    places = [page.index(part) for part in (*parts, "<table")]
    assert places == sorted(places)
    assert re.search(r"Always counted:[^\n]*Disgustingly Resilient", page)


@pytest.mark.parametrize("table", TABLES)
def test_every_cell_opens_a_detail_with_the_same_figures(owner, create, table):
    mine = create(["Fixer", "Ogryn"], equipment=[*KIT, "Explosive Grenades"])
    theirs = create(["Bullgryn", "Hardbit"], equipment=KIT)
    options = "cover=true&vantage=1&injured=true&mine=lucky-round&theirs=frontline-assault"
    page = owner.get(f"/r/{mine}/matchup?link={theirs}&{options}&table={table}").text
    assert len(cells(table_of(page))) >= 4
    for address, shown in cells(page if table == "my-shots" else table_of(page)):
        detail = words(owner.get(address, headers={"HX-Request": "true"}).text)
        assert set() < set(FIGURE.findall(shown)) <= set(FIGURE.findall(detail))


def test_a_chart_names_its_weapon_and_target(owner, create):
    page = owner.get(f"/r/{create(['Hardbit'])}/matchup?against=kommandos").text
    chart = owner.get(cells(table_of(page))[0][0]).text
    assert "My Hardbit shooting their Boss Nob Battle rifle" in words(chart)
    assert '<svg class="chart"' in chart


def test_a_figure_that_omits_a_rule_is_marked_and_its_detail_names_the_rule(owner, create):
    path = f"/r/{create(['Ogryn'])}/matchup?against=plague-marines&table=their-charges"
    table = table_of(owner.get(path).text)
    marked = {address.rpartition("=")[2]: "≈" in shown for address, shown in cells(table)}
    assert (marked["champion"], marked["warrior"]) == (True, False)
    for text in (table, owner.get(cells(table)[0][0]).text):
        assert "≈ leaves out Grandfather's Blessing" in words(text)


def test_a_fight_takes_wounds_injury_and_assists(owner, create):
    """At 1 wound it dies to any hit, and the Ogryn's 4 dice all miss with a chance of miss⁴."""
    mine, theirs = create(["Ogryn"]), create(["Sniper"])
    path = f"/r/{mine}/matchup/fight?link={theirs}&me=ogryn&them=sniper&their_wounds=1"

    def i_charge(more):
        text = words(owner.get(path + more).text)
        assert "They charge" in text
        return re.search(r"I charge .*? (\S+) to kill", text)[1]

    assert i_charge("") == "99%"
    assert i_charge("&my_injury=true") == i_charge("&my_wounds=7") == "94%"
    assert i_charge("&my_assists=1") == ">99%"
    assert owner.get(path + "&my_assists=4").status_code == 422


def test_a_detail_of_an_operative_that_has_gone_says_so(owner, create):
    answer = owner.get(f"/r/{create(['Ogryn'])}/matchup/fight?against=kommandos&me=fixer&them=boy")
    assert (answer.status_code, "Load the matchup again" in answer.text) == (422, True)


@pytest.mark.parametrize(
    "pasted",
    ["{}", "{}.", " http://testserver/r/{}/edit ", "Mine is https://a.example/r/{}. Good luck!"],
)
def test_a_pasted_link_finds_its_roster(owner, create, pasted):
    mine, theirs = create(["Sniper"]), create(["Ogryn"], name=HOSTILE, notes="secret")
    page = owner.get(f"/r/{mine}/matchup", params={"link": pasted.format(theirs)}).text
    assert "Ogryn <small>5+ · 16W" in page
    assert "secret" not in page
    assert "<script>alert" not in page


@pytest.mark.parametrize(
    ("query", "says"),
    [("link=nonsense", "isn't a share link"), ("link=/r/abc", "No roster"), ("against=zz", "zz")],
)
def test_an_unknown_opponent_is_explained_and_has_no_figures(owner, create, query, says):
    page = owner.get(f"/r/{create(['Sniper'])}/matchup?{query}&mine=crack-shots").text
    assert '<input type="hidden" name="mine" value="crack-shots">' in page
    assert says in html.unescape(re.search(r'role="alert">(.*)', page)[1])
    assert cells(page) == []


@pytest.mark.parametrize("table", TABLES)
def test_an_empty_roster_on_either_side_has_no_figures(owner, create, table):
    empty, full = create([]), create(["Ogryn"])
    for mine, theirs in ((empty, full), (full, empty)):
        page = owner.get(f"/r/{mine}/matchup?link={theirs}&table={table}").text
        assert "no odds until both kill teams have operatives" in page


def test_a_released_address_keeps_its_options(owner, create):
    query = (
        "against=ratlings&link=&cover=true&obscured=true&injured=true&vantage=2&mine=crack-shots"
        "&mine=improvised-armour&seen=mine+improvised-armour&theirs=lucky-round"
    )
    page = owner.get(f"/r/{create(['Fixer', 'Ogryn'], equipment=KIT)}/matchup?{query}").text
    assert set(re.findall(r'name="(\w+)" value="([^"]+)" checked', page)) == {
        ("cover", "true"),
        ("obscured", "true"),
        ("injured", "true"),
        ("vantage", "2"),
        ("mine", "crack-shots"),
        ("theirs", "lucky-round"),
        ("table", "my-shots"),
    }


def test_the_editor_shows_mean_damage_on_ranged_options(owner, create):
    page = owner.get(f"/r/{create(['Fixer'])}/edit").text
    assert "Sniper rifle <small>avg 9.1 vs 5+, 6.4 vs 3+</small>" in page
