"""The figures on the editor's loadout buttons."""

from app.web.pages.loadout_rows import loadout_rows
from tests.factories import newest


def test_a_melee_option_shows_its_mean_damage_with_nothing_blocked():
    sergeant = newest("angels-of-death").operative["intercessor-sergeant"]
    rows = loadout_rows(sergeant, sergeant.loadouts[0])
    fists = next(switch for row in rows for switch in row if switch.weapon == "fists")
    # Four dice at 3+ for 3/4 damage: 4 * (3/6 * 3 + 1/6 * 4).
    assert fists.damage == "avg 8.7 in melee"
