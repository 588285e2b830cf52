"""The words that players use in lists of any team, and the ids that other builders use."""

from functools import cache
from pathlib import Path

from app.packs.files import open_file
from app.rules.printed import PackPart


class CommonWords(PackPart):
    """words.yaml explains each field."""

    nicknames: dict[str, tuple[str, ...]]
    labels: dict[str, tuple[str, ...]]
    headings: tuple[str, ...]
    rank_and_file: frozenset[str]
    fillers: frozenset[str]
    chat: frozenset[str]
    weapon_endings: tuple[str, ...]


COMMON = CommonWords.model_validate(open_file(Path(__file__).with_name("words.yaml")).fields)


@cache
def entry_ids() -> dict[str, dict[str, str]]:
    """For each team, its operatives' ids by their `entryId` in a .ros file."""
    return open_file(Path(__file__).with_name("entry_ids.yaml")).fields
