"""A team's colour on a page. The CSP allows no inline style, so classes name the nearest tone."""

from colorsys import rgb_to_hls
from functools import lru_cache

HUE_STEP = 10
SATURATIONS = {"grey": 0.08, "soft": 0.26, "rich": 0.46, "vivid": 0.66}
"""As in static/css/team_colours.css, which makes the shades."""


@lru_cache(maxsize=256)
def team_colour(accent: str) -> str:
    """The classes for an element whose bands and stripes are in this colour."""
    red, green, blue = (channel / 255 for channel in bytes.fromhex(accent.removeprefix("#")))
    turn, _, saturation = rgb_to_hls(red, green, blue)
    hue = round(turn * 360 / HUE_STEP) * HUE_STEP % 360
    strength = min(SATURATIONS, key=lambda name: abs(SATURATIONS[name] - saturation))
    return f"team-colour hue-{hue} {strength}"
