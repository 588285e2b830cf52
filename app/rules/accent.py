"""A team's colour."""

import re
from typing import Annotated

from pydantic import BeforeValidator
from pydantic_core import PydanticCustomError

SLATE = "#4a5a70"
"""The colour of a team whose pack gives none."""


def hex_colour(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch("#[0-9a-fA-F]{6}", value):
        raise PydanticCustomError("colour", 'give a # and six hex digits, in quotes: "#2f6db5"')
    return value.lower()


Accent = Annotated[str, BeforeValidator(hex_colour)]
