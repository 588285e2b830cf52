import io

from PIL import Image

from app.printing.datacards import deck
from app.printing.deck import Options
from app.printing.typeset import faces
from tests.factories import sheet


def test_poker_faces_come_with_their_backs():
    made = faces(deck(sheet(["Sniper"]), "", Options(size="poker", backs=True)))
    assert [(face.name, face.number) for face in made[:2]] == [("Sniper", 1), ("Sniper", 2)]
    assert {Image.open(io.BytesIO(face.png)).size for face in made} == {(750, 1050)}


def test_each_face_is_a_named_picture_at_300_dpi():
    roster = sheet([{"type": "Bomber", "name": "Nork"}, "Sniper"])
    made = faces(deck(roster, "", Options()))
    assert [(face.name, face.number) for face in made[:2]] == [("Nork", 1), ("Sniper", 1)]
    assert {Image.open(io.BytesIO(face.png)).size for face in made} == {(1417, 827)}
