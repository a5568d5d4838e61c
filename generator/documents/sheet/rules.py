"""The short rules at the foot of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.printer import Printer
from generator.documents.rule_columns import balanced, brief_length
from generator.documents.sheet.elements import Footnote, fits_on_one_line
from generator.hack.schema import Rule
from generator.tables.references import literal

_COLUMNS = 3
# These two gaps follow `sheet/sheet.css`.
_RESULT_GAP = 6
_COLUMN_GAP = 10
_ROUNDING = 0.1  # taken off each float, so that the last of a row never drops to the next


@dataclass(frozen=True)
class SheetRules:
    """What `sheet/rules.html` shows. A half sheet runs the `briefs` on, and a full one sets them in `columns`."""

    check: Rule | None  # the rule whose results stand side by side
    heading_note: str  # its brief, unless that is too long and so is among the others
    result_width: float
    briefs: Sequence[Rule]
    columns: Sequence[Sequence[Rule | None]]
    column_width: float


def plan_rules(printer: Printer, footnotes: Sequence[Footnote], width: float, is_half: bool) -> SheetRules:
    """Picks the rules that have a brief form, puts the footnotes after them, and shares `width` among them all."""
    wording = printer.wording
    check = next((rule for rule in printer.rules if rule.results), None)
    heading_note = check.brief if check else ""
    if not fits_on_one_line(width, is_half, wording.label("sheet_rules"), wording.plain(heading_note)):
        heading_note = ""
    briefs = [rule for rule in printer.rules if rule.brief and not (rule is check and heading_note)]
    for note in footnotes:
        sentence = wording.grammar.apply("sentence", note.text)
        briefs.append(Rule.model_construct(title=literal(note.title), brief=literal(sentence)))
    return SheetRules(
        check=check,
        heading_note=heading_note,
        result_width=_float_width(width, len(check.results), _RESULT_GAP) if check else 0,
        briefs=briefs,
        columns=balanced(briefs, _COLUMNS, brief_length),
        column_width=_float_width(width, _COLUMNS, _COLUMN_GAP),
    )


def _float_width(row_width: float, count: int, gap: float) -> float:
    return (row_width + gap) / count - gap - _ROUNDING
