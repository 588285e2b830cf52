from dataclasses import replace

import pytest

from app.rules.rule import Text
from tests.factories import ELEVEN, sheet
from tests.printing.photos import PHOTOS, with_photos
from tests.printing.reading import SIZES, Printed, squeezed

KIT = ["Purloined Rations", "Lucky Round", "Mines", "Explosive Grenades", "Utility Grenades"]
PAPERS = {"a4": [210, 297], "letter": [216, 279]}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("layout", "ink"), [("cards", "colour"), ("sheet", "bw")])
def test_every_rule_is_printed_legibly(paper, layout, ink):
    roster = sheet(equipment=KIT)
    pdf = Printed.of(roster, paper=paper, layout=layout, ink=ink)
    for page in pdf.pages:
        assert sorted(round(side) for side in (page.width, page.height)) == PAPERS[paper]
    assert len(pdf.pages) == 2 if layout == "sheet" else len(pdf.cards) >= 16
    pdf.assert_legible()
    pdf.assert_has_every_rule(roster)


def test_a_card_shows_this_roster():
    pdf = Printed.of(
        sheet([{"type": "Bullgryn with slabshield", "name": "Nork"}], free_ploys=["Shifty"])
    )
    for shown in ("NorkBULLGRYN", "SAVE3+", "98INJURED76", "40mmbase·April2025rules", "Slabshield"):
        assert shown in pdf.card_texts[0]
    assert "Powermaul" not in pdf.text
    assert "Shifty0CP" in pdf.text
    assert "Larcenous1CP" in pdf.text


@pytest.mark.parametrize("size", SIZES)
def test_text_that_does_not_fit_continues_on_a_labelled_card(size):
    roster = sheet(["Bomber"])
    words = [f"word{number}" for number in range(900)]
    card = replace(roster.cards[0], abilities=(Text("Saga", " ".join(words)),))
    pdf = Printed.of(replace(roster, cards=(card,)), size=size)
    assert pdf.card_texts[1].startswith("BOMBER(continued)")
    *leading, last = [text for text in pdf.card_texts if text.startswith("BOMBER")]
    assert all("Continues" in text for text in leading)
    assert "Continues" not in last
    assert all(word in "".join(pdf.card_texts) for word in words)
    pdf.assert_legible()


MARKUP = '#panic("x") $a$ *b* _c_ @d <e> \\ -- //'
NAMES = [MARKUP, "Žižka Борис", "W" * 80, "W" * 23, " ".join(["Wm" * 4] * 9), "\U00050000" * 80]
FORMS = [{"size": "standard", "backs": True}, {"size": "poker", "backs": True}, {"layout": "sheet"}]


@pytest.mark.parametrize("options", FORMS, ids=str)
@pytest.mark.parametrize("portraits", [None, PHOTOS], ids=["plain", "photos"])
def test_names_print_as_typed(options, portraits):
    operatives = [{"type": "Bomber", "name": name} for name in NAMES]
    pdf = Printed.of(with_photos(sheet(operatives, name=NAMES[-1])), portraits, **options)
    for name in NAMES:
        assert squeezed(name.replace("\U00050000", "[U+50000]")) in pdf.text
    pdf.assert_legible()


@pytest.mark.parametrize("layout", ["cards", "sheet"])
@pytest.mark.parametrize("name", [MARKUP, "W" * 80])
def test_the_roster_is_named(name, layout):
    pdf = Printed.of(sheet(["Bomber"], name=name), layout=layout)
    assert squeezed(name) in pdf.text
    pdf.assert_legible()


def test_type_grows_to_use_a_cards_room():
    roster = sheet(["Bomber"])
    sagas = [Text("Saga", "word " * count) for count in (5, 100, 190)]
    cards = tuple(replace(roster.cards[0], abilities=(saga,), notes=()) for saga in sagas)
    short, middling, long = Printed.of(replace(roster, cards=cards)).cards[:3]
    assert short.run("Saga").points == 11
    assert 11 > middling.run("Saga").points > long.run("Saga").points


def test_a_faction_rule_is_labelled_and_given_in_full_where_there_is_room():
    roster = sheet(["Sniper", "Bomber"])
    roomy, crowded = Printed.of(roster).card_texts[:2]
    (scarper,) = roster.faction_rules
    assert squeezed(f"Scarper FACTION RULE {scarper.text}") in roomy
    assert "ScarperFACTIONRULE" in crowded
    assert squeezed(scarper.text) not in crowded


def test_a_card_with_no_abilities_explains_its_weapons_rules():
    roster = sheet(["Sniper"])
    card = replace(roster.cards[0], abilities=(), notes=())
    text = Printed.of(replace(roster, cards=(card,))).card_texts[0]
    explained = [rule.name for rule in roster.weapon_rules if squeezed(rule.text) in text]
    assert explained == ["Devastating x", "Heavy"]


def test_the_compact_sheet_says_where_a_named_rule_comes_from():
    text = Printed.of(sheet(["Sniper"], equipment=["Lucky Round"]), layout="sheet").text
    assert "ScarperFACTIONRULE" in text
    assert "LuckyRoundEQUIPMENT" in text


@pytest.mark.parametrize("size", SIZES)
def test_each_card_has_its_own_portrait(size):
    roster = with_photos(sheet(["Sniper"] * 3))
    pdf = Printed.of(roster, {id: PHOTOS[id] for id in "02"}, size=size, copies="once")
    found = [[picture.jpeg for picture in face.pictures] for face in pdf.cards[:3]]
    assert found == [[PHOTOS["0"]], [], [PHOTOS["2"]]]
    width, height = pdf.cards[0].pictures[0].box.size
    assert width / height == pytest.approx(4 / 5, abs=0.01)


def test_the_compact_sheet_has_portraits():
    pdf = Printed.of(with_photos(sheet(["Sniper"] * 2)), PHOTOS, layout="sheet")
    assert [picture.jpeg for picture in pdf.pages[0].pictures] == [PHOTOS["0"], PHOTOS["1"]]


def test_identical_unnamed_operatives_can_share_a_card():
    roster = sheet(["Sniper", "Sniper", {"type": "Sniper", "name": "Rein"}])
    assert Printed.of(roster).text.count("WOUNDS") == 3
    once = Printed.of(roster, copies="once").text
    assert (once.count("WOUNDS"), once.count("SNIPER×2")) == (2, 1)


@pytest.mark.parametrize("layout", ["cards", "sheet"])
def test_a_team_that_is_not_legal_is_marked(layout):
    assert "UNFINISHED" in Printed.of(sheet(ELEVEN[:3]), layout=layout).text
    assert "NOTLEGAL" in Printed.of(sheet(["Bomber"] * 2), layout=layout).text
