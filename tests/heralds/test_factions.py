"""The faction lists: that they hang together, what they cost, and what the docs say of them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from app.heralds.check import check
from app.heralds.faction import Faction, faction_names, load_faction
from app.heralds.team import Model
from tests.heralds.teams import edited, team_from, with_option

DOCS = (Path(__file__).parents[2] / "docs/heralds-factions.md").read_text(encoding="utf-8")
every_faction = pytest.mark.parametrize("faction_id", faction_names())


def models_of(units):
    return [model for unit in units for model in unit.models]


def fixed_wargear(units):
    return {name for model in models_of(units) for name in model.wargear}


def options_of(units):
    groups = [group for model in models_of(units) for group in model.groups]
    return [option for group in groups for option in group.options]


def are_distinct(things):
    return len({thing.id for thing in things}) == len(things)


@every_faction
def test_ids_find_one_thing_each(faction_id):
    faction = load_faction(faction_id)
    assert faction.id == faction_id
    assert are_distinct(faction.units)
    for model in models_of(faction.units):
        assert are_distinct(model.groups), model.name
        assert all(are_distinct(group.options) for group in model.groups), model.name


@every_faction
def test_every_name_refers_to_something_in_the_list(faction_id):
    faction = load_faction(faction_id)
    options = options_of(faction.units)
    wargear = fixed_wargear(faction.units) | {option.name for option in options}
    units = {unit.name for unit in faction.units}
    named = {*faction.core.most_with, *faction.special.most_with}
    named |= {*faction.compulsory, *faction.compulsory.values()}
    for option in options:
        named |= {*option.needs, *option.team_needs, *option.one_for_each, *option.points_with}
    for unit in faction.units:
        named |= {*unit.needs, *unit.core_with, *unit.unlimited_with, *unit.most_with}
        assert {*unit.one_more_for, *unit.shared_with} <= units
        assert {*unit.more_for_each, *unit.needs_at_least} <= units
    assert named <= units | wargear
    assert set(faction.weapons) <= wargear


@every_faction
def test_standard_wargear_fits_its_group(faction_id):
    for model in models_of(load_faction(faction_id).units):
        standard = {*model.wargear, *(option.name for option in model.standard_options)}
        for group in model.groups:
            held = len(group.standard)
            least = 0 if group.whole_team else group.least  # No dynasty is the usual one.
            assert least <= held <= (group.most or held), (model.name, group.name)
            assert set(group.replaces) <= standard, (model.name, group.name)


@every_faction
def test_only_a_leader_can_lift_a_limit(faction_id):
    """A biker's own bike must not pass for the leader's, which allows more bikers."""
    units = load_faction(faction_id).units
    followers = [unit for unit in units if unit.role != "leader"]
    team_wide = {"Regiment", "Traitor Legion", "Dynasty"}
    theirs = fixed_wargear(followers)
    for model in models_of(followers):
        groups = [group for group in model.groups if group.name not in team_wide]
        theirs |= {option.name for group in groups for option in group.options}
    for unit in units:
        assert not theirs & {*unit.unlimited_with, *unit.core_with, *unit.most_with}, unit.name


@pytest.mark.parametrize(
    ("faction_id", "unit_id", "points", "size"),
    [
        ("space-marines", "tactical-marine", 12 + 1 + 1, 1),  # Its grenades are compulsory.
        ("astra-militarum", "guardsmen-squad", 20 + 5 * 1, 5),
        ("astra-militarum", "heavy-weapons-team", 14 + 1 + 5, 1),  # A mortar is the least.
        ("astra-militarum", "wyrdvane-psychic-choir", 34, 3),
        ("adeptus-arbites", "enforcer-squad", 5 * (6 + 1), 5),
        ("eldar", "vauls-wrath-support-weapon", 30, 3),  # Its two Guardians are free.
        ("grot-rebels", "mek-gun", 12 + 2 * 3, 3),
        ("tau", "sniper-drone-team", 13 + 15, 2),
        ("tau", "drone-squadron", 3 * 12, 3),
        ("tau", "devilfish", 80, 1),
        ("orks", "boyz-mob", 5 * 6, 5),
        ("chaos-space-marines", "noise-champion", 25 + 1 + 1, 1),
        ("dark-eldar", "scourge", 14 + 2, 1),
    ],
)
def test_a_unit_costs_what_a_player_pays(faction_id, unit_id, points, size):
    unit = load_faction(faction_id).unit(unit_id)
    assert (unit.points, unit.size) == (points, size)


@pytest.mark.parametrize(
    ("faction_id", "unit_id", "option", "points"),
    [
        ("astra-militarum", "heavy-weapons-team", "lascannon", 14 + 1 + 20),
        ("astra-militarum", "guardsmen-squad", "flamer", 25 + 5),  # For one of the five.
        ("astra-militarum", "guardsmen-squad", "death-korps-of-krieg", 25 + 5 * 2),
        ("chaos-space-marines", "chaos-cultist-squad", "mark-of-khorne", 20 + 10),
        ("eldar", "warlock", "eldar-jetbike-warlock", 35 + 15),
        ("orks", "boyz-mob", "big-shoota", 4 * 6 + 11),
        ("necrons", "tomb-blade", "shadowloom", 18 + 1),  # Others pay 5.
    ],
)
def test_an_option_costs_what_a_player_pays(faction_id, unit_id, option, points):
    assert with_option(team_from(faction_id, unit_id), option).cost == points


def test_every_harlequin_pays_for_the_leaders_path():
    followers = [unit.id for unit in load_faction("harlequins").units if unit.role != "leader"]
    plain = team_from("harlequins", "troupe-master", *followers)
    team = with_option(plain, "path-of-light")
    assert team.cost == plain.cost + 3 * plain.size
    assert edited(team, type="add_unit", unit="player").cost == team.cost + 15 + 3


def gaps_of(model):
    if model.points is None:
        yield "points"
    if model.profile is None:
        yield "profile"
    else:
        yield from map(Model.label, model.profile.missing)


def test_the_docs_list_every_gap_and_no_other():
    gaps = set()
    for faction in map(load_faction, faction_names()):
        for unit in faction.units:
            for model in unit.models:
                gaps |= {(faction.name, unit.name, gap) for gap in gaps_of(model)}
    section = DOCS.split("## What the source lacks")[1].split("##")[0]
    _heading, *rows = re.findall(r"^\| (.+?) \| (.+?) \| (.+?) \|", section, re.MULTILINE)
    assert set(rows) == gaps
    assert f"lists for {len(faction_names())} factions" in DOCS


def test_the_verdict_names_a_missing_figure_until_it_is_entered():
    team = team_from("orks", "mek")
    assert check(team).reminders[-1].message == "The list has no number for the T of Mek."
    team = edited(team, type="change_model", part=team.models[0].id, t=4)
    assert [reminder.code for reminder in check(team).reminders] == ["not_checked"]


def test_the_example_in_the_docs_can_be_read():
    example = DOCS.split("```yaml")[1].split("```")[0]
    faction = Faction.model_validate(yaml.safe_load(example))
    assert [unit.points for unit in faction.units] == [15, 25]


def test_starting_the_site_reads_no_list():
    code = (
        "import app.main, app.heralds.faction as lists; lists.faction_names(); "
        "assert lists.load_faction.cache_info().currsize == 0"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_api_lists_the_factions_and_their_units(prepared_client):
    factions = prepared_client.get("/api/heralds/factions").json()
    assert len(factions) == 23
    assert {"id": "orks", "name": "Orks"} in factions
    orks = prepared_client.get("/api/heralds/factions/orks").json()
    assert (orks["core"]["most"], orks["special"]["most"]) == (30, 5)
    units = {unit["id"]: (unit["role"], unit["points"], unit["size"]) for unit in orks["units"]}
    assert units["boyz-mob"] == ("core", 30, 5)
    assert units["tankbusta"] == ("core", None, 1)


@pytest.mark.parametrize("faction_id", ["squats", "orks.yaml", "%00"])
def test_the_api_has_no_other_faction(prepared_client, faction_id):
    answer = prepared_client.get(f"/api/heralds/factions/{faction_id}")
    assert answer.status_code == 404
    assert "There is no faction" in answer.json()["detail"]
