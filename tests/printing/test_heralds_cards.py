from dataclasses import replace

import pytest

from app.heralds.cards import deck, weapon_row
from app.heralds.faction import faction_names, load_faction
from app.printing.deck import Options
from app.printing.typeset import typeset
from tests.heralds.teams import edited, team_of
from tests.printing.reading import SIZES, Printed, squeezed


def widest_weapons():
    """The three longest entries of each column, in any faction."""
    lists = [load_faction(faction).weapons.values() for faction in faction_names()]
    weapons = [weapon for items in lists for profiles in items for weapon in profiles]
    for column in ("name", "range", "s", "ap", "type"):
        yield from sorted(weapons, key=lambda weapon: len(getattr(weapon, column)))[-3:]


@pytest.mark.parametrize("size", SIZES)
def test_ten_stats_long_names_and_the_widest_weapons_fit(size):
    team = team_of(models=2, items=2, transports=1, name_length=80)
    team = edited(team, type="change_model", part="m0", sv="3+/5++", w="10", count="4")
    for item, name in (("m0w0", "W" * 23), ("m0w1", "\U00050000" * 80)):
        team = edited(team, type="change_wargear", part=item, name=name)
    whole = deck(team, Options(size=size, backs=True))
    rows = tuple(map(weapon_row, widest_weapons()))
    armed = [replace(whole.cards[1], weapons=(row,)) for row in rows]
    cards = (replace(whole.cards[0], weapons=rows), *armed, *whole.cards[2:])
    pdf = Printed(typeset(replace(whole, cards=cards), "pdf"))
    pdf.assert_legible()
    assert "SV3+INV5++" in pdf.card_texts[0]
    assert all(squeezed(row.name) in pdf.text for row in rows)
