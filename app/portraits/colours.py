"""A picture's colours as a viewer would show them, in the sRGB that a bare JPEG is taken for."""

import io
from contextlib import suppress

from PIL import Image, ImageCms

SRGB = ImageCms.createProfile("sRGB")
BEHIND_TRANSPARENCY = "white"


def with_plain_channels(picture: Image.Image) -> Image.Image:
    """Eight bits to a channel and no palette, which smoothing needs. Grey and CMYK stay so."""
    if picture.mode == "I;16":  # Converting alone would turn all above 255 white.
        return picture.point(lambda level: level / 257).convert("L")
    if picture.mode == "CMYK":
        return picture
    channels = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    return picture.convert(f"{channels}A" if picture.has_transparency_data else channels)


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """`profile` is its ICC profile, such as an iPhone's Display P3."""
    if picture.mode not in ("LA", "RGBA"):
        return converted(picture, profile)
    flat = Image.new("RGB", picture.size, BEHIND_TRANSPARENCY)
    opaque = picture.convert(picture.mode.removesuffix("A"))
    flat.paste(converted(opaque, profile), mask=picture.getchannel("A"))
    return flat


def converted(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for other channels, is ignored, as browsers do."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            source = io.BytesIO(profile)
            return ImageCms.profileToProfile(picture, source, SRGB, outputMode="RGB") or picture
    return picture.convert("RGB")
