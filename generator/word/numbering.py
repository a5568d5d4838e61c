"""Works out Word's automatic numbers, which the file does not store and mammoth always counts from 1.

Each is written as a mark at the start of its paragraph, and read back from the HTML.
"""

import re
from collections import defaultdict
from string import ascii_lowercase
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.word.elements import Styles, attribute, new_run, setting

# Between characters from a private range of Unicode: the HTML `type` of a list, and an item's number.
_MARK = re.compile("\ue0f0(?P<type>[1aAiI])(?P<number>[0-9]+)\ue0f1")
_LIST_TYPES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_SMALL_NUMBER = re.compile("[0-9]{1,4}")


class Number(NamedTuple):
    value: int
    format: str  # in Word's words: "decimal", "lowerLetter", "bullet", "none"
    label: str  # as Word shows it: "2.1", "Chapter IV"

    def as_mark(self) -> Element:
        return new_run(f"\ue0f0{_LIST_TYPES.get(self.format, '1')}{self.value}\ue0f1")


class Numbering:
    """Counts a document's paragraphs, which must be given in order."""

    def __init__(self, part: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {attribute(each, "numId"): each for each in part.iterfind("{*}num")}
        self._schemes = {attribute(each, "abstractNumId"): each for each in part.iterfind("{*}abstractNum")}
        # Lists of one scheme count on from each other, unless one says where it starts.
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)  # by scheme, then by depth
        self._begun: set[tuple[str, int]] = set()  # each list's id, with a depth

    def count(self, paragraph: Element) -> Number | None:
        """The paragraph's number, or None if it is in no list."""
        list_id = attribute(self._styles.find(paragraph, "{*}numPr/{*}numId"))
        depth = _as_number(attribute(self._styles.find(paragraph, "{*}numPr/{*}ilvl")), 0)
        is_deleted = paragraph.find("{*}pPr/{*}rPr/{*}del") is not None  # as a tracked change
        if list_id not in self._lists or is_deleted:
            return None
        own = self._lists[list_id]
        scheme_id = setting(own, "abstractNumId")
        definitions = [*self._schemes.get(scheme_id, own).iterfind("{*}lvl"), *own.iterfind("*/{*}lvl")]
        levels = {_as_number(attribute(level, "ilvl"), 0): level for level in definitions}
        if depth not in levels:
            return None

        counts = self._counts[scheme_id]
        first = _as_number(setting(levels[depth], "start"), 1)
        counts[depth] = counts[depth] + 1 if depth in counts else first
        for override in own.iterfind("{*}lvlOverride"):
            if attribute(override, "ilvl") == str(depth) and (list_id, depth) not in self._begun:
                counts[depth] = _as_number(setting(override, "startOverride"), counts[depth])
        self._begun.add((list_id, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        label = setting(levels[depth], "lvlText")  # such as "%1.%2"
        for each, level in levels.items():
            label = label.replace(f"%{each + 1}", _spelled(counts.get(each, 1), setting(level, "numFmt")))
        return Number(counts[depth], setting(levels[depth], "numFmt"), label)


def _as_number(text: str, default: int) -> int:
    return int(text) if _SMALL_NUMBER.fullmatch(text) else default


def _spelled(number: int, word_format: str) -> str:
    text = "" if word_format == "none" else str(number)
    if word_format.endswith("Letter") and number:
        rounds, position = divmod(number - 1, len(ascii_lowercase))
        text = ascii_lowercase[position] * (rounds + 1)  # after z comes aa, then bb
    elif word_format.endswith("Roman"):
        text = ""
        for letters, value in _ROMAN.items():
            times, number = divmod(number, value)
            text += letters * times
    return text.upper() if word_format.startswith("upper") else text


def apply_marks(body: Element) -> None:
    """Gives each list in the HTML its `start` and `type`, and cuts it in two where its numbers jump."""
    for parent in list(body.iter()):
        parent[:] = [piece for child in parent for piece in (_in_runs(child) if child.tag == "ol" else [child])]
    for element in body.iter():
        # A style such as Quote can take a paragraph out of its list, which leaves it to show its own number.
        element.text = element.text and _MARK.sub("" if element.tag == "li" else r"\g<number>. ", element.text)
        element.tail = element.tail and _MARK.sub("", element.tail)


def _in_runs(numbered_list: Element) -> list[Element]:
    runs: list[Element] = []
    expected = None
    for item in numbered_list:
        mark = _MARK.match(item.text or "")
        if not runs or (mark and (mark["type"], int(mark["number"])) != expected):
            asked = {"start": mark["number"], "type": mark["type"]} if mark else {}
            runs.append(Element("ol", {name: value for name, value in asked.items() if value != "1"}))
        expected = (mark["type"], int(mark["number"]) + 1) if mark else None
        runs[-1].append(item)
    return runs
