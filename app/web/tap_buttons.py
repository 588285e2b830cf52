"""How a template tells static/optimistic.js what a button sends, and what to show meanwhile."""

import json
from collections.abc import Mapping

from markupsafe import Markup

# JSON for an attribute in single quotes, where its own double quotes need no escaping.
IN_ATTRIBUTE = str.maketrans({"&": "&amp;", "'": "&#39;", "<": "&lt;", ">": "&gt;"})
COMPACT = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False)


def compact_json(value: object) -> Markup:
    """For an attribute in single quotes."""
    return Markup(COMPACT.encode(value).translate(IN_ATTRIBUTE))


def tap(
    edit: Mapping[str, object],
    says: str | tuple[str, str],
    sets: Mapping[str, object] | None = None,
    adds: Mapping[str, int] | None = None,
    flips: str = "",
    sends: Mapping[str, str] | None = None,
    once: bool = False,
    removes: str = "",
    moves: int = 0,
    single: bool = False,
    blind: bool = False,
) -> Markup:
    """The attributes of a button that sends `edit`.

    says: what the list of waiting taps calls it. With `flips`, its words for on and for off.
    sets, adds: new values for figures, or steps for them.
    flips: a figure that it turns on or off.
    sends: fields of the edit, each filled in from a figure as the tap leaves it.
    once: it does nothing while it is pressed.
    removes: the words of the row that stands in for its item.
    moves: a step for its item within their list. The new place is the edit's `to`.
    single: it ignores the second tap of a double tap, which may have been aimed at other words.
    blind: it changes figures that the device can't work out, so all are marked as uncertain.
    """
    plan = {
        "says": says,
        "sets": sets,
        "adds": adds,
        "flips": flips,
        "sends": sends,
        "once": once,
        "removes": removes,
        "moves": moves,
        "single": single,
        "blind": blind,
    }
    given = {name: value for name, value in plan.items() if value}
    edit_json, plan_json = compact_json(edit), compact_json(given)
    return Markup(f"""form="taps" name="edit" value='{edit_json}' data-tap='{plan_json}'""")
