import io
import random
import struct
import zlib
from functools import partial

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps, PngImagePlugin

from app.portraits import pictures
from app.portraits.pictures import MAX_UPLOAD_SIZE, PhotoTooLarge, as_portrait, is_portrait
from app.rules.errors import Refused
from tests.pictures import BLUE, GREEN, RED, YELLOW, noise, photo, saved

FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]
QUARTERS = [RED, GREEN, BLUE, YELLOW]
WHITE = (255, 255, 255)


def made(data):
    return Image.open(io.BytesIO(as_portrait(io.BytesIO(data))))


def quartered(width=80, height=100):
    picture = Image.new("RGB", (2, 2))
    picture.putdata(QUARTERS)
    return picture.resize((width, height), Image.Resampling.NEAREST)


def assert_quarters(picture, colours):
    for place, colour in enumerate(colours):
        x, y = picture.width * (1 + place % 2 * 2) // 4, picture.height * (1 + place // 2 * 2) // 4
        assert picture.getpixel((x, y)) == pytest.approx(colour, abs=6)


def display_p3():
    """sRGB's profile, with the primaries of Display P3."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(each * 65536) for each in xyz))
    return bytes(profile)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_upright(format, orientation):
    turned = quartered()
    turned.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    portrait = made(saved(ImageOps.exif_transpose(turned), format, exif=exif.tobytes(), quality=95))
    assert portrait.size == (80, 100)
    assert_quarters(portrait, QUARTERS)


@pytest.mark.parametrize("exif", [b"Exif\0\0junk", b"Exif\0\0II*\0\xff\xff\xff\x7f"])
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_damaged_exif_spoils_nothing(exif):
    assert_quarters(made(saved(quartered(), exif=exif)), QUARTERS)


def test_an_mpo_gives_its_first_picture():
    others = [Image.new("RGB", (80, 100))]
    assert_quarters(made(saved(quartered(), "MPO", save_all=True, append_images=others)), QUARTERS)


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(format):
    first = quartered().convert("RGBA")
    first.paste((0, 0, 0, 0), (0, 0, 80, 50))  # A WebP stores only the rest, and where it lies.
    others = [Image.new("RGBA", (80, 100), "black")]
    file = saved(first, format, save_all=True, append_images=others, lossless=True)
    assert_quarters(made(file), [WHITE, WHITE, BLUE, YELLOW])


def test_a_webp_is_held_in_memory_once(monkeypatch):
    pixels = np.zeros((100, 80, 4), np.uint8)
    monkeypatch.setattr(pictures, "webp_decode", partial(pictures.webp_decode, out=pixels))
    picture = pictures.decoded(io.BytesIO(saved(quartered(), "WEBP")))
    pixels[0, 0] = (1, 2, 3, 4)
    assert picture.getpixel((0, 0)) == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("size", "fitted"),
    [
        ((4032, 3024), (480, 600)),
        ((481, 2000), (480, 600)),
        ((303, 303), (240, 300)),
        ((1, 1), (4, 5)),
        ((9000, 2), (4, 5)),
    ],
)
def test_any_shape_becomes_four_by_five_and_is_not_enlarged(size, fitted):
    assert made(photo(size=size)).size == fitted


@pytest.mark.parametrize("margins", [(70, 0), (0, 70)])
def test_the_middle_is_kept(margins):
    portrait = made(saved(ImageOps.expand(quartered(), margins, "white"), "PNG"))
    assert_quarters(portrait, QUARTERS)
    assert portrait.getpixel((0, 0)) == pytest.approx(RED, abs=6)


@pytest.mark.parametrize(
    ("mode", "format"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "WEBP"), ("RGBA", "HEIF")]
)
def test_colours_stay_right(mode, format):
    picture = quartered().convert(mode, palette=Image.Palette.ADAPTIVE)
    assert_quarters(made(saved(picture, format, quality=95)), QUARTERS)


@pytest.mark.parametrize(
    ("mode", "level", "format", "grey"),
    [
        ("I;16", 25_700, "PNG", 100),
        ("I;16", 25_700, "HEIF", 100),
        ("L", 100, "JPEG", 100),
        ("1", 1, "PNG", 255),
        ("LA", (0, 128), "PNG", 127),
    ],
)
def test_greys_stay_right(mode, level, format, grey):
    assert_quarters(made(saved(Image.new(mode, (80, 100), level), format)), [(grey,) * 3])


@pytest.mark.parametrize(
    ("mode", "format"), [("P", "PNG"), ("RGB", "PNG"), ("RGBA", "PNG"), ("RGBA", "WEBP")]
)
def test_what_is_transparent_becomes_white(mode, format):
    picture = quartered().convert(mode, palette=Image.Palette.ADAPTIVE)
    options = {"transparency": picture.getpixel((0, 0))}
    if mode == "RGBA":
        picture.paste((0, 0, 0, 0), (0, 0, 40, 50))
        options = {}
    assert_quarters(made(saved(picture, format, **options)), [WHITE, *QUARTERS[1:]])


@pytest.mark.parametrize("format", FORMATS)
def test_display_p3_becomes_srgb(format):
    srgb_red_in_p3 = Image.new("RGB", (80, 100), (234, 51, 35))
    file = saved(srgb_red_in_p3, format, icc_profile=display_p3(), quality=100)
    assert_quarters(made(file), [(255, 2, 2)])


@pytest.mark.parametrize(
    ("mode", "profile"), [("RGB", b"junk" * 50), ("CMYK", display_p3())], ids=["junk", "unsuited"]
)
def test_a_profile_that_is_no_use_is_ignored(mode, profile):
    assert_quarters(made(saved(quartered().convert(mode), icc_profile=profile)), QUARTERS)


@pytest.mark.parametrize("format", FORMATS)
def test_no_metadata_is_kept(format):
    exif, words = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Artist] = "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    words.add_text("comment", "secret")
    extras = {"exif": exif.tobytes(), "xmp": b"<x>secret</x>", "comment": "secret"}
    file = saved(quartered(), format, pnginfo=words, icc_profile=display_p3(), **extras)
    assert b"secret" in file
    jpeg = as_portrait(io.BytesIO(file))
    assert b"secret" not in jpeg
    assert [name for name, _ in Image.open(io.BytesIO(jpeg)).applist] == ["APP0"]


def test_even_noise_is_under_100_kb():
    jpeg = as_portrait(io.BytesIO(saved(noise(), "PNG")))
    assert len(jpeg) < 100_000
    assert is_portrait(jpeg)


@pytest.mark.parametrize("format", ["GIF", "BMP", "TIFF", "AVIF", "ICO", "PDF", "EPS"])
def test_other_formats_are_refused(format):
    with pytest.raises(Refused, match="not a JPEG, PNG, WebP or HEIC"):
        made(saved(quartered(), format))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("part", [0, 0.01, 0.5, 0.95])
def test_a_file_that_is_cut_short_is_refused(format, part):
    file = saved(noise((80, 100)), format)
    with pytest.raises(Refused, match="damaged"):
        made(file[: int(len(file) * part)])


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_file_gives_a_portrait_or_a_refusal(format):
    dice, exif = random.Random(1), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    file = saved(quartered(), format, exif=exif.tobytes())
    for _ in range(60):
        damaged = bytearray(file)
        damaged[dice.randrange(len(file))] = dice.randrange(256)
        try:
            jpeg = as_portrait(io.BytesIO(damaged))
        except Refused:
            continue
        assert is_portrait(jpeg)


def png_claiming(width, height):
    file = saved(quartered(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def webp_claiming(width, height):
    file = saved(quartered(), "WEBP")
    return file[:26] + struct.pack("<HH", width, height) + file[30:]


def with_scans(count):
    file = saved(quartered(), progressive=True)
    return file[:-2] + file[file.rindex(b"\xff\xda") : -2] * count + file[-2:]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: png_claiming(10_000, 5001), "50 megapixels"),
        (lambda: png_claiming(60_000, 60_000), "50 megapixels"),
        (lambda: webp_claiming(10_000, 5001), "50 megapixels"),
        (lambda: png_claiming(1, 40_000_000), "30,000 pixels on a side"),
        (lambda: with_scans(200), "100 progressive scans"),
        (lambda: photo().ljust(MAX_UPLOAD_SIZE + 1, b"\0"), "20 MB"),
    ],
)
def test_too_much_is_refused_before_decoding(make, limit, monkeypatch):
    file = make()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))
    monkeypatch.setattr(pictures, "webp_decode", lambda *_, **__: pytest.fail("It was decoded."))
    with pytest.raises(PhotoTooLarge, match=limit):
        made(file)


def test_a_progressive_jpeg_works():
    assert_quarters(made(with_scans(0)), QUARTERS)


def test_only_a_small_bare_whole_jpeg_is_a_portrait():
    assert is_portrait(photo())
    assert not is_portrait(photo(size=(100, 100)))
    assert not is_portrait(photo(size=(800, 1000)))
    assert not is_portrait(saved(quartered(), comment="words"))
    assert not is_portrait(saved(quartered(), "PNG"))
    assert not is_portrait(photo()[:-40])
