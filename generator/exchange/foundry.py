"""Foundry RollTables, both ways. A result's words are in `text` to version 12, then `name` and `description`."""

import hashlib
import html
import re
from typing import Any

from generator.dice import is_dice
from generator.errors import Report, Where, refusal, where_of
from generator.exchange.found import Found, FoundRow
from generator.tables.ranges import parse_spans

_FLAG = "breathless-press"
_DIGIT_FORMULAS = {"d66": "1d6*10+1d6", "d666": "1d6*100+1d6*10+1d6"}


def is_roll_table(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(value.get("results"), list)
        and all(isinstance(r, dict) for r in value["results"])
        and ("name" in value or "formula" in value)
    )


def _inline_roll(match: re.Match[str]) -> str:
    """[[2d6]] is rolled as the result is drawn, and [[/r 2d6]] is a button."""
    formula = match[2].split("#")[0].strip()
    return match[3] or (f"${{{formula}}}" if not match[1] and is_dice(formula) else formula)


def _words(markup: Any) -> str:
    text = re.sub(r"(?i)<br\s*/?>|</(p|li|div|h\d|tr|td)>", " ", str(markup or ""))
    text = re.sub(
        r"(?i)</?(p|b|i|u|a|em|strong|span|ul|ol|li|div|h\d|table|tbody|tr|td|th|img|section|code|sup|sub|hr)\b[^>]*>",
        "",
        text,
    )
    text = re.sub(r"\[\[(/\w+ )?([^\]]*)\]\](?:\{([^}]*)\})?", _inline_roll, text)
    text = re.sub(
        r"(?:@|&(?:amp;)?)[A-Z]\w*\[([^\]]*)\](?:\{([^}]*)\})?", lambda link: link[2] or link[1].split(".")[-1], text
    )
    return " ".join(html.unescape(text).split())


def _row(result: dict[str, Any], title: str, where: Where | None) -> FoundRow:
    ours = (result.get("flags") or {}).get(_FLAG) or {}
    said = [_words(result.get(key)) for key in ("name", "description")]
    text = ": ".join(dict.fromkeys(filter(None, said))) or _words(result.get("text"))
    is_unedited = isinstance(ours, dict) and ours.get("shown") == result.get("description", result.get("text"))
    cells = {str(key): str(cell) for key, cell in ours.get("cells", {}).items()} if ours and is_unedited else {}
    row = FoundRow(cells.pop("text", text), cells=cells)
    if span := result.get("range") or [result[key] for key in ("rangeL", "rangeH") if key in result]:
        if not (isinstance(span, list) and (claims := parse_spans(f"{span[0]} to {span[-1]}"))):
            raise refusal(f"table `{title}`: {span} is not a range", "write it like [1, 3]", where_of(result) or where)
        row.claims = (parse_spans(str(ours.get("rolls"))) if ours and is_unedited else None) or claims
    elif re.fullmatch(r"[1-9]\d{0,3}", weight := str(result.get("weight", 1))):
        row.cells["weight"] = weight
    return row


def from_foundry(table: dict[str, Any], where: Where | None, report: Report) -> Found:
    title, rows = _words(table.get("name")), list[FoundRow]()
    for n, result in enumerate(table["results"], 1):
        if not (row := _row(result, title, where)).text:
            report.warn(f"table `{title}`: result {n} has no words, and is left out", at=where_of(result) or where)
        elif not (len(row.claims) > 1 and row in rows):  # one of our rows, written once for each of its ranges
            rows.append(row)
    if not all(row.claims for row in rows) and any(row.claims for row in rows):
        raise refusal(
            f"table `{title}`: only some results have a range", "normalise it in Foundry, and export it again", where
        )
    formula = re.sub(r"[\s()]", "", str(table.get("formula") or "")).lower()
    die = next((die for die, ours in _DIGIT_FORMULAS.items() if formula in (ours, ours.replace("1d", "d"))), formula)
    found = Found(title, rows, where, die if is_dice(die) else "")
    if die and not found.die:
        found.warn(
            report, f"rolls `{formula}`, which cannot be written here, so its odds may differ", "check its `die:`"
        )
    return found


def _id(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def to_foundry(table: Found, shown: list[str]) -> dict[str, Any]:
    """`shown` is each row as a person should read it. The row as written travels in a flag."""
    results = []
    for n, (row, words) in enumerate(zip(table.rows, shown, strict=True)):
        markup = html.escape(words, quote=False)
        ours = {
            "shown": markup,
            "cells": {"text": row.text, **row.cells},
            "rolls": ",".join(f"{a} to {b}" for a, b in row.claims),
        }
        for low, high in row.claims:
            result = {"_id": _id(table.name, n, low), "type": "text", "text": markup, "description": markup, "name": ""}
            weight = sum(low <= roll <= (high or low) for roll in row.rolls)
            results.append(result | {"weight": weight, "range": [low, high], "drawn": False, "flags": {_FLAG: ours}})
    formula = _DIGIT_FORMULAS.get(table.die) or re.sub(r"(?<!\d)d", "1d", table.die)
    return {"name": table.title, "formula": formula, "replacement": True, "displayRoll": True, "results": results}
