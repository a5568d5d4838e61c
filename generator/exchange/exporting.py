"""Writes a hack's tables for other programs, in forms that `import` reads back."""

import json
import re
from collections.abc import Sequence

from generator.dice import is_dice
from generator.exchange.drafts import DraftRow, DraftTable, id_and_tags, other_columns, without_empty_cells
from generator.exchange.foundry import ShownRow, formula_for, to_foundry
from generator.exchange.from_sheet import CREDIT_HEADING
from generator.exchange.grids import csv_bytes
from generator.exchange.titles import name_for
from generator.game.wording import Wording
from generator.hack.model import Hack
from generator.hack.sentences import pieces_in_this_game
from generator.tables.grammar import FORMS, capitalised, starts_sentence
from generator.tables.model import Table, folded
from generator.tables.ranges import span_text
from generator.tables.references import Reference, literal, unparse

_MARKDOWN_PUNCTUATION = re.compile(r"[\\`*_\[\]<>|~&]")
_CELLS_HIDDEN_FROM_PLAYERS = ("id", "tags", "art")
_MID_SENTENCE = "… "  # put before a reference, so that it does not get the capital that starts a sentence


def to_markdown(tables: Sequence[Table], wording: Wording) -> bytes:
    """A Markdown file with a heading and a pipe table for each table."""
    lines = []
    for table in tables:
        draft = _draft_of(table, wording)
        columns = _column_keys([draft])
        header = [draft.die, "Text", *columns]
        lines += [f"## {_escape_markdown(draft.title)}", ""]
        lines += [_markdown_row(header), "|" + "---|" * len(header)]
        lines += [_markdown_row(_row_cells(row, columns)) for row in draft.rows]
        lines.append("")
    if credit := _credit_for(wording.hack):
        lines += [_escape_markdown(credit), ""]
    return "\n".join(lines).encode()


def to_csv(tables: Sequence[Table], wording: Wording) -> bytes:
    """One CSV file for all the tables, in which each row has its table's name, die and credit."""
    drafts = [_draft_of(table, wording) for table in tables]
    columns = _column_keys(drafts)
    credit = _credit_for(wording.hack)
    rows = [["table", "die", "roll", "text", *columns, CREDIT_HEADING]]
    for draft in drafts:
        rows += [[draft.name, draft.die, *_row_cells(row, columns), credit] for row in draft.rows]
    return csv_bytes(rows)


def foundry_table(table: Table, wording: Wording) -> dict[str, object]:
    """A table as a Foundry RollTable, ready for `as_json`. A row's columns are joined into one line."""
    draft = _draft_of(table, wording)
    return to_foundry(draft, [_shown_row(row, wording) for row in draft.rows], _credit_for(wording.hack))


def as_json(data: object) -> bytes:
    """An indented JSON file, in UTF-8."""
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def _credit_for(hack: Hack) -> str:
    """Whose the tables are, and on what terms: "Reef (Ada Okoro, CC BY 4.0). Adapted from …"."""
    settings = hack.settings
    terms = ", ".join(filter(None, [settings.author, settings.licence]))
    source = f"{settings.name} ({terms})." if terms else f"{settings.name}."
    return " ".join(" ".join([source, *settings.credits]).split())


def _draft_of(table: Table, wording: Wording) -> DraftTable:
    rows = []
    for row in table.rows:
        columns = {key: _portable_text(cell, wording) for key, cell in other_columns(row).items()}
        rows.append(
            DraftRow(
                text=_portable_text(row.text, wording) or "–",
                ranges=row.ranges(table.die),
                cells=without_empty_cells(columns | id_and_tags(row)),
                rolls=list(row.rolls),
            )
        )
    title = wording.table_title(table)
    # An import names a table after its title, and other tables refer to it by name.
    if name_for(title) != folded(table.name):
        title = table.name
    return DraftTable(title, rows, die=table.die, name=table.name)


def _portable_text(text: str, wording: Wording) -> str:
    """Text with the game's own words written out, and its rolls kept: "${Grit} or ${d6}" gives "Grit or ${d6}"."""

    def is_rolled(piece: object) -> bool:
        return isinstance(piece, Reference) and not wording.hack.is_game_word(piece.name)

    pieces = pieces_in_this_game(text, wording.hack.terms)
    if not any(map(is_rolled, pieces)):
        return literal(wording.plain(text))
    for n, piece in enumerate(pieces):
        if not isinstance(piece, str) and not is_rolled(piece):
            pieces[n] = wording.plain(_MID_SENTENCE + unparse([piece]))[len(_MID_SENTENCE) :]
    return unparse(pieces)


def _shown_row(row: DraftRow, wording: Wording) -> ShownRow:
    """A row as a player sees it, with dice for Foundry to roll: "${2d6} tins" gives "[[2d6]] tins"."""
    written = {"text": row.text, **row.cells}
    shown = ShownRow(cells={}, references={})
    for key, cell in written.items():
        if key in _CELLS_HIDDEN_FROM_PLAYERS:
            continue
        text = ""
        for piece in pieces_in_this_game(cell, wording.hack.terms):
            if isinstance(piece, str):
                text += piece
                continue
            words = _stand_in(piece, wording)
            text += capitalised(words) if words[:1].isalpha() and starts_sentence(text) else words
            if words.startswith("[") and not is_dice(piece.name):
                shown.references.setdefault(words, str(piece))
        shown.cells[key] = text
    return shown


def _stand_in(reference: Reference, wording: Wording) -> str:
    """Words for what only a roll can settle.

    `${npc.they have}` gives "they have", `${cars.fault}` gives "[Cars: fault]" and `${cars as c}` "[c = Cars]".
    """
    if is_dice(reference.name):
        roll = f"[[{formula_for(reference.name)}]]"
        return f"{roll} [{reference.alias}]" if reference.alias else roll
    table = wording.hack.tables.get(folded(reference.name))
    form, _, verb = reference.part.partition(" ")
    if not table and form.lower() in (*FORMS, "verb"):
        # With no pronouns given, the grammar takes those that the verbs are written for.
        return wording.grammar.about(f"[{reference.name}]", "", reference.part) or verb
    label = wording.table_title(table) if table else reference.name
    if reference.part:
        label = f"{label}: {reference.part}"
    return f"[{reference.alias} = {label}]" if reference.alias else f"[{label}]"


def _column_keys(tables: Sequence[DraftTable]) -> list[str]:
    """The key of every cell that any row has, in the order first met."""
    keys = [key for table in tables for row in table.rows for key in row.cells]
    return list(dict.fromkeys(keys))


def _row_cells(row: DraftRow, columns: Sequence[str]) -> list[str]:
    """A row's rolls, its text, and its cell in each of these columns."""
    # No spreadsheet takes a range with an en dash for a date.
    rolls = ", ".join(map(span_text, row.ranges))
    return [rolls, row.text, *(row.cells.get(column, "") for column in columns)]


def _markdown_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(map(_escape_markdown, cells))} |"


def _escape_markdown(text: str) -> str:
    escaped = _MARKDOWN_PUNCTUATION.sub(lambda mark: "\\" + mark[0], text)
    return escaped.replace("\n", "<br>")
