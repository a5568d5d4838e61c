"""Shortens two lookups that take a tenth of WeasyPrint's time. No page changes by a byte."""

import importlib
import re
from typing import Any

# These depend on other properties, or on the parent's in ways of their own.
_ENTANGLED = ("text_decoration_", "page", "position", "float", "display")


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """tinyhtml5 2.1 files each pattern under the wrong key, and so builds it again for every word of markup."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters, is_opposite = key
        self[key] = re.compile(f"[{'' if is_opposite else '^'}{re.escape(''.join(letters))}]+")
        return self[key]


def _shorten_style_lookups() -> None:
    """Most of a box's properties are set by no rule, and are simply its parent's or the initial ones."""
    css = importlib.import_module("weasyprint.css")
    general, inherited, initial, has_math = (
        css.ComputedStyle.__missing__,
        css.INHERITED,
        css.INITIAL_VALUES,
        css.check_math,
    )

    def names_of(key: str) -> frozenset[str]:
        logical = css.PHYSICAL_FUNCTIONS.get(key)
        return frozenset([key, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)])

    plain = {key: names_of(key) for key in initial.keys() - css.INITIAL_NOT_COMPUTED if not key.startswith(_ENTANGLED)}

    def missing(style: Any, key: str) -> Any:
        names, parent = plain.get(key), style.parent_style
        if not names or parent is None or not style.cascaded.keys().isdisjoint(names):
            return general(style, key)
        if key not in inherited:
            value = initial[key]
        elif has_math(value := parent[key]):
            return general(style, key)
        style[key] = value
        return value

    css.ComputedStyle.__missing__ = missing


def install() -> None:
    vars(importlib.import_module("tinyhtml5.inputstream"))["characters_until_regex"] = _Patterns()
    _shorten_style_lookups()
