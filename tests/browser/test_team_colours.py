"""Contrast is measured on the colours that the browser works out."""

import pytest

from app.web.team_colours import HUE_STEP, SATURATIONS, team_colour

AA_TEXT, AA_OUTLINE = 4.5, 3
PAIRS = {
    ("--on-band", "--band"): AA_TEXT,
    ("--on-band", "--block"): AA_TEXT,
    ("--on-band-muted", "--band"): AA_TEXT,
    ("--on-band-muted", "--block"): AA_TEXT,
    ("--on-band-accent", "--band"): AA_TEXT,
    ("--flame", "--band"): AA_OUTLINE,  # The focus ring, and a winner's large score.
}
RESERVED = ["--good", "--good-wash", "--bad", "--bad-wash", "--flame", "--accent", "--wash"]
SHADES = """([classes, names]) => {
  const probe = document.body.appendChild(document.createElement("p"));
  return classes.map((each) => {
    probe.className = each;
    return Object.fromEntries(names.map((name) => {
      probe.style.backgroundColor = `var(${name})`;
      return [name, getComputedStyle(probe).backgroundColor.match(/[\\d.]+/g).map(Number)];
    }));
  });
}"""


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_any_teams_colour_is_readable_and_leaves_the_verdicts_alone(device, catalogue, scheme):
    hues = range(0, 360, HUE_STEP)
    tones = [f"team-colour hue-{hue} {strength}" for hue in hues for strength in SATURATIONS]
    assert {team_colour(team.accent) for team in catalogue.listings.values()} <= set(tones)
    page = device(color_scheme=scheme)
    page.goto("/import")
    names = [*{name for pair in PAIRS for name in pair}, *RESERVED, "--stripe"]
    plain, *coloured = page.evaluate(SHADES, [["", *tones], names])
    for tone, shades in zip(tones, coloured, strict=True):
        assert shades["--band"] != plain["--band"], tone
        assert [shades[name] for name in RESERVED] == [plain[name] for name in RESERVED]
        red, green, blue = shades["--stripe"]
        assert red < 2 * green or abs(green - blue) > 40, f"{tone} has a fault's red stripe"
        for (ink, ground), least in PAIRS.items():
            assert contrast(shades[ink], shades[ground]) >= least, (tone, ink, ground)
