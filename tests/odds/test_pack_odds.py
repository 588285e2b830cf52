"""The `odds` of the bundled packs."""

from dataclasses import replace

import pytest

from app.odds.contenders import contenders
from app.odds.coverage import rules_with_odds
from app.odds.side import Side
from app.rules.sheet import kit_for
from tests.factories import NEWEST_PACK, PACKS, newest, team


@pytest.mark.parametrize("name", sorted(NEWEST_PACK))
def test_every_entry_selects_somebody_in_every_version(name):
    for version in sorted(month for each, month in PACKS if each == name):
        rules = team(name, version)
        whole = Side.whole_team(rules)
        equipped = replace(whole.sheet, equipment=tuple(map(kit_for, rules.all_equipment)))
        entries = replace(whole, sheet=equipped).entries_in_reach
        # Two choices may share an option, so entries are compared by what they say.
        reached = {(entry.rule.name, entry.situation.model_dump_json()) for entry in entries}
        for rule in rules_with_odds(rules):
            for situation in rule.odds:
                assert (rule.name, situation.model_dump_json()) in reached, version


@pytest.mark.parametrize("name", sorted(NEWEST_PACK))
def test_no_switch_gives_a_second_weapon_of_one_name(name):
    whole = Side.whole_team(newest(name))
    for each in contenders(whole, [switch.id for switch in whole.switches]):
        for weapons in (each.combatant.ranged, each.combatant.melee):
            assert len({weapon.title for weapon in weapons}) == len(weapons), each.name


def test_odds_survive_the_database(store):
    for name in NEWEST_PACK:
        stored = store.catalogue().find_team(name)
        assert written(stored) == written(newest(name))


def written(rules):
    return [rule.model_dump(include={"name", "odds"}) for rule in rules_with_odds(rules)]
