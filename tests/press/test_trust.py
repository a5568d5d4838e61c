"""A hack is data from a stranger."""

import http.server
import threading
from pathlib import Path

import pytest

from generator.press import templates
from tests.support import refused, run, text_of, write_hack

BLANK = ("sheet", "--blank", "--hack", "hack", "-o", "s.pdf")


def test_a_hack_restyles_pages_and_hears_of_bad_css():
    write_hack("name: Theirs", **{"templates__custom.css": 'h2::after { content: "mine" } p { colour: red }'})
    assert "custom.css" in run(*BLANK).stderr
    assert "MINE" in text_of("s.pdf")
    assert "--strict" in refused(*BLANK, "--strict")


def test_a_stylesheet_reads_nothing_outside_the_hack_and_never_the_network():
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)

    Path("private.css").write_text('h2::after { content: "private" }')
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        places = ["../../private.css", "link.css", f"http://127.0.0.1:{server.server_port}/x.css"]
        write_hack("name: Theirs", **{"templates__custom.css": "".join(f'@import "{each}";' for each in places)})
        Path("hack/templates/link.css").symlink_to(Path("private.css").resolve())
        said = run(*BLANK).stderr
        server.shutdown()
    assert said.count("only files in the hack") == 3
    assert not requests and "PRIVATE" not in text_of("s.pdf")


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{{ cycler.__init__.__globals__ }}", "unsafe"),
        ("{{ 'x' * 10**9 }}", "too large"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "limit"),
        ("\n{{ nobody }}", "custom.css:2"),
    ],
)
def test_a_template_runs_in_a_sandbox(template, said, monkeypatch):
    monkeypatch.setattr(templates, "SECONDS_A_TEMPLATE", 2)
    write_hack("name: Theirs", **{"templates__custom.css": template})
    assert said in refused(*BLANK)
