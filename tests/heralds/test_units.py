"""Adding units from a faction's list, and taking their options."""

import pytest

from app.heralds.cards import cards
from app.heralds.check import check
from app.heralds.faction import faction_names, load_faction
from app.heralds.gaps import gap_problems
from app.heralds.listed import groups_of
from app.heralds.options import listed_item
from app.heralds.rout import bands
from app.heralds.team import HeraldsTeam, Model
from app.rules.errors import Refused
from tests.heralds.teams import ORDINARY, edited, team_from, with_option

ARBITES = "adeptus-arbites"


def names(model):
    return [item.name for item in model.wargear]


def read_back(team):
    return HeraldsTeam.model_validate_json(team.model_dump_json())


@pytest.mark.parametrize("faction_id", faction_names())
def test_every_faction_builds_a_legal_team(faction_id):
    faction, team = load_faction(faction_id), team_from(faction_id)
    for unit in sorted(faction.units, key=lambda unit: (unit.role != "leader", unit.points)):
        larger = edited(team, type="add_unit", unit=unit.id)
        if unit.is_priced and check(larger).state != "illegal":
            team = larger
    if faction_id == "rogue-traders":
        team = with_option(team, "voidfaring-dynasty")
    if faction_id == "chaos-space-marines":  # Its cheapest leader needs a second squad.
        team = edited(team, type="remove", part=team.models[-1].id)
        team = edited(team, type="add_unit", unit="chaos-cultist-squad")
    verdict = check(read_back(team))
    assert (verdict.headline, verdict.problems) == ("Legal", ())
    assert 100 < verdict.points <= 250


@pytest.mark.parametrize("faction_id", faction_names())
def test_every_unit_can_be_added_and_can_take_and_drop_each_option(faction_id):
    for unit in load_faction(faction_id).units:
        team = team_from(faction_id, unit.id)
        assert team.cost == unit.points, unit.name
        assert team.size == (0 if unit.role == "transport" else unit.size), unit.name
        assert len(cards(team)) == len(unit.models)
        for part in team.equipped:
            for group in groups_of(part):
                for option in group.options:
                    take_and_drop(team, part, group, option)


def lacks(team):
    return {problem.code for problem in gap_problems(team)}


def take_and_drop(team, part, group, option):
    which = {"type": "set_option", "group": group.id, "option": option.id}
    taken = read_back(edited(team, part=part.id, count=option.most, **which))
    alike = [each for each in taken.equipped if each.source == part.source]
    taker = alike[-1]  # In a squad, one model may have been split off to carry it.
    assert taker.taken(group.id, option.id) == option.most, (part.name, option.name)
    if option.name not in group.standard:
        assert lacks(taken) <= lacks(team), (part.name, option.name)
        dropped = edited(taken, part=taker.id, count=0, **which)
        (plain,) = [each for each in dropped.equipped if each.id == taker.id]
        assert sorted(names(plain)) == sorted(names(part)), (part.name, option.name)
        assert (plain.profile, dropped.cost, dropped.size) == (part.profile, team.cost, team.size)


def test_a_unit_comes_with_its_role_points_profile_and_wargear():
    blank = HeraldsTeam(faction=ARBITES, models=[Model(role="leader")])
    (proctor,) = edited(blank, type="add_unit", unit="proctor").models
    assert (proctor.name, proctor.role, proctor.cost) == ("Proctor", "leader", 20)
    assert " ".join(proctor.profile.values()) == "4 4 3 3 2 3 2 8 4+"
    assert set(names(proctor)) == {"Carapace Armour", "Frag Grenade", "Bolt Pistol", "Shock Maul"}


def test_a_leader_in_which_anything_was_entered_is_kept():
    team = HeraldsTeam(faction=ARBITES, models=[Model(role="leader", ws=5)])
    assert len(edited(team, type="add_unit", unit="proctor").models) == 2


def test_a_walker_has_armour_and_hull_points():
    (card,) = cards(team_from(ARBITES, "arbites-sentinel"))
    labels = " ".join(stat.label for stat in card.stats)
    assert (labels, card.wounds) == ("WS BS S Front Side Rear I A HP", 2)


@pytest.mark.parametrize(
    ("option", "replaced"), [("power-fist", "Shock Maul"), ("plasma-pistol", "Bolt Pistol")]
)
def test_a_weapon_replaces_one_of_its_kind_which_comes_back_when_it_is_dropped(option, replaced):
    plain = team_from(ARBITES, "proctor")
    armed = with_option(plain, option)
    assert set(names(plain.models[0])) - set(names(armed.models[0])) == {replaced}
    assert with_option(armed, option) == armed
    again = with_option(armed, option, count=0)
    assert (names(again.models[0]), again.cost) == (names(plain.models[0]), 20)


def test_an_option_costs_its_points_for_each_model_of_the_entry():
    team = team_from(ARBITES, "arbitrator")
    team = edited(team, type="change_model", part=team.models[0].id, count=3)
    assert with_option(team, "flamer").cost == 3 * (10 + 5)
    team = edited(team, type="split", part=team.models[0].id)
    assert (with_option(team, "flamer", place=1).cost, team.size) == (3 * 10 + 5, 3)


def test_a_squad_is_added_duplicated_and_removed_whole():
    team = team_from(ARBITES, "proctor", "enforcer-squad")
    assert (team.size, team.cost, bands(team.size)[1]) == (6, 55, "3 to 2")
    team = edited(team, type="duplicate", part=team.models[-1].id)
    assert (team.size, team.cost, check(team).legal) == (11, 90, True)
    assert len({model.title for model in team.models}) == len(team.models)
    team = edited(team, type="remove", part=team.models[1].squad)
    assert (team.size, check(team).legal) == (6, True)


def test_overridden_figures_outlast_options():
    team = team_from(ARBITES, "proctor")
    team = edited(team, type="change_model", part=team.models[0].id, points=1, ws=9, sv="2++")
    (proctor,) = with_option(team, "power-fist").models
    assert (proctor.cost, proctor.ws, proctor.save) == (16, 9, "2++")


def test_changing_the_faction_loses_nothing():
    team = with_option(team_from(ARBITES, "proctor", "arbitrator"), "power-fist")
    for faction in ("necrons", ""):
        changed = edited(team, type="change_team", faction=faction)
        assert (changed.models, cards(changed)) == (team.models, cards(team))
        assert edited(changed, type="change_team", faction=ARBITES) == team


@pytest.mark.parametrize("change", [{"faction": "gone"}, {"unit": "gone"}, {"model": 40}])
def test_a_team_opens_when_its_list_has_changed(change):
    fields = team_from(ARBITES, "proctor").model_dump()
    fields["models"][0]["source"] |= change
    team = HeraldsTeam(**fields | {"faction": change.get("faction", ARBITES)})
    assert (check(team).points, cards(team)[0].name) == (20, "Proctor")
    assert groups_of(team.models[0]) == ()


def test_a_card_has_the_profile_of_each_weapon_even_one_that_was_typed():
    team = HeraldsTeam(faction=ARBITES, models=[{"wargear": [{"name": "bolt pistol "}]}])
    (row,) = cards(team)[0].weapons
    assert [row.name, *(figure.value for figure in row.figures)] == ["Bolt Pistol", '12"', "4", "5"]


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"type": "add_unit", "unit": "proctor"}, "Choose a faction first"),
        ({"type": "add_unit", "unit": "x", "faction": ARBITES}, "has no unit"),
        ({"type": "change_team", "faction": "../reference"}, "no faction"),
        ({"type": "set_option", "part": "m0", "group": "a", "option": "b"}, "no such option"),
    ],
)
def test_what_is_not_in_a_list_is_refused(edit, reason):
    with pytest.raises(Refused, match=reason):
        edited(ORDINARY, **edit)


def test_a_squads_special_weapon_goes_to_one_model_and_a_second_is_a_problem():
    team = team_from("astra-militarum", "guardsmen-squad")
    armed = with_option(team, "flamer")
    assert [(model.count, "Lasgun" in names(model)) for model in armed.models] == [
        (4, True),
        (1, False),
    ]
    assert (armed.cost, check(armed).state) == (team.cost + 5, "unfinished")
    problem = check(with_option(armed, "flamer")).problems[0]
    assert (problem.code, problem.operatives) == ("squad", (1, 2))


def test_a_transport_is_no_model_and_pays_for_its_options():
    team = with_option(team_from("astra-militarum", "chimera"), "dozer-blade")
    (chimera,) = team.transports
    assert (team.size, team.cost, chimera.maintenance) == (0, 70, 4)
    assert (chimera.front, chimera.side, chimera.rear, chimera.hp) == (12, 10, 10, 3)
    assert cards(team)[0].weapons


def test_a_listed_drop_pod_is_exempt_from_the_armour_limit():
    problems = check(team_from("blood-angels", "drop-pod")).problems
    assert "armour" not in [problem.code for problem in problems]


def test_a_lists_grenade_is_one_use_but_what_throws_grenades_is_not():
    listed = ["Frag Grenade", "Stikkbombs", "Sky grenade pack", "Stikkbomb Chukka"]
    assert [listed_item(name).one_use for name in listed] == [True, True, False, False]


def test_a_profile_follows_an_option_but_for_what_the_player_changed():
    team = team_from("space-marines", "lexicanium")
    team = edited(team, type="change_model", part=team.models[0].id, ws=7)
    team = with_option(with_option(team, "space-marine-bike"), "codicier")
    (rider,) = team.models
    assert (rider.t, rider.ld, rider.ws) == (5, 10, 7)
    bike = next(item for item in rider.wargear if item.option == "space-marine-bike")
    (walker,) = edited(team, type="remove", part=bike.id).models
    assert (walker.t, walker.ld, walker.ws) == (4, 10, 7)


def test_a_regiment_is_paid_for_by_each_model_whenever_it_joins():
    plain = team_from("astra-militarum", "team-commander", "guardsmen-squad")
    team = with_option(plain, "catachan-jungle-fighters")
    assert team.cost == plain.cost + 6
    team = edited(team, type="add_unit", unit="guardsmen-squad")
    assert team.cost == plain.cost + 25 + 11
    team = with_option(team, "death-korps-of-krieg")
    assert team.cost == plain.cost + 25 + 22
    ids = [item.id for model in read_back(team).models for item in model.wargear]
    assert len(set(ids)) == len(ids)
    assert with_option(team, "death-korps-of-krieg", count=0).cost == plain.cost + 25
