from dataclasses import replace

import pytest

from app.rules.rule import Text
from tests.factories import ELEVEN, sheet, team
from tests.printing.reading import MM, Printed, squeezed

KIT = ["Purloined Rations", "Lucky Round", "Mines", "Explosive Grenades", "Utility Grenades"]
PAPERS = {"a4": [210, 297], "letter": [216, 279]}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("layout", "ink"), [("cards", "colour"), ("sheet", "bw")])
def test_every_rule_is_printed_legibly(paper, layout, ink):
    roster = sheet(equipment=KIT)
    pdf = Printed.of(roster, paper=paper, layout=layout, ink=ink)
    for page in pdf.pages:
        assert sorted(round(side / MM) for side in (page.width, page.height)) == PAPERS[paper]
    assert len(pdf.pages) == 2 if layout == "sheet" else len(pdf.cards) >= 16
    pdf.assert_legible()
    pdf.assert_has_every_rule(roster)


def test_a_card_shows_this_roster():
    pdf = Printed.of(
        sheet([{"type": "Bullgryn with slabshield", "name": "Nork"}], free_ploys=["Shifty"])
    )
    for shown in ("BULLGRYNNork", "SAVE3+", "98INJURED76", "40mmbase·April2025rules", "Slabshield"):
        assert shown in pdf.card_texts[0]
    assert "Powermaul" not in pdf.text
    assert "Shifty0CP" in pdf.text
    assert "Larcenous1CP" in pdf.text


def test_text_that_does_not_fit_continues_on_a_labelled_card():
    roster = sheet(["Bomber"])
    words = [f"word{number}" for number in range(900)]
    card = replace(roster.cards[0], abilities=(Text("Saga", " ".join(words)),))
    pdf = Printed.of(replace(roster, cards=(card,)))
    assert pdf.card_texts[1].startswith("BOMBER(continued)")
    assert all(word in "".join(pdf.card_texts) for word in words)
    pdf.assert_legible()


@pytest.mark.parametrize("layout", ["cards", "sheet"])
@pytest.mark.parametrize(
    "name", ['#panic("x") $a$ *b* _c_ @d <e> \\ -- //', "Žižka Борис", "W" * 80]
)
def test_names_print_as_typed(name, layout):
    pdf = Printed.of(sheet([{"type": "Bomber", "name": name}], name=name), layout=layout)
    assert pdf.text.count(squeezed(name)) >= 2
    pdf.assert_legible()


def test_identical_unnamed_operatives_can_share_a_card():
    roster = sheet(["Sniper", "Sniper", {"type": "Sniper", "name": "Rein"}])
    assert Printed.of(roster).text.count("WOUNDS") == 3
    once = Printed.of(roster, copies="once").text
    assert (once.count("WOUNDS"), once.count("SNIPER×2")) == (2, 1)


@pytest.mark.parametrize("layout", ["cards", "sheet"])
def test_a_team_that_is_not_legal_is_marked(layout):
    assert "UNFINISHED" in Printed.of(sheet(ELEVEN[:3]), layout=layout).text
    assert "NOTLEGAL" in Printed.of(sheet(["Bomber"] * 2), layout=layout).text


def test_black_and_white_has_no_colour():
    for page in Printed.of(sheet([o.name for o in team().operatives]), ink="bw").pages:
        for shape in page.chars + page.rects + page.curves + page.lines:
            for paint in (shape["stroking_color"], shape["non_stroking_color"]):
                assert not isinstance(paint, tuple) or len(set(paint)) == 1
