"""Reading a PDF back."""

import io
from functools import cached_property

import pdfplumber

from app.printing.datacards import deck
from app.printing.deck import Options
from app.printing.typeset import typeset

MM = 72 / 25.4


def squeezed(text):
    return "".join(text.split())


def within(char, box):
    return box["x0"] <= char["x0"] <= box["x1"] and box["top"] <= char["top"] <= box["bottom"]


def is_card(shape):
    return (round(shape["width"] / MM, 1), round(shape["height"] / MM, 1)) == (120, 70)


class Printed:
    def __init__(self, pdf):
        self.pages = pdfplumber.open(io.BytesIO(pdf)).pages

    @classmethod
    def of(cls, sheet, **options):
        return cls(typeset(deck(sheet, "https://example.org/r/x", Options(**options)), "pdf"))

    @cached_property
    def text(self):
        return squeezed("".join(char["text"] for page in self.pages for char in page.chars))

    @cached_property
    def cards(self):
        """Each card's outline and the characters that start inside it."""
        return [
            (box, [char for char in page.chars if within(char, box)])
            for page in self.pages
            for box in filter(is_card, page.rects + page.curves)
        ]

    @cached_property
    def card_texts(self):
        return [squeezed("".join(char["text"] for char in chars)) for _, chars in self.cards]

    def assert_legible(self):
        """No character is small, near an edge of the page or its card, or on top of another."""
        for page in self.pages:
            chars = [char for char in page.chars if char["text"].strip()]
            assert min(char["size"] for char in chars) > 6.49
            assert_inside(chars, {"x0": 0, "top": 0, "x1": page.width, "bottom": page.height}, 8)
            assert_apart(chars)
        for box, chars in self.cards:
            assert_inside([char for char in chars if char["text"].strip()], box, 1)

    def assert_has_every_rule(self, sheet):
        rules = [*sheet.faction_rules, *sheet.weapon_rules, *(ploy.rule for ploy in sheet.ploys)]
        rules += [rule for card in sheet.cards for rule in card.abilities]
        rules += [rule for kit in sheet.equipment for rule in (kit.rule, *kit.actions)]
        for rule in rules:
            if squeezed(rule.text) not in self.text:  # Then it is divided between two cards.
                assert squeezed(f"{rule.name} (continued)") in self.text, rule.name
                assert all(word in self.text for word in rule.text.split()), rule.name


def assert_inside(chars, box, margin):
    for char in chars:
        assert box["x0"] + margin * MM <= char["x0"] <= char["x1"] <= box["x1"] - margin * MM
        assert box["top"] <= char["top"] <= char["bottom"] <= box["bottom"] - margin * MM


def assert_apart(chars):
    """Compares the middles of characters, on a grid of two points."""
    taken = {}
    for char in chars:
        x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
        for cell in ((x // 2, y // 2 + step) for step in (-1, 0, 1)):
            other = taken.setdefault(cell, char)
            assert other is char or (
                abs(other["top"] - char["top"]) < 0.01 and other["x0"] != char["x0"]
            ), (char["text"], other["text"], char["page_number"], x, y)
