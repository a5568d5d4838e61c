"""The short rules at the foot of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from generator.documents.printer import Printer
from generator.documents.rule_columns import balanced, brief_length
from generator.documents.sheet.elements import Footnote, fits_on_one_line
from generator.hack.schema import Rule
from generator.hack.track_rules import track_rule_key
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


def plan_rules(
    printer: Printer, footnotes: Sequence[Footnote], width: float, is_half: bool, has_briefs: bool
) -> SheetRules:
    """Picks the rules that have a brief form, puts the footnotes after them, and shares `width` among them all."""
    wording = printer.wording
    check = next((rule for rule in printer.rules if rule.results), None)
    heading_note = check.brief if check else ""
    if not fits_on_one_line(width, is_half, wording.label("sheet_rules"), wording.plain(heading_note)):
        heading_note = ""
    # A character's own tiers are printed with their boxes.
    settings = printer.hack.settings
    shown_above = [settings.rules.get(track_rule_key(key)) for key in settings.own_tracks]
    if heading_note:
        shown_above.append(check)
    wanted = printer.rules if has_briefs else filter(None, [check])
    briefs = [rule for rule in wanted if rule.brief and not any(rule is shown for shown in shown_above)]
    for note in footnotes:
        sentence = wording.grammar.apply("sentence", note.text)
        briefs.append(Rule.model_construct(title=literal(note.title), brief=literal(sentence)))
    return SheetRules(
        check=check,
        heading_note=heading_note,
        result_width=_float_width(width, len(check.results), _RESULT_GAP) if check else 0,
        briefs=briefs,
        columns=balanced(briefs, _COLUMNS, partial(brief_length, in_words=wording.plain)),
        column_width=_float_width(width, _COLUMNS, _COLUMN_GAP),
    )


def _float_width(row_width: float, count: int, gap: float) -> float:
    return (row_width + gap) / count - gap - _ROUNDING
