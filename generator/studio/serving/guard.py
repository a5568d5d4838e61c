"""Lets in only our own page. Any site that the user visits can have the browser send requests to this port."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

ADDRESS = "127.0.0.1"
TOKEN_HEADER = "X-Studio-Token"
_POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """A foreign Host is someone else's name for this computer. The token is in our page, which no other can read."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = [f"{name}:{port}".removesuffix(":80") for name in (ADDRESS, "localhost")]

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host")
        is_embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        is_a_visit = headers.get("sec-fetch-dest") == "document" and scope["method"] == "GET"
        is_foreign = headers.get("origin") not in (None, f"http://{host}") or (is_embedded and not is_a_visit)
        if host not in self._hosts or is_foreign:
            return PlainTextResponse("The studio answers only its own page.", 403)
        has_token = secrets.compare_digest(headers.get(TOKEN_HEADER, "").encode(), self._token)
        if scope["method"] not in ("GET", "HEAD") and not has_token:
            return PlainTextResponse("That needs the token from the studio's own page.", 403)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)
