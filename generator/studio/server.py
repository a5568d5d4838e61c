"""Serves the preview's own page, pictures and PDF to this computer, and nothing else."""

import contextlib
import json
import re
import threading
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from generator.bundled import TEMPLATES
from generator.errors import refusal
from generator.studio.builds import Builds, Built, Choices

ADDRESS = "127.0.0.1"
_FILES = {
    "/": ("index.html", "text/html"),
    "/app.js": ("app.js", "text/javascript"),
    "/app.css": ("app.css", "text/css"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_LONGEST_SEED = 200


class _Server(ThreadingHTTPServer):
    builds: Builds
    menus: Mapping[str, list[str]]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that has moved on drops its connections."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 60

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send(self, data: bytes, kind: str, **headers: str) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (_HEADERS | {"Content-Type": kind, "Content-Length": str(len(data))}).items():
            self.send_header(name, value)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(data)

    def _is_from_our_page(self) -> bool:
        """Another site can reach this port through the browser, by a name of its own or by a form."""
        hosts = [f"{name}:{self.server.server_port}" for name in (ADDRESS, "localhost")]
        origin = self.headers.get("Origin")
        if self.headers.get("Host") in hosts and origin in (None, *(f"http://{host}" for host in hosts)):
            return True
        self.send_error(HTTPStatus.FORBIDDEN)
        return False

    def do_GET(self) -> None:
        if not self._is_from_our_page():
            return
        address, builds = urlsplit(self.path), self.server.builds
        if address.path in _FILES:
            name, kind = _FILES[address.path]
            self._send((TEMPLATES / "preview" / name).read_bytes(), f"{kind}; charset=utf-8")
        elif address.path == "/state":
            after = re.fullmatch(r"after=(\d{1,9})", address.query)
            state = builds.state(int(after[1]) if after else -1) | {"menus": self.server.menus}
            self._send(json.dumps(state).encode(), "application/json")
        elif (page := re.fullmatch(r"/pages/(\d{1,5})\.png", address.path)) and (data := builds.picture(int(page[1]))):
            self._send(data, "image/png")
        elif address.path == "/download" and builds.data:
            name = re.sub(r"[^A-Za-z0-9]+", "-", f"{builds.shown.document} {builds.shown.seed}").strip("-")
            self._send(builds.data, "application/pdf", Content_Disposition=f'attachment; filename="{name}.pdf"')
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if not self._is_from_our_page():
            return
        address = urlsplit(self.path)
        asked = dict(parse_qsl(address.query, keep_blank_values=True))
        # A theme may be a folder, so only those on the menu can be asked for.
        is_offered = all(value in self.server.menus.get(key, ()) for key, value in asked.items() if key != "seed")
        if address.path != "/choose" or not is_offered or len(asked.get("seed", "")) > _LONGEST_SEED:
            return self.send_error(HTTPStatus.BAD_REQUEST)
        self.server.builds.ask(self.server.builds.choices._replace(**asked))
        self._send(b"{}", "application/json")


def serve(
    build: Callable[[Choices, set[Path]], Built],
    watched: Callable[[], set[Path]],
    choices: Choices,
    menus: Mapping[str, list[str]],
    port: int,
    tell: Callable[[str], None],
    launch: Callable[[str], object] | None,
) -> None:
    """Runs until Ctrl-C."""
    try:
        server = _Server((ADDRESS, port), _Handler)
    except OSError as error:
        raise refusal(
            f"cannot serve on port {port}: {error.strerror}", "choose another, or leave --port out"
        ) from error
    server.builds, server.menus = Builds(build, watched, choices), menus
    watcher = threading.Thread(target=server.builds.keep_watching)
    watcher.start()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(address := f"http://{ADDRESS}:{server.server_port}/", flush=True)
    tell("Open that in a browser. The pages are rebuilt each time you save. Press Ctrl-C to stop.")
    try:
        with contextlib.suppress(KeyboardInterrupt):
            if launch:
                launch(address)
            server.builds.keep_building()
    finally:
        server.builds.stopped.set()
        watcher.join()
        server.server_close()
