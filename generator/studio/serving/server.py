"""Runs the studio on this computer alone, until Ctrl-C."""

import secrets
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from starlette.applications import Starlette

from generator.errors import refusal
from generator.studio.event import routes as event_routes
from generator.studio.game import routes as game_routes
from generator.studio.opening import Opening
from generator.studio.serving import common_routes
from generator.studio.serving.calls import Studio
from generator.studio.serving.guard import ADDRESS, Guard
from generator.studio.zine import routes as zine_routes

USUAL_PORT = 8642  # the same each time, so that a tab or a bookmark outlasts a restart
_PORTS_TO_TRY = 20
_SECONDS_TO_FINISH = 2


def _listen(port: int | None) -> socket.socket:
    """With no port, the usual one or the next that is free. With 0, any."""
    for each in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]:
        try:
            return socket.create_server((ADDRESS, each))
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0]
    raise refusal(f"cannot serve on port {each}: {reason}", "choose another with --port")


def serve(opening: Opening, port: int | None, on_ready: Callable[[str], None]) -> None:
    """`on_ready` is given the studio's address, without a last slash."""
    listener = _listen(port)
    port = listener.getsockname()[1]
    assert port
    studio = Studio(opening, secrets.token_urlsafe(32))
    workers = (studio.quick, studio.steady, studio.pictures)

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        on_ready(f"http://{ADDRESS}:{port}")
        yield
        await studio.jobs.cancel_all()

    routes = [
        *common_routes.ROUTES,
        *game_routes.ROUTES,
        *zine_routes.ROUTES,
        *event_routes.ROUTES,
    ]
    app = Starlette(routes=routes, lifespan=running)
    app.state.studio = studio
    config = uvicorn.Config(
        Guard(app, port, studio.token),
        log_level="critical",
        ws="none",
        lifespan="on",
        proxy_headers=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    # A job that is cancelled leaves its locks to Python's tracker, which frees them, and need not say so.
    sys.warnoptions.append("ignore:resource_tracker")
    try:
        for worker in workers:
            worker.start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    finally:
        for worker in workers:
            worker.stop()
