"""The attributes of an element that shows a figure, which static/optimistic.js keeps up to date.

`name` is the figure's, and `value` is what it is now.
"""

from functools import lru_cache

from markupsafe import Markup, escape

Value = int | bool | str | None


def attributes(name: str, rest: str) -> Markup:
    return Markup(f'data-figure="{escape(name)}" {rest}')


def as_text(value: Value) -> str:
    """As JavaScript would write it."""
    return str(value).lower() if isinstance(value, int) else escape(value)


def bounded(name: str, least: int, most: int) -> Markup:
    return attributes(name, f'data-least="{least}" data-most="{most}"')


def switch(name: str, on: bool) -> Markup:
    return attributes(name, f'aria-pressed="{as_text(on)}"')


def pressed_when(name: str, value: Value, when: Value) -> Markup:
    return attributes(name, f'data-when="{as_text(when)}" aria-pressed="{as_text(value == when)}"')


def shown_when(name: str, value: Value, when: Value) -> Markup:
    hidden = "" if value == when else " hidden"
    return attributes(name, f'data-shown-when="{as_text(when)}"{hidden}')


def hidden_when(name: str, value: Value, when: Value) -> Markup:
    hidden = " hidden" if value == when else ""
    return attributes(name, f'data-hidden-when="{as_text(when)}"{hidden}')


def shown_from(name: str, value: int, least: int) -> Markup:
    hidden = "" if value >= least else " hidden"
    return attributes(name, f'data-shown-from="{least}"{hidden}')


def disabled_when(name: str, value: Value, when: Value) -> Markup:
    disabled = " disabled" if value == when else ""
    return attributes(name, f'data-disabled-when="{as_text(when)}"{disabled}')


FOR_TEMPLATES = {
    each.__name__: lru_cache(maxsize=1024, typed=True)(each)
    for each in (bounded, switch, pressed_when, shown_when, hidden_when, shown_from, disabled_when)
}
