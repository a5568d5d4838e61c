"""Loads a hack, and stops with every problem found in it."""

from pathlib import Path

from generator.errors import InputError, Report
from generator.hack.layers import read_layers
from generator.hack.lint import check_content, check_settings
from generator.hack.merge import merge_settings
from generator.hack.model import Hack
from generator.hack.table_layers import merge_tables
from generator.tables.model import folded
from generator.tables.parse import parse_table


def read_hack(folder: Path, report: Report, encoding: str = "utf-8") -> Hack:
    """The hack as far as it can be read. What is wrong with it may be in the report, or yet to be found."""
    try:
        layers = read_layers(folder, encoding, report)
    except InputError as error:
        raise InputError(*report.errors, *error.problems) from error
    settings, terms = merge_settings(layers, report)
    tables, added, removed = merge_tables(layers, report)
    for name in ("screen_tables", "item_cards"):
        setattr(settings, name, [each for each in getattr(settings, name) if folded(each) not in removed])
    hack = Hack(settings, terms, tables, added, layers, report)
    for _, name, option in hack.options:
        for table, rows in option.tables.items():
            own = tables[hack.option_table(name, table)] = parse_table(table, rows, report)
            own.name, own.title = (
                hack.option_table(name, table),
                own.title or hack.grammar.apply("cap", table.replace("-", " ")),
            )
    return hack


def load_hack(folder: Path, report: Report, encoding: str = "utf-8") -> Hack:
    hack = read_hack(folder, report, encoding)
    # The tests check the shipped games, so a run checks only what a user wrote.
    if own := [layer for layer in hack.layers if not layer.is_bundled]:
        check_settings(hack, report)
        if any(layer.section(name, Report()) for layer in own for name in ("plots", "places", "backgrounds")):
            check_content(hack, report)
    report.stop_on_errors()
    return hack
