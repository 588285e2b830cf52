"""A model's saves as players write them: "3+" for armour, "5++" for invulnerable, or "3+/5++"."""

import re
from typing import NamedTuple

# "5++", or "5+ inv" with as much of "invulnerable" as was typed.
INVULNERABLE = re.compile(r"(?<!\d)([2-6]) *(?:\+{0,2} *inv[a-z]*\.?|\+ *\+)")
# "3+", "+3" or "3". A dash or nothing at all is no save.
ARMOUR = re.compile(r"\+?([2-6]) *\+?|[-–—]*|none")
SEPARATORS = " /,;&()"


class Saves(NamedTuple):
    armour: int | None
    invulnerable: int | None

    def __str__(self) -> str:
        armour = [f"{self.armour}+"] if self.armour else []
        invulnerable = [f"{self.invulnerable}++"] if self.invulnerable else []
        return "/".join(armour + invulnerable) or "-"


def read_saves(typed: str) -> Saves | None:
    """None unless every part of it is understood, so that no save is dropped or changed."""
    text = typed.strip().lower()
    invulnerable = INVULNERABLE.search(text)
    rest = INVULNERABLE.sub("/", text, count=1)
    armour = ARMOUR.fullmatch(rest.strip(SEPARATORS))
    if not armour:
        return None
    return Saves(
        armour=int(armour[1]) if armour[1] else None,
        invulnerable=int(invulnerable[1]) if invulnerable else None,
    )
