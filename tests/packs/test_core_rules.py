"""What each update changed in the core rules, and that earlier rosters don't get it."""

from itertools import pairwise

import pytest

from app.packs.reader import core_rules, core_versions


def texts(core):
    lists = [rules for _, rules in core if isinstance(rules, tuple)]
    return {rule.name: rule.text for rules in lists for rule in rules}


def test_each_update_changes_only_its_own_rules():
    changed = {}
    for before, after in pairwise(core_versions()):
        changed[after.version] = {name for name, _ in texts(after).items() - texts(before).items()}
    assert changed["2026-04"] == {"Climbing", "Dominate", "Sweep & Clear"}
    assert changed["2026-06"] == {"Wall terrain"}
    assert changed["2026-08"] == {"Dominate", "Sweep & Clear", "Teleport pad"}


@pytest.mark.parametrize(
    ("name", "words", "last_without", "first_with"),
    [
        ("Dominate", "two if that enemy's Wounds stat is 12 or more", "2025-04", "2026-04"),
        ("Dominate", "in the killzone", "2026-07", "2026-08"),
        ("Sweep & Clear", "no enemy contests", "2025-04", "2026-04"),
        ("Sweep & Clear", "the centre objective marker or your opponent's", "2026-07", "2026-08"),
        ("Wall terrain", "Breach marker", "2026-04", "2026-06"),
    ],
)
def test_a_change_starts_in_its_month_and_stays(name, words, last_without, first_with):
    assert words not in texts(core_rules(last_without))[name]
    assert words in texts(core_rules(first_with))[name]
    assert words in texts(core_rules())[name]
