"""A hack is data from a stranger."""

import http.server
import os
import shutil
import threading
from pathlib import Path

import pikepdf
import pytest
from playwright.sync_api import sync_playwright

from generator.errors import InputError
from generator.game.records import Game
from generator.press import layout, templates
from tests.support import hack_of, printer_for, refused, run, text_of, write_hack, write_picture, write_zine

BLANK = ("sheet", "--blank", "--hack", "hack", "-o", "s.pdf")


def test_a_hack_restyles_pages_and_hears_of_bad_css():
    write_hack("name: Theirs", **{"templates__custom.css": 'h2::after { content: "mine" } p { colour: red }'})
    assert "custom.css" in run(*BLANK).stderr
    assert "MINE" in text_of("s.pdf")
    assert "--strict" in refused(*BLANK, "--strict")


@pytest.fixture
def server():
    """A loopback server, whose `heard` lists what it was asked for."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.heard.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_stylesheet_reads_nothing_outside_the_hack_and_never_the_network(server):
    private = Path("private.css").resolve()
    private.write_text('h2::after { content: "private" }')
    for copy in ("other.css", "third.css"):
        shutil.copy(private, copy)
    places = [
        "../../private.css",
        "%2e%2e/../other.css",
        "link.css",
        "pipe.css",
        Path("third.css").resolve().as_uri(),
        server.url,
    ]
    write_hack("name: Theirs", **{"templates__custom.css": "".join(f'@import "{each}";' for each in places)})
    Path("hack/templates/link.css").symlink_to(private)
    os.mkfifo("hack/templates/pipe.css")
    assert run(*BLANK).stderr.count("only files in the hack") == len(places)
    assert not server.heard and "PRIVATE" not in text_of("s.pdf")


def test_pictures_fonts_and_attachments_come_only_from_the_hack(server):
    write_picture("private.png", 9, 9)
    Path("private.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><text id="t" y="9">private</text></svg>')
    Path("private.txt").write_text("private")
    here = Path.cwd().as_uri()
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">
        <image href="{here}/private.png" width="9" height="9"/><image href="{server.url}/b" width="9" height="9"/>
        <use href="{here}/private.svg#t"/><use href="{server.url}/c#t"/><text y="20">theirs</text></svg>"""
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{here}/private.txt">]><svg><text y="9">&e;</text></svg>'
    cover = f"""<link rel="attachment" href="{here}/private.txt"><link rel="stylesheet" href="{server.url}/d">
        <a rel="attachment" href="{here}/private.txt">a</a><img src="{here}/private.png"><img src="../a.svg">
        <img src="../b.svg"><img src="../c.svg">
        <object data="{here}/private.svg"></object><embed src="{server.url}/e">
        <style>@font-face {{ font-family: F; src: url({server.url}/f) }} a {{ font-family: F }}</style>"""
    styled = f'<svg xmlns="http://www.w3.org/2000/svg"><style>@import "{server.url}/a";</style></svg>'
    files = {"templates__zine__cover.html": cover, "a.svg": svg, "b.svg": entity, "c.svg": styled}
    write_hack("zine: {chapters: [setting]}", **files)
    assert "'hack/b.svg': it cannot be read as a picture" in run("zine", "--hack", "hack", "-o", "z.pdf").stderr
    assert "theirs" in text_of("z.pdf") and "private" not in text_of("z.pdf") and not server.heard
    with pikepdf.open("z.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert not [
            each for each in streams if each.get("/Subtype") == "/Image" or each.get("/Type") == "/EmbeddedFile"
        ]


@pytest.mark.parametrize("link", ["hack.yaml", "tables/t.yaml", "labels.yaml", "zine/1-c.md", "tables"])
def test_a_link_out_of_the_hack_is_not_followed(link):
    write_hack("secret: [private]", "outside")
    write_hack("name: Theirs")
    (path := Path("hack", link)).parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(Path("outside", "hack.yaml" * bool(path.suffix)).resolve())
    said = refused("zine", "--hack", "hack")
    assert "outside its hack" in said and "private" not in said


@pytest.mark.parametrize(
    "setting",
    ["extends: ../outside/secret.yaml", "extends: ../outside", "theme: ../outside", "look: {logo: ../outside/a.png}"],
)
def test_a_setting_cannot_name_what_is_outside(setting):
    write_picture("outside/a.png", 9, 9)
    Path("outside/secret.yaml").write_text("name: private")
    write_hack(setting)
    said = refused(*BLANK)
    assert "hack.yaml:1:" in said and "private" not in said


@pytest.mark.parametrize("source", ["../a.png", "link.png", "{here}/a.png", "{url}/a.png"])
def test_a_chapter_cannot_show_a_picture_from_outside(source, server, monkeypatch):
    write_picture("a.png", 9, 9)
    here = Path.cwd()
    monkeypatch.chdir(write_hack(""))
    write_zine(f"![a]({source.format(here=here, url=server.url)})")
    Path("link.png").symlink_to(here / "a.png")
    assert "c1.md:1" in refused("zine", "--strict") and not server.heard


def test_yaml_builds_no_objects():
    write_hack("name: !!python/object/apply:os.mkdir [made]")
    assert "hack.yaml:1:" in refused("tables", "--hack", "hack") and not Path("made").exists()


def test_a_web_edition_runs_no_script_and_fetches_nothing(server):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    page = f"""<!doctype html><html><head><meta http-equiv="refresh" content="0; {server.url}/a"><title>still</title>
        <script>document.title = "ran"</script><img src="{server.url}/b"><iframe src="{server.url}/c"></iframe>"""
    write_hack("name: Theirs", **{"templates__text__page.html": page})
    run("sheet", "--hack", "hack", "-o", "s.html")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        tab = browser.new_page()
        tab.goto(Path("s.html").resolve().as_uri(), wait_until="networkidle")
        assert tab.title() == "still" and not server.heard


@pytest.mark.thorough
def test_a_picture_that_would_take_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(layout, "SECONDS_A_LAYOUT", 2)
    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(20))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"><defs><g id="g0"/>{groups}</defs><use href="#g20"/></svg>'
    write_hack("look: {logo: a.svg}", **{"a.svg": svg})
    assert "past the limit" in refused(*BLANK)


@pytest.mark.parametrize("reach", ["printer.order", "hack.layers[0].folder", "path.read_text()"])
def test_a_template_cannot_reach_the_files_behind_what_it_is_given(reach):
    hack = hack_of("name: Theirs", **{"templates__t.html": f"{{{{ {reach} }}}}"})
    printer = printer_for(Game(), hack)
    with pytest.raises(InputError, match="unsafe"):
        printer.press.templates.render("t.html", printer=printer, hack=hack, path=Path("hack/hack.yaml"))


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{{ cycler.__init__.__globals__ }}", "unsafe"),
        ("{{ 'x' * 10**9 }}", "too large"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "limit"),
        ("{% include '../../private.css' %}", "no template"),
        ("{% include 'custom.css' %}", "recursion"),
        ("\n{{ nobody }}", "custom.css:2"),
    ],
)
def test_a_template_runs_in_a_sandbox(template, said, monkeypatch):
    monkeypatch.setattr(templates, "SECONDS_A_TEMPLATE", 2)
    Path("private.css").write_text("")
    write_hack("name: Theirs", **{"templates__custom.css": template})
    assert said in refused(*BLANK)
