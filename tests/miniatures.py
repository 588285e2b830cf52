"""Stand-in portraits for tests, benchmarks and the manual: a painted miniature on its base."""

import io
from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

SCALE = 9  # The figure is laid out on a grid of 80 by 100.
CANVAS = (80 * SCALE, 100 * SCALE)
BACKDROPS = ["#7fa6bd", "#d6ab72", "#8fb39a", "#b592b8", "#d08c70", "#9aa5c9", "#c9c08a"]
ARMOURS = ["#3f7a45", "#b5352c", "#2f62ad", "#dba62b", "#d9d3c0", "#62408f", "#1f8a8a", "#d96a1f"]
CLOAKS = ["#7a1f26", "#27344d", "#4d5a2c", "#6b4a2b", "#35303d"]
SKINS = ["#e8b48c", "#c68a5e", "#8a5a3c"]
GLOWS = ["#7dffb0", "#ff6a4d", "#7fe3ff", "#ffe066"]
CLOTH, LEATHER, GUN, STEEL, GOLD = "#4a4f57", "#5e3d24", "#33373d", "#c3cad1", "#e3b74f"


class Brush:
    """Paints shapes that are lit from the upper left, and darker at their edges."""

    def __init__(self, picture):
        self.picture = picture

    def paint(self, colour, mask):
        box = mask.getbbox()
        shape = ImageOps.expand(mask.crop(box), SCALE)
        soft = shape.filter(ImageFilter.BoxBlur(SCALE))
        light = ImageChops.multiply(ImageChops.offset(soft, -4, -6), soft.point(lambda v: v + 90))
        fall = Image.linear_gradient("L").resize(shape.size).point(lambda v: 245 - v // 2)
        shade = ImageChops.multiply(light, fall)
        coat = ImageOps.colorize(shade, "#0c0b10", "#fffaf0", colour, midpoint=150, whitepoint=255)
        self.picture.paste(coat, (box[0] - SCALE, box[1] - SCALE), shape)

    def shape(self, colour, method, points, **options):
        mask = Image.new("L", CANVAS)
        getattr(ImageDraw.Draw(mask), method)(
            [SCALE * each for each in points], fill=255, **options
        )
        self.paint(colour, mask)

    def oval(self, colour, x, y, wide, tall):
        self.shape(colour, "ellipse", (x - wide, y - tall, x + wide, y + tall))

    def plate(self, colour, *corners):
        self.shape(colour, "polygon", corners)

    def block(self, colour, *box, radius=1.5):
        self.shape(colour, "rounded_rectangle", box, radius=radius * SCALE)

    def limb(self, colour, thickness, *joints):
        self.shape(colour, "line", joints, width=int(thickness * SCALE), joint="curve")


def paint_base(brush, dice):
    brush.oval("#1b1b1f", 40, 88, 28, 7.5)
    brush.oval("#8a7352", 40, 84.5, 26.5, 6.5)
    for x in (19, 24, 42, 56, 61):
        brush.oval(dice.choice(["#9a9588", "#6f8f3c"]), x, dice.uniform(83, 87), 2.2, 1.4)


def paint_body(brush, dice, armour):
    if dice.random() < 0.6:
        brush.plate(dice.choice(CLOAKS), 29, 32, 51, 32, 63, 72, 52, 77, 40, 73, 27, 77, 18, 71)
    else:
        brush.limb(STEEL, 0.9, 49, 30, 52, 11)
        brush.block(GUN, 28, 24, 52, 44, radius=3)
    for side in (-1, 1):
        knee, foot = 40 + side * dice.uniform(7, 10), 40 + side * 11
        brush.limb(CLOTH, 9, 40 + side * 4, 54, knee, 68)
        brush.limb(armour, 8.5, knee, 68, foot, 81)
        brush.block(LEATHER, foot - 5.5, 79, foot + 5.5, 85.5, radius=3)
        brush.oval(armour, knee, 68, 4.6, 4.2)
    brush.block(armour, 29, 31, 51, 55, radius=7)
    brush.plate(GOLD, 34, 37, 40, 39, 46, 37, 40, 43)
    brush.block(LEATHER, 30, 52, 50, 56.5)
    for x in (29, 45.5):
        brush.block(LEATHER, x, 53, x + 5.5, 60)
    brush.block(GOLD, 37.5, 52, 42.5, 56.5)


def paint_weapons(brush, dice, armour, glow):
    pose = dice.choice(["rifle", "rifle", "blade", "banner"])
    if pose == "rifle":
        tilt = dice.uniform(4, 16)
        brush.limb(CLOTH, 6.5, 27, 37, 23, 48, 33, 51)
        brush.limb(CLOTH, 6.5, 53, 37, 57, 48, 53, 50 - tilt * 0.6)
        brush.limb(STEEL, 2, 40, 49 - tilt * 0.4, 74, 49 - tilt * 1.1)
        brush.limb(GUN, 5.5, 26, 50, 60, 50 - tilt * 0.9)
        brush.limb(glow, 1.8, 39, 48 - tilt * 0.3, 49, 48 - tilt * 0.56)
        hands = [(34, 52), (54, 52 - tilt * 0.7)]
    else:
        brush.limb(CLOTH, 6.5, 27, 37, 20, 46, 15, 40)
        brush.limb(CLOTH, 6.5, 53, 37, 58, 47, 62, 52)
        brush.limb(GUN, 4, 59, 49, 72, 56)
        hands = [(15, 39), (61, 52)]
    if pose == "blade":
        brush.plate(STEEL, 12.5, 35, 8.5, 13, 10, 7, 13.5, 12, 17, 34)
        brush.limb(GOLD, 2, 9.5, 35.5, 20, 33.5)
    elif pose == "banner":
        brush.limb(LEATHER, 1.8, 15, 83, 15, 6)
        brush.plate(armour, 5, 9, 25, 9, 25, 30, 15, 25, 5, 30)
        brush.oval(GOLD, 15, 17, 3.6, 3.6)
    for x, y in hands:
        brush.oval(LEATHER, x, y, 3.2, 3.2)
    for x in (27, 53):
        brush.oval(GOLD, x, 35.8, 6.8, 6)
        brush.oval(armour, x, 34.5, 6.5, 5.5)


def paint_head(brush, dice, armour, glow):
    if dice.random() < 0.5:
        brush.oval(armour, 40, 24, 7.5, 8.5)
        brush.block(GUN, 34, 21.5, 46, 26)
        brush.block(STEEL, 37, 27, 43, 32.5)
    else:
        brush.oval(dice.choice(SKINS), 40, 25, 6.5, 7.5)
        brush.shape(armour, "chord", (32, 14.5, 48, 29), start=180, end=360)
        brush.block(GUN, 33.5, 21.8, 46.5, 25.6)
        brush.plate(dice.choice(CLOAKS), 32.5, 28.5, 47.5, 28.5, 46, 33, 40, 37, 34, 33)
    for x in (37, 43):
        brush.oval(glow, x, 23.8, 2.1, 1.6)


@cache
def miniature(seed=0, size=(480, 600)):
    """A JPEG's bytes. Each seed has its own figure, which stands in the middle of any size."""
    dice = Random(seed)
    armour, glow = ARMOURS[seed % len(ARMOURS)], dice.choice(GLOWS)
    figure = Image.new("RGBA", CANVAS)
    brush = Brush(figure)
    paint_base(brush, dice)
    paint_body(brush, dice, armour)
    paint_weapons(brush, dice, armour, glow)
    paint_head(brush, dice, armour, glow)
    if dice.random() < 0.4:
        figure = ImageOps.mirror(figure)

    spotlight = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    photo = ImageOps.colorize(spotlight, BACKDROPS[seed % len(BACKDROPS)], "#232830")
    figure = ImageOps.contain(figure, size, Image.Resampling.LANCZOS)
    corner = (size[0] - figure.width) // 2, (size[1] - figure.height) // 2
    photo.paste(figure, corner, figure)
    jpeg = io.BytesIO()
    photo.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
