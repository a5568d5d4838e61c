"""Serves the preview's own page, pictures and PDF to this computer, and nothing else."""

import contextlib
import json
import re
import threading
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from generator.bundled import TEMPLATES
from generator.errors import refusal
from generator.studio.builds import Builds, Built, Choices

ADDRESS = "127.0.0.1"
# Each address, with its file and media type.
_STATIC_FILES = {
    "/": ("index.html", "text/html"),
    "/app.js": ("app.js", "text/javascript"),
    "/app.css": ("app.css", "text/css"),
}
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_LONGEST_SEED = 200
_SECONDS_TO_WAIT_FOR_A_BROWSER = 60
_PAGE_PICTURE = re.compile(r"/pages/(\d{1,5})\.png")
_LAST_TICK_SEEN = re.compile(r"after=(\d{1,9})")


class _Server(ThreadingHTTPServer):
    builds: Builds
    menus: Mapping[str, list[str]]  # the values that each choice may take

    def handle_error(self, request: object, client_address: object) -> None:
        """Say nothing: a browser that has moved on drops its connections."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = _SECONDS_TO_WAIT_FOR_A_BROWSER

    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the user's terminal."""

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if not self._is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address.path in _STATIC_FILES:
            name, media_type = _STATIC_FILES[address.path]
            self._send((TEMPLATES / "preview" / name).read_bytes(), f"{media_type}; charset=utf-8")
        elif address.path == "/state":
            self._send_state(address.query)
        elif page := _PAGE_PICTURE.fullmatch(address.path):
            self._send_picture(int(page[1]))
        elif address.path == "/download" and self.server.builds.data:
            self._send_pdf()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        """Change some choices, as in `/choose?paper=a4`."""
        address = urlsplit(self.path)
        asked = dict(parse_qsl(address.query, keep_blank_values=True))
        if not self._is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address.path == "/choose" and all(self._is_offered(key, value) for key, value in asked.items()):
            builds = self.server.builds
            builds.ask(builds.choices._replace(**asked))
            self._send(b"{}", "application/json")
        else:
            self.send_error(HTTPStatus.BAD_REQUEST)

    def _is_from_our_page(self) -> bool:
        """Another site can reach this port through the browser, by a name of its own or by a form."""
        our_hosts = [f"{name}:{self.server.server_port}" for name in (ADDRESS, "localhost")]
        our_origins = [f"http://{host}" for host in our_hosts]
        origin = self.headers.get("Origin")
        return self.headers.get("Host") in our_hosts and (origin is None or origin in our_origins)

    def _is_offered(self, choice: str, value: str) -> bool:
        if choice == "seed":
            return len(value) <= _LONGEST_SEED
        # A theme may be a folder, so only those on the menu can be asked for.
        return value in self.server.menus.get(choice, ())

    def _send_state(self, query: str) -> None:
        last_seen = _LAST_TICK_SEEN.fullmatch(query)
        state = self.server.builds.state(after=int(last_seen[1]) if last_seen else -1)
        self._send(json.dumps({**state, "menus": self.server.menus}).encode(), "application/json")

    def _send_picture(self, page_number: int) -> None:
        picture = self.server.builds.picture(page_number)
        if picture:
            self._send(picture, "image/png")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_pdf(self) -> None:
        builds = self.server.builds
        name = re.sub(r"[^A-Za-z0-9]+", "-", f"{builds.shown.document} {builds.shown.seed}").strip("-")
        self._send(builds.data, "application/pdf", save_as=f"{name}.pdf")

    def _send(self, data: bytes, media_type: str, save_as: str = "") -> None:
        headers = {**_SECURITY_HEADERS, "Content-Type": media_type, "Content-Length": str(len(data))}
        if save_as:
            headers["Content-Disposition"] = f'attachment; filename="{save_as}"'
        self.send_response(HTTPStatus.OK)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)


def serve(
    build: Callable[[Choices, set[Path]], Built],
    watched: Callable[[], set[Path]],
    choices: Choices,
    menus: Mapping[str, list[str]],
    port: int,
    tell: Callable[[str], None],
    launch: Callable[[str], object] | None,
) -> None:
    """Run the preview until Ctrl-C. `Builds` explains the first three arguments.

    Port 0 means any free one. `tell` shows the user a message, and `launch` opens an address in a browser.
    """
    try:
        server = _Server((ADDRESS, port), _Handler)
    except OSError as error:
        cause = f"cannot serve on port {port}: {error.strerror}"
        raise refusal(cause, "choose another, or leave --port out") from error
    server.builds = Builds(build, watched, choices)
    server.menus = menus

    watcher = threading.Thread(target=server.builds.keep_watching)
    watcher.start()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://{ADDRESS}:{server.server_port}/"
    print(address, flush=True)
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
