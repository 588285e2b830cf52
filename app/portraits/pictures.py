"""Turning a player's picture into a portrait: a small, upright sRGB JPEG with no metadata."""

import io
import struct
from contextlib import suppress
from typing import IO

from imagecodecs import webp_decode
from PIL import ExifTags, Image, UnidentifiedImageError
from pillow_heif import register_heif_opener

from app.portraits.colours import in_srgb, with_plain_channels
from app.rules.errors import Refused

WIDTH, HEIGHT = 480, 600
MAX_PORTRAIT_SIZE = 100_000
QUALITIES = range(85, 0, -10)
"""A photo fits at the first. Noise fits well before the last."""
SAMPLES = 4
"""Along each side of a portrait's pixel. A larger picture is thinned out before it is smoothed."""

MAX_UPLOAD_SIZE = 20 * 1024**2
MAX_PIXELS = 50_000_000
MAX_SIDE = 30_000
MAX_SCANS = 100
"""A progressive JPEG has about ten, and each takes a pass over the whole picture."""
START_OF_SCAN, END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
"""The only decoders that see a player's file. JPEG's also reads a camera's MPO."""
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)

UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. Pillow's `exif_transpose` would copy the picture at its full size."""
ON_ITS_SIDE = (5, 6, 7, 8)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)


class PhotoTooLarge(Refused):
    def __init__(self, limit: str = "20 MB") -> None:
        super().__init__(f"That is too large: a photo can have {limit}.")


def as_portrait(file: IO[bytes]) -> bytes:
    """The middle of the picture, in the shape of a portrait. A small one is not enlarged."""
    try:
        return as_jpeg(fitted(decoded(file)))
    except PhotoTooLarge:  # It is a `ValueError` too.
        raise
    except Image.DecompressionBombError:
        raise PhotoTooLarge("50 megapixels") from None
    except UnidentifiedImageError:
        raise Refused("This is not a JPEG, PNG, WebP or HEIC picture, or it is damaged.") from None
    except UNREADABLE:
        raise Refused("This picture is cut short or damaged. Save or send it again.") from None


def opened(file: IO[bytes]) -> Image.Image:
    """Checked against the limits, and not yet decoded."""
    if file.seek(0, io.SEEK_END) > MAX_UPLOAD_SIZE:
        raise PhotoTooLarge
    picture = Image.open(file, formats=FORMATS)
    if picture.width * picture.height > MAX_PIXELS:
        raise PhotoTooLarge("50 megapixels")
    if max(picture.size) > MAX_SIDE:
        raise PhotoTooLarge(f"{MAX_SIDE:,} pixels on a side")
    if picture.info.get("progressive"):
        file.seek(0)
        if file.read().count(START_OF_SCAN) > MAX_SCANS:
            raise PhotoTooLarge(f"{MAX_SCANS} progressive scans")
    return picture


def decoded(file: IO[bytes]) -> Image.Image:
    picture = opened(file)
    if picture.format == "WEBP":  # Pillow's own decoder would hold four copies of the pixels.
        file.seek(0)
        pixels = webp_decode(file.read(), index=0, hasalpha=True)
        first_frame = Image.fromarray(pixels)  # It shares the array's memory only if it has alpha.
        first_frame.info = picture.info
        return first_frame
    picture.draft(None, (2 * HEIGHT, 2 * HEIGHT))  # A JPEG can be decoded at a part of its size.
    picture.load()
    return picture


def fitted(picture: Image.Image) -> Image.Image:
    orientation = orientation_of(picture)
    full_size = (HEIGHT, WIDTH) if orientation in ON_ITS_SIDE else (WIDTH, HEIGHT)
    middle = with_plain_channels(middle_of(picture, full_size))
    if orientation in UPRIGHTING:
        middle = middle.transpose(UPRIGHTING[orientation])
    fifth = max(1, min(middle.height, HEIGHT) // 5)
    small = middle.resize((4 * fifth, 5 * fifth), Image.Resampling.LANCZOS)
    return in_srgb(small, picture.info.get("icc_profile"))


def orientation_of(picture: Image.Image) -> int:
    """Damaged EXIF is no reason to refuse a sound picture."""
    with suppress(TypeError, *UNREADABLE):
        return int(picture.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def middle_of(picture: Image.Image, shape: tuple[int, int]) -> Image.Image:
    """Its largest part of that shape, with no more pixels than a portrait has use for."""
    scale = min(picture.width / shape[0], picture.height / shape[1])
    width, height = (max(1, round(side * scale)) for side in shape)
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    kept = (min(width, SAMPLES * shape[0]), min(height, SAMPLES * shape[1]))
    return picture.resize(kept, Image.Resampling.NEAREST, (left, top, left + width, top + height))


def as_jpeg(picture: Image.Image) -> bytes:
    pixels_alone = Image.frombytes("RGB", picture.size, picture.tobytes())
    for quality in QUALITIES:
        jpeg = io.BytesIO()
        pixels_alone.save(jpeg, "JPEG", quality=quality, optimize=True)
        if jpeg.tell() < MAX_PORTRAIT_SIZE:
            break
    return jpeg.getvalue()


def is_portrait(jpeg: bytes) -> bool:
    """Whether it is such as `as_portrait` makes, so that it can be stored as it is."""
    if len(jpeg) >= MAX_PORTRAIT_SIZE or not jpeg.endswith(END_OF_IMAGE):
        return False
    try:
        picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        segments = [name for name, _ in getattr(picture, "applist", [])]
        is_bare = segments == ["APP0"] and not picture.info.get("progressive")
        fits = picture.height <= HEIGHT and picture.width * HEIGHT == picture.height * WIDTH
        return is_bare and fits and picture.mode == "RGB" and bool(picture.load())
    except (Image.DecompressionBombError, *UNREADABLE):
        return False
