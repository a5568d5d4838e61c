"""What `studio` and `preview` open on."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from generator.actions.request import Request
from generator.cli import main
from generator.studio.opening import open_on
from generator.studio.serving import server


@pytest.fixture
def opened(monkeypatch):
    """Runs a command up to where it would serve, and gives the first screen's address and the folder."""

    def serve(opening, port, on_ready):
        on_ready("")
        print(opening.folder)

    def run(command):
        result = CliRunner().invoke(main, [*command.split(), "--no-open", "-q"])
        return result.output.split("\n")[:2] if result.exit_code == 0 else result.output

    monkeypatch.setattr(server, "serve", serve)
    Path("games").mkdir()
    Path("games/a.yaml").write_text("characters:\n- name: Ada\n")
    Path("games/hack.yaml").write_text("name: Mine\n")
    Path("event.yaml").write_text("event: {name: Con}\ntables: []\n")
    Path("book.md").write_text("# Book\n")
    return run


@pytest.mark.parametrize(
    ("command", "address", "folder"),
    [
        ("studio", "/", "."),
        ("studio games", "/", "games"),
        ("studio games/a.yaml", "/game?file=games/a.yaml", "."),
        ("studio games/a.yaml --paper a4", "/game?paper=a4&file=games/a.yaml", "."),
        ("studio event.yaml", "/event?file=event.yaml", "."),
        ("studio book.md", "/zine?file=book.md", "."),
        ("preview", "/zine?layout=screen", "."),
        ("preview --hack games --layout mini", "/zine?hack=./games&layout=mini", "."),
        ("preview games/a.yaml", "/game?file=games/a.yaml", "."),
        ("preview book.md", "/zine?file=book.md&layout=screen", "."),
        ("preview zine book.md", "/zine?file=book.md&layout=screen", "."),
        ("preview Sheet games/a.yaml --paper a4", "/game?paper=a4&file=games/a.yaml&document=sheet", "."),
        ("preview packet --seed s --set mission=4", "/game?seed=s&set=mission%3D4&document=packet", "."),
    ],
)
def test_the_first_screen(opened, command, address, folder):
    assert opened(command) == [address, str(Path(folder).resolve())]


def test_a_file_elsewhere_opens_its_own_folder(opened, monkeypatch):
    monkeypatch.chdir("games")
    assert opened("studio ../event.yaml") == ["/event?file=event.yaml", str(Path("..").resolve())]


def test_a_slip_is_named(opened):
    assert "did you mean `packet`?" in opened("preview pakcet")
    assert "there is no file or folder gaems" in opened("studio gaems")


def test_neither_a_hack_above_the_folder_nor_a_games_own_theme_widens_what_is_read(opened, tmp_path):
    Path("games/deep").mkdir()
    Path("games/deep/b.yaml").write_text(f"print: {{theme: {tmp_path}}}\ncharacters: [{{name: Ada}}]\n")
    opening = open_on(Path("games/deep"), Request(file=Path("games/deep/b.yaml")), is_asked_the_default=True)
    assert opening.defaults.hack == "breathless"
    assert not opening.fence.may_read(tmp_path / "book.md") and not opening.fence.may_read(tmp_path / "games/hack.yaml")
