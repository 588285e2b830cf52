"""A portrait for every operative of a sheet. They are small, to be quick."""

import io
from dataclasses import replace

from PIL import Image


def plain_photo(number):
    content = io.BytesIO()
    Image.new("RGB", (48, 60), (200, 10 * number, 40)).save(content, "JPEG")
    return content.getvalue()


PHOTOS = {str(number): plain_photo(number) for number in range(20)}


def with_photos(sheet):
    cards = (replace(card, portrait=str(number)) for number, card in enumerate(sheet.cards))
    return replace(sheet, cards=tuple(cards))
