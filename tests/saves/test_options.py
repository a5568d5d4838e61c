"""Every option given with FILE takes effect, or the run says why not. And no file is replaced unasked."""

import os
import stat
from pathlib import Path

import click
import pypdfium2
import pytest
from click.testing import CliRunner

from generator.actions import printing
from generator.cli import main
from tests.saves.support import FILE, packet, replace_text, save_game, saved
from tests.support import refused, run, text_of, thorough

VALUES = {
    "--players": "3",
    "--hours": "2",
    "--danger": "deadly",
    "--start": "19:00",
    "--panels": "3",
    "--orientation": "landscape",
    "--seed": "other",
    "--set": "occupation=dj",
    "--avoid": "animals,fire,vermin,grief,heights",
    "--paper": "a4",
    "--theme": "punk",
    "--hack": "classic",
    "--count": "3",
    "--format": "html",
    "--blanks": "20",
}
NOT_ABOUT_THE_PAGES = {"--output", "--encoding", "--json", "--force", "--strict", "--quiet", "--debug", "--help"}


def options_of(command):
    names = [max(each.opts, key=len) for each in main.commands[command].params if isinstance(each, click.Option)]
    return [name for name in names if name not in NOT_ABOUT_THE_PAGES]


def attempt(command, *options):
    """The documents that a run on a fresh copy of the game writes, and whether it objected."""
    save_game(players=2, hours=1)
    folder = Path(f"out{len(list(Path().iterdir()))}")
    result = CliRunner().invoke(main, [command, str(FILE), "-o", str(folder), *options], catch_exceptions=False)
    assert "unexpected fault" not in result.stderr
    documents = {path.read_bytes() for path in folder.glob("[!.]*") if path.suffix != ".yaml"}
    return documents, result.exit_code != 0 or "warning:" in result.stderr


@pytest.mark.parametrize("command", ["sheet", "cards", *thorough("packet", "screen", "oneshot")])
def test_each_option_changes_the_pages_or_says_why_not(command):
    usual, objected = attempt(command)
    assert usual and not objected
    for option in options_of(command):
        if (command, option) == ("sheet", "--avoid"):
            continue  # two sheets may have nothing to avoid; test_avoid.py has that case
        documents, objected = attempt(command, option, *([VALUES[option]] if option in VALUES else []))
        assert documents != usual or objected, option


@pytest.mark.parametrize(
    "option", ["--players", "--hours", "--danger", "--start", "--seed", "--set", "--paper", "--hack"]
)
def test_each_option_changes_a_text_packet_or_says_why_not(option):
    usual, _ = attempt("packet", "--format", "markdown")
    documents, objected = attempt("packet", "--format", "markdown", option, VALUES[option])
    assert documents != usual or objected


@pytest.mark.parametrize("name", ["HOURS=2", "HACK=classic", "PLAYERS=6", "SEED=other"])
def test_the_file_beats_the_environment(name, monkeypatch):
    save_game()
    usual, before = packet(), FILE.read_bytes()
    monkeypatch.setenv(*f"BREATHLESS_{name}".split("="))
    assert packet("--strict") == usual and FILE.read_bytes() == before


def width_of(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return round(pdf[0].get_width())


def test_the_advice_after_a_reroll_prints_the_game_as_before(monkeypatch):
    run("oneshot", "--seed", "a", "--hours", 1, "--players", 1, "--paper", "a4", "--start", "7pm", "-o", "g")
    advice = run("reroll", "g/oneshot.yaml", "characters.1.habit").stderr.rpartition("breathless ")[2]
    monkeypatch.setenv("BREATHLESS_PAPER", "letter")
    assert "g/sheets.pdf: reprint page 1." in run(*advice.split()).stderr
    assert width_of("g/packet.pdf") == 595 and "19:00" in text_of("g/packet.pdf")
    run("sheet", "g/oneshot.yaml", "--paper", "letter", "-o", "once.pdf")
    assert width_of("once.pdf") == 612 and saved("g/oneshot.yaml")["print"]["paper"] == "a4"


@pytest.mark.parametrize(
    "command",
    [
        "schema -o mine",
        "roll character --save mine",
        "sheet --blank -o mine.pdf",
        "packet --hours 1 -o mine.md",
        "odds -o mine.pdf",
        "export --to csv weapons -o mine.csv",
    ],
)
def test_no_command_replaces_a_file_that_is_not_ours(command):
    path = Path(command.split()[-1])
    path.write_bytes(b"%PDF-1.7, which someone bought")
    assert "--force" in refused(*command.split())
    assert path.read_bytes() == b"%PDF-1.7, which someone bought"
    run(*command.split(), "--force")
    assert path.read_bytes() != b"%PDF-1.7, which someone bought"


def test_our_own_sheet_is_reprinted_until_someone_types_into_it():
    run("sheet", "--blank", "--fillable")
    run("sheet", "--blank")
    typed = Path("output/blank.pdf").read_bytes() + b"% and what a viewer appends"
    Path("output/blank.pdf").write_bytes(typed)
    assert "--force" in refused("sheet", "--blank", "--fillable")
    assert Path("output/blank.pdf").read_bytes() == typed


def test_one_saved_game_does_not_replace_another():
    run("roll", "party", "--seed", "a", "--save", FILE)
    run("roll", "party", "--seed", "a", "--save", FILE)
    assert "--force" in refused("roll", "party", "--seed", "b", "--save", FILE)


def test_an_edit_saved_during_a_run_stops_the_run(monkeypatch):
    name, open_printer = save_game()["characters"][0]["name"], printing.open_printer

    def edit_meanwhile(*arguments):
        replace_text(name, "Typed Meanwhile")
        return open_printer(*arguments)

    monkeypatch.setattr(printing, "open_printer", edit_meanwhile)
    assert "changed while" in refused("packet", FILE, "--hours", 5, "-o", "p.md")
    assert saved()["characters"][0]["name"] == "Typed Meanwhile" and not Path("p.md").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_read_only_game_is_not_rerolled_and_a_private_one_stays_private():
    save_game()
    FILE.chmod(0o444)
    assert "read-only" in refused("reroll", FILE, "cover")
    assert "Hours: 4" in packet("--start", "7pm")
    FILE.chmod(0o600)
    run("reroll", FILE, "cover")
    assert stat.S_IMODE(FILE.stat().st_mode) == 0o600


def test_a_folder_is_no_place_to_save():
    assert "is a folder" in refused("roll", "mission", "-n", 2, "--save", ".")
