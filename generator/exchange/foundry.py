"""Reads and writes the RollTables of Foundry Virtual Tabletop.

Foundry calls a row a result. Its words are in `text` up to version 12, and then in `name` and `description`.
An export also keeps each row as the hack has it, in a flag that Foundry ignores. An import takes from that flag
whatever Foundry does not show, and whatever has not been edited there.
"""

import hashlib
import html
import re
from typing import Any, NamedTuple, TypeGuard

from generator.dice import is_dice
from generator.errors import Report, Where, refusal, where_of
from generator.exchange.drafts import WEIGHT_PATTERN, DraftRow, DraftTable
from generator.exchange.titles import name_for
from generator.tables.ranges import Span, parse_spans

FoundryObject = dict[str, Any]  # as `json` or the YAML reader gives it, in any of Foundry's versions

_OUR_FLAG = "breathless-press"
_TEXT_RESULT = 0  # version 11 takes only a number for a result's type; later ones turn this into "text"
_BETWEEN_CELLS = " · "
_DIGIT_DICE_FORMULAS = {"d66": "1d6*10+1d6", "d666": "1d6*100+1d6*10+1d6"}
# A tag that parts two words: <br>, or the end of a block such as </p>.
_BREAKING_TAG = re.compile(r"<br\s*/?>|</(p|li|div|h\d|tr|td)>", re.IGNORECASE)
# A tag that Foundry's editor writes. Anything else in angle brackets, such as "<name>", is part of the words.
_KNOWN_TAG = re.compile(
    r"</?(p|b|i|u|a|em|strong|span|ul|ol|li|div|h\d|table|tbody|tr|td|th|img|section|code|sup|sub|hr)\b[^>]*>",
    re.IGNORECASE,
)
# "[[2d6]]", which is rolled as the result is drawn, or "[[/r 2d6]]{damage}", which is a button.
_INLINE_ROLL = re.compile(r"\[\[(?P<command>/\w+ )?(?P<formula>[^\]]*)\]\](?:\{(?P<label>[^}]*)\})?")
# A link to something else in Foundry: "@UUID[Item.x]{Bow}", "&Reference[prone]".
_LINK = re.compile(r"(?:@|&(?:amp;)?)[A-Z]\w*\[(?P<target>[^\]]*)\](?:\{(?P<label>[^}]*)\})?")
# The "d" of "d6", but not of "2d6".
_DIE_WITHOUT_A_COUNT = re.compile(r"(?<!\d)d")
# A die that a hack reads digit by digit, and Foundry as one die of that many sides: "d66", "2d666".
_DIGIT_DIE = re.compile(r"(?P<count>\d*)(?P<die>d666?)(?!\d)")


class ShownRow(NamedTuple):
    """A row as a player sees it in Foundry."""

    cells: dict[str, str]  # by column, with the row's own words first, under "text"
    references: dict[str, str]  # what each stand-in replaced: {"[Weapons]": "${weapons|a}"}


def is_roll_table(value: object) -> TypeGuard[FoundryObject]:
    return (
        isinstance(value, dict)
        and isinstance(value.get("results"), list)
        and ("name" in value or "formula" in value)
        and all(map(_is_result, value["results"]))
    )


def _is_result(value: object) -> bool:
    """Other programs have `results` too, but give their rolls or their words under other keys."""
    if not isinstance(value, dict):
        return False
    if value.keys() & {"_id", "type", "drawn", "flags", "rangeL"}:
        return True
    return value.keys() <= {"text", "name", "description", "range", "weight", "img"}


def from_foundry(roll_table: FoundryObject, where: Where | None, report: Report) -> DraftTable:
    """The draft of one RollTable."""
    title = _plain_text(roll_table.get("name"))
    rows = _read_results(roll_table["results"], title, where, report)
    if any(row.ranges for row in rows) and not all(row.ranges for row in rows):
        fix = "normalise it in Foundry, and export it again"
        raise refusal(f"table `{title}`: only some results have a range", fix, where)

    formula = "".join(str(roll_table.get("formula") or "").split())
    table = DraftTable(title, rows, where, _die_for(formula))
    if formula and not table.die:
        table.unusual_die = formula.lower()
    elif not formula and any(row.ranges for row in rows) and min(row.first_roll for row in rows) != 1:
        table.warn(report, "has no formula, so its die is a guess from its ranges", "check its `die:`")
    if str(roll_table.get("replacement")).lower() == "false":
        fix = "to draw without repeats, refer to it with the `unique` filter"
        table.warn(report, "gives each result only once in Foundry, and here may repeat them", fix)
    return table


def _die_for(formula: str) -> str:
    """The die that a hack would write for a Foundry formula, or "" if there is none."""
    if "-(" in formula:  # without its brackets, this would be another sum
        return ""
    formula = re.sub(r"[\s()]", "", formula).lower()
    for die, digit_formula in _DIGIT_DICE_FORMULAS.items():
        if formula.replace("1d", "d") == digit_formula.replace("1d", "d"):
            return die
    return formula if is_dice(formula) and not _DIGIT_DIE.search(formula) else ""


def formula_for(die: str) -> str:
    """A hack's dice as Foundry rolls them: "d%" gives "1d100", and "d66" gives "1d6*10+1d6"."""

    def in_digits(dice: re.Match[str]) -> str:
        one_die = _DIGIT_DICE_FORMULAS[dice["die"]]
        formula = "+".join(one_die for _ in range(int(dice["count"] or 1)))
        return formula if dice[0] == dice.string else f"({formula})"

    spelled = die.replace("D", "d").replace("%", "100")
    return _DIE_WITHOUT_A_COUNT.sub("1d", _DIGIT_DIE.sub(in_digits, spelled))


def _read_results(results: list[FoundryObject], title: str, where: Where | None, report: Report) -> list[DraftRow]:
    rows: list[DraftRow] = []
    exported_rows: dict[str, DraftRow] = {}
    for number, result in enumerate(results, 1):
        result_where = where_of(result) or where
        row = _read_words(result)
        if not row.text:
            report.warn(f"table `{title}`: result {number} has no words, and is left out", at=result_where)
            continue
        row.ranges = _read_range(result, title, result_where)
        if not row.ranges:
            row.cells["weight"] = _read_weight(result, title, result_where)
        if _is_another_table(result):
            cause = f"table `{title}`: result {number} rolls on the table “{row.text}”, and here only names it"
            report.warn(cause, f"import that table too, and write ${{{name_for(row.text)}}}", result_where)
        # A Foundry result has one range, so an export writes a row once for each of its ranges.
        exported_row = _our_flag(result).get("row")
        same_row = exported_rows.setdefault(repr((exported_row, row.text, row.cells)), row)
        if exported_row and row.ranges and same_row is not row:
            same_row.ranges += row.ranges
        else:
            rows.append(row)
    return rows


def _is_another_table(result: FoundryObject) -> bool:
    collection = result.get("documentCollection", result.get("collection"))
    return collection == "RollTable" or "RollTable." in str(result.get("documentUuid"))


def _read_range(result: FoundryObject, title: str, where: Where | None) -> list[Span]:
    ends = result.get("range") or [result[key] for key in ("rangeL", "rangeH") if key in result]
    if not ends:
        return []
    ranges = parse_spans(f"{ends[0]} to {ends[-1]}" if isinstance(ends, list) else str(ends))
    if not ranges:
        raise refusal(f"table `{title}`: {ends} is not a range", "write it like [1, 3]", where)
    return ranges


def _read_weight(result: FoundryObject, title: str, where: Where | None) -> str:
    weight = str(result.get("weight", 1))
    if not re.fullmatch(WEIGHT_PATTERN, weight):
        raise refusal(f"table `{title}`: `{weight}` is not a weight", "use a whole number from 1 to 9,999", where)
    return weight


def _mapping_under(holder: FoundryObject, key: str) -> FoundryObject:
    value = holder.get(key)
    return value if isinstance(value, dict) else {}


def _texts_under(holder: FoundryObject, key: str) -> dict[str, str]:
    return {str(name): str(text) for name, text in _mapping_under(holder, key).items()}


def _our_flag(result: FoundryObject) -> FoundryObject:
    """What `to_foundry` kept in a result; nothing, in one from elsewhere."""
    return _mapping_under(_mapping_under(result, "flags"), _OUR_FLAG)


def _read_words(result: FoundryObject) -> DraftRow:
    """A result's text and cells. One that `to_foundry` wrote is the hack's row again, with any edits made since."""
    flag = _our_flag(result)
    cells, shown = _texts_under(flag, "cells"), _texts_under(flag, "shown")
    if "text" not in cells or "text" not in shown:
        return DraftRow(_result_text(result))
    as_exported = {key: _plain_text(markup) for key, markup in shown.items()}
    whole_as_exported = _BETWEEN_CELLS.join(as_exported.values())
    # A file that was edited by hand still has the words twice, and the edit may be in either.
    versions = [_plain_text(result[key]) for key in ("description", "text") if key in result]
    words = next((version for version in versions if version != whole_as_exported), whole_as_exported)
    if words != whole_as_exported:
        cells = _with_edits(cells, as_exported, words, _texts_under(flag, "references"))
    text, name = cells.pop("text"), _plain_text(result.get("name"))
    return DraftRow(_named(name, text) if name != words else text, cells=cells)


def _with_edits(
    cells: dict[str, str], as_exported: dict[str, str], words: str, references: dict[str, str]
) -> dict[str, str]:
    """The cells of a row whose words were edited. Those that Foundry never showed, such as its tags, are kept."""
    pieces = words.split(_BETWEEN_CELLS)
    if len(pieces) == len(as_exported):
        now = dict(zip(as_exported, pieces, strict=True))
        edits = {key: text for key, text in now.items() if text != as_exported[key]}
    else:
        cells = {key: cell for key, cell in cells.items() if key not in as_exported}
        edits = {"text": words}
    for stand_in, reference in references.items():
        edits = {key: text.replace(stand_in, reference) for key, text in edits.items()}
    return cells | edits


def _named(name: str, description: str) -> str:
    if name and description and name != description:
        return f"{name}: {description}"
    return name or description


def _result_text(result: FoundryObject) -> str:
    description = _plain_text(result.get("description")) or _plain_text(result.get("text"))
    return _named(_plain_text(result.get("name")), description)


def _plain_text(markup: object) -> str:
    """Foundry's HTML as a row's text: "<p>[[2d6]] @UUID[Item.x]{arrows}</p>" gives "${2d6} arrows"."""
    text = _BREAKING_TAG.sub(" ", str(markup or ""))
    text = _KNOWN_TAG.sub("", text)
    text = _INLINE_ROLL.sub(_inline_roll_text, text)
    text = _LINK.sub(_link_text, text)
    return " ".join(html.unescape(text).split())


def _inline_roll_text(roll: re.Match[str]) -> str:
    if roll["label"]:
        return roll["label"]
    formula = roll["formula"].split("#")[0].strip()  # a comment may follow the #
    is_button = bool(roll["command"])
    die = _die_for(formula)
    return "${" + die + "}" if die and not is_button else formula


def _link_text(link: re.Match[str]) -> str:
    return link["label"] or link["target"].split(".")[-1]


def to_foundry(table: DraftTable, shown_rows: list[ShownRow], credit: str) -> dict[str, object]:
    """A RollTable for Foundry 11 and later, with `credit` as its description."""
    results = []
    for index, (row, shown_row) in enumerate(zip(table.rows, shown_rows, strict=True)):
        shown = {key: html.escape(cell, quote=False) for key, cell in shown_row.cells.items()}
        markup = _BETWEEN_CELLS.join(shown.values())
        flag = {
            "row": index + 1,
            "shown": shown,
            "cells": {"text": row.text, **row.cells},
            "references": shown_row.references,
        }
        for low, high in row.ranges:
            last = low if high is None else high
            results.append(
                {
                    "_id": _result_id(table.name, index, low),
                    "type": _TEXT_RESULT,
                    "text": markup,
                    "description": markup,
                    "name": "",
                    "weight": sum(1 for roll in row.rolls if low <= roll <= last),
                    "range": [low, last],
                    "drawn": False,
                    "flags": {_OUR_FLAG: flag},
                }
            )
    return {
        "name": table.title,
        "description": html.escape(credit, quote=False),
        "formula": formula_for(table.die),
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }


def _result_id(table_name: str, row_index: int, first_roll: int) -> str:
    """The 16 characters that Foundry wants, the same on every export."""
    key = repr((table_name, row_index, first_roll))
    return hashlib.blake2b(key.encode(), digest_size=8).hexdigest()
