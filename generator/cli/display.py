"""Results as they read in a terminal."""

import textwrap
from typing import TYPE_CHECKING, Any

from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from generator.tables.model import Table

if TYPE_CHECKING:
    from generator.analysis.sections import Section

Data = dict[str, Any]
_WIDTH = 100


def _wrapped(text: str, indent: int = 2) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))


def character_text(character: Data) -> str:
    ratings = character["dice"] | character["tracks"] | character.get("counters", {})
    lines = [
        "  ".join(f"{name} {die}" for name, die in character["skills"].items()),
        "  ".join(
            [
                *(f"{name} {value}" for name, value in ratings.items()),
                *(f"{each.get('name', '')} {each['die']}" for each in character["items"]),
            ]
        ),
        *(f"{name}: {text}" for name, text in character.get("abilities", {}).items()),
        *character.get("questions", []),
        *(f"{key.capitalize()}: {text}" for key, text in character["story"].items()),
        *(f"{bond.get('text', '')} {bond.get('question', '')}" for bond in character.get("bonds", [])),
    ]
    role = ", ".join(filter(None, [*character.get("picks", {}).values(), character["occupation"]]))
    return "\n".join([f"{character['name']} ({character['pronouns']}), {role}", *map(_wrapped, lines)])


def mission_text(mission: Data) -> str:
    lines = [f"{mission['title']} (mission {mission['mission']}, plot {mission['plot']})"]
    lines += [_wrapped(mission[key]) for key in ("pitch", "truth", "twist") if key in mission]
    for n, scene in enumerate(mission["scenes"], 1):
        for lead, way in ((f"{n}.", scene), ("or", scene.get("or"))):
            if way:
                where = f"{way['name']} ({way['location']}), {way['minutes']} min"
                lines.append(_wrapped(f"{lead} {way.get('title', '')}: {where}. {way.get('goal', '')}"))
    return "\n".join(lines)


def rolled_text(results: list[Data]) -> str:
    lines = []
    for result in results:
        lines.append(f"{result['roll']:>3}  {result['text']}")
        lines += [f"     {key}: {cell}" for key, cell in result.items() if key != "roll" and cell != result["text"]]
    return "\n".join(lines)


def table_data(table: Table, wording: Wording) -> Data:
    rows = [
        {**wording.resolved(row.columns), "rolls": list(row.rolls), "text": wording.plain(row.text)}
        | ({"tags": sorted(row.tags)} if row.tags else {})
        for row in table.rows
    ]
    return {"name": table.name, "die": table.die, "rows": rows}


def table_text(table: Table, wording: Wording) -> str:
    rows = printed_rows(table, wording)
    width = max(len(rolls) for rolls, _ in rows)
    return "\n".join(
        [f"{table.name} ({way_to_roll(table, wording)})", *(f"  {rolls:>{width}}  {text}" for rolls, text in rows)]
    )


def tables_text(tables: list[Table]) -> str:
    width = max(len(table.name) for table in tables)
    return "\n".join(f"{table.name:<{width}}  {table.die:>5}  {len(table.rows):>4} rows" for table in tables)


def _brief(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("name") or ", ".join(f"{key} {each}" for key, each in value.items())
    elif isinstance(value, list):
        value = ", ".join(map(_brief, value))
    return "nothing" if value is None else textwrap.shorten(str(value), 70, placeholder="…")


def changes_text(changes: list[Data]) -> str:
    briefs = [(change["path"], _brief(change["before"]), _brief(change["after"])) for change in changes]
    return "\n".join(f"{path}: {f'{old} → {new}' if old != new else 'new details'}" for path, old, new in briefs)


def sections_text(sections: list["Section"]) -> str:
    blocks = []
    for section in sections:
        rows = [row for row in section.rows if any(row)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        blocks.append("\n".join([section.title, textwrap.fill(section.note, _WIDTH), *lines]))
    return "\n\n".join(blocks)
