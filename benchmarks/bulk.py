"""Many sheets, and a whole convention, against other routes to the same pages. Usage: bulk [sheets] [typst] [kit]"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import breathless, show, side_by_side
from benchmarks.plain import recording, stylesheet
from generator.actions.event import EventRequest
from generator.actions.games import OpenGame
from generator.actions.opening_kit import open_kit
from generator.actions.printing import open_for, open_printer
from generator.actions.request import Choices, Request
from generator.convention.common_pages import once
from generator.convention.table_pdf import print_table
from generator.documents.printer import Printer
from generator.documents.sheet import print_sheets
from generator.press.figures import Figure, Part
from generator.press.theme import FONT_PACKAGES, font_folder

PLAIN = "plain WeasyPrint"
TABLES = 40


def _pregens(count: int) -> tuple[OpenGame, Printer]:
    request = Request(Choices(seed="bulk"))
    opened = open_for("sheet", request, count)
    return opened, open_printer(request, opened)


def _plainly(printer: Printer, written: list[tuple[str, list[str]]], folder: Path) -> list[str]:
    styles = {style: stylesheet(printer.press, style) for style, _ in written}
    (folder / "job.json").write_text(json.dumps([styles, written]))
    return [sys.executable, "-m", "benchmarks.plain", str(folder / "job.json")]


def sheets(folder: Path) -> None:
    (_, printer), ours = _pregens(200), "`sheet -n 200`"
    with recording(printer) as written:
        print_sheets(printer)
    commands = {ours: breathless("sheet -n 200 --seed bulk"), PLAIN: _plainly(printer, written, folder)}
    if chromium := shutil.which("chromium") or shutil.which("google-chrome"):
        ((style, (html,)),) = written
        (folder / "sheets.html").write_text(f"{html}<style>{stylesheet(printer.press, style)}</style>")
        flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-pdf-header-footer"]
        commands["Chromium"] = [chromium, *flags, "--print-to-pdf=sheets.pdf", (folder / "sheets.html").as_uri()]
    many = breathless(f"sheet -n 2000 --seed bulk -o {folder}/many.pdf")
    show(side_by_side(commands | {"`sheet -n 2000`": many}, rounds=3), ours)
    print(f"\n2,000 sheets take {(folder / 'many.pdf').stat().st_size / 2000:,.0f} bytes a page.")


def _save_svg(svg: str, path: Path) -> None:
    path.write_text(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"').replace("data-quick", ""))


def _save_faces(printer: Printer, folder: Path) -> list[list[str]]:
    """Each character's face as a list of files. Typst is given each part once and ready drawn, to share as we do."""
    files: dict[Part, str] = {}
    faces = []
    for character in printer.game.characters:
        figure = printer.portraits.piece(character, 76.8)
        assert isinstance(figure, Figure)
        for part in figure.parts:
            if part not in files:
                files[part] = f"part-{len(files)}.svg"
                _save_svg(str(figure._replace(parts=(part,), description="").html), folder / files[part])
        faces.append([files[part] for part in figure.parts])
    return faces


def typst(folder: Path) -> None:
    (opened, printer), ours = _pregens(1000), "`sheet -n 1000`"
    settings, plain = printer.hack.settings, printer.wording.plain
    data = {
        "characters": opened.characters_json(),
        "faces": _save_faces(printer, folder),
        "kicker": printer.wording.label("sheet_kicker", game=settings.name),
        "heading": printer.wording.label("sheet_rules"),
        "skills": [*settings.skills.items(), ("Loot", settings.dice["Loot"].note)],
        "fields": {key: printer.field_label(key) for key in settings.fields},
        "grit": plain(settings.dice["Grit"].note),
        "results": [(plain(f"{each.roll} {each.name}"), plain(each.text)) for each in settings.rules["check"].results],
        "briefs": [(plain(each.title), plain(each.brief)) for each in printer.rules if each.brief and not each.results],
        "credit": printer.credit,
    }
    _save_svg(str(printer.art.header(settings.name, 475.2, 90, 22)), folder / "header.svg")
    (folder / "data.json").write_text(json.dumps(data))
    source, fonts = (
        shutil.copy(Path(__file__).with_name("sheet.typ"), folder),
        [str(font_folder(p)) for p in FONT_PACKAGES],
    )
    script = f"import typst; typst.compile({str(source)!r}, {str(folder / 'typst.pdf')!r}, font_paths={fonts})"
    commands = {ours: breathless("sheet -n 1000 --seed bulk"), "Typst": [sys.executable, "-c", script]}
    show(side_by_side(commands, rounds=3), ours)


def whole_kit(folder: Path) -> None:
    event = open_kit(Request(Choices(seed="bulk", players=5)), EventRequest({}, {}, TABLES))
    printer, ours = event.printer, "`convention`"
    with recording(printer) as written:
        for order in event.orders.values():
            # Plain WeasyPrint lays the common pages out for every table.
            once.cache_clear()
            print_table(printer, order)
    commands = {ours: breathless(f"convention --tables {TABLES} --players 5 --seed bulk")}
    show(side_by_side(commands | {PLAIN: _plainly(printer, written, folder)}, rounds=1), ours)


if __name__ == "__main__":
    parts = {"sheets": sheets, "typst": typst, "kit": whole_kit}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
