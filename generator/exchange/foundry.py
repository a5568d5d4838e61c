"""Reads and writes the RollTables of Foundry Virtual Tabletop.

Foundry calls a row a result. Its words are in `text` up to version 12, and then in `name` and `description`.
An export also keeps each row as the hack has it, in a flag that Foundry ignores, so that importing it loses nothing.
"""

import hashlib
import html
import re
from typing import Any, TypeGuard

from generator.dice import is_dice
from generator.errors import Report, Where, refusal, where_of
from generator.exchange.drafts import WEIGHT_PATTERN, DraftRow, DraftTable
from generator.tables.ranges import parse_spans

FoundryObject = dict[str, Any]  # as `json` or the YAML reader gives it, in any of Foundry's versions

_OUR_FLAG = "breathless-press"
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


def is_roll_table(value: object) -> TypeGuard[FoundryObject]:
    return (
        isinstance(value, dict)
        and isinstance(value.get("results"), list)
        and all(isinstance(result, dict) for result in value["results"])
        and ("name" in value or "formula" in value)
    )


def from_foundry(roll_table: FoundryObject, where: Where | None, report: Report) -> DraftTable:
    """The draft of one RollTable."""
    title = _plain_text(roll_table.get("name"))
    rows: list[DraftRow] = []
    for number, result in enumerate(roll_table["results"], 1):
        result_where = where_of(result) or where
        row = _read_result(result, title, result_where)
        # A Foundry result has one range, so an export writes a row once for each of its ranges.
        is_repeat = len(row.ranges) > 1 and row in rows
        if not row.text:
            report.warn(f"table `{title}`: result {number} has no words, and is left out", at=result_where)
        elif not is_repeat:
            rows.append(row)
    if any(row.ranges for row in rows) and not all(row.ranges for row in rows):
        fix = "normalise it in Foundry, and export it again"
        raise refusal(f"table `{title}`: only some results have a range", fix, where)

    formula = re.sub(r"[\s()]", "", str(roll_table.get("formula") or "")).lower()
    table = DraftTable(title, rows, where, _die_for(formula))
    if formula and not table.die:
        cause = f"rolls `{formula}`, which cannot be written here, so its odds may differ"
        table.warn(report, cause, "check its `die:`")
    return table


def _die_for(formula: str) -> str:
    """The die that a hack would write for a Foundry formula, or "" if there is none."""
    for die, digit_formula in _DIGIT_DICE_FORMULAS.items():
        if formula in (digit_formula, digit_formula.replace("1d", "d")):
            return die
    return formula if is_dice(formula) else ""


def _read_result(result: FoundryObject, title: str, where: Where | None) -> DraftRow:
    exported = _row_as_exported(result)
    cells = {str(key): str(cell) for key, cell in exported.get("cells", {}).items()}
    text = cells.pop("text", _result_text(result))
    row = DraftRow(text, cells=cells)
    ends = result.get("range") or [result[key] for key in ("rangeL", "rangeH") if key in result]
    weight = str(result.get("weight", 1))
    if ends:
        ranges = parse_spans(f"{ends[0]} to {ends[-1]}") if isinstance(ends, list) else None
        if not ranges:
            raise refusal(f"table `{title}`: {ends} is not a range", "write it like [1, 3]", where)
        row.ranges = parse_spans(str(exported.get("rolls", ""))) or ranges
    elif re.fullmatch(WEIGHT_PATTERN, weight):
        row.cells["weight"] = weight
    return row


def _row_as_exported(result: FoundryObject) -> FoundryObject:
    """What `to_foundry` kept in a result's flag; or nothing, if its words have since been edited in Foundry."""
    flag = (result.get("flags") or {}).get(_OUR_FLAG)
    words = result.get("description", result.get("text"))
    return flag if isinstance(flag, dict) and flag.get("shown") == words else {}


def _result_text(result: FoundryObject) -> str:
    name, description = _plain_text(result.get("name")), _plain_text(result.get("description"))
    if name and description and name != description:
        return f"{name}: {description}"
    return name or description or _plain_text(result.get("text"))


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
    return "${" + formula + "}" if is_dice(formula) and not is_button else formula


def _link_text(link: re.Match[str]) -> str:
    return link["label"] or link["target"].split(".")[-1]


def to_foundry(table: DraftTable, shown_texts: list[str]) -> dict[str, object]:
    """A RollTable that old and new versions of Foundry read. `shown_texts` has each row as a player should see it."""
    results = []
    for index, (row, shown_text) in enumerate(zip(table.rows, shown_texts, strict=True)):
        markup = html.escape(shown_text, quote=False)
        flag = {
            "shown": markup,
            "cells": {"text": row.text, **row.cells},
            "rolls": ",".join(f"{low} to {high}" for low, high in row.ranges),
        }
        for low, high in row.ranges:
            results.append(
                {
                    "_id": _result_id(table.name, index, low),
                    "type": "text",
                    "text": markup,
                    "description": markup,
                    "name": "",
                    "weight": sum(1 for roll in row.rolls if low <= roll <= (high or low)),
                    "range": [low, high],
                    "drawn": False,
                    "flags": {_OUR_FLAG: flag},
                }
            )
    formula = _DIGIT_DICE_FORMULAS.get(table.die) or _DIE_WITHOUT_A_COUNT.sub("1d", table.die)
    return {"name": table.title, "formula": formula, "replacement": True, "displayRoll": True, "results": results}


def _result_id(table_name: str, row_index: int, first_roll: int) -> str:
    """The 16 characters that Foundry wants, the same on every export."""
    key = repr((table_name, row_index, first_roll))
    return hashlib.blake2b(key.encode(), digest_size=8).hexdigest()
