"""Where cards lie on the paper, and their backs."""

from dataclasses import replace
from functools import cache

import pytest

from app.rules.rule import Text
from tests.factories import sheet
from tests.printing.photos import PHOTOS, with_photos
from tests.printing.reading import SIZES, UNPRINTABLE_EDGE, Box, Printed, assert_apart

NAMES = [f"Model{letter}" for letter in "ABCDEFGHIJ"]

every_form = pytest.mark.parametrize(
    ("paper", "size", "count"),
    [("a4", "standard", 6), ("letter", "standard", 5), ("a4", "poker", 9), ("letter", "poker", 9)],
)


@cache
def two_sided(paper, size):
    roster = with_photos(sheet([{"type": "Sniper", "name": name} for name in NAMES]))
    return Printed.of(roster, PHOTOS, paper=paper, size=size, backs=True)


@cache
def most_cards(width, height, card):
    """Tries every straight cut, with cards either way round. Lengths are in tenths of a mm."""
    long, short = max(card), min(card)
    if min(width, height) < short or max(width, height) < long:
        return 0
    cuts = {a * long + b * short for a in range(5) for b in range(5)} - {0}
    down = [((cut, height), (width - cut, height)) for cut in cuts if cut < width]
    across = [((width, cut), (width, height - cut)) for cut in cuts if cut < height]
    counts = [most_cards(*one, card) + most_cards(*other, card) for one, other in down + across]
    return max([1, *counts])


@every_form
def test_a_sheet_has_as_many_cards_as_straight_cuts_allow(paper, size, count):
    page = two_sided(paper, size).pages[0]
    room = (round(10 * (side - 2 * UNPRINTABLE_EDGE)) for side in (page.width, page.height))
    card = tuple(round(10 * side) for side in SIZES[size])
    assert len(page.faces) == most_cards(*room, card) == count
    assert {tuple(sorted(face.box.size)) for face in page.faces} == {tuple(sorted(SIZES[size]))}
    assert_apart(page.faces)


@every_form
def test_each_cut_is_marked_and_no_mark_is_on_a_card(paper, size, count):
    page = two_sided(paper, size).pages[0]
    marks = [shape.box for shape in page.shapes if shape.stroke == (0, 0, 0)]
    middles = [((box.left + box.right) / 2, (box.top + box.bottom) / 2) for box in marks]
    for face in page.faces:
        assert not any(face.box.overlaps(mark, by=0.2) for mark in marks)
        for edge in (face.box.left, face.box.right):
            assert any(abs(x - edge) < 0.05 for x, _ in middles)
        for edge in (face.box.top, face.box.bottom):
            assert any(abs(y - edge) < 0.05 for _, y in middles)


@every_form
def test_each_back_lies_behind_its_front_after_a_flip_on_the_long_edge(paper, size, count):
    pdf = two_sided(paper, size)
    assert "fliponthelongedge" in pdf.text
    pairs = []
    for fronts, backs in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        assert fronts.height > fronts.width
        for front, back in zip(fronts.faces, backs.faces, strict=True):
            left, top, right, bottom = front.box
            behind = Box(fronts.width - right, top, fronts.width - left, bottom)
            assert back.box == pytest.approx(behind, abs=0.01)
            assert back.runs[0].angle == -front.runs[0].angle  # Both have the same edge as top.
            pairs.append((front, back))
    for number, (name, (front, back)) in enumerate(zip(NAMES, pairs, strict=False)):
        assert name in front.text
        assert name in back.text
        assert [picture.jpeg for picture in back.pictures] == [PHOTOS[str(number)]]
    pdf.assert_legible()


def test_text_that_does_not_fit_takes_the_back_in_place_of_the_portrait():
    roster = with_photos(sheet(["Sniper"]))
    card = replace(roster.cards[0], abilities=(Text("Saga", "word " * 250 + "end"),))
    fronts, backs = Printed.of(replace(roster, cards=(card,)), PHOTOS, backs=True).pages[:2]
    assert backs.faces[0].text.startswith("SNIPER(continued)")
    assert "wordend" in backs.faces[0].text
    assert (len(fronts.faces[0].pictures), backs.faces[0].pictures) == (1, [])
    assert fronts.faces[1].text.startswith("FACTIONRULES")
