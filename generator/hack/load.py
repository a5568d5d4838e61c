"""Loads a hack, and stops with every problem found in it."""

from pathlib import Path

from generator.errors import InputError, Report
from generator.hack.layers import Layer, read_layers
from generator.hack.lint import check_content, check_settings
from generator.hack.merge import merge_settings
from generator.hack.model import Hack
from generator.tables.model import Table, folded
from generator.tables.parse import parse_table


def _tables(layers: list[Layer], report: Report) -> tuple[dict[str, Table], list[str]]:
    tables: dict[str, Table] = {}
    added = []
    for layer in layers:
        for name, value in layer.section("tables", report).items():
            table = parse_table(name, value, report)
            if replaced := tables.get(folded(name)):
                # A row copied from the parent's table stays tied to its plots or its place.
                for row in table.rows:
                    if not row.id and not row.text.isdecimal() and (same := replaced.find(row.text)):
                        row.id, row.columns = same.id, same.columns | row.columns
            elif not layer.is_bundled:
                added.append(folded(name))
            tables[folded(name)] = table
    return tables, added


def load_hack(folder: Path, report: Report, encoding: str = "utf-8") -> Hack:
    try:
        layers = read_layers(folder, encoding, report)
    except InputError as error:
        raise InputError(*report.errors, *error.problems) from error
    settings, terms = merge_settings(layers, report)
    tables, added = _tables(layers, report)
    if settings is None:
        report.stop_on_errors()
    assert settings
    hack = Hack(settings, terms, tables, added, layers, report)
    # The tests check the shipped games, so a run checks only what a user wrote.
    if not layers[-1].is_bundled:
        check_settings(hack, report)
        if any(layer.section(name, Report()) for layer in layers[1:] for name in ("plots", "places", "backgrounds")):
            check_content(hack, report)
    report.stop_on_errors()
    return hack
