"""What players type, and what they must get."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.packs.reader import core_rules, core_versions
from app.rules.weapons import rule_name
from app.search.index import MAX_RESULTS, index_of


@pytest.fixture(scope="module")
def search(catalogue):
    def search(query, *teams):
        return index_of(catalogue).search(query, [catalogue.find_team(team) for team in teams])

    return search


def team_of(entry):
    return entry.team and entry.team.id


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("Lethal 5+", "Lethal"),
        ("lethal x+", "Lethal"),
        ('Range 8"', "Range"),
        ("Range 8”", "Range"),
        ('1" Devastating 3', "Devastating"),
        ("Piercing 1", "Piercing"),
        ("Piercing Crits 1", "Piercing Crits"),
        ("Heavy (Dash only)", "Heavy"),
        ("heavy (da", "Heavy"),
        ("line of sight", "Visible"),
        ("LOS", "Visible"),
        ("parry", "Block"),
        ("ceasless", "Ceaseless"),
        ("letal 5+", "Lethal"),
        ("sevre", "Severe"),
        ("conceel", "Conceal"),
        ("obscuring", "Obscured"),
        ("charging", "Charge"),
        ("counterac", "Counteract"),
        ("reroll", "Re-roll"),
        ("FALLBACK", "Fall Back"),
        ("sweep and clear", "Sweep & Clear"),
        ("how does cover work?", "Cover"),
        ("D3", "D3"),
        ("smoke", "Smoke Grenade"),
        ("frag grenades", "Frag grenade"),
        ("razor wire", "Razor Wire"),
    ],
)
def test_a_core_rule_comes_first(search, query, name):
    first = search(query)[0]
    assert (first.name, first.team) == (name, None)


@pytest.mark.parametrize(
    ("query", "in_view", "name", "team"),
    [
        ("komandos", [], "Kommandos", "kommandos"),
        ("shasui", [], "Shas'ui", "pathfinders"),
        ("SHÂS’UI", [], "Shas'ui", "pathfinders"),
        ("ratling sniper", [], "Sniper", "ratlings"),
        ("Poison*", ["plague-marines"], "Poison", "plague-marines"),
        ("Poison*", ["raveners"], "Poison", "raveners"),
        ("just a scrach", ["kommandos"], "Just a Scratch", "kommandos"),
        ("just a scratch", ["ratlings", "wrecka-krew"], "Just a Scratch", "wrecka-krew"),
        ("bolt pistol", ["legionaries"], "Bolt pistol", "legionaries"),
        ("sniper", ["angels-of-death"], "Eliminator Sniper", "angels-of-death"),
        ("cover", ["death-korps"], "Cover", None),
    ],
)
def test_a_teams_rule_comes_first(search, query, in_view, name, team):
    first = search(query, *in_view)[0]
    assert (first.name, team_of(first)) == (name, team)


def test_a_players_word_with_two_meanings_finds_both(search):
    assert {entry.name for entry in search("overwatch")[:2]} == {"Counteract", "Guard"}


def test_part_of_a_name_comes_before_part_of_an_alias(search):
    names = [entry.name for entry in search("cover")]
    assert names.index("Cover save") < names.index("Saturate")


def test_a_faction_finds_its_teams(search, catalogue):
    teams = {team.id for team in catalogue.listings.values() if team.faction == "Tyranids"}
    assert teams <= {team_of(entry) for entry in search("tyranids") if entry.kind == "team"}
    assert search("tyranids")[0].kind == "team"


def test_intercessor_finds_the_operatives(search):
    found = {(entry.kind, team_of(entry)) for entry in search("intercessor")[:7]}
    assert found == {("operative", "angels-of-death")}


def test_a_team_and_a_kind_list_those_rules(search, catalogue):
    ploys = {ploy.name for ploy in catalogue.find_team("kommandos").ploys}
    assert {entry.name for entry in search("kommandos ploys")[: len(ploys)]} == ploys


def test_names_come_before_texts(search):
    is_named = ["barricade" in entry.name.lower() for entry in search("barricade")]
    assert is_named == sorted(is_named, reverse=True)
    assert set(is_named) == {True, False}


def test_a_shared_ability_is_one_result_that_names_its_operatives(search):
    found = search("chapter veteran", "angels-of-death")
    (shared,) = [e for e in found if (e.name, team_of(e)) == ("Chapter Veteran", "angels-of-death")]
    assert shared.belongs_to == "Assault Intercessor Sergeant and Intercessor Sergeant"


def test_every_weapon_rule_on_a_card_is_found_as_it_is_printed(search, catalogue):
    printed = {}
    for team in map(catalogue.find_team, catalogue.listings):
        for operative in team.operatives:
            for profile in operative.profiles:
                printed |= dict.fromkeys(profile.rules, team.id)
    for rule, team in printed.items():
        first = search(rule, team)[0]
        assert (first.name, first.kind) == (rule_name(rule), "weapon rule"), (rule, team)


def test_every_core_rule_is_found_by_its_name(search):
    for _, rules in core_rules():
        for rule in rules if isinstance(rules, tuple) else ():
            assert f"/glossary#{rule.id}" in [entry.url for entry in search(rule.name)[:2]]


def test_every_result_leads_to_a_place_on_its_page(catalogue, prepared_client):
    @cache
    def anchors(path):
        page = prepared_client.get(path).raise_for_status().text
        return {"", *re.findall(r' id="([^"]+)"', page)}

    everything = [*core_versions()]
    for team in catalogue.listings.values():
        everything += [catalogue.find_team(team.id, version) for version in team.versions]
    for rules in everything:
        for indexed in index_of(catalogue).section(rules).entries:
            path, _, anchor = indexed.entry.url.partition("#")
            assert anchor in anchors(path), indexed.entry.url


@settings(max_examples=60)
@given(query=st.text(max_size=100))
def test_any_text_gives_a_short_list_without_repeats(search, query):
    found = search(query, "ratlings", "ratlings")
    assert len(set(found)) == len(found) <= MAX_RESULTS
