"""Reading a PDF back. Lengths are in millimetres, from the top left of the page."""

import math
from ctypes import c_int, c_uint
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from app.printing.datacards import deck
from app.printing.deck import Options
from app.printing.typeset import typeset

MM = 72 / 25.4
SIZES = {"standard": (120, 70), "poker": (63.5, 88.9)}
UNPRINTABLE_EDGE = 6.3


def squeezed(text):
    return "".join(text.split())


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return round(self.right - self.left, 1), round(self.bottom - self.top, 1)

    def holds(self, other, margin=-0.01):
        across = self.left + margin <= other.left and other.right <= self.right - margin
        return across and self.top + margin <= other.top and other.bottom <= self.bottom - margin

    def overlaps(self, other, by=0.15):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > by and min(self.bottom, other.bottom) - max(self.top, other.top) > by


class Run(NamedTuple):
    """Some text in one style, on one line. Its box is that of its ink."""

    box: Box
    text: str
    points: float
    angle: int
    colour: tuple


class Shape(NamedTuple):
    box: Box
    fill: tuple | None
    stroke: tuple | None


class Picture(NamedTuple):
    box: Box
    jpeg: bytes


def colour_of(thing, getter):
    channels = [c_uint() for _ in "rgba"]
    getter(thing, *channels)
    return tuple(channel.value for channel in channels[:3])


class Page:
    def __init__(self, page):
        self.width, self.height = (side / MM for side in page.get_size())
        self.runs, self.shapes, self.pictures = [], [], []
        for thing in page.get_objects(textpage=page.get_textpage()):
            left, bottom, right, top = (edge / MM for edge in thing.get_bounds())
            box = Box(left, self.height - top, right, self.height - bottom)
            if thing.type == raw.FPDF_PAGEOBJ_TEXT:
                self.add_run(thing, box)
            elif thing.type == raw.FPDF_PAGEOBJ_IMAGE:
                self.pictures.append(Picture(box, bytes(thing.get_data())))
            elif thing.type == raw.FPDF_PAGEOBJ_PATH:
                self.add_shape(thing, box)

    def add_run(self, thing, box):
        text, matrix = thing.extract().replace("\x02", "-"), thing.get_matrix()
        points = thing.get_font_size() * math.hypot(matrix.a, matrix.b)
        angle = round(math.degrees(math.atan2(matrix.b, matrix.a)))
        if text.strip():
            colour = colour_of(thing, raw.FPDFPageObj_GetFillColor)
            self.runs.append(Run(box, text, points, angle, colour))

    def add_shape(self, thing, box):
        filled, stroked = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(thing, filled, stroked)
        fill = colour_of(thing, raw.FPDFPageObj_GetFillColor) if filled.value else None
        stroke = colour_of(thing, raw.FPDFPageObj_GetStrokeColor) if stroked.value else None
        self.shapes.append(Shape(box, fill, stroke))

    @cached_property
    def faces(self):
        """Each face is drawn on a white ground of a card's size."""
        sizes = [sorted(size) for size in SIZES.values()]
        grounds = [shape.box for shape in self.shapes if shape.fill == (255, 255, 255)]
        return [self.face(box) for box in grounds if sorted(box.size) in sizes]

    def face(self, box):
        runs = [run for run in self.runs if box.overlaps(run.box, by=0)]
        return Face(box, runs, [each for each in self.pictures if box.overlaps(each.box)])


@dataclass
class Face:
    box: Box
    runs: list[Run]
    pictures: list[Picture]

    @property
    def text(self):
        return squeezed("".join(run.text for run in self.runs))

    def run(self, words):
        return next(run for run in self.runs if words in run.text)


class Printed:
    def __init__(self, pdf):
        with pdfium.PdfDocument(pdf) as document:
            self.pages = [Page(page) for page in document]

    @classmethod
    def of(cls, sheet, portraits=None, **options):
        cards = deck(sheet, "https://example.org/r/x", Options(**options), portraits or {})
        return cls(typeset(cards, "pdf"))

    @cached_property
    def text(self):
        return squeezed("".join(run.text for page in self.pages for run in page.runs))

    @cached_property
    def cards(self):
        return [face for page in self.pages for face in page.faces]

    @cached_property
    def card_texts(self):
        return [face.text for face in self.cards]

    def assert_legible(self):
        """No text is small, near an edge of the page or its card, or on top of anything else."""
        for page in self.pages:
            paper = Box(0, 0, page.width, page.height)
            for run in page.runs:
                assert run.points > 6.49, run
                assert paper.holds(run.box, UNPRINTABLE_EDGE), run
            assert_apart([*page.runs, *page.pictures])
            for face in page.faces:
                assert paper.holds(face.box, UNPRINTABLE_EDGE)
                for run in face.runs:
                    assert face.box.holds(run.box, 1.5), run
                assert all(face.box.holds(picture.box) for picture in face.pictures)

    def assert_has_every_rule(self, sheet):
        rules = [*sheet.faction_rules, *sheet.weapon_rules, *(ploy.rule for ploy in sheet.ploys)]
        rules += [rule for card in sheet.cards for rule in card.abilities]
        rules += [rule for kit in sheet.equipment for rule in (kit.rule, *kit.actions)]
        for rule in rules:
            if squeezed(rule.text) not in self.text:  # Then it is divided between two cards.
                assert squeezed(f"{rule.name} (continued)") in self.text, rule.name
                assert all(word in self.text for word in rule.text.split()), rule.name
        for card in sheet.cards:
            assert all(squeezed(line.profile.title) in self.text for line in card.weapons)


def assert_apart(things):
    """Sweeps down the page, comparing each thing with those that reach as far down as it starts."""
    reaching = []
    for thing in sorted(things, key=lambda each: each.box.top):
        reaching = [other for other in reaching if other.box.bottom > thing.box.top]
        for other in reaching:
            assert not thing.box.overlaps(other.box), (thing, other)
        reaching.append(thing)
