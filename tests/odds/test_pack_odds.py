"""The `odds` of the bundled packs."""

import pytest

from app.odds.coverage import rules_with_odds
from app.odds.side import Side
from tests.factories import NEWEST_PACK, PACKS, newest, team


@pytest.mark.parametrize("name", sorted(NEWEST_PACK))
def test_every_entry_selects_somebody_in_every_version(name):
    for version in sorted(month for each, month in PACKS if each == name):
        rules = team(name, version)
        reached = {entry.situation for entry in Side.whole_team(rules).entries_in_reach}
        for rule in rules_with_odds(rules):
            assert reached.issuperset(rule.odds), f"{rule.name} in {version}"


def test_odds_survive_the_database(store):
    for name in NEWEST_PACK:
        stored = store.catalogue().find_team(name)
        assert written(stored) == written(newest(name))


def written(rules):
    return [rule.model_dump(include={"name", "odds"}) for rule in rules_with_odds(rules)]
