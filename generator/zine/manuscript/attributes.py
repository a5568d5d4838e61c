"""Reads the attributes of an HTML tag, or those that other editors write in braces.

Both give one flat dictionary, in which CSS properties stand beside the other attributes.
"""

import html
import re

Attributes = dict[str, str]

# What follows a tag's name, up to its ">". A quoted value may hold a ">".
TAG_ATTRIBUTES = r"""(?:\s(?:[^<>"']|"[^"]*"|'[^']*')*+|/)?"""
_HTML_ATTRIBUTE = re.compile(r"""(?<![\w-])(?P<name>[\w-]+)\s*=\s*(?P<value>"[^"]*"|'[^']*'|[^\s>]+)""")
_BRACED_ITEM = re.compile(r"""(?:"[^"]*"|\([^()]*\)|[^\s,;])+""")
_NAME_AND_VALUE = re.compile(r"(?P<name>[a-z-]+)[=:](?P<value>.+)")


def tag_attributes(tag: str) -> Attributes:
    """`<img src="a.png" style="width: 2in">` gives `src` and `width`."""
    found = {}
    for match in _HTML_ATTRIBUTE.finditer(tag):
        value = match["value"]
        found[match["name"].lower()] = html.unescape(value[1:-1] if value[0] in "\"'" else value)
    for declaration in found.pop("style", "").split(";"):
        name, colon, value = declaration.partition(":")
        if colon:
            found[name.strip().lower()] = value.strip()
    return found


def braced_attributes(inside: str) -> Attributes:
    """Pandoc's `#map .wide width="3in"` and Homebrewery's `#map,wide,width:3in` give `id`, `class` and `width`."""
    found, classes = {}, []
    for item in _BRACED_ITEM.findall(re.sub(r":\s+", ":", inside)):
        if item.startswith("#"):
            found["id"] = item[1:]
        elif pair := _NAME_AND_VALUE.fullmatch(item):
            found[pair["name"]] = pair["value"].strip("\"'")
        else:
            classes.append(item.removeprefix("."))
    return found | {"class": " ".join(classes)}


def classes_of(attributes: Attributes) -> list[str]:
    return attributes.get("class", "").split()


def alignment_of(attributes: Attributes) -> str:
    """Its text's alignment, which is "left", "center", "right" or ""."""
    alignment = attributes.get("text-align") or attributes.get("align", "")
    return alignment if alignment in ("left", "center", "right") else ""
