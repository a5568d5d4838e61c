"""Importing YAML, JSON, workbooks, Foundry's tables and Word documents."""

import json
import time
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml

from generator.exchange.number_formats import shown_number
from tests.support import hack_of, refused, run, thorough, write_hack

ROPE_AND_LAMP = {"finds": ("d4", {"Rope": [1, 2, 3], "Lamp": [4]})}


def imported(name, text=None, *options):
    """Each table's die and the rolls of each row, by the table's name; and the warnings, if there were any."""
    if text is not None:
        Path(name).write_text(text, encoding="utf-8")
    result = run("import", name, "--json", "--force", "-o", "back.yaml", *options)
    tables = {
        table["name"]: (table["die"], {row["text"]: row["rolls"] for row in table["rows"]})
        for table in json.loads(result.stdout)
    }
    return tables, result.stderr if "warning" in result.stderr else ""


def written():
    return yaml.safe_load(Path("back.yaml").read_text(encoding="utf-8"))


def test_min_and_max_are_rolls_and_a_name_beside_rows_is_a_title():
    text = "finds:\n  name: Finds\n  rows:\n    - {min: 1, max: 75, text: Rope}\n    - {min: 76, max: 100, text: Lamp}"
    rows = {"Rope": list(range(1, 76)), "Lamp": list(range(76, 101))}
    assert imported("x.yaml", text) == ({"finds": ("d100", rows)}, "")


@pytest.mark.parametrize(
    "text",
    [
        "finds: [{from: 1, to: 3, result: Rope}, {from: 4, result: Lamp}]",
        "finds: [{low: 4, high: 4, name: Lamp}, {low: 1, high: 3, name: Rope}]",
        "finds: [{roll: 1-3, text: Rope}, {roll: 4, text: Lamp}]",
        "finds: [{d4: 1–3, item: Rope}, {d4: 4, item: Lamp}]",
        "finds: [{range: [1, 3], value: Rope}, {range: [4, 4], value: Lamp}]",
        "finds: [{roll: {min: 1, max: 3}, text: Rope}, {roll: {min: 4, max: 4}, text: Lamp}]",
        "finds: [{name: Rope, chance: 75%}, {name: Lamp, chance: 25%}]",
        "finds: [{name: Rope, probability: 0.75}, {name: Lamp, probability: 1/4}]",
        "finds: [{text: Rope, weight: 3}, Lamp]",
        "finds: [[1-3, Rope], [4, Lamp]]",
        "finds:\n  - 1-3: Rope\n  - 4: Lamp",
        "finds: [1-3 Rope, 4 Lamp]",
        "finds: {die: d4, 1-3: Rope, 4: Lamp}",
        "finds: {dice: 1d4, entries: {1-3: Rope, 4: Lamp}}",
        "- {Name: Finds, Table: [{Floor: 1, Ceiling: 3, Result: Rope}, {Floor: 4, Ceiling: 4, Result: Lamp}]}",
        "tables: [{caption: Finds, colLabels: [d4, Find], rows: [[1-3, Rope], [4, Lamp]]}]",
        "{name: Finds, results: [{min: 1, max: 3, text: Rope}, {min: 4, max: 4, text: Lamp}]}",
    ],
)
@pytest.mark.parametrize("kind", ["yaml", *thorough("json")])
def test_each_way_to_write_the_odds_keeps_them(text, kind):
    text = json.dumps(yaml.safe_load(text)) if kind == "json" else text
    assert imported(f"x.{kind}", text) == (ROPE_AND_LAMP, "")


def test_a_die_beside_a_plain_list_keeps_its_curve():
    tables, said = imported("x.yaml", "mood: {roll: 2d2, results: [Sour, Calm, Glad]}")
    assert (tables, said) == ({"mood": ("2d2", {"Sour": [2], "Calm": [3], "Glad": [4]})}, "")


def test_lists_that_happen_to_be_called_items_are_tables_of_their_own():
    tables, _ = imported("x.yaml", "name: Reef\nitems: [Rope, Lamp]\nfoes: [1 eel, 2 eels]")
    assert tables == {"items": ("d2", {"Rope": [1], "Lamp": [2]}), "foes": ("d2", {"1 eel": [1], "2 eels": [2]})}


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("[{text: Rats, min: 1, max: 6}, {text: Eels, min: 2, max: 4}]", "`min` and `max` are not read as rolls"),
        ("[{text: Rats, chance: often}, {text: Eels, chance: 5%}]", "does not set the odds"),
        ("[{text: Rats, chance: 30%}, {text: Eels, chance: 30%}]", "add up to 60%"),
        ("[{text: Rats, weight: 1.5}, {text: Eels, weight: 1.5}]", "add up to 3"),
        ("[{text: Rats, weight: 1}, {text: Eels}, {text: Cats, weight: 0}]", "can never be rolled"),
        ("[{text: Rats, roll: 1}, {text: Eels, roll: 2}, {text: Cats, roll: null}]", "can never be rolled"),
        ("[{text: Rats, stats: {bite: 1}}, Eels]", "`stats` is left out"),
        ("[Rats, '', Eels]", "an empty row"),
        ("{description: Wet, rows: [Rats, Eels]}", "left out `description`"),
    ],
)
def test_what_is_doubtful_or_left_out_is_said_with_its_line(rows, warning):
    tables, said = imported("x.yaml", f"\nfoes: {rows}")
    assert tables == {"foes": ("d2", {"Rats": [1], "Eels": [2]})}
    assert warning in said and "x.yaml:2:" in said


def test_a_bare_number_after_each_row_is_not_taken_for_a_weight_in_silence():
    assert "do not set the odds" in imported("x.yaml", "finds:\n  - Rope: 3\n  - Lamp: 1")[1]


def test_whole_numbers_with_a_point_are_rolls():
    results = [{"text": "Rope", "range": [1.0, 3.0]}, {"text": "Lamp", "range": [4.0, 4.0]}]
    assert imported("x.json", json.dumps({"name": "Finds", "results": results})) == (ROPE_AND_LAMP, "")


def test_a_key_given_twice_in_json_is_refused():
    Path("x.json").write_text('{"finds": {"1": "Rope", "1": "Oil", "2": "Lamp"}}')
    assert "`1` is given twice" in refused("import", "x.json")


@pytest.mark.parametrize(("name", "mark"), [("gear.rope", "dot"), ("gear/rope", "`/`"), ("gear:rope", "`:`")])
def test_a_mark_in_the_name_of_an_anchor_is_named(name, mark):
    Path("x.yaml").write_text(f"finds:\n  - &{name} Rope\n  - Lamp\n")
    said = refused("import", "x.yaml")
    assert "x.yaml:2:5" in said and f"that {mark} in it" in said and "write `&gear-rope`" in said


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("rope, 1,000 gp", ["rope", "1,000 gp"]),
        ("rope,a purse of $1,250,000", ["rope", "a purse of $1,250,000"]),
        ("Seil, 2,5 kg Mehl", ["Seil", "2,5 kg Mehl"]),
        ("500, 1,000", ["500", "1,000"]),
        ("1,000-2,500 gp, rope, 3,200 nails", ["1,000-2,500 gp", "rope", "3,200 nails"]),
    ],
)
def test_a_number_with_a_comma_is_one_row_in_a_hack_and_in_an_import(typed, rows):
    assert [row.text for row in hack_of(f"tables:\n  finds: [{typed}]\n").table("finds").rows] == rows
    assert "warning" not in run("roll", "table", "finds", "--hack", "hack").stderr
    assert imported("x.yaml", f"finds: [{typed}]") == imported("x.yaml", f"finds: {json.dumps(rows)}")


@pytest.mark.parametrize(
    ("typed", "rows"), [("rope,1,250 gp", ["rope", "1,250 gp"]), ("1,2, many", ["1", "2", "many"])]
)
def test_a_comma_that_could_be_either_is_located(typed, rows):
    assert [row.text for row in hack_of(f"tables:\n  finds: [{typed}]\n").table("finds").rows] == rows
    said = run("roll", "table", "finds", "--hack", "hack").stderr
    assert "hack.yaml:2:" in said and "put a space after the comma" in said


@pytest.mark.parametrize(
    "rows", ["100,200,300", "1,2, 3", "rope, 1, 000 gp", "001,050", "1d4,2d6, 3d8", 'a, "1,000 gp"']
)
def test_commas_that_part_rows_pass_without_a_word(rows):
    assert imported("x.yaml", f"finds: [{rows}]")[1] == ""


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (5, '"$"#,##0.00', "$5.00"),
        (1234.5, r"_(\$* #,##0.00_);_(\$* \(#,##0.00\);_(\$* \"-\"??_);_(@_)", "$1,234.50"),
        (-5, "$0.00;[Red]($0.00)", "($5.00)"),
        (5, r"#,##0.00\ [$€-407]", "5.00 €"),
        (2, "+0;-0;0", "+2"),
        (0, '0;-0;"none"', "none"),
        (-3, '0" gp"', "-3 gp"),
        (3, 'General" ft"', "3 ft"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (0.5, "0.##", "0.5"),
        (12_000, '0,"k"', "12k"),
        (1.5, "# ?/?", "1 1/2"),
        (0.25, r"#\ ?/8", "2/8"),
        (0.1 + 0.2, "General", "0.3"),
        (1500, "0.0E+00", "1500"),
        (4, ";;;", "4"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(value, number_format, shown):
    assert shown_number(value, number_format) == shown


def workbook(*rows):
    """A sheet called Finds. A cell may be a value with its format."""
    book = openpyxl.Workbook()
    book.active.title = "Finds"
    for row_number, row in enumerate(rows, 1):
        for column, cell in enumerate(row, 1):
            value, number_format = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(row_number, column, value).number_format = number_format
    return book


def test_a_workbook_gives_results_as_shown_and_rolls_as_rolls():
    rolls = [(roll, "0.00") for roll in (1, 2, 3)]
    workbook(["d3", "Result"], *zip(rolls, [(0.25, "0%"), (5, "$0.00"), True], strict=True)).save("x.xlsx")
    assert imported("x.xlsx") == ({"finds": ("d3", {"25%": [1], "$5.00": [2], "TRUE": [3]})}, "")


@pytest.mark.parametrize(("heading", "number_format"), [("Chance", "0%"), ("Weight", "General"), ("%", "0.0%")])
def test_a_column_of_chances_sets_the_odds(heading, number_format):
    workbook(["Item", heading], ["Rope", (0.75, number_format)], ["Lamp", (0.25, number_format)]).save("x.xlsx")
    assert imported("x.xlsx") == (ROPE_AND_LAMP, "")


def test_errors_uncomputed_formulas_and_hidden_sheets_are_reported():
    book = workbook(["d3", "Result"], [1, "#REF!"], [2, "=C9*2"], [3, "Lamp"])
    book.create_sheet("Secrets").sheet_state = "hidden"
    book.save("x.xlsx")
    tables, said = imported("x.xlsx")
    assert tables == {"finds": ("d3", {"#REF!": [1], "=C9*2": [2], "Lamp": [3]})}
    assert "(Finds):2:1: warning: cell B2 shows the error #REF!" in said
    assert "cell B3 holds a formula that was never worked out" in said and "Secrets of x.xlsx is hidden" in said


def save_with_sheet_xml(book, old, new):
    """Saves the workbook as x.xlsx, with something in its sheet that openpyxl cannot write, or only slowly."""
    book.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("x.xlsx", "w") as changed:
        for name in plain.namelist():
            changed.writestr(name, plain.read(name).decode().replace(old, new))


def test_formulas_give_their_saved_results_even_empty_ones():
    results = '<c r="B3" t="str"><f>E1</f><v>Lamp</v></c><c r="C3" t="str"><f>E2</f><v></v></c>'
    save_with_sheet_xml(workbook(["d4", "Result"], ["1-3", "Rope"], [4]), "<v>4</v></c>", "<v>4</v></c>" + results)
    assert imported("x.xlsx") == (ROPE_AND_LAMP, "")


def test_merged_cells_repeat_and_a_merged_column_costs_nothing():
    merges = '</sheetData><mergeCells><mergeCell ref="D1:F1048576"/><mergeCell ref="C2:C1048576"/></mergeCells>'
    save_with_sheet_xml(
        workbook(["d4", "Result", "Place"], ["1-3", "Rope", "Shed"], [4, "Lamp"]), "</sheetData>", merges
    )
    started = time.process_time()
    assert imported("x.xlsx") == (ROPE_AND_LAMP, "")
    assert time.process_time() - started < 5
    assert written()["finds"]["rows"][4] == {"text": "Lamp", "place": "Shed"}


@pytest.fixture
def exported():
    """A table as Foundry gets it, for a test to edit."""
    rows = "    1-2,5: {text: '${weapons|a} in a sack', place: Shed, tags: fire}\n    3-4: Rope\n    6: Lamp\n"
    write_hack(f"tables:\n  finds:\n{rows}")
    run("export", "--hack", "hack", "--to", "foundry", "finds", "-o", "x.json")
    return json.loads(Path("x.json").read_text(encoding="utf-8"))


def test_ranges_and_names_edited_in_foundry_come_back_edited(exported):
    sack, sack_again, rope, lamp = exported["results"]
    exported["name"], exported["formula"] = "Loot", "1d8"
    sack["range"], rope["range"], sack_again["range"], lamp["range"] = [1, 1], [2, 5], [6, 6], [7, 8]
    lamp["name"] = "Light"
    rows = {"[Weapons] in a sack": [1, 6], "Rope": [2, 3, 4, 5], "Light: Lamp": [7, 8]}
    assert imported("x.json", json.dumps(exported)) == ({"loot": ("d8", rows)}, "")
    assert written()["loot"]["rows"]["1,6"]["text"] == "${weapons|a} in a sack"


@pytest.mark.parametrize(("kept", "dropped"), [("text", "description"), ("description", "text"), ("text", "name")])
def test_words_edited_in_foundry_keep_their_references_columns_and_tags(exported, kept, dropped):
    for result in exported["results"]:
        del result[dropped]
        result[kept] = f"<p>{result[kept]}</p>"
    exported["results"][0][kept] = "<p>[Weapons] in a box · Shed</p>"
    imported("x.json", json.dumps(exported))
    rows = written()["finds"]["rows"]
    assert rows["1-2"] == {"text": "${weapons|a} in a box", "place": "Shed", "tags": "fire"}
    assert rows[5]["text"] == "${weapons|a} in a sack"


@pytest.mark.parametrize(
    ("table", "result", "warning"),
    [
        ({"replacement": False}, {}, "only once in Foundry"),
        ({}, {"type": 1, "documentCollection": "RollTable"}, "write ${lamp}"),
        ({}, {"type": "document", "documentUuid": "RollTable.a1"}, "write ${lamp}"),
    ],
)
def test_what_foundry_rolls_differently_is_reported(table, result, warning):
    results = [{"text": "Rope", "range": [1, 3]}, {"text": "Lamp", "range": [4, 4], **result}]
    tables, said = imported("x.json", json.dumps({"name": "Finds", "formula": "1d4", "results": results, **table}))
    assert tables == ROPE_AND_LAMP and warning in said


@pytest.mark.parametrize(("formula", "last", "weights"), [("1d4x", 7, (4, 1)), ("1d66", 66, (1, 21))])
def test_a_foundry_formula_that_a_hack_cannot_roll_keeps_its_odds(formula, last, weights):
    results = [{"text": "Rope", "range": [1, 3]}, {"text": "Lamp", "range": [4, last]}]
    Path("x.json").write_text(json.dumps({"name": "Finds", "formula": formula, "results": results}))
    write_hack("name: Mine")
    run("import", "x.json", "--hack", "hack")
    assert tuple(row.weight for row in hack_of("name: Mine").table("finds").rows) == weights


def test_a_foundry_formula_whose_odds_cannot_be_kept_writes_nothing():
    results = [{"text": "Rope", "range": [1, 3]}, {"text": "Lamp", "range": [4, 4]}]
    Path("x.json").write_text(json.dumps({"name": "Finds", "formula": "1d4r1", "results": results}))
    said = refused("import", "x.json")
    assert "x.json:1:" in said and "its odds cannot be kept" in said


def paragraph(text, properties=""):
    return f'<w:p><w:pPr>{properties}</w:pPr><w:r><w:t xml:space="preserve">{text}</w:t></w:r></w:p>'


def heading(text):
    return paragraph(text, '<w:pStyle w:val="Heading1"/>')


def numbered(text):
    return paragraph(text, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>')


def grid(*rows):
    """A Word table. Each line of a cell is a paragraph."""

    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.splitlines()))}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def write_docx(*blocks):
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    with zipfile.ZipFile("x.docx", "w") as file:
        file.writestr("word/document.xml", f"<w:document {namespace}><w:body>{''.join(blocks)}</w:body></w:document>")
        file.writestr("word/numbering.xml", f"<w:numbering {namespace}>{numbering}</w:numbering>")


def test_a_word_document_gives_its_tables_and_lists_under_their_headings():
    write_docx(
        heading("Finds"),
        grid(["d4", "Result"], ["1-3", "Rope"], ["4", "Lamp"]),
        heading("Mood"),
        paragraph("Roll 2d2."),
        grid(["Roll", "Result"], ["2", "Sour\nand cold"], ["3-4", "*Glad* &lt;name&gt;"]),
        heading("Tides (d2)"),
        numbered("High"),
        numbered("Low_tide_"),
        heading("Gulls (d6)"),
        paragraph("1-2 None"),
        paragraph("3-6 Hundreds"),
        heading("Prices"),
        grid(["Item", "Cost"], ["Rope", "5"], ["Lamp", "30"]),
    )
    tables, said = imported("x.docx")
    assert tables == ROPE_AND_LAMP | {
        "mood": ("2d2", {"Sour and cold": [2], "*Glad* <name>": [3, 4]}),
        "tides": ("d2", {"High": [1], "Low_tide_": [2]}),
        "gulls": ("d6", {"None": [1, 2], "Hundreds": [3, 4, 5, 6]}),
    }
    assert said.count("warning") == 1 and "skipped “Prices”" in said


@pytest.mark.parametrize("name", ["x.docx", "x.doc"])
def test_a_document_that_cannot_be_read_says_how_to_save_it(name):
    Path(name).write_text("1. Rope\n2. Lamp\n")
    assert "as .docx" in refused("import", name)
