"""Turning a player's picture into a portrait: a small, upright sRGB JPEG with no metadata."""

import io
from typing import IO

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from app.rules.errors import Refused

WIDTH, HEIGHT = 480, 600
MAX_UPLOAD_SIZE = 20 * 1024**2
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")

register_heif_opener()


def as_portrait(file: IO[bytes]) -> bytes:
    try:
        picture = ImageOps.exif_transpose(Image.open(file, formats=FORMATS))
    except OSError:
        raise Refused("This is not a JPEG, PNG, WebP or HEIC picture.") from None
    fitted = ImageOps.fit(picture.convert("RGB"), (WIDTH, HEIGHT))
    fitted.info = {}
    jpeg = io.BytesIO()
    fitted.save(jpeg, "JPEG")
    return jpeg.getvalue()
